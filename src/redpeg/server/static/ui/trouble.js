/** The page for a screen that cannot be shown. */

import { messageOf } from "./announce.js";
import { button } from "./controls.js";
import { el, showPage } from "./dom.js";

/** The red peg, to head a short page. */
export const emblem = () => el("img", { class: "emblem", src: "/static/art/peg.svg", alt: "" });

/**
 * @param {HTMLElement} root
 * @param {unknown} error
 */
export function showTrouble(root, error) {
  showPage(
    root,
    el(
      "div",
      { class: "page narrow centred" },
      emblem(),
      el("h1", {}, "That did not open"),
      el("p", {}, messageOf(error)),
      el(
        "div",
        { class: "row" },
        button("Home", "#/", { look: "primary" }),
        button("Try again", () => location.reload()),
      ),
    ),
  );
}
