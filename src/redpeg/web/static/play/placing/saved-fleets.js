/** The fleet that the player is arranging, and the last that they played with. */

import { berthsOf, endsOf, fleetOf } from "../../lib/board/squares.js";
import { readStored, writeStored } from "../../lib/browser/storage.js";
import { chosenPerson, people } from "../../lib/players/device.js";
import { keepLastUsed, readLastUsed } from "../../lib/players/last-used.js";
import { slidInside } from "./layout.js";

/** @import { Rules } from "../../lib/service/types.js" */
/** @import { Placer } from "./place-fleet.js" */
/** @import { Berth } from "../../lib/board/squares.js" */

/** @param {Rules} rules */
const lastKey = ({ rows, columns, ships, touching, corners }) =>
  `fleet.${rows}x${columns}.${corners ? "corners" : touching}.${ships.map(({ name, length }) => name + length)}`;

/** @param {Placer} view */
const draftOwner = ({ id, round, seat }) => `${id}.${round}.${seat}`;

/**
 * What was saved, if it is these rules' ships and all on the grid.
 * @param {Rules} rules
 * @param {any} saved
 */
function usable(rules, saved) {
  const written = rules.ships.map(({ name }) => [name, saved?.[name]]);
  if (!written.every(([, ends]) => typeof ends === "string" && /^[A-Z]-\d+ [A-Z]-\d+$/.test(ends)))
    return null;
  const berths = berthsOf(Object.fromEntries(written));
  const valid = (/** @type {Berth} */ berth) =>
    rules.ships.some(({ name, length }) => name === berth.name && length === berth.length) &&
    endsOf(slidInside(rules, berth)).join(" ") === saved[berth.name];
  return berths.every(valid) ? berths : null;
}

/** Two on one device have none: it would show one player the other's fleet. @param {Placer} view */
export function lastFleet({ rules, mode }) {
  if (mode === "shared") return null;
  const key = lastKey(rules);
  // One with no owner is from release 1.0.0, and is kept only if the device had just one person.
  return usable(rules, readLastUsed(key) ?? (chosenPerson() === people()[0] && readStored(key)));
}

/** @type {(view: Placer, berths: Berth[]) => void} */
export function saveLastFleet({ rules, mode }, berths) {
  if (mode !== "shared") keepLastUsed(lastKey(rules), fleetOf(berths));
}

/** @param {Placer} view */
export function savedDraft(view) {
  const saved = readStored("draft");
  return saved?.owner === draftOwner(view) ? usable(view.rules, saved.fleet) : null;
}

/** @type {(view: Placer, berths: Berth[]) => void} */
export function saveDraft(view, berths) {
  writeStored("draft", { owner: draftOwner(view), fleet: fleetOf(berths) });
}
