/** The battle of Call your shots. One grid is shown at a time, as in a battle case. */

import { AimControls } from "../../../lib/board/aim-controls.js";
import { latestTurn, shotsInOrder } from "../../../lib/board/shots.js";
import { callOf } from "../../../lib/board/words.js";
import { setting, settings } from "../../../lib/browser/settings.js";
import { t } from "../../../lib/messages/messages.js";
import { announce, toast } from "../../../lib/ui/announce.js";
import { button, iconButton } from "../../../lib/ui/controls.js";
import { openDialog } from "../../../lib/ui/dialog.js";
import { el, fill, showPage } from "../../../lib/ui/dom.js";
import { icon } from "../../../lib/ui/icons.js";
import { peggingControls } from "../controls.js";
import { callLine, dock } from "../dock.js";
import { freshShot, gameFrame, markAnswers, soundOut, titledBoard } from "../frame.js";
import { player, shotsLeft } from "../words.js";
import { otherGridName, panelFor, swapGrids } from "./panels.js";
import { CallsState } from "./state.js";
import { headline, nameOf, theirCallAt } from "./words.js";

/** @import { Grid } from "../../../lib/board/grid.js" */
/** @import { Shot } from "../../../lib/board/shots.js" */
/** @import { AloudView, Side } from "../../../lib/service/types.js" */

/**
 * @param {import("./play.js").Context} context
 * @param {() => void} onView Called with each view that is drawn.
 */
export function showBattle({ root, signal, seat, options }, onView) {
  const state = new CallsState(
    /** @type {import("../../../lib/service/seat.js").Seat<any>} */ (seat),
  );
  const boards = { target: board(state.view, "target"), ocean: board(state.view, "ocean") };
  const { target, ocean } = boards;
  const calling = peggingControls(target.grid, { seat, signal });
  const listening = listeningControls(state, ocean.grid);
  const panelNow = () => panelFor(state, calling.panel, listening.button);
  const next = dock(state, panelNow, lineFor, () => boards[state.shown].grid.focus());
  const swap = iconButton("eye", "", () => swapGrids(state));
  const frame = gameFrame(options, state.view, {
    look: "battle-case",
    boards: [target, ocean],
    dock: next.element,
    form: listening.form,
    tool: swap,
    quit: [t("calls-give-up"), () => giveUp(state)],
  });

  /** @param {Shot} shot */
  function lineFor(shot) {
    const change = () => state.show(shot.side === "you" ? "target" : "ocean", shot.report.square);
    return callLine(shot, nameOf(shot.side), state.view.ended !== "resigned" && change);
  }

  /** @type {AloudView | undefined} */
  let drawn;
  /** @type {Shot | undefined} */
  let last;

  const drawOcean = () => ocean.update(state.view, { misses: setting("showMisses") });

  /** @param {AloudView} view */
  function drawView(view) {
    const shots = shotsInOrder(view);
    target.update(view, { doubted: view.recheck });
    drawOcean();
    target.grid.mark("latest", view.fired.at(-1)?.square);
    ocean.grid.mark("latest", ...latestTurn(shots, "opponent").map(({ square }) => square));
    frame.update(view, headline(view), shotsLeft(view), shots.map(lineFor));
    calling.clearHint();
    const fresh = drawn && freshShot(drawn, view);
    last = fresh ?? shots.at(-1);
    if (fresh) (fresh.side === "you" ? target : ocean).grid.splash(fresh.report);
    if (fresh?.side === "you") {
      announce(t("game-said-by", { name: nameOf("you"), words: callOf(fresh.report) }));
    }
    soundOut(drawn, view, fresh);
    onView();
    drawn = view;
  }

  function draw() {
    if (signal.aborted) return;
    const { view, shown } = state;
    if (view !== drawn) drawView(view);
    const onOcean = shown === "ocean";
    target.element.hidden = target.list.hidden = onOcean;
    ocean.element.hidden = ocean.list.hidden = !onOcean;
    fill(swap, icon(onOcean ? "sight" : "eye"));
    swap.title = swap.ariaLabel = otherGridName(state);
    listening.form.hidden = !onOcean || !(view.turn === "opponent" || state.moving);
    listening.refresh();
    ocean.grid.mark("end", onOcean ? state.chosen : null);
    next.update(state.saying ? undefined : last);
    frame.show(shown, state);
    if (!onOcean) markAnswers(target.grid, state);
  }

  target.grid.onPick = (square) => state.pick(square);
  state.onChange = draw;
  state.onNotice = toast;
  seat.onTrouble = next.showTrouble;
  settings.addEventListener("change", drawOcean, { signal });
  draw();
  showPage(root, frame.element);
}

/** @type {(view: AloudView, kind: "target" | "ocean") => ReturnType<typeof titledBoard>} */
function board(view, kind) {
  const mine = kind === "ocean";
  return titledBoard(view, kind, {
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
  let mode = "";

  /** A square that was aimed at for one purpose is not kept for another. */
  function refresh() {
    const now = [state.view.version, state.shown, state.chosen, state.moving].join();
    if (now !== mode) aim.aimAt(null);
    mode = now;
  }

  return { button: aim.button, form: aim.form, refresh };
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
