/**
 * The current person's one try at each day's fleet, and their streak. No DOM here.
 * This is a stored format: docs/progress.md describes it.
 */

import { t } from "../../lib/messages/messages.js";
import { isObject, readFor, writeFor } from "../../lib/players/people.js";
import { daysBefore, isDay, today } from "./days.js";

const VERSION = 1;
const SQUARES = /\b[A-J]-(?:10|[1-9])\b/g;

/**
 * @typedef {object} Try
 * @property {string} day
 * @property {string[]} shots
 * @property {boolean} done
 * @property {string} begun The day of its first shot, which until then is today.
 * @property {number | undefined} par
 */

/** @returns {Record<string, any>} */
function storedDays() {
  const kept = readFor("daily");
  if (kept?.version > VERSION) throw new Error(t("daily-error-newer"));
  return isObject(kept?.days) ? kept.days : {};
}

/** @type {(day: string, change: object) => void} */
function store(day, change) {
  const days = storedDays();
  days[day] = { ...(isObject(days[day]) && days[day]), ...change };
  writeFor("daily", { version: VERSION, days });
}

/** @type {(day: string, days?: Record<string, any>) => Try} */
export function tryAt(day, days = storedDays()) {
  const { playing, done, par } = days[day] ?? {};
  const [finished, unfinished] = [done, playing].map((it) => String(it?.shots).match(SQUARES));
  return {
    day,
    shots: [...new Set(finished ?? unfinished)],
    done: Boolean(finished),
    begun: finished ? done.begun : unfinished ? playing.begun : today(),
    par: Number.isInteger(par) ? par : undefined,
  };
}

/** @type {(day: string, shots: string[], done: boolean) => void} */
export function keepShots(day, shots, done) {
  const kept = { shots: shots.join(" "), begun: tryAt(day).begun };
  // Under two keys, so that loading a file never blends a finished try with an unfinished one.
  store(day, done ? { playing: undefined, done: kept } : { playing: kept });
}

/** The first par given stands, though the Admiral may improve. @type {(day: string, par: number) => void} */
export function keepPar(day, par) {
  const kept = tryAt(day);
  if (kept.shots.length && !kept.par) store(day, { par });
}

/** Whether it was begun on its own day, as a streak needs. @param {Try} one */
export const isOnTime = ({ day, begun }) => begun === day;

/** The days in a row up to today, or to yesterday while today's fleet is afloat. */
export function streak() {
  const days = storedDays();
  const counts = (/** @type {string} */ day) => {
    const one = tryAt(day, days);
    return one.done && isOnTime(one);
  };
  const last = counts(today()) ? today() : daysBefore(today());
  let length = 0;
  while (counts(daysBefore(last, length))) length += 1;
  return length;
}

/** The days that are begun and not finished, latest first. */
export function unfinishedDays() {
  const days = storedDays();
  const tries = Object.keys(days)
    .filter(isDay)
    .sort()
    .map((day) => tryAt(day, days));
  return tries.flatMap(({ day, shots, done }) => (shots.length && !done ? [day] : [])).reverse();
}
