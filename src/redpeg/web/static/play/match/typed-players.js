/** The names that are typed for a game, and the people whom they stand for. */

import { setting } from "../../lib/browser/settings.js";
import { t } from "../../lib/messages/messages.js";
import { changePerson, chosenPerson, people } from "../../lib/players/device.js";
import { button } from "../../lib/ui/controls.js";
import { openDialog } from "../../lib/ui/dialog.js";
import { el } from "../../lib/ui/dom.js";
import { sameName } from "../../lib/ui/typed-names.js";

/** The name to offer for a game with a friend. */
export const usualName = () =>
  (people().length > 1 ? "" : setting("name")) || chosenPerson()?.name || "";

/**
 * Someone who has played here with no name may have just typed it. If so, it becomes theirs.
 * Gives false if the question was closed with no answer.
 * @param {string[]} typed For the first seat and the second.
 */
export async function askWhoIsWho(typed) {
  const person = chosenPerson();
  const fresh = typed.filter((name) => name && !people().some((it) => sameName(it.name, name)));
  // With no first name, that seat is theirs already.
  if (!person || person.name || !person.played || !typed[0] || !fresh.length) return true;
  const choices = fresh.map((name) => button(name, () => dialog.close(`=${name}`)));
  const dialog = openDialog(
    t("setup-earlier-games"),
    el("p", {}, t("setup-earlier-games-detail")),
    ...choices,
    button(t("setup-someone-else"), () => dialog.close("="), { look: "quiet" }),
  );
  await new Promise((closed) => dialog.addEventListener("close", closed));
  const name = dialog.returnValue.slice(1);
  if (name) await changePerson(person, { name });
  return dialog.returnValue !== "";
}
