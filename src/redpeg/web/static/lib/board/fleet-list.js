/** A list of ships, with the hits that they are known to have taken and the sunk ones struck out. */

import { shipName, t } from "../messages/messages.js";
import { el } from "../ui/dom.js";
import { shipArt } from "./ship-art.js";

/** @import { Report, Rules, Ship } from "../service/types.js" */
/** @import { ShownShip } from "./shots.js" */

/**
 * @param {string} label What a screen reader calls the list.
 * @param {Rules} rules
 * @param {Report[]} [reports] The shots fired at this fleet.
 * @param {(Ship & Partial<ShownShip>)[]} [ships] By default the rules' own, unharmed.
 * @param {boolean} [revealed] Whether the player sees where the fleet lies.
 */
export function fleetList(label, rules, reports = [], ships = rules.ships, revealed = false) {
  const size = ships.length > 10 ? "many crowded" : ships.length > 5 ? "many" : "";
  const look = `fleet-list plain-list ${size}`;
  const holes = ships.reduce((sum, { length }) => sum + length, 0);
  return el(
    "div",
    { class: "fleet" },
    el("ul", { class: look, "aria-label": label, "--holes": holes }, ships.map(shipItem)),
    !revealed && sunkCount(rules, reports),
  );
}

/** @param {Ship & Partial<ShownShip>} ship */
function shipItem({ name, length, hits = [], sunk, title = name }) {
  const about = { ship: title, length, hits: hits.length };
  const afloat = hits.length ? t("board-ship-hit", about) : t("board-ship", about);
  return el(
    "li",
    { class: sunk && "sunk", "--length": length, "data-length": length },
    shipArt({ name, length }, sunk ? 0 : hits.length),
    el("span", { class: "ship-name", "aria-hidden": true }, shipName(title)),
    el("span", { class: "unseen" }, sunk ? t("board-ship-sunk", about) : afloat),
  );
}

/**
 * Where sinkings have no name the list may not show them all, so a line says what was told.
 * @param {Rules} rules
 * @param {Report[]} reports
 */
function sunkCount({ announce, ships }, reports) {
  if (announce === "ship" || announce === "sunk") return null;
  const count = reports.filter(({ result }) => result === "sunk").length;
  const words =
    announce === "none"
      ? t("board-sinkings-untold")
      : t("board-sunk-count", { count, total: ships.length });
  return el("p", { class: "fleet-tally" }, words);
}
