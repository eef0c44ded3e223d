// A tab with the console in it, as a person sees and works it.

import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { inspect } from "node:util";
import { PNG } from "pngjs";

const PATIENCE_MS = 30_000;
/** What the viewer's timeline takes of the bottom row. */
const STRIP_WIDTH = 256;

async function golden(name) {
  return PNG.sync.read(await readFile(new URL(`../../../tests/data/golden/${name}.png`, import.meta.url)));
}

/** Looks until what it sees is right, and gives that. */
export async function until(look, isRight = Boolean) {
  for (const start = Date.now(); ; await sleep(25)) {
    const seen = await look();
    if (isRight(seen)) return seen;
    if (Date.now() - start > PATIENCE_MS) throw new Error(`waited in vain, and last saw ${inspect(seen)}`);
  }
}

/** A tape's moves, without their frames. */
export function movesOf(tape) {
  return [...tape.matchAll(/^\d+ (?!~|check|end|assist)(.*)$/gm)].map(([, move]) => move);
}

const wayTo = (game) => Array(["snake", "mines", "reversi", "klondike"].indexOf(game)).fill("ArrowRight");

export class Tab {
  #session;

  constructor(page) {
    this.page = page;
  }

  async go(address) {
    await this.page.goto(address);
    await until(
      () => this.keys(),
      (keys) => keys.length > 0,
    );
  }

  async reload() {
    await this.page.reload();
    await this.offers("help");
  }

  texts(selector) {
    return this.page.evaluate((all) => [...document.querySelectorAll(all)].map((it) => it.textContent), selector);
  }

  /** What the bottom row's buttons do. */
  keys() {
    return this.texts("#keys button");
  }

  offers(meaning) {
    return until(
      () => this.keys(),
      (keys) => keys.includes(meaning),
    );
  }

  says(pattern) {
    return until(
      () => this.texts("#message"),
      ([message]) => pattern.test(message),
    );
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Lets the display refresh so many times. */
  async frames(count) {
    await this.page.evaluate(async (count) => {
      while (count-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Speaks Chromium's own protocol, for input that Playwright has no word for. */
  async send(method, parameters) {
    this.#session ??= this.page.context().newCDPSession(this.page);
    return (await this.#session).send(method, parameters);
  }

  /** Where a point of the console's screen is in the page. */
  onPage(x, y) {
    return this.page.evaluate(
      ([x, y]) => {
        const screen = document.querySelector("canvas");
        const { left, top, width } = screen.getBoundingClientRect();
        return [left + (x * width) / screen.width, top + (y * width) / screen.width];
      },
      [x, y],
    );
  }

  async drop(name, bytes) {
    const drop = ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    };
    await this.page.evaluate(drop, [name, [...Buffer.from(bytes)]]);
  }

  /** Presses the keys that open the file chooser, and chooses. */
  async pick(path, ...keys) {
    const chooser = this.page.waitForEvent("filechooser");
    // The browser is told to hand choosers over without a wait, and on a busy page keys overtake that message.
    await this.frames(2);
    await this.press(...keys);
    await (await chooser).setFiles(path);
  }

  async download(key) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(key)]);
    const path = await download.path();
    return { name: download.suggestedFilename(), path, bytes: await readFile(path) };
  }

  /** All profiles have one clipboard, so it is emptied first. */
  async linkCopiedBy(act) {
    await this.page.evaluate(() => navigator.clipboard.writeText("nothing"));
    await act();
    return until(
      () => this.page.evaluate(() => navigator.clipboard.readText()),
      (text) => text.includes("#"),
    );
  }

  /** The canvas, as RGBA. */
  async pixels() {
    const address = await this.page.evaluate(() => document.querySelector("canvas").toDataURL());
    return PNG.sync.read(Buffer.from(address.split(",")[1], "base64")).data;
  }

  /** Waits for one of the golden frames, which the desktop's build has drawn. */
  async showsGolden(name) {
    const { data } = await golden(name);
    await until(async () => data.equals(await this.pixels()));
  }

  /** Waits for an exported picture in the viewer, whose keys take the place of the game's on the bottom row. */
  async showsGame(png) {
    const [expected, viewer] = [PNG.sync.read(png), await golden("link-at-the-end")];
    PNG.bitblt(viewer, expected, STRIP_WIDTH, 384, 640 - STRIP_WIDTH, 16, STRIP_WIDTH, 384);
    await until(async () => {
      const shown = { width: 640, height: 400, data: await this.pixels() };
      // The timeline is each tape's own, and `showsGolden` holds it.
      PNG.bitblt(shown, expected, 0, 384, STRIP_WIDTH, 16, 0, 384);
      return expected.data.equals(shown.data);
    });
  }

  /** The texts in the database whose names end so. */
  async stored(ending) {
    return (await this.#storedFiles(ending)).map(([, text]) => text);
  }

  async storedNames(ending) {
    return (await this.#storedFiles(ending)).map(([name]) => name);
  }

  #storedFiles(ending) {
    return this.page.evaluate(async (ending) => {
      const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      // Opening a database that has been cleared would make one that the page cannot use.
      if ((await indexedDB.databases()).length === 0) return [];
      const database = await resultOf(indexedDB.open("beepcade"));
      const store = database.transaction("files").objectStore("files");
      const [names, files] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
      database.close();
      const all = files.map(({ bytes }, at) => [names[at], new TextDecoder().decode(bytes)]);
      return all.filter(([name]) => name.endsWith(ending));
    }, ending);
  }

  /** Waits for a stored tape whose moves, joined by commas, match. */
  async taped(pattern) {
    const matches = (tape) => pattern.test(movesOf(tape).join());
    return (
      await until(
        () => this.stored(".tape"),
        (tapes) => tapes.some(matches),
      )
    ).find(matches);
  }

  /** The moves of each stored tape, joined by commas. */
  async games() {
    return (await this.stored(".tape")).map((tape) => movesOf(tape).join()).sort();
  }

  /** From a game, by the key for quitting. */
  async leaveGame() {
    await this.press("Control+q");
    await this.offers("choose");
  }

  /** From the shelf of an empty library, by keys. */
  async start(game) {
    await this.press(...wayTo(game), "F2");
    await this.offers("menu");
  }

  /** From a shelf that has opened on the last game played. */
  async continue() {
    await this.offers("continue");
    await this.press("c");
    if (await this.comesUpPaused()) await this.press("Enter");
  }

  async comesUpPaused() {
    const keys = await until(
      () => this.keys(),
      (keys) => keys.includes("menu") || keys.includes("resume"),
    );
    return keys.includes("resume");
  }
}
