/** The battle screen as any game that is called aloud has it: with a dock, a log and a footer. */

import { ruleList, titleOf } from "../../lib/board/rule-words.js";
import { shotsInOrder } from "../../lib/board/shots.js";
import { t } from "../../lib/messages/messages.js";
import { nameAmongOthers } from "../../lib/players/device.js";
import { outlineGame } from "../../lib/players/games.js";
import { asItsOwner } from "../../lib/players/whose.js";
import { Seat } from "../../lib/service/seat.js";
import { gameOptions } from "../../lib/service/service.js";
import { toast } from "../../lib/ui/announce.js";
import { button } from "../../lib/ui/controls.js";
import { openDialog } from "../../lib/ui/dialog.js";
import { el, fill, showPage } from "../../lib/ui/dom.js";
import { showErrorPage } from "../../lib/ui/error-page.js";
import { hintCard } from "../battle/hint.js";
import { battleBoard, battleScreen, whenChanged } from "../battle/screen.js";
import { dock } from "./dock.js";
import { openHeldGame } from "./held.js";

/** @import { Grid } from "../../lib/board/grid.js" */
/** @import { Shot } from "../../lib/board/shots.js" */
/** @import { AloudView } from "../../lib/service/types.js" */
/** @import { Child } from "../../lib/ui/dom.js" */
/** @import { Boards, BoardScene, Scene } from "../battle/screen.js" */
/** @import { Panel } from "./panels.js" */
/** @import { AloudState } from "./state.js" */

/** @typedef {"target" | "ocean"} GridKind */
/** @typedef {Pick<Scene, "heading" | GridKind> & { tally: string, hidesLatest?: boolean }} AloudScene */

/** @typedef {NonNullable<Awaited<ReturnType<typeof openGame>>>} Context */

/**
 * Null if it is someone else's, and the player leaves.
 * @param {"table" | "calls"} kind
 * @param {import("../../lib/ui/screen.js").Screen} screen
 */
export async function openGame(kind, screen) {
  const { root, params, signal } = screen;
  const game = await openHeldGame(kind, params);
  if (!(await asItsOwner(screen, game))) return null;
  const key = { kind, id: game.id, token: game.tokens[0] };
  const [options, seat] = await Promise.all([gameOptions(), Seat.open(key, signal)]);
  seat.onGone = (error) => showErrorPage(root, error);
  return { root, signal, seat, options, owner: nameAmongOthers(game.owners[0]) };
}

/**
 * @param {Context} context
 * @param {AloudState & { shown: GridKind }} state `shown` is the grid, where only one has room.
 * @param {object} own
 * @param {string} own.look
 * @param {Boards} own.boards
 * @param {Child | Child[]} own.tool Beside the heading.
 * @param {Node} [own.under] Below the heading.
 * @param {string[]} [own.moreRules]
 * @param {Child} own.form For typing a square.
 * @param {[label: string, action: () => unknown]} own.quit
 * @param {() => AloudScene} own.scene
 * @param {() => Panel} own.panel
 * @param {(shot: Shot) => Node} own.lineFor
 * @param {(shot: Shot) => string} own.tell
 * @param {() => void} own.toGrid Takes the focus back from the dock.
 * @param {(before: AloudView | undefined, fresh?: Shot) => void} [own.onView]
 * @param {() => void} own.clearHint
 * @param {() => void} own.update Draws its own controls.
 */
export function showAloudBattle({ root, signal, seat, options, owner }, state, own) {
  const { rules, preset } = state.view;
  const { target, ocean } = own.boards;
  const next = dock(state, own.panel, own.lineFor, own.toGrid);
  const tally = el("p", { class: "tally" });
  const log = el("ol", { class: "plain-list", reversed: true });
  const calls = el(
    "section",
    { class: "table-log", tabindex: 0, "aria-label": t("game-log") },
    log,
  );
  const game = titleOf(options, preset);
  const showRules = () => openDialog(game, ruleList({ rules }, ...(own.moreRules ?? [])));
  const quit = button(...own.quit, { look: "quiet", icon: "flag" });
  const screen = battleScreen({
    ...own,
    look: `table-game ${own.look}`,
    large: ocean ? [target, ocean] : [target],
    head: (heading) => el("div", { class: "table-status" }, heading, tally, own.tool, own.under),
    bar: next.element,
    below: [
      el("div", { class: "table-calls stack" }, own.form, calls),
      el(
        "div",
        { class: "table-footer row" },
        button(preset ? t("game-rules", { game }) : game, showRules, {
          look: "quiet",
          icon: "book",
        }),
        quit,
        owner && el("p", { class: "soft small" }, t("daily-player", { name: owner })),
      ),
    ],
  });
  // The log and the footer can be used with the grid and the dock scrolled out of sight.
  const scrollBack = whenChanged(() => {
    scrollTo(0, 0);
    next.element.scrollIntoView({ block: "nearest" });
  });
  /** After a correction, the shot just entered need not be the last in order. @type {Shot | undefined} */
  let latest;

  /** @type {(before: AloudView | undefined, view: AloudView, fresh?: Shot) => void} */
  function takeView(before, view, fresh) {
    const shots = shotsInOrder(view);
    if (before?.version !== view.version) latest = fresh ?? shots.at(-1);
    fill(log, shots.map((shot) => el("li", {}, own.lineFor(shot))).reverse());
    calls.hidden = shots.length === 0;
    quit.hidden = view.winner !== null;
    own.clearHint();
    own.onView?.(before, fresh);
    outlineGame(seat.key.id, view.winner ? null : { kind: seat.key.kind, updated: Date.now() });
  }

  function draw() {
    if (signal.aborted) return;
    const [{ view, shown }, scene] = [state, own.scene()];
    const myTurn = view.turn === "you" || view.winner === "you";
    const { before, fresh } = screen.draw({ ...scene, view, myTurn, winner: view.winner });
    if (before !== view) takeView(/** @type {AloudView} */ (before), view, fresh.at(-1));
    // Odds that rest on a wrong answer would only hide the pegs to be checked.
    if (state.refusal) own.clearHint();
    fill(tally, scene.tally);
    own.update();
    next.update(scene.hidesLatest ? undefined : latest);
    screen.element.dataset.shown = shown;
    scrollBack(shown, state.chosen, state.moving, Boolean(state.refusal), view.ended);
    const asked = state.suspect ?? state.square;
    if (asked) (view.bot ? ocean : target)?.grid.reveal(asked);
  }

  state.onChange = draw;
  state.onNotice = toast;
  seat.onTrouble = next.showTrouble;
  draw();
  showPage(root, screen.element);
  return next;
}

/**
 * @param {AloudView} view
 * @param {GridKind} kind
 * @param {{ label: string, note?: string, listLabel: string }} words
 */
export const aloudBoard = (view, kind, words) =>
  battleBoard(view.rules, kind === "ocean" ? "you" : "opponent", {
    ...words,
    kind,
    // Where no ships are drawn under them, pegs need their initials.
    initials: kind === "target" || !("fleet" in view),
    look: `table-board ${kind}`,
    listLook: `table-fleet ${kind}`,
  });

/**
 * The grid that holds a person's answers: the square asked about, and those in doubt.
 * @type {(state: AloudState) => BoardScene}
 */
export const answersOn = ({ view, suspect, square, ringed }) => ({
  doubted: view.recheck,
  marks: { aim: suspect ?? square, end: ringed },
});

/**
 * What the player takes their own turn with.
 * @typedef {object} Controls
 * @property {Pick<Panel, "parts" | "keys">} panel For the dock.
 * @property {Node} [form]
 * @property {() => void} clearHint
 * @property {() => void} [update]
 */

/**
 * Against a person, who hears the call.
 * @type {(grid: Grid, source: import("../battle/hint.js").HintSource) => Controls}
 */
export function peggingControls(grid, source) {
  const hint = hintCard(source, grid, (square) => grid.moveCursor(square), t("table-page-odds"));
  grid.set({ armed: true });
  const how = el("p", { class: "how" }, t("table-page-how-to-peg"));
  return { panel: { parts: [hint.card, how], keys: [hint.button] }, clearHint: hint.clear };
}
