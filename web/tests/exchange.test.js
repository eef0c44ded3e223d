// Games that come and go as links, files and pasted text.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ARCHIVE, archived, beepcade, linkTo } from "./support/desktop.js";
import { address, visit } from "./support/site.js";

const TAPE = archived("reversi-levels");

async function showsAsExported(tab, tape, ...options) {
  await tab.showsGame(beepcade(["export", "-", "-", "--format", "png", ...options], tape));
}

test("every tape of the archive passes its checks, and a forged one does not", async (t) => {
  const { page } = await visit(t);
  const verify = (tape) =>
    page.evaluate(async (tape) => (await import("./beepcade.js")).verify(new TextEncoder().encode(tape)), tape);
  const names = readdirSync(ARCHIVE);
  assert.ok(names.length > 0);
  for (const name of names) {
    const tape = readFileSync(join(ARCHIVE, name), "utf8");
    assert.equal(await verify(tape), tape.match(/^\d+ check /gm).length, name);
  }
  await assert.rejects(verify(TAPE.replace(/check \w+/, "check 0123456789abcdef")), /check/);
});

test("a link from a frame opens at that frame", async (t) => {
  const tab = await visit(t, { at: linkTo(address, TAPE, "--frame", "500") });
  await tab.offers("play this board");
  await showsAsExported(tab, TAPE, "--frame", "500");
  await tab.showsGolden("link-at-a-frame");
});

const WAYS_IN = {
  dropped: (tab) => tab.drop("game.tape", TAPE),
  async pasted(tab) {
    await tab.page.evaluate((tape) => navigator.clipboard.writeText(tape), TAPE);
    await tab.press("Control+v");
  },
  async picked(tab) {
    await tab.pick(
      join(ARCHIVE, "reversi-levels.tape"),
      "ArrowDown",
      "ArrowRight",
      "ArrowRight",
      "ArrowRight",
      "Enter",
    );
  },
};
for (const [way, give] of Object.entries(WAYS_IN)) {
  test(`a tape that is ${way} opens`, async (t) => {
    const tab = await visit(t);
    await give(tab);
    await tab.offers("play this board");
    await tab.press("End");
    await showsAsExported(tab, TAPE);
    await tab.showsGolden("link-at-the-end");
  });
}

test("exports download", async (t) => {
  const tab = await visit(t, { at: linkTo(address, archived("mines-safe")) });
  await tab.offers("play this board");
  for (const [key, ending, start] of [
    ["F12", ".png", /^.PNG/],
    ["Control+e", ".gif", /^GIF89a/],
    ["Control+u", ".wav", /^RIFF/],
  ]) {
    const { name, bytes } = await tab.download(key);
    assert.ok(name.endsWith(ending), name);
    assert.match(bytes.toString("latin1", 0, 8), start);
    await tab.offers("play this board");
  }
});

test("without a clipboard, the link is shown to be copied by hand", async (t) => {
  const prepare = () => delete Navigator.prototype.clipboard;
  const tab = await visit(t, { at: linkTo(address, TAPE), prepare });
  await tab.offers("play this board");
  await tab.press("x", "Enter");
  await tab.page.waitForSelector("dialog[open]");
  const link = await tab.page.inputValue("textarea");
  assert.equal(link.split("#").slice(0, -1).join(), address);
  beepcade(["verify", "-"], link);
});

test("markup in a challenge or a file's name stays text", async (t) => {
  const tab = await visit(t);
  await tab.drop("<i>name</i>.tape", "no tape");
  await tab.says(/<i>name<\/i>/);
  await tab.drop("challenge.tape", "beepcade 1\ngame reversi\nx-challenge\nx-contest <i>won</i>\n# <i>comment</i>\n");
  await tab.says(/<i>won<\/i>/);
  assert.equal(await tab.page.locator("i").count(), 0);
});

test("a link that is cut short is named as such", async (t) => {
  const tab = await visit(t, { at: linkTo(address, TAPE).slice(0, -40) });
  await tab.says(/The link: .*cut short/);
});
