/** A game at the table, from the first call to the last. */

import { shotsInOrder } from "../../../lib/board/shots.js";
import { callOf } from "../../../lib/board/words.js";
import { t } from "../../../lib/messages/messages.js";
import { Seat } from "../../../lib/service/seat.js";
import { gameOptions } from "../../../lib/service/service.js";
import { announce, toast } from "../../../lib/ui/announce.js";
import { iconButton } from "../../../lib/ui/controls.js";
import { confirmed } from "../../../lib/ui/dialog.js";
import { el, showPage } from "../../../lib/ui/dom.js";
import { showErrorPage } from "../../../lib/ui/error-page.js";
import { firingControls, peggingControls } from "../controls.js";
import { callLine, dock } from "../dock.js";
import { freshShot, gameFrame, markAnswers, soundOut, titledBoard } from "../frame.js";
import { openHeldGame } from "../held.js";
import { noteGame } from "../listed.js";
import { panelFor } from "../panels.js";
import { TableState } from "../state.js";
import { setUpVoice, speak } from "../voice.js";
import { headline, nameOf, player, tally } from "../words.js";

/** @import { Screen } from "../../../lib/ui/screen.js" */
/** @import { Shot } from "../../../lib/board/shots.js" */
/** @import { AloudView } from "../../../lib/service/types.js" */

/** @param {Screen} screen */
export default async function playTable({ root, params, signal }) {
  const saved = openHeldGame("table", params);
  const [options, seat] = await Promise.all([
    gameOptions(),
    Seat.open({ kind: "table", id: saved.id, token: saved.tokens[0] }, signal),
  ]);
  if (signal.aborted) return;
  const state = new TableState(seat);
  const { bot } = state.view;
  const target = board(state.view, "target");
  const ocean = bot ? board(state.view, "ocean") : undefined;
  const answered = (ocean ?? target).grid;
  const controls = bot
    ? firingControls(state, target.grid, { seat, signal })
    : peggingControls(target.grid, { seat, signal });
  const panelNow = () => panelFor(state, controls.panel);
  const next = dock(state, panelNow, lineFor, () => target.grid.focus());
  /** Whether the player asked for their answers in place of the target grid. */
  let peeking = false;
  const answersShown = () =>
    Boolean(bot && (peeking || state.refusal || state.chosen || state.view.recheck.length));
  const swap = iconButton("eye", t("table-page-your-answers"), () => {
    peeking = !answersShown();
    state.choose(null);
  });
  const { element, update, show } = gameFrame(options, state.view, {
    look: bot ? "against-computer" : "kept",
    boards: ocean ? [target, ocean] : [target],
    dock: next.element,
    tool: bot && [el("p", { class: "grid-name" }, t("table-page-your-answers")), swap],
    form: controls.form,
    quit: [bot ? t("resign-button") : t("table-end-button"), () => resign(state)],
  });

  /** Only an answer that a person gave can be changed. @param {Shot} shot */
  function lineFor(shot) {
    const { view } = state;
    const changeable = (shot.side === "opponent" || !bot) && view.ended !== "resigned";
    const change = () => state.choose(shot.report.square);
    return callLine(shot, bot ? nameOf(view, shot.side) : "", changeable && change);
  }

  /** @type {AloudView | undefined} */
  let drawn;
  /** @type {Shot | undefined} */
  let last;

  /** @param {AloudView} view */
  function drawView(view) {
    const shots = shotsInOrder(view);
    target.update(view, { doubted: bot ? [] : view.recheck });
    ocean?.update(view, { doubted: view.recheck });
    target.grid.mark("latest", view.fired.at(-1)?.square);
    update(view, headline(view), tally(view), shots.map(lineFor));
    controls.clearHint();
    const fresh = drawn && freshShot(drawn, view);
    last = fresh ?? (drawn?.version === view.version ? last : shots.at(-1));
    if (fresh) (fresh.side === "you" ? target.grid : answered).splash(fresh.report);
    peeking = false;
    sayAloud(drawn, view, fresh);
    noteGame("table", saved, view);
    drawn = view;
  }

  function draw() {
    if (signal.aborted) return;
    if (state.view !== drawn) drawView(state.view);
    controls.update?.();
    next.update(last);
    swap.ariaPressed = String(answersShown());
    show(answersShown() ? "ocean" : "target", state);
    markAnswers(answered, state);
  }

  answered.onPick = (square) => state.pick(square);
  state.onChange = draw;
  state.onNotice = toast;
  seat.onTrouble = next.showTrouble;
  seat.onGone = (error) => showErrorPage(root, error);
  setUpVoice(signal, next.redraw);
  draw();
  showPage(root, element);
  seat.follow();
}

/**
 * The target grid, or the answers that the player gave the computer.
 * @param {AloudView} view
 * @param {"target" | "ocean"} kind
 */
function board(view, kind) {
  const owner = kind === "ocean" ? "you" : "opponent";
  return titledBoard(view, kind, {
    label: kind === "ocean" ? t("table-page-your-answers") : t("board-target"),
    note: kind === "target" && view.bot ? t("board-target-note") : t("table-page-pick-peg"),
    listLabel: view.bot ? t("board-ships", player(view, owner)) : t("board-their-ships"),
  });
}

/** @type {(before: AloudView | undefined, view: AloudView, fresh?: Shot) => void} */
function sayAloud(before, view, fresh) {
  const [justEnded, won] = [before && !before.winner && view.winner, view.winner === "you"];
  if (fresh) {
    announce(t("game-said-by", { name: nameOf(view, fresh.side), words: callOf(fresh.report) }));
  }
  soundOut(before, view, fresh);
  if (!view.bot) return;
  const [turned, square] = [before && before.turn !== view.turn, view.calling];
  const sentences = [
    fresh?.side === "you" && callOf(fresh.report),
    view.recheck.length > 0 && t("table-voice-check", { square: view.recheck[0] }),
    square && (turned ? t("table-voice-my-turn", { square }) : t("table-voice-call", { square })),
    turned && view.turn === "you" && t("table-voice-your-turn"),
    justEnded && (won ? t("table-voice-you-win") : t("table-voice-i-win")),
  ];
  speak(sentences.filter(Boolean).join(" "));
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
