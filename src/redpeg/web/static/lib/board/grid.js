/** A grid of sea with its labels, ships and pegs. It draws what it is given and decides nothing. */

import { squareName, t } from "../messages/messages.js";
import { el, uniqueId } from "../ui/dom.js";
import { initialsOf } from "./initials.js";
import { shipArt } from "./ship-art.js";
import { positionOf, rowLetter, squareAt, squaresOf, within } from "./squares.js";
import { answerOf, callOf } from "./words.js";
import { addZoom } from "./zoom.js";

/** @import { Report, Rules } from "../service/types.js" */
/** @import { Berth, Position } from "./squares.js" */
/** @typedef {"mouse" | "touch" | "keyboard"} InputDevice */
/** @typedef {"aim" | "latest" | "hint" | "end" | "water" | "gold"} Mark */

/** @type {Record<string, [number, number] | undefined>} */
export const ARROWS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
/** @type {typeof ARROWS} */
const MOVES = { ...ARROWS, Home: [0, -26], End: [0, 26], PageUp: [-26, 0], PageDown: [26, 0] };
const EFFECT_MS = 900;

/** @type {<T>(length: number, make: (i: number) => T) => T[]} */
const times = (length, make) => Array.from({ length }, (_, i) => make(i));

export class Grid {
  /**
   * Called when a square is tapped, clicked or entered.
   * @type {(square: string, by: InputDevice) => void}
   */
  onPick = () => {};

  /** @type {Map<string, HTMLElement>} */ #squares = new Map();
  /** @type {Map<string, HTMLElement>} */ #ships = new Map();
  /** @type {Map<string, Report>} */ #pegs = new Map();
  /** @type {Map<string, string>} */ #shipNames = new Map();
  /** @type {Record<string, number>} */ #odds = {};
  #cursor = "A-1";
  #initials;
  #labels;
  #sea;
  #scroll;

  /**
   * @param {Rules} rules
   * @param {object} options
   * @param {string} options.label What a screen reader calls it.
   * @param {"target" | "ocean"} options.kind Red pegs on a target grid bear the ship's initial.
   * @param {boolean} [options.whole] Shrink to show every square, however small, and never scroll.
   */
  constructor(rules, { label, kind, whole = false }) {
    this.rules = rules;
    this.#initials = kind === "target" ? initialsOf(rules.ships) : new Map();
    this.#labels = {
      rows: times(rules.rows, (row) => el("span", {}, squareName(rowLetter(row)))),
      columns: times(rules.columns, (column) => el("span", {}, column + 1)),
    };
    const rows = times(rules.rows, (row) =>
      el(
        "div",
        { class: "sea-row", role: "row" },
        times(rules.columns, (column) => this.#newSquare(squareAt({ row, column }))),
      ),
    );
    this.#sea = el("div", { class: "sea", role: "rowgroup" }, rows);
    this.#scroll = el(
      "div",
      { class: "board-scroll", role: "grid", tabindex: 0, "aria-label": label },
      el("div", { class: "board-corner" }),
      el("div", { class: "board-labels columns", "aria-hidden": true }, this.#labels.columns),
      el("div", { class: "board-labels rows", "aria-hidden": true }, this.#labels.rows),
      this.#sea,
    );
    const side = Math.max(rules.rows, rules.columns, 5);
    this.element = el(
      "div",
      { class: `board ${kind} ${whole ? "whole" : ""}`, "--side": side },
      el("div", { class: "board-case" }, this.#scroll),
    );
    if (!whole) addZoom(this.element, side);
    this.#listen();
    // Zooming, and trading places with another grid, both resize the sea.
    new ResizeObserver(() => this.reveal(this.#cursor, true)).observe(this.#sea);
    this.moveCursor(this.#cursor);
  }

  /**
   * Draw these ships and no others. One that is already drawn moves to its new place.
   * @param {Berth[]} berths From `berthsOf(fleet)`.
   * @param {(berth: Berth) => string} [lookOf] More classes for a ship, such as "sunk".
   * @param {Record<string, string>} [titles] What a screen reader calls a ship, if not its name.
   */
  showShips(berths, lookOf = () => "", titles = {}) {
    const before = this.#ships;
    this.#ships = new Map();
    this.#shipNames.clear();
    for (const berth of berths) {
      const { name, row, column, length, down } = berth;
      const ship = before.get(name) ?? el("div", { "data-ship": name }, shipArt(berth));
      ship.className = `ship ${down ? "down" : ""} ${lookOf(berth)}`;
      for (const [key, value] of Object.entries({ row, column, length })) {
        ship.style.setProperty(`--${key}`, String(value));
      }
      if (!before.delete(name)) this.#sea.append(ship);
      this.#ships.set(name, ship);
      const called = Object.hasOwn(titles, name) ? titles[name] : name;
      for (const square of squaresOf(berth)) this.#shipNames.set(square, called);
    }
    for (const ship of before.values()) ship.remove();
    this.#describe();
  }

  /**
   * Peg these shots and no others. The keyboard's place goes to the latest, unless it is in use.
   * @param {Report[]} reports
   */
  showPegs(reports) {
    const before = this.#pegs;
    this.#pegs = new Map(reports.map((report) => [report.square, report]));
    for (const [square, element] of this.#squares) {
      const [was, now] = [before.get(square), this.#pegs.get(square)];
      if (was?.result === now?.result && was?.ship === now?.ship) continue;
      element.querySelector(".peg")?.remove();
      if (now) element.append(peg(now.result, this.#initials.get(now.ship)));
    }
    const latest = reports.at(-1)?.square;
    const inUse = document.activeElement === this.#scroll || this.#sea.querySelector(".aim");
    if (latest && !before.has(latest) && !inUse) this.moveCursor(latest);
    this.#describe();
  }

  /**
   * Mark these squares, and no others, as water that needs no shot.
   * @param {string[]} squares
   */
  showWater(squares) {
    this.mark("water", ...squares);
    this.#describe();
  }

  /** @param {string} square */
  isWater(square) {
    return Boolean(this.#squares.get(square)?.classList.contains("water"));
  }

  /**
   * Shade each unpegged square by its chance of a ship, the likeliest brightest. Null clears it.
   * @param {Record<string, number> | null} odds
   * @param {{ figures?: boolean }} [options] Whether to print the percentages.
   */
  showHeat(odds, { figures = false } = {}) {
    const open = Object.entries(odds ?? {}).filter(([square]) => !this.#pegs.has(square));
    const best = Math.max(...open.map(([, chance]) => chance));
    this.#odds = figures ? Object.fromEntries(open) : {};
    for (const shade of this.#sea.querySelectorAll(".heat")) shade.remove();
    for (const [square, chance] of open.filter(([, chance]) => chance > 0)) {
      // Squared, since most squares' chances lie close together.
      const heat = (chance / best) ** 2;
      const look = { class: heat > 0.42 ? "heat hot" : "heat", "--heat": heat };
      const figure = figures && (inPercent(chance) || "<1");
      this.#squares.get(square)?.append(el("span", look, figure));
    }
    this.#describe();
  }

  /**
   * Put one kind of mark on these squares, and take it off all others.
   * @param {Mark} mark
   * @param {...(string | null | undefined)} squares
   */
  mark(mark, ...squares) {
    for (const [square, element] of this.#squares) {
      element.classList.toggle(mark, squares.includes(square));
    }
    if (mark === "aim") this.#lightLabels(squares[0]);
  }

  /**
   * Play the splash or blast of a shot. Nothing waits for it.
   * @param {Report} report
   */
  splash({ square, result }) {
    const effect = el("span", { class: `effect ${result}` });
    const struck = this.#squares.get(square);
    struck?.append(effect);
    struck?.classList.add("struck");
    this.element.classList.toggle("sinking", result === "sunk");
    requestAnimationFrame(() => this.reveal(square));
    setTimeout(() => effect.remove(), EFFECT_MS);
  }

  /** @param {string} square */
  pegAt(square) {
    return this.#pegs.get(square);
  }

  /**
   * The square under a point of the window, or the nearest one.
   * @param {{ clientX: number, clientY: number }} point
   * @returns {Position}
   */
  positionAt({ clientX, clientY }) {
    const { left, top, width } = this.#sea.getBoundingClientRect();
    const size = width / this.rules.columns;
    return this.#inside(Math.floor((clientY - top) / size), Math.floor((clientX - left) / size));
  }

  /**
   * Move the keyboard's place on the grid.
   * @param {string} square
   */
  moveCursor(square) {
    this.#squares.get(this.#cursor)?.classList.remove("cursor");
    this.#cursor = square;
    const element = this.#squares.get(square);
    element?.classList.add("cursor");
    this.#scroll.setAttribute("aria-activedescendant", element?.id ?? "");
  }

  /**
   * On a grid too big to show whole, scroll a square into sight. The page itself stays still.
   * @param {string} square
   * @param {boolean} [centred] Bring it to the middle, and not just inside the frame.
   */
  reveal(square, centred = false) {
    const spot = this.#squares.get(square)?.getBoundingClientRect();
    if (!spot) return;
    const frame = this.#scroll.getBoundingClientRect();
    const beyond = (/** @type {number} */ before, /** @type {number} */ after) =>
      centred
        ? (before + after) / 2
        : Math.min(0, before - spot.width * 2) + Math.max(0, after + spot.width);
    this.#scroll.scrollBy(
      beyond(spot.left - frame.left, spot.right - frame.right),
      beyond(spot.top - frame.top, spot.bottom - frame.bottom),
    );
  }

  focus() {
    this.#scroll.focus({ preventScroll: true });
  }

  /** @param {string} square */
  #newSquare(square) {
    const named = { id: uniqueId(), "data-square": square, "aria-label": squareName(square) };
    const element = el("div", { class: "square", role: "gridcell", ...named });
    this.#squares.set(square, element);
    return element;
  }

  #listen() {
    // Safari calls every click a mouse's, so the device is noted as the pointer goes down.
    /** @type {InputDevice} */
    let device = "keyboard";
    this.#sea.addEventListener("pointerdown", ({ pointerType }) => {
      device = pointerType === "mouse" ? "mouse" : "touch";
    });
    this.#sea.addEventListener("click", (event) => {
      const named = /** @type {Element} */ (event.target).closest("[data-square]");
      const square = named?.getAttribute("data-square") ?? squareAt(this.positionAt(event));
      this.moveCursor(square);
      this.onPick(square, device);
    });
    this.#scroll.addEventListener("keydown", (event) => this.#press(event));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.defaultPrevented || event.altKey || event.metaKey) return;
    const move = MOVES[event.key];
    if (move) {
      const { row, column } = positionOf(this.#cursor);
      this.moveCursor(squareAt(this.#inside(row + move[0], column + move[1])));
      this.reveal(this.#cursor);
    } else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat) this.onPick(this.#cursor, "keyboard");
    event.preventDefault();
  }

  /** @type {(row: number, column: number) => Position} */
  #inside(row, column) {
    const { rows, columns } = this.rules;
    return { row: within(row, rows - 1), column: within(column, columns - 1) };
  }

  /** @param {string | null | undefined} square */
  #lightLabels(square) {
    const { rows, columns } = this.#labels;
    for (const label of [...rows, ...columns]) label.classList.remove("lit");
    if (!square) return;
    const { row, column } = positionOf(square);
    for (const label of [rows[row], columns[column]]) label.classList.add("lit");
  }

  #describe() {
    for (const [square, element] of this.#squares) {
      const words = this.#labelOf(square);
      if (element.getAttribute("aria-label") !== words) element.setAttribute("aria-label", words);
    }
  }

  /** @param {string} square */
  #labelOf(square) {
    const [report, ship] = [this.#pegs.get(square), this.#shipNames.get(square)];
    if (report && ship && ship !== report.ship) {
      return t("board-square-ship-answer", { square, ship, answer: answerOf(report) });
    }
    if (report) return callOf(report);
    if (ship) return t("board-square-ship", { square, ship });
    if (this.isWater(square)) return t("board-square-water", { square });
    if (!(square in this.#odds)) return squareName(square);
    const chance = this.#odds[square];
    return t("board-square-chance", { square, percent: inPercent(chance) || Math.ceil(chance) });
  }
}

/**
 * A peg, for a grid or to stand beside words.
 * @param {Report["result"]} result
 * @param {string} [initial]
 */
export function peg(result, initial = "") {
  const look = `peg ${result} ${initial.length > 1 ? "long" : ""}`;
  return el("span", { class: look, "aria-hidden": true }, initial);
}

/** Only a sure hit is 100. @param {number} chance */
function inPercent(chance) {
  return Math.min(Math.round(chance * 100), chance > 1 - 1e-9 ? 100 : 99);
}
