/** Large links: a way to play, and a saved game to go back to. */

import { iconButton } from "./controls.js";
import { confirmed } from "./dialog.js";
import { el } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {[href: string, icon: import("./icons.js").IconName, title: string, line: string]} Way */

/** @param {Way} way */
export function wayLink([href, picture, title, line]) {
  return el(
    "a",
    { class: "way", href },
    el("span", { class: "way-icon" }, icon(picture)),
    el("span", {}, el("strong", {}, title), el("small", {}, line)),
  );
}

/**
 * @param {object} game
 * @param {string | undefined} game.href
 * @param {string} game.title
 * @param {import("./dom.js").Child[]} game.state
 * @param {number} game.updated Milliseconds since 1970.
 * @param {() => void} game.forget
 */
export function savedRow({ href, title, state, updated, forget }) {
  const day = new Date(updated).toLocaleDateString("en", { day: "numeric", month: "short" });
  const remove = async () => {
    const detail = "This browser will forget it, and you cannot come back to it.";
    if (await confirmed({ title: "Remove this game?", detail, yes: "Remove", no: "Keep it" })) {
      forget();
      row.remove();
    }
  };
  const row = el(
    "li",
    { class: "way saved" },
    el("a", { href }, el("strong", {}, title), el("small", {}, state, ` · ${day}`)),
    iconButton("close", `Remove the game: ${title}`, remove),
  );
  return row;
}
