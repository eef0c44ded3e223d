// Each game is played, reloaded, played on and shared.

import assert from "node:assert/strict";
import { test } from "node:test";
import { archived, beepcade, linkTo } from "./support/desktop.js";
import { address, SIDEWAYS, UPRIGHT, visit } from "./support/site.js";

const cell = (x, y) => [176 + 32 * x, 72 + 32 * y];
const [STOCK, WASTE, THIRD_COLUMN, DIAMONDS] = [
  [52, 62],
  [165, 62],
  [232, 175],
  [410, 62],
];
const [FREE_PLAY, MENU, RESUME, SHARE, THE_GAME] = [
  [460, 163],
  [600, 391],
  [438, 121],
  [438, 253],
  [320, 174],
];

/** `first` and `more` are the moves on the tape before and after the reload. */
const GAMES = {
  snake: {
    phone: UPRIGHT,
    // It is paused straight away, or a slow machine would let it crash.
    keys: [(tab) => tab.press("ArrowDown", "Escape"), (tab) => tab.press("ArrowRight", "Escape")],
    touch: [
      (tab) => tab.stroke([300, 100], [300, 250]).then(() => tab.tap(...MENU)),
      (tab) => tab.stroke([200, 200], [400, 200]).then(() => tab.tap(...MENU)),
    ],
    first: /^down$/,
    more: /^down,right$/,
  },
  mines: {
    phone: UPRIGHT,
    keys: [
      (tab) => tab.press("Shift+ArrowLeft", "Shift+ArrowUp", "f", "Shift+ArrowRight", "Shift+ArrowDown", "Space"),
      (tab) => tab.press("Shift+ArrowLeft", "Shift+ArrowUp", "f"),
    ],
    touch: [
      (tab) => tab.hold(cell(0, 0), () => tab.frames(40)).then(() => tab.tap(...cell(5, 5))),
      (tab) => tab.hold(cell(0, 0), () => tab.taped(/,flag/)),
    ],
    board: "beepcade 1\ngame mines\nseed 1\nwidth 10\nheight 10\nmines 20\n",
    first: /^flag 0 0,open 5 5$/,
    more: /^flag 0 0,open 5 5,flag 0 0$/,
  },
  reversi: {
    phone: SIDEWAYS,
    keys: [(tab) => tab.press("d", "3"), (tab) => tab.press("u")],
    touch: [(tab) => tab.tap(174, 138), (tab) => tab.tapKey("undo")],
    first: /^place d3,place ..$/,
    more: /^place d3,place ..,undo/,
  },
  klondike: {
    phone: SIDEWAYS,
    keys: [(tab) => tab.press("d", "0", "3"), (tab) => tab.press("d", "0", "g")],
    touch: [
      (tab) => tab.tap(...STOCK).then(() => tab.stroke(WASTE, THIRD_COLUMN)),
      async (tab) => {
        for (const place of [STOCK, WASTE, DIAMONDS]) await tab.tap(...place);
      },
    ],
    board: archived("klondike-draw-3-vegas"),
    first: /^draw,move 9h 3$/,
    more: /^draw,move 9h 3,draw,move ad f$/,
  },
};

for (const [place, [name, game]] of Object.entries(GAMES).entries()) {
  for (const means of ["keys", "touch"]) {
    test(`${name} is played by ${means}, survives a reload and is shared`, async (t) => {
      const isTouch = means === "touch";
      const at = game.board ? linkTo(address, game.board, "--challenge") : address;
      const tab = await visit(t, { at, ...(isTouch && game.phone) });
      if (!game.board && isTouch) {
        await tab.tap(92 + 152 * place, 210);
        await tab.tap(...FREE_PLAY);
      } else if (!game.board) await tab.start(name);
      await tab.offers("menu");
      await game[means][0](tab);
      await tab.taped(game.first);

      await tab.reload();
      if (isTouch) {
        await tab.tap(92 + 152 * place, 210);
        await tab.tapKey("back");
        await tab.tapKey("continue");
        if (await tab.comesUpPaused()) await tab.tap(...RESUME);
      } else await tab.continue();
      await game[means][1](tab);
      await tab.taped(game.more);
      assert.equal((await tab.stored(".tape")).length, 1);

      if (name !== "snake") await (isTouch ? tab.tapKey("menu") : tab.press("Escape"));
      await tab.offers("resume");
      const link = await tab.linkCopiedBy(async () => {
        await (isTouch ? tab.tap(...SHARE) : tab.press("x"));
        await tab.offers("copy");
        await (isTouch ? tab.tap(...THE_GAME) : tab.press("ArrowDown", "Enter"));
        // Sharing would cost a record or a challenge's verdict. Only Minesweeper's board has come with neither.
        if (name !== "mines") {
          await tab.offers("go ahead");
          await (isTouch ? tab.tapKey("go ahead") : tab.press("y"));
        }
      });
      const tape = await tab.taped(game.more);
      const { frame, state } = JSON.parse(beepcade(["verify", "--json", "-"], tape));
      assert.deepEqual(JSON.parse(beepcade(["verify", "--json", `--frame=${frame}`, "-"], link)).state, state);
      await tab.page.close();

      const friend = await visit(t, { at: link });
      await friend.offers("play this board");
      await friend.press("End");
      await friend.showsGame(beepcade(["export", "-", "-", "--format", "png"], link));
    });
  }
}
