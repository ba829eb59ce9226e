/** The coach's review of the game at the page's address, and the form that takes any record. */

import { writeStored } from "../../lib/browser/storage.js";
import { t } from "../../lib/messages/messages.js";
import { el, showPage } from "../../lib/ui/dom.js";
import { PASTED } from "./pasted.js";
import { recordForm } from "./record-form.js";
import { showReview } from "./report.js";
import { pasted, subjectAt } from "./subjects.js";
import { awaitReview } from "./waiting.js";

/** @import { Screen } from "../../lib/ui/screen.js" */

/** @param {Screen} screen */
export default async function review(screen) {
  const found = await fetchReview(screen, location.hash.slice(2));
  if (found) showReview(screen.root, found.review, found.reader);
}

/** @param {Screen} screen */
export function anyRecord(screen) {
  if (screen.params.length) return review(screen);
  recordForm(screen, (found) => {
    writeStored(PASTED, found.record);
    history.pushState(null, "", "#/review/record");
    showReview(screen.root, found, pasted().reader);
  });
}

/**
 * With a page that says how it is going. Null if the player has gone elsewhere.
 * @param {Screen} screen
 * @param {string} address
 */
export async function fetchReview({ root, signal }, address) {
  const subject = await subjectAt(address);
  if (signal.aborted) return null;
  if (typeof subject === "string") {
    location.replace(subject);
    return null;
  }
  const { fetch, reader } = subject;
  const status = el("p", { class: "soft", role: "status" });
  const title = el("h1", {}, t("review-page-title"));
  showPage(root, el("div", { class: "page" }, title, status, el("div", {}, reader.back)));
  const review = await awaitReview(fetch, status, signal);
  return review && { review, reader };
}
