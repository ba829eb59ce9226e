/** Runs one seat's match, changing stage as its view changes. */

import { t } from "../../lib/messages/messages.js";
import { findGame, outlineGame, withOwners } from "../../lib/players/games.js";
import { asItsOwner } from "../../lib/players/whose.js";
import { Seat } from "../../lib/service/seat.js";
import { gameOptions } from "../../lib/service/service.js";
import { toast } from "../../lib/ui/announce.js";
import { closePassingDialogs } from "../../lib/ui/dialog.js";
import { el, fill, showPage } from "../../lib/ui/dom.js";
import { showErrorPage } from "../../lib/ui/error-page.js";
import { battleStage } from "./battle.js";
import { gameFooter } from "./footer.js";
import { shareDevice } from "./hand-over.js";
import { nameOf } from "./names.js";
import { resultStage } from "./result.js";
import { inviteStage, placingStage, waitingStage } from "./waiting.js";

/** @import { Screen } from "../../lib/ui/screen.js" */
/** @import { Seats } from "../../lib/players/games.js" */
/** @import { Options, View } from "../../lib/service/types.js" */

/**
 * What a stage is given.
 * @typedef {object} StageContext
 * @property {Seat} seat
 * @property {Seats} game It has `owners` only if this device holds the seat.
 * @property {Options} options
 * @property {AbortSignal} signal Aborted when the stage ends.
 * @property {() => void} done Says that the stage has nothing more to show.
 * @property {() => void} [showInvite] Goes back to the invitation, from placing while waiting.
 * @property {boolean} [faceUp] On a shared device, whether both players are watching the battle.
 * @property {() => void} [handOver] On a shared device, covers the screen for the next player.
 */

/** @typedef {{ element: HTMLElement, update: () => void }} Stage */
/** @typedef {(context: StageContext) => Stage} StageMaker */

/** @type {(screen: Screen, game: Seats) => Promise<void>} */
export async function playGame(screen, game) {
  const { root, signal } = screen;
  const options = await gameOptions();
  if (!(await asItsOwner(screen, game))) return;
  /** @type {(player: number, until: AbortSignal) => Promise<Seat>} */
  const open = (player, until) =>
    Seat.open({ kind: "match", id: game.id, token: game.tokens[player] }, until, (view) =>
      withOwners(view, game),
    );
  if (game.tokens.length === 1)
    return runSeat(root, await open(0, signal), { game, options, signal });
  await shareDevice(root, game, signal, open, (seat, turn) =>
    runSeat(root, seat, { game, options, ...turn }),
  );
}

/**
 * @param {View} view
 * @param {StageMaker | undefined} current
 * @param {Set<StageMaker>} finished
 * @returns {StageMaker}
 */
function stageFor(view, current, finished) {
  if (view.phase === "playing") return battleStage;
  // The battle keeps the screen until its last shot has been seen.
  const lastShot = current === battleStage && !finished.has(battleStage);
  if (view.phase === "over") return lastShot ? battleStage : resultStage;
  if (view.spectator) return waitingStage;
  if (!view.names.opponent && (view.ready.you || !finished.has(inviteStage))) return inviteStage;
  return view.ready.you ? waitingStage : placingStage;
}

/**
 * @param {HTMLElement} root
 * @param {Seat} seat
 * @param {Omit<StageContext, "seat" | "done">} context
 */
function runSeat(root, seat, context) {
  const trouble = el("div", { class: "connection", role: "status" });
  /** @type {Set<StageMaker>} */
  const finished = new Set();
  /** @type {{ maker: StageMaker, stage: Stage, footer?: Stage, controller: AbortController } | undefined} */
  let current;
  let { round, reaction } = seat.view;

  /** @param {StageMaker} maker */
  function begin(maker) {
    current?.controller.abort();
    closePassingDialogs();
    const controller = new AbortController();
    const done = () => {
      finished.add(maker);
      update();
    };
    const showInvite = () => {
      finished.delete(inviteStage);
      update();
    };
    // Finding a game counts its rounds. If this fails, the home page and My games do.
    if (maker === resultStage && context.game.owners) findGame(seat.view.id).catch(() => {});
    const stage = maker({ ...context, seat, signal: controller.signal, done, showInvite });
    const footer = maker === resultStage ? undefined : gameFooter({ ...context, seat });
    current = { maker, stage, footer, controller };
    showPage(root, stage.element, footer?.element, trouble);
  }

  function update() {
    const { view } = seat;
    const rematch = view.round !== round;
    const maker = stageFor(view, rematch ? undefined : current?.maker, finished);
    const changes = rematch || maker !== current?.maker;
    const notMine = maker === waitingStage || (maker === battleStage && !view.your_turn);
    if (context.handOver && (rematch || (changes && notMine))) return context.handOver();
    if (rematch) finished.clear();
    round = view.round;
    if (changes) begin(maker);
    current?.stage.update();
    current?.footer?.update();
    if (view.reaction && view.reaction.number > (reaction?.number ?? -1)) {
      reaction = view.reaction;
      toast(t("game-said-by", { name: nameOf(view, reaction.from), words: reaction.text }));
    }
  }

  if (context.signal.aborted) return;
  context.signal.addEventListener("abort", () => current?.controller.abort());
  seat.onView = () => {
    const { id, phase } = seat.view;
    const outline = phase === "over" ? null : { kind: "match", updated: Date.now() };
    if (context.game.owners) outlineGame(id, outline);
    update();
  };
  seat.onTrouble = (words) => fill(trouble, words && el("p", { class: "toast" }, words));
  seat.onGone = (error) => showErrorPage(root, error);
  update();
  seat.follow();
}
