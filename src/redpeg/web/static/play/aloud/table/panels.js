/** What the dock shows at the table, besides the questions about an answer. */

import { site } from "../../../lib/config.js";
import { squareName, t } from "../../../lib/messages/messages.js";
import { el } from "../../../lib/ui/dom.js";
import { icon } from "../../../lib/ui/icons.js";
import { answerPanel, bigSquare, ending } from "../panels.js";
import { yourTurn } from "../words.js";
import { canSpeak, speak } from "./voice.js";
import { headline, howItEnded } from "./words.js";

/** @import { AloudView } from "../../../lib/service/types.js" */
/** @import { Panel } from "../panels.js" */
/** @import { AloudState } from "../state.js" */

/**
 * @param {AloudState} state
 * @param {Pick<Panel, "parts" | "keys">} controls What is shown on the player's own turn.
 * @returns {Panel}
 */
export function panelFor(state, controls) {
  const { view } = state;
  const asking = answerPanel(state, (square) => calledSquare(view, square));
  if (asking) return asking;
  if (view.winner) return ended(state);
  if (view.warming_up) return warmingUp(view);
  return { look: "aiming", words: view.bot ? yourTurn(view) : "", ...controls };
}

/** A tap on the computer's call has it spoken again. @type {(view: AloudView, square: string) => Node} */
function calledSquare({ calling }, square) {
  if (square !== calling || !canSpeak()) return bigSquare(square);
  const name = squareName(square);
  const repeats = {
    "aria-label": t("table-button-repeat", { square }),
    onclick: () => speak(name),
  };
  return el("button", { class: "big-square", type: "button", ...repeats }, name, icon("sound"));
}

/** @type {(view: AloudView) => Panel} */
function warmingUp({ bot }) {
  const words = site ? t("table-page-downloading", { bot }) : t("table-page-warming-up", { bot });
  return { look: "warming", words, parts: [el("p", { class: "note" }, words)] };
}

/** @type {(state: AloudState) => Panel} */
function ended(state) {
  const { view } = state;
  const words = [howItEnded(view), view.bot && t("table-end-revealed", { bot: view.bot })];
  return ending(state, [headline(view), howItEnded(view)], words, {
    opponent: view.bot ?? "person",
  });
}
