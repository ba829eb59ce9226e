/** What each person last used, such as a fleet: kept in the browser, and apart from the others'. */

import { readStored, removeStored, storedTexts, writeStored } from "../browser/storage.js";
import { chosenPerson, personWith } from "./device.js";

/**
 * It is the bare key until the service has said who is playing, as it always was in release 1.0.0.
 * @param {string} key
 */
function ownKey(key) {
  const person = chosenPerson();
  return person ? `last.${person.id}.${key}` : key;
}

/** @param {string} key */
export const readLastUsed = (key) => readStored(ownKey(key));

/** @type {(key: string, value: unknown) => void} */
export const keepLastUsed = (key, value) => writeStored(ownKey(key), value);

/** Drop what people who are no longer here used, and any fleet that may have been theirs. */
export function forgetErased() {
  /** @param {string} key */
  function isOrphan(key) {
    const [kind, person] = key.split(".");
    return kind === "fleet" || (kind === "last" && !personWith(person));
  }
  Object.keys(storedTexts(isOrphan)).forEach(removeStored);
}
