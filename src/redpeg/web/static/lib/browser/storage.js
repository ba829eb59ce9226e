/** localStorage, for settings, drafts and caches only: it may be refused, full, damaged or lost. */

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

/** @param {() => unknown} use */
function ifAllowed(use) {
  try {
    use();
  } catch {
    // Storage is refused or damaged, so a form starts afresh.
  }
}

/**
 * What is being filled in on a form, as it was last left in this tab.
 * @template {Record<string, unknown>} Fields
 * @param {string} name
 * @param {Fields} fields As they are on a fresh form.
 */
export function formDraft(name, fields) {
  const key = `${PREFIX}form.${name}`;
  ifAllowed(() => Object.assign(fields, JSON.parse(sessionStorage.getItem(key) ?? "{}")));
  return {
    fields,
    keep: () => ifAllowed(() => sessionStorage.setItem(key, JSON.stringify(fields))),
    drop: () => ifAllowed(() => sessionStorage.removeItem(key)),
  };
}

/** They may hold the name of someone who has been erased. */
export function dropFormDrafts() {
  ifAllowed(() => {
    const ours = Object.keys(sessionStorage).filter((key) => key.startsWith(`${PREFIX}form.`));
    for (const key of ours) sessionStorage.removeItem(key);
  });
}

/** The text of everything stored whose key passes the test. @param {(key: string) => boolean} wanted */
export function storedTexts(wanted) {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    const bare = ours.map(([key, text]) => [key.slice(PREFIX.length), text]);
    return Object.fromEntries(bare.filter(([key]) => wanted(key)));
  } catch {
    return {};
  }
}
