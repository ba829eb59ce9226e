/** Modal dialogs. The browser's own element holds the focus and closes on Escape. */

import { t } from "../messages/messages.js";
import { button, iconButton } from "./controls.js";
import { el } from "./dom.js";

/**
 * @param {string} title
 * @param {...import("./dom.js").Child} children
 */
export function openDialog(title, ...children) {
  const close = iconButton("close", t("page-close"), () => dialog.close());
  const dialog = el(
    "dialog",
    { class: "card", "aria-label": title },
    el("div", { class: "dialog-head" }, el("h2", {}, title), close),
    el("div", { class: "stack" }, children),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** One that is not about the moment in a game, so stays as play moves on. @type {typeof openDialog} */
export function openLastingDialog(title, ...children) {
  const dialog = openDialog(title, ...children);
  dialog.classList.add("lasting");
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

export function closePassingDialogs() {
  for (const dialog of document.querySelectorAll("dialog"))
    if (!dialog.classList.contains("lasting")) dialog.close();
}

/**
 * Ask before doing something that cannot be undone.
 * @param {{ title: string, detail: string, yes: string, no: string }} words
 * @returns {Promise<boolean>}
 */
export function confirmed({ title, detail, yes, no }) {
  const dialog = openDialog(
    title,
    el("p", {}, detail),
    el(
      "div",
      { class: "row yes-no" },
      button(no, () => dialog.close()),
      button(yes, () => dialog.close("yes"), { look: "primary" }),
    ),
  );
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
