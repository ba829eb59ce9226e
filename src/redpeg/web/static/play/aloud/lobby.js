/** The things that Redpeg offers a real table, and the games to go back to. */

import { fileUrl, site } from "../../lib/config.js";
import { t, tNodes } from "../../lib/messages/messages.js";
import { askOfDevice } from "../../lib/players/device.js";
import { ask, gameOptions, transport } from "../../lib/service/service.js";
import { messageOf } from "../../lib/ui/announce.js";
import { foldedSection } from "../../lib/ui/controls.js";
import { el, fill, showPage } from "../../lib/ui/dom.js";
import { linkCard, savedLists } from "../../lib/ui/link-cards.js";
import { qrCode } from "../../lib/ui/links.js";
import { soloRow } from "./listed.js";

/** @import { Screen } from "../../lib/ui/screen.js" */

/** @type {() => import("../../lib/ui/link-cards.js").LinkCard[]} */
const ways = () => [
  ["#/calls", "phone", t("calls-title"), t("calls-summary")],
  ["#/table/new/computer", "sound", t("setup-computer"), t("table-lobby-computer-summary")],
  ["#/table/new/grid", "grid", t("table-lobby-grid"), t("table-lobby-grid-summary")],
  [fileUrl("sheet.html"), "download", t("table-lobby-sheet"), t("table-lobby-sheet-summary")],
];

/** @param {Screen} screen */
export default async function lobby({ root }) {
  const options = await gameOptions({ fresh: true });
  const [resume, finished] = [el("div", { hidden: true }), el("div", { hidden: true })];
  /** @type {(place: HTMLElement, content: Node | null) => void} */
  const show = (place, content) => fill(Object.assign(place, { hidden: !content }), content);
  const listed = askOfDevice(() => ask("GET /api/device/games", {})).then(
    (games) => {
      const lists = savedLists(
        games.flatMap((it) => (it.standing ? [soloRow(it, it.standing, options)] : [])),
      );
      show(resume, lists.resume);
      show(finished, lists.finished);
    },
    (error) =>
      show(
        resume,
        el("p", { class: "problem" }, t("home-list-failed", { cause: messageOf(error) })),
      ),
  );
  if (transport.loading.ready) await listed;
  const cards = ways().map(linkCard);
  const about = el("p", { class: "soft" }, t("table-lobby-about"));
  showPage(
    root,
    el(
      "div",
      { class: "page table-lobby" },
      el("div", { class: "stack" }, el("h1", {}, t("table-lobby-title")), about),
      resume,
      el("div", { class: "stack" }, cards),
      finished,
      !site && onPhone(options.address),
    ),
  );
}

/** @param {string | null} address Where another device can reach this server. */
function onPhone(address) {
  const how = el("div", { class: "stack centred" });
  const folded = foldedSection(t("table-lobby-phone"), how);
  const lan = tNodes("table-lobby-lan", { command: el("code", {}, "redpeg --lan") });
  const link = `${address}/#/table`;
  const explain = () =>
    fill(
      how,
      address ? [qrCode(link), el("p", {}, t("table-lobby-scan", { link }))] : el("p", {}, lan),
    );
  folded.addEventListener("toggle", explain, { once: true });
  return folded;
}
