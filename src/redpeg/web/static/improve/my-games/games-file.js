/** One file for all that a device knows of its players: saving it, and loading it. */

import { site } from "../../lib/config.js";
import { t } from "../../lib/messages/messages.js";
import { loadCopy, saveCopy } from "../../lib/players/spare-copy.js";
import { attempt } from "../../lib/ui/announce.js";
import { button } from "../../lib/ui/controls.js";
import { el, fill, showPage } from "../../lib/ui/dom.js";
import { actionBar } from "../../lib/ui/layout.js";

/** @import { Screen } from "../../lib/ui/screen.js" */

/** @param {Screen} screen */
export default function gamesFile({ root }) {
  const file = el("input", { type: "file", hidden: true });
  const status = el("div", { class: "note", role: "status" });
  const problem = el("p", { class: "problem", role: "alert" });

  /** A listener that does some work, then shows the sentences that it gives. */
  const showing = (/** @type {() => Promise<(string | false)[]>} */ work) =>
    attempt(async () => {
      fill(status, t("games-file-working"));
      const sentences = await work().finally(() => fill(status));
      fill(
        status,
        sentences.map((words) => words && el("p", {}, words)),
      );
    }, problem);

  file.onchange = showing(async () => {
    const chosen = file.files?.[0];
    file.value = "";
    return chosen ? loadCopy(chosen) : [];
  });

  showPage(
    root,
    el(
      "div",
      { class: "page narrow" },
      el("h1", {}, t("games-file-title")),
      el("p", {}, t("games-file-about")),
      button(t("games-file-load"), () => file.click(), { icon: "plus" }),
      file,
      actionBar(
        problem,
        status,
        button(t("games-file-save"), showing(saveCopy), { look: "primary", icon: "download" }),
      ),
      button(t("history-title"), "#/history", { look: "quiet" }),
      button(t("page-home"), "#/", { look: "quiet" }),
      el("p", { class: "soft small" }, site ? t("history-private") : t("history-on-server")),
    ),
  );
}
