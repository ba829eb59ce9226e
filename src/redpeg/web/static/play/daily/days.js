/** Days in the player's own calendar, written as "2026-12-25". */

import { locale } from "../../lib/messages/messages.js";

const DAY_MS = 86_400_000;

// A day is counted and printed in UTC, where none is longer than another.
/** @param {number} time */
const dayAt = (time) => new Date(time).toISOString().slice(0, 10);

export function today() {
  const now = new Date();
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** @type {(day: string, count?: number) => string} */
export const daysBefore = (day, count = 1) => dayAt(Date.parse(day) - count * DAY_MS);

/** @param {string} text */
export const isDay = (text) =>
  /^\d{4}-/.test(text) && !Number.isNaN(Date.parse(text)) && dayAt(Date.parse(text)) === text;

/** @type {(day: string, dateStyle?: "long" | "medium") => string} */
export const dayInWords = (day, dateStyle = "long") =>
  new Date(day).toLocaleDateString(locale, { dateStyle, timeZone: "UTC" });
