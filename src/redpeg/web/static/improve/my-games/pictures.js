/** The pictures in My games. Each comes with words that say what it shows. */

import { berthsOf, positionOf, rowLetter, squareAt, squaresOf } from "../../lib/board/squares.js";
import { locale, squareName, t } from "../../lib/messages/messages.js";
import { el, svg } from "../../lib/ui/dom.js";

/** @import { Rules } from "../../lib/service/types.js" */
/** @import { Round } from "../../lib/service/types.js" */

/** With fewer, one shot can swing the score. */
const ENOUGH_SHOTS = 10;
const AVERAGE_OF = 5;
const NAMED_SQUARES = 3;
const PLOT = { left: 34, right: 312, top: 10, bottom: 130 };

/** @param {number} at */
export function dayOf(at) {
  const year =
    new Date(at * 1000).getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return new Date(at * 1000).toLocaleDateString(locale, { day: "numeric", month: "short", year });
}

/** @param {Round} round */
export const skillOf = ({ shots, marks }) =>
  shots >= ENOUGH_SHOTS ? (marks?.skill ?? null) : null;

/** @param {Round} round */
export const awaitsSkill = ({ shots, marks }) => shots >= ENOUGH_SHOTS && !marks;

/** @param {number[]} numbers */
const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

/**
 * A dot for each reviewed round, and a line through the average of the last few.
 * @param {Round[]} rounds The latest first.
 */
export function skillChart(rounds) {
  const marked = rounds.filter((round) => skillOf(round) !== null).reverse();
  const scores = marked.map((round) => skillOf(round) ?? 0);
  const { left, right, top, bottom } = PLOT;
  const x = (/** @type {number} */ i) =>
    left + 8 + (right - left - 16) * (scores.length > 1 ? i / (scores.length - 1) : 0.5);
  const y = (/** @type {number} */ score) => bottom - ((bottom - top) * score) / 100;
  const averages = scores.map((_, i) => mean(scores.slice(Math.max(0, i + 1 - AVERAGE_OF), i + 1)));
  const ends = [...marked.slice(0, 1), ...marked.slice(-1)];
  const label = scores.length
    ? t("history-skill-scores", { scores: scores.map(String) })
    : t("history-skill-none", { shots: ENOUGH_SHOTS });
  const picture = svg(
    "svg",
    { class: "skill-chart", viewBox: "0 0 320 154", role: "img", "aria-label": label },
    [0, 50, 100].flatMap((score) => [
      svg("line", { x1: left, x2: right, y1: y(score), y2: y(score) }),
      svg("text", { x: left - 6, y: y(score) + 4, class: "end" }, score),
    ]),
    svg("polyline", { points: averages.map((score, i) => `${x(i)},${y(score)}`).join(" ") }),
    scores.map((score, i) => svg("circle", { cx: x(i), cy: y(score), r: 3.5 })),
    [...new Set(ends.map(({ at }) => dayOf(at)))].map((day, i) =>
      svg("text", { x: i ? right : left, y: bottom + 18, class: i > 0 && "end" }, day),
    ),
  );
  const words = scores.length ? skillWords(scores) : label;
  return el(
    "figure",
    { class: "stack" },
    picture,
    el("figcaption", { class: "soft small" }, words),
  );
}

/** @param {number[]} scores The earliest first. */
function skillWords(scores) {
  const count = Math.min(AVERAGE_OF, Math.floor(scores.length / 2));
  if (count < 2) return t("history-skill-latest", { score: scores[scores.length - 1] });
  const [before, now] = [scores.slice(0, count), scores.slice(-count)].map(mean).map(Math.round);
  return t("history-skill-change", { count, before, now });
}

/** @param {Round[]} rounds All under the same rules. */
export function hidingMap(rounds) {
  const squares = rounds.flatMap(({ fleet }) => berthsOf(fleet).flatMap(squaresOf));
  return heatMap(rounds[0].rules, squares, "ocean");
}

/** @param {Round[]} rounds All under the same rules. */
export function openingMap(rounds) {
  // Shots that follow a hit say where a ship was, and not where the player likes to look.
  const squares = rounds.flatMap(({ opening, first_hit }) => opening.slice(0, first_hit));
  return heatMap(rounds[0].rules, squares, "target");
}

/** The more often a square is in the list, the larger its peg.
 * @type {(rules: Rules, squares: string[], kind: "ocean" | "target") => Element} */
function heatMap({ rows, columns }, squares, kind) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const square of squares) counts.set(square, (counts.get(square) ?? 0) + 1);
  const ranked = [...counts].sort((one, other) => other[1] - one[1]);
  const most = Math.max(2, ranked[0]?.[1] ?? 0);
  const label = ranked.length
    ? t("history-map-most", { squares: ranked.slice(0, NAMED_SQUARES).map(([square]) => square) })
    : t("history-map-empty");
  const holes = Array.from({ length: rows * columns }, (_, i) => {
    const square = squareAt({ row: Math.floor(i / columns), column: i % columns });
    const [{ row, column }, count] = [positionOf(square), counts.get(square)];
    const r = count ? 1.2 + 3.4 * (count / most) : 0.7;
    return svg("circle", {
      cx: 10 * column + 5,
      cy: 10 * row + 5,
      r,
      class: count ? "used" : null,
    });
  });
  const viewBox = `-10 -10 ${10 * columns + 10} ${10 * rows + 10}`;
  return svg(
    "svg",
    { class: `heat-map ${kind}`, viewBox, role: "img", "aria-label": label },
    svg("rect", { width: 10 * columns, height: 10 * rows, rx: 4 }),
    Array.from({ length: rows }, (_, i) =>
      svg("text", { x: -5, y: 10 * i + 7 }, squareName(rowLetter(i))),
    ),
    Array.from({ length: columns }, (_, i) => svg("text", { x: 10 * i + 5, y: -3 }, i + 1)),
    holes,
  );
}
