/** Waiting for a review. */

import { t } from "../../lib/messages/messages.js";
import { onceWarm } from "../../lib/service/retry.js";
import { el, fill } from "../../lib/ui/dom.js";

/** @import { Watcher } from "../../lib/service/types.js" */

/**
 * @template Found
 * @param {(watcher: Watcher) => Promise<Found>} ask
 * @param {HTMLElement} status Says how it is going.
 * @param {AbortSignal} signal Once this is aborted, the answer is null.
 */
export async function awaitReview(ask, status, signal) {
  let said = "";
  const bar = el("progress", { class: "review-progress" });

  /** Words are said once, since a screen reader reads out each change.
   * @type {(words: string, share?: number) => void} */
  function say(words, share) {
    if (words !== said) fill(status, words);
    said = words;
    if (!share) return;
    bar.value = share;
    bar.setAttribute("aria-label", words);
    if (!status.contains(bar)) status.append(bar);
  }

  /** @type {Watcher["onProgress"]} */
  const onProgress = (share, place) =>
    say(place ? t("review-page-queued", { place }) : t("review-page-working"), share);
  onProgress(0);
  try {
    return await onceWarm(
      () => ask({ signal, onProgress }),
      () => !signal.aborted,
      ({ progress }) => say(t("review-page-warming-up"), progress),
    );
  } catch (error) {
    if (signal.aborted) return null;
    throw error;
  } finally {
    fill(status);
  }
}
