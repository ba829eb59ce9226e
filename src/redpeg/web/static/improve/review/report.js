/** The review of a game, one player at a time. */

import { bonusSentences } from "../../lib/board/rule-words.js";
import { keysUnder, t } from "../../lib/messages/messages.js";
import { playerName } from "../../lib/messages/names.js";
import { button, radioGroup } from "../../lib/ui/controls.js";
import { el, fill, showPage, unbroken } from "../../lib/ui/dom.js";
import { icon } from "../../lib/ui/icons.js";
import { actionBar, screenful } from "../../lib/ui/layout.js";
import { practiseButton } from "./mistakes.js";
import { watchGame } from "./replay.js";
import { shotByShot } from "./shot-by-shot.js";

/** @import { Tip, ReviewedPlayer } from "../../lib/service/types.js" */
/** @typedef {Omit<import("../../lib/service/types.js").Review, "record">} Review */
/** @typedef {Omit<Review, "players"> & { players: (ReviewedPlayer & { bot: string })[] }} NamedReview */

/**
 * @typedef {object} Reader
 * @property {number} seat Whose shots to show first.
 * @property {boolean} you Whether to call that player "you".
 * @property {HTMLElement} back The link that leaves the review.
 * @property {boolean} [noBot] Whether both players are known to be people, whatever their names.
 * @property {string[]} [names] In place of the review's own.
 * @property {string} [outcome] How the game ended, in place of what the review can tell.
 */

/** @type {(root: HTMLElement, review: Review, reader: Reader) => void} */
export function showReview(root, given, { seat, you, back, names, outcome, noBot }) {
  const players = given.players.map((it) => {
    const bot = it.name.toLowerCase();
    const isBot = !noBot && /^[A-Z][a-z]+$/.test(it.name) && keysUnder("bot-").includes(bot);
    return { ...it, name: playerName(it.name, isBot), bot: isBot ? bot : "" };
  });
  const [review, { rules }] = [{ ...given, players }, given];
  const board = el("div", { class: "review-board" });
  const bar = actionBar();
  const extras = el("div", { class: "stack review-extras" });
  const summary = el("div", { class: "stack review-summary", tabindex: -1 });
  const toSummary = el("button", { type: "button", class: "to-summary" });
  toSummary.addEventListener("click", () => {
    summary.focus({ preventScroll: true });
    summary.scrollIntoView({ block: "start" });
  });
  const ending = outcome ?? howEnded(review, you ? seat : null);
  const titles = players.map(({ name }, i) =>
    you && i === seat ? t("game-you") : (names?.[i] ?? name),
  );
  const bonuses = bonusSentences(
    { you: players[0].bonus.every, opponent: players[1].bonus.every },
    { you: titles[0], opponent: titles[1] },
  );

  const watch =
    review.order.length > 0 &&
    button(t("replay-title"), () => watchGame(review, ending, you ? seat : null), { icon: "play" });

  /** @param {number} shown */
  function show(shown) {
    const player = players[shown];
    const { shots, skill, lessons, hiding } = player;
    const steps = shotByShot(rules, player, players[1 - shown].fleet);
    /** @param {number} number */
    const jumpTo = (number) => {
      steps.jumpTo(number);
      page.scrollIntoView({ block: "start" });
    };
    const grade = skill.grade && t("review-page-grade", { grade: skill.grade });
    fill(toSummary, grade ? t("review-page-to-summary", { grade }) : t("review-page-to-lessons"));
    fill(board, steps.grid);
    fill(bar, steps.controls);
    fill(extras, steps.extras, watch);
    fill(
      summary,
      el("p", { class: "soft" }, [ending, ...bonuses].join(" ")),
      shots.some((shot) => shot.before) && el("p", { class: "soft" }, t("review-page-misled")),
      shots.length ? scoreCards(player) : null,
      (!you || shown === seat) && practiseButton(review, shown),
      lessons.map((lesson) => lessonCard(lesson, jumpTo)),
      hiding && advice("eye", t("review-page-hiding"), hiding.sentence),
      el("div", { class: "row" }, back),
    );
  }

  const options = titles.map((title, i) => ({ value: String(i), title }));
  const onChange = (/** @type {string} */ value) => show(Number(value));
  const legend = t("review-page-whose");
  const other = players[1 - seat];
  const whose =
    other.shots.length || other.fleet
      ? radioGroup({ legend, look: "segments", options, value: `${seat}`, onChange })
      : null;
  const head = el("header", {}, el("h1", {}, t("review-page-title")), whose, toSummary);
  const page = el("div", { class: "review" }, screenful({ head, board, bar }), extras, summary);
  show(seat);
  showPage(root, page);
}

/** @type {(review: NamedReview, yourSeat: number | null) => string} */
function howEnded({ rules, players, winner }, yourSeat) {
  const listOnly = !players[1].fleet && !players[1].shots.length;
  if (winner === null) return listOnly ? t("review-page-one-side") : t("review-page-not-over");
  const { name, bot, shots, luck } = players[winner];
  const you = winner === yourSeat;
  if (luck.hits < rules.ships.reduce((sum, { length }) => sum + length, 0)) {
    if (you) return t("review-page-you-won-early");
    return bot ? t("review-page-bot-won-early", { bot }) : t("review-page-won-early", { name });
  }
  const count = shots.length;
  if (you) return t("review-page-you-won", { count });
  return bot ? t("review-page-bot-won", { bot, count }) : t("review-page-won", { name, count });
}

/** @param {ReviewedPlayer} player */
function scoreCards({ skill, luck }) {
  /** @type {(title: string, word: string, sentence: string) => HTMLElement[]} */
  const words = (title, word, sentence) => [
    el("h2", { class: "eyebrow" }, title),
    el("strong", {}, word),
    el("p", { class: "soft small" }, sentence),
  ];
  const { score, grade } = skill;
  const label = t("review-page-score", { score: score ?? 0 });
  const look = { class: `dial ${grade}`, "--score": score };
  const dial = grade && el("span", { ...look, role: "img", "aria-label": label }, score);
  const gradeWord = t("review-page-grade", { grade: grade ?? "unsure" });
  const skillWords = words(t("review-page-skill"), gradeWord, skill.sentence);
  const luckWord = t("review-page-luck-word", { luck: luck.word });
  return el(
    "div",
    { class: "review-marks" },
    el("section", { class: "card" }, skillWords, dial),
    el("section", { class: "card" }, words(t("review-page-luck"), luckWord, luck.sentence)),
  );
}

/** @type {(lesson: Tip, jumpTo: (number: number) => void) => HTMLElement} */
function lessonCard({ title, text, shots, praise }, jumpTo) {
  const card = advice(praise ? "check" : "bulb", title, text);
  const [number] = shots;
  if (!praise) card.append(button(t("review-page-show-shot", { number }), () => jumpTo(number)));
  return card;
}

/** @type {(picture: import("../../lib/ui/icons.js").IconName, title: string, text: string) => HTMLElement} */
function advice(picture, title, text) {
  return el(
    "section",
    { class: "card lesson" },
    icon(picture),
    el("h2", {}, title),
    el("p", {}, unbroken(text)),
  );
}
