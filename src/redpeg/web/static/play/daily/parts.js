/** What a daily fleet shows both in play and once it is sunk. */

import { playerBoard } from "../../lib/board/player-board.js";
import { t } from "../../lib/messages/messages.js";
import { nameAmongOthers } from "../../lib/players/device.js";
import { button, foldedSection, textField } from "../../lib/ui/controls.js";
import { el, fill } from "../../lib/ui/dom.js";
import { dayInWords, daysBefore, today } from "./days.js";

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
export const lateWords = ({ view }) => !view.on_time && t("daily-late");

/** @param {DailyGame} game */
export function parWords({ view: { par }, parFailed }) {
  if (par) return t("daily-par", { par });
  return parFailed ? t("daily-par-failed") : t("daily-par-coming");
}

/** @param {DailyGame} game */
export function streakWords({ view }) {
  const count = view.streaks.now;
  return count > 0 && t("daily-streak", { count });
}

/** On a shared device, whose try this is. @param {DailyGame} game */
export function playerWords({ player }) {
  const name = nameAmongOthers(player);
  return name && t("daily-player", { name });
}

/** The ways to today's fleet, and back to the latest unfinished one. @param {DailyGame} game */
export function otherFleets({ day: shown, view }) {
  const day = view.days.find((it) => !it.done && it.day !== shown && it.day !== today())?.day;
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

/** The last week and any unfinished day, and a field for the rest. @param {DailyGame} game */
export function earlierDays(game) {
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
    const { days } = game.view;
    const older = days.filter(({ day }) => day < week[DAYS_LISTED - 1]);
    const rows = week.map(
      (day) => days.find((it) => it.day === day) ?? { day, shots: 0, done: false, par: null },
    );
    fill(list, [...rows, ...older].map(dayRow));
    input.max = today();
  });
  return section;
}

/** @param {import("redpeg-api").DayRow} row */
function dayRow({ day, shots, done, par }) {
  const state = done
    ? [t("daily-shots", { count: shots }), par && t("daily-par", { par })]
    : [shots ? t("daily-unfinished") : t("daily-not-played")];
  const link = el("a", { href: addressOf(day) }, dayInWords(day, "medium"));
  return el("li", {}, link, el("span", { class: "soft" }, state.filter(Boolean).join(" · ")));
}
