// Keeps the console's files in step with the database, and so with other tabs.

import { Words } from "./beepcade.js";
import { Database, VERSIONS_PER_TAB } from "./database.js";
import { Locks } from "./locks.js";
import { keepSpare, otherSpares } from "./spares.js";

/** @typedef {import("./database.js").Change} Change */
/** @typedef {import("./database.js").Stored} Stored */
/** @typedef {Pick<import("./beepcade.js").Console, "warn" | "notify" | "storeChanged">} Listener */

const [GATHER_MS, LOOK_MS] = [100, 3000];

/** @param {string} name */
const isCache = (name) => name.startsWith("cache/");

/** @param {unknown} error */
function warningOf(error) {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return isFull ? Words.StorageFull : Words.StorageBlocked;
}

export class Storage {
  #tab = crypto.getRandomValues(new Uint32Array(1))[0] >>> 4;
  #channel = new BroadcastChannel("beepcade");
  #database = new Database((part, whole) => this.files.isPartOf(part, whole));
  #locks = new Locks(this.#tab, {
    lockedElsewhere: (names) => this.files.setLockedElsewhere(names),
    beforeUnlocking: (name) => this.#fetch([name]),
  });
  /** @type {Listener | undefined} */
  #listener;
  /** @type {Words | undefined} */
  #warning;

  /** @type {number | "none" | "unread"} It changes when the database is cleared. */
  #epoch = "unread";
  /** @type {Map<string, number>} The version in the database that each of this tab's files stems from. */
  #known = new Map();
  /** @type {Set<string>} The files that may be different in the database. */
  #stale = new Set();
  /** @type {Map<string, Change>} */
  #unsaved = new Map();
  /** @type {Map<string, Change>} What has been taken from other tabs' spares, since the database has refused them. */
  #stranded = new Map();
  /** @type {string[]} The files that the console has locked. */
  #inUse = [];
  #hasSpare = false;
  #hasAskedToLast = false;

  /** @type {Promise<void>} */
  #lastRound = Promise.resolve();
  #isRoundWaiting = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #gathering;

  /** @param {typeof import("./beepcade.js").Files} Files */
  constructor(Files) {
    this.files = new Files(this.#tab * VERSIONS_PER_TAB);
    this.#channel.onmessage = (/** @type {MessageEvent<string[]>} */ { data }) => void this.#fetch(data);
  }

  /** @param {typeof import("./beepcade.js").Files} Files */
  static async open(Files) {
    const storage = new Storage(Files);
    await storage.#locks.look();
    await storage.#sync();
    // Nothing announces that there is room again, or that the storage has been cleared.
    setInterval(() => void storage.#sync(), LOOK_MS);
    return storage;
  }

  /** @param {Listener} listener */
  reportTo(listener) {
    this.#listener = listener;
    listener.warn(this.#warning);
  }

  /**
   * @param {string} name
   * @param {Uint8Array | undefined} bytes
   * @param {number} version
   */
  keep(name, bytes, version) {
    const base = this.#known.get(name);
    // A deletion has no version, but has to say whose it is.
    this.#unsaved.set(name, { bytes, version: bytes ? version : this.#tab * VERSIONS_PER_TAB, base });
    if (bytes) this.#askToLast(name);
    if (this.#warning === undefined) this.#gathering ??= setTimeout(() => void this.#sync(), GATHER_MS);
  }

  /** @param {string[]} names All the files that the console has locked. */
  hold(names) {
    this.#inUse = names;
    for (const name of names) this.#locks.take(name);
    this.#releaseSaved();
  }

  /** For a page that may end at any moment. Tells whether it can, without loss or doubt. */
  saveAtOnce() {
    const changes = [...this.#unsaved].filter(([name]) => !isCache(name));
    this.#hasSpare = true;
    const isSpared = keepSpare(this.#tab, changes);
    void this.#sync();
    return changes.length === 0 || (isSpared && this.#warning === undefined);
  }

  /** The spare has whatever is unsaved, so the page that comes next need not wait for this one's locks. */
  leave() {
    this.saveAtOnce();
    for (const name of this.#locks.names()) this.#locks.release(name);
  }

  /** @param {string[]} names */
  #fetch(names) {
    for (const name of names) this.#stale.add(name);
    return this.#sync();
  }

  /** Waits for a whole round that starts after this call. Rounds do not overlap. */
  #sync() {
    if (this.#isRoundWaiting) return this.#lastRound;
    this.#isRoundWaiting = true;
    this.#lastRound = this.#lastRound.then(() => this.#round());
    return this.#lastRound;
  }

  /** A round tries all that is left to do, so the warning after it is true. */
  async #round() {
    this.#isRoundWaiting = false;
    clearTimeout(this.#gathering);
    this.#gathering = undefined;
    /** @type {unknown[]} */
    const errors = [];
    /** @param {unknown} error */
    const note = (error) => errors.push(error);
    await this.#save((name) => !isCache(name)).catch(note);
    await this.#recoverSpares().catch(note);
    await this.#saveCaches();
    await this.#read().catch(note);
    this.#releaseSaved();
    this.#warning = errors.length > 0 ? warningOf(errors[0]) : undefined;
    this.#listener?.warn(this.#warning);
    if (this.#warning !== undefined) return;
    if (this.#unsaved.size > 0) this.#gathering ??= setTimeout(() => void this.#sync(), GATHER_MS);
    else if (this.#hasSpare) this.#hasSpare = !keepSpare(this.#tab, []);
  }

  /** @param {[string, Change][]} changes */
  async #write(changes) {
    const names = await this.#database.write(changes);
    for (const name of names) this.#stale.add(name);
    this.#channel.postMessage(names);
  }

  /** @param {(name: string) => boolean} isDue */
  async #save(isDue) {
    const changes = [...this.#unsaved].filter(([name]) => isDue(name));
    if (changes.length === 0) return;
    await this.#write(changes);
    for (const [name, change] of changes) {
      if (change.bytes) this.#known.set(name, change.version);
      else this.#known.delete(name);
      if (this.#unsaved.get(name) === change) this.#unsaved.delete(name);
    }
  }

  /** They go by themselves, so that a large one cannot keep a game out. One that is refused can be made anew. */
  async #saveCaches() {
    try {
      await this.#save(isCache);
    } catch {
      for (const name of [...this.#unsaved.keys()].filter(isCache)) this.#unsaved.delete(name);
    }
  }

  async #recoverSpares() {
    try {
      for (const { changes, discard } of otherSpares(this.#tab)) {
        await this.#write(changes);
        discard();
      }
      // Their spare may have gone with a clearing.
      if (this.#stranded.size > 0) await this.#write([...this.#stranded]);
      this.#stranded.clear();
    } catch (error) {
      const left = otherSpares(this.#tab).flatMap((spare) => spare.changes);
      for (const [name, change] of left) this.#adoptStranded(name, change);
      throw error;
    }
  }

  /**
   * While the database is full, each reload leaves a spare that goes on from the one before.
   * @param {string} name
   * @param {Change} change
   */
  #adoptStranded(name, change) {
    const rival = this.#stranded.get(name);
    if (this.#unsaved.has(name) || this.#locks.has(name) || (rival && !this.#isLater(change, rival))) return;
    this.#stranded.set(name, change);
    this.#take(name, change.bytes && { bytes: change.bytes, version: change.version });
  }

  /**
   * Spares come in no order, so only their versions and their moves tell.
   * @param {Change} change
   * @param {Change} rival
   */
  #isLater(change, rival) {
    if (change.version === rival.version || change.version === rival.base) return false;
    if (change.base === rival.version) return true;
    if (!change.bytes || !rival.bytes) return Boolean(change.bytes);
    return this.files.isPartOf(rival.bytes, change.bytes) && !this.files.isPartOf(change.bytes, rival.bytes);
  }

  async #read() {
    const names = [...this.#stale];
    this.#stale.clear();
    try {
      const { epoch, files } = await this.#database.read(names);
      if ((epoch ?? "none") === this.#epoch) this.#adopt(files);
      else await this.#readAll();
    } catch (error) {
      for (const name of names) this.#stale.add(name);
      throw error;
    }
  }

  /** At the start, and after a clearing. Whatever this tab has and the database has not is written back. */
  async #readAll() {
    const { epoch, files } = await this.#database.read();
    this.#epoch = epoch ?? "none";
    let isAnyMissing = false;
    for (const [name, version] of this.#known) {
      if (files.get(name)?.version === version || isCache(name) || this.#stranded.has(name)) continue;
      isAnyMissing ||= !files.has(name);
      const bytes = this.files.bytesOf(name);
      if (bytes && !this.#unsaved.has(name)) this.#unsaved.set(name, { bytes, version, isLate: true });
    }
    if (isAnyMissing) this.#listener?.notify(Words.StorageCleared);
    this.#adopt(files);
  }

  /** @param {Map<string, Stored | undefined>} files */
  #adopt(files) {
    for (const [name, stored] of files) {
      if (this.#unsaved.has(name) || this.#stranded.has(name) || this.#known.get(name) === stored?.version) continue;
      // The console would take a change to the game that it is playing for another game, and save its own beside it.
      if (!this.#locks.has(name)) this.#take(name, stored);
    }
  }

  /**
   * Gives the console a file that it has not written itself.
   * @param {string} name
   * @param {Stored | undefined} stored
   */
  #take(name, stored) {
    if (stored) this.#known.set(name, stored.version);
    else this.#known.delete(name);
    this.files.adopt(name, stored?.bytes, stored?.version ?? 0);
    if (stored) this.#askToLast(name);
    if (!isCache(name)) this.#listener?.storeChanged();
  }

  /** Another tab may have a file only once the database has all of it. */
  #releaseSaved() {
    for (const name of this.#locks.names()) {
      if (this.#inUse.includes(name) || this.#unsaved.has(name)) continue;
      this.#locks.release(name);
      void this.#fetch([name]);
    }
  }

  /**
   * Some browsers put the question to the person, so it waits for a file that they would miss.
   * @param {string} name
   */
  #askToLast(name) {
    if (this.#hasAskedToLast || isCache(name) || name === "settings.toml") return;
    this.#hasAskedToLast = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}
