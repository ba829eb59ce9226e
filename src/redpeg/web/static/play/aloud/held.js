/** Opening the game that an address names. */

import { t, useLetters } from "../../lib/messages/messages.js";
import { findGame, isSecret } from "../../lib/players/saved-games.js";

/**
 * One that this browser saved, or whose token is in the address. The screen takes its row letters.
 * @param {import("../../lib/service/service.js").GameKind} kind
 * @param {string[]} address Its id, and with no storage its token and any letters.
 */
export function openHeldGame(kind, [id, token, letters]) {
  const given = isSecret(id) && isSecret(token) && { id, tokens: [token], letters };
  const game = findGame(kind, id) ?? given;
  if (!game) throw new Error(t("table-page-not-held"));
  useLetters(game.letters);
  return game;
}
