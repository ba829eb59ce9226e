/** The way from a review to practising its wasted shots. */

import { language, letters, t } from "../../lib/messages/messages.js";
import { deviceChanges } from "../../lib/players/device.js";
import { button } from "../../lib/ui/controls.js";

/** @import { Review } from "./report.js" */

/** The review last on show, so that practice need not wait for it to be made again.
 * @type {{ address: string, review: Review, language: string, letters: string } | undefined} */
let latest;
// Its player may have been erased.
deviceChanges.addEventListener("change", () => {
  latest = undefined;
});

/** @param {string} address */
export const reviewAt = (address) =>
  latest?.address === address && latest.language === language ? latest : undefined;

/**
 * For the review at the page's address. Null if this player wasted no shot.
 * @type {(review: Review, seat: number) => HTMLElement | null}
 */
export function practiseButton(review, seat) {
  const address = location.hash.slice(2);
  latest = { address, review, language, letters };
  if (!review.players[seat].practice.length) return null;
  return button(t("practise-title"), `#/practise/${seat}/${address}`, { icon: "sight" });
}
