// The shortest way to a game that has a tape.

export const FLAG = /^flag 4 4$/;

export async function flagACell(tab) {
  await tab.start("mines");
  await tab.press("f");
}

/** From a shelf that has opened on Minesweeper. */
export async function openLibrary(tab) {
  await tab.press("ArrowLeft", "ArrowDown");
  await tab.says(/Every game that/);
  await tab.press("Enter");
  await tab.offers("watch");
}
