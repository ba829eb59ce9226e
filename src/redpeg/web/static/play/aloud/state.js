/** A game called aloud, beyond its view: which square is being answered, and how far that has got. */

import { t } from "../../lib/messages/messages.js";
import { ServiceError } from "../../lib/service/error.js";
import { PATHS } from "../../lib/service/service.js";
import { messageOf } from "../../lib/ui/announce.js";
import { answerAt, answersIn, changeMade } from "./words.js";

/** @import { Report } from "../../lib/service/types.js" */
/** @import { Seat } from "../../lib/service/seat.js" */
/** @import { AloudView } from "../../lib/service/types.js" */

/**
 * @typedef {object} Move
 * @property {"fire" | "answer" | "remove" | "resign" | "receive" | "take_back"} move
 * @property {string} [square]
 * @property {Report["result"]} [result]
 * @property {string | null} [ship]
 * @property {string[]} [recheck]
 * @property {string} [replaces]
 * @property {import("../../lib/service/types.js").Side} [side]
 */

/**
 * A move that does not fit the other answers, and the search for the one that is wrong.
 * @typedef {object} Refusal
 * @property {Move} move
 * @property {string} message
 * @property {string[][]} doubts Sets of other answers that, if wrong, would explain it.
 * @property {string} [ship] The one to compare with the answers.
 * @property {string[]} [unchecked] Once the search is on, the answers still to be asked about.
 */

export class AloudState {
  /** Called when there is something new to draw. */
  onChange = () => {};
  /** Called with a passing word for the player. */
  onNotice = (/** @type {string} */ _words) => {};

  /** A square that the player picked, to enter or to correct. @type {string | null} */
  chosen = null;
  /** Half an answer, which still needs its ship. @type {Report["result"] | null} */
  result = null;
  /** @type {Refusal | null} */
  refusal = null;
  /** Whether the next square picked is where this one's peg belongs. */
  moving = false;
  sending = false;
  /** What the last move did, if it was a correction. */
  change = "";

  #seat;

  /** @param {Seat<AloudView>} seat */
  constructor(seat) {
    this.#seat = seat;
    seat.onView = () => this.sending || this.#startAfresh();
  }

  get view() {
    return this.#seat.view;
  }

  get key() {
    return this.#seat.key;
  }

  /** The square that needs an answer now. */
  get square() {
    return this.chosen ?? this.view.recheck.at(0) ?? this.view.calling ?? null;
  }

  /** The answer that the search for a slip is asking about. */
  get suspect() {
    return this.refusal?.unchecked?.at(0);
  }

  /** The answers to ring on the grid. */
  get ringed() {
    if (!this.refusal) return this.view.recheck;
    const { doubts, unchecked } = this.refusal;
    return doubts.flat().filter((square) => unchecked?.includes(square) ?? true);
  }

  /** @param {string | null} square */
  choose(square) {
    this.chosen = square;
    this.back();
  }

  /** Return to the first question about the square. */
  back() {
    this.result = this.refusal = null;
    this.moving = false;
    this.onChange();
  }

  startMoving() {
    this.moving = true;
    this.onChange();
  }

  /** The refused move was right. Every other answer is asked about, the likeliest slips first. */
  search() {
    if (!this.refusal) return;
    const { move, doubts } = this.refusal;
    const rest = answersIn(this.view).map(({ square }) => square);
    const all = new Set([...doubts.map(([first]) => first), ...doubts.flat(), ...rest.reverse()]);
    const settled = [move.square, move.replaces, ...this.view.recheck];
    this.refusal.unchecked = [...all].filter((square) => !settled.includes(square));
    this.onChange();
  }

  /** The suspect was right. */
  clearSuspect() {
    this.refusal?.unchecked?.shift();
    this.onChange();
  }

  /**
   * Make the refused move, and ask for this other answer again.
   * @type {(refusal: Refusal, square: string) => Promise<void>}
   */
  async blame({ move, doubts }, square) {
    const way =
      doubts.find(([first]) => first === square) ??
      doubts.find((squares) => squares.includes(square)) ??
      doubts.at(0);
    // With no way out, it can only be that a peg is in the wrong square.
    if (way && !(await this.send({ ...move, recheck: [...new Set([square, ...way])] }))) return;
    this.choose(square === this.view.recheck[0] ? null : square);
  }

  /** A square was picked on the grid that holds a person's answers. @param {string} square */
  pick(square) {
    const { view, refusal } = this;
    if (refusal?.unchecked) {
      if (square === refusal.move.square) this.back();
      else if (answerAt(view, square)) this.blame(refusal, square);
      else this.onNotice(t("table-page-pick-a-peg"));
      return;
    }
    const carried = this.moving && answerAt(view, this.square);
    if (view.ended === "resigned" || (view.winner && !carried && !answerAt(view, square))) {
      this.onNotice(t("error-game-over"));
    } else if (carried) this.send({ move: "answer", ...carried, square, replaces: carried.square });
    else if (answerAt(view, square)) this.choose(square);
    else if (view.bot) this.onNotice(t("table-page-pick-a-peg"));
    else if (view.recheck.length)
      this.onNotice(t("table-page-check-first", { square: view.recheck[0] }));
    else this.choose(square);
  }

  /** @param {AloudView["answers"][number]} answer */
  answer({ result, names_ship }) {
    if (!names_ship) return this.send({ move: "answer", square: this.square ?? "", result });
    this.result = result;
    this.onChange();
  }

  /**
   * One move at a time. Gives whether it was made.
   * @param {Move} move
   */
  async send(move) {
    if (this.sending) return false;
    const before = this.view;
    this.sending = true;
    this.onChange();
    try {
      const path = this.key.kind === "calls" ? PATHS.calls : PATHS.table;
      await this.#seat.send(`POST ${path}/{id}/moves`, { ...move, version: before.version });
      this.change = this.changeMade(before, move);
      this.chosen = this.result = this.refusal = null;
      this.moving = false;
      return true;
    } catch (error) {
      if (this.view !== before) this.#startAfresh();
      if (error instanceof ServiceError && error.doubts) {
        const { message, doubts, ship } = error;
        this.refusal = { move, message, doubts, ship };
      } else this.onNotice(messageOf(error));
      return false;
    } finally {
      this.sending = false;
      this.onChange();
    }
  }

  /** @type {(before: AloudView, move: Move) => string} */
  changeMade(before, move) {
    return changeMade(before, move, this.view);
  }

  /** The game has moved on by itself, or in another window. */
  #startAfresh() {
    this.change = "";
    this.choose(null);
  }
}
