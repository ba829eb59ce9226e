/** What a daily fleet shows both in play and once it is sunk. */

import { playerBoard } from "../../lib/board/player-board.js";
import { t } from "../../lib/messages/messages.js";
import { playerName } from "../../lib/messages/names.js";
import { currentPerson, people } from "../../lib/players/people.js";
import { button, foldedSection, textField } from "../../lib/ui/controls.js";
import { el, fill } from "../../lib/ui/dom.js";
import { dayInWords, daysBefore, today } from "./days.js";
import { isOnTime, streak, tryAt, unfinishedDays } from "./tries.js";

/** @import { DailyGame } from "./game.js" */

const DAYS_LISTED = 7;

/** @param {string} day */
export const addressOf = (day) => `#/daily/${day}`;

/** @param {DailyGame} game */
export function dailyBoard(game) {
  const { grid, list, update } = playerBoard(game.view.rules, "opponent", {
    label: t("board-target"),
    kind: "target",
    listLabel: t("daily-title"),
  });
  return { grid, list, draw: () => update(game.view) };
}

/** @param {DailyGame} game */
export const dayWords = ({ day }) => dayInWords(day);

/** @param {DailyGame} game */
export const lateWords = ({ kept }) => !isOnTime(kept) && t("daily-late");

/** @param {DailyGame} game */
export function parWords({ kept: { par }, parFailed }) {
  if (par) return t("daily-par", { par });
  return parFailed ? t("daily-par-failed") : t("daily-par-coming");
}

export function streakWords() {
  const count = streak();
  return count > 0 && t("daily-streak", { count });
}

/** On a shared device, whose try this is. */
export function playerWords() {
  const name = playerName(currentPerson().name);
  return people().length > 1 && name && t("daily-player", { name });
}

/** The ways to today's fleet, and back to the latest unfinished one. @param {DailyGame} game */
export function otherFleets({ day: shown }) {
  const day = unfinishedDays().find((other) => other !== shown && other !== today());
  function openToday() {
    location.hash = location.hash === "#/daily" ? addressOf(today()) : "#/daily";
  }
  return [
    shown !== today() && button(t("daily-today"), openToday),
    day && button(t("daily-finish", { day: dayInWords(day) }), addressOf(day)),
  ];
}

/** Replace an element's children only if their words differ, so that a tap or the focus is not lost.
 * @type {typeof fill} */
export function refill(parent, ...children) {
  const fresh = el("div", {}, ...children);
  if (fresh.textContent !== parent.textContent) fill(parent, [...fresh.childNodes]);
}

/** The last week and any unfinished day, and a field for the rest. */
export function earlierDays() {
  const list = el("ul", { class: "plain-list daily-days" });
  const { input, element } = textField(t("daily-other-day"), { type: "date", required: true });
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    location.hash = addressOf(input.value);
  }
  const open = el("button", { class: "button" }, t("daily-open"));
  const form = el("form", { class: "entry", onsubmit }, element, open);
  const section = foldedSection(t("daily-earlier"), list, form);
  section.addEventListener("toggle", () => {
    const week = Array.from({ length: DAYS_LISTED }, (_, i) => daysBefore(today(), i + 1));
    const older = unfinishedDays().filter((day) => day < week[DAYS_LISTED - 1]);
    fill(list, [...week, ...older].map(dayRow));
    input.max = today();
  });
  return section;
}

/** @param {string} day */
function dayRow(day) {
  const { shots, done, par } = tryAt(day);
  const state = done
    ? [t("daily-shots", { count: shots.length }), par && t("daily-par", { par })]
    : [shots.length ? t("daily-unfinished") : t("daily-not-played")];
  const link = el("a", { href: addressOf(day) }, dayInWords(day, "medium"));
  return el("li", {}, link, el("span", { class: "soft" }, state.filter(Boolean).join(" · ")));
}
