/** My games: one person's results, skill and habits, and whom to play next. */

import { t } from "../../lib/messages/messages.js";
import { collectAll } from "../../lib/players/collect.js";
import { currentPerson, people } from "../../lib/players/people.js";
import { latestRounds, marksIn, talliesOf } from "../../lib/players/rounds.js";
import { ServiceError } from "../../lib/service/error.js";
import { onceWarm } from "../../lib/service/retry.js";
import { gameOptions } from "../../lib/service/service.js";
import { attempt, messageOf } from "../../lib/ui/announce.js";
import { button } from "../../lib/ui/controls.js";
import { el, fill, showPage } from "../../lib/ui/dom.js";
import { coachAtHand, reviewOf } from "../review/kept.js";
import { awaitsSkill, skillChart } from "./pictures.js";
import { habitsSection, nextSection, roundRow, section, winsSection } from "./sections.js";
import { eraseButton, renameButton, whoPicker } from "./who.js";

/** @import { Screen } from "../../lib/ui/screen.js" */
/** @import { Options } from "../../lib/service/types.js" */
/** @import { Round, Tally } from "../../lib/players/rounds.js" */

/** How many rounds are read at a time. The pictures start with these. */
const PAGE = 30;
const FIRST_LISTED = 5;
/** A class shares one allowance of a server's time, which its computer opponents need too. */
const REVIEWED_UNASKED = 5;

/** @param {Screen} screen */
export default async function myGames({ root, signal }) {
  const options = await gameOptions();
  const [who, body] = [el("div"), el("div", { class: "history-body" })];
  const [problem, manage] = [el("p", { class: "problem" }), el("div", { class: "row" })];
  const empty = el("p", { class: "soft centred", role: "status" }, t("history-looking"));
  let [drawing, drawn, asked] = [new AbortController(), "", 0];
  signal.addEventListener("abort", () => drawing.abort());

  /** Draws only if something has changed, so that nothing is lost from under a finger. */
  async function draw() {
    const [person, turn] = [currentPerson(), ++asked];
    const [tallies, rounds] = await Promise.all([
      talliesOf(person.id),
      latestRounds(person.id, PAGE),
    ]).catch((error) => {
      fill(problem, messageOf(error));
      return /** @type {[Tally[], Round[]]} */ ([[], []]);
    });
    const gist = JSON.stringify([people(), person.id, tallies]);
    if (signal.aborted || turn !== asked || gist === drawn) return;
    drawn = gist;
    drawing.abort();
    drawing = new AbortController();
    const choosing = who.contains(document.activeElement);
    fill(who, whoPicker(person, draw));
    if (choosing) /** @type {HTMLElement | null} */ (who.querySelector(":checked"))?.focus();
    fill(
      body,
      nextSection(options, tallies),
      rounds.length ? progress(options, tallies, rounds, drawing.signal) : empty,
    );
    fill(
      manage,
      button(t("games-file-title"), "#/games", { look: "quiet" }),
      person.name && renameButton(person, draw),
      eraseButton(person, draw),
    );
  }

  await draw();
  const about = el("p", { class: "soft small" }, t("history-private"));
  const foot = el("footer", { class: "stack centred" }, manage, about);
  const title = el("h1", {}, t("history-title"));
  showPage(root, el("div", { class: "page history" }, title, who, problem, body, foot));

  // Another tab may have finished a game, or changed the people.
  document.addEventListener("visibilitychange", () => document.hidden || draw(), { signal });
  addEventListener("storage", draw, { signal });
  collectAll(signal)
    .catch((error) => {
      if (error instanceof ServiceError)
        fill(problem, t("history-behind", { cause: error.message }));
      else fill(problem, messageOf(error));
    })
    .then(draw)
    .then(() => fill(empty, t("history-empty")));
}

/** @type {(options: Options, tallies: Tally[], rounds: Round[], signal: AbortSignal) => Node[]} */
function progress(options, tallies, rounds, signal) {
  const total = tallies.reduce((sum, { played }) => sum + played, 0);
  const list = el("ol", { class: "plain-list rounds" });
  /** @type {ReturnType<typeof roundRow>[]} */
  const rows = [];
  const skill = skillSection(rounds, signal, (round) => rows[rounds.indexOf(round)]?.update());
  const more = button(t("history-more"), attempt(showMore), { look: "quiet" });

  /** @param {number} count */
  function listUpTo(count) {
    const added = rounds.slice(rows.length, count).map((round) => roundRow(options, round));
    rows.push(...added);
    list.append(...added.map(({ element }) => element));
    more.hidden = rows.length >= total;
    return added[0]?.element;
  }

  async function showMore() {
    if (rows.length === rounds.length) {
      const { person, key } = rounds[rounds.length - 1];
      rounds.push(...(await latestRounds(person, PAGE, key)));
      skill.update();
    }
    listUpTo(rounds.length)?.querySelector("a")?.focus({ preventScroll: true });
  }

  listUpTo(FIRST_LISTED);
  return [
    winsSection(options, tallies),
    skill.element,
    habitsSection(options, rounds),
    section(t("history-rounds", { count: total }), list, more),
  ];
}

/**
 * The chart, and the reviews that fill it in. They are made one at a time and only while it is on
 * show, so none is ever in the way of a shot.
 * @type {(rounds: Round[], signal: AbortSignal, onMarked: (round: Round) => void) => { element: Node, update: () => void }}
 */
function skillSection(rounds, signal, onMarked) {
  const [chart, status] = [el("div"), el("p", { class: "soft small review-status" })];
  const start = button(t("history-skill-start"), () => reviewSome(Infinity));
  /** Those whose records the coach refuses. @type {Set<Round>} */
  const refused = new Set();
  const waiting = () => rounds.filter((round) => awaitsSkill(round) && !refused.has(round));
  let busy = false;

  /** @param {Round} round */
  async function review(round) {
    const ask = () => reviewOf(round.key, { signal, onProgress() {} });
    const onWait = () => fill(status, t("review-page-warming-up"));
    try {
      const found = await onceWarm(ask, () => !signal.aborted, onWait);
      if (found) round.marks = marksIn(found, round.seat);
    } catch (error) {
      if (!(error instanceof ServiceError && ["bad_line", "no_game"].includes(error.code)))
        throw error;
      refused.add(round);
    }
  }

  /** @param {number} most */
  async function reviewSome(most) {
    if (busy) return;
    [busy, start.hidden] = [true, true];
    try {
      const some = waiting().slice(0, most);
      for (const [done, round] of some.entries()) {
        if (signal.aborted) return;
        fill(status, t("history-skill-working", { count: some.length - done }));
        await review(round);
        fill(chart, skillChart(rounds));
        onMarked(round);
      }
      fill(status);
    } catch (error) {
      fill(status, messageOf(error));
    } finally {
      [busy, start.hidden] = [false, !waiting().length];
    }
  }

  function update() {
    fill(chart, skillChart(rounds));
    start.hidden = busy || !waiting().length;
  }

  update();
  if (coachAtHand()) reviewSome(REVIEWED_UNASKED);
  return { element: section(t("history-skill"), chart, status, start), update };
}
