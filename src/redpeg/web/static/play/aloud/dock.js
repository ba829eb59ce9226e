/** The card under the player's thumb: the last thing said, and what is needed next. */

import { peg } from "../../lib/board/grid.js";
import { callOf } from "../../lib/board/words.js";
import { t, tNodes } from "../../lib/messages/messages.js";
import { announce } from "../../lib/ui/announce.js";
import { button } from "../../lib/ui/controls.js";
import { el, fill, unbroken } from "../../lib/ui/dom.js";
import { actionBar } from "../../lib/ui/layout.js";
import { bonusStar } from "../battle/bonus-line.js";
import { catchingUp } from "./words.js";

/** @import { Shot } from "../../lib/board/shots.js" */
/** @import { Panel } from "./panels.js" */
/** @import { AloudState } from "./state.js" */

/**
 * @param {AloudState} state
 * @param {() => Panel} panelNow
 * @param {(shot: Shot) => Node} lineFor
 * @param {() => void} toGrid
 */
export function dock(state, panelNow, lineFor, toGrid) {
  const looks = ["latest", "note", "problem", "dock-question", "dock-keys"];
  const [latest, note, trouble, question, keys] = looks.map((look) => el("div", { class: look }));
  const element = actionBar(latest, note, el("div", { role: "alert" }, trouble), question, keys);
  element.classList.add("dock");
  Object.assign(element, { role: "group", ariaLabel: t("table-page-next"), tabIndex: -1 });
  let [shown, noted] = ["", ""];
  /** @type {Element | null} */
  let focusedBefore = null;

  /** @param {Panel} panel */
  function show(panel) {
    fill(question, panel.parts);
    fill(keys, panel.keys);
  }

  function drawPanel() {
    const panel = panelNow();
    const { look, words, asks } = panel;
    const key = `${look} ${words}`;
    element.dataset.look = look;
    if (key === shown) return;
    const [first, hadFocus] = [!shown, element.contains(document.activeElement)];
    shown = key;
    show(panel);
    element.scrollTop = 0;
    if (words) announce(words);
    if (!first) moveFocus(Boolean(asks), hadFocus);
  }

  /**
   * A question takes the focus, and gives it back.
   * @type {(asks: boolean, hadFocus: boolean) => void}
   */
  function moveFocus(asks, hadFocus) {
    if (asks && !hadFocus) focusedBefore = document.activeElement;
    if (asks) element.focus({ preventScroll: true });
    else if (hadFocus && focusedBefore instanceof HTMLInputElement) focusedBefore.focus();
    else if (hadFocus) toGrid();
  }

  function drawNote() {
    const words = [state.change, catchingUp(state.view)].filter(Boolean).join(" ");
    if (words && words !== noted) announce(words);
    noted = words;
    fill(note, unbroken(words));
  }

  /** @param {Shot | undefined} last */
  function update(last) {
    const line = last && !state.change && !state.chosen ? lineFor(last) : null;
    // The same line is left alone, or the tap guard would take its button for a new one.
    if (!latest.firstChild?.isEqualNode(line)) fill(latest, line);
    element.setAttribute("aria-busy", String(state.sending));
    drawNote();
    drawPanel();
  }

  return {
    element,
    update,
    /** Draw the same panel afresh. */
    redraw: () => show(panelNow()),
    showTrouble: (/** @type {string} */ words) => fill(trouble, unbroken(words)),
  };
}

/**
 * A shot and its answer.
 * @param {Shot} shot
 * @param {string} caller Who fired it, or "" where only one player does.
 * @param {(() => void) | false} onChange If it can be changed.
 * @param {boolean} [isBonus]
 */
export function callLine({ side, report }, caller, onChange, isBonus) {
  const [name, words] = [el("span", { class: "soft" }, caller), callOf(report)];
  return el(
    "div",
    { class: `call-line ${side} ${report.result}` },
    el("span", { class: "call-peg" }, peg(report.result)),
    el(
      "span",
      {},
      caller ? tNodes("game-said-by", { name, words }) : words,
      isBonus && bonusStar(),
    ),
    onChange && changeButton(report.square, onChange),
  );
}

/** @type {(square: string, onChange: () => void) => Node} */
export function changeButton(square, onChange) {
  const change = button(t("table-button-change"), onChange, { look: "quiet" });
  change.setAttribute("aria-label", t("table-button-change-label", { square }));
  return change;
}
