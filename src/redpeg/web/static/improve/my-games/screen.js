/** My games: one person's results, skill and habits, and whom to play next. */

import { isWasted } from "../../lib/board/shots.js";
import { site } from "../../lib/config.js";
import { t } from "../../lib/messages/messages.js";
import { askOfDevice, currentPerson, notMoved, people } from "../../lib/players/device.js";
import { ServiceError } from "../../lib/service/error.js";
import { onceWarm } from "../../lib/service/retry.js";
import { ask, gameOptions } from "../../lib/service/service.js";
import { attempt, messageOf } from "../../lib/ui/announce.js";
import { button } from "../../lib/ui/controls.js";
import { el, fill, showPage } from "../../lib/ui/dom.js";
import { today } from "../../play/daily/days.js";
import { coachAtHand, reviewKept } from "../review/subjects.js";
import { finishedGames } from "./finished.js";
import { awaitsSkill, skillChart } from "./pictures.js";
import {
  habitsSection,
  nextSection,
  roundRow,
  section,
  streakSection,
  winsSection,
} from "./sections.js";
import { eraseButton, renameButton, whoPicker } from "./who.js";

/** @import { History, Options, Round } from "../../lib/service/types.js" */
/** @import { Screen } from "../../lib/ui/screen.js" */

const FIRST_LISTED = 5;
/** A class shares one allowance of a server's time, which its computer opponents need too. */
const REVIEWED_UNASKED = 5;

/** @type {(player: string, before?: string) => Promise<History>} */
const historyOf = (player, before) =>
  askOfDevice(() => ask("GET /api/players/{player}/history", { player, before, today: today() }));

/** @param {Screen} screen */
export default async function myGames({ root, signal }) {
  const options = await gameOptions();
  const [who, body] = [el("div"), el("div", { class: "history-body" })];
  const [problem, manage] = [el("p", { class: "problem" }), el("div", { class: "row" })];
  let [drawing, drawn, asked] = [new AbortController(), "", 0];
  signal.addEventListener("abort", () => drawing.abort());

  /** Draws only if something has changed, so that nothing is lost from under a finger. */
  async function draw() {
    const [turn, person] = [++asked, await currentPerson()];
    const history = await historyOf(person.id);
    const { rounds, wins, next, streaks, behind } = history;
    const gist = JSON.stringify([people(), person.id, wins, streaks]);
    if (signal.aborted || turn !== asked) return;
    fill(problem, notMoved || behind);
    if (gist === drawn) return;
    drawn = gist;
    drawing.abort();
    drawing = new AbortController();
    const choosing = who.contains(document.activeElement);
    fill(who, whoPicker(person, redraw));
    if (choosing) /** @type {HTMLElement | null} */ (who.querySelector(":checked"))?.focus();
    fill(
      body,
      nextSection(options, next),
      streaks.best > 0 && streakSection(streaks),
      rounds.length
        ? progress(options, person.id, history, drawing.signal)
        : el("p", { class: "soft centred" }, t("history-empty")),
      finishedGames(options, person.id),
    );
    fill(
      manage,
      button(t("review-form-title"), "#/review", { look: "quiet" }),
      button(t("games-file-title"), "#/games", { look: "quiet" }),
      person.name && renameButton(person, redraw),
      eraseButton(person, redraw),
    );
  }

  const redraw = () => draw().catch((error) => fill(problem, messageOf(error)));
  await draw();
  const about = el(
    "p",
    { class: "soft small" },
    site ? t("history-private") : t("history-on-server"),
  );
  const foot = el("footer", { class: "stack centred" }, manage, about);
  const title = el("h1", {}, t("history-title"));
  showPage(root, el("div", { class: "page history" }, title, who, problem, body, foot));

  // Another tab may have finished a game, or changed the people.
  document.addEventListener("visibilitychange", () => document.hidden || redraw(), { signal });
  addEventListener("storage", ({ key }) => key?.endsWith(".device") && redraw(), { signal });
}

/** @type {(options: Options, player: string, history: History, signal: AbortSignal) => Node[]} */
function progress(options, player, { rounds, wins, total }, signal) {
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
      rounds.push(...(await historyOf(player, rounds[rounds.length - 1].order)).rounds);
      skill.update();
    }
    listUpTo(rounds.length)?.querySelector("a")?.focus({ preventScroll: true });
  }

  listUpTo(FIRST_LISTED);
  return [
    winsSection(options, wins),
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
    const send = () => reviewKept(round.address, { signal, onProgress() {} });
    const onWait = () => fill(status, t("review-page-warming-up"));
    try {
      const found = await onceWarm(send, () => !signal.aborted, onWait);
      const own = found?.players[round.seat];
      if (own) round.marks = { skill: own.skill.score, wasted: own.shots.filter(isWasted).length };
    } catch (error) {
      if (!(error instanceof ServiceError && ["bad_line", "no_record"].includes(error.code)))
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
