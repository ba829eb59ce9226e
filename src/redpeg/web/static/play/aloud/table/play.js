/** A game at the table, from the first call to the last. */

import { callOf } from "../../../lib/board/words.js";
import { t } from "../../../lib/messages/messages.js";
import { iconButton } from "../../../lib/ui/controls.js";
import { confirmed } from "../../../lib/ui/dialog.js";
import { el } from "../../../lib/ui/dom.js";
import { FireControls } from "../../battle/fire-controls.js";
import { saidBy } from "../../battle/screen.js";
import { aloudBoard, answersOn, openGame, peggingControls, showAloudBattle } from "../battle.js";
import { callLine } from "../dock.js";
import { AloudState } from "../state.js";
import { player } from "../words.js";
import { panelFor } from "./panels.js";
import { setUpVoice, speak } from "./voice.js";
import { headline, nameOf, tally } from "./words.js";

/** @import { Screen } from "../../../lib/ui/screen.js" */
/** @import { Grid } from "../../../lib/board/grid.js" */
/** @import { Shot } from "../../../lib/board/shots.js" */
/** @import { AloudView } from "../../../lib/service/types.js" */
/** @import { HintSource } from "../../battle/hint.js" */
/** @import { AloudScene, Controls } from "../battle.js" */

class TableState extends AloudState {
  /** The view on which the player asked to see their answers. @type {AloudView | null} */
  #peekedAt = null;

  /** Against the computer, the ocean grid holds the player's answers. */
  get shown() {
    const { view } = this;
    const wanted = this.#peekedAt === view || this.refusal || this.chosen || view.recheck.length;
    return view.bot && wanted ? "ocean" : "target";
  }

  swapGrids() {
    this.#peekedAt = this.shown === "ocean" ? null : this.view;
    this.choose(null);
  }
}

/** @param {Screen} screen */
export default async function playTable(screen) {
  const context = await openGame("table", screen);
  if (!context) return;
  const { seat, signal } = context;
  if (signal.aborted) return;
  const state = new TableState(seat);
  const { bot } = state.view;
  const target = board(state.view, "target");
  const ocean = bot ? board(state.view, "ocean") : undefined;
  const controls = bot
    ? firingControls(state, target.grid, context)
    : peggingControls(target.grid, context);
  const swap = iconButton("eye", t("table-page-your-answers"), () => state.swapGrids());
  (ocean ?? target).grid.onPick = (square) => state.pick(square);

  const dock = showAloudBattle(context, state, {
    look: bot ? "against-computer" : "kept",
    boards: { target, ocean },
    tool: bot && [el("p", { class: "grid-name" }, t("table-page-your-answers")), swap],
    form: controls.form,
    quit: [bot ? t("resign-button") : t("table-end-button"), () => resign(state)],
    scene: () => sceneOf(state),
    panel: () => panelFor(state, controls.panel),
    lineFor: (shot) => lineFor(state, shot),
    tell: (shot) => saidBy(nameOf(state.view, shot.side), shot),
    toGrid: () => target.grid.focus(),
    clearHint: controls.clearHint,
    onView: (before, fresh) => bot && speak(spokenWords(before, state.view, fresh)),
    update() {
      controls.update?.();
      swap.ariaPressed = String(state.shown === "ocean");
    },
  });
  setUpVoice(signal, dock.redraw);
  seat.follow();
}

/** @type {(state: TableState) => AloudScene} */
function sceneOf(state) {
  const [{ view }, answers] = [state, answersOn(state)];
  return {
    heading: headline(view),
    tally: tally(view),
    target: { latest: "shot", ...(!view.bot && answers) },
    ocean: answers,
  };
}

/** Only an answer that a person gave can be changed. @type {(state: TableState, shot: Shot) => Node} */
function lineFor(state, shot) {
  const { view } = state;
  const changeable = (shot.side === "opponent" || !view.bot) && view.ended !== "resigned";
  const change = () => state.choose(shot.report.square);
  return callLine(shot, view.bot ? nameOf(view, shot.side) : "", changeable && change);
}

/** Against the computer. @type {(state: TableState, grid: Grid, source: HintSource) => Controls} */
function firingControls(state, grid, source) {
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
 * The target grid, or the answers that the player gave the computer.
 * @param {AloudView} view
 * @param {"target" | "ocean"} kind
 */
function board(view, kind) {
  const owner = kind === "ocean" ? "you" : "opponent";
  return aloudBoard(view, kind, {
    label: kind === "ocean" ? t("table-page-your-answers") : t("board-target"),
    note: kind === "target" && view.bot ? t("board-target-note") : t("table-page-pick-peg"),
    listLabel: view.bot ? t("board-ships", player(view, owner)) : t("board-their-ships"),
  });
}

/** What the computer says. @type {(before: AloudView | undefined, view: AloudView, fresh?: Shot) => string} */
function spokenWords(before, view, fresh) {
  const [justEnded, won] = [before && !before.winner && view.winner, view.winner === "you"];
  const [turned, square] = [before && before.turn !== view.turn, view.calling];
  const sentences = [
    fresh?.side === "you" && callOf(fresh.report),
    view.recheck.length > 0 && t("table-voice-check", { square: view.recheck[0] }),
    square && (turned ? t("table-voice-my-turn", { square }) : t("table-voice-call", { square })),
    turned && view.turn === "you" && t("table-voice-your-turn"),
    justEnded && (won ? t("table-voice-you-win") : t("table-voice-i-win")),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {TableState} state */
async function resign(state) {
  const { bot } = state.view;
  const words = bot
    ? {
        title: t("resign-title"),
        detail: t("table-end-resign-detail", { bot }),
        yes: t("resign-yes"),
      }
    : { title: t("table-end-title"), detail: t("table-end-detail"), yes: t("table-end-yes") };
  if (await confirmed({ ...words, no: t("resign-no") })) await state.send({ move: "resign" });
}
