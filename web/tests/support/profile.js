// What a profile's storage holds before the page starts, and what can befall it afterwards.

import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { ROOT } from "./desktop.js";

/** For `prepare`. Makes the database as the second release did, with these texts by their names. */
export function withFiles(texts) {
  indexedDB.open("beepcade", 1).onupgradeneeded = ({ target }) => {
    const store = target.result.createObjectStore("files");
    for (const [place, [name, text]] of Object.entries(texts).entries())
      store.put({ bytes: new TextEncoder().encode(text), version: 2 ** 24 + place + 1 }, name);
    target.onsuccess = () => target.result.close();
  };
}

/** The texts of a home that the second release has left, by their names. */
export function secondRelease() {
  const home = join(ROOT, "tests/data/second-release/home");
  const files = readdirSync(home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((file) => join(file.parentPath, file.name));
  return Object.fromEntries(paths.map((path) => [relative(home, path), readFileSync(path, "utf8")]));
}

/** For `prepare`, or to evaluate. The database refuses every write for as long as `globalThis.isFull`. */
export function fillStorage() {
  const { put } = IDBObjectStore.prototype;
  globalThis.isFull = true;
  IDBObjectStore.prototype.put = function (...args) {
    if (globalThis.isFull) throw new DOMException("no room", "QuotaExceededError");
    return put.apply(this, args);
  };
}

export async function clearSiteData({ page }) {
  const browser = await page.context().newCDPSession(page);
  const origin = new URL(page.url()).origin;
  await browser.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb,local_storage" });
}
