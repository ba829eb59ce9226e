/** The reviews of the rounds in the history. */

import { readStored, writeStored } from "../../lib/browser/storage.js";
import { site } from "../../lib/config.js";
import { language, t } from "../../lib/messages/messages.js";
import { keepReview, readReview, readRound } from "../../lib/players/rounds.js";
import { noGame } from "../../lib/service/error.js";
import { ask } from "../../lib/service/service.js";

/** @import { Review } from "../../lib/service/types.js" */

/** Whether a review may be made unasked. On the site, the first one downloads the solver. */
export const coachAtHand = () => !site || readStored("reviewed") === true;

/** @param {string} key */
export async function requireRound(key) {
  const round = await readRound(key);
  if (!round) throw noGame(t("history-no-round"));
  return round;
}

/**
 * The one that is kept, if it is in the reader's language, or else one made from the round's record.
 * @type {(key: string, watcher?: import("../../lib/service/types.js").Watcher) => Promise<Review>}
 */
export async function reviewOf(key, watcher) {
  const { record, marks } = await requireRound(key);
  const found = await readReview(key);
  const kept = (found?.language ?? "en") === language ? found : undefined;
  if (kept && marks) return kept;
  const review = kept ?? (await ask("POST /api/reviews", new Blob([record]), { watcher }));
  if (review) await noteReview(review, key); // one that was stopped may be null
  return review;
}

/** A review is worth showing even if it cannot be kept. @type {(review: Review, key?: string) => Promise<void>} */
export async function noteReview(review, key) {
  writeStored("reviewed", true);
  await keepReview({ ...review, language }, key).catch(() => {});
}
