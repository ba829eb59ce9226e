/** The home page's ways to play together and to get better, and its one offer of lessons. */

import { site } from "../lib/config.js";
import { t } from "../lib/messages/messages.js";
import {
  changePerson,
  chosenPerson,
  deviceChanges,
  nameAmongOthers,
  openDevice,
} from "../lib/players/device.js";
import { attempt } from "../lib/ui/announce.js";
import { iconButton } from "../lib/ui/controls.js";
import { el, fill } from "../lib/ui/dom.js";
import { linkCard } from "../lib/ui/link-cards.js";

/** @import { Options } from "../lib/service/types.js" */
/** @import { LinkCard } from "../lib/ui/link-cards.js" */

/** @type {(title: string, content: Node) => HTMLElement} */
export const homeSection = (title, content) =>
  el(
    "section",
    { class: "stack", "aria-label": title },
    el("h2", { class: "eyebrow" }, title),
    content,
  );

/** Only the ways that can work here, and now. @type {(options: Options, signal: AbortSignal) => Node} */
export function playTogether({ address }, signal) {
  const cards = el("div", { class: "link-cards" });
  function draw() {
    const server = site?.server && navigator.onLine ? `${site.server}/` : "";
    /** @type {(LinkCard | false)[]} */
    const ways = [
      ["#/new/shared", "people", t("setup-shared"), t("home-shared-summary")],
      // A server that nobody else can reach yet offers to let them in.
      Boolean(server || !site) && [
        `${server}#/new/friend`,
        "link",
        t("setup-friend"),
        t("home-friend-summary"),
      ],
      Boolean(server || address) && [
        `${server}#/join`,
        "key",
        t("join-title"),
        t("home-join-summary"),
      ],
      ["#/calls", "phone", t("calls-title"), t("home-calls-summary")],
      ["#/table", "grid", t("table-lobby-title"), t("home-table-summary")],
    ];
    fill(
      cards,
      ways.map((way) => way && linkCard(way)),
    );
  }
  for (const type of ["online", "offline"]) addEventListener(type, draw, { signal });
  draw();
  return homeSection(t("home-together"), cards);
}

/** @param {AbortSignal} signal */
export function getBetter(signal) {
  const mine = el("span");
  /** @type {LinkCard[]} */
  const ways = [
    ["#/learn", "bulb", t("home-lessons"), t("home-lessons-summary")],
    ["#/daily", "flag", t("home-daily"), t("home-daily-summary")],
    ["#/history", "chart", mine, t("home-history-summary")],
  ];
  function draw() {
    const name = nameAmongOthers();
    fill(mine, name ? t("home-history-of", { name }) : t("history-title"));
  }
  deviceChanges.addEventListener("change", draw, { signal });
  draw();
  return homeSection(
    t("home-better"),
    el("div", { class: "link-cards learn" }, ways.map(linkCard)),
  );
}

/** Until the person has played, or answered it. @param {AbortSignal} signal */
export function lessonOffer(signal) {
  const answered = attempt(async () => changePerson(await openDevice(), { offered: true }));
  const close = iconButton("close", t("home-offer-close"), () => {
    answered();
    offer.parentElement?.querySelector("button")?.focus({ preventScroll: true });
    offer.remove();
  });
  const link = el("a", { href: "#/learn", onclick: () => answered() }, t("home-offer"));
  const offer = el("p", { class: "lesson-offer" }, link, close);
  function draw() {
    const person = chosenPerson();
    if (person?.played || person?.offered) offer.hidden = true;
  }
  deviceChanges.addEventListener("change", draw, { signal });
  draw();
  return offer;
}
