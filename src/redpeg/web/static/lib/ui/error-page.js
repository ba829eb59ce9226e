/** The page for a screen that cannot be shown. */

import { fileUrl, site } from "../config.js";
import { t } from "../messages/messages.js";
import { isFinal } from "../service/error.js";
import { gameOptions } from "../service/service.js";
import { attempt, messageOf } from "./announce.js";
import { button } from "./controls.js";
import { el, showPage } from "./dom.js";

/** The red peg, to head a short page. */
export const emblem = () => el("div", { class: "emblem" });

/** Only once the page can be had, since the browser's own error page would lose this one. */
export async function reload() {
  if (site) {
    await fetch(fileUrl("index.html"), { cache: "no-store" }).catch((cause) => {
      throw new Error(t("page-file-missing"), { cause });
    });
  } else await gameOptions({ fresh: true });
  location.reload();
}

/**
 * @param {HTMLElement} root
 * @param {unknown} error
 */
export function showErrorPage(root, error) {
  showPage(
    root,
    el(
      "div",
      { class: "page narrow centred" },
      emblem(),
      el("h1", {}, t("page-failed")),
      el("p", {}, messageOf(error)),
      el(
        "div",
        { class: "row" },
        button(t("page-home"), "#/", { look: "primary" }),
        !isFinal(error) && button(t("page-try-again"), attempt(reload)),
      ),
    ),
  );
}
