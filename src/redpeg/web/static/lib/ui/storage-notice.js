/** A notice above the screen, for as long as games cannot be saved. */

import { languageChanges, t } from "../messages/messages.js";
import { iconButton } from "./controls.js";
import { el, fill } from "./dom.js";

const notice = el("div", { class: "storage-notice", role: "alert" });
document.getElementById("top")?.append(notice);
let shown = "";

let wording = () => "";

languageChanges.addEventListener("change", () => showStorageNotice(wording));

/** Words that the player has closed stay closed, until they change. With none, the notice goes. */
export function showStorageNotice(say = () => "") {
  wording = say;
  const words = say();
  if (words === shown) return;
  shown = words;
  const close = iconButton("close", t("page-close"), () => fill(notice));
  fill(notice, words && el("div", { class: "note" }, el("p", {}, words), close));
}
