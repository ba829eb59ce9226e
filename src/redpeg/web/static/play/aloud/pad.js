/** Giving an answer: miss, hit or sunk, and then the ship where the rules name it. */

import { peg } from "../../lib/board/grid.js";
import { shipArt } from "../../lib/board/ship-art.js";
import { shipName, t } from "../../lib/messages/messages.js";
import { button } from "../../lib/ui/controls.js";
import { el } from "../../lib/ui/dom.js";

/** @import { AloudView } from "../../lib/service/types.js" */

/**
 * @param {AloudView} view
 * @param {(answer: AloudView["answers"][number]) => unknown} onPick
 */
export function resultPad({ answers }, onPick) {
  const keys = answers.map((answer) =>
    el(
      "button",
      { class: `button answer ${answer.result}`, type: "button", onclick: () => onPick(answer) },
      el("span", { class: "answer-peg" }, peg(answer.result)),
      t("table-button-result", { result: answer.result }),
    ),
  );
  return el("div", { class: "answers" }, keys);
}

/**
 * A ship that was called sunk can still be picked, since that call may be the mistake.
 * @param {AloudView} view
 * @param {(ship: string) => unknown} onPick
 * @param {() => unknown} onBack
 */
export function shipPad(view, onPick, onBack) {
  const afloat = view.bot ? view.afloat : view.enemy_afloat;
  const keys = view.rules.ships.map((ship) =>
    el(
      "button",
      {
        class: `button ship-key ${afloat.includes(ship.name) ? "" : "sunk"}`,
        type: "button",
        "--length": ship.length,
        onclick: () => onPick(ship.name),
      },
      shipArt(ship),
      el("span", {}, shipName(ship.name)),
    ),
  );
  return el(
    "div",
    { class: "ship-keys" },
    keys,
    button(t("table-button-back"), onBack, { look: "quiet" }),
  );
}
