/** Call your shots beyond its view: which grid is shown, and what is still to be said. */

import { readStored, writeStored } from "../../../lib/browser/storage.js";
import { t } from "../../../lib/messages/messages.js";
import { AloudState } from "../state.js";
import { answerAt } from "../words.js";
import { callChanged, theirCallAt } from "./words.js";

/** @typedef {{ id: string, version: number, square: string }} Due An answer to be said. */

/** Stored, so that the words outlast a reload. */
const SAYING = "saying";
const EXTRA_TAP_MS = 1000;

/** While the ocean grid is shown, `chosen` and `moving` are about one of the opponent's calls. */
export class CallsState extends AloudState {
  /** Only the player opens the ocean grid, since it shows the fleet. @type {"target" | "ocean"} */
  shown = "target";
  /** @type {Due | null | undefined} */
  #saying = readStored(SAYING);
  #saidAt = 0;

  /** The answer to their call, until the player moves on. */
  get saying() {
    const [{ id, version }, due] = [this.view, this.#saying];
    return due?.id === id && due.version === version
      ? theirCallAt(this.view, due.square)
      : undefined;
  }

  /** @type {(grid: "target" | "ocean", square?: string) => void} */
  show(grid, square) {
    this.shown = grid;
    this.choose(square ?? null);
  }

  moveOn() {
    this.#willSay(null);
    this.change = "";
    this.onChange();
  }

  /** A square was picked on the target grid. @param {string} square */
  pick(square) {
    const fresh = !this.moving && !this.refusal?.unchecked && !answerAt(this.view, square);
    if (fresh && this.view.turn === "opponent") this.onNotice(t("error-not-your-turn"));
    else super.pick(square);
  }

  /** One of their calls was picked on the ocean grid. @param {string} square */
  pickCall(square) {
    if (this.moving) return this.onNotice(t("error-has-peg", { square }));
    // One tap too many on the square just entered must not take its answer away.
    if (square === this.saying?.square && !this.chosen && Date.now() < this.#saidAt + EXTRA_TAP_MS)
      return;
    this.choose(square);
  }

  /**
   * Enter their call, or move one here. Gives whether that was done.
   * @param {string} square As it was tapped or typed.
   */
  receive(square) {
    const replaces = this.shown === "ocean" && this.moving ? this.chosen : null;
    return this.send({ move: "receive", square, ...(replaces && { replaces }) });
  }

  /** @type {AloudState["changeMade"]} */
  changeMade(before, move) {
    const { view } = this;
    if (move.move !== "receive" && move.move !== "take_back") return super.changeMade(before, move);
    const fresh = view.received.find(({ square }) => !theirCallAt(before, square));
    this.#willSay(fresh ? { id: view.id, version: view.version, square: fresh.square } : null);
    return callChanged(before, move, view);
  }

  /** @param {Due | null} due */
  #willSay(due) {
    this.#saying = due;
    this.#saidAt = Date.now();
    writeStored(SAYING, due);
  }
}
