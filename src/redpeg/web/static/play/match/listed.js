/** A match, as the home page lists it. */

import { titleOf } from "../../lib/board/rule-words.js";
import { locale, t, tNodes } from "../../lib/messages/messages.js";
import { addressOf, withOwners } from "../../lib/players/games.js";
import { el } from "../../lib/ui/dom.js";
import { nameAt, player, resultOf } from "./names.js";

/** @import { HeldGame, Options, Summary } from "../../lib/service/types.js" */
/** @import { Listed } from "../../lib/ui/link-cards.js" */

const [HOUR, DAY] = [3600, 86_400];

/** How a game stands, and whether it needs the player. @type {(game: Summary) => [string, boolean]} */
function stateOf(game) {
  if (game.rematch === "opponent") return [t("saved-rematch-wanted"), true];
  if (game.rematch === "you") return [t("rematch-offered"), false];
  if (game.phase === "over") return [resultOf(game), false];
  if (!game.names.opponent) return [t("saved-waiting"), false];
  if (game.mode === "shared")
    return [game.phase === "placing" ? t("saved-placing") : t("saved-playing"), false];
  if (game.claim_in === 0) return [t("saved-claim"), true];
  if (game.ready.you && !game.your_turn) return [t("turn-theirs"), false];
  const move = game.ready.you ? t("turn", player(game, "you")) : t("saved-place-yours");
  return [[move, ownClock(game)].filter(Boolean).join(" · "), true];
}

/** The player's own clock, if it is running, in words that seldom change. @param {Summary} game */
export function ownClock({ time_left: left }) {
  if (left === null) return "";
  if (left === 0) return t("clock-up");
  const [unit, size] =
    left >= 2 * DAY ? ["day", DAY] : left >= 2 * HOUR ? ["hour", HOUR] : ["minute", 60];
  const time = Math.max(1, Math.floor(left / size)).toLocaleString(locale, { style: "unit", unit });
  return t("clock-yours", { time: left < size ? `< ${time}` : time });
}

/** @type {(saved: HeldGame, summary: Summary, options: Options) => Listed} */
export function matchRow(saved, summary, options) {
  const game = withOwners(summary, saved);
  const [state, needsYou] = stateOf(game);
  const other_name = nameAt(game, "opponent");
  const withFriend = game.mode === "friend" && other_name;
  const friend = { name: other_name };
  return {
    href: addressOf("match", saved),
    title: other_name
      ? t("saved-players", { ...player(game, "you"), other_name })
      : [t("saved-players-invited"), game.owner].filter(Boolean).join(" · "),
    state: tNodes("saved-state", {
      state: el("b", { class: needsYou && "urgent" }, state),
      game: titleOf(options, game.preset),
    }),
    over: game.phase === "over" && !needsYou,
    urgent: needsYou && game.mode === "friend",
    updated: game.updated * 1000,
    ...(withFriend && {
      warning: game.ended ? t("home-remove-friend", friend) : t("home-remove-resigns", friend),
    }),
  };
}
