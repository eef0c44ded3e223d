// A few moves of each game by keys, before and after a reload, with what the tape then has.

import { archived } from "./desktop.js";

export const PLAYS = {
  snake: {
    // It is paused straight away, or a slow machine would let it crash.
    keys: ["ArrowDown Escape", "ArrowRight Escape"],
    taped: [/^down$/, /^down,right$/],
  },
  mines: {
    keys: ["Shift+ArrowLeft Shift+ArrowUp f Shift+ArrowRight Shift+ArrowDown Space", "Shift+ArrowLeft Shift+ArrowUp f"],
    board: "beepcade 1\ngame mines\nseed 1\nwidth 10\nheight 10\nmines 20\n",
    taped: [/^flag 0 0,open 5 5$/, /^flag 0 0,open 5 5,flag 0 0$/],
  },
  reversi: {
    keys: ["d 3", "u"],
    taped: [/^place d3,place ..$/, /^place d3,place ..,undo/],
  },
  klondike: {
    keys: ["d 0 3", "d 0 g"],
    board: archived("klondike-draw-3-vegas"),
    taped: [/^draw,move 9h 3$/, /^draw,move 9h 3,draw,move ad f$/],
  },
};

/** In a tab that has opened the game's board, or else the shelf. It ends in the pause menu. */
export async function playAcrossAReload(tab, name) {
  const { keys, board, taped } = PLAYS[name];
  if (!board) await tab.start(name);
  await tab.offers("menu");
  await tab.press(...keys[0].split(" "));
  await tab.taped(taped[0]);
  await tab.reload();
  await tab.continue();
  await tab.press(...keys[1].split(" "));
  await tab.taped(taped[1]);
  if (name !== "snake") await tab.press("Escape");
  await tab.offers("resume");
}

/** From the pause menu. Only Minesweeper's board has come with no record or verdict that sharing would cost. */
export async function shareTheGame(tab, name) {
  await tab.press("x");
  await tab.offers("copy");
  await tab.press("ArrowDown", "Enter");
  if (name === "mines") return;
  await tab.offers("go ahead");
  await tab.press("y");
}
