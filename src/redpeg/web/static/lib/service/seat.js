/** One seat at a game of any kind: its newest view, and the commands sent from it. */

import { t } from "../messages/messages.js";
import { isFinal, ServiceError } from "./error.js";
import { backOff, newKey, retry } from "./retry.js";
import { ask, transport, viewOf } from "./service.js";

/** @import { Routes } from "redpeg-api" */
/** @import { SeatKey } from "./service.js" */

const POLL_MS = 1000;

/** @template {{ version: number, warming_up?: boolean }} [V=import("./types.js").View] */
export class Seat {
  /** Called for each view that differs from the last. */
  onView = () => {};
  /** Called with words while the service is out of reach, and with "" once it is back. */
  onTrouble = (/** @type {string} */ _words) => {};
  /** Called if the service can no longer open this seat. */
  onGone = (/** @type {ServiceError} */ _error) => {};

  /** When the view was last known to be true, which its clocks count from. */
  viewedAt = Date.now();

  /** Aborted when the player leaves, or the seat is gone. */
  #controller = new AbortController();
  #signal = this.#controller.signal;
  #adapt;
  #timer = 0;
  #failures = 0;

  /**
   * @param {SeatKey} key
   * @param {V} view
   * @param {AbortSignal} signal Stops all following and resending.
   * @param {(view: V) => V} [adapt] Each view is passed through it.
   */
  constructor(key, view, signal, adapt = (it) => it) {
    this.key = key;
    this.#adapt = adapt;
    this.view = adapt(view);
    if (signal.aborted) this.#close();
    signal.addEventListener("abort", () => this.#close());
  }

  /** @type {(key: SeatKey, signal: AbortSignal, adapt?: (view: any) => any) => Promise<Seat<any>>} */
  static async open(key, signal, adapt) {
    return new Seat(key, await viewOf(key), signal, adapt);
  }

  /** Whether the last try at getting the view failed. */
  get outOfTouch() {
    return this.#failures > 0;
  }

  /** Keep the view up to date from here on. */
  follow() {
    transport.follow(this.key, {
      signal: this.#signal,
      onView: (view) => this.#take(view),
      onStale: (version = Infinity) => version > this.view.version && this.#refresh(),
    });
    this.#take(this.view);
  }

  /**
   * Send a command until it is accepted or refused. However often that takes, it counts once.
   * @template {keyof Routes} Route
   * @param {Route} route
   * @param {Routes[Route]["given"]} given
   * @param {object} [more]
   * @param {number} [more.version] Of the view that the player decided on, if there may be a newer.
   * @param {string} [more.player] For whom what comes of it is kept.
   */
  async send(route, given, { version = this.view.version, player } = {}) {
    const how = { seat: this.key, key: newKey(), version, player };
    const delayed = () => this.onTrouble(t("connection-retrying"));
    try {
      /** @type {any} */
      const answer = await retry(() => ask(route, given, how), this.#signal, delayed).finally(() =>
        this.onTrouble(""),
      );
      // A match's shot is answered with its report alone.
      if ("version" in answer) this.#take(answer);
      else if (this.view.version === version) await this.#refresh();
    } catch (error) {
      if (error instanceof ServiceError && error.code === "conflict") await this.#refresh();
      throw error;
    }
  }

  /** Asking for the view also keeps a game going where sockets cannot get through at all. */
  async #refresh() {
    clearTimeout(this.#timer);
    try {
      this.#take(await viewOf(this.key));
    } catch (error) {
      if (!(error instanceof ServiceError)) throw error;
      if (this.#signal.aborted) return;
      if (isFinal(error)) {
        this.#close();
        // The token opened this seat before, so only a new secret word can have spoilt it.
        if (error.code === "bad_token") error.message = t("error-shut-out");
        return this.onGone(error);
      }
      this.onTrouble(error.retryable ? t("connection-reconnecting") : error.message);
      this.#failures += 1;
      this.#refreshIn(POLL_MS + backOff(this.#failures));
    }
  }

  #close() {
    this.#controller.abort();
    clearTimeout(this.#timer);
  }

  /** @param {number} milliseconds */
  #refreshIn(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#refresh(), milliseconds);
  }

  /** @param {V} given */
  #take(given) {
    if (this.#signal.aborted) return;
    const view = this.#adapt(given);
    this.#failures = 0;
    this.onTrouble("");
    if (view.version >= this.view.version) this.viewedAt = Date.now();
    if (view.version >= this.view.version && JSON.stringify(view) !== JSON.stringify(this.view)) {
      this.view = view;
      this.onView();
    }
    if (this.view.warming_up) this.#refreshIn(POLL_MS);
  }
}
