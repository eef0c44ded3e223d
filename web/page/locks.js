// Tells the tabs of each other's locks on files. They are Web Locks, which go with their tab however it ends.
//
// The console cannot wait for a lock, so each tab takes its own, under its own name, and mirrors those of the others.
// If two get to one file in the same moment, or the browser has no Web Locks, the database keeps both tabs' moves.

const FAMILY = "beepcade-lock-1";

/**
 * @typedef {object} Watcher
 * @property {(names: string[]) => void} lockedElsewhere Is given all the files that other tabs have.
 * @property {(name: string) => Promise<void>} beforeUnlocking Fetches what another tab has made of a file.
 */

/** @param {string} lock As `FAMILY TAB FILE`. */
const fileOf = (lock) => lock.split(" ").slice(2).join(" ");

export class Locks {
  #channel = new BroadcastChannel(FAMILY);
  #ownPrefix;
  #watcher;
  /** @type {Map<string, () => void>} For each file that this tab has, what lets it go. */
  #own = new Map();
  /** @type {Set<string>} */
  #watched = new Set();

  /**
   * @param {number} tab
   * @param {Watcher} watcher
   */
  constructor(tab, watcher) {
    this.#ownPrefix = `${FAMILY} ${tab} `;
    this.#watcher = watcher;
    this.#channel.onmessage = () => void this.look();
  }

  /** @param {string} name */
  has(name) {
    return this.#own.has(name);
  }

  names() {
    return [...this.#own.keys()];
  }

  /** @param {string} name */
  take(name) {
    if (this.has(name)) return;
    /** @type {Promise<void>} */
    const released = new Promise((resolve) => this.#own.set(name, resolve));
    const announce = () => {
      this.#channel.postMessage(name);
      return released;
    };
    navigator.locks?.request(this.#ownPrefix + name, announce).catch(() => {});
  }

  /** @param {string} name */
  release(name) {
    this.#own.get(name)?.();
    this.#own.delete(name);
  }

  /** Finds the locks that other tabs have taken. */
  async look() {
    const found = await navigator.locks?.query().catch(() => undefined);
    for (const { name = "", mode } of found?.held ?? []) {
      const isAnothers = mode === "exclusive" && name.startsWith(`${FAMILY} `) && !name.startsWith(this.#ownPrefix);
      if (isAnothers && !this.#watched.has(name)) void this.#watch(name);
    }
  }

  /** @param {string} lock */
  async #watch(lock) {
    this.#watched.add(lock);
    this.#tell();
    await navigator.locks.request(lock, { mode: "shared" }, () => {}).catch(() => {});
    await this.#watcher.beforeUnlocking(fileOf(lock));
    this.#watched.delete(lock);
    // Its tab may have taken it again meanwhile.
    await this.look();
    this.#tell();
  }

  #tell() {
    this.#watcher.lockedElsewhere([...this.#watched].map(fileOf));
  }
}
