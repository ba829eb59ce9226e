/** The lessons in order, and which of them the person playing has finished. */

import { t } from "../../lib/messages/messages.js";
import { isObject, readFor, writeFor } from "../../lib/players/people.js";

export const LESSONS = ["checkerboard", "follow", "name", "spread"];

/** @param {string} lesson */
export const titleOf = (lesson) => t(`learn-title-${lesson}`);

/** @returns {Record<string, unknown>} */
export function finished() {
  const done = readFor("lessons")?.done;
  return isObject(done) ? done : {};
}

/** @param {string} lesson */
export function noteFinished(lesson) {
  writeFor("lessons", { version: 1, done: { ...finished(), [lesson]: true } });
}
