/** How a game of Call your shots stands, in words. */

import { callOf } from "../../../lib/board/words.js";
import { t } from "../../../lib/messages/messages.js";
import { player, turnChange } from "../words.js";

/** @import { AloudView, Report, Side } from "../../../lib/service/types.js" */

/** @type {(view: AloudView, square: string | null) => Report | undefined} */
export const theirCallAt = (view, square) => view.received.find((it) => it.square === square);

/** @param {Side} side */
export const nameOf = (side) => (side === "you" ? t("game-you") : t("calls-they"));

/** @param {AloudView} view */
export function headline(view) {
  if (view.winner === "you") return t("result-won-cheer", player(view, "you"));
  if (view.winner) return t("calls-they-won");
  if (view.recheck.length) return t("table-page-checking");
  return view.turn === "you" ? t("turn", player(view, "you")) : t("turn-theirs");
}

/** @param {AloudView} view */
export function howItEnded(view) {
  const won = view.winner === "you";
  if (view.ended === "resigned") return won ? t("calls-they-gave-up") : t("calls-you-gave-up");
  const count = view.fired.length - view.ahead.you;
  return won ? t("table-end-sank", { count }) : t("result-sunk", player(view, "you"));
}

/**
 * What moving or taking back one of their calls did, with any other answer that it changed.
 * @type {(before: AloudView, move: import("../state.js").Move, after: AloudView) => string}
 */
export function callChanged(before, { move, square, replaces }, after) {
  if (move === "receive" && !replaces) return "";
  const changed = after.received.filter((now) => {
    const was = theirCallAt(before, now.square);
    return was && was.result !== now.result;
  });
  return [
    !replaces && t("calls-taken-back", { square }),
    ...changed.map((report) => t("calls-tell-them", { call: callOf(report) })),
    turnChange(before, after),
  ]
    .filter(Boolean)
    .join(" ");
}
