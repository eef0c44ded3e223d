// The browser's Back goes back one of the console's screens.
//
// While the console is away from its shelf, entries of its own lie on top of the page's. A browser passes over entries
// that were added without a tap or a key, so enough for the whole way back are added while there is one.

/** The entries on top of the page's own. */
const count = () => Number(history.state?.depth ?? 0);
let [known, isUnwinding] = [count(), false];

/** @param {import("./beepcade.js").Console} beepcade */
export function listen(beepcade) {
  addEventListener("popstate", () => {
    // An address with another link is a new entry, and no step back.
    if (count() === known - 1 && history.state && !isUnwinding) beepcade.goBack();
    [known, isUnwinding] = [count(), false];
  });
}

/** @param {number} depth The most steps that the way back to the shelf can have. */
export function follow(depth) {
  if (isUnwinding) return;
  if (depth === 0 && count() > 0) {
    isUnwinding = true;
    history.go(-count());
  } else if (depth > count() && (navigator.userActivation?.isActive ?? true)) {
    // The page's own entry loses its link, or the way back would open that again.
    const address = location.href;
    if (count() === 0) history.replaceState({ depth: 0 }, "", location.pathname + location.search);
    while (depth > count()) history.pushState({ depth: (known = count() + 1) }, "", address);
  }
}
