// The main jobs in Firefox and in WebKit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { By } from "selenium-webdriver";
import { beepcade, linkTo, stored } from "./support/desktop.js";
import { playAcrossAReload, PLAYS, shareTheGame } from "./support/plays.js";
import { serve } from "./support/server.js";
import { Tab, until } from "./support/tab.js";
import { ENGINES, openPage } from "./support/webdriver.js";

for (const [engineName, engine] of Object.entries(ENGINES)) {
  test(engineName, async (t) => {
    const tab = new Tab(await openPage(t, engine));
    const { driver } = tab.page;
    /** Each server is another origin, with a library of its own. */
    const job = (name, run) =>
      t.test(name, async (t) => {
        const { address, close } = await serve({ rehearses: true });
        t.after(close);
        await run(address);
      });

    for (const [name, { board }] of Object.entries(PLAYS)) {
      await job(`${name} is played by keys, survives a reload, and is copied and pasted`, async (address) => {
        await tab.go(board ? linkTo(address, board, "--challenge") : address);
        await playAcrossAReload(tab, name);
        await shareTheGame(tab, name);
        await tab.says(/[Cc]opied/);
        await tab.press("Control+v");
        await tab.offers("play this board");
      });
    }

    await job("a friend's link is drawn as on the desktop, and coached", async (address) => {
      const link = linkTo(address, stored("reference/mines-slips.tape"));
      await tab.go(link);
      await tab.press("End");
      await tab.showsGame(beepcade(["export", "-", "-", "--format", "png"], link));
      await tab.press("r");
      await tab.showsGolden("link-coach");
    });

    await job("an upright window has the handheld screen, whose controls are in their places", async (address) => {
      await driver.manage().window().setRect({ width: 520, height: 960 });
      await tab.go(address);
      for (const name of ["Reversi", "free play", "d3,"]) {
        const [origin] = await until(
          () => driver.findElements(By.xpath(`//button[starts-with(., "${name}")]`)),
          (found) => found.length > 0,
        );
        await driver.actions().move({ origin, duration: 0 }).click().perform();
      }
      await tab.taped(/^place d3,place ..$/);
      assert.equal(await driver.findElement(By.id("screen")).getDomAttribute("width"), "320");
    });
  });
}
