// The console's elements as named controls in their places, and what happens as announcements.

import { spell, Words } from "./beepcade.js";
import { keys, message, mirror, news, nodes, screen, status, title } from "./elements.js";

/** @typedef {{key: string, kind: "button" | "label" | "prose" | "board", name: string, area: number[], shortcut?: string}} Node */
/** @typedef {{whole: string, rows: Node[][]}} Board */
/** @typedef {{board?: Board | null, parts?: [number, number, Node][], whole?: string}} BoardNews It has one of these. */
/**
 * @typedef {object} Outline
 * @property {string} title
 * @property {string} status
 * @property {Node[]} nodes
 * @property {Node[]} buttons
 * @property {string} message
 * @property {string} news
 * @property {string | null} focus
 */

const MOST_ANNOUNCEMENTS = 8;

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {HTMLElement} element
 * @param {number[]} area
 */
function place(element, area) {
  const spelled = `${String(area)} of ${screen.width}`;
  if (element.dataset.area === spelled) return;
  element.dataset.area = spelled;
  const isAway = area[2] <= 0 || area[3] <= 0;
  const shares = (isAway ? [0, 0, 1, 1] : area).map(
    (at, side) => (100 * at) / (side % 2 ? screen.height : screen.width),
  );
  const [left, top, width, height] = shares.map((share) => `${share}%`);
  Object.assign(element.style, { left, top, width, height });
  element.classList.toggle("away", isAway);
}

/**
 * Gives the parent just these children. One that it has already stays where it is, and so keeps the focus.
 * @template T
 * @param {HTMLElement} parent
 * @param {T[]} items
 * @param {(item: T, place: number) => string} idOf
 * @param {(item: T) => HTMLElement} make
 * @param {(element: HTMLElement, item: T) => void} update
 */
function arrange(parent, items, idOf, make, update) {
  const children = /** @type {HTMLElement[]} */ ([...parent.children]);
  const spare = new Map(children.map((child) => [child.dataset.id, child]));
  const wanted = items.map((item, at) => {
    const id = idOf(item, at);
    const element = spare.get(id) ?? make(item);
    spare.delete(id);
    element.dataset.id = id;
    update(element, item);
    return element;
  });
  const kept = new Set(wanted);
  for (const child of children) if (!kept.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const element of wanted) {
    if (element === next) next = next.nextElementSibling;
    else parent.insertBefore(element, next);
  }
}

/**
 * @param {HTMLElement} cell
 * @param {Node} part
 */
function fillCell(cell, { name, area }) {
  write(/** @type {HTMLElement} */ (cell.firstElementChild), name);
  place(cell, area);
}

/** @param {string} role */
function withRole(role) {
  const element = document.createElement("div");
  element.setAttribute("role", role);
  return element;
}

/** @param {string} key */
function button(key) {
  const element = Object.assign(document.createElement("button"), { type: "button" });
  element.dataset.key = key;
  return element;
}

/**
 * The control that a screen reader, or a key, has brought an event to.
 * @param {Event} event
 */
export function keyOf({ target }) {
  return target instanceof HTMLElement ? target.dataset.key : undefined;
}

export class Mirror {
  #board = document.createElement("div");
  #whole = document.createElement("p");
  #grid = withRole("grid");
  /** @type {Outline | undefined} */
  #shown;
  /** @type {HTMLElement | null} The one cell that Tab comes to. */
  #entry = null;
  #isMovingFocus = false;
  /** @type {WeakMap<HTMLElement, string>} What each element stands for, which is slower to read from the page. */
  #placed = new WeakMap();

  /** @param {import("./beepcade.js").Console} beepcade */
  constructor(beepcade) {
    keys.setAttribute("aria-label", spell(Words.Actions));
    this.#board.append(this.#whole, this.#grid);
    mirror.addEventListener("focusin", (event) => {
      const key = keyOf(event);
      if (key && !this.#isMovingFocus) beepcade.operate(key, false);
    });
    mirror.addEventListener("click", (event) => {
      const key = keyOf(event);
      if (key && !isByPointer(event)) beepcade.operate(key, true);
    });
  }

  /**
   * @param {Outline} outline
   * @param {BoardNews | null} boardNews
   */
  follow(outline, boardNews) {
    const [before, hadFocus] = [this.#shown, mirror.contains(document.activeElement)];
    this.#shown = outline;
    write(title, outline.title);
    write(status, outline.status);
    write(message, outline.message);
    this.#arrange(nodes, outline.nodes);
    this.#arrange(keys, outline.buttons);
    if (boardNews) this.#followBoard(boardNews);
    const focused = /** @type {HTMLElement | null} */ (mirror.querySelector(`[data-key="${outline.focus}"]`));
    this.#moveEntry(this.#grid.contains(focused) ? focused : this.#grid.querySelector("button"));
    const hasMoved = outline.focus !== before?.focus && focused !== null;
    const isLost = hadFocus && !mirror.contains(document.activeElement);
    // Someone who is going through the buttons under the board is left there.
    if (isLost || (hadFocus && hasMoved && !keys.contains(document.activeElement))) this.#focus(focused ?? title);
    this.#announce(outline, before, hasMoved && !hadFocus ? focused.textContent : null);
  }

  /**
   * @param {HTMLElement} parent
   * @param {Node[]} list
   */
  #arrange(parent, list) {
    /** @param {Node} node */
    const make = ({ kind, key }) =>
      kind === "board" ? this.#board : kind === "button" ? button(key) : document.createElement("p");
    arrange(
      parent,
      list,
      (node) => node.key,
      make,
      (element, node) => {
        const [{ kind, name, area, shortcut = "" }, spelled] = [node, `${JSON.stringify(node)} of ${screen.width}`];
        if (this.#placed.get(element) === spelled) return;
        this.#placed.set(element, spelled);
        if (element.ariaDescription !== (shortcut || null)) element.ariaDescription = shortcut || null;
        if (kind === "board") this.#grid.setAttribute("aria-label", name);
        else write(element, name);
        place(kind === "board" ? this.#whole : element, area);
      },
    );
  }

  /** @param {BoardNews} news */
  #followBoard({ board, parts = [], whole }) {
    if (board !== undefined) this.#describe(board ?? { whole: "", rows: [] });
    if (whole !== undefined) write(this.#whole, whole);
    for (const [row, column, part] of parts) {
      fillCell(/** @type {HTMLElement} */ (this.#grid.children[row].children[column]), part);
    }
  }

  /** @param {Board} board */
  #describe({ whole, rows }) {
    write(this.#whole, whole);
    this.#grid.hidden = rows.length === 0;
    /** @param {Node} part */
    const cell = ({ key }) => {
      const element = withRole("gridcell");
      element.append(Object.assign(button(key), { tabIndex: -1 }));
      return element;
    };
    /** @type {(row: HTMLElement, parts: Node[]) => void} */
    const fill = (row, parts) => arrange(row, parts, (part) => part.key, cell, fillCell);
    arrange(
      this.#grid,
      rows,
      (_, at) => String(at),
      () => withRole("row"),
      fill,
    );
  }

  /** @param {HTMLElement | null} cell */
  #moveEntry(cell) {
    if (cell === this.#entry) return;
    if (this.#entry) this.#entry.tabIndex = -1;
    if (cell) cell.tabIndex = 0;
    this.#entry = cell;
  }

  /** @param {HTMLElement} element */
  #focus(element) {
    this.#isMovingFocus = true;
    element.focus({ preventScroll: true });
    this.#isMovingFocus = false;
  }

  /**
   * @param {Outline} outline
   * @param {Outline | undefined} before
   * @param {string | null} focused The name of what has got the console's focus, if the page's has not followed.
   */
  #announce(outline, before, focused) {
    const old = new Set(before?.nodes.map((node) => node.name));
    const prose = outline.nodes.filter(({ kind, name }) => kind === "prose" && !old.has(name));
    const changed = /** @type {const} */ (["title", "news"]).filter((part) => outline[part] !== before?.[part]);
    const words = [...changed.map((part) => outline[part]), ...prose.map((node) => node.name), focused];
    for (const textContent of words.filter(Boolean)) {
      news.append(Object.assign(document.createElement("p"), { textContent }));
    }
    while (news.childElementCount > Math.max(MOST_ANNOUNCEMENTS, words.length)) news.firstElementChild?.remove();
  }
}

/**
 * Whether the console has had the event by its place. A screen reader's click, or a key's, counts no presses.
 * @param {MouseEvent} event
 */
export function isByPointer({ detail, target }) {
  return detail > 0 && !(target instanceof Element && target.closest(".away"));
}
