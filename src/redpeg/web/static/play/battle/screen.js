/**
 * The battle screen, for every way to play. Each gives its own parts once, and then a scene whenever
 * its state changes. What is news is worked out here, from the scene before.
 */

import { playerBoard } from "../../lib/board/player-board.js";
import { latestTurn, shotsInOrder, shotsSince } from "../../lib/board/shots.js";
import { callOf } from "../../lib/board/words.js";
import { t } from "../../lib/messages/messages.js";
import { announce } from "../../lib/ui/announce.js";
import { isLong } from "../../lib/ui/controls.js";
import { el, fill, setTitle } from "../../lib/ui/dom.js";
import { screenful } from "../../lib/ui/layout.js";
import { play } from "../../lib/ui/sound.js";

/** @import { Shot } from "../../lib/board/shots.js" */
/** @import { Rules, Side } from "../../lib/service/types.js" */
/** @import { Child } from "../../lib/ui/dom.js" */

/**
 * How a battle stands.
 * @typedef {object} Scene
 * @property {import("../../lib/board/player-board.js").BoardView} view
 * @property {string | (string | Node)[]} heading
 * @property {BoardScene} target
 * @property {BoardScene} [ocean]
 * @property {boolean} [myTurn]
 * @property {boolean} [beckons] Whether the window's title calls the player back.
 * @property {Side | null} [winner] Given where no page of results follows to sound the end.
 * @property {boolean} [quiet] Whether its new shots are no news to the player.
 */

/**
 * @typedef {object} BoardScene
 * @property {"shot" | "turn"} [latest] What to ring, if anything.
 * @property {boolean} [misses] Whether misses are pegged, as they are by default.
 * @property {string[]} [doubted] Squares whose pegs are left off until they are answered again.
 * @property {import("../../lib/board/looks.js").Marks} [marks]
 */

/** @typedef {ReturnType<typeof battleBoard>} BattleBoard */
/** @typedef {{ target: BattleBoard, ocean?: BattleBoard }} Boards */

/**
 * @param {object} parts
 * @param {string} parts.look
 * @param {Boards} parts.boards
 * @param {BattleBoard[]} parts.large Those that take the room above the bar.
 * @param {(heading: Node) => Node} parts.head
 * @param {HTMLElement} parts.bar From `actionBar`.
 * @param {Child[]} parts.below
 * @param {(shot: Shot) => string} parts.tell A new shot, for a screen reader, or "".
 */
export function battleScreen({ look, boards, large, head, bar, below, tell }) {
  const heading = el("h1");
  const [board, under] = [large.map(({ element }) => element), large.map(({ list }) => list)];
  const fitted = screenful({ head: head(heading), board, under, bar });
  const element = el("div", { class: look }, fitted, below);
  /** @type {Scene | undefined} */
  let shown;

  /** Gives whether it is a new one. @param {Scene} scene */
  function drawHeading(scene) {
    element.classList.toggle("my-turn", Boolean(scene.myTurn));
    const words = el("div", {}, scene.heading).textContent;
    if (words === heading.textContent) return false;
    fill(heading, scene.heading);
    heading.classList.toggle("long", isLong(words));
    setTitle(scene.beckons ? `● ${words}` : words);
    return true;
  }

  /** @type {(fresh: Shot[], justWon?: Side | null) => void} */
  function tellNews(fresh, justWon) {
    for (const words of fresh.map(tell).filter(Boolean)) announce(words);
    const last = fresh.at(-1);
    if (last) (last.side === "you" ? boards.target : boards.ocean)?.grid.splash(last.report);
    if (justWon) play(justWon === "you" ? "won" : "lost");
    else if (last) play(last.report.result);
  }

  /** Gives what was news. @param {Scene} scene */
  function draw(scene) {
    const [before, { view }] = [shown, scene];
    shown = scene;
    const shots = shotsInOrder(view);
    drawBoard(boards.target, view, latestTurn(shots, "you"), scene.target);
    if (boards.ocean) drawBoard(boards.ocean, view, latestTurn(shots, "opponent"), scene.ocean);
    const newHeading = drawHeading(scene);
    const fresh = before && !scene.quiet ? shotsSince(shotsInOrder(before.view), shots) : [];
    if (before) tellNews(fresh, before.winner ? null : scene.winner);
    return { before: before?.view, fresh, newHeading };
  }

  return { element, draw };
}

/** @type {(board: BattleBoard, view: Scene["view"], turn: Shot["report"][], how?: BoardScene) => void} */
function drawBoard({ grid, update }, view, turn, { latest, marks, ...how } = {}) {
  update(view, how);
  const squares = latest ? turn.map(({ square }) => square) : [];
  grid.set({ marks: { ...marks, latest: latest === "shot" ? squares.at(-1) : squares } });
}

/**
 * A player's grid under its heading, and their list of ships.
 * @param {Rules} rules
 * @param {Side} owner
 * @param {Parameters<typeof playerBoard>[2] &
 *   { look: string, listLook: string, note?: Child, titled?: boolean }} options
 */
export function battleBoard(rules, owner, { look, listLook, note, titled = true, ...options }) {
  const { grid, list, update } = playerBoard(rules, owner, options);
  const heading = titled && el("h2", {}, options.label, " ", note && el("small", {}, note));
  list.className = listLook;
  return { grid, list, update, element: el("div", { class: look }, heading, grid.element) };
}

/** "Ana: D-4. Miss." @type {(name: string, shot: Shot) => string} */
export const saidBy = (name, { report }) => t("game-said-by", { name, words: callOf(report) });

/**
 * Gives a function to call with some values at each draw. It acts when they differ from the last.
 * @param {() => void} action
 */
export function whenChanged(action) {
  /** @type {unknown[] | undefined} */
  let seen;
  return (/** @type {unknown[]} */ ...values) => {
    const changed = seen?.some((value, i) => value !== values[i]);
    seen = values;
    if (changed) action();
  };
}
