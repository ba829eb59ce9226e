/** One person's try at a day's fleet. The service keeps each shot before it is shown. No DOM here. */

import { askOfDevice } from "../../lib/players/device.js";
import { ServiceError } from "../../lib/service/error.js";
import { onceWarm, retry } from "../../lib/service/retry.js";
import { ask } from "../../lib/service/service.js";
import { today } from "./days.js";

/** @import { DailyTry } from "../../lib/service/types.js" */

export class DailyGame {
  /** Called when there is something new to draw. @type {(fired?: boolean) => void} */
  onChange = () => {};
  /** Called while a shot cannot get through. @type {(error: Error) => void} */
  onDelay = () => {};
  /** There is none before the first `refresh`. */
  view = /** @type {DailyTry} */ ({});
  parFailed = false;

  #askingPar = false;
  #followsToday;
  #signal;

  /**
   * @param {string} player
   * @param {string} day
   * @param {boolean} followsToday Whether, until its first shot, it moves on at midnight.
   * @param {AbortSignal} signal
   */
  constructor(player, day, followsToday, signal) {
    this.player = player;
    this.day = day;
    this.#followsToday = followsToday;
    this.#signal = signal;
  }

  get #which() {
    return { player: this.player, day: this.day, today: today() };
  }

  /** Catch up with the calendar, and with other windows. */
  async refresh() {
    const look = () => askOfDevice(() => ask("GET /api/players/{player}/daily/{day}", this.#which));
    let view = await look();
    if (this.#followsToday && !view.fired.length && this.day !== today()) {
      this.day = today();
      view = await look();
    }
    this.#take(view);
  }

  /** @param {string} square */
  async fire(square) {
    const seen = this.view.fired.length;
    if (!seen && this.day !== today()) await this.refresh();
    const shot = { ...this.#which, seen, square };
    const send = () => askOfDevice(() => ask("POST /api/players/{player}/daily/{day}/shots", shot));
    try {
      this.#take(await retry(send, this.#signal, this.onDelay), true);
    } catch (error) {
      if (error instanceof ServiceError && error.code === "conflict") await this.refresh();
      throw error;
    }
  }

  /** @param {DailyTry} view */
  #take(view, fired = false) {
    if (this.#signal.aborted) return;
    // Answers can overtake each other.
    const stale = view.day === this.view.day && view.fired.length < this.view.fired.length;
    const par = view.par ?? (view.day === this.view.day ? this.view.par : null);
    this.view = { ...(stale ? this.view : view), par };
    this.#askPar();
    this.onChange(fired);
  }

  /** Only after a first shot, which on the site would otherwise wait behind the solver. */
  async #askPar() {
    if (this.view.par || !this.view.fired.length || this.#askingPar) return;
    this.#askingPar = true;
    const wanted = () => !this.#signal.aborted;
    const send = () =>
      retry(() => ask("POST /api/players/{player}/daily/{day}/par", this.#which), this.#signal);
    const given = await onceWarm(send, wanted, () => {}).catch(() => null);
    [this.#askingPar, this.parFailed] = [false, !given];
    if (given) this.view = { ...this.view, par: given.par };
    if (wanted()) this.onChange();
  }
}
