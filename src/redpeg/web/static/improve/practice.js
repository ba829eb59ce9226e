/** A few of a player's wasted shots, one position at a time. The odds come only with the verdict on a try. */

import { AimControls } from "../lib/board/aim-controls.js";
import { playerBoard } from "../lib/board/player-board.js";
import { t, useLetters } from "../lib/messages/messages.js";
import { onceWarm } from "../lib/service/retry.js";
import { ask } from "../lib/service/service.js";
import { announce, attempt } from "../lib/ui/announce.js";
import { button } from "../lib/ui/controls.js";
import { el, fill, showPage, unbroken } from "../lib/ui/dom.js";
import { icon } from "../lib/ui/icons.js";
import { actionBar, screenful } from "../lib/ui/layout.js";
import { play } from "../lib/ui/sound.js";
import { heatKey } from "../play/battle/hint.js";
import { keepPlace, keptPlace } from "./place.js";
import { reviewAt } from "./review/mistakes.js";
import { fetchReview } from "./review/screen.js";

/** @import { Screen } from "../lib/ui/screen.js" */
/** @import { PracticeChoice, PracticeView, Rules, View } from "../lib/service/types.js" */

/** @type {() => import("../lib/board/aim-controls.js").AimWords} */
const aimWords = () => ({
  confirm: (square) => t("practise-choose", { square }),
  aiming: (square) => t("practise-aiming", { square }),
  pickFirst: t("fire-pick-first"),
  sending: t("practise-checking"),
  type: t("fire-type"),
  submit: t("fire-call"),
});

/**
 * The address is a seat, if wanted, and then the review's own.
 * @param {Screen} screen
 */
export default async function practise(screen) {
  const parts = [...screen.params];
  const seat = /^[01]$/.test(parts[0]) ? Number(parts.shift()) : undefined;
  const address = parts.join("/");
  const known = reviewAt(address);
  if (known && seat !== undefined) {
    useLetters(known.letters);
    return showPractice(screen, known.review, seat, address);
  }
  const found = await fetchReview(screen, address);
  if (found) await showPractice(screen, found.review, seat ?? found.reader.seat, address);
}

/**
 * @param {Screen} screen
 * @param {import("./review/report.js").Review} review
 * @param {number} seat Whose shots.
 * @param {string} address The review's.
 */
async function showPractice({ root, signal }, { rules, players }, seat, address) {
  const { shots, practice } = players[seat];
  const wasted = practice.map((number) => shots[number - 1]);
  const total = wasted.length;
  const [back, backWords] = address.startsWith("history/")
    ? ["#/history", t("practise-to-history")]
    : [`#/${address}`, t("practise-to-review")];
  /** The position on show, and whether each first try was accepted.
   * @type {{ at: number, tries: Record<number, boolean> }} */
  const place = keptPlace() ?? { at: 0, tries: {} };

  /** @param {number} at */
  async function show(at) {
    const shot = wasted[at];
    const fired = (shot?.before ?? shots.slice(0, (shot?.number ?? 1) - 1)).map(
      ({ square, result, ship }) => ({ square, result, ship }),
    );
    const position = shot && (await ask("POST /api/practice/position", { rules, fired }));
    if (signal.aborted) return;
    const onward = at > place.at;
    keepPlace(Object.assign(place, { at }));
    if (!position) return showPage(root, ending());
    const { grid, ...parts } = exercise(rules, position, shot, signal, {
      onNext: attempt(() => show(at + 1)),
      onChoice({ accepted }) {
        place.tries[at] ??= accepted;
        keepPlace(place);
      },
    });
    const leave = { class: "icon-button", href: back, "aria-label": t("practise-leave") };
    const title = el("h1", {}, t("practise-number", { number: at + 1, total }));
    const head = el("header", {}, title, el("a", leave, icon("close")));
    showPage(root, el("div", { class: "learning practice" }, screenful({ head, ...parts })));
    if (onward) grid.focus();
  }

  function ending() {
    const tries = Object.values(place.tries);
    const score = { count: tries.filter(Boolean).length, total: tries.length };
    const restart = () => {
      place.tries = {};
      return show(0);
    };
    return el(
      "div",
      { class: "page narrow" },
      el("h1", {}, total ? t("practise-done") : t("practise-title")),
      !total && el("p", {}, t("practise-none")),
      score.count > 0 && el("p", {}, t("practise-result", score)),
      actionBar(
        total ? button(t("practise-restart"), attempt(restart), { icon: "again" }) : null,
        button(backWords, back, { look: "primary" }),
      ),
    );
  }

  await show(place.at);
}

/**
 * @param {Rules} rules
 * @param {PracticeView} position
 * @param {{ number: number, square: string }} shot The one that was wasted there.
 * @param {AbortSignal} signal
 * @param {{ onNext: () => unknown, onChoice: (choice: PracticeChoice) => void }} listeners
 */
function exercise(rules, position, { number, square }, signal, { onNext, onChoice }) {
  const labels = { label: t("board-target"), listLabel: t("board-their-ships") };
  const { grid, list, update } = playerBoard(rules, "opponent", { kind: "target", ...labels });
  update(/** @type {View} */ (position));
  grid.set({ marks: { end: square } });
  const [under, keys] = [el("div"), el("div", { class: "learn-keys" })];
  const words = el("p", { class: "learn-words" });
  const controls = new AimControls(grid, aimWords(), choose);

  /** @param {string} chosen */
  async function choose(chosen) {
    const choice = await onceWarm(
      () => ask("POST /api/practice/choice", { rules, fired: position.fired, square: chosen }),
      () => !signal.aborted && grid.element.isConnected,
      () => fill(words, t("practise-warming-up")),
    );
    if (choice) showVerdict(choice);
  }

  /** @param {PracticeChoice | null} choice */
  function showOdds(choice) {
    const hint = choice?.accepted ? null : choice?.best;
    grid.set({ heat: choice, marks: { latest: choice?.square, hint } });
    fill(under, choice ? el("p", { class: "practice-key soft" }, heatKey(choice)) : list);
    words.classList.toggle("done", Boolean(choice?.accepted));
  }

  function pose() {
    showOdds(null);
    grid.onPick = (picked, by) => controls.pick(picked, by);
    fill(words, unbroken(t("practise-task", { number, square })));
    fill(keys, button(t("practise-skip"), onNext), controls.button);
    announce(words.textContent);
  }

  function askAgain() {
    pose();
    grid.focus();
  }

  /** @param {PracticeChoice} choice */
  function showVerdict(choice) {
    const { accepted, verdict, comment } = choice;
    onChoice(choice);
    showOdds(choice);
    // A tap on another square starts a new try there.
    grid.onPick = (picked, by) => {
      if (picked === choice.square) return;
      pose();
      grid.onPick(picked, by);
    };
    const again = button(t("practise-again"), askAgain, { look: accepted ? "" : "primary" });
    const next = button(t("practise-next"), onNext, { look: accepted ? "primary" : "" });
    const [other, main] = accepted ? [again, next] : [next, again];
    fill(words, el("b", {}, t("practise-verdict", { verdict })), " ", unbroken(comment));
    fill(keys, other, main);
    main.focus({ preventScroll: true });
    announce(words.textContent);
    if (accepted) play("turn");
  }

  pose();
  return { grid, board: grid.element, under, bar: actionBar(words, keys) };
}
