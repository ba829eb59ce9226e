/** A try in play. The device's storage holds the shots, and the service answers them. No DOM here. */

import { t } from "../../lib/messages/messages.js";
import { currentPerson } from "../../lib/players/people.js";
import { onceWarm, retry } from "../../lib/service/retry.js";
import { ask } from "../../lib/service/service.js";
import { today } from "./days.js";
import { keepPar, keepShots, tryAt } from "./tries.js";

/** @import { DailyView } from "../../lib/service/types.js" */

export class DailyGame {
  /** Called when there is something new to draw. @type {(fired?: boolean) => void} */
  onChange = () => {};
  /** Called while a shot cannot get through. @type {(error: Error) => void} */
  onDelay = () => {};
  /** There is none before the first `refresh`. */
  view = /** @type {DailyView} */ ({});
  parFailed = false;

  /** The `#position` that the view shows. */
  #shown = "";
  #askingPar = false;
  #followsToday;
  #signal;

  /**
   * @param {string} day
   * @param {boolean} followsToday Whether, until its first shot, it moves on at midnight.
   * @param {AbortSignal} signal
   */
  constructor(day, followsToday, signal) {
    this.day = day;
    this.#followsToday = followsToday;
    this.#signal = signal;
  }

  get kept() {
    return tryAt(this.day);
  }

  /** Another window may change this at any time, so it is compared after every wait. */
  get #position() {
    return [currentPerson().id, this.day, ...this.kept.shots].join();
  }

  /** Catch up with the calendar, and with other windows. */
  async refresh() {
    if (this.#followsToday && !this.kept.shots.length) this.day = today();
    while (this.#shown !== this.#position) {
      const asked = this.#position;
      const view = await ask("POST /api/daily", { day: this.day, shots: this.kept.shots });
      if (asked === this.#position) [this.view, this.#shown] = [view, asked];
    }
    this.#changed();
  }

  /** A shot is kept before its answer is shown, so none can be taken back. @param {string} square */
  async fire(square) {
    const seen = this.view.fired.length;
    if (!seen) await this.refresh();
    const [asked, { day, shots }] = [this.#shown, this.kept];
    const isCurrent = () => asked === this.#position && shots.length === seen;
    const send = () => ask("POST /api/daily", { day, shots: [...shots, square] });
    const view = isCurrent() && (await retry(send, this.#signal, this.onDelay));
    if (!view || !isCurrent()) {
      await this.refresh();
      throw new Error(t("daily-moved-on"));
    }
    const squares = view.fired.map((report) => report.square);
    keepShots(day, squares, view.enemy_fleet !== null);
    [this.view, this.#shown] = [view, this.#position];
    this.#changed(true);
  }

  #changed(fired = false) {
    if (this.#signal.aborted) return;
    this.#askPar();
    this.onChange(fired);
  }

  /** Only after a first shot, which on the site would otherwise wait behind the solver. */
  async #askPar() {
    const { day, shots, par } = this.kept;
    if (par || !shots.length || this.#askingPar) return;
    this.#askingPar = true;
    const wanted = () => !this.#signal.aborted;
    const send = () => retry(() => ask("POST /api/daily/par", { day }), this.#signal);
    const given = await onceWarm(send, wanted, () => {}).catch(() => null);
    if (given) keepPar(day, given.par);
    [this.#askingPar, this.parFailed] = [false, !given];
    if (wanted()) this.onChange();
  }
}
