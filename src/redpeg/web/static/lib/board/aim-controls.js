/**
 * The ways to give a square: the grid, the big button and typing it.
 * A mouse or a key sends it at once; a finger aims first, so a slip costs nothing.
 */

import { setting } from "../browser/settings.js";
import { squareName, t } from "../messages/messages.js";
import { announce, attempt, toast } from "../ui/announce.js";
import { textField } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { inLatin } from "./typed-square.js";
import { answerOf } from "./words.js";

/** @import { Grid, InputDevice } from "./grid.js" */

/**
 * @typedef {object} AimWords
 * @property {(square: string) => string} confirm On the button, once a square is in the sights.
 * @property {(square: string) => string} aiming For a screen reader.
 * @property {string} pickFirst
 * @property {string} sending
 * @property {string} type The text field's label.
 * @property {string} submit Its button's.
 */

export class AimControls {
  /** The big button that fires at the square in the sights. */
  button = el("button", { class: "button primary fire", type: "button" });

  /** @type {string | null} */ #aim = null;
  /** It stays in the sights until it is answered. @type {string | null} */ #sent = null;
  #aimedByTap = false;
  #sending = false;
  #held = "";
  #grid;
  #send;
  #words;

  /**
   * @param {Grid} grid
   * @param {AimWords} words
   * @param {(square: string) => Promise<unknown>} send Throws or gives false if it is refused.
   */
  constructor(grid, words, send) {
    this.#grid = grid;
    this.#send = send;
    this.#words = words;
    this.form = this.#typedShot();
    grid.onPick = (square, by) => this.pick(square, by);
    this.button.addEventListener("click", () => {
      if (this.#aim && !this.#waiting) this.#fireAimed(this.#aim);
      else toast(this.#waiting || words.pickFirst);
    });
    this.#draw();
  }

  /**
   * Hold fire, with a few words for the button that say why, or pass "" to allow it again.
   * The player may still aim meanwhile.
   * @param {string} words
   */
  hold(words) {
    this.#held = words;
    this.#draw();
  }

  /** @param {string | null} square */
  aimAt(square) {
    this.#aim = square;
    this.#aimedByTap = false;
    if (square) this.#grid.moveCursor(square);
    this.#draw();
  }

  /** Why the player cannot fire, or "". */
  get #waiting() {
    return this.#sending ? this.#words.sending : this.#held;
  }

  /**
   * @param {string} square
   * @param {InputDevice} by
   */
  pick(square, by) {
    if (this.#refusesWater(square)) return;
    const pegged = this.#grid.pegAt(square);
    if (pegged) return toast(t("fire-already-tried", { square, answer: answerOf(pegged) }));
    const aimsFirst = by === "touch" || (by === "mouse" && setting("alwaysAim"));
    const sure = !aimsFirst || (this.#aimedByTap && square === this.#aim);
    const reason = this.#waiting;
    if (sure && !reason) return this.#fireAimed(square);
    this.aimAt(square);
    this.#aimedByTap = true;
    announce(reason ? t("fire-aiming-held", { square, reason }) : this.#words.aiming(square));
  }

  /** @param {string} square */
  #fireAimed(square) {
    this.#sent = square;
    this.aimAt(null);
    attempt(() => this.#fire(square))();
  }

  /** Gives whether the shot was taken. @param {string} square */
  async #fire(square) {
    if (this.#sending || this.#refusesWater(square)) return false;
    this.#sending = true;
    this.#draw();
    try {
      return (await this.#send(square)) !== false;
    } finally {
      [this.#sending, this.#sent] = [false, null];
      this.#draw();
    }
  }

  /** If a square is marked as water, says why it needs no shot. @param {string} typed */
  #refusesWater(typed) {
    const square = `${typed.match(/[a-z]/i)?.[0].toUpperCase()}-${Number(typed.match(/\d+/)?.[0])}`;
    const water = this.#grid.board.water.includes(square);
    if (water) toast(t("fire-water", { square }));
    return water;
  }

  /** For a screen reader or a quick typist. */
  #typedShot() {
    const { element, input } = textField(this.#words.type, {
      placeholder: `${squareName("B")}2`,
      autocapitalize: "characters",
      spellcheck: "false",
    });
    const submit = async () => {
      const typed = input.value;
      // Left selected if it is refused, so that it can be mended or typed over.
      input.select();
      if ((await this.#fire(inLatin(typed))) && input.value === typed) input.value = "";
    };
    const call = el("button", { class: "button" }, this.#words.submit);
    return el("form", { class: "entry typed", onsubmit: attempt(submit) }, element, call);
  }

  #draw() {
    if (this.#aim && this.#grid.pegAt(this.#aim)) this.#aim = null;
    if (this.#sent && this.#grid.pegAt(this.#sent)) this.#sent = null;
    const [square, waiting] = [this.#aim, this.#waiting];
    const ready = square && !waiting;
    this.#grid.set({ marks: { aim: square ?? this.#sent }, armed: !waiting });
    this.button.setAttribute("aria-disabled", String(!ready));
    const words = ready ? this.#words.confirm(square) : waiting || t("fire-pick");
    fill(this.button, ready && icon("sight"), words);
  }
}
