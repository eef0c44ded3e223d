// Someone who does not see the screen: by roles and names alone, with axe-core looking on.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { linkTo, stored } from "./support/desktop.js";
import { address, UPRIGHT, visit } from "./support/site.js";
import { movesOf, until } from "./support/tab.js";

const RANKS = { a: "ace", t: "10", j: "jack", q: "queen", k: "king" };
const SUITS = { c: "clubs", d: "diamonds", h: "hearts", s: "spades" };

class Reader {
  constructor(tab) {
    this.tab = tab;
  }

  async choose(...names) {
    for (const name of names) {
      await this.tab.page.getByRole("button", { name }).first().press("Enter");
      await this.tab.frames(2);
    }
  }

  cells() {
    return this.tab.page.getByRole("grid").getByRole("gridcell").allTextContents();
  }

  async announced() {
    return (await this.tab.page.getByRole("log").getByRole("paragraph").allTextContents()).join(" ");
  }

  hears(pattern) {
    return until(
      () => this.announced(),
      (words) => pattern.test(words),
    );
  }

  async findsNoFault() {
    await this.tab.page.evaluate(axe.source);
    const { violations } = await this.tab.page.evaluate(() => globalThis.axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  }

  async hearsTheCoach() {
    await this.findsNoFault();
    await this.choose(/^review/);
    const paragraphs = (text) => this.tab.page.getByRole("paragraph").filter({ hasText: text });
    await paragraphs(/^accuracy \d+%/).waitFor();
    // The last sentences on the screen are the coach's.
    await until(async () =>
      (await this.announced()).includes((await this.tab.texts("#nodes > p")).findLast((text) => /[.?]$/.test(text))),
    );
    await this.findsNoFault();
  }
}

/** A covered cell that a number shows to be safe, or else one that none shows to be a mine. */
function safest(names) {
  const cells = names.map((name) => ({
    name,
    at: name.match(/\d+/g).map(Number),
    isCovered: name.includes("covered"),
  }));
  const covered = cells.filter((cell) => cell.isCovered);
  const numbers = cells
    .filter(({ at }) => at.length === 3)
    .map(({ at: [row, column, count] }) => ({
      count,
      around: covered.filter(({ at }) => Math.abs(at[0] - row) <= 1 && Math.abs(at[1] - column) <= 1),
    }));
  const mines = new Set(numbers.filter(({ count, around }) => around.length === count).flatMap(({ around }) => around));
  const full = numbers.filter(({ count, around }) => around.filter((cell) => mines.has(cell)).length === count);
  return [...full.flatMap(({ around }) => around), ...covered].find((cell) => !mines.has(cell)).name;
}

test("Minesweeper is played to an end, and the coach is heard", async (t) => {
  const reader = new Reader(await visit(t));
  await reader.findsNoFault();
  await reader.choose(/^Minesweeper/, /^free play/, /^row 5, column 5:/);
  await reader.hears(/Opened \d+ cells/);
  await reader.findsNoFault();
  while (!/Game (clear|over)/.test(await reader.announced())) await reader.choose(safest(await reader.cells()));
  await reader.hearsTheCoach();
});

test("Reversi is played to an end on a phone, and the coach is heard", async (t) => {
  const reader = new Reader(await visit(t, UPRIGHT));
  await reader.choose(/^Reversi/, /^free play/);
  await reader.findsNoFault();
  const isOver = async () => /The game is over/.test(await reader.announced());
  const playable = async () => (await reader.cells()).find((name) => name.includes("you can play here"));
  for (let square; (square = await until(async () => (await isOver()) || playable())) !== true;) {
    await reader.choose(RegExp(`^${square.slice(0, 2)},`));
    await reader.hears(RegExp(`Black plays ${square.slice(0, 2)} and turns`));
  }
  await reader.hearsTheCoach();
});

test("Klondike is won, and the coach is heard", async (t) => {
  const friend = stored("reference/klondike-won.tape");
  const reader = new Reader(await visit(t, { at: linkTo(address, friend, "--challenge") }));
  await reader.findsNoFault();
  for (const move of movesOf(friend)) {
    if (!/face down/.test((await reader.cells()).join())) break;
    const [, rank, suit, to] = move.toLowerCase().match(/^move (.)(.) (.)$/) ?? [];
    if (!to) await reader.choose(/^stock/);
    else {
      const card = RegExp(`^[\\w ]+: ${RANKS[rank] ?? rank} of ${SUITS[suit]}`);
      await reader.choose(card, RegExp(to === "f" ? `^home of ${SUITS[suit]}` : `^column ${to}:`));
    }
  }
  await reader.choose(/^finish/);
  await reader.hears(/You win/i);
  await reader.hearsTheCoach();
});

test("axe-core finds nothing on the console's own pages", async (t) => {
  const reader = new Reader(await visit(t));
  for (const name of [/^library/, /^practice/, /^progress/, /^settings/, /^help/]) {
    await reader.choose(name);
    await reader.findsNoFault();
    await reader.choose(/^(back|close)$/);
  }
});

test("the arrows move on a board, and take the page's focus along", async (t) => {
  const reader = new Reader(await visit(t));
  await reader.choose(/^Minesweeper/, /^free play/);
  await reader.tab.page.getByRole("button", { name: /^row 2, column 3:/ }).focus();
  await reader.tab.press("ArrowDown");
  await until(
    () => reader.tab.texts(":focus"),
    ([name]) => name.startsWith("row 3, column 3:"),
  );
  await reader.tab.press("f");
  await reader.hears(/row 3, column 3: flag/);
});
