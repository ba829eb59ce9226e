/** Reading a square that was typed in the letters on the screen. No DOM here. */

import { LANGUAGES, LATIN, letters, t } from "../messages/messages.js";
import { rowLetter } from "./squares.js";

const SPELLING = /^(?:(\p{L})[\s\p{Pd}\u2212,]*(\d{1,3})|(\d{1,3})[\s\p{Pd}\u2212,]*(\p{L}))$/u;

/**
 * The square in Latin letters, for the service, which reads those itself and refuses any others.
 * A letter of the other alphabet is never taken for the one that it looks like.
 * @param {string} typed
 */
export function inLatin(typed) {
  if (letters === LATIN) return typed;
  const [, before, after, first, last] = SPELLING.exec(typed.normalize("NFKC").trim()) ?? [];
  const letter = (before ?? last)?.toUpperCase();
  const row = letter ? LANGUAGES[letters].letters.indexOf(letter) : -1;
  if (row >= 0) return `${rowLetter(row)}-${Number(after ?? first)}`;
  if (/[A-Z]/.test(letter ?? ""))
    throw new Error(t("error-foreign-letter", { text: `"${letter}"` }));
  throw new Error(t("error-not-a-square", { text: `"${typed.slice(0, 40)}"` }));
}
