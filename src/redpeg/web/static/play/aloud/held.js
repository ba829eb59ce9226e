/** Opening the game that an address names. */

import { t, useLetters } from "../../lib/messages/messages.js";
import { notMoved } from "../../lib/players/device.js";
import { findGame, holdGame, isSecret } from "../../lib/players/games.js";

/**
 * One that this device has, or whose token is in the address. The screen takes its row letters.
 * @param {"table" | "calls"} kind
 * @param {string[]} address Its id, and with no storage its token and any letters.
 */
export async function openHeldGame(kind, [id, token, letters]) {
  const given = isSecret(id) && isSecret(token) && { id, tokens: [token], letters };
  const game = await (given ? holdGame(kind, given) : findGame(id));
  if (game?.kind !== kind) throw new Error(notMoved || t("table-page-not-held"));
  useLetters(game.letters ?? undefined);
  return game;
}
