// The large font, for names in other scripts. It is fetched when a letter first needs it.

import { takeLargeFont } from "./beepcade.js";
import { fetchUntilHad } from "./packed.js";

/** @type {Uint8Array | undefined} For the Workers, which draw GIFs. */
export let largeFont;
let isAskedFor = false;

export function need() {
  if (isAskedFor) return;
  isAskedFor = true;
  void fetchUntilHad("large-font.bin").then((font) => takeLargeFont((largeFont = font)));
}
