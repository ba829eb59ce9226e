/** A match in play: both grids, the calls, and whose turn it is. */

import { squareAt } from "../../lib/board/squares.js";
import { setting, settings } from "../../lib/browser/settings.js";
import { t, tNodes } from "../../lib/messages/messages.js";
import { announce } from "../../lib/ui/announce.js";
import { button, withName } from "../../lib/ui/controls.js";
import { el, fill } from "../../lib/ui/dom.js";
import { icon } from "../../lib/ui/icons.js";
import { actionBar } from "../../lib/ui/layout.js";
import { play } from "../../lib/ui/sound.js";
import { bonusLine } from "../battle/bonus-line.js";
import { FireControls } from "../battle/fire-controls.js";
import { battleBoard, battleScreen, saidBy } from "../battle/screen.js";
import { callLog, latestCall } from "./call-log.js";
import { reactionButton } from "./footer.js";
import { nameAt, nameOf, namesOf, player, sidesOf } from "./names.js";
import { Pacer } from "./pacer.js";
import { presence, shotsLeft } from "./status.js";

/** @import { Side, View } from "../../lib/service/types.js" */
/** @import { Scene } from "../battle/screen.js" */
/** @import { StageContext, StageMaker } from "./play.js" */

const LAST_SHOT_MS = 1300;

/** @type {StageMaker} */
export function battleStage(context) {
  const { seat, signal, handOver, faceUp } = context;
  const { spectator } = seat.view;
  const [target, ocean] = [labelledBoard(context, "opponent"), labelledBoard(context, "you")];
  const controls = spectator ? undefined : playerControls(context, target.grid);
  const [log, opponent, bonus] = [callLog(), presence(context), bonusLine()];
  const [shells, calls] = [el("span"), el("div", { class: "calls" })];
  const swap = el("button", { class: "swap", type: "button" }, icon("swap"));
  const firing = el("div", { class: "firing" }, calls, controls?.buttons);
  const screen = battleScreen({
    look: `battle ${spectator ? "watching" : ""} ${faceUp ? `face-up seat-${seat.view.seat}` : ""}`,
    boards: { target, ocean },
    large: [target],
    head: (heading) =>
      el(
        "div",
        { class: "status" },
        el("div", { class: "turn" }, heading, shells),
        opponent.element,
        el("div", { class: "status-tools" }, controls?.hint.button, reactionButton(context)),
        bonus.element,
      ),
    bar: actionBar(ocean.element, swap, controls?.hint.card, firing),
    below: [ocean.list, el("div", { class: "extras" }, controls?.form, log.element)],
    tell: (shot) => saidBy(nameOf(seat.view, shot.side), shot),
  });
  let swapped = false;

  /** On a phone one grid is small, and a tap on it trades their places. @param {boolean} wanted */
  function setSwapped(wanted) {
    swap.setAttribute("aria-label", t("game-enlarge", { grid: (wanted ? target : ocean).label }));
    if (wanted === swapped) return;
    swapped = wanted;
    screen.element.classList.toggle("swapped", swapped);
    tradePlaces(target.element, ocean.element);
    tradePlaces(target.list, ocean.list);
  }

  /** @param {View} view */
  function draw(view) {
    // While the other's turn is replayed, the name over a fleet is still its owner's.
    const turn = handOver ? seat.view : view;
    opponent.update();
    const { fresh, newHeading } = screen.draw(sceneOf(context, view, turn));
    log.update(view);
    controls?.update();
    fill(shells, shotsLeft(turn));
    fill(calls, ...sidesOf(view).map((side) => latestCall(view, side)));
    if (fresh.some(({ side }) => side === "you")) controls?.hint.clear();
    if (newHeading) beginTurn(context, turn);
    bonus.update(view, namesOf(view), view.phase === "over" ? null : sideToFire(view));
  }

  // A player who has just been handed the device has not seen the other's turn.
  const pacer = new Pacer(seat.view, draw, signal, seat.view.mode === "shared" && !faceUp);
  const update = () => pacer.take(seat.view);
  setSwapped(false);
  swap.addEventListener("click", () => setSwapped(!swapped));
  controls?.hint.button.addEventListener("click", () => setSwapped(false));
  settings.addEventListener("change", update, { signal });
  return { element: screen.element, update };
}

/** @param {View} view */
function turnHeading(view) {
  const winner = view.phase === "over" && view.winner;
  const about = player(view, winner || sideToFire(view));
  const params = { ...about, name: el("span", { class: "shrinking" }, about.name) };
  return winner ? tNodes("result-won-cheer", params) : tNodes("turn", params);
}

/** @type {(view: View) => Side} */
const sideToFire = (view) => (view.your_turn ? "you" : "opponent");

/** @type {(context: StageContext, view: View, turn: View) => Scene} */
function sceneOf(context, view, turn) {
  const [{ faceUp }, { spectator }, over] = [context, view, view.phase === "over"];
  const latest = over ? undefined : "turn";
  const myTurn = turn.your_turn && !spectator;
  return {
    // A shared device may be passed over without the button, so the fleet goes as the turn ends.
    view: faceUp || isPassing(context) ? { ...view, fleet: null } : view,
    heading: turnHeading(turn),
    myTurn,
    beckons: myTurn,
    target: { latest },
    ocean: { latest, misses: spectator || faceUp || over || setting("showMisses") },
  };
}

/** Say whose turn it is, or move on once the last shot has been seen.
 * @type {(context: StageContext, view: View) => void} */
function beginTurn({ signal, handOver, faceUp, done }, view) {
  /** @type {(action: () => void, wait: number) => void} */
  function after(action, wait) {
    const timer = setTimeout(action, wait);
    signal.addEventListener("abort", () => clearTimeout(timer));
  }
  if (view.phase === "over") return after(done, view.ended === "sunk" ? LAST_SHOT_MS : 0);
  if (!view.your_turn && view.mode === "computer") return;
  if (faceUp && handOver && !view.your_turn) return after(handOver, LAST_SHOT_MS);
  const turn = { ...player(view, sideToFire(view)), count: view.shots_left };
  announce(view.rules.salvo ? t("turn-salvo-aloud", turn) : t("turn-aloud", turn));
  if (view.your_turn && view.mode === "friend" && !view.spectator) play("turn");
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
  const label = noFleets ? t("board-watched", about) : own;
  const note = whole ? !noFleets && listLabel : !view.spectator && t("board-target-note");
  const kind = whole && !noFleets ? "ocean" : "target";
  const look = whole ? "second" : "first";
  const looks = { look, listLook: `${look}-list` };
  return {
    label,
    ...battleBoard(view.rules, owner, { ...looks, label, note, kind, whole, listLabel }),
  };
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
  const passLabel = withName(t("cover-pass", { name: nameAt(seat.view, "opponent") }));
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
