/** One lesson on its grid. Each tap goes to the service, which says what came of it. */

import { fleetList } from "../../lib/board/fleet-list.js";
import { Grid } from "../../lib/board/grid.js";
import { shipsOnShow } from "../../lib/board/shots.js";
import { berthsOf } from "../../lib/board/squares.js";
import { t } from "../../lib/messages/messages.js";
import { askOfDevice, currentPerson } from "../../lib/players/device.js";
import { ask } from "../../lib/service/service.js";
import { messageOf, toast } from "../../lib/ui/announce.js";
import { button } from "../../lib/ui/controls.js";
import { el, fill, showPage, unbroken } from "../../lib/ui/dom.js";
import { actionBar, screenful } from "../../lib/ui/layout.js";
import { play } from "../../lib/ui/sound.js";
import { keepPlace, keptPlace } from "../place.js";
import { LESSONS, titleOf } from "./lessons.js";

/** @import { Screen } from "../../lib/ui/screen.js" */
/** @import { LessonView } from "../../lib/service/types.js" */

/** @type {(screen: Screen, lesson: string) => Promise<void>} */
export async function showLesson({ root, signal }, lesson) {
  const { id: player } = await currentPerson();
  /** @param {string[]} taps */
  const after = (taps) => askOfDevice(() => ask("POST /api/lessons", { lesson, taps }, { player }));
  // Back may lead to someone else's taps, which must not finish the lesson for this player.
  const place = keptPlace();
  let view = await after(place?.player === player ? place.taps : []);
  if (signal.aborted) return;
  const { rules } = view;
  const number = LESSONS.indexOf(lesson) + 1;
  const following = LESSONS[number] && `#/learn/${LESSONS[number]}`;
  const label = view.grid === "ocean" ? t("board-ocean") : t("board-target");
  const grid = new Grid(rules, { label, kind: view.grid });
  const list = el("div");
  const words = el("div", { class: "learn-words", role: "status" });
  const onward = following
    ? button(t("learn-next"), following, { look: "primary", icon: "next" })
    : button(t("learn-play"), "#/", { look: "primary", icon: "play" });
  const again = button(t("learn-again"), () => send(() => []), { icon: "again" });
  const ending = el("div", { class: "learn-keys" }, again, onward);

  function draw() {
    const { fired, gold, moving, done } = view;
    const ships = shipsOnShow(view.ships, fired, false);
    const sunk = ships.filter((ship) => ship.sunk).map(({ name }) => name);
    /** @param {string} name */
    const lookOf = (name) => (name === moving ? "moving" : sunk.includes(name) ? "sunk" : "");
    const hit = fired.findLast(({ result }) => result !== "miss");
    grid.set({
      ships: berthsOf(view.fleet).map((berth) => ({ ...berth, look: lookOf(berth.name) })),
      pegs: fired,
      marks: { gold, latest: done || lesson === "checkerboard" ? null : hit?.square },
      notes: Object.fromEntries(gold.map((square) => [square, t("learn-gold")])),
      armed: !done,
    });
    if (lesson === "name") fill(list, fleetList(t("board-their-ships"), rules, fired, ships));
    fill(words, el("p", {}, unbroken(view.news)), el("p", {}, el("b", {}, unbroken(view.task))));
    words.classList.toggle("done", done);
    ending.hidden = !done;
  }

  /** @param {LessonView} next */
  function advance(next) {
    const before = view;
    view = next;
    keepPlace({ player, taps: view.taps });
    draw();
    if (view.done !== before.done) (view.done ? onward : grid).focus({ preventScroll: true });
    if (view.taps.length <= before.taps.length) return;
    const shot = view.fired.find(({ square }) => square === view.taps.at(-1));
    if (shot) grid.splash(shot);
    play(view.done ? "won" : (shot?.result ?? "click"));
  }

  // Quick taps wait their turn, so that none is lost.
  let queue = Promise.resolve();
  /** @param {() => string[]} taps */
  function send(taps) {
    queue = queue
      .then(() => after(taps()))
      .then((next) => (signal.aborted ? undefined : advance(next)))
      .catch((error) => (signal.aborted ? undefined : toast(messageOf(error))));
  }

  grid.onPick = (square) => send(() => [...view.taps, square]);
  const head = el(
    "header",
    {},
    el(
      "div",
      {},
      el("a", { href: "#/learn" }, t("learn-number", { number, total: LESSONS.length })),
      el("h1", {}, titleOf(lesson)),
    ),
    button(t("learn-skip"), following || "#/", { look: "quiet" }),
  );
  const bar = actionBar(words, ending);
  draw();
  showPage(
    root,
    el("div", { class: "learning" }, screenful({ head, board: grid.element, under: list, bar })),
  );
}
