/** What is offered in place of a game between two devices, where no server can join them. */

import { site } from "../../lib/config.js";
import { t, tNodes } from "../../lib/messages/messages.js";
import { foldedSection } from "../../lib/ui/controls.js";
import { el, showPage } from "../../lib/ui/dom.js";
import { linkCard } from "../../lib/ui/link-cards.js";

/** @type {() => import("../../lib/ui/link-cards.js").LinkCard[]} */
const ways = () => [
  ["#/new/shared", "people", t("setup-shared"), t("home-shared-summary")],
  ["#/calls", "phone", t("calls-title"), t("calls-summary")],
];

/**
 * @param {HTMLElement} root
 * @param {string} title
 * @param {string} withoutServer What to say if the site was built with none.
 */
export function showWaysToPlayTogether(root, title, withoutServer) {
  const server = site?.server;
  const online =
    server && linkCard([`${server}/${location.hash}`, "link", title, t("site-online-summary")]);
  showPage(
    root,
    el(
      "div",
      { class: "page narrow" },
      el(
        "div",
        { class: "stack" },
        el("h1", {}, title),
        el("p", { class: "soft" }, server ? t("site-online") : withoutServer),
      ),
      el("div", { class: "stack" }, online, ways().map(linkCard)),
      !server && anotherTown(),
    ),
  );
}

/** The choices, where no server is on the internet. */
export function anotherTown() {
  // On the site, its card is just above.
  const link = site ? t("calls-title") : el("a", { href: "#/calls" }, t("calls-title"));
  const choices = [el("p", {}, tNodes("town-call", { link })), el("p", {}, t("town-host"))];
  return foldedSection(t("town-title"), ...choices);
}
