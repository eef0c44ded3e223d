// A Worker. Its first message is the module, and each later one is a task.

import { initSync, Thinker } from "./beepcade.js";

/** @type {Thinker | undefined} */
let thinker;

/** @param {import("./workers.js").Report} report */
const tell = (report) => postMessage(report);

addEventListener("message", (/** @type {MessageEvent<WebAssembly.Module | string>} */ { data }) => {
  if (typeof data !== "string") {
    initSync({ module: data });
    thinker = new Thinker();
    return;
  }
  thinker?.perform(data, { answer: (answer) => tell({ answer }), download: (...file) => tell({ file }) });
  tell({});
});
