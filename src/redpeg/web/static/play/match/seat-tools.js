/** Sharing a game and keeping hold of a seat: its links and its secret word. */

import { t } from "../../lib/messages/messages.js";
import { ask } from "../../lib/service/service.js";
import { attempt } from "../../lib/ui/announce.js";
import { button } from "../../lib/ui/controls.js";
import { openLastingDialog } from "../../lib/ui/dialog.js";
import { el } from "../../lib/ui/dom.js";
import { linkField, qrCode } from "../../lib/ui/links.js";
import { nameAt } from "./names.js";
import { askForWord, tellOfOtherDevice } from "./secret-word.js";

/** @import { Seat } from "../../lib/service/seat.js" */
/** @import { IconName } from "../../lib/ui/icons.js" */
/** @import { StageContext } from "./play.js" */

/** @type {(label: string, icon: IconName, action: () => unknown) => HTMLElement} */
export const tool = (label, icon, action) =>
  button(label, attempt(action), { look: "quiet", icon });

/** @param {Pick<StageContext, "seat" | "options">} context */
export function seatTools({ seat, options }) {
  const { mode, spectator } = seat.view;
  const reachable = !spectator && options.address && mode !== "shared";
  const [setWord, changeWord] = [t("word-set"), t("word-change")].map((label) =>
    tool(label, "key", () => askForWord(seat)),
  );
  const wayBack = tool(t("link-back"), "link", () => showWayBack(seat));
  const buttons = [
    ...(reachable
      ? [
          tool(t("link-watch"), "eye", () => showWatchLink(seat)),
          tool(t("link-move"), "phone", () => showSeatLink(seat)),
        ]
      : []),
    ...(!spectator && mode === "friend" ? [setWord, changeWord, wayBack] : []),
  ];
  function update() {
    const { has_word, came_by_word, names, opponent_here, opponent_deleted } = seat.view;
    setWord.hidden = has_word;
    changeWord.hidden = !has_word || came_by_word;
    wayBack.hidden = !names.opponent || opponent_here || opponent_deleted;
    tellOfOtherDevice(seat);
  }
  return { buttons, update };
}

/** A short code to read out, and where it is typed. @type {(code: string | null, link: string) => Node[]} */
export const spokenCode = (code, link) => [
  el("p", {}, el("b", {}, t("invite-code")), el("span", { class: "code" }, code)),
  el("p", { class: "soft small" }, t("invite-code-how", { host: new URL(link).host })),
];

/** @param {Seat} seat */
const linksOf = (seat) => ask("POST /api/games/{id}/links", {}, { seat: seat.key });

/** @param {Seat} seat */
async function showWatchLink(seat) {
  const { watch_link } = await linksOf(seat);
  openLastingDialog(
    t("link-watch-title"),
    el("p", {}, t("link-watch-about")),
    qrCode(watch_link),
    linkField(t("link-watch"), watch_link),
  );
}

/** @param {Seat} seat */
async function showSeatLink(seat) {
  const { seat_link } = await linksOf(seat);
  openLastingDialog(
    t("link-move-title"),
    el("p", { class: "note" }, t("link-move-about")),
    qrCode(seat_link),
    linkField(t("link-private"), seat_link),
  );
}

/** @param {Seat} seat */
async function showWayBack(seat) {
  const { way_back } = await linksOf(seat);
  if (!way_back) return;
  openLastingDialog(
    t("link-back"),
    el("p", {}, t("link-back-about", { name: nameAt(seat.view, "opponent") })),
    linkField(t("invite-link"), way_back.link),
    ...spokenCode(way_back.code, way_back.link),
  );
}
