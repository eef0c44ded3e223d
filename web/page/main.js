// Starts the console, and runs it at 60 ticks a second.

import load, { Console, Files, Words } from "./beepcade.js";
import { consoleModule } from "./console.js";
import { Display } from "./display.js";
import { loading, message } from "./elements.js";
import * as exchange from "./exchange.js";
import * as history from "./history.js";
import { listen } from "./input.js";
import { fetchUntilHad } from "./packed.js";
import { readPads } from "./pads.js";
import * as rooms from "./rooms.js";
import { beep } from "./sound.js";
import { Storage } from "./storage.js";
import * as typing from "./typing.js";
import { Lane } from "./workers.js";

const TICK_MS = 1000 / 60;
/** After a longer stall the game is late, which is kinder than a snake that leaps. */
const MOST_TICKS_AT_ONCE = 6;
const MOST_UNSEEN_TICKS = 180;
/** So often the player is told why a question has no answer yet. */
const EXCUSE_MS = 2000;

/** When the console last ticked. */
let ticked = performance.now();
/** @type {ReturnType<typeof setInterval> | undefined} */
let unseenTimer;

/**
 * A hidden tab gets no animation frames, and a match does not pause for it.
 * @param {Console} beepcade
 */
function playOnUnseen(beepcade) {
  const ticks = document.hidden ? Math.floor((performance.now() - ticked) / TICK_MS) : 0;
  ticked += ticks * TICK_MS;
  for (let tick = 0; tick < Math.min(ticks, MOST_UNSEEN_TICKS); tick++) beepcade.frame();
}

async function start() {
  const isGuest = location.hash.startsWith("#room") || rooms.remembered() !== null;
  const module = await consoleModule;
  await load({ module_or_path: module });

  const storage = await Storage.open(Files);
  /** @type {import("./workers.js").Listener} */
  const listener = {
    hear: (id, answer) => beepcade.hear(id, answer),
    fail: (id) => beepcade.fail(id),
    download: exchange.download,
  };
  const [quick, long] = [new Lane(listener), new Lane(listener)];
  /** @type {import("./beepcade.js").Page} */
  const page = {
    isMac: /^(Mac|iP)/.test(navigator.platform),
    languages: [...navigator.languages],
    now: () => Date.now(),
    zoneOffset: () => new Date().getTimezoneOffset(),
    ask: (id, task, isLong) => (isLong ? long : quick).ask(id, task),
    cancel: (id) => {
      for (const lane of [quick, long]) lane.cancel(id);
    },
    keep: (name, bytes, version) => {
      if (bytes && name.endsWith(".tape")) exchange.forgetLink();
      storage.keep(name, bytes, version);
    },
    hold: (names) => storage.hold(names),
    download: exchange.download,
    copy: (words) => void exchange.share(words, display.isTouched, beepcade),
    paste: () => exchange.paste(beepcade),
    pickFile: exchange.pickFile,
    secret: rooms.secret,
    dial: (address) => rooms.dial(address, () => playOnUnseen(beepcade)),
    rememberRoom: (link) => {
      if (link) exchange.forgetLink();
      rooms.remember(link);
      clearInterval(unseenTimer);
      if (link) unseenTimer = setInterval(() => playOnUnseen(beepcade), 1000);
    },
    beep,
  };
  const beepcade = new Console(page, storage.files, location.href);
  storage.reportTo(beepcade);
  if (matchMedia("(pointer: coarse)").matches) beepcade.expectTouch();
  const display = new Display(beepcade);
  listen(beepcade, display);
  history.listen(beepcade);
  typing.listen(beepcade);
  exchange.listen(beepcade);
  run(beepcade, display);

  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return;
    // No more frames come, and a phone may end the page without another word.
    beepcade.loseFocus();
    beepcade.frame();
    storage.saveAtOnce();
  });
  addEventListener("beforeunload", (event) => {
    if (!storage.saveAtOnce()) event.preventDefault();
  });
  addEventListener("pagehide", () => {
    beepcade.leave();
    storage.leave();
  });

  // Nothing else is fetched before the first picture.
  await display.firstPicture;
  const excuse = setInterval(() => (quick.isAwaited || long.isAwaited) && beepcade.notify(Words.NoAdvisors), EXCUSE_MS);
  const advisors = await WebAssembly.compile(await fetchUntilHad("advisors.bin"));
  clearInterval(excuse);
  for (const lane of [quick, long]) lane.open(advisors);
  quick.warmUp();
  new Worker("rehearsal.js", { type: "module" }).postMessage([module, advisors]);
  // A guest on a friend's plain HTTP has not come to install anything.
  goOffline().catch(() => isGuest || beepcade.notify(Words.NotOffline));
}

/** Fails unless there is, or comes to be, a copy of the page that works without its server. */
async function goOffline() {
  const { installing, active } = await navigator.serviceWorker.register("offline.js");
  if (active || !installing) return;
  await new Promise((resolve, reject) => {
    installing.onstatechange = () => (installing.state === "redundant" ? reject(new Error("not kept")) : resolve(true));
  });
}

/**
 * @param {Console} beepcade
 * @param {Display} display
 */
function run(beepcade, display) {
  let [owed, request] = [1, 0];
  ticked = performance.now();
  /** @param {number} now */
  const step = (now) => {
    owed = Math.min(owed + (now - ticked) / TICK_MS, MOST_TICKS_AT_ONCE);
    ticked = now;
    const ticks = Math.max(Math.round(owed), 0);
    owed -= ticks;
    try {
      if (document.hasFocus()) readPads(beepcade);
      for (let tick = 0; tick < ticks; tick++) beepcade.frame();
      if (ticks > 0) display.show();
      request = requestAnimationFrame(step);
    } catch (error) {
      fail("beepcade has stopped. Reload the page to continue", error);
    }
  };
  request = requestAnimationFrame(step);
  // Safari lets a frame copy, share or pick a file only if it stems from one that was asked for within a gesture.
  const renewRequest = () => {
    cancelAnimationFrame(request);
    request = requestAnimationFrame(step);
  };
  for (const gesture of ["keydown", "mousedown", "pointerup", "click"]) addEventListener(gesture, renewRequest);
}

/**
 * The catalogue is in the module that has failed, so these words are the script's own.
 * @param {string} what
 * @param {unknown} error
 */
function fail(what, error) {
  loading.remove();
  message.className = "failure";
  message.textContent = `${what}: ${String(error)}`;
}

start().catch((error) => fail("beepcade cannot start in this browser", error));
