/** The home page's quiet row under Play, and its one offer of lessons. */

import { t } from "../lib/messages/messages.js";
import { playerName } from "../lib/messages/names.js";
import { currentPerson, gamesOf, people, readFor, writeFor } from "../lib/players/people.js";
import { savedGames } from "../lib/players/saved-games.js";
import { iconButton } from "../lib/ui/controls.js";
import { el } from "../lib/ui/dom.js";
import { icon } from "../lib/ui/icons.js";

export function homeLinks() {
  const person = currentPerson();
  const name = people().length > 1 && playerName(person.name);
  /** @type {(href: string, picture: import("../lib/ui/icons.js").IconName, title: string) => Node} */
  const link = (href, picture, title) => el("a", { href }, icon(picture), el("span", {}, title));
  return el(
    "nav",
    { class: "home-links", "aria-label": t("home-links") },
    link("#/learn", "bulb", t("home-lessons")),
    link("#/daily", "flag", t("home-daily")),
    link("#/history", "chart", name ? t("home-history-of", { name }) : t("history-title")),
    isNewcomer(person) && lessonOffer(person),
  );
}

/** The first person has the games that are noted as nobody's. @param {import("../lib/players/people.js").Person} person */
function isNewcomer(person) {
  const inherits = person.id === people()[0].id && savedGames("match").length > 0;
  const played = inherits || gamesOf(person).length > 0;
  return !played && !readFor("lessons-offered", person) && !readFor("lessons", person);
}

/** @param {import("../lib/players/people.js").Person} person */
function lessonOffer(person) {
  const answered = () => writeFor("lessons-offered", true, person);
  const close = iconButton("close", t("home-offer-close"), () => {
    answered();
    offer.closest("nav")?.querySelector("a")?.focus({ preventScroll: true });
    offer.remove();
  });
  const link = el("a", { href: "#/learn", onclick: answered }, t("home-offer"));
  const offer = el("p", { class: "lesson-offer" }, link, close);
  return offer;
}
