// Times the way from opening the page to the shelf, the frames while an advisor thinks, the wait for a finding,
// and reviews of Reversi beside the desktop's. For those, BEEPCADE names a release build. With `frames`, it stops after
// the frames. PAGE names the folder of another build of the page, to measure that.

import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { launch } from "./tests/support/chromium.js";
import { archived, beepcade, stored } from "./tests/support/desktop.js";
import { serve } from "./tests/support/server.js";
import { Tab, until } from "./tests/support/tab.js";

const OPENINGS = 7;
const PLAY_MS = 8000;
/** As long as a person takes to choose a game. The page rehearses meanwhile. */
const CHOOSING_MS = 2000;

/** Runs in the page. A frame is all that the page does in one refresh: ticks, drawing and handing over the pixels. */
function instrument() {
  const seen = (globalThis.seen = { shelf: 0, frames: [], deciding: 0, whole: 0 });
  let tasks = 0;
  globalThis.Worker = class extends Worker {
    #isBusy = false;

    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => {
        if (data.answer?.includes('"decisive"')) seen.deciding ||= performance.now();
        if (data.answer?.includes('"Summary"')) seen.whole = performance.now();
        if (!data.answer && !data.file) this.#become(false);
      });
    }

    #become(isBusy) {
      tasks += isBusy - this.#isBusy;
      this.#isBusy = isBusy;
    }

    postMessage(message) {
      this.#become(typeof message === "string");
      super.postMessage(message);
    }

    terminate() {
      this.#become(false);
      super.terminate();
    }
  };
  const request = requestAnimationFrame;
  globalThis.requestAnimationFrame = (step) =>
    request((now) => {
      const start = performance.now();
      step(now);
      seen.shelf ||= performance.now();
      if (tasks > 0) seen.frames.push(performance.now() - start);
    });
}

const SCENES = {
  "Reversi, level 10 against itself": async (tab) => {
    await tab.drop("board", "beepcade 1\ngame reversi\nblack 10\nwhite 10\nx-challenge none\n");
  },
  "the coach on a game of Reversi": async (tab) => {
    await tab.drop("game", archived("reversi-levels"));
    await tab.offers("review");
    await tab.press("r", "Home", "Space");
  },
  "Minesweeper, expert, autopilot and odds": async (tab) => {
    await tab.drop("board", "beepcade 1\ngame mines\nseed 1\nwidth 30\nheight 16\nmines 99\nx-challenge none\n");
    await tab.offers("menu");
    await tab.press("o", "p");
  },
};

const [server, browser] = await Promise.all([serve({ rehearses: true, folder: process.env.PAGE }), launch()]);

/** In a new profile, so with nothing cached. */
async function measure(use) {
  const tab = new Tab(await browser.newPage({ viewport: { width: 1366, height: 850 } }));
  await tab.page.addInitScript(instrument);
  await tab.page.goto(server.address);
  await until(() => tab.page.evaluate(() => globalThis.seen.shelf));
  if (use) await sleep(CHOOSING_MS).then(() => use(tab));
  const seen = await tab.page.evaluate(() => globalThis.seen);
  await tab.page.close();
  return seen;
}

function report(what, times, unit = "ms") {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => `${sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(1)} ${unit}`;
  console.log(`${what}: median ${at(0.5)}, 99th percentile ${at(0.99)}, worst ${at(1)}, of ${times.length}`);
}

/** A blind loss, and games of three levels against themselves. */
function gamesOfReversi() {
  const folder = mkdtempSync(join(tmpdir(), "beepcade-bench-"));
  for (const level of [3, 5, 7]) {
    const seats = [`--black=${level}`, `--white=${level}`];
    beepcade(["reversi", "autoplay", "--games=4", `--seed=${1000 * level}`, ...seats, "--record-dir", folder]);
  }
  const tapes = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  rmSync(folder, { recursive: true });
  return [stored("faults/reversi-lost-to-level-2.tape"), ...tapes];
}

async function compareReviews() {
  const [deciding, ratios] = [[], []];
  for (const tape of gamesOfReversi()) {
    const begun = performance.now();
    beepcade(["review", "-"], tape);
    const desktop = performance.now() - begun;
    let start = 0;
    const seen = await measure(async (tab) => {
      await tab.drop("game", tape);
      await tab.offers("review");
      start = await tab.page.evaluate(() => performance.now());
      await tab.press("r");
      await until(() => tab.page.evaluate(() => globalThis.seen.whole));
    });
    if (seen.deciding) deciding.push(seen.deciding - start);
    ratios.push((seen.whole - start) / desktop);
  }
  report("Reversi's deciding moment", deciding);
  report("a whole review of Reversi, against the desktop's", ratios, "times");
}

/** All that the page has fetched by the time that it asks for its first frame. */
async function bytesBeforeFirstPicture() {
  const page = await browser.newPage();
  await page.addInitScript(() => (globalThis.requestAnimationFrame = () => (globalThis.isReady = true)));
  await page.goto(server.address);
  await until(() => page.evaluate(() => globalThis.isReady));
  const asked = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  await page.close();
  const needed = server.sent.filter(
    (path) => path.endsWith(".html") || asked.some((name) => basename(name) === basename(path)),
  );
  return [...new Set(needed)].reduce((bytes, path) => bytes + gzipSync(readFileSync(path), { level: 9 }).length, 0);
}

async function measureFrames() {
  console.log(`before the first picture: ${await bytesBeforeFirstPicture()} bytes gzipped`);
  const openings = [];
  while (openings.length < OPENINGS) openings.push((await measure()).shelf);
  report("from opening to the shelf", openings);
  for (const [name, start] of Object.entries(SCENES)) {
    const { frames } = await measure((tab) => start(tab).then(() => sleep(PLAY_MS)));
    report(`frames while thinking, ${name}`, frames);
  }
}

async function measureFindings() {
  for (const name of ["../reference/snake-classic-wall", "mines-expert", "reversi-levels", "klondike-draw-3-vegas"]) {
    await measure(async (tab) => {
      await tab.drop("game", archived(name));
      await tab.offers("review");
      const start = performance.now();
      await tab.press("r");
      await tab.offers("next moment");
      console.log(`the first finding in ${name}: ${(performance.now() - start).toFixed(0)} ms`);
    });
  }
}

try {
  await measureFrames();
  if (process.argv[2] !== "frames") await measureFindings().then(compareReviews);
} finally {
  await browser.close();
  server.close();
}
