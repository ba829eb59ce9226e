/** Choosing a secret word, and being told when another device has come in by it. */

import { readStored, writeStored } from "../../lib/browser/storage.js";
import { locale, t } from "../../lib/messages/messages.js";
import { newKey } from "../../lib/service/retry.js";
import { ask } from "../../lib/service/service.js";
import { attempt, toast } from "../../lib/ui/announce.js";
import { button, textField } from "../../lib/ui/controls.js";
import { openLastingDialog } from "../../lib/ui/dialog.js";
import { el, fill } from "../../lib/ui/dom.js";
import { actionBar } from "../../lib/ui/layout.js";
import { tidyName } from "../../lib/ui/typed-names.js";
import { sender } from "./sending.js";

/** @import { Seat } from "../../lib/service/seat.js" */

export const AS_TYPED = { autocapitalize: "none", spellcheck: "false", maxlength: 100 };
/** The latest arrivals of which the player has said "That was me". */
const OWN_ARRIVALS = "own-arrivals";
const ARRIVALS_KEPT = 50;

/** The last arrival that each open seat was told of. @type {WeakMap<Seat, string>} */
const told = new WeakMap();

/** A field for choosing one. The service says whether it will do. @param {string} [placeholder] */
export function newWordField(placeholder) {
  const { input, element } = textField(t("word-new"), { ...AS_TYPED, placeholder });
  const about = el("p", { class: "soft small" }, t("word-about"));
  return {
    word: () => tidyName(input.value),
    element: el("div", { class: "word-field" }, element, about),
  };
}

/** @param {Seat} seat */
export function askForWord(seat) {
  const [field, problem] = [newWordField(), el("p", { class: "problem" })];
  const open = new AbortController();
  const { send, note } = sender(open.signal);
  async function save() {
    const [word, how] = [field.word(), { seat: seat.key, key: newKey() }];
    if (!word) throw new Error(t("word-empty"));
    await send(() => ask("PUT /api/games/{id}/word", { word }, how));
    dialog.close();
    toast(t("word-saved"));
  }
  const { has_word, other_device_at } = seat.view;
  const dialog = openLastingDialog(
    has_word ? t("word-change") : t("word-set"),
    el(
      "form",
      {
        class: "stack",
        novalidate: true,
        onsubmit: attempt(save, problem),
        oninput: () => fill(problem),
      },
      other_device_at !== null && el("p", {}, t("word-shuts-out")),
      field.element,
      actionBar(
        el("div", { role: "alert" }, problem, note),
        el("button", { class: "button primary" }, t("word-save")),
      ),
    ),
  );
  dialog.addEventListener("close", () => {
    open.abort();
    if (note.hasChildNodes()) toast(t("word-not-saved"));
  });
}

/** Once on each visit, until the player owns it or shuts it out. @param {Seat} seat */
export function tellOfOtherDevice(seat) {
  const { id, other_device_at: at, came_by_word } = seat.view;
  const arrival = `${id} ${at}`;
  if (at === null || told.get(seat) === arrival || ownArrivals().includes(arrival)) return;
  told.set(seat, arrival);
  function own() {
    writeStored(OWN_ARRIVALS, [...ownArrivals(), arrival].slice(-ARRIVALS_KEPT));
    dialog.close();
  }
  function shutOut() {
    dialog.close();
    askForWord(seat);
  }
  const time = new Date(at * 1000).toLocaleString(locale, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog.arrival"))?.close();
  const dialog = openLastingDialog(
    t("arrival-title"),
    el("p", {}, t("arrival-detail", { time })),
    came_by_word && el("p", { class: "soft small" }, t("error-word-not-here")),
    el(
      "div",
      { class: "row yes-no" },
      button(t("arrival-mine"), own),
      !came_by_word && button(t("arrival-shut-out"), shutOut, { look: "primary" }),
    ),
  );
  dialog.classList.add("arrival");
}

/** @returns {unknown[]} */
const ownArrivals = () => [readStored(OWN_ARRIVALS) ?? []].flat();
