/** Moving ships about before the game. What it says is legal is a preview: the server judges. */

import { berthBetween, positionsOf, within } from "../../lib/board/squares.js";
import { t } from "../../lib/messages/messages.js";

/** @import { Rules } from "../../lib/service/types.js" */
/** @import { Berth, Position } from "../../lib/board/squares.js" */

/**
 * The same ship, slid as little as will bring it onto the grid.
 * @type {(rules: Rules, berth: Berth) => Berth}
 */
export function slidInside({ rows, columns }, berth) {
  const [tall, wide] = berth.down ? [berth.length, 1] : [1, berth.length];
  return {
    ...berth,
    row: within(berth.row, rows - tall),
    column: within(berth.column, columns - wide),
  };
}

/** @type {(rules: Rules, berth: Berth, down: boolean) => boolean} */
const fits = (rules, { length }, down) => length <= (down ? rules.rows : rules.columns);

/** 0 if two ships overlap, 1 if they share a side, 2 if only a corner, and else more. */
function gap(/** @type {Berth} */ one, /** @type {Berth} */ other) {
  const steps = positionsOf(one).flatMap((a) =>
    positionsOf(other).map((b) => (a.row - b.row) ** 2 + (a.column - b.column) ** 2),
  );
  return Math.min(...steps);
}

/**
 * Why a ship cannot stay where it is, or "".
 * @type {(rules: Rules, berth: Berth, fleet: Berth[]) => string}
 */
export function faultOf(rules, berth, fleet) {
  for (const other of fleet.filter(({ name }) => name !== berth.name)) {
    const apart = gap(berth, other);
    const [ship, other_ship] = [berth.name, other.name];
    if (apart === 0) return t("placing-overlap", { ship, other_ship });
    if (rules.touching || apart > 2) continue;
    if (rules.corners && apart === 1) return t("placing-side-by-side", { ship, other_ship });
    if (!rules.corners) return t("placing-touching", { ship, other_ship });
  }
  return "";
}

/**
 * The ship turned a quarter, still covering `pivot` if it can, and clear of the others if it can.
 * Null if the grid is too small for it that way round.
 * @type {(rules: Rules, berth: Berth, pivot: Position, fleet: Berth[]) => Berth | null}
 */
export function turned(rules, berth, pivot, fleet) {
  if (berth.length === 1) return berth;
  if (!fits(rules, berth, !berth.down)) return null;
  const along = pivot.row - berth.row + pivot.column - berth.column;
  return bestThrough(rules, { ...berth, down: !berth.down }, pivot, along, fleet);
}

/**
 * The ship laid through a square, with that square as near as it can be to its `along`th hole.
 * @type {(rules: Rules, berth: Berth, through: Position, along: number, fleet: Berth[]) => Berth}
 */
export function bestThrough(rules, berth, { row, column }, along, fleet) {
  const holes = Array.from({ length: berth.length }, (_, i) => i);
  const options = holes
    .sort((a, b) => Math.abs(a - along) - Math.abs(b - along))
    .map((i) => (berth.down ? { row: row - i, column } : { row, column: column - i }))
    .map((start) => slidInside(rules, { ...berth, ...start }));
  return options.find((option) => !faultOf(rules, option, fleet)) ?? options[0];
}

/**
 * The squares where a ship's other end could be, with one end at `anchor`.
 * @type {(rules: Rules, berth: Berth, anchor: Position, fleet: Berth[]) => Position[]}
 */
export function otherEnds(rules, { name, length }, anchor, fleet) {
  const { row, column } = anchor;
  const ends = [length - 1, 1 - length].flatMap((reach) => [
    { row: row + reach, column },
    { row, column: column + reach },
  ]);
  return ends
    .filter((end) => end.row === within(end.row, rules.rows - 1))
    .filter((end) => end.column === within(end.column, rules.columns - 1))
    .filter((end) => length > 1 && !faultOf(rules, berthBetween(name, anchor, end), fleet));
}
