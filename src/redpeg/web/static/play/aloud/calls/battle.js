/** The battle of Call your shots. One grid is shown at a time, as in a battle case. */

import { AimControls } from "../../../lib/board/aim-controls.js";
import { bonusSentences, everyOf } from "../../../lib/board/rule-words.js";
import { setting, settings } from "../../../lib/browser/settings.js";
import { t } from "../../../lib/messages/messages.js";
import { toast } from "../../../lib/ui/announce.js";
import { button, iconButton } from "../../../lib/ui/controls.js";
import { openDialog } from "../../../lib/ui/dialog.js";
import { el, fill } from "../../../lib/ui/dom.js";
import { icon } from "../../../lib/ui/icons.js";
import { bonusLine } from "../../battle/bonus-line.js";
import { saidBy, whenChanged } from "../../battle/screen.js";
import { aloudBoard, answersOn, peggingControls, showAloudBattle } from "../battle.js";
import { callLine } from "../dock.js";
import { player, shotsLeft } from "../words.js";
import { otherGridName, panelFor, swapGrids } from "./panels.js";
import { CallsState } from "./state.js";
import { headline, nameOf, theirCallAt } from "./words.js";

/** @import { Grid } from "../../../lib/board/grid.js" */
/** @import { Shot } from "../../../lib/board/shots.js" */
/** @import { AloudView, CallsView, Side } from "../../../lib/service/types.js" */

/** @param {import("../battle.js").Context} context */
export function showBattle(context) {
  const { seat, signal } = context;
  const state = new CallsState(seat);
  const boards = { target: board(state.view, "target"), ocean: board(state.view, "ocean") };
  const calling = peggingControls(boards.target.grid, context);
  const listening = listeningControls(state, boards.ocean.grid);
  const [bonus, names] = [bonusLine(), { you: nameOf("you"), opponent: nameOf("opponent") }];
  const swap = iconButton("eye", "", () => swapGrids(state));
  boards.target.grid.onPick = (square) => state.pick(square);
  settings.addEventListener("change", () => state.onChange(), { signal });

  showAloudBattle(context, state, {
    look: "battle-case",
    boards,
    tool: swap,
    under: bonus.element,
    moreRules: bonusSentences(everyOf(viewOf(state).bonus), names),
    form: listening.form,
    quit: [t("calls-give-up"), () => giveUp(state)],
    scene: () => sceneOf(state),
    panel: () => panelFor(state, calling.panel, listening.button),
    lineFor: (shot) => lineFor(state, shot),
    // The dock gives the answer to their call, as the words to say.
    tell: (shot) => (shot.side === "you" ? saidBy(nameOf("you"), shot) : ""),
    toGrid: () => boards[state.shown].grid.focus(),
    clearHint: calling.clearHint,
    update() {
      for (const [kind, { element, list }] of Object.entries(boards)) {
        element.hidden = list.hidden = kind !== state.shown;
      }
      fill(swap, icon(state.shown === "ocean" ? "sight" : "eye"));
      swap.title = swap.ariaLabel = otherGridName(state);
      listening.update();
      bonus.update(viewOf(state), names, state.view.turn);
    },
  });
}

/** @param {CallsState} state */
const viewOf = ({ view }) => /** @type {CallsView} */ (view);

/** @type {(state: CallsState) => import("../battle.js").AloudScene} */
function sceneOf(state) {
  const { view } = state;
  const onOcean = state.shown === "ocean";
  return {
    heading: headline(view),
    tally: shotsLeft(view),
    hidesLatest: Boolean(state.saying),
    target: { latest: "shot", ...(onOcean ? { doubted: view.recheck } : answersOn(state)) },
    ocean: {
      latest: "turn",
      misses: setting("showMisses"),
      marks: { end: onOcean ? state.chosen : null },
    },
  };
}

/** @type {(state: CallsState, shot: Shot) => Node} */
function lineFor(state, shot) {
  const change = () => state.show(shot.side === "you" ? "target" : "ocean", shot.report.square);
  const { bonus, fired, received, ended } = viewOf(state);
  const number = (shot.side === "you" ? fired : received).indexOf(shot.report);
  const isBonus = bonus[shot.side].shots.includes(number);
  return callLine(shot, nameOf(shot.side), ended !== "resigned" && change, isBonus);
}

/** @type {(view: AloudView, kind: "target" | "ocean") => ReturnType<typeof aloudBoard>} */
function board(view, kind) {
  const mine = kind === "ocean";
  return aloudBoard(view, kind, {
    label: mine ? t("board-ocean") : t("board-target"),
    listLabel: mine ? t("board-ships", player(view, "you")) : t("board-their-ships"),
  });
}

/**
 * Entering their call, or the square that one is moved to.
 * @param {CallsState} state
 * @param {Grid} grid
 */
function listeningControls(state, grid) {
  /** @type {import("../../../lib/board/aim-controls.js").AimWords} */
  const words = {
    confirm: (square) =>
      state.moving ? t("calls-confirm-move", { square }) : t("calls-confirm", { square }),
    aiming: (square) => t("calls-aiming", { square }),
    pickFirst: t("calls-pick-first"),
    sending: t("calls-sending"),
    type: t("calls-type"),
    submit: t("calls-type-button"),
  };
  const aim = new AimControls(grid, words, (square) => state.receive(square));
  grid.onPick = (square, by) => {
    if (state.sending) return;
    const { view } = state;
    const [called, refusal] = [theirCallAt(view, square), whyNoCall(view)];
    if (called && view.ended !== "resigned") return state.pickCall(square);
    if (!state.moving) {
      if (refusal) return toast(refusal);
      // The last answer must not stand beside a new square.
      state.chosen = null;
      state.moveOn();
    }
    aim.pick(square, by);
  };
  // A square that was aimed at for one purpose is not kept for another.
  const dropAim = whenChanged(() => aim.aimAt(null));

  function update() {
    const { view, shown, chosen, moving } = state;
    aim.form.hidden = shown !== "ocean" || !(view.turn === "opponent" || moving);
    dropAim(view.version, shown, chosen, moving);
  }

  return { button: aim.button, form: aim.form, update };
}

/** Why they cannot call a square now, or "". @param {AloudView} view */
function whyNoCall({ winner, recheck, turn }) {
  if (winner) return t("error-game-over");
  if (recheck.length) return t("error-recheck-first", { squares: recheck });
  return turn === "you" ? t("error-not-their-turn") : "";
}

/** @param {CallsState} state */
function giveUp(state) {
  /** @type {(label: string, side: Side) => Node} */
  const choice = (label, side) =>
    button(label, () => {
      dialog.close();
      state.send({ move: "resign", side });
    });
  const dialog = openDialog(
    t("calls-give-up-title"),
    el("p", {}, t("calls-give-up-detail")),
    choice(t("calls-give-up-me"), "you"),
    choice(t("calls-give-up-them"), "opponent"),
    button(t("resign-no"), () => dialog.close(), { look: "primary" }),
  );
}
