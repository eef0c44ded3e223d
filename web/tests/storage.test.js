import assert from "node:assert/strict";
import { test } from "node:test";
import { beepcade } from "./support/desktop.js";
import { beside, visit } from "./support/site.js";

const FLAG = /^flag 5 5$/;

async function flagACell(tab) {
  await tab.start("mines");
  await tab.press("f");
}

/** The database refuses every write for as long as `globalThis.isFull`. */
function fillStorage() {
  const { put } = IDBObjectStore.prototype;
  globalThis.isFull = true;
  IDBObjectStore.prototype.put = function (...args) {
    if (globalThis.isFull) throw new DOMException("no room", "QuotaExceededError");
    return put.apply(this, args);
  };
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

for (const isDeaf of [false, true]) {
  test(`two tabs on one game keep both ways${isDeaf ? ", though neither hears the other" : ""}`, async (t) => {
    const one = await visit(t, { prepare: isDeaf && (() => (BroadcastChannel.prototype.postMessage = () => {})) });
    await flagACell(one);
    await one.taped(FLAG);
    const other = await beside(one);
    await other.continue();
    await Promise.all([one.press("ArrowLeft", "f"), other.press("ArrowRight", "f")]);
    await Promise.all([one.taped(/flag 4 5/), other.taped(/flag 6 5/)]);
    await Promise.all([one.press("ArrowUp", "f"), other.press("ArrowDown", "f")]);
    await Promise.all([one.taped(/flag 4 4/), other.taped(/flag 6 6/)]);
    await Promise.all([one.reload(), other.reload()]);
    await one.taped(/^flag 5 5,flag 4 5,flag 4 4$/);
    await one.taped(/^flag 5 5,flag 6 5,flag 6 6$/);
    for (const tape of await one.stored(".tape")) beepcade(["verify", "-"], tape);
  });
}

test("a move that the database has not taken yet survives a reload", async (t) => {
  const tab = await visit(t);
  await tab.page.evaluate(fillStorage);
  await flagACell(tab);
  await tab.frames(3);
  assert.deepEqual(await tab.stored(".tape"), []);
  await tab.reload();
  await tab.taped(FLAG);
});

test("full storage gives a notice, and gets the game when it has room again", async (t) => {
  const tab = await visit(t);
  await tab.start("mines");
  await tab.page.evaluate(fillStorage);
  await tab.press("f");
  await tab.says(/storage is full/);
  await tab.press("ArrowLeft", "f");
  await tab.page.evaluate(() => (globalThis.isFull = false));
  await tab.taped(/^flag 5 5,flag 4 5$/);
});

test("refused storage gives a notice, and play goes on", async (t) => {
  const prepare = () => {
    const get = () => {
      throw new DOMException("refused", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(globalThis, name, { get });
  };
  const tab = await visit(t, { prepare });
  await tab.says(/storage cannot be used/);
  await tab.start("reversi");
  const link = await tab.linkCopiedBy(() => tab.press("d", "3", "Escape", "x"));
  assert.match(String(beepcade(["export", "-", "-", "--format", "transcript"], link)), /^d3/i);
});

test("settings last", async (t) => {
  const tab = await visit(t);
  await tab.press("m");
  await tab.says(/Sound off/);
  await tab.reload();
  await tab.press("m");
  await tab.says(/Sound on/);
});

test("the library is saved to a file, which loads in another browser and on the desktop", async (t) => {
  const tab = await visit(t);
  await flagACell(tab);
  await tab.taped(FLAG);
  await tab.reload();
  await tab.offers("continue");
  await tab.press("ArrowLeft", "ArrowDown");
  await tab.says(/Your tapes/);
  await tab.press("Enter");
  await tab.offers("watch");
  const { name, path, bytes } = await tab.download("Control+s");
  assert.match(name, /\.zip$/);

  const other = await visit(t);
  await other.drop(name, bytes);
  assert.equal(await other.taped(FLAG), await tab.taped(FLAG));

  beepcade(["library", "--load", path]);
  assert.equal(JSON.parse(beepcade(["library", "--json"])).game, "mines");
});
