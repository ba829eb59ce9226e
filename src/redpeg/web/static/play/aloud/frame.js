/** What surrounds the grids of any game that is called aloud: its heading, log and footer. */

import { playerBoard } from "../../lib/board/player-board.js";
import { ruleList, titleOf } from "../../lib/board/rule-words.js";
import { t } from "../../lib/messages/messages.js";
import { button } from "../../lib/ui/controls.js";
import { openDialog } from "../../lib/ui/dialog.js";
import { el, fill, setTitle } from "../../lib/ui/dom.js";
import { screenful } from "../../lib/ui/layout.js";
import { play } from "../../lib/ui/sound.js";

/** @import { Shot } from "../../lib/board/shots.js" */
/** @import { AloudView, Options } from "../../lib/service/types.js" */
/** @import { TableState } from "./state.js" */
/** @import { Child } from "../../lib/ui/dom.js" */

/** @typedef {"target" | "ocean"} GridKind */

/**
 * A grid under its heading, and its list of ships.
 * @param {AloudView} view
 * @param {GridKind} kind
 * @param {{ label: string, note?: string, listLabel: string }} words
 */
export function titledBoard(view, kind, { label, note, listLabel }) {
  const owner = kind === "ocean" ? "you" : "opponent";
  // Where no ships are drawn under them, pegs need a target grid's initials.
  const pegs = "fleet" in view ? kind : "target";
  const { grid, list, update } = playerBoard(view.rules, owner, { label, kind: pegs, listLabel });
  grid.element.classList.replace(pegs, kind);
  list.className = `table-fleet ${kind}`;
  const heading = el("h2", {}, label, " ", note && el("small", {}, note));
  const element = el("section", { class: `table-board ${kind}` }, heading, grid.element);
  return { grid, element, list, update };
}

/**
 * @param {Options} options
 * @param {AloudView} view
 * @param {object} frame
 * @param {string} frame.look
 * @param {ReturnType<typeof titledBoard>[]} frame.boards
 * @param {HTMLElement} frame.dock
 * @param {Child} frame.form For typing a square.
 * @param {Child | Child[]} [frame.tool] Beside the heading.
 * @param {[label: string, action: () => unknown]} frame.quit
 */
export function gameFrame(options, { rules, preset }, { look, boards, dock, form, tool, quit }) {
  const game = titleOf(options, preset);
  const [heading, count] = [el("h1"), el("p", { class: "tally" })];
  const log = el("ol", { class: "plain-list", reversed: true });
  const calls = el(
    "section",
    { class: "table-log", tabindex: 0, "aria-label": t("game-log") },
    log,
  );
  const quitButton = button(...quit, { look: "quiet", icon: "flag" });
  const showRules = () => openDialog(game, ruleList({ rules }));
  const element = el(
    "div",
    { class: `table-game ${look}` },
    screenful({
      head: el("div", { class: "table-status" }, heading, count, tool),
      board: boards.map((board) => board.element),
      under: boards.map((board) => board.list),
      bar: dock,
    }),
    el("div", { class: "table-calls stack" }, form, calls),
    el(
      "div",
      { class: "table-footer row" },
      button(preset ? t("game-rules", { game }) : game, showRules, { look: "quiet", icon: "book" }),
      quitButton,
    ),
  );

  /** @type {(view: AloudView, headline: string, tally: string, lines: Node[]) => void} */
  function update(view, headline, tally, lines) {
    fill(log, lines.map((line) => el("li", {}, line)).reverse());
    fill(heading, headline);
    fill(count, tally);
    setTitle(headline);
    calls.hidden = lines.length === 0;
    quitButton.hidden = view.winner !== null;
    element.classList.toggle("my-turn", view.turn === "you" || view.winner === "you");
  }

  let scene = "";

  /**
   * Show this grid, where there is room for only one.
   * @type {(grid: GridKind, state: TableState) => void}
   */
  function show(grid, { chosen, moving, refusal, view }) {
    element.dataset.shown = grid;
    // The log and the footer can be used with the grid and the dock scrolled out of sight.
    const now = [grid, chosen, moving, Boolean(refusal), view.ended].join();
    if (scene && now !== scene) {
      scrollTo(0, 0);
      dock.scrollIntoView({ block: "nearest" });
    }
    scene = now;
  }

  return { element, update, show };
}

/**
 * Mark the square that is asked about, and ring those in doubt.
 * @type {(grid: import("../../lib/board/grid.js").Grid, state: TableState) => void}
 */
export function markAnswers(grid, state) {
  const square = state.suspect ?? state.square;
  grid.mark("aim", square);
  grid.mark("end", ...state.ringed);
  if (square) grid.reveal(square);
}

/** @type {(before: AloudView, after: AloudView) => Shot | undefined} */
export function freshShot(before, { fired, received }) {
  if (fired.length > before.fired.length) return { side: "you", report: fired[fired.length - 1] };
  if (received.length <= before.received.length) return undefined;
  return { side: "opponent", report: received[received.length - 1] };
}

/** @type {(before: AloudView | undefined, view: AloudView, fresh?: Shot) => void} */
export function soundOut(before, view, fresh) {
  if (before && !before.winner && view.winner) play(view.winner === "you" ? "won" : "lost");
  else if (fresh) play(fresh.report.result);
}
