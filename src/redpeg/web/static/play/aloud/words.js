/** How any game that is called aloud stands, in words. */

import { callOf } from "../../lib/board/words.js";
import { t } from "../../lib/messages/messages.js";

/** @import { Report, Side, AloudView } from "../../lib/service/types.js" */
/** @import { Move } from "./state.js" */

/** "Sailor" @param {AloudView} view */
export const botName = ({ bot }) => (bot ? t(`bot-${bot}`) : "");

/**
 * A player, as the parameters of a message about them.
 * @type {(view: AloudView, side: Side | null) => { who: string, name: string, bot: string }}
 */
export const player = (view, side) => ({
  who: side === "you" ? "you" : "bot",
  name: botName(view),
  bot: view.bot ?? "",
});

/** The answers that a person gave. Only those can be wrong. @param {AloudView} view */
export const answersIn = (view) => (view.bot ? view.received : view.fired);

/** @type {(view: AloudView, square?: string | null) => Report | undefined} */
export const answerAt = (view, square) => answersIn(view).find((it) => it.square === square);

/**
 * Whether a square is marked as water on the target grid.
 * @type {(view: AloudView, square: string) => boolean}
 */
export const isWater = (view, square) =>
  view.enemy_ships.some(({ wreck }) => wreck?.water.includes(square));

/** The shots left in a salvo. @param {AloudView} view */
export const shotsLeft = ({ rules, turn, shots_left }) =>
  rules.salvo && turn ? t("turn-shots-left", { count: shots_left }) : "";

/** "Your turn. 3 shots left.", for a screen reader. @param {AloudView} view */
export const yourTurn = (view) =>
  view.rules.salvo
    ? t("table-page-salvo-aloud", { count: view.shots_left })
    : t("turn-aloud", player(view, "you"));

/**
 * While one player has shots over from a correction, why the other is catching up.
 * @param {AloudView} view
 */
export function catchingUp(view) {
  const [count, bot] = [view.ahead.you + view.ahead.opponent, view.bot];
  if (view.recheck.length || view.ended === "resigned" || count === 0) return "";
  if (view.winner) return t("table-change-after-end", { count });
  if (!bot) {
    return view.ahead.you
      ? t("calls-change-you-ahead", { count })
      : t("calls-change-they-ahead", { count });
  }
  return view.ahead.you
    ? t("table-change-you-ahead", { count, bot })
    : t("table-change-bot-ahead", { count, bot });
}

/**
 * What a correction did, or "" if the move was not one.
 * @param {AloudView} before
 * @param {Move} move
 * @param {AloudView} after
 */
export function changeMade(before, move, after) {
  if (move.move === "remove") return t("table-change-removed", { square: move.square });
  const [was, now] = [answerAt(before, move.replaces ?? move.square), answerAt(after, move.square)];
  if (move.move !== "answer" || !was || !now) return "";
  const call = callOf(now);
  const made =
    call === callOf(was)
      ? t("table-change-checked", { call })
      : t("table-change-changed", { call });
  return [made, turnChange(before, after)].filter(Boolean).join(" ");
}

/**
 * What a correction did to the turn, or "".
 * @type {(before: AloudView, after: AloudView) => string}
 */
export function turnChange(before, after) {
  if (before.winner && !after.winner && !after.recheck.length) return t("table-change-not-over");
  if (!before.turn || !after.turn) return "";
  if (before.turn === after.turn) {
    const count = after.shots_left;
    return count === before.shots_left ? "" : t("table-change-shots-left", { count });
  }
  if (after.turn === "you") return t("table-change-your-turn");
  const { bot } = after;
  return bot ? t("table-change-their-turn", { bot }) : t("calls-change-their-turn");
}
