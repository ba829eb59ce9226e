/** Squares and fleets as the server writes them, turned into rows and columns for drawing. */

/** @import { Fleet } from "../service/types.js" */
/** @typedef {{ row: number, column: number }} Position Both count from 0. */
/** @typedef {Position & { name: string, length: number, down: boolean }} Berth Where a ship lies. */

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** @param {number} row */
export const rowLetter = (row) => LETTERS[row];

/** @param {Position} position */
export const squareAt = ({ row, column }) => `${rowLetter(row)}-${column + 1}`;

/**
 * @param {string} square As the server writes it: "D-4".
 * @returns {Position}
 */
export function positionOf(square) {
  return { row: LETTERS.indexOf(square[0]), column: Number(square.slice(2)) - 1 };
}

/**
 * The ship that lies between two squares of one row or column, given in either order.
 * @param {string} name
 * @param {Position} one
 * @param {Position} other
 * @returns {Berth}
 */
export function berthBetween(name, one, other) {
  return {
    name,
    row: Math.min(one.row, other.row),
    column: Math.min(one.column, other.column),
    length: Math.abs(one.row - other.row) + Math.abs(one.column - other.column) + 1,
    down: one.row !== other.row,
  };
}

/**
 * @param {Berth} berth
 * @returns {Position[]}
 */
export function positionsOf({ row, column, length, down }) {
  return Array.from({ length }, (_, i) =>
    down ? { row: row + i, column } : { row, column: column + i },
  );
}

/** @param {Berth} berth */
export const squaresOf = (berth) => positionsOf(berth).map(squareAt);

/** @param {Berth} berth */
export function endsOf(berth) {
  const squares = squaresOf(berth);
  return [squares[0], squares[berth.length - 1]];
}

/** @param {Fleet | null | undefined} fleet */
export function berthsOf(fleet) {
  return Object.entries(fleet ?? {}).map(([name, ends]) => {
    const [one, other] = ends.split(" ").map(positionOf);
    return berthBetween(name, one, other);
  });
}

/**
 * @param {Berth[]} berths
 * @returns {Fleet}
 */
export function fleetOf(berths) {
  return Object.fromEntries(berths.map((berth) => [berth.name, endsOf(berth).join(" ")]));
}

/**
 * @param {number} value
 * @param {number} most
 */
export const within = (value, most) => Math.max(0, Math.min(most, value));
