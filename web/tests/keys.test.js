// Which keys are the console's, and which stay the browser's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FLAG, flagACell } from "./support/games.js";
import { withFiles } from "./support/profile.js";
import { visit } from "./support/site.js";
import { until } from "./support/tab.js";

const RELOAD_KEYS = ["F5", "Shift+F5", "Control+F5", "Control+r", "Control+Shift+R", "Meta+r"];

/** Holds a key until it repeats. Tells, of the press and of the repeat, whether it was kept from the browser. */
async function cancelled({ page }, chord) {
  await page.evaluate(() => {
    globalThis.cancelled = [];
    globalThis.onkeydown = (event) => void globalThis.cancelled.push(event.defaultPrevented);
  });
  const keys = chord.split("+");
  for (const key of [...keys, keys.at(-1)]) await page.keyboard.down(key);
  for (const key of keys.reverse()) await page.keyboard.up(key);
  return page.evaluate(() => globalThis.cancelled.slice(-2));
}

const DESKTOP_KEYS = '[keys]\nquick-save = ["F5"]\nhint = ["Ctrl+F5"]\nredo = ["Ctrl+R"]\n';

for (const [whose, settings] of [
  ["the usual keys", ""],
  ["a desktop's settings", DESKTOP_KEYS],
]) {
  test(`with ${whose}, the browser has its reload keys, and F8 and Ctrl+Y stand in`, async (t) => {
    const tab = await visit(t, { prepare: withFiles, argument: { "settings.toml": settings } });
    await tab.start("klondike");
    await tab.press("d", "u");
    for (const key of RELOAD_KEYS) assert.deepEqual(await cancelled(tab, key), [false, false], key);
    await tab.press("d", "u", "Control+y");
    const tape = await tab.taped(/^draw,undo,draw,undo,redo$/);
    assert.doesNotMatch(tape, /assist/);
    assert.deepEqual(await tab.storedNames("-1.tape"), []);

    await tab.press("F8");
    await tab.says(/Saved in slot 1/);
    await tab.press("m", "F6");
    await tab.offers("replace");
    assert.equal(await tab.page.locator("#keys button", { hasText: "replace" }).getAttribute("aria-description"), "F8");
    const saved = await until(
      async () => String(await tab.stored("settings.toml")),
      (text) => text.includes("mute"),
    );
    assert.ok(saved.includes(settings));
    assert.doesNotMatch(saved, /F8|Ctrl\+Y/);
  });
}

test("the browser gets no repeat of a key that is the console's", async (t) => {
  const tab = await visit(t);
  await flagACell(tab);
  await tab.taped(FLAG);
  for (const key of ["ArrowDown", "Control+z"]) assert.deepEqual(await cancelled(tab, key), [true, true], key);
});

test("a held key stays the console's when Ctrl joins it, and when it opens a dialog", async (t) => {
  const tab = await visit(t, { prepare: () => delete Navigator.prototype.clipboard });
  const { keyboard } = tab.page;
  await tab.drop("game.tape", "beepcade 1\ngame reversi\n1 place f5\n");
  await tab.offers("play this board");
  await tab.press("x");
  await tab.offers("copy");
  await keyboard.down("Space");
  await tab.page.waitForSelector("dialog[open]");
  await keyboard.down("Space");
  await keyboard.up("Space");
  assert.match(await tab.page.inputValue("textarea"), /#/);
  await tab.page.click("#done");
  await keyboard.down("r");
  assert.deepEqual(await cancelled(tab, "Control+r"), [true, true]);
});

test("a held Ctrl+V pastes once", async (t) => {
  assert.deepEqual(await cancelled(await visit(t), "Control+v"), [false, true]);
});
