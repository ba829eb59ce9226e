/** What the player takes their own turn with, against the computer or a person. */

import { FireControls } from "../../lib/board/fire-controls.js";
import { hintCard } from "../../lib/board/hint.js";
import { t } from "../../lib/messages/messages.js";
import { el } from "../../lib/ui/dom.js";

/** @import { Grid } from "../../lib/board/grid.js" */
/** @import { HintSource } from "../../lib/board/hint.js" */
/** @import { TableState } from "./state.js" */

/**
 * @typedef {object} Controls
 * @property {Pick<import("./panels.js").Panel, "parts" | "keys">} panel For the dock.
 * @property {Node} [form]
 * @property {() => void} clearHint
 * @property {() => void} [update]
 */

/** Against the computer. @type {(state: TableState, grid: Grid, source: HintSource) => Controls} */
export function firingControls(state, grid, source) {
  const fire = new FireControls(grid, source, (square) => state.send({ move: "fire", square }));

  function update() {
    const { view, square } = state;
    fire.form.hidden = Boolean(view.winner);
    if (view.winner) fire.aimAt(null);
    if (view.winner) fire.hold(t("error-game-over"));
    else if (square) fire.hold(t("table-page-answer-first", { square }));
    else fire.hold(view.turn === "you" ? "" : t("turn-theirs"));
  }

  const { card, button, clear } = fire.hint;
  const buttons = el("div", { class: "dock-buttons" }, button, fire.button);
  const how = el("p", { class: "how" }, t("table-page-how-to-fire"));
  const panel = { parts: [card, how], keys: [buttons] };
  return { panel, form: fire.form, clearHint: clear, update };
}

/**
 * Against a person, who hears the call.
 * @type {(grid: Grid, source: HintSource) => Controls}
 */
export function peggingControls(grid, source) {
  const hint = hintCard(source, grid, (square) => grid.moveCursor(square), t("table-page-odds"));
  grid.element.classList.add("armed");
  const how = el("p", { class: "how" }, t("table-page-how-to-peg"));
  return { panel: { parts: [hint.card, how], keys: [hint.button] }, clearHint: hint.clear };
}
