// The files in IndexedDB, and what happens to one that two tabs have changed. `docs/browser.md` has the scheme.

/** @typedef {{bytes: Uint8Array, version: number}} Stored */
/**
 * @typedef {object} Change
 * @property {Uint8Array} [bytes] Without them, the file is deleted.
 * @property {number} version
 * @property {number} [base] The version that it was made from.
 * @property {boolean} [isLate] It was made some time ago, so what another tab has written since is newer.
 */
/** @typedef {(part: Uint8Array, whole: Uint8Array) => boolean} IsPartOf */

const [NAME, VERSION, FILES] = ["beepcade", 1, "files"];
/** An empty file, whose version is drawn when an empty database is first written to. */
const EPOCH = "cache/epoch-1";
const TAPE = /\.tape$/i;
/** A version is its tab's number times this, plus a count. */
export const VERSIONS_PER_TAB = 2 ** 24;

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

/**
 * @param {IDBObjectStore} store
 * @param {string} name
 * @returns {Promise<Stored | undefined>}
 */
const get = (store, name) => resultOf(store.get(name));

/**
 * A number that changes only when the database is cleared. An empty database has none.
 * @param {IDBObjectStore} store
 */
async function epochOf(store) {
  const [epoch, anyName] = await Promise.all([get(store, EPOCH), resultOf(store.getKey(IDBKeyRange.lowerBound("")))]);
  // The second release drew no epoch.
  return anyName === undefined ? undefined : (epoch?.version ?? 0);
}

export class Database {
  /** @type {IDBDatabase | undefined} */
  #connection;
  #isPartOf;

  /** @param {IsPartOf} isPartOf */
  constructor(isPartOf) {
    this.#isPartOf = isPartOf;
  }

  /**
   * @param {string[]} [names] All, if there are none.
   * @returns {Promise<{epoch?: number, files: Map<string, Stored | undefined>}>}
   */
  async read(names) {
    const store = await this.#begin("readonly");
    /** @type {[number | undefined, IDBValidKey[], (Stored | undefined)[]]} */
    const [epoch, keys, values] = await Promise.all([
      epochOf(store),
      names ?? resultOf(store.getAllKeys()),
      names ? Promise.all(names.map((name) => get(store, name))) : resultOf(store.getAll()),
    ]);
    const files = new Map(keys.map((key, index) => [String(key), values[index]]));
    files.delete(EPOCH);
    return { epoch, files };
  }

  /**
   * All or nothing.
   * @param {[string, Change][]} changes
   * @returns {Promise<string[]>} The names that were touched or fought over.
   */
  async write(changes) {
    const store = await this.#begin("readwrite");
    const { transaction } = store;
    const ended = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
    try {
      if ((await epochOf(store)) === undefined) store.put({ bytes: new Uint8Array(), version: Math.random() }, EPOCH);
      const targets = await Promise.all(changes.map(([name, change]) => this.#apply(store, name, change)));
      if ((await ended).type === "abort") throw new DOMException("the write was given up", "AbortError");
      return [...new Set([...changes.map(([name]) => name), ...targets])];
    } catch (error) {
      // The request that failed first is the one that knows why.
      const cause = transaction.error ?? error;
      abort(transaction);
      throw cause;
    }
  }

  /**
   * Of two tapes under one name, the one that has all of the other stays. If neither has, ours goes beside the other.
   * @param {IDBObjectStore} store
   * @param {string} name
   * @param {Change} change
   * @returns {Promise<string>} Where the change went.
   */
  async #apply(store, name, change) {
    const { bytes, version, base, isLate } = change;
    const stored = await get(store, name);
    if (isLate && !bytes && stored?.version !== base) return name;
    const isOurs = stored && tabOf(stored.version) === tabOf(version);
    if (isOurs && bytes && stored.version >= version) return name;
    if (stored && !isOurs && stored.version !== base) {
      if (TAPE.test(name)) {
        if (!bytes || this.#isPartOf(bytes, stored.bytes)) return name;
        const beside = name.replace(TAPE, `-${tabOf(version)}.tape`);
        if (!this.#isPartOf(stored.bytes, bytes)) return this.#apply(store, beside, change);
      } else if (isLate) return name;
    }
    if (bytes) store.put({ bytes, version }, name);
    else store.delete(name);
    return name;
  }

  /** @param {IDBTransactionMode} mode */
  async #begin(mode) {
    if (!this.#connection) {
      const request = indexedDB.open(NAME, VERSION);
      request.onupgradeneeded = () => request.result.createObjectStore(FILES);
      this.#connection = await resultOf(request);
      // The database is being cleared or deleted. An open connection would hold that up, and all who come after.
      this.#connection.onclose = this.#connection.onversionchange = () => this.#disconnect();
    }
    try {
      return this.#connection.transaction(FILES, mode).objectStore(FILES);
    } catch (error) {
      // Safari loses a connection without a word.
      this.#disconnect();
      throw error;
    }
  }

  #disconnect() {
    this.#connection?.close();
    this.#connection = undefined;
  }
}

/** @param {IDBTransaction} transaction */
function abort(transaction) {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}
