// Keys, the mouse and a finger.

import { dialog, keys, room, screen } from "./elements.js";
import { allowSound } from "./sound.js";
import { isComposing } from "./typing.js";

const PIXELS_PER_NOTCH = 50;
const MIDDLE_BUTTON = 1;

/** @param {import("./beepcade.js").Console} beepcade */
export function listen(beepcade) {
  addEventListener("keydown", (event) => {
    // The key that has opened the dialog may still be down, and its repeats must not type there.
    if (dialog.open ? !event.repeat : isComposing(event)) return;
    const isOurs = dialog.open ? beepcade.hasTaken(event) : beepcade.keyDown(event);
    if (isOurs) event.preventDefault();
  });
  addEventListener("keyup", (event) => beepcade.keyUp(event));
  addEventListener("blur", () => beepcade.loseFocus());
  for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, allowSound);

  /**
   * @param {MouseEvent} event
   * @param {boolean} isFinger
   */
  const point = (event, isFinger) => {
    const { left, top, width } = screen.getBoundingClientRect();
    const [x, y] = [event.clientX - left, event.clientY - top].map((at) => Math.floor((at * screen.width) / width));
    const button = event.type.endsWith("move") ? -1 : Math.max(event.button, 0);
    beepcade.point(event, isFinger, button, event.type.endsWith("down"), x, y);
  };
  // Pointer events do not tell of a second button, which a chord needs.
  room.addEventListener("mousedown", (event) => point(event, false));
  for (const type of /** @type {const} */ (["mousemove", "mouseup"]))
    addEventListener(type, (event) => point(event, false));
  addEventListener("mouseup", (event) => {
    if (event.button === MIDDLE_BUTTON && !dialog.open) refusePaste(event);
  });
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"])) {
    room.addEventListener(type, (event) => {
      if (event.pointerType === "mouse" || !event.isPrimary) return;
      document.body.classList.add("touched");
      point(event, true);
    });
  }
  // The system has taken the finger, which is neither a tap nor a stroke.
  room.addEventListener("pointercancel", () => beepcade.loseFocus());
  // Or else the browser would add clicks of its own to a tap.
  for (const area of [room, keys]) {
    area.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
    area.addEventListener("contextmenu", (event) => event.preventDefault());
  }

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

  /** @type {string | undefined} */
  let held;
  const letGo = () => {
    if (held) beepcade.press(false, held);
    held = undefined;
  };
  keys.addEventListener("pointerdown", (event) => {
    letGo();
    // The button may be gone before the finger is lifted.
    keys.setPointerCapture(event.pointerId);
    if (event.target instanceof HTMLButtonElement) beepcade.press(true, (held = event.target.value));
  });
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, letGo);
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
