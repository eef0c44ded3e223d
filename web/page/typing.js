// Dead keys, input methods and a phone's keyboard work only in an element that takes text. One has the focus while the
// console has a field open. With keys, it is seen only while something is being composed in it, and plain keys never
// reach it. On a phone it holds the whole text, since such a keyboard rewrites words and names no keys.

import { dialog, field } from "./elements.js";

/** @typedef {{name: string, text: string, limit: number, is_number: boolean}} Field */

/** What a browser gives as the `keyCode` of a key that the input method has taken. */
const COMPOSING = 229;
let holdsAllText = false;

/** @param {import("./beepcade.js").Console} beepcade */
export function listen(beepcade) {
  const handOver = () => {
    beepcade.type(field.value);
    field.value = "";
    field.classList.remove("composing");
  };
  field.addEventListener("compositionstart", () => field.classList.toggle("composing", !holdsAllText));
  // Browsers differ in which of these two comes last.
  field.addEventListener("compositionend", () => holdsAllText || handOver());
  field.addEventListener("input", (event) => {
    if (holdsAllText) beepcade.retype(field.value);
    else if (!(event instanceof InputEvent && event.isComposing)) handOver();
  });
  field.addEventListener("keydown", (event) => {
    if (!holdsAllText || event.isComposing) return;
    if (event.key === "Enter") beepcade.operate("row act", true);
    if (event.key === "Escape") beepcade.goBack();
  });
}

export function hasKeyboardUp() {
  return holdsAllText && !field.hidden;
}

/**
 * Safari ends the composition before it reports the Enter that did so, and only the code tells.
 * @param {KeyboardEvent} event
 */
export function isForField(event) {
  return event.target === field && (holdsAllText || event.isComposing || event.keyCode === COMPOSING);
}

/** Brings back a phone's keyboard that has been put away while its field was open. */
export function callKeyboard() {
  if (!hasKeyboardUp()) return;
  field.blur();
  field.focus({ preventScroll: true });
}

/**
 * Called for every picture, since a click on the screen takes the focus away.
 * @param {Field | null} open
 * @param {boolean} isTouched
 */
export function follow(open, isTouched) {
  const isNew = field.hidden !== !open || holdsAllText !== isTouched;
  if (isNew) {
    holdsAllText = isTouched;
    field.hidden = !open;
    field.value = isTouched ? (open?.text ?? "") : "";
    field.inputMode = open?.is_number ? "numeric" : "text";
    field.setAttribute("aria-label", open?.name ?? "");
  }
  if (!open) return;
  // The console may have refused some letters, or asked again.
  if (holdsAllText && field.value !== open.text && (open.is_number || field.value.length > open.limit)) {
    field.value = open.text;
  }
  // Someone who has gone on to a button with Tab is left there.
  const hasGoneOn = !isNew && document.activeElement instanceof HTMLButtonElement;
  if (!dialog.open && !hasGoneOn && document.activeElement !== field) field.focus({ preventScroll: true });
}
