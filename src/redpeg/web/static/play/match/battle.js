/** A match in play: both grids, the calls, and whose turn it is. */

import { FireControls } from "../../lib/board/fire-controls.js";
import { playerBoard } from "../../lib/board/player-board.js";
import { latestTurn, shotsInOrder } from "../../lib/board/shots.js";
import { squareAt } from "../../lib/board/squares.js";
import { callOf } from "../../lib/board/words.js";
import { setting, settings } from "../../lib/browser/settings.js";
import { t } from "../../lib/messages/messages.js";
import { announce } from "../../lib/ui/announce.js";
import { button, oneLine } from "../../lib/ui/controls.js";
import { el, fill, setTitle } from "../../lib/ui/dom.js";
import { icon } from "../../lib/ui/icons.js";
import { actionBar, screenful } from "../../lib/ui/layout.js";
import { play } from "../../lib/ui/sound.js";
import { callLog, latestCall } from "./call-log.js";
import { reactionButton } from "./footer.js";
import { nameAt, nameOf, player, sidesOf } from "./names.js";
import { Pacer } from "./pacer.js";
import { presence, shotsLeft, turnHeading } from "./status.js";

/** @import { Shot } from "../../lib/board/shots.js" */
/** @import { Side, View } from "../../lib/service/types.js" */
/** @import { StageContext, StageMaker } from "./play.js" */

const LAST_SHOT_MS = 1300;

/** @type {StageMaker} */
export function battleStage(context) {
  const { seat, signal, handOver, faceUp } = context;
  const { spectator } = seat.view;
  const [target, ocean] = [labelledBoard(context, "opponent"), labelledBoard(context, "you")];
  const controls = spectator ? undefined : playerControls(context, target.grid);
  const [log, opponent] = [callLog(), presence(context)];
  const [heading, shells, calls] = [el("h1"), el("span"), el("div", { class: "calls" })];
  const swap = el("button", { class: "swap", type: "button" }, icon("swap"));

  const [first, second] = [target, ocean].map(({ label, note, grid, list }, i) => {
    const title = el("h2", {}, label, " ", el("small", {}, note));
    return {
      board: el("div", { class: i ? "second" : "first" }, title, grid.element),
      list: el("div", { class: i ? "second-list" : "first-list" }, list),
    };
  });
  const firing = el("div", { class: "firing" }, calls, controls?.buttons);
  const element = el(
    "div",
    {
      class: `battle ${spectator ? "watching" : ""} ${faceUp ? `face-up seat-${seat.view.seat}` : ""}`,
    },
    screenful({
      head: el(
        "div",
        { class: "status" },
        el("div", { class: "turn" }, heading, shells),
        opponent.element,
        el("div", { class: "status-tools" }, controls?.hint.button, reactionButton(context)),
      ),
      board: first.board,
      under: first.list,
      bar: actionBar(second.board, swap, controls?.hint.card, firing),
    }),
    second.list,
    el("div", { class: "extras" }, controls?.form, log.element),
  );

  /** On a phone one grid is small, and a tap on it trades their places. @param {boolean} swapped */
  function setSwapped(swapped) {
    swap.setAttribute("aria-label", t("game-enlarge", { grid: (swapped ? target : ocean).label }));
    if (swapped === element.classList.contains("swapped")) return;
    element.classList.toggle("swapped", swapped);
    tradePlaces(first.board, second.board);
    tradePlaces(first.list, second.list);
  }

  /** @param {Shot[]} fresh */
  function tellShots(fresh) {
    for (const { side, report } of fresh) {
      announce(t("game-said-by", { name: nameOf(seat.view, side), words: callOf(report) }));
    }
    const last = fresh.at(-1);
    if (!last) return;
    (last.side === "you" ? target : ocean).grid.splash(last.report);
    play(last.report.result);
    if (fresh.some(({ side }) => side === "you")) controls?.hint.clear();
  }

  /** @type {(action: () => void, wait: number) => void} */
  function afterLastShot(action, wait) {
    const timer = setTimeout(action, wait);
    signal.addEventListener("abort", () => clearTimeout(timer));
  }

  let saidTurn = "";

  /** @param {View} view */
  function tellTurn(view) {
    const words = heading.textContent;
    if (words === saidTurn) return;
    saidTurn = words;
    setTitle(view.your_turn && !spectator ? `● ${words}` : words);
    if (view.phase === "over") {
      return afterLastShot(context.done, view.ended === "sunk" ? LAST_SHOT_MS : 0);
    }
    if (!view.your_turn && view.mode === "computer") return;
    if (faceUp && handOver && !view.your_turn) return afterLastShot(handOver, LAST_SHOT_MS);
    const turn = { ...player(view, view.your_turn ? "you" : "opponent"), count: view.shots_left };
    announce(view.rules.salvo ? t("turn-salvo-aloud", turn) : t("turn-aloud", turn));
    if (view.your_turn && view.mode === "friend" && !spectator) play("turn");
  }

  /** @type {(view: View, fresh: Shot[]) => void} */
  function draw(view, fresh) {
    const over = view.phase === "over";
    const misses = spectator || faceUp || over || setting("showMisses");
    target.update(view);
    // A shared device may be passed over without the button, so the fleet goes as the turn ends.
    ocean.update(faceUp || isPassing(context) ? { ...view, fleet: null } : view, { misses });
    const shots = over ? [] : shotsInOrder(view);
    target.grid.mark("latest", ...latestTurn(shots, "you").map(({ square }) => square));
    ocean.grid.mark("latest", ...latestTurn(shots, "opponent").map(({ square }) => square));
    log.update(view);
    controls?.update();
    opponent.update();
    // While the other's turn is replayed, the name over a fleet is still its owner's.
    const turn = handOver ? seat.view : view;
    element.classList.toggle("my-turn", turn.your_turn && !spectator);
    fill(heading, turnHeading(turn));
    fill(shells, shotsLeft(turn));
    fill(calls, ...sidesOf(view).map((side) => latestCall(view, side)));
    tellShots(fresh);
    tellTurn(turn);
  }

  // A player who has just been handed the device has not seen the other's turn.
  const pacer = new Pacer(seat.view, draw, signal, seat.view.mode === "shared" && !faceUp);
  const update = () => pacer.take(seat.view);
  setSwapped(false);
  swap.addEventListener("click", () => setSwapped(!element.classList.contains("swapped")));
  controls?.hint.button.addEventListener("click", () => setSwapped(false));
  settings.addEventListener("change", update, { signal });
  return { element, update };
}

/** @type {(one: Element, other: Element) => void} */
function tradePlaces(one, other) {
  const gap = el("div");
  one.replaceWith(gap);
  other.replaceWith(one);
  gap.replaceWith(other);
}

/** Whether a shared device is due to go to the other player. @param {StageContext} context */
const isPassing = ({ handOver, seat: { view } }) =>
  Boolean(handOver) && view.phase === "playing" && !view.your_turn;

/**
 * @param {StageContext} context
 * @param {Side} owner
 */
function labelledBoard({ seat: { view }, faceUp }, owner) {
  const [about, whole, noFleets] = [player(view, owner), owner === "you", view.spectator || faceUp];
  const listLabel = t("board-ships", about);
  const own = whole ? t("board-ocean") : t("board-target");
  const label = noFleets ? t("board-watched", { name: about.name }) : own;
  const note = whole ? !noFleets && listLabel : !view.spectator && t("board-target-note");
  const kind = whole && !noFleets ? "ocean" : "target";
  return { label, note, ...playerBoard(view.rules, owner, { label, kind, whole, listLabel }) };
}

/**
 * The ways to fire, and on a shared device the button that passes it on.
 * @param {StageContext} context
 * @param {import("../../lib/board/grid.js").Grid} grid
 */
function playerControls(context, grid) {
  const { seat, handOver } = context;
  const { rules, fired } = seat.view;
  const fire = new FireControls(grid, context, (square) =>
    seat.send("POST /api/games/{id}/shots", { square }),
  );
  const passLabel = oneLine(t("cover-pass", { name: nameAt(seat.view, "opponent") }));
  const pass = handOver && button(passLabel, handOver, { look: "primary fire" });

  function update() {
    const { your_turn, phase, hints } = seat.view;
    const passing = isPassing(context);
    fire.hold(phase === "over" ? t("result-game-over") : your_turn ? "" : t("turn-theirs"));
    fire.hint.button.hidden = !hints || phase === "over" || passing;
    if (!pass) return;
    pass.hidden = !passing;
    if (passing && document.activeElement === fire.button) pass.focus({ preventScroll: true });
    fire.button.hidden = passing;
  }

  // The first shot comes ready aimed, which shows a new player how aiming works.
  if (!fired.length) {
    const middle = squareAt({ row: (rules.rows - 1) >> 1, column: (rules.columns - 1) >> 1 });
    fire.aimAt(middle);
  }
  return { buttons: [fire.button, pass], form: fire.form, hint: fire.hint, update };
}
