// Gamepads, which a browser only lets be looked at.

/** @type {Set<number>} */
const plugged = new Set();

/**
 * Called for every picture.
 * @param {import("./beepcade.js").Console} beepcade
 */
export function readPads(beepcade) {
  // A page on plain HTTP may have no gamepads, and one in a frame may be refused them.
  const pads = attempt(() => navigator.getGamepads().filter((pad) => pad?.connected));
  for (const index of plugged) {
    if (pads.some((pad) => pad?.index === index)) continue;
    plugged.delete(index);
    beepcade.pullPad(index);
  }
  for (const pad of pads) {
    if (!pad) continue;
    plugged.add(pad.index);
    const pressed = pad.buttons.slice(0, 16).reduce((bits, { pressed }, place) => bits | (Number(pressed) << place), 0);
    beepcade.readPad(pad.index, pressed, pad.axes[0] ?? 0, pad.axes[1] ?? 0);
  }
}

/** @param {() => (Gamepad | null)[]} look */
function attempt(look) {
  try {
    return look();
  } catch {
    return [];
  }
}
