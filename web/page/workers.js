// Has the advisors think in a Worker, one task at a time.

import { largeFont } from "./font.js";

/**
 * @typedef {object} Listener
 * @property {(id: number, answer?: string) => void} hear Without an answer, the task is done.
 * @property {(id: number) => void} fail
 * @property {(name: string, bytes: Uint8Array) => void} download
 */
/** @typedef {{answer?: string, file?: [string, Uint8Array]}} Report One with neither ends the task. */

/** Most tasks end sooner by themselves, and then the advisor keeps what it has learned. */
const GRACE_MS = 150;

export class Lane {
  /** @type {WebAssembly.Module | undefined} */
  #module;
  #listener;
  /** @type {Worker | undefined} */
  #worker;
  #hasLargeFont = false;
  /** @type {Map<number, string>} */
  #waiting = new Map();
  /** @type {{id: number, isWanted: boolean} | undefined} */
  #running;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  get isAwaited() {
    return this.#waiting.size > 0;
  }

  /**
   * Until the advisors have come, the tasks wait.
   * @param {WebAssembly.Module} module
   */
  open(module) {
    this.#module = module;
    this.#next();
  }

  /**
   * @param {number} id
   * @param {string} task
   */
  ask(id, task) {
    this.#waiting.set(id, task);
    this.#next();
  }

  /** @param {number} id */
  cancel(id) {
    this.#waiting.delete(id);
    const running = this.#running;
    if (running?.id !== id) return;
    running.isWanted = false;
    setTimeout(() => this.#running === running && this.#endWorker(), GRACE_MS);
  }

  warmUp() {
    if (this.#worker) return this.#worker;
    const worker = new Worker("thinker.js", { type: "module" });
    worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => this.#take(data);
    worker.onerror = () => {
      if (this.#running?.isWanted) this.#listener.fail(this.#running.id);
      this.#endWorker();
    };
    worker.postMessage(this.#module);
    return (this.#worker = worker);
  }

  /** @param {Report} report */
  #take({ answer, file }) {
    if (!answer && !file) return this.#finish();
    if (!this.#running?.isWanted) return;
    if (file) this.#listener.download(...file);
    else this.#listener.hear(this.#running.id, answer);
  }

  #endWorker() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#hasLargeFont = false;
    this.#finish();
  }

  #finish() {
    if (this.#running) this.#listener.hear(this.#running.id);
    this.#running = undefined;
    this.#next();
  }

  #next() {
    const [first] = this.#waiting;
    if (this.#running || !first || !this.#module) return;
    this.#waiting.delete(first[0]);
    this.#running = { id: first[0], isWanted: true };
    if (largeFont && !this.#hasLargeFont) this.warmUp().postMessage(largeFont);
    this.#hasLargeFont = Boolean(largeFont);
    this.warmUp().postMessage(first[1]);
  }
}
