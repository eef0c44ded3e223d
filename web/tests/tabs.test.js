// Two tabs on one library.

import assert from "node:assert/strict";
import { test } from "node:test";
import { beepcade } from "./support/desktop.js";
import { FLAG, flagACell, openLibrary } from "./support/games.js";
import { withFiles } from "./support/profile.js";
import { beside, visit } from "./support/site.js";
import { until } from "./support/tab.js";

/** As on plain HTTP. */
function haveNoLocks() {
  delete Navigator.prototype.locks;
}

function haveNoLocksNorNews() {
  delete Navigator.prototype.locks;
  BroadcastChannel.prototype.postMessage = () => {};
}

/** One tab is in the middle of a game, and another is on the shelf. */
async function twoTabs(t, prepare) {
  const one = await visit(t, { prepare });
  await flagACell(one);
  await one.taped(FLAG);
  const other = await beside(one);
  await other.offers("continue");
  return [one, other];
}

/** Tries until the game is let go, which the tab hears of in its own time. */
async function continueWhenFree(tab) {
  await until(async () => {
    if ((await tab.keys()).includes("choose")) await tab.press("c");
    await tab.frames(20);
    return (await tab.keys()).some((key) => key === "menu" || key === "resume");
  });
  if (await tab.comesUpPaused()) await tab.press("Enter");
}

test("two tabs keep each other's games", async (t) => {
  const one = await visit(t);
  const other = await beside(one);
  await flagACell(one);
  await other.start("klondike");
  await other.press("d");
  await Promise.all([one.taped(FLAG), other.taped(/^draw$/)]);
  await one.reload();
  await one.offers("continue");
  await one.taped(FLAG);
});

test("a tab sees another's new, changed and deleted games", async (t) => {
  const one = await visit(t);
  const other = await beside(one);
  await other.press("ArrowRight", "ArrowRight");
  await one.start("reversi");
  await one.press("d", "3");
  await other.offers("continue");
  await other.press("ArrowDown");
  await one.taped(/^place d3,place ..$/);
  await other.says(/3\D+3/);
  await one.leaveGame();
  await one.offers("continue");
  await other.press("ArrowUp");
  await one.press("ArrowLeft", "ArrowLeft", "ArrowDown");
  await one.says(/Every game that/);
  await one.press("Enter");
  await one.offers("watch");
  await one.press("Delete", "y");
  await one.says(/Deleted/);
  await until(async () => !(await other.keys()).includes("continue"));
});

test("a tab does not take the first deletion from the second release's storage for a clearing", async (t) => {
  const argument = { "tapes/old.tape": "beepcade 1\ngame mines\nseed 1\n1 flag 4 4\n" };
  const one = await visit(t, { prepare: withFiles, argument });
  const other = await beside(one);
  await Promise.all([one.offers("continue"), other.offers("continue")]);
  await openLibrary(one);
  await one.press("Delete", "y");
  await until(async () => !(await other.keys()).includes("continue"));
  assert.match((await other.storedNames(".tape")).join(), /^tapes\/deleted\/[^,]*$/);
});

const LETTINGS_GO = {
  "leaves it": (tab) => tab.leaveGame(),
  "is reloaded": (tab) => tab.reload(),
  "is closed": (tab) => tab.page.close(),
};

for (const [what, letGo] of Object.entries(LETTINGS_GO)) {
  test(`a game is locked for other tabs until its own ${what}`, async (t) => {
    const [one, other] = await twoTabs(t);
    await other.press("c");
    await other.says(/being played in another console/);
    await one.press("ArrowLeft", "f");
    await one.taped(/flag 3 4/);
    await letGo(one);
    await continueWhenFree(other);
    await other.press("ArrowLeft", "f");
    await other.taped(/flag 2 4/);
    await other.reload();
    assert.deepEqual(await other.games(), ["flag 4 4,flag 3 4,flag 2 4"]);
  });
}

test("a game that is being played cannot be deleted from another tab", async (t) => {
  const [, other] = await twoTabs(t);
  await openLibrary(other);
  await other.press("Delete", "y");
  await other.says(/left as it is: it is being played in another console/);
});

for (const [lacks, prepare] of [
  ["locks", haveNoLocks],
  ["locks or news", haveNoLocksNorNews],
]) {
  test(`without ${lacks}, a tab that has made no move writes nothing over newer ones`, async (t) => {
    const [one, other] = await twoTabs(t, prepare);
    await other.continue();
    await until(async () => /x-resumed/.test(await one.taped(FLAG)));
    await one.press("ArrowLeft", "f");
    await one.taped(/flag 3 4/);
    await other.leaveGame();
    await Promise.all([one.reload(), other.reload()]);
    await one.continue();
    await one.press("ArrowLeft", "f");
    await one.taped(/flag 2 4/);
    assert.deepEqual(await one.games(), ["flag 4 4,flag 3 4,flag 2 4"]);
  });

  test(`without ${lacks}, two tabs that play on in one game keep both ways`, async (t) => {
    const [one, other] = await twoTabs(t, prepare);
    await other.continue();
    await Promise.all([one.press("ArrowLeft", "f"), other.press("ArrowRight", "f")]);
    await Promise.all([one.taped(/flag 3 4/), other.taped(/flag 5 4/)]);
    await Promise.all([one.press("ArrowUp", "f"), other.press("ArrowDown", "f")]);
    await Promise.all([one.taped(/flag 3 3/), other.taped(/flag 5 5/)]);
    await Promise.all([one.reload(), other.reload()]);
    assert.deepEqual(await one.games(), ["flag 4 4,flag 3 4,flag 3 3", "flag 4 4,flag 5 4,flag 5 5"]);
    for (const tape of await one.stored(".tape")) beepcade(["verify", "-"], tape);
  });
}

test("what a closed tab left behind replaces no newer game or settings", async (t) => {
  const tab = await visit(t);
  await flagACell(tab);
  const old = await tab.taped(FLAG);
  await tab.press("ArrowLeft", "f", "m");
  await tab.taped(/flag 3 4/);
  const [name] = await tab.storedNames(".tape");
  const spare = [
    [name, { bytes: old, version: 2 ** 24 + 1 }],
    ["settings.toml", { bytes: "mute = false", version: 2 ** 24 + 2 }],
  ];
  await tab.page.evaluate((text) => localStorage.setItem("beepcade-spare-1-1", text), JSON.stringify(spare));
  await tab.reload();
  assert.deepEqual(await tab.games(), ["flag 4 4,flag 3 4"]);
  assert.match(String(await tab.stored("settings.toml")), /mute = true/);
});

test("a note that a closed tab left behind is kept, though the game has gone on", async (t) => {
  const tab = await visit(t);
  await flagACell(tab);
  const noted = (await tab.taped(FLAG)).replace(/^x-id/m, "x-note a good start\nx-id");
  await tab.press("ArrowLeft", "f");
  await tab.taped(/flag 3 4/);
  const spare = [[(await tab.storedNames(".tape"))[0], { bytes: noted, version: 2 ** 24 + 1 }]];
  await tab.page.evaluate((text) => localStorage.setItem("beepcade-spare-1-1", text), JSON.stringify(spare));
  await tab.reload();
  assert.deepEqual(await tab.games(), ["flag 4 4", "flag 4 4,flag 3 4"]);
  assert.equal(await tab.taped(FLAG), noted);
});
