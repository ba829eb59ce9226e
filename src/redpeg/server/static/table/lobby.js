/** The three things that Redpeg offers a real table, and the games to go back to. */

import { getOptions } from "../api/client.js";
import { section } from "../game/game-lists.js";
import { qrCode } from "../game/links.js";
import { iconButton, more } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { el, fill, showPage } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { forgetTable, savedTables } from "./saved.js";

/** @type {[href: string, icon: import("../ui/icons.js").IconName, title: string, line: string][]} */
const WAYS = [
  [
    "#/table/new/computer",
    "sound",
    "Play the computer",
    "Your ships stay on your own board. It calls its shots, and you answer.",
  ],
  [
    "#/table/new/grid",
    "grid",
    "Keep my target grid",
    "Against a person. Peg your shots here, and ask for the odds.",
  ],
  ["/static/sheet.html", "download", "Print a sheet", "Both grids and the rules, for a pencil."],
];

/** @param {import("../routes.js").Screen} screen */
export async function showLobby({ root }) {
  const { address } = await getOptions({ fresh: true });
  const ways = WAYS.map(([href, picture, name, line]) =>
    el(
      "a",
      { class: "way", href },
      el("span", { class: "way-icon" }, icon(picture)),
      el("span", {}, el("strong", {}, name), el("small", {}, line)),
    ),
  );
  const about = el("p", { class: "soft" }, "For the plastic set, or pencil and paper.");
  showPage(
    root,
    el(
      "div",
      { class: "page table-lobby" },
      el("div", { class: "stack" }, el("h1", {}, "At the table"), about),
      games("Carry on", false),
      el("div", { class: "stack" }, ways),
      games("Finished games", true),
      onPhone(address),
    ),
  );
}

/** @type {(title: string, over: boolean) => Node | null} */
function games(title, over) {
  const chosen = savedTables().filter((table) => Boolean(table.over) === over);
  return section(title, chosen.map(gameRow));
}

/** @param {import("./saved.js").SavedTable} table */
function gameRow({ id, title = "New game", state = "", updated = Date.now() }) {
  const day = new Date(updated).toLocaleDateString("en", { day: "numeric", month: "short" });
  const remove = async () => {
    const detail = "This browser will forget it, and you cannot come back to it.";
    if (await confirmed({ title: "Remove this game?", detail, yes: "Remove", no: "Keep it" })) {
      forgetTable(id);
      row.remove();
    }
  };
  const row = el(
    "li",
    { class: "way saved" },
    el(
      "a",
      { href: `#/table/${id}` },
      el("strong", {}, title),
      el("small", {}, `${state} · ${day}`),
    ),
    iconButton("close", `Remove the game: ${title}`, remove),
  );
  return row;
}

/** @param {string | null} address Where another device can reach this server. */
function onPhone(address) {
  const how = el("div", { class: "stack centred" });
  const folded = more("Use it on a phone", how);
  const lan = ["Start Redpeg with ", el("code", {}, "redpeg --lan"), " and come back here."];
  const link = `${address}/#/table`;
  const explain = () =>
    fill(
      how,
      address ? [qrCode(link), el("p", {}, `Scan this, or open ${link}`)] : el("p", {}, lan),
    );
  folded.addEventListener("toggle", explain, { once: true });
  return folded;
}
