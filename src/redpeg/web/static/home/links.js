/** The home page's quiet row under Play, and its one offer of lessons. */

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
import { icon } from "../lib/ui/icons.js";

/** @param {AbortSignal} signal */
export function homeLinks(signal) {
  /** @type {(href: string, picture: import("../lib/ui/icons.js").IconName, title: string | Node) => Node} */
  const link = (href, picture, title) => el("a", { href }, icon(picture), el("span", {}, title));
  const [mine, offer] = [el("span"), lessonOffer()];
  const element = el(
    "nav",
    { class: "home-links", "aria-label": t("home-links") },
    link("#/learn", "bulb", t("home-lessons")),
    link("#/daily", "flag", t("home-daily")),
    link("#/history", "chart", mine),
    offer,
  );
  function draw() {
    const [person, name] = [chosenPerson(), nameAmongOthers()];
    fill(mine, name ? t("home-history-of", { name }) : t("history-title"));
    if (person?.played || person?.offered) offer.remove();
  }
  deviceChanges.addEventListener("change", draw, { signal });
  draw();
  return element;
}

function lessonOffer() {
  const answered = attempt(async () => changePerson(await openDevice(), { offered: true }));
  const close = iconButton("close", t("home-offer-close"), () => {
    answered();
    offer.closest("nav")?.querySelector("a")?.focus({ preventScroll: true });
    offer.remove();
  });
  const link = el("a", { href: "#/learn", onclick: () => answered() }, t("home-offer"));
  const offer = el("p", { class: "lesson-offer" }, link, close);
  return offer;
}
