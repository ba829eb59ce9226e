/**
 * Shows an opponent's shots one at a time when they arrive faster than anyone could follow.
 * It only holds back the picture: the player may fire meanwhile, and then it catches up at once.
 */

/** @import { View } from "../../lib/service/types.js" */

const BEAT_MS = 750;

/**
 * The view as it stood when so many shots had been fired. All the later ones are the opponent's.
 * @param {View} view
 * @param {number} count
 * @returns {View}
 */
function rewound(view, count) {
  if (count === view.order.length) return view;
  return {
    ...view,
    phase: "playing",
    your_turn: false,
    shots_left: view.shots_left_before[count],
    order: view.order.slice(0, count),
    received: view.received.slice(0, count - view.order.length),
    enemy_fleet: null,
  };
}

export class Pacer {
  #shown;
  #view;
  #draw;
  #timer = 0;

  /**
   * @param {View} view
   * @param {(view: View) => void} draw
   * @param {AbortSignal} signal
   * @param {boolean} [unseen] Whether the opponent's last turn is still to be shown.
   */
  constructor(view, draw, signal, unseen = false) {
    this.#shown = unseen ? view.order.lastIndexOf("you") + 1 : view.order.length;
    this.#view = view;
    this.#draw = draw;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** @param {View} view */
  take(view) {
    this.#view = view;
    const paced = view.mode !== "friend" && !view.spectator;
    const due = paced ? view.order.lastIndexOf("you") + 1 : view.order.length;
    this.#show(Math.max(due, this.#shown));
  }

  /** @param {number} count */
  #show(count) {
    const hidden = this.#view.order.length - count;
    if (count > this.#shown) {
      clearTimeout(this.#timer);
      this.#timer = 0;
    }
    this.#shown = count;
    if (hidden) this.#timer ||= setTimeout(() => this.#show(this.#shown + 1), BEAT_MS);
    this.#draw(rewound(this.#view, count));
  }
}
