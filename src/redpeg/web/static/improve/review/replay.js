/** Watching a game: both grids, to play, pause and step through. */

import { Grid, peg } from "../../lib/board/grid.js";
import { shotsInOrder } from "../../lib/board/shots.js";
import { berthsOf } from "../../lib/board/squares.js";
import { callOf } from "../../lib/board/words.js";
import { t } from "../../lib/messages/messages.js";
import { button, iconButton } from "../../lib/ui/controls.js";
import { openDialog } from "../../lib/ui/dialog.js";
import { el, fill } from "../../lib/ui/dom.js";
import { icon } from "../../lib/ui/icons.js";

/** @import { Side } from "../../lib/service/types.js" */

const SHOT_MS = 700;

/**
 * @param {import("./report.js").NamedReview} review
 * @param {string} ending Said after the last shot.
 * @param {number | null} yourSeat The reader's, if they are to be called "you".
 */
export function watchGame({ rules, players, order }, ending, yourSeat) {
  const sides = /** @type {Side[]} */ (["you", "opponent"]);
  const [fired, received] = players.map(({ shots }) => shots);
  const shots = shotsInOrder({ order: order.map((player) => sides[player]), fired, received });
  const oceans = players.flatMap(({ name, bot, fleet, ships }, player) => {
    const who = player === yourSeat ? "you" : bot ? "bot" : "other";
    const label = t("board-watched", { who, name, bot });
    const grid = new Grid(rules, { label, kind: "ocean", whole: true });
    const element = el("div", {}, el("h3", {}, label), grid.element);
    return fleet ? [{ grid, fleet, ships, shooter: sides[1 - player], element }] : [];
  });
  const call = el("p", { class: "replay-call" });
  const slider = el("input", { type: "range", min: 0, max: shots.length });
  slider.setAttribute("aria-label", t("review-page-slider"));
  const toggle = button("", () => setPlaying(!timer), { look: "primary" });
  let [count, timer] = [0, 0];

  /** @param {number} number How many shots have been fired. */
  function show(number) {
    count = Math.max(0, Math.min(shots.length, number));
    const latest = count ? shots[count - 1] : null;
    for (const { grid, fleet, ships, shooter } of oceans) {
      const reports = shots
        .slice(0, count)
        .flatMap(({ side, report }) => (side === shooter ? [report] : []));
      const sunk = ships.filter(({ sunk_by }) => reports.some(({ square }) => square === sunk_by));
      grid.set({
        ships: berthsOf(fleet).map((berth) => ({
          ...berth,
          look: sunk.some(({ name }) => name === berth.name) ? "sunk" : "",
        })),
        pegs: reports,
        marks: { latest: latest?.side === shooter ? latest.report.square : null },
      });
    }
    const shooter = latest ? sides.indexOf(latest.side) : 0;
    const name = shooter === yourSeat ? t("game-you") : players[shooter].name;
    const words = latest
      ? t("game-said-by", { name, words: callOf(latest.report) })
      : t("replay-start");
    fill(
      call,
      latest && peg(latest.report.result),
      " ",
      words,
      " ",
      count === shots.length && ending,
    );
    slider.value = String(count);
    slider.setAttribute("aria-valuetext", words);
  }

  /** @param {boolean} playing */
  function setPlaying(playing) {
    clearInterval(timer);
    if (playing && count === shots.length) show(0);
    timer = playing ? window.setInterval(advance, SHOT_MS) : 0;
    // A screen reader could not keep up with a game that is playing.
    call.setAttribute("aria-live", playing ? "off" : "polite");
    fill(toggle, icon(playing ? "pause" : "play"), playing ? t("replay-pause") : t("replay-play"));
  }

  function advance() {
    show(count + 1);
    if (count === shots.length) setPlaying(false);
  }

  /** @param {number} number */
  function stepTo(number) {
    setPlaying(false);
    show(number);
  }

  slider.addEventListener("input", () => stepTo(slider.valueAsNumber));
  const dialog = openDialog(
    t("replay-title"),
    el("div", { class: "replay-oceans" }, ...oceans.map(({ element }) => element)),
    call,
    slider,
    el(
      "div",
      { class: "scrubber" },
      iconButton("next", t("review-page-previous"), () => stepTo(count - 1)),
      toggle,
      iconButton("next", t("review-page-next"), () => stepTo(count + 1)),
    ),
  );
  dialog.classList.add("replay");
  dialog.addEventListener("close", () => clearInterval(timer));
  show(0);
  setPlaying(true);
  toggle.focus();
}
