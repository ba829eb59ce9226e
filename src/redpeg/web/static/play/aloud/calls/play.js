/** A game of Call your shots: hiding the fleet, and then the battle. */

import { fleetOf } from "../../../lib/board/squares.js";
import { forgetAnnouncements, toast } from "../../../lib/ui/announce.js";
import { showPage } from "../../../lib/ui/dom.js";
import { fleetPlacer } from "../../placing/place-fleet.js";
import { openGame } from "../battle.js";
import { showBattle } from "./battle.js";

/** @param {import("../../../lib/ui/screen.js").Screen} screen */
export default async function playCalls(screen) {
  const context = await openGame("calls", screen);
  if (!context || screen.signal.aborted) return;
  if (context.seat.view.fleet) showBattle(context);
  else showPlacing(context);
  context.seat.follow();
}

/** @param {import("../battle.js").Context} context */
function showPlacing(context) {
  const { root, signal, seat } = context;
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
    showBattle(context);
  };
  showPage(root, element);
}
