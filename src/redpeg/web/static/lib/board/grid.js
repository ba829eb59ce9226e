/** A grid of sea with its labels, ships and pegs. It draws what it is given and decides nothing. */

import { squareName } from "../messages/messages.js";
import { el, uniqueId } from "../ui/dom.js";
import { initialsOf } from "./initials.js";
import { EMPTY, inPercent, labelOf, looksOf, MARKS } from "./looks.js";
import { shipArt } from "./ship-art.js";
import { positionOf, rowLetter, squareAt, within } from "./squares.js";
import { addZoom } from "./zoom.js";

/** @import { Report, Rules } from "../service/types.js" */
/** @import { Board, Look, Marks } from "./looks.js" */
/** @import { Position } from "./squares.js" */
/** @typedef {"mouse" | "touch" | "keyboard"} InputDevice */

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
  /** @type {Map<string, Look>} */ #looks = new Map();
  #board = EMPTY;
  #cursor = "A-1";
  #initials;
  #labels;
  #sea;
  #scroll;

  /**
   * @param {Rules} rules
   * @param {object} options
   * @param {string} options.label What a screen reader calls it.
   * @param {"target" | "ocean"} options.kind
   * @param {boolean} [options.initials] Whether red pegs bear the ship's, as on a target grid.
   * @param {boolean} [options.whole] Shrink to show every square, however small, and never scroll.
   */
  constructor(rules, { label, kind, initials = kind === "target", whole = false }) {
    this.rules = rules;
    this.#initials = initials ? initialsOf(rules.ships) : new Map();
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
      el(
        "div",
        { class: "board-labels rows", "aria-hidden": true, translate: "no" },
        this.#labels.rows,
      ),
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

  /** What is shown. @returns {Readonly<Board>} */
  get board() {
    return this.#board;
  }

  /**
   * Describe the board. A part or a mark that is left out stays as it is, and only the squares that
   * change are touched. The keyboard's place goes to a new peg, unless it is in use.
   * @param {Partial<Board>} parts
   */
  set(parts) {
    const [before, looked] = [this.#board, this.#looks];
    const board = { ...before, ...parts, marks: { ...before.marks, ...parts.marks } };
    [this.#board, this.#looks] = [board, looksOf(board)];
    if (parts.ships) this.#drawShips(parts.ships);
    for (const square of new Set([...looked.keys(), ...this.#looks.keys()])) {
      this.#drawSquare(square, looked.get(square), this.#looks.get(square));
    }
    if (board.marks.aim !== before.marks.aim) {
      this.#lightLabels(before.marks.aim, false);
      this.#lightLabels(board.marks.aim, true);
    }
    this.element.classList.toggle("armed", board.armed);
    const latest = board.pegs.at(-1)?.square;
    const inUse = document.activeElement === this.#scroll || before.marks.aim;
    if (latest && !looked.get(latest)?.result && !inUse) this.moveCursor(latest);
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
    return this.#board.pegs.find((report) => report.square === square);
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

  /** A ship that is already drawn moves to its new place. @param {Board["ships"]} ships */
  #drawShips(ships) {
    const before = this.#ships;
    this.#ships = new Map();
    for (const berth of ships) {
      const { name, row, column, length, down, look = "" } = berth;
      const ship = before.get(name) ?? el("div", { "data-ship": name }, shipArt(berth));
      ship.className = `ship ${down ? "down" : ""} ${look}`;
      for (const [key, value] of Object.entries({ row, column, length })) {
        ship.style.setProperty(`--${key}`, String(value));
      }
      if (!before.delete(name)) this.#sea.append(ship);
      this.#ships.set(name, ship);
    }
    for (const ship of before.values()) ship.remove();
  }

  /** @type {(square: string, was?: Look, now?: Look) => void} */
  #drawSquare(square, was = {}, now = {}) {
    const element = this.#squares.get(square);
    const keys = /** @type {(keyof Look)[]} */ (Object.keys({ ...was, ...now }));
    const changed = new Set(keys.filter((key) => was[key] !== now[key]));
    if (!element || !changed.size) return;
    for (const mark of MARKS) element.classList.toggle(mark, Boolean(now[mark]));
    element.classList.toggle("water", Boolean(now.water));
    if (changed.has("result") || changed.has("ship")) {
      element.querySelector(".peg")?.remove();
      if (now.result) element.append(peg(now.result, this.#initials.get(now.ship)));
    }
    if (changed.has("heat") || changed.has("chance")) {
      element.querySelector(".heat")?.remove();
      if (now.heat) element.append(shade(now.heat, now.chance));
    }
    if (changed.has("note")) element.ariaDescription = now.note ?? null;
    const label = labelOf(square, now);
    if (label !== labelOf(square, was)) element.setAttribute("aria-label", label);
  }

  /** @type {(aim: Marks["aim"], lit: boolean) => void} */
  #lightLabels(aim, lit) {
    for (const { row, column } of [aim ?? []].flat().map(positionOf)) {
      this.#labels.rows[row].classList.toggle("lit", lit);
      this.#labels.columns[column].classList.toggle("lit", lit);
    }
  }
}

/** @type {(heat: number, chance?: number) => Node} */
function shade(heat, chance) {
  const look = { class: heat > 0.42 ? "heat hot" : "heat", "--heat": heat };
  return el("span", look, chance !== undefined && (inPercent(chance) || "<1"));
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
