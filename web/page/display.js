// The canvas, and what stands beside it.

import { Words } from "./beepcade.js";
import { frame, keys, message, room, screen } from "./elements.js";
import * as typing from "./typing.js";

/**
 * @typedef {object} Surroundings
 * @property {number} scale
 * @property {boolean} fullscreen
 * @property {boolean} scanlines
 * @property {[string, string][]} keys
 * @property {boolean} typing
 * @property {string} message
 */

export class Display {
  #beepcade;
  #canvas = screen.getContext("2d", { alpha: false });
  /** @type {Surroundings} */
  #shown = { scale: 0, fullscreen: false, scanlines: false, keys: [], typing: false, message: "" };
  #shownJson = "";

  /** @param {import("./beepcade.js").Console} beepcade */
  constructor(beepcade) {
    this.#beepcade = beepcade;
    new ResizeObserver(() => this.#fit()).observe(room);
  }

  show() {
    const area = this.#beepcade.draw();
    if (area.length > 0) {
      const [left, top, width] = area;
      const pixels = new Uint8ClampedArray(/** @type {ArrayBuffer} */ (area.buffer), 3 * area.BYTES_PER_ELEMENT);
      this.#canvas?.putImageData(new ImageData(pixels, width), left, top);
    }
    const json = this.#beepcade.surroundings();
    if (json !== this.#shownJson) this.#surround(JSON.parse((this.#shownJson = json)));
    typing.follow(this.#shown.typing);
  }

  /** @param {Surroundings} next */
  #surround(next) {
    const before = this.#shown;
    this.#shown = next;
    if (next.message !== before.message) message.textContent = next.message;
    if (String(next.keys) !== String(before.keys)) keys.replaceChildren(...next.keys.map(button));
    if (next.scale !== before.scale || next.scanlines !== before.scanlines) this.#fit();
    // The browser leaves the full screen on Esc without asking, so the setting only toggles it.
    if (next.fullscreen !== before.fullscreen && document.fullscreenEnabled) {
      const change = document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen();
      change.catch(() => this.#beepcade.notify(Words.FullScreenRefused));
    }
  }

  /** At a whole number of the device's pixels. A room that is too small for that, as on a phone, is filled. */
  #fit() {
    const { width, height } = room.getBoundingClientRect();
    const [most, dots] = [Math.min(width / screen.width, height / screen.height), devicePixelRatio];
    const whole = Math.floor(Math.min(most, this.#shown.scale || most) * dots);
    const isWhole = most >= 1 && whole >= 1;
    const scale = isWhole ? whole / dots : most;
    /** @param {number} spare */
    const half = (spare) => `${Math.floor((spare / 2) * dots) / dots}px`;
    Object.assign(frame.style, {
      width: `${screen.width * scale}px`,
      height: `${screen.height * scale}px`,
      left: half(width - screen.width * scale),
      top: half(height - screen.height * scale),
    });
    frame.classList.toggle("sharp", isWhole);
    frame.classList.toggle("scanlines", this.#shown.scanlines && isWhole && whole > 1);
  }
}

/** @param {[string, string]} key */
function button([value, textContent]) {
  return Object.assign(document.createElement("button"), { value, textContent, tabIndex: -1 });
}
