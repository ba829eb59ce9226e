/** The match that a player has chosen and is placing ships for, before the service has made it. */

import { readStored, writeStored } from "../../lib/browser/storage.js";
import { newKey } from "../../lib/service/retry.js";

/**
 * @typedef {object} Unstarted
 * @property {string} id Stands in for the match's own.
 * @property {{ rules: string, opponent: string, name?: string, second_name?: string }} setup
 * @property {number} updated Milliseconds since 1970.
 * @property {string} [address] Where it is played, once it has been made.
 */

export const PLACING = "#/place";

/** @returns {Unstarted | undefined} */
export function lastUnstarted() {
  const kept = readStored("unstarted");
  const { id, setup, updated, address = "#/" } = kept ?? {};
  const texts = [id, setup?.rules, setup?.opponent, setup?.name ?? "", address];
  const sound = texts.every((text) => typeof text === "string") && Number.isFinite(updated);
  return sound && address.startsWith("#/") ? kept : undefined;
}

/** The match that is still to be made, if there is one. */
export function unstarted() {
  const match = lastUnstarted();
  return match?.address ? undefined : match;
}

/** @param {Unstarted | null} match */
export const saveUnstarted = (match) => writeStored("unstarted", match);

/** @param {Unstarted["setup"]} setup */
export const isUnstarted = (setup) => JSON.stringify(unstarted()?.setup) === JSON.stringify(setup);

/**
 * The layout stays through a change of opponent, and through a name that had to be corrected.
 * @param {Unstarted["setup"]} setup
 */
export function chooseUnstarted(setup) {
  const before = unstarted();
  const same = before && (before.setup.opponent === "shared") === (setup.opponent === "shared");
  saveUnstarted({ id: same ? before.id : newKey(), setup, updated: Date.now() });
}
