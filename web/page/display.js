// The canvas, and what stands beside it.

import { Words } from "./beepcade.js";
import { frame, loading, room, screen } from "./elements.js";
import * as font from "./font.js";
import * as history from "./history.js";
import { Mirror } from "./mirror.js";
import * as typing from "./typing.js";

/**
 * @typedef {object} Surroundings
 * @property {number} scale
 * @property {boolean} fullscreen
 * @property {boolean} scanlines
 * @property {boolean} isTouched
 * @property {number} depth
 * @property {string} language
 * @property {boolean} wantsLargeFont
 * @property {import("./typing.js").Field | null} field
 * @property {import("./mirror.js").Outline} outline
 * @property {import("./mirror.js").BoardNews | null} boardNews
 */

/** A whole scale is taken if it leaves at most this share of the room unused. */
const MOST_WASTE = 0.05;
/** From this many of the device's pixels to one of the console's, it does not show that some have one more. */
const FINE_DOTS = 2;
/** What changes by itself, such as a clock, is followed by the page's elements only on one picture in so many. */
const PICTURES_PER_LOOK = 6;
/** After any input they follow each of so many pictures. */
const ATTENTIVE_PICTURES = 15;

export class Display {
  #beepcade;
  #mirror;
  #canvas = screen.getContext("2d", { alpha: false });
  /** @type {Surroundings | undefined} */
  #shown;
  #shownJson = "";
  #width = 0;
  #picturesSinceInput = 0;
  #haveShown = () => {};
  /** @type {Promise<void>} */
  firstPicture = new Promise((resolve) => (this.#haveShown = resolve));

  /** @param {import("./beepcade.js").Console} beepcade */
  constructor(beepcade) {
    this.#beepcade = beepcade;
    this.#mirror = new Mirror(beepcade);
    this.#fit();
    new ResizeObserver(() => this.#fit()).observe(room);
    this.#followDots();
    for (const input of ["keydown", "keyup", "input", "pointerdown", "pointerup", "click", "focusin", "popstate"]) {
      addEventListener(input, () => (this.#picturesSinceInput = 0), true);
    }
    document.addEventListener("fullscreenchange", () => this.#tellFullScreen());
  }

  get isTouched() {
    return this.#shown?.isTouched ?? false;
  }

  show() {
    const area = this.#beepcade.draw();
    if (area.length > 0) {
      const [left, top, width] = area;
      const pixels = new Uint8ClampedArray(/** @type {ArrayBuffer} */ (area.buffer), 3 * area.BYTES_PER_ELEMENT);
      this.#canvas?.putImageData(new ImageData(pixels, width), left, top);
    }
    const pictures = this.#picturesSinceInput++;
    if (pictures < ATTENTIVE_PICTURES || pictures % PICTURES_PER_LOOK === 0 || this.#shown?.boardNews) this.#look();
  }

  #look() {
    const json = this.#beepcade.surroundings();
    if (json !== this.#shownJson) this.#surround(JSON.parse((this.#shownJson = json)));
    const hadKeyboardUp = typing.hasKeyboardUp();
    typing.follow(this.#shown?.field ?? null, this.isTouched);
    if (hadKeyboardUp !== typing.hasKeyboardUp()) this.#fit();
  }

  /** @param {Surroundings} next */
  #surround(next) {
    const before = this.#shown;
    this.#shown = next;
    loading.remove();
    this.#haveShown();
    if (next.language !== before?.language) document.documentElement.lang = next.language;
    if (next.wantsLargeFont) font.need();
    this.#mirror.follow(next.outline, next.boardNews);
    history.follow(next.depth);
    if (next.scale !== before?.scale || next.scanlines !== before.scanlines) this.#fit();
    if (next.fullscreen !== (before?.fullscreen ?? false)) void this.#setFullScreen(next.fullscreen);
  }

  /** @param {boolean} isWanted */
  async #setFullScreen(isWanted) {
    if (isWanted === Boolean(document.fullscreenElement)) return;
    try {
      await (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      this.#beepcade.notify(Words.FullScreenRefused);
      this.#tellFullScreen();
    }
  }

  #tellFullScreen() {
    this.#beepcade.followFullScreen(Boolean(document.fullscreenElement));
  }

  /** A move to a display with other pixels changes no size. */
  #followDots() {
    const follow = () => {
      this.#fit();
      this.#followDots();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", follow, { once: true });
  }

  /** The screen that suits the room's shape fills it, unless the settings ask for a scale. */
  #fit() {
    const { width, height } = room.getBoundingClientRect();
    // A phone's keyboard may leave any room wider than it is tall, so only a change of width tells of a turn.
    const byShape = typing.hasKeyboardUp() ? width < this.#width : height > width;
    const isUpright = this.isTouched && width === this.#width ? screen.height > screen.width : byShape;
    this.#width = width;
    const [columns, rows] = this.#beepcade.chooseScreen(isUpright);
    if (screen.width !== columns) Object.assign(screen, { width: columns, height: rows });
    const most = Math.min(width / columns, typing.hasKeyboardUp() && isUpright ? Infinity : height / rows);
    const [dots, asked] = [devicePixelRatio, this.#shown?.scale];
    const whole = Math.floor(Math.min(most, asked || most) * dots);
    const isWhole = whole >= 1 && !isUpright && (Boolean(asked) || whole >= most * dots * (1 - MOST_WASTE));
    const scale = isWhole ? whole / dots : most;
    /** @param {number} spare */
    const half = (spare) => `${Math.floor((Math.max(spare, 0) / 2) * dots) / dots}px`;
    Object.assign(frame.style, {
      width: `${columns * scale}px`,
      height: `${rows * scale}px`,
      left: half(width - columns * scale),
      top: half(height - rows * scale),
    });
    frame.style.setProperty("--rows", String(rows));
    frame.classList.toggle("sharp", isWhole || scale * dots >= FINE_DOTS);
    frame.classList.toggle("scanlines", Boolean(this.#shown?.scanlines) && scale * dots >= FINE_DOTS);
  }
}
