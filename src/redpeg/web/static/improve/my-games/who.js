/** Choosing whose games to show, and giving names. */

import { t } from "../../lib/messages/messages.js";
import { playerName } from "../../lib/messages/names.js";
import { collectAll } from "../../lib/players/collect.js";
import {
  erasePerson,
  findPerson,
  joinPeople,
  personNamed,
  renamePerson,
} from "../../lib/players/merging.js";
import { choosePerson, people } from "../../lib/players/people.js";
import { attempt, toast } from "../../lib/ui/announce.js";
import { button, radioGroup, textField } from "../../lib/ui/controls.js";
import { confirmed, openDialog } from "../../lib/ui/dialog.js";
import { el } from "../../lib/ui/dom.js";
import { lengthFault, tidyName } from "../../lib/ui/typed-names.js";

/** @import { Person } from "../../lib/players/people.js" */

/** @type {(person: Person, onChange: () => void) => HTMLElement} */
export function whoPicker(person, onChange) {
  const all = people();
  const pick = (/** @type {Person} */ chosen) => {
    choosePerson(chosen);
    onChange();
  };
  const names = radioGroup({
    legend: t("history-who"),
    look: "segments",
    options: all.map(({ id, name }) => ({
      value: id,
      title: playerName(name) || t("history-unnamed"),
    })),
    value: person.id,
    onChange: (id) => pick(all.find((other) => other.id === id) ?? person),
  });
  const add = () => askName(t("history-add"), "", (name) => pick(personNamed(name)));
  return el(
    "div",
    { class: "who" },
    (all.length > 1 || person.name) && names,
    el(
      "div",
      { class: "row" },
      !person.name && renameButton(person, onChange),
      button(t("history-add"), add, { look: "quiet", icon: "plus" }),
    ),
  );
}

/** Taking the name of someone else here joins the two. @type {(person: Person, onChange: () => void) => HTMLElement} */
export function renameButton(person, onChange) {
  const title = person.name ? t("history-rename") : t("history-give-name");
  async function rename(/** @type {string} */ name) {
    const other = findPerson(name);
    if (!other || other.id === person.id) renamePerson(person, name);
    else if (await confirmJoin(other)) await joinPeople(person, other);
    onChange();
  }
  return button(title, () => askName(title, person.name, rename), { look: "quiet" });
}

/** @param {Person} other */
const confirmJoin = ({ name }) =>
  confirmed({
    title: t("history-join-title", { name }),
    detail: t("history-join-detail", { name }),
    yes: t("history-join-yes"),
    no: t("history-join-no"),
  });

/** @type {(person: Person, onChange: () => void) => HTMLElement} */
export function eraseButton(person, onChange) {
  const name = playerName(person.name);
  const erase = attempt(async () => {
    const sure = await confirmed({
      title: name ? t("history-erase-title-of", { name }) : t("history-erase-title"),
      detail: t("history-erase-detail"),
      yes: t("history-erase-yes"),
      no: t("home-remove-no"),
    });
    if (!sure) return;
    // A round that is collected afterwards would seem to have come back.
    await collectAll().catch(() => {});
    await erasePerson(person);
    toast(t("history-erased"));
    onChange();
  });
  return button(t("history-erase"), erase, { look: "quiet" });
}

/** @type {(title: string, value: string, onName: (name: string) => unknown) => void} */
function askName(title, value, onName) {
  const field = textField(t("setup-name"), { value });
  const problem = el("p", { class: "problem", role: "alert" });
  const submit = attempt(async () => {
    const name = tidyName(field.input.value.normalize());
    const fault = name ? lengthFault(name) : t("history-name-empty");
    if (fault) throw new Error(fault);
    await onName(name);
    dialog.close();
  }, problem);
  const save = el("button", { class: "button primary" }, t("history-name-save"));
  const form = el("form", { class: "stack", onsubmit: submit }, field.element, problem, save);
  const dialog = openDialog(title, form);
  field.input.focus();
}
