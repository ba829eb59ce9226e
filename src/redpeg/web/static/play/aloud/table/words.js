/** How a game at the table stands, in words. */

import { t } from "../../../lib/messages/messages.js";
import { botName, player, shotsLeft } from "../words.js";

/** @import { AloudView, Side } from "../../../lib/service/types.js" */

/** "You" or "Sailor", to stand alone. @type {(view: AloudView, side: Side) => string} */
export const nameOf = (view, side) => (side === "you" ? t("game-you") : botName(view));

/** @param {AloudView} view */
export function headline(view) {
  const { winner, bot } = view;
  if (winner === "you") return t("result-won-cheer", player(view, winner));
  if (winner) return bot ? t("result-won", player(view, winner)) : t("result-game-over");
  if (view.recheck.length) return t("table-page-checking");
  return bot ? t("turn", player(view, view.turn)) : t("table-page-grid-title");
}

/** The shots left in a salvo, or the shots fired on a kept grid. @param {AloudView} view */
export const tally = (view) =>
  view.bot
    ? shotsLeft(view)
    : t("table-page-shots-fired", { count: view.fired.length - view.ahead.you });

/** @param {AloudView} view */
export function howItEnded(view) {
  const count = view.fired.length - view.ahead.you;
  if (view.winner === "you") return t("table-end-sank", { count });
  if (view.ended === "sunk") return t("result-sunk", player(view, "you"));
  return view.bot ? t("result-resigned", player(view, "you")) : t("table-end-ended");
}
