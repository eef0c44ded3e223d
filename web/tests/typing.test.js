// Layouts, text in a field, the keys with Ctrl, and a Mac's ways.

import assert from "node:assert/strict";
import { test } from "node:test";
import { archived, beepcade, linkTo } from "./support/desktop.js";
import { FLAG, flagACell } from "./support/games.js";
import { withFiles } from "./support/profile.js";
import { address, visit } from "./support/site.js";
import { until } from "./support/tab.js";

const CTRL = 2;
const MINES = archived("mines-safe");

/** Presses keys of another layout, each as its `key`, its `code` and its modifiers. */
async function pressAs(tab, ...keys) {
  for (const [key, code, modifiers = 0] of keys) {
    const text = key.length === 1 && modifiers !== CTRL ? key : undefined;
    await tab.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, modifiers, text });
    await tab.send("Input.dispatchKeyEvent", { type: "keyUp", key, code, modifiers });
  }
}

/** Shows text that the input method has not yet handed over. */
function compose(tab, text) {
  return tab.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
}

async function visitLibrary(t, tapes) {
  const tab = await visit(t, { prepare: withFiles, argument: tapes });
  await tab.press("ArrowDown");
  // The shelf opens on the game that was played last.
  await until(async () => {
    await tab.press("ArrowLeft");
    await tab.frames(3);
    return /Every game that/.test(await tab.page.textContent("#message"));
  });
  await tab.press("Enter");
  await tab.offers("watch");
  return tab;
}

/** Opens the title's field, empties it, lets `fill` type, and gives the title that is stored. */
async function titleAfter(tab, fill) {
  const title = async () => (await tab.stored("game.tape"))[0].match(/^x-title (.*)$/m)?.[1];
  const before = await title();
  await tab.press("i", "Delete");
  await tab.page.waitForSelector("#field:focus");
  await fill();
  await tab.press("Enter");
  await tab.page.waitForSelector("#field", { state: "hidden" });
  return until(title, (after) => after !== before);
}

test("a title takes what is typed, composed and pasted", async (t) => {
  const tab = await visitLibrary(t, { "tapes/game.tape": MINES });
  const { keyboard, mouse } = tab.page;
  const takes = async (title, fill) => assert.equal(await titleAfter(tab, fill), title);
  await takes("wow! (50%)", () => keyboard.type("wow! (50%)"));
  await takes("Да", () => pressAs(tab, ["Д", "KeyL"], ["а", "KeyF"]));
  // A dead key, as Windows reports it, and then as Linux and a Mac do.
  await takes("éê", () => pressAs(tab, ["é", "Digit2"], ["Dead", "BracketLeft"], ["ê", "KeyE"]));
  await takes("tô", async () => {
    await tab.press("t");
    await pressAs(tab, ["Dead", "BracketLeft"]);
    await compose(tab, "^");
    await keyboard.insertText("ô");
  });
  await takes("日本!", async () => {
    await compose(tab, "にほん");
    // These are the input method's, and neither end the field nor erase.
    await pressAs(tab, ["Backspace", "Backspace"], ["Enter", "Enter"]);
    await compose(tab, "日本");
    await keyboard.insertText("日本");
    await tab.press("!");
  });
  await takes("ooo", async () => {
    for (let presses = 0; presses < 3; presses++) await keyboard.down("o");
    await keyboard.up("o");
  });
  await takes("a Größe (50%)", async () => {
    await tab.page.evaluate(() => navigator.clipboard.writeText("Größe\n(50%)"));
    await tab.press("a", "Space", "Control+v");
  });
  await takes("語", async () => {
    await mouse.click(5, 5);
    await tab.page.waitForSelector("#field:focus");
    await keyboard.insertText("語");
  });
});

test("AZERTY's digit row and Ctrl keys, and Russian letters, play", async (t) => {
  const tab = await visit(t);
  await tab.start("mines");
  await pressAs(tab, ["а", "KeyF"]);
  await tab.taped(FLAG);
  await tab.press("Control+q");
  await tab.offers("choose");
  await tab.drop("game.tape", "beepcade 1\ngame reversi\n1 place f5\n");
  await tab.offers("play this board");
  await tab.press("End", "Enter");
  await tab.offers("menu");
  await pressAs(tab, ["d", "KeyD"], ["-", "Digit6"], ["c", "KeyC"], ['"', "Digit3"], ["z", "KeyW", CTRL]);
  await tab.taped(/^place f5,place d6,place c3,undo$/);
});

test("the middle button never pastes", async (t) => {
  const tab = await visit(t);
  await flagACell(tab);
  // A headless browser has no selection, so the page is sent the event that Linux adds to the release.
  await tab.page.evaluate((tape) => {
    addEventListener("auxclick", () => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", tape);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    });
    addEventListener("mouseup", (event) => (globalThis.isCancelled = event.defaultPrevented));
  }, MINES);
  await tab.page.mouse.click(...(await tab.onPage(320, 200)), { button: "middle" });
  assert.ok(await tab.page.evaluate(() => globalThis.isCancelled));
  await tab.frames(30);
  await tab.press("f");
  await tab.taped(/^flag 4 4,.*flag/);
  await tab.page.evaluate((tape) => navigator.clipboard.writeText(tape), MINES);
  await tab.press("Control+v");
  await tab.offers("play this board");
});

const asMac = () => Object.defineProperty(navigator, "platform", { value: "MacIntel" });

for (const [modifier, prepare] of [["Control"], ["Meta", asMac]]) {
  test(`${modifier} undoes, redoes, copies and keeps a variation`, async (t) => {
    const tab = await visit(t, { at: linkTo(address, "beepcade 1\ngame reversi\n1 place f5\n"), prepare });
    const played = async (key) => {
      const link = await tab.linkCopiedBy(() => tab.press(`${modifier}+${key}`));
      return JSON.parse(beepcade(["verify", "-", "--json"], link)).state.turn;
    };
    await tab.offers("play this board");
    await tab.press("End");
    assert.deepEqual([await played("c"), await played("x")], ["white", "black"]);
    await tab.press("e", "d", "6", `${modifier}+z`, `${modifier}+y`, `${modifier}+s`);
    await tab.taped(/^place f5,place d6,undo,redo$/);
    await tab.press(`${modifier}+q`);
    await tab.offers("choose");
  });
}

test("Ctrl searches and marks in the library", async (t) => {
  const titled = (name) => archived(name).replace("\ngame", "\nx-title wanted\ngame");
  const tapes = { "tapes/a.tape": titled("mines-safe"), "tapes/b.tape": titled("klondike-draw-1") };
  const tab = await visitLibrary(t, { ...tapes, "tapes/c.tape": archived("reversi-levels") });
  await tab.press("Control+f", "w", "a", "n", "t", "Enter", "Control+a", "*");
  const kept = async () => (await tab.storedNames(".tape")).filter((name) => name.includes("kept/")).join();
  await until(kept, (names) => names === "tapes/kept/a.tape,tapes/kept/b.tape");
});

test("on a Mac, Ctrl and a click flags, and a key that comes up unreported under Cmd does not repeat", async (t) => {
  const tab = await visit(t, { prepare: asMac });
  const { keyboard, mouse } = tab.page;
  await flagACell(tab);
  await tab.press("l", "f");
  await keyboard.down("Control");
  await mouse.click(...(await tab.onPage(230, 115)));
  await keyboard.up("Control");
  await tab.taped(/^flag 4 4,flag 5 4,flag \d+ \d+$/);
  await keyboard.down("Meta");
  await keyboard.down("z");
  await tab.frames(45);
  await tab.taped(/^flag 4 4,flag 5 4$/);
});
