import assert from "node:assert/strict";
import { test } from "node:test";
import { beepcade } from "./support/desktop.js";
import { FLAG, flagACell, openLibrary } from "./support/games.js";
import { clearSiteData, fillStorage, secondRelease, withFiles } from "./support/profile.js";
import { beside, visit } from "./support/site.js";
import { until } from "./support/tab.js";

test("a move that the database has not taken yet survives a reload", async (t) => {
  const tab = await visit(t);
  await tab.page.evaluate(fillStorage);
  await flagACell(tab);
  await tab.frames(3);
  assert.deepEqual(await tab.stored(".tape"), []);
  await tab.reload();
  await tab.taped(FLAG);
});

test("moves survive one reload after another while storage is full", async (t) => {
  const tab = await visit(t, { prepare: fillStorage });
  await flagACell(tab);
  for (let reloads = 0; reloads < 3; reloads++) {
    await tab.frames(3);
    await tab.reload();
    await tab.continue();
    await tab.press("ArrowLeft", "f");
  }
  await tab.page.evaluate(() => (globalThis.isFull = false));
  await tab.taped(/^flag 4 4,flag 3 4,flag 2 4,flag 1 4$/);
  await until(() => tab.page.evaluate(() => localStorage.length === 0));
  assert.equal((await tab.games()).length, 1);
});

test("a tape that was moved while storage was full is in one place after a reload", async (t) => {
  const tab = await visit(t);
  await flagACell(tab);
  await tab.leaveGame();
  await tab.offers("continue");
  await until(async () => / end$/m.test(await tab.taped(FLAG)));
  await tab.page.evaluate(fillStorage);
  await openLibrary(tab);
  await tab.press("*");
  await tab.says(/Storage is full/);
  await tab.reload();
  assert.match((await tab.storedNames(".tape")).join(), /^tapes\/kept\/[^,]*$/);
});

test("the warning of full storage stays until there is room, and the game is saved then", async (t) => {
  const tab = await visit(t);
  await tab.start("mines");
  await tab.page.evaluate(fillStorage);
  await tab.press("f");
  await tab.says(/Storage is full/);
  await tab.press("ArrowLeft", "f");
  await tab.frames(3);
  assert.match(await tab.page.textContent("#message"), /Storage is full/);
  await tab.leaveGame();
  await tab.offers("continue");
  assert.match(await tab.page.textContent("#message"), /Storage is full/);
  await tab.page.evaluate(() => (globalThis.isFull = false));
  await tab.taped(/^flag 4 4,flag 3 4$/);
  await tab.says(/^(?!.*Storage)/);
});

test("leaving the page asks first only while storage has refused something", async (t) => {
  const tab = await visit(t);
  const questions = [];
  tab.page.on("dialog", (dialog) => {
    questions.push(dialog.type());
    return dialog.accept();
  });
  await flagACell(tab);
  await tab.frames(2);
  await tab.reload();
  assert.deepEqual(questions, []);
  await tab.page.evaluate(fillStorage);
  await tab.continue();
  await tab.press("ArrowLeft", "f");
  await tab.says(/Storage is full/);
  await tab.reload();
  assert.deepEqual(questions, ["beforeunload"]);
});

test("a cache that does not fit keeps no game out", async (t) => {
  const prepare = () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (file, name) {
      if (!name.startsWith("cache/") || file.bytes.length === 0) return put.call(this, file, name);
      this.transaction.abort();
      throw new DOMException("no room", "QuotaExceededError");
    };
  };
  const tab = await visit(t, { prepare });
  await flagACell(tab);
  await tab.leaveGame();
  await tab.continue();
  await tab.press("ArrowLeft", "f");
  await tab.taped(/^flag 4 4,flag 3 4$/);
});

test("the page asks for lasting storage once there is a game to keep", async (t) => {
  const prepare = () => {
    globalThis.requests = 0;
    navigator.storage.persist = async () => ++globalThis.requests > 0;
  };
  const tab = await visit(t, { prepare });
  await tab.start("mines");
  assert.equal(await tab.page.evaluate(() => globalThis.requests), 0);
  await tab.press("f", "ArrowLeft", "f");
  await tab.taped(/flag 3 4/);
  assert.equal(await tab.page.evaluate(() => globalThis.requests), 1);
});

const CLEARINGS = {
  "the site's data is cleared": clearSiteData,
  "the database is deleted": ({ page }) => page.evaluate(() => void indexedDB.deleteDatabase("beepcade")),
  "the database is emptied": ({ page }) =>
    page.evaluate(() => {
      indexedDB.open("beepcade").onsuccess = ({ target }) =>
        target.result.transaction("files", "readwrite").objectStore("files").clear();
    }),
};

for (const [what, clear] of Object.entries(CLEARINGS)) {
  test(`when ${what}, two tabs write back each game and the settings once`, async (t) => {
    const tab = await visit(t);
    await flagACell(tab);
    await tab.leaveGame();
    await tab.press("m");
    const other = await beside(tab);
    await other.offers("continue");
    await until(async () => /mute = true/.test(await tab.stored("settings.toml")));
    await clear(tab);
    await Promise.any([tab.says(/Storage was cleared/), other.says(/Storage was cleared/)]);
    await tab.taped(FLAG);
    await tab.reload();
    await tab.offers("continue");
    assert.deepEqual(await tab.games(), ["flag 4 4"]);
    assert.match(String(await tab.stored("settings.toml")), /mute = true/);
  });
}

test("storage as the second release left it opens whole, and is written back when it is cleared", async (t) => {
  const home = secondRelease();
  const tab = await visit(t, { prepare: withFiles, argument: home });
  await clearSiteData(tab);
  await tab.says(/Storage was cleared/);
  await tab.taped(/./);
  for (const [name, text] of Object.entries(home)) assert.deepEqual(await tab.stored(name), [text], name);
});

test("a spare that the second release left is taken in", async (t) => {
  const change = { bytes: "beepcade 1\ngame reversi\n1 place f5\n", version: 2 ** 25 + 1 };
  const prepare = (spare) => localStorage.setItem("beepcade-spare-1-2", spare);
  const tab = await visit(t, { prepare, argument: JSON.stringify([["tapes/spared.tape", change]]) });
  await tab.offers("continue");
  assert.deepEqual(await tab.games(), ["place f5"]);
});

test("refused storage gives a warning, and play goes on", async (t) => {
  const prepare = () => {
    const get = () => {
      throw new DOMException("refused", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(globalThis, name, { get });
  };
  const tab = await visit(t, { prepare });
  await tab.says(/Storage is blocked/);
  await tab.start("reversi");
  assert.match(await tab.page.textContent("#message"), /Storage is blocked/);
  const link = await tab.linkCopiedBy(() => tab.press("d", "3", "Escape", "Control+c", "y"));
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
  await openLibrary(tab);
  const { name, path, bytes } = await tab.download("Control+s");
  assert.match(name, /\.zip$/);

  const other = await visit(t);
  await other.drop(name, bytes);
  assert.equal(await other.taped(FLAG), await tab.taped(FLAG));

  beepcade(["library", "--load", path]);
  assert.equal(JSON.parse(beepcade(["library", "--json"])).game, "mines");
});
