/** The things that Redpeg offers a real table. */

import { fileUrl, site } from "../../lib/config.js";
import { t, tNodes } from "../../lib/messages/messages.js";
import { gameOptions } from "../../lib/service/service.js";
import { foldedSection } from "../../lib/ui/controls.js";
import { el, fill, showPage } from "../../lib/ui/dom.js";
import { linkCard } from "../../lib/ui/link-cards.js";
import { qrCode } from "../../lib/ui/links.js";

/** @import { Screen } from "../../lib/ui/screen.js" */

/** @type {() => import("../../lib/ui/link-cards.js").LinkCard[]} */
const ways = () => [
  ["#/table/new/computer", "sound", t("setup-computer"), t("table-lobby-computer-summary")],
  ["#/table/new/grid", "grid", t("table-lobby-grid"), t("table-lobby-grid-summary")],
  [fileUrl("sheet.html"), "download", t("table-lobby-sheet"), t("table-lobby-sheet-summary")],
];

/** @param {Screen} screen */
export default async function lobby({ root }) {
  const options = await gameOptions({ fresh: true });
  const cards = ways().map(linkCard);
  const about = el("p", { class: "soft" }, t("table-lobby-about"));
  showPage(
    root,
    el(
      "div",
      { class: "page table-lobby" },
      el("div", { class: "stack" }, el("h1", {}, t("table-lobby-title")), about),
      el("div", { class: "stack" }, cards),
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
