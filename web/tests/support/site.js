// One server and one Chromium for a file of tests, and a fresh profile for each test.

import assert from "node:assert/strict";
import { after } from "node:test";
import { launch } from "./chromium.js";
import { serve } from "./server.js";
import { Tab } from "./tab.js";

const [server, browser] = await Promise.all([serve(), launch()]);
after(async () => {
  await browser.close();
  server.close();
});

export const { address } = server;
const phone = { hasTouch: true, isMobile: true, deviceScaleFactor: 2, permissions: undefined };
export const UPRIGHT = { ...phone, viewport: { width: 360, height: 640 } };
export const SIDEWAYS = { ...phone, viewport: { width: 844, height: 360 } };

/**
 * Opens a tab in a new profile. `prepare` runs before the page's scripts.
 * The test fails if the page throws, breaks its security policy or asks for anything outside its folder.
 */
export async function visit(test, { at = address, prepare, argument, ...device } = {}) {
  const context = await browser.newContext({
    viewport: { width: 700, height: 450 },
    permissions: ["clipboard-read", "clipboard-write"],
    ...device,
  });
  const [folder, faults] = [at.split("#")[0], []];
  context.on("weberror", (fault) => faults.push(fault.error()));
  context.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
  context.on("request", (request) => request.url().startsWith(folder) || faults.push(request.url()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  // A new tab is blank at first, and has no storage then.
  if (prepare) await context.addInitScript(`if (location.host) (${prepare})(${JSON.stringify(argument)})`);
  const tab = new Tab(await context.newPage());
  await tab.go(at);
  return tab;
}

/** Another tab in the same profile. */
export async function beside(tab, at = address) {
  const other = new Tab(await tab.page.context().newPage());
  await other.go(at);
  return other;
}
