// A person's fingers on a tab. They aim at what has a name, and miss its centre.

import { until } from "./tab.js";

/** In CSS pixels, as are all points here. */
const MISSES = [
  [10, 0],
  [-7, 7],
  [0, -10],
  [7, 7],
  [-10, 0],
  [3, -4],
  [0, 10],
  [-7, -7],
  [7, -7],
];
/** A tap on the bottom row that comes sooner after the last may be taken for more of the same. */
const REST_FRAMES = 32;

const between = ([x, y], [toX, toY], share) => [x + (toX - x) * share, y + (toY - y) * share];

export class Fingers {
  #tab;
  #taps = 0;

  constructor(tab) {
    this.#tab = tab;
  }

  /** All is sent at once, or a slow machine would make a long press of a tap. */
  async #touch(...steps) {
    const send = ([type, ...points]) =>
      this.#tab.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    await Promise.all(steps.map(send));
  }

  #near({ x, y, width, height }) {
    const [across, down] = MISSES[this.#taps++ % MISSES.length];
    return [x + width / 2 + across, y + height / 2 + down];
  }

  /** The controls whose names match, with their boxes as far as they are in view. */
  find(name) {
    const source = name instanceof RegExp ? name.source : `^${name}(,|$)`;
    return this.#tab.page.evaluate((source) => {
      const named = [...document.querySelectorAll("#mirror button")].filter((it) =>
        RegExp(source).test(it.textContent),
      );
      return named.map((it) => ({
        ...it.getBoundingClientRect().toJSON(),
        name: it.textContent,
        isAway: Boolean(it.closest(".away")),
        isOnRow: Boolean(it.closest("#keys")),
      }));
    }, source);
  }

  /** Scrolls down to it, if need be. */
  async #reach(name) {
    return until(async () => {
      const found = await this.find(name);
      const box = found.findLast(({ isAway, height }) => !isAway && height >= 20);
      if (found.length > 0 && !box) await this.stroke([180, 400], [180, 200]);
      return box;
    });
  }

  async tapAt(box) {
    await this.#touch(["touchStart", this.#near(box)], ["touchEnd"]);
  }

  async tap(...names) {
    for (const name of names) {
      const box = await this.#reach(name);
      await this.tapAt(box);
      await this.#tab.frames(box.isOnRow ? REST_FRAMES : 2);
    }
  }

  /** Keeps a finger down until the wait is over. */
  async hold(name, wait) {
    await this.#touch(["touchStart", this.#near(await this.#reach(name))]);
    await wait();
    await this.#touch(["touchEnd"]);
  }

  async drag(name, toName) {
    await this.stroke(this.#near(await this.#reach(name)), this.#near(await this.#reach(toName)));
  }

  /** The fingers rest before they are lifted, so that no list coasts. */
  async stroke(...ends) {
    const pairs = ends.length === 2 ? [ends] : [ends.slice(0, 2), ends.slice(2)];
    const at = (share) => pairs.map(([from, to]) => between(from, to, share));
    await this.#touch(["touchStart", ...at(0)], ...[0.25, 0.5, 0.75, 1].map((share) => ["touchMove", ...at(share)]));
    await this.#tab.frames(5);
    await this.#touch(["touchEnd"]);
    await this.#tab.frames(2);
  }

  /** Two fingers, side by side around a point, go from one distance to another. */
  pinch([x, y], from, to) {
    return this.stroke([x - from / 2, y], [x - to / 2, y], [x + from / 2, y], [x + to / 2, y]);
  }
}
