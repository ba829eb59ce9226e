/** The rules on one page, each step pictured on a small grid. */

import { fleetList } from "../lib/board/fleet-list.js";
import { Grid } from "../lib/board/grid.js";
import { berthsOf } from "../lib/board/squares.js";
import { t } from "../lib/messages/messages.js";
import { gameOptions } from "../lib/service/service.js";
import { button } from "../lib/ui/controls.js";
import { el, showPage } from "../lib/ui/dom.js";
import { actionBar } from "../lib/ui/layout.js";

/** @import { Screen } from "../lib/ui/screen.js" */
/** @import { Fleet, Report, Rules } from "../lib/service/types.js" */
/** @typedef {{ ships?: Fleet, pegs?: Report[], aim?: string }} Scene */

/** @type {(square: string) => Report} */
const miss = (square) => ({ square, result: "miss", ship: null });
/** @type {(square: string, result?: Report["result"]) => Report} */
const hit = (square, result = "hit") => ({ square, result, ship: "Destroyer" });

/** @returns {(Scene & { title: string, call?: string, words: string })[]} */
const scenes = () => [
  {
    title: t("placing-title"),
    words: t("how-to-hide"),
    ships: { Battleship: "A-2 A-5", Submarine: "C-1 E-1", "Patrol boat": "D-3 D-4" },
  },
  {
    title: t("how-to-call-title"),
    call: t("how-to-call-aloud", { square: "D-4" }),
    words: t("how-to-call"),
    aim: "D-4",
  },
  {
    title: t("how-to-peg-title"),
    call: t("answer-with-ship", { result: "hit", ship: "Destroyer" }),
    words: t("how-to-peg"),
    pegs: [miss("B-2"), miss("A-5"), hit("D-4")],
  },
  {
    title: t("how-to-sink-title"),
    call: t("answer-with-ship", { result: "sunk", ship: "Destroyer" }),
    words: t("how-to-sink"),
    ships: { Destroyer: "D-2 D-4" },
    pegs: [miss("B-2"), miss("A-5"), miss("D-5"), hit("D-4"), hit("D-3"), hit("D-2", "sunk")],
  },
];

const otherGames = () => [
  [t("preset-salvo"), t("how-to-salvo")],
  [t("preset-hard-salvo"), t("how-to-hard-salvo")],
  [t("preset-sea-battle"), t("how-to-sea-battle")],
  [t("preset-schiffe-versenken"), t("how-to-schiffe-versenken")],
  [t("house-rules"), t("how-to-house-rules")],
];

const tips = () => [
  t("how-to-tip-search"),
  t("how-to-tip-follow"),
  t("how-to-tip-name"),
  t("how-to-tip-spread"),
];

/** @param {Screen} screen */
export default async function howToPlay({ root }) {
  const [{ rules }] = (await gameOptions()).presets;
  const steps = scenes().map((step, i) =>
    el(
      "li",
      { class: "step card" },
      picture(rules, step),
      el(
        "div",
        { class: "stack" },
        el("h2", {}, el("span", { class: "step-number" }, i + 1), step.title),
        el("p", {}, step.words),
        step.call && el("p", { class: "speech" }, step.call),
      ),
    ),
  );
  /** @type {(title: string, ...content: Node[]) => Node} */
  const card = (title, ...content) =>
    el("section", { class: "card stack" }, el("h2", {}, title), content);
  showPage(
    root,
    el(
      "div",
      { class: "page how-to-play" },
      el("h1", {}, t("how-to-title")),
      card(t("how-to-fleet"), fleetList(t("join-fleet"), rules, [])),
      el("ol", { class: "plain-list pairs" }, steps),
      el(
        "div",
        { class: "pairs" },
        otherGames().map(([title, words]) => card(title, el("p", {}, words))),
      ),
      card(
        t("how-to-tips"),
        el(
          "ul",
          { class: "rule-list" },
          tips().map((tip) => el("li", {}, tip)),
        ),
      ),
      actionBar(wayOn()),
    ),
  );
}

/** Back to wherever the player came from, such as their game, or else on to a new one. */
function wayOn() {
  const look = { look: "primary big" };
  return history.state?.followsScreen
    ? button(t("how-to-back"), () => history.back(), look)
    : button(t("how-to-choose"), "#/new/computer", look);
}

/** A corner of a grid. The words beside it say the same, so it is only for the eye. */
function picture(/** @type {Rules} */ rules, /** @type {Scene} */ { ships, pegs = [], aim }) {
  const kind = pegs.length || aim ? "target" : "ocean";
  const grid = new Grid(
    { ...rules, rows: 5, columns: 5 },
    { label: t("how-to-example"), kind, whole: true },
  );
  grid.set({ ships: berthsOf(ships), pegs, marks: { aim } });
  grid.element.inert = true;
  return grid.element;
}
