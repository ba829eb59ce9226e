/** A game of Call your shots: hiding the fleet, and then the battle. */

import { fleetOf } from "../../../lib/board/squares.js";
import { Seat } from "../../../lib/service/seat.js";
import { gameOptions } from "../../../lib/service/service.js";
import { forgetAnnouncements, toast } from "../../../lib/ui/announce.js";
import { showPage } from "../../../lib/ui/dom.js";
import { showErrorPage } from "../../../lib/ui/error-page.js";
import { fleetPlacer } from "../../placing/place-fleet.js";
import { openHeldGame } from "../held.js";
import { noteGame } from "../listed.js";
import { showBattle } from "./battle.js";

/** @import { Screen } from "../../../lib/ui/screen.js" */
/** @import { CallsView, Options } from "../../../lib/service/types.js" */

/** @param {Screen} screen */
export default async function playCalls({ root, params, signal }) {
  const saved = openHeldGame("calls", params);
  /** @type {[Options, Seat<CallsView>]} */
  const [options, seat] = await Promise.all([
    gameOptions(),
    Seat.open({ kind: "calls", id: saved.id, token: saved.tokens[0] }, signal),
  ]);
  if (signal.aborted) return;

  const saveNote = () => noteGame("calls", saved, seat.view);
  const battle = () => showBattle({ root, signal, seat, options }, saveNote);
  seat.onGone = (error) => showErrorPage(root, error);
  if (seat.view.fleet) battle();
  else {
    saveNote();
    showPlacing({ root, signal, seat, options }, battle);
  }
  seat.follow();
}

/**
 * @typedef {object} Context
 * @property {HTMLElement} root
 * @property {AbortSignal} signal
 * @property {Seat<CallsView>} seat
 * @property {Options} options
 */

/** @type {(context: Context, done: () => void) => void} */
function showPlacing({ root, signal, seat }, done) {
  const placing = new AbortController();
  signal.addEventListener("abort", () => placing.abort());
  const { id, rules } = seat.view;
  const element = fleetPlacer(
    { id, rules, round: 1, seat: 0, mode: "friend", names: { you: "", opponent: null } },
    {
      signal: placing.signal,
      onReady: (berths) =>
        seat.send("POST /api/calls/{id}/moves", {
          move: "fleet",
          fleet: fleetOf(berths),
          version: seat.view.version,
        }),
    },
  );
  seat.onTrouble = (words) => words && toast(words);
  seat.onView = () => {
    placing.abort();
    // A screen reader was told where each ship lies.
    forgetAnnouncements();
    done();
  };
  showPage(root, element);
}
