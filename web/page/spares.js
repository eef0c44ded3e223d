// A page that is closing cannot wait for the database, so what it has not saved yet goes to localStorage.

/** @typedef {import("./database.js").Change} Change */
/** @typedef {{changes: [string, Change][], discard: () => void}} Spare */

const PREFIX = "beepcade-spare-1-";

/**
 * Replaces a tab's spare.
 * @param {number} tab
 * @param {[string, Change][]} changes
 * @returns {boolean} Whether the changes are safe.
 */
export function keepSpare(tab, changes) {
  const asText = changes.map(([name, { bytes, version, base }]) => [
    name,
    { bytes: bytes && new TextDecoder().decode(bytes), version, base },
  ]);
  try {
    if (changes.length > 0) localStorage.setItem(PREFIX + tab, JSON.stringify(asText));
    else localStorage.removeItem(PREFIX + tab);
    return true;
  } catch {
    return changes.length === 0;
  }
}

/**
 * @param {number} tab
 * @returns {Spare[]} Those that other tabs have left.
 */
export function otherSpares(tab) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX) && key !== PREFIX + tab);
    return keys.flatMap((key) => readSpare(key) ?? []);
  } catch {
    // Where localStorage is refused, there are none.
    return [];
  }
}

/**
 * @param {string} key
 * @returns {Spare | undefined} None if it is damaged.
 */
function readSpare(key) {
  const text = localStorage.getItem(key);
  const discard = () => {
    // Its tab may be only hidden, and have added to it since.
    if (localStorage.getItem(key) === text) localStorage.removeItem(key);
  };
  try {
    /** @type {[string, Omit<Change, "bytes"> & {bytes?: string}][]} */
    const asText = JSON.parse(text ?? "[]");
    /** @type {[string, Change][]} */
    const changes = asText.map(([name, { bytes, version, base }]) => [
      name,
      { bytes: bytes === undefined ? bytes : new TextEncoder().encode(bytes), version, base, isLate: true },
    ]);
    return { changes, discard };
  } catch {
    return undefined;
  }
}
