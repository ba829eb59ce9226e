/** The fleet while it is being placed, and what each tap, drag and key does to it. */

import {
  berthBetween,
  endsOf,
  positionOf,
  positionsOf,
  squareAt,
  squaresOf,
} from "../../lib/board/squares.js";
import { t } from "../../lib/messages/messages.js";
import { bestThrough, faultOf, otherEnds, slidInside, turned } from "./layout.js";

/** @import { Rules } from "../../lib/service/types.js" */
/** @import { Berth, Position } from "../../lib/board/squares.js" */

export class FleetEditor {
  /** @type {Berth[]} */ berths = [];
  /** The name of the selected ship. @type {string | null} */ selected = null;
  /** The square tapped as one end of a ship. @type {string | null} */ anchor = null;
  /** Why the last move could not be made. */ refusal = "";
  #onChange;

  /**
   * @param {Rules} rules
   * @param {() => void} onChange
   */
  constructor(rules, onChange) {
    this.rules = rules;
    this.#onChange = onChange;
  }

  get ship() {
    return this.berths.find(({ name }) => name === this.selected);
  }

  /** What is wrong with the fleet, starting with the selected ship. */
  get fault() {
    const ships = this.ship ? [this.ship, ...this.berths] : this.berths;
    return ships.map((berth) => this.faultOf(berth)).find(Boolean) ?? "";
  }

  /** Where the other end of the selected ship could go. */
  get ends() {
    if (!this.ship || !this.anchor) return [];
    return otherEnds(this.rules, this.ship, positionOf(this.anchor), this.berths).map(squareAt);
  }

  /** @param {Berth} berth */
  faultOf(berth) {
    return faultOf(this.rules, berth, this.berths);
  }

  /** The ship on a square; where two overlap, the selected one. @param {string} square */
  shipAt(square) {
    const there = this.berths.filter((berth) => squaresOf(berth).includes(square));
    return there.find(({ name }) => name === this.selected) ?? there.at(-1);
  }

  /** @param {Berth[]} berths */
  setFleet(berths) {
    this.berths = berths;
    this.select(null);
  }

  /** @param {string | null} name */
  select(name) {
    this.selected = name;
    this.#changed();
  }

  /** Put a ship somewhere, and keep it selected. @param {Berth} berth */
  move(berth, /** @type {string | null} */ anchor = null) {
    const moved = slidInside(this.rules, berth);
    this.berths = this.berths.map((old) => (old.name === moved.name ? moved : old));
    this.selected = moved.name;
    this.#changed({ anchor });
  }

  /** @type {(rows: number, columns: number) => void} */
  nudge(rows, columns) {
    const { ship } = this;
    if (ship) this.move({ ...ship, row: ship.row + rows, column: ship.column + columns });
  }

  /** @param {Position} [pivot] */
  turn(pivot) {
    const { ship } = this;
    if (!ship) return this.#changed({ refusal: t("placing-pick-first") });
    const middle = positionsOf(ship)[(ship.length - 1) >> 1];
    const berth = turned(this.rules, ship, pivot ?? middle, this.berths);
    if (berth) this.move(berth);
    else this.#changed({ refusal: t("placing-too-long", { ship: ship.name }) });
  }

  /** @param {string} square */
  tap(square) {
    const [{ ship }, there] = [this, this.shipAt(square)];
    const joined = (!there || there === ship) && this.#between(square);
    if (joined) this.#place(joined);
    else if (there && there === ship) this.turn(positionOf(square));
    else if (there) this.select(there.name);
    else if (!ship) this.#changed({ anchor: square });
    else this.move(bestThrough(this.rules, ship, positionOf(square), 0, this.berths), square);
  }

  /** @param {Berth} berth */
  #place(berth) {
    this.berths = this.berths.map((old) => (old.name === berth.name ? berth : old));
    this.select(null);
  }

  /**
   * The ship that runs from the anchor to this square: the selected one, or with none selected, the
   * first of that length that may lie there.
   * @param {string} square
   */
  #between(square) {
    if (!this.anchor || this.anchor === square) return undefined;
    const [one, other] = [positionOf(this.anchor), positionOf(square)];
    if (one.row !== other.row && one.column !== other.column) return undefined;
    const span = berthBetween("", one, other);
    return (this.ship ? [this.ship] : this.berths)
      .filter(({ length }) => length === span.length)
      .map(({ name }) => ({ ...span, name }))
      .find((berth) => this.ship || !this.faultOf(berth));
  }

  /** @param {{ anchor?: string | null, refusal?: string }} [state] */
  #changed({ anchor = null, refusal = "" } = {}) {
    this.anchor = anchor;
    this.refusal = refusal;
    this.#onChange();
  }
}

/** "Carrier, A-1 to A-5." @param {Berth} berth */
export function whereIs(berth) {
  const [first_square, last_square] = endsOf(berth);
  return t("placing-position", { ship: berth.name, first_square, last_square });
}
