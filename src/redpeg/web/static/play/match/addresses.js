/** The addresses that lead to a match. */

import { site } from "../../lib/config.js";
import { t } from "../../lib/messages/messages.js";
import { notMoved } from "../../lib/players/device.js";
import {
  addressOf,
  findGame,
  holdGame,
  isSecret,
  notHeld,
  withOwners,
} from "../../lib/players/games.js";
import { ask, viewOf } from "../../lib/service/service.js";
import { showPage } from "../../lib/ui/dom.js";
import { playGame } from "./play.js";
import { earlierRound } from "./result.js";

/** @import { Screen } from "../../lib/ui/screen.js" */

/**
 * A game whose seat this browser has saved, or can get back.
 * @param {Screen} screen
 */
export async function savedMatch(screen) {
  const [id] = screen.params;
  const saved = await findGame(id);
  if (saved?.kind === "match") return playGame(screen, saved);
  if (site || notMoved || !isSecret(id)) throw notHeld(t("error-no-game"));
  const { recoverSeat } = await import("./way-back.js");
  await recoverSeat(screen, id, t("game-no-seat"));
}

/**
 * A round that is over, however many have followed it. A key in the address is for one not saved.
 * @param {Screen} screen
 */
export async function finishedRound({ root, params: [id, number, ...tokens] }) {
  /** @type {import("../../lib/players/games.js").Seats | null} */
  const game = tokens.length ? { id, tokens } : await findGame(id);
  if (!game) throw notHeld(t("game-no-seat"));
  const key = { kind: /** @type {const} */ ("match"), id, token: game.tokens[0] };
  const view = await ask(
    "GET /api/games/{id}/rounds/{round}",
    { round: Number.parseInt(number, 10) || 0 },
    { seat: key },
  );
  const own = tokens.length ? `#/seat/${id}/${tokens.join("/")}` : addressOf("match", game);
  showPage(
    root,
    earlierRound(
      key,
      withOwners(view, game),
      !tokens.length,
      view.spectator ? `#/watch/${id}/${key.token}` : own,
    ),
  );
}

/**
 * A private link that carries a seat to this device.
 * @param {Screen} screen
 */
export async function seatLink(screen) {
  const [id, ...tokens] = screen.params;
  const game = { id, tokens };
  // Opened first, so that a mistyped link is never saved.
  const view = await viewOf({ kind: "match", id, token: tokens[0] });
  if (screen.signal.aborted) return;
  const held = view.spectator ? null : await holdGame("match", game);
  if (screen.signal.aborted) return;
  // A different seat at the same game stays saved, and this one is played from its link.
  const saved = held?.tokens[0] === tokens[0];
  if (saved && addressOf("match", game) !== location.hash)
    return location.replace(addressOf("match", game));
  await playGame(screen, held && saved ? held : game);
}

/**
 * A spectator's link. It is not saved: the address is all that it takes to come back.
 * @param {Screen} screen
 */
export function watchLink(screen) {
  const [id, key] = screen.params;
  return playGame(screen, { id, tokens: [key] });
}
