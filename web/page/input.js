// Keys, the mouse and fingers.

import { dialog, room, screen } from "./elements.js";
import { isByPointer, keyOf } from "./mirror.js";
import { allowSound } from "./sound.js";
import * as typing from "./typing.js";

const PIXELS_PER_NOTCH = 50;
const MIDDLE_BUTTON = 1;

/**
 * Where an event is on the console's screen.
 * @param {MouseEvent} event
 * @returns {[number, number]}
 */
function placeOf({ clientX, clientY }) {
  const { left, top, width } = screen.getBoundingClientRect();
  return [Math.floor(((clientX - left) * screen.width) / width), Math.floor(((clientY - top) * screen.width) / width)];
}

/**
 * @param {import("./beepcade.js").Console} beepcade
 * @param {import("./display.js").Display} display
 */
export function listen(beepcade, display) {
  addEventListener("keydown", (event) => {
    // The key that has opened the dialog may still be down, and its repeats must not type there.
    if (dialog.open ? !event.repeat : typing.isForField(event)) return;
    // These two press the control that has the page's focus.
    if (keyOf(event) && ["Enter", " "].includes(event.key)) return;
    const isOurs = dialog.open ? beepcade.hasTaken(event) : beepcade.keyDown(event);
    if (isOurs) event.preventDefault();
  });
  addEventListener("keyup", (event) => beepcade.keyUp(event));
  addEventListener("blur", () => beepcade.loseFocus());
  for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, allowSound);

  /** @param {MouseEvent} event */
  const point = (event) => {
    const button = event.type === "mousemove" ? -1 : Math.max(event.button, 0);
    beepcade.point(event, button, event.type === "mousedown", ...placeOf(event));
  };
  // Pointer events do not tell of a second button, which a chord needs.
  room.addEventListener("mousedown", (event) => {
    if (!isByPointer(event)) return;
    // A control that took the focus would take Enter too.
    event.preventDefault();
    if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
    focus();
    point(event);
  });
  addEventListener("mousemove", point);
  addEventListener("mouseup", (event) => {
    point(event);
    if (event.button === MIDDLE_BUTTON && !dialog.open) refusePaste(event);
  });
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    room.addEventListener(type, (event) => {
      if (event.pointerType === "mouse") return;
      // The control under the finger may be gone before it is lifted.
      if (type === "pointerdown" && event.isTrusted) room.setPointerCapture(event.pointerId);
      beepcade.touch(type, event.pointerId, ...placeOf(event));
      if (type !== "pointerup") return;
      // A phone brings up its keyboard only from within a tap.
      beepcade.catchUp();
      display.show();
      typing.callKeyboard();
    });
  }
  // Or else the browser would add clicks of its own to a tap.
  room.addEventListener("pointerdown", (event) => event.pointerType !== "mouse" && event.preventDefault());
  room.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  room.addEventListener("contextmenu", (event) => event.preventDefault());

  let rolled = 0;
  /** @param {WheelEvent} event */
  const roll = (event) => {
    rolled +=
      event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : Math.sign(event.deltaY) * PIXELS_PER_NOTCH;
    if (Math.abs(rolled) < PIXELS_PER_NOTCH) return;
    beepcade.wheel(Math.sign(rolled));
    rolled = 0;
  };
  room.addEventListener("wheel", roll, { passive: true });
}

/**
 * On Linux the middle button pastes the selection as it comes up. Not every browser lets that be cancelled beforehand.
 * @param {MouseEvent} release
 */
function refusePaste(release) {
  release.preventDefault();
  /** @param {Event} paste */
  const refuse = (paste) => {
    paste.preventDefault();
    paste.stopPropagation();
  };
  addEventListener("paste", refuse, true);
  setTimeout(() => removeEventListener("paste", refuse, true));
}
