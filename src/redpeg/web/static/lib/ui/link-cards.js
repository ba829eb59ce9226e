/** Links as large cards: the ways to play, and the saved games. */

import { locale, t } from "../messages/messages.js";
import { attempt } from "./announce.js";
import { foldedSection, iconButton } from "./controls.js";
import { confirmed } from "./dialog.js";
import { el, fill } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {[href: string, icon: import("./icons.js").IconName, title: string | Node, summary: string]} LinkCard */

/**
 * @typedef {object} Listed A saved game of any kind.
 * @property {string | undefined} href
 * @property {string} title
 * @property {import("./dom.js").Child[]} state
 * @property {boolean} over
 * @property {number} updated Milliseconds since 1970.
 * @property {boolean} [urgent] Whether a friend is waiting for the player, or a win is theirs to claim.
 * @property {() => unknown} [remove]
 * @property {string} [warning] What removing it does, if that is not simply to delete it.
 */

const SHOWN = 3;

/** @param {LinkCard} card */
export function linkCard([href, picture, title, summary]) {
  return el(
    "a",
    { class: "link-card", href },
    el("span", { class: "link-card-icon" }, icon(picture)),
    el("span", {}, el("strong", {}, title), el("small", {}, summary)),
  );
}

/**
 * Saved games: the urgent first, then the latest played.
 * @param {Listed[]} games
 * @param {() => void} onRemoved
 */
export function savedList(games, onRemoved) {
  const all = [...games].sort(
    (one, other) => Number(!one.urgent) - Number(!other.urgent) || other.updated - one.updated,
  );
  const rows = (/** @type {Listed[]} */ some) => some.map((game) => savedRow(game, onRemoved));
  const [first, rest] = [1, 2].map(() => el("ul", { class: "plain-list link-cards" }));
  fill(first, rows(all.slice(0, SHOWN)));
  const more = foldedSection(t("home-more-games", { count: all.length - SHOWN }), rest);
  // There may be hundreds, so they are drawn only when asked for.
  more.addEventListener("toggle", () => fill(rest, rows(all.slice(SHOWN))), { once: true });
  return el("div", { class: "stack saved-games" }, first, all.length > SHOWN && more);
}

/** @type {(game: Listed, onRemoved: () => void) => Node} */
function savedRow({ href, title, state, updated, remove, warning }, onRemoved) {
  async function ask() {
    const detail = warning ?? t("home-remove-detail");
    const [yes, no] = [t("home-remove-yes"), t("home-remove-no")];
    if (!(await confirmed({ title: t("home-remove-title"), detail, yes, no }))) return;
    const place = [...document.querySelectorAll(".saved a")].indexOf(link);
    await remove?.();
    onRemoved();
    // The row had the focus, which goes to the one that takes its place, or else to the heading.
    const left = [...document.querySelectorAll(".saved a")];
    const next = left[place] ?? left.at(-1) ?? document.querySelector("main h1");
    if (!(next instanceof HTMLAnchorElement)) next?.setAttribute("tabindex", "-1");
    /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
  }
  const date = new Date(Number.isNaN(new Date(updated).getTime()) ? Date.now() : updated);
  const day = date.toLocaleDateString(locale, { day: "numeric", month: "short" });
  const link = el("a", { href }, el("strong", {}, title), el("small", {}, state, ` · ${day}`));
  return el(
    "li",
    { class: "link-card saved" },
    link,
    remove && iconButton("close", t("home-remove-label", { title }), attempt(ask)),
  );
}
