// A Worker that plays a little of each game on a console of its own, and ends. A browser compiles each function when
// it is first called, which would hold up a frame, and shares the result among all who have the module.

import { initSync as loadAdvisors, Thinker } from "./advisors.js";
import { Console, Files, initSync } from "./beepcade.js";

const CARTRIDGES = 4;
/** From the shelf into a game, with analysis and the autopilot; to the viewer; and back to the next cartridge. */
const KEYS = "Enter Enter Right Enter o o p . . . . p v r Home Space Esc Esc Up Up Enter Right".split(" ");
const FRAMES_PER_KEY = 8;

/** @returns {never} */
function staysAlone() {
  throw new Error("a rehearsal enters no room");
}

addEventListener("message", (/** @type {MessageEvent<WebAssembly.Module[]>} */ { data }) => {
  initSync({ module: data[0] });
  loadAdvisors({ module: data[1] });
  /** @type {[number, string][]} */
  const tasks = [];
  const ignore = () => {};
  /** @type {import("./beepcade.js").Page} */
  const page = {
    isMac: false,
    languages: [],
    now: () => Date.now(),
    zoneOffset: () => 0,
    ask: (id, task, isLong) => void (isLong || tasks.push([id, task])),
    ...{ cancel: ignore, keep: ignore, hold: ignore, download: ignore },
    ...{ copy: ignore, paste: ignore, pickFile: ignore, beep: ignore, rememberRoom: ignore },
    ...{ secret: staysAlone, dial: staysAlone },
  };
  const [beepcade, thinker] = [new Console(page, new Files(0), ""), new Thinker()];
  for (const key of Array.from({ length: CARTRIDGES }, () => KEYS).flat()) {
    for (const isDown of [true, false]) beepcade.press(isDown, key);
    for (let frame = 0; frame < FRAMES_PER_KEY; frame++) {
      beepcade.frame();
      for (const [id, task] of tasks.splice(0)) {
        thinker.perform(task, { answer: (answer) => beepcade.hear(id, answer), download: ignore });
        beepcade.hear(id);
      }
    }
    beepcade.draw();
    beepcade.surroundings();
  }
  close();
});
