// A stage and a friend's challenge, across a reload.

import assert from "node:assert/strict";
import { test } from "node:test";

import { beepcade, linkTo } from "./support/desktop.js";
import { Fingers } from "./support/fingers.js";
import { address, UPRIGHT, visit } from "./support/site.js";

test("a stage goes on after a reload, and its medal leads to the next", async (t) => {
  const [stage] = String(beepcade(["tour", "reversi", "--json"])).split("\n");
  const moves = String(beepcade(["stamp", "-", "-"], JSON.parse(stage).proof)).matchAll(/^\d+ place (.)(.)$/gm);
  const [first, ...rest] = [...moves].map(([, column, row]) => ["/", column, row]);
  const tab = await visit(t);
  await tab.press("ArrowRight", "ArrowRight", "Enter", "Enter");
  await tab.offers("show me");
  await tab.press("Enter");
  await tab.offers("menu");
  await tab.press(...first);
  await tab.taped(/^place/);

  await tab.reload();
  await tab.continue();
  await tab.offers("menu");
  await tab.press(...rest.flat());
  await tab.says(/Go on with the tour/);
  await tab.press("y");
  await tab.offers("show me");
  await tab.press("Enter");
  await tab.offers("menu");
  await tab.press("Enter");
  await tab.taped(/^place ..(,place ..)?$/);
  const stages = (await tab.stored(".tape")).map((tape) => tape.match(/^x-stage (.*)$/m)?.[1]);
  assert.deepEqual(stages.sort(), ["many-lines", "trap-and-turn"]);
});

test("a friend's link is played by touch, with its goal and its ghost on the tape", async (t) => {
  const friend = "beepcade 1\ngame mines\nwidth 5\nheight 1\nmines 1\n0 lay ...*.\n10 open 0 0\n6010 open 4 0\n";
  const tab = await visit(t, { at: linkTo(address, friend, "--challenge"), ...UPRIGHT });
  await tab.offers("menu");
  await new Fingers(tab).tap(/^row 1, column 1:/);
  await tab.taped(/open 0 0$/);
  await tab.reload();
  await tab.continue();
  await tab.offers("menu");
  await new Fingers(tab).tap(/^row 1, column 5:/);
  const tape = await tab.taped(/open 0 0,open 4 0$/);
  assert.match(tape, /^x-goal won, time 1:40$/m);
  assert.match(tape, /^0 ~ghost 6010 open 4 0$/m);
  assert.equal(JSON.parse(beepcade(["verify", "--json", "-"], tape)).status, "won");
});
