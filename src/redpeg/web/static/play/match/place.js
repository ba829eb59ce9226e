/** Placing ships while the service is still loading. Ready waits for it, and then makes the match. */

import { fleetOf } from "../../lib/board/squares.js";
import { addressOf, createGame } from "../../lib/players/games.js";
import { Seat } from "../../lib/service/seat.js";
import { gameOptions, serviceReady } from "../../lib/service/service.js";
import { forgetAnnouncements } from "../../lib/ui/announce.js";
import { showPage } from "../../lib/ui/dom.js";
import { fleetPlacer } from "../placing/place-fleet.js";
import { saveDraft } from "../placing/saved-fleets.js";
import { lastUnstarted, saveUnstarted } from "../placing/unstarted.js";
import { coverPage } from "./hand-over.js";

/** @import { Screen } from "../../lib/ui/screen.js" */
/** @import { Berth } from "../../lib/board/squares.js" */
/** @import { Placer } from "../placing/place-fleet.js" */
/** @import { Unstarted } from "../placing/unstarted.js" */

/** The last match to be made. It outlasts the screen, since Back cannot recall it. */
let making = Promise.resolve();

/** @param {Screen} screen */
export default async function place({ root, signal }) {
  const { presets } = await gameOptions();
  await making;
  if (signal.aborted) return;
  const match = lastUnstarted();
  const preset = presets.find(({ name }) => name === match?.setup.rules);
  if (!match || !preset || match.address) return location.replace(match?.address ?? "#/");

  const { opponent, name, second_name } = match.setup;
  const names = {
    you: name || "Player 1",
    opponent: second_name || "Player 2",
  };
  const mode = opponent === "shared" ? "shared" : "computer";
  /** @type {Placer} */
  const placer = { id: match.id, round: 1, seat: 0, rules: preset.rules, mode, names };

  /** @param {Berth[]} berths */
  const onReady = async (berths) => {
    await serviceReady(signal);
    if (signal.aborted) return;
    const made = start(match, placer, berths, signal);
    making = made.catch(() => {});
    await made;
    if (!signal.aborted) location.replace(lastUnstarted()?.address ?? "#/");
  };
  const ships = () => fleetPlacer(placer, { signal, onReady, preset: preset.name });
  if (mode !== "shared") return showPage(root, ships());

  /** @type {HTMLElement | undefined} */
  let placing;
  const reveal = () => {
    placing ??= ships();
    showPage(root, placing);
  };
  const cover = () => {
    forgetAnnouncements();
    showPage(root, coverPage({ names, phase: "placing" }, 0, reveal));
  };
  document.addEventListener("visibilitychange", cover, { signal });
  cover();
}

/** @type {(match: Unstarted, placer: Placer, berths: Berth[], signal: AbortSignal) => Promise<void>} */
async function start(match, placer, berths, signal) {
  // Another tab may have made it while this one waited.
  const stored = lastUnstarted();
  if (stored?.id === match.id && stored.address) return;
  const game = await createGame("match", match.setup);
  // From here a reload opens the match itself, with this layout.
  saveDraft({ ...placer, id: game.id }, berths);
  saveUnstarted({ ...match, address: addressOf("match", game) });
  const seat = await Seat.open({ kind: "match", id: game.id, token: game.tokens[0] }, signal);
  await seat.send("PUT /api/games/{id}/fleet", { fleet: fleetOf(berths) });
}
