// Dead keys and input methods work only in an element that takes text. One has the focus while the console has a field
// open, and is seen only while something is being composed in it. Plain keys never reach it.

import { spell, Words } from "./beepcade.js";
import { dialog, field } from "./elements.js";

/** What a browser gives as the `keyCode` of a key that the input method has taken. */
const COMPOSING = 229;

/** @param {import("./beepcade.js").Console} beepcade */
export function listen(beepcade) {
  field.ariaLabel = spell(Words.TextField);
  const handOver = () => {
    beepcade.type(field.value);
    field.value = "";
    field.classList.remove("composing");
  };
  field.addEventListener("compositionstart", () => field.classList.add("composing"));
  // Browsers differ in which of these two comes last.
  field.addEventListener("compositionend", handOver);
  field.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) handOver();
  });
}

/**
 * Safari ends the composition before it reports the Enter that did so, and only the code tells.
 * @param {KeyboardEvent} event
 */
export function isComposing(event) {
  return event.target === field && (event.isComposing || event.keyCode === COMPOSING);
}

/**
 * Called for every picture, since a click on the screen takes the focus away.
 * @param {boolean} isOpen Whether the console has a field open.
 */
export function follow(isOpen) {
  if (field.hidden === isOpen) {
    field.value = "";
    field.hidden = !isOpen;
  }
  if (!isOpen || dialog.open || document.activeElement === field) return;
  // A finger has the console's own keys, which a phone's would cover.
  field.inputMode = document.body.classList.contains("touched") ? "none" : "text";
  field.focus({ preventScroll: true });
}
