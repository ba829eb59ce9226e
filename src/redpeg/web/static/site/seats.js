/**
 * The seats that this device holds. They are kept beside their games, so neither outlives the
 * other: localStorage is shared by every site under a host name, and is written to disk late.
 */

import { openNews, result, transact } from "./database.js";

/** @import { HeldGame } from "redpeg-api" */

export class Seats {
  /** Whether they are stored. If not, they last until the page closes. */
  kept = false;
  /** @type {Map<string, HeldGame>} */
  #held = new Map();
  #news = openNews();

  /** Read what is stored, and follow it from here on. */
  async open() {
    await this.#read();
    this.kept = true;
    // If that fails, those already read still stand.
    this.#news.onmessage = ({ data }) => data.seats && this.#read().catch(() => {});
  }

  all() {
    return [...this.#held.values()];
  }

  /** @param {HeldGame[]} games */
  async save(games) {
    if (this.kept) {
      await transact(["seats"], "readwrite", (seats) => games.map((game) => seats.put(game)));
      this.#news.postMessage({ seats: true });
    }
    for (const game of games) this.#held.set(game.id, game);
  }

  /** @param {string} id */
  async forget(id) {
    if (this.kept) {
      await transact(["seats"], "readwrite", (seats) => seats.delete(id));
      this.#news.postMessage({ seats: true });
    }
    this.#held.delete(id);
  }

  async #read() {
    const games = await transact(["seats"], "readonly", (seats) => result(seats.getAll()));
    this.#held = new Map(games.map((game) => [game.id, game]));
  }
}
