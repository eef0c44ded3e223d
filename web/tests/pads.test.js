// Gamepads, which are simulated inside the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { linkTo } from "./support/desktop.js";
import { address, visit } from "./support/site.js";
import { until } from "./support/tab.js";

const [A, X, UP, DOWN, RIGHT] = [0, 2, 12, 13, 15];

function withPads() {
  globalThis.pads = [];
  navigator.getGamepads = () => globalThis.pads;
}

async function hold(tab, index, button, axes = [0, 0]) {
  const buttons = Array.from({ length: 17 }, (_, place) => ({ pressed: place === button }));
  await tab.page.evaluate((pad) => (globalThis.pads[pad.index] = pad), { index, connected: true, buttons, axes });
  await tab.frames(2);
}

async function press(tab, index, ...buttons) {
  for (const button of buttons.flatMap((button) => [button, undefined])) await hold(tab, index, button);
}

test("a pad goes from the shelf into a game, and pulling it out pauses", async (t) => {
  const tab = await visit(t, { prepare: withPads });
  await press(tab, 0, A);
  await tab.says(/gamepad/i);
  await press(tab, 0, RIGHT, A);
  await until(async () => {
    await press(tab, 0, DOWN);
    return /A new game/.test((await tab.texts("#message, #nodes > p")).join());
  });
  await press(tab, 0, A);
  await tab.offers("menu");
  await hold(tab, 0, undefined, [0.9, 0.1]);
  await press(tab, 0, X);
  await tab.taped(/^flag 5 4$/);
  await tab.page.evaluate(() => (globalThis.pads = [null]));
  await tab.offers("resume");
});

test("two pads steer two snakes", async (t) => {
  const duel = "beepcade 1\ngame snake\nmode duel\n";
  const tab = await visit(t, { at: linkTo(address, duel), prepare: withPads });
  for (const index of [0, 1]) await press(tab, index, A);
  await press(tab, 0, A);
  await tab.offers("menu");
  await press(tab, 1, UP);
  await press(tab, 0, DOWN);
  assert.match(await tab.taped(/^up 2,down$/), /^mode duel$/m);
});
