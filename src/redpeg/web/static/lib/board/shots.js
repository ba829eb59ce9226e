/** Reading a view's shots and ships for drawing. No DOM here. */

import { berthsOf, squaresOf } from "./squares.js";

/** @import { KnownShip, Report, ReviewedShot, Side } from "../service/types.js" */
/** @typedef {{ side: Side, report: Report }} Shot */

/**
 * @typedef {object} ShownShip
 * @property {string} name
 * @property {string} title Its name, unless it stands for any ship of its length.
 * @property {number} length
 * @property {string[]} hits
 * @property {boolean} sunk
 * @property {string | null} ends
 * @property {string[]} water The squares beside its wreck that can hold no ship.
 */

/** @param {Report[]} reports */
export const hitsIn = (reports) => reports.filter(({ result }) => result !== "miss");

/** @param {ReviewedShot} shot */
export const isWasted = ({ verdict }) => verdict === "weak" || verdict === "impossible";

/**
 * Both players' shots in the order that they were fired.
 * @param {{ fired: Report[], order?: Side[], received?: Report[] }} view Nobody need fire back.
 * @returns {Shot[]}
 */
export function shotsInOrder({ fired, received = [], order = fired.map(() => "you") }) {
  const left = { you: fired.values(), opponent: received.values() };
  return order.map((side) => ({ side, report: /** @type {Report} */ (left[side].next().value) }));
}

/**
 * The shots that are new since `before`. A correction at the table can put one before an older one,
 * so each side's are counted apart.
 * @type {(before: Shot[], shots: Shot[]) => Shot[]}
 */
export function shotsSince(before, shots) {
  const known = { you: 0, opponent: 0 };
  for (const { side } of before) known[side] += 1;
  return shots.filter(({ side }) => known[side]-- <= 0);
}

/**
 * One side's latest unbroken run of shots: a whole salvo, or in Classic a single shot.
 * @param {Shot[]} shots
 * @param {Side} side
 */
export function latestTurn(shots, side) {
  const end = shots.findLastIndex((shot) => shot.side === side) + 1;
  const start = shots.slice(0, end).findLastIndex((shot) => shot.side !== side) + 1;
  return shots.slice(start, end).map(({ report }) => report);
}

/**
 * What to call a ship that may be any of its length: "Cruiser" for Cruiser 1 or Cruiser 2.
 * @param {KnownShip[]} ships
 * @param {number} length
 */
function classOf(ships, length) {
  const alike = ships.filter((ship) => ship.length === length);
  const [first, ...others] = alike.map(({ name }) => name.replace(/[\s#]*\d+$/, ""));
  return first && others.every((other) => other === first) ? first : "Ship";
}

/**
 * A view's ships, less whatever the shots on show do not account for.
 * @param {KnownShip[]} ships
 * @param {Report[]} reports The shots on show.
 * @param {boolean} revealed If not, a ship keeps only what the answers prove.
 * @returns {ShownShip[]}
 */
export function shipsOnShow(ships, reports, revealed) {
  const pegged = reports.map(({ square }) => square);
  const shown = reports.filter(({ ship }) => revealed || ship).map(({ square }) => square);
  const proven = ships.map(({ name, wreck }) => {
    const squares = berthsOf(wreck?.ends ? { [name]: wreck.ends } : null).flatMap(squaresOf);
    return squares.every((square) => pegged.includes(square)) ? wreck : undefined;
  });
  const nameless = ships.filter((_, i) => proven[i]?.named === false).map(({ length }) => length);
  return ships.map(({ name, length, ...known }, i) => {
    const [wreck, hits] = [proven[i], known.hits.filter((square) => shown.includes(square))];
    const sunk = hits.some((square) => square === known.sunk_by);
    const ship = { name, length, hits, sunk, ends: known.ends, water: wreck?.water ?? [] };
    if (revealed || hits.length === length) return { ...ship, title: name };
    const named = Boolean(hits.length) || !nameless.includes(length);
    const title = named ? name : classOf(ships, length);
    return { ...ship, title, sunk: sunk || Boolean(wreck), ends: wreck?.ends ?? null };
  });
}
