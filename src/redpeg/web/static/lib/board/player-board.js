/** One player's grid and list of ships, as a view of any kind of game shows them. */

import { el, fill } from "../ui/dom.js";
import { fleetList } from "./fleet-list.js";
import { Grid } from "./grid.js";
import { hitsIn, shipsOnShow } from "./shots.js";
import { berthsOf } from "./squares.js";

/** @import { Rules, Side, AloudView, DailyTry, View } from "../service/types.js" */
/** @typedef {View | AloudView | DailyTry} BoardView */

/**
 * @param {Rules} rules
 * @param {Side} owner Whose ships lie there.
 * @param {ConstructorParameters<typeof Grid>[1] & { listLabel?: string }} options
 */
export function playerBoard(rules, owner, { listLabel = "", ...options }) {
  const [grid, list] = [new Grid(rules, options), el("div")];
  let drawn = "";

  /**
   * @param {BoardView} view
   * @param {object} [how]
   * @param {boolean} [how.misses] Whether misses are pegged.
   * @param {string[]} [how.doubted] Squares whose pegs are left off until they are answered again.
   */
  function update(view, { misses = true, doubted = [] } = {}) {
    const [known, all, revealed] =
      owner === "you" && "ships" in view
        ? [view.ships, view.received, "fleet" in view && view.fleet !== null]
        : [view.enemy_ships, view.fired, Boolean(view.enemy_fleet)];
    const reports = all.filter(({ square }) => !doubted.includes(square));
    // Most views change only the other player's board.
    const state = JSON.stringify([reports, revealed, misses]);
    if (state === drawn) return;
    drawn = state;
    const ships = shipsOnShow(known, reports, revealed);
    grid.set({
      ships: ships.flatMap(({ name, title, ends, sunk }) =>
        berthsOf(ends ? { [name]: ends } : null).map((berth) => ({
          ...berth,
          title,
          look: sunk ? "sunk" : "",
        })),
      ),
      pegs: misses ? reports : hitsIn(reports),
      water: owner === "opponent" ? ships.flatMap(({ water }) => water) : [],
    });
    const fleet = fleetList(listLabel, rules, reports, ships, revealed);
    if (fleet.textContent !== list.textContent) fill(list, fleet);
  }

  return { grid, list, update };
}
