/**
 * Two players on one device. Who is looking is never stored or put in the address, so a reload,
 * the Back button or a sleeping screen always comes back to the cover. Played face up, a battle
 * shows no fleet and needs no cover.
 */

import { setting } from "../../lib/browser/settings.js";
import { t } from "../../lib/messages/messages.js";
import { playerName } from "../../lib/messages/names.js";
import { withOwners } from "../../lib/players/games.js";
import { ask } from "../../lib/service/service.js";
import { attempt, forgetAnnouncements } from "../../lib/ui/announce.js";
import { button, withName } from "../../lib/ui/controls.js";
import { closeDialogs } from "../../lib/ui/dialog.js";
import { el, fill, showPage } from "../../lib/ui/dom.js";
import { emblem, showErrorPage } from "../../lib/ui/error-page.js";

/** @import { Seat } from "../../lib/service/seat.js" */
/** @import { Summary } from "../../lib/service/types.js" */

/**
 * @param {HTMLElement} root
 * @param {import("../../lib/players/games.js").Seats} held
 * @param {AbortSignal} signal
 * @param {(player: number, signal: AbortSignal) => Promise<Seat>} open
 * @param {(seat: Seat, turn: { signal: AbortSignal, handOver: () => void, faceUp: boolean })
 *   => void} play
 */
export async function shareDevice(root, held, signal, open, play) {
  let turn = new AbortController();

  /** @param {number} player */
  async function reveal(player) {
    const [mine, faceUp] = [turn.signal, setting("faceUp")];
    const seat = await open(player, mine);
    play(seat, { signal: mine, handOver, faceUp });
  }

  function endTurn() {
    turn.abort();
    turn = new AbortController();
  }

  function blank() {
    endTurn();
    fill(root);
    closeDialogs();
    forgetAnnouncements();
  }

  async function cover() {
    // A battle with no fleet in it can stay until the next player's is drawn.
    if (setting("faceUp") && root.querySelector(".face-up")) endTurn();
    else blank();
    const mine = turn.signal;
    // A summary has no fleet in it.
    const games = [{ id: held.id, token: held.tokens[0] }];
    const [game] = (await ask("POST /api/summaries", { games })).games;
    if (mine.aborted) return;
    if (!game || game.phase === "over") return reveal(0);
    const player = (game.phase === "placing" ? !game.ready.you : game.your_turn) ? 0 : 1;
    if (game.phase === "playing" && setting("faceUp")) return reveal(player);
    showPage(
      root,
      coverPage(
        withOwners(game, held),
        player,
        attempt(() => reveal(player)),
      ),
    );
  }

  const handOver = () => void cover().catch((error) => showErrorPage(root, error));

  if (signal.aborted) return;
  signal.addEventListener("abort", () => turn.abort());
  document.addEventListener("visibilitychange", () => (document.hidden ? blank() : handOver()), {
    signal,
  });
  await cover();
}

/** @type {(game: Pick<Summary, "names" | "phase">, player: number, reveal: () => unknown) => Node} */
export function coverPage({ names, phase }, player, reveal) {
  const both = [names.you, names.opponent].map((name) => playerName(name ?? ""));
  const [next, other] = [both[player], both[1 - player]];
  return el(
    "div",
    { class: "cover centred" },
    emblem(),
    el("h1", {}, t("cover-pass", { name: next })),
    el(
      "p",
      {},
      phase === "placing" ? t("cover-place", { name: other }) : t("cover-fire", { name: other }),
    ),
    button(withName(t("cover-lift", { name: next })), reveal, { look: "primary big", icon: "eye" }),
  );
}
