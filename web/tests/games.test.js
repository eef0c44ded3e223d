// Each game is played by keys, reloaded, played on and shared.

import assert from "node:assert/strict";
import { test } from "node:test";
import { beepcade, linkTo } from "./support/desktop.js";
import { playAcrossAReload, PLAYS, shareTheGame } from "./support/plays.js";
import { address, visit } from "./support/site.js";

for (const [name, { board, taped }] of Object.entries(PLAYS)) {
  test(`${name} is played by keys, survives a reload and is shared`, async (t) => {
    const tab = await visit(t, { at: board ? linkTo(address, board, "--challenge") : address });
    await playAcrossAReload(tab, name);
    assert.equal((await tab.stored(".tape")).length, 1);
    const link = await tab.linkCopiedBy(() => shareTheGame(tab, name));
    const { frame, state } = JSON.parse(beepcade(["verify", "--json", "-"], await tab.taped(taped[1])));
    assert.deepEqual(JSON.parse(beepcade(["verify", "--json", `--frame=${frame}`, "-"], link)).state, state);
    await tab.page.close();

    const friend = await visit(t, { at: link });
    await friend.offers("play this board");
    await friend.press("End");
    await friend.showsGame(beepcade(["export", "-", "-", "--format", "png"], link));
  });
}
