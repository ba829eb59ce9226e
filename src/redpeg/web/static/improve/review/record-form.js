/** The form that takes a record, pasted or as a file, and points at the line of any fault. */

import { readStored, writeStored } from "../../lib/browser/storage.js";
import { t, tNodes } from "../../lib/messages/messages.js";
import { ServiceError } from "../../lib/service/error.js";
import { ask } from "../../lib/service/service.js";
import { attempt } from "../../lib/ui/announce.js";
import { button } from "../../lib/ui/controls.js";
import { el, fill, showPage } from "../../lib/ui/dom.js";
import { actionBar } from "../../lib/ui/layout.js";
import { DRAFT } from "./pasted.js";
import { awaitReview } from "./waiting.js";

/** @import { Screen } from "../../lib/ui/screen.js" */
/** @import { Review } from "../../lib/service/types.js" */

const LARGEST_KB = 500;
/** As records/lines.py counts lines. A text box has made every other ending into "\n". */
const LINE_END = /[\n\u0085\u2028\u2029]/;

/** A record's notation is the same in every language. */
const EXAMPLE = `Redpeg record 1
Rules: classic
Player 1: Red
Player 2: Blue

Fleet of player 1
Carrier: A-1 A-5
Battleship: J-7 J-10
Destroyer: C-8 E-8
Submarine: G-2 G-4
Patrol boat: H-1 I-1

Fleet of player 2
Carrier: F-10 J-10
Battleship: B-2 B-5
Destroyer: D-3 D-5
Submarine: H-4 J-4
Patrol boat: A-8 A-9

Shots
1. Red: D-4 Hit. Destroyer.
2. Blue: F-4 Miss.
3. Red: D-5 Hit. Destroyer.`;

/**
 * @param {Screen} screen
 * @param {(review: Review) => void} onReview
 */
export function recordForm({ root, signal }, onReview) {
  const text = el("textarea", { class: "input", rows: 7, wrap: "off", spellcheck: "false" });
  // The browser's own button would speak the browser's language.
  const file = el("input", { type: "file", accept: ".txt,text/plain", hidden: true });
  const status = el("p", { class: "soft", role: "status" });
  const problem = el("p", { class: "problem", role: "alert" });
  const faulty = el("code", { class: "faulty-line" });
  const link = el("a", { href: "#/history" }, t("history-title"));

  const draft = readStored(DRAFT);
  if (typeof draft === "string") text.value = draft;
  const keep = () => text.value.length <= LARGEST_KB * 1000 && writeStored(DRAFT, text.value);
  text.addEventListener("input", keep);

  /** @param {number} number From 1. */
  function selectLine(number) {
    const lines = text.value.split(LINE_END);
    const line = lines[number - 1] ?? "";
    const start = lines.slice(0, number - 1).reduce((sum, each) => sum + each.length + 1, 0);
    fill(faulty, line.trim());
    text.focus();
    text.setSelectionRange(start, start + line.length);
    const height = Number.parseFloat(getComputedStyle(text).lineHeight);
    text.scrollTo(0, (number - 2) * height);
    // Once the error has made the bar taller.
    requestAnimationFrame(() => text.scrollIntoView({ block: "start" }));
  }

  /** A file at fault goes in the box to be mended, if it is UTF-8. @param {File} chosen */
  async function moveToBox(chosen) {
    const words = await chosen.text();
    if (/[\0\ufffd]/.test(words)) return false;
    text.value = words.replaceAll("\r\r\n", "\n");
    keep();
    return true;
  }

  /** @param {Blob | undefined} body */
  async function send(body) {
    file.value = "";
    fill(faulty);
    if (!body?.size) throw new Error(t("review-form-empty"));
    if (body.size > LARGEST_KB * 1000) {
      throw new Error(t("review-form-too-large", { kilobytes: LARGEST_KB }));
    }
    try {
      const found = await awaitReview(
        (watcher) => ask("POST /api/reviews", body, { watcher }),
        status,
        signal,
      );
      if (found) onReview(found);
    } catch (error) {
      const line = error instanceof ServiceError && error.line;
      if (line && (!(body instanceof File) || (await moveToBox(body)))) selectLine(line);
      throw error;
    }
  }

  file.addEventListener(
    "change",
    attempt(() => send(file.files?.[0]), problem),
  );
  showPage(
    root,
    el(
      "form",
      { class: "page record-form", onsubmit: attempt(() => send(new Blob([text.value])), problem) },
      el("h1", {}, t("review-form-title")),
      el("p", {}, tNodes("review-form-about", { link })),
      el("label", { class: "field" }, t("review-form-paste"), text),
      button(t("review-form-file"), () => file.click(), { icon: "plus" }),
      file,
      el("details", {}, el("summary", {}, t("review-form-example")), el("pre", {}, EXAMPLE)),
      actionBar(
        problem,
        faulty,
        status,
        el("button", { class: "button primary big" }, t("review-form-button")),
      ),
    ),
  );
}
