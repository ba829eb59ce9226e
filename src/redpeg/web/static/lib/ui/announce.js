/** Telling the player something without moving the focus. */

import { el, fill, part, unbroken } from "./dom.js";
import { waitFor } from "./waiting.js";

const LINES_KEPT = 30;
const TOAST_MS = 4500;

/**
 * Say something to a screen reader. Lines queue, so a whole salvo is read out.
 * @param {string} words
 */
export function announce(words) {
  const live = part("live");
  live.append(el("p", {}, words));
  if (live.childElementCount > LINES_KEPT) live.firstElementChild?.remove();
}

/** Forget what was said, before someone else takes the device. */
export function forgetAnnouncements() {
  fill(part("live"));
  fill(part("toasts"));
}

/**
 * Show a short message for a few seconds. A screen reader hears it too.
 * @param {string} words
 */
export function toast(words) {
  const shown = el("p", { class: "toast" }, unbroken(words));
  fill(part("toasts"), shown);
  setTimeout(() => shown.remove(), TOAST_MS);
}

/**
 * The words for anything that was thrown.
 * @param {unknown} error
 */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * A click or submit listener that runs once at a time and shows its failure, in `problem` if
 * given and else as a toast.
 * @param {() => unknown} action
 * @param {HTMLElement} [problem]
 */
export function attempt(action, problem) {
  let busy = false;
  return async (/** @type {Event | undefined} */ event = undefined) => {
    event?.preventDefault();
    if (busy) return;
    busy = true;
    if (problem) fill(problem);
    try {
      await waitFor(action());
    } catch (error) {
      if (problem) fill(problem, unbroken(messageOf(error)));
      else toast(messageOf(error));
    } finally {
      busy = false;
    }
  };
}
