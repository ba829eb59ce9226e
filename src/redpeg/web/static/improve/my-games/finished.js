/** A person's finished games of every kind, to open again or delete. */

import { t } from "../../lib/messages/messages.js";
import { messageOf } from "../../lib/ui/announce.js";
import { foldedSection } from "../../lib/ui/controls.js";
import { el, fill } from "../../lib/ui/dom.js";
import { savedList } from "../../lib/ui/link-cards.js";
import { GameList } from "../../play/saved-games.js";

/** @type {(options: import("../../lib/service/types.js").Options, person: string) => Node} */
export function finishedGames(options, person) {
  const [games, list] = [new GameList(), el("div", {}, t("page-loading"))];
  const folded = foldedSection(t("history-finished"), list);
  function draw() {
    const rows = games.finished(options, person);
    fill(
      list,
      rows.length ? savedList(rows, draw) : el("p", { class: "soft" }, t("history-finished-none")),
    );
  }
  /** @param {unknown} error */
  const failed = (error) =>
    fill(list, el("p", { class: "problem" }, t("home-list-failed", { cause: messageOf(error) })));
  // There may be thousands, so they are asked for only when wanted.
  folded.addEventListener("toggle", () => folded.open && games.refresh(true).then(draw, failed));
  return folded;
}
