// Time, workers, sound, the screen's size and the network.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { archived, beepcade, linkTo, stored } from "./support/desktop.js";
import { serve } from "./support/server.js";
import { address, beside, visit } from "./support/site.js";
import { until } from "./support/tab.js";

/** Keeps the workers' answers in `globalThis.answers`. */
function overhearWorkers() {
  globalThis.answers = [];
  globalThis.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => data.answer && globalThis.answers.push(data.answer));
    }
  };
}

test("the computer's move comes from a Worker", async (t) => {
  const tab = await visit(t, { prepare: overhearWorkers });
  await tab.start("reversi");
  await tab.press("d", "3");
  const [, reply] = (await tab.taped(/^place d3,place ..$/)).match(/place (?!d3)(..)/);
  assert.match(await tab.page.evaluate(() => globalThis.answers.join()), new RegExp(reply));
});

test("the coach's findings come from a Worker", async (t) => {
  const tape = archived("../reference/mines-slips");
  const tab = await visit(t, { at: linkTo(address, tape), prepare: overhearWorkers });
  await tab.offers("review");
  await tab.press("r");
  await tab.offers("next moment");
  await tab.showsGolden("link-coach");
  assert.match(await tab.page.evaluate(() => globalThis.answers.join()), /"Found".*"decisive"/);
});

test("a review of Reversi is the desktop's, and is kept over a reload", async (t) => {
  const tape = stored("faults/reversi-lost-to-level-2.tape");
  const tab = await visit(t, { prepare: overhearWorkers });
  const review = async () => {
    await tab.drop("game.tape", tape);
    await tab.offers("review");
    await tab.press("r");
    await tab.offers("next moment");
  };
  await review();
  await until(
    () => tab.storedNames(".bin"),
    (names) => names.some((name) => name.includes("commentaries")),
  );
  const reports = (await tab.page.evaluate(() => globalThis.answers)).map((answer) => JSON.parse(answer).Report);
  const found = new Map(reports.flatMap(({ Found }) => (Found ? [[Found.frame, Found]] : [])));
  const essence = ({ frame, kind, line, loss }) => ({ frame, kind, line, loss: loss ?? null });
  const desktop = JSON.parse(beepcade(["review", "-", "--json"], tape));
  assert.deepEqual(
    [...found.values()].map(essence).sort((one, other) => one.frame - other.frame),
    desktop.findings.map(essence),
  );
  assert.equal(reports.at(-1).Summary.accuracy, desktop.accuracy);

  await tab.reload();
  await review();
  assert.deepEqual(await tab.page.evaluate(() => globalThis.answers.filter((answer) => answer.includes("Found"))), []);
});

test("there are 60 ticks a second at any refresh rate", async (t) => {
  const { page } = await visit(t);
  const rates = [30, 50, 60, 75, 144, 240];
  const counts = await page.evaluate(async (rates) => {
    const { Console } = await import("./beepcade.js");
    const { frame } = Console.prototype;
    let [ticks, now, step] = [0, 0, undefined];
    Console.prototype.frame = function () {
      ticks++;
      frame.call(this);
    };
    await new Promise((resolve) => {
      requestAnimationFrame((time) => (now = time));
      globalThis.requestAnimationFrame = (next) => resolve((step = next));
    });
    step((now = performance.now()));
    return rates.map((rate) => {
      ticks = 0;
      for (let refresh = 0; refresh < 2 * rate; refresh++) step((now += 1000 / rate));
      return ticks;
    });
  }, rates);
  counts.forEach((count, at) => assert.ok(Math.abs(count - 120) <= 1, `${count} ticks in 2 s at ${rates[at]} Hz`));
});

test("a hidden tab pauses", async (t) => {
  const tab = await visit(t);
  await tab.start("mines");
  await tab.press("f");
  await tab.taped(/flag/);
  // A headless browser hides no tab by itself.
  await tab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await tab.offers("resume");
});

test("a key makes a sound", async (t) => {
  const prepare = () => {
    AudioBufferSourceNode.prototype.start = function () {
      globalThis.isHeard ||= this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
    };
  };
  const tab = await visit(t, { prepare });
  await until(() => tab.press("ArrowRight").then(() => tab.page.evaluate(() => globalThis.isHeard)));
});

test("the screen fills the window, at a whole scale where that wastes little", async (t) => {
  const { page } = await visit(t);
  for (const [width, height, expected] of [
    [1500, 820, 1280],
    [1366, 650, 1040],
    [500, 1152, 500],
  ]) {
    await page.setViewportSize({ width, height });
    await until(
      () => page.locator("#screen").boundingBox(),
      (box) => Math.round(box.width) === expected,
    );
  }
});

test("the setting for the full screen follows what the browser does", async (t) => {
  const tab = await visit(t);
  const isFull = () => tab.page.evaluate(() => Boolean(document.fullscreenElement));
  for (let round = 0; round < 2; round++) {
    await tab.press("F11");
    await until(isFull);
    await tab.page.evaluate(() => document.exitFullscreen());
    await tab.frames(5);
  }
});

test("the page can be installed, and shows its name before it has loaded", async (t) => {
  const tab = await visit(t);
  const { errors, data } = await tab.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const { width, height } = PNG.sync.read(Buffer.from(await (await fetch(address + src)).arrayBuffer()));
    assert.equal(`${width}x${height}`, sizes);
  }
  const server = await serve({ missing: "main.js" });
  t.after(server.close);
  const page = await tab.page.context().browser().newPage();
  t.after(() => page.close());
  await page.goto(server.address);
  assert.ok(await page.getByRole("progressbar", { name: "beepcade" }).isVisible());
});

for (const redirects of [false, true]) {
  test(`after one visit the page works without ${redirects ? "a server that redirects" : "its server"}`, async (t) => {
    const server = await serve({ redirects });
    t.after(server.close);
    const first = await visit(t, { at: server.address });
    await until(() => first.page.evaluate(() => navigator.serviceWorker.controller?.state === "activated"));
    server.close();
    const tab = await beside(first, server.address);
    await tab.start("reversi");
    await tab.press("d", "3");
    await tab.taped(/^place d3,place ..$/);
  });
}

test("a page that cannot be kept for use offline says so", async (t) => {
  const server = await serve({ missing: "icon-512.png" });
  t.after(server.close);
  await (await visit(t, { at: server.address })).says(/offline/);
});

test("the console plays before its advisors have come, and their move follows once they have", async (t) => {
  const server = await serve({ missing: "advisors.bin" });
  t.after(() => server.close());
  const tab = await visit(t, { at: server.address });
  await tab.start("reversi");
  await tab.press("d", "3");
  await tab.taped(/^place d3$/);
  await tab.says(/rest of the console to download/);
  server.missing = undefined;
  await tab.taped(/^place d3,place ..$/);
});

test("a clip that waits for a slow download says so, and is made once that has come", async (t) => {
  const server = await serve({ stalled: "advisors.bin" });
  t.after(() => server.close());
  const tab = await visit(t, { at: linkTo(server.address, stored("reference/snake-classic-wall.tape")) });
  await tab.offers("play this board");
  const clip = tab.download("Control+u");
  await tab.says(/rest of the console to download/);
  server.goOn();
  assert.match((await clip).name, /\.wav$/);
});

test("the rehearsal plays to its end, and leaves nothing behind", async (t) => {
  const server = await serve({ rehearses: true });
  t.after(server.close);
  const tab = await visit(t, { at: server.address });
  const isRehearsing = () => tab.page.workers().some((worker) => worker.url().endsWith("/rehearsal.js"));
  await until(isRehearsing);
  // A Worker that throws stays open.
  await until(() => !isRehearsing());
  assert.deepEqual(await tab.games(), []);
});
