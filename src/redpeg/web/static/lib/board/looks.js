/** What a board puts on each of its squares, and what a screen reader calls them. No DOM here. */

import { squareName, t } from "../messages/messages.js";
import { squaresOf } from "./squares.js";
import { answerOf, callOf } from "./words.js";

/** @import { Report } from "../service/types.js" */
/** @import { Berth } from "./squares.js" */

export const MARKS = /** @type {const} */ (["aim", "latest", "hint", "end", "gold"]);

/** @typedef {(typeof MARKS)[number]} Mark */
/** @typedef {Partial<Record<Mark, string | string[] | null>>} Marks The squares that bear each. */

/**
 * All that a grid shows.
 * @typedef {object} Board
 * @property {(Berth & { look?: string, title?: string })[]} ships `look` is more classes, such as
 *   "sunk". `title` is what a screen reader calls a ship, if not its name.
 * @property {Report[]} pegs
 * @property {string[]} water The squares that need no shot.
 * @property {{ odds: Record<string, number>, reliable: boolean } | null} heat Each square's chance
 *   of a ship. Only reliable odds are given in figures.
 * @property {Marks} marks
 * @property {Record<string, string>} notes More for a screen reader to say of a square.
 * @property {boolean} armed Whether a click would count as a shot.
 */

/**
 * Flat, so that two can be compared at a glance.
 * @typedef {Partial<Record<Mark | "water", boolean>> & Partial<Omit<Report, "square">> &
 *   { berthed?: string, heat?: number, chance?: number, note?: string }} Look
 */

/** @type {Board} */
export const EMPTY = {
  ships: [],
  pegs: [],
  water: [],
  heat: null,
  marks: {},
  notes: {},
  armed: false,
};

/** The squares that have anything on them. @param {Board} board */
export function looksOf({ ships, pegs, water, heat, marks, notes }) {
  /** @type {Map<string, Look>} */
  const looks = new Map();
  /** @type {(square: string, more: Look) => unknown} */
  const put = (square, more) => looks.set(square, { ...looks.get(square), ...more });
  for (const ship of ships) {
    for (const square of squaresOf(ship)) put(square, { berthed: ship.title ?? ship.name });
  }
  for (const { square, result, ship } of pegs) put(square, { result, ship });
  for (const square of water) put(square, { water: true });
  for (const mark of MARKS) {
    for (const square of [marks[mark] ?? []].flat()) put(square, { [mark]: true });
  }
  for (const [square, note] of Object.entries(notes)) put(square, { note });
  const open = Object.entries(heat?.odds ?? {}).filter(([square]) => !looks.get(square)?.result);
  const best = Math.max(...open.map(([, chance]) => chance));
  for (const [square, chance] of open) {
    // Squared, since most squares' chances lie close together.
    put(square, { heat: chance && (chance / best) ** 2, ...(heat?.reliable && { chance }) });
  }
  return looks;
}

/** @type {(square: string, look: Look) => string} */
export function labelOf(square, { result, ship = null, berthed, water, chance }) {
  const report = result && { square, result, ship };
  if (report && berthed && berthed !== ship) {
    return t("board-square-ship-answer", { square, ship: berthed, answer: answerOf(report) });
  }
  if (report) return callOf(report);
  if (berthed) return t("board-square-ship", { square, ship: berthed });
  if (water) return t("board-square-water", { square });
  if (chance === undefined) return squareName(square);
  return t("board-square-chance", { square, percent: inPercent(chance) || Math.ceil(chance) });
}

/** Only a sure hit is 100. @param {number} chance */
export function inPercent(chance) {
  return Math.min(Math.round(chance * 100), chance > 1 - 1e-9 ? 100 : 99);
}
