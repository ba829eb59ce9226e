/** The browser's localStorage. Storage may be refused, full or damaged, and the game goes on. */

const PREFIX = "redpeg.v1.";

/** What storage would not take: it lasts until the page closes. @type {Map<string, string>} */
const unsaved = new Map();

/**
 * What was stored under this key, or undefined. Check its shape: anything may have been written.
 * @param {string} key
 * @returns {any}
 */
export function readStored(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "");
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function writeStored(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/** @param {string} key */
export function removeStored(key) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Storage that is refused holds nothing.
  }
}

/**
 * Whether what was last written under this key will survive a reload.
 * @param {string} key
 */
export function survivesReload(key) {
  return !unsaved.has(key);
}
