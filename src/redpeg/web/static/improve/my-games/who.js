/** Choosing whose games to show, and giving names. */

import { changeSetting, setting } from "../../lib/browser/settings.js";
import { dropFormDrafts } from "../../lib/browser/storage.js";
import { t } from "../../lib/messages/messages.js";
import { playerName } from "../../lib/messages/names.js";
import {
  askOfDevice,
  changePerson,
  nameOfPerson,
  people,
  takeDevice,
} from "../../lib/players/device.js";
import { keepOutlines } from "../../lib/players/games.js";
import { forgetErased } from "../../lib/players/last-used.js";
import { ask } from "../../lib/service/service.js";
import { attempt, toast } from "../../lib/ui/announce.js";
import { button, radioGroup, textField } from "../../lib/ui/controls.js";
import { confirmed, openDialog } from "../../lib/ui/dialog.js";
import { el } from "../../lib/ui/dom.js";
import { lengthFault, sameName, tidyName } from "../../lib/ui/typed-names.js";
import { saveUnstarted } from "../../play/placing/unstarted.js";
import { forgetPasted } from "../review/pasted.js";

/** @import { Person } from "../../lib/service/types.js" */

/** @type {(person: Person, onChange: () => void) => HTMLElement} */
export function whoPicker(person, onChange) {
  const all = people();
  /** @param {Person} chosen */
  const pick = (chosen) =>
    attempt(() => changePerson(chosen, { chosen: true }).finally(onChange))();
  const names = radioGroup({
    legend: t("history-who"),
    look: "segments",
    options: all.map((it) => ({ value: it.id, title: nameOfPerson(it) })),
    value: person.id,
    onChange: (id) => pick(all.find((other) => other.id === id) ?? person),
  });
  /** @param {string} name */
  async function added(name) {
    takeDevice(await askOfDevice(() => ask("POST /api/players", { name })));
    onChange();
  }
  const add = () => askName(t("history-add"), "", added);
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
    const other = people().find((it) => sameName(it.name, name));
    if (!other || other.id === person.id) await changePerson(person, { name });
    else if (await confirmJoin(other))
      await changePerson(person, { same_as: other.id, chosen: true });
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
    const alone = people().length === 1;
    takeDevice(await askOfDevice(() => ask("DELETE /api/players/{player}", { player: person.id })));
    if (alone || sameName(setting("name"), person.name)) changeSetting("name", "");
    saveUnstarted(null);
    forgetErased();
    dropFormDrafts();
    forgetPasted();
    keepOutlines({});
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
