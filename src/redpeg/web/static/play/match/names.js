/** What to call the players. To a spectator, or on a device that several use, nobody is "you". */

import { bonusSentences, everyOf } from "../../lib/board/rule-words.js";
import { t } from "../../lib/messages/messages.js";
import { playerName } from "../../lib/messages/names.js";

/** @import { Side, Summary, View } from "../../lib/service/types.js" */

/** @param {View | Summary} match */
export const usesNames = (match) => match.spectator || match.mode === "shared";

/**
 * A player, as the parameters of a message about them.
 * @type {(match: View | Summary, side: Side) => { who: string, name: string, bot: string }}
 */
export function player(match, side) {
  const bot = (side === "opponent" && match.bot) || "";
  const you = side === "you" && !usesNames(match) && !match.owner;
  const name = (side === "you" && match.owner) || nameAt(match, side);
  return { who: you ? "you" : bot ? "bot" : "other", name, bot };
}

/**
 * A player's name as it is shown, or "" for a friend who has not joined.
 * @type {(match: Pick<View, "names" | "mode">, side: Side) => string}
 */
export const nameAt = ({ names, mode }, side) =>
  playerName(names[side] ?? "", mode === "computer" && side === "opponent");

/** "You" or a name, to stand alone. @type {(match: View | Summary, side: Side) => string} */
export function nameOf(match, side) {
  const { who, name } = player(match, side);
  return who === "you" ? t("game-you") : name;
}

/** Both, as `nameOf` gives them. @param {View} view */
export const namesOf = (view) => ({ you: nameOf(view, "you"), opponent: nameOf(view, "opponent") });

/** A sentence for each player who has bonus shots in this round. @param {View} view */
export const bonusWords = (view) => bonusSentences(everyOf(view.bonus), namesOf(view));

/**
 * The sides in the order to show them. A shared device keeps each player in one place.
 * @type {(view: View) => Side[]}
 */
export const sidesOf = ({ mode, seat }) =>
  mode === "shared" && seat === 1 ? ["opponent", "you"] : ["you", "opponent"];

/** @type {(side: Side) => Side} */
export const otherSide = (side) => (side === "you" ? "opponent" : "you");

/** "You won", "Alex won". @param {View | Summary} match */
export function resultOf(match) {
  return match.winner ? t("result-won", player(match, match.winner)) : t("result-called-off");
}
