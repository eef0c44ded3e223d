// Keeps the console's files in IndexedDB, in step with other tabs. `docs/browser.md` has the scheme.

/** @typedef {{bytes: Uint8Array, version: number}} Stored */
/** @typedef {{bytes?: Uint8Array, version: number, base?: number}} Change `base` is the version that it was made from. */

const [DATABASE, DATABASE_VERSION, FILES] = ["beepcade", 1, "files"];
const SPARE = "beepcade-spare-1-";
/** A version is its tab's number times this, plus a count. */
const VERSIONS_PER_TAB = 2 ** 24;
const [GATHER_MS, RETRY_MS] = [100, 3000];

/** @param {number} version */
const tabOf = (version) => Math.floor(version / VERSIONS_PER_TAB);

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Storage {
  #tab = crypto.getRandomValues(new Uint32Array(1))[0] >>> 4;
  #channel = new BroadcastChannel(DATABASE);
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Map<string, number>} The version in the database that this tab last saw or wrote. */
  #known = new Map();
  /** @type {Map<string, Change>} */
  #unsaved = new Map();
  #isSaving = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #problem = "";
  /** @type {(problem: string) => void} */
  #tell = () => {};

  /** @param {typeof import("./beepcade.js").Files} Files */
  constructor(Files) {
    this.files = new Files(this.#tab * VERSIONS_PER_TAB);
    this.#channel.onmessage = (/** @type {MessageEvent<string[]>} */ { data }) => void this.#read(data).catch(() => {});
  }

  /** @param {typeof import("./beepcade.js").Files} Files */
  static async open(Files) {
    const storage = new Storage(Files);
    await storage.#read().catch((error) => storage.#complain(error));
    await storage.#recoverSpares().catch(() => {});
    return storage;
  }

  /** @param {(problem: string) => void} tell */
  tellProblemsTo(tell) {
    this.#tell = tell;
    if (this.#problem) tell(this.#problem);
  }

  /**
   * @param {string} name
   * @param {Uint8Array | undefined} bytes
   * @param {number} version
   */
  keep(name, bytes, version) {
    this.#unsaved.set(name, { bytes, version, base: this.#known.get(name) });
    this.#timer ??= setTimeout(() => void this.#save(), GATHER_MS);
  }

  /** A page that is closing cannot wait for the database, so what is unsaved also goes to localStorage. */
  saveAtOnce() {
    const spare = [...this.#unsaved].filter(([name, { bytes }]) => bytes && !name.startsWith("cache/"));
    const asText = spare.map(([name, change]) => [name, { ...change, bytes: new TextDecoder().decode(change.bytes) }]);
    void this.#save();
    try {
      if (spare.length > 0) localStorage.setItem(SPARE + this.#tab, JSON.stringify(asText));
    } catch {
      // The database may still take it.
    }
  }

  async #recoverSpares() {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(SPARE))) {
      /** @type {[string, Omit<Change, "bytes"> & {bytes: string}][]} */
      const spare = JSON.parse(localStorage.getItem(key) ?? "[]");
      /** @type {[string, Change][]} */
      const changes = spare.map(([name, change]) => [
        name,
        { ...change, bytes: new TextEncoder().encode(change.bytes) },
      ]);
      try {
        await this.#read(await this.#write(changes));
        localStorage.removeItem(key);
      } catch {
        changes.forEach(([name, { bytes, version }]) => this.files.adopt(name, bytes, version));
      }
    }
  }

  /** @param {IDBTransactionMode} mode */
  async #transaction(mode) {
    if (!this.#database) {
      const request = indexedDB.open(DATABASE, DATABASE_VERSION);
      request.onupgradeneeded = () => request.result.createObjectStore(FILES);
      this.#database = await resultOf(request);
      this.#database.onclose = () => (this.#database = undefined);
    }
    return this.#database.transaction(FILES, mode).objectStore(FILES);
  }

  /** @param {string[]} [names] All, if there are none. */
  async #read(names) {
    const store = await this.#transaction("readonly");
    /** @type {[string[], (Stored | undefined)[]]} */
    const [keys, values] = await Promise.all([
      names ?? resultOf(store.getAllKeys()).then((keys) => keys.map(String)),
      names ? Promise.all(names.map((name) => resultOf(store.get(name)))) : resultOf(store.getAll()),
    ]);
    keys.forEach((name, index) => {
      const { bytes, version = 0 } = values[index] ?? {};
      if (this.#unsaved.has(name)) return;
      this.#known.set(name, version);
      this.files.adopt(name, bytes, version);
    });
  }

  /**
   * All or nothing. A tape that another tab has changed meanwhile stays, and ours goes beside it.
   * @param {[string, Change][]} changes
   * @returns {Promise<string[]>} The names that were touched or fought over.
   */
  async #write(changes) {
    const store = await this.#transaction("readwrite");
    const done = new Promise((resolve, reject) => {
      store.transaction.oncomplete = resolve;
      store.transaction.onabort = () => reject(store.transaction.error);
    });
    /** @param {[string, Change]} change */
    const write = async ([name, { bytes, version, base }]) => {
      /** @type {Stored | undefined} */
      const stored = await resultOf(store.get(name));
      const isOurs = stored && tabOf(stored.version) === (bytes ? tabOf(version) : this.#tab);
      const isTaken = stored && !isOurs && stored.version !== base && /\.tape$/i.test(name);
      const target = isTaken ? name.replace(/\.tape$/i, `-${tabOf(version)}.tape`) : name;
      if (bytes && !(isOurs && stored.version >= version)) store.put({ bytes, version }, target);
      if (!bytes && !isTaken) store.delete(name);
      return isTaken ? [name, target] : [name];
    };
    const [names] = await Promise.all([Promise.all(changes.map(write)), done]);
    this.#channel.postMessage(names.flat());
    return names.flat();
  }

  async #save() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#isSaving || this.#unsaved.size === 0) return;
    const changes = [...this.#unsaved];
    let pause = GATHER_MS;
    this.#isSaving = true;
    try {
      const names = await this.#write(changes);
      changes.forEach(([name, change]) => this.#unsaved.get(name) === change && this.#unsaved.delete(name));
      this.#problem = "";
      await this.#read(names);
    } catch (error) {
      this.#complain(error);
      pause = RETRY_MS;
    }
    this.#isSaving = false;
    if (this.#unsaved.size > 0) this.#timer ??= setTimeout(() => void this.#save(), pause);
    else this.#dropSpare();
  }

  #dropSpare() {
    try {
      localStorage.removeItem(SPARE + this.#tab);
    } catch {
      // Where it is refused, there is none.
    }
  }

  /** @param {unknown} error */
  #complain(error) {
    if (this.#problem) return;
    const state = error instanceof DOMException && error.name === "QuotaExceededError" ? "is full" : "cannot be used";
    this.#problem = `The browser's storage ${state}. Playing on: Ctrl+S in the library saves your tapes to a file.`;
    this.#tell(this.#problem);
  }
}
