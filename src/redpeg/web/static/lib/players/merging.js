/** Adding, naming, joining and erasing the people on a device. */

import { changeSetting, setting } from "../browser/settings.js";
import { newKey } from "../service/retry.js";
import { sameName } from "../ui/typed-names.js";
import {
  choosePerson,
  gamesOf,
  isObject,
  moveGames,
  people,
  savePeople,
  saveValues,
  valuesOf,
} from "./people.js";
import { removeRounds } from "./rounds.js";

/** @import { Person } from "./people.js" */

/** @param {string} name */
export const findPerson = (name) => people().find((person) => sameName(person.name, name));

/** Whoever has this name, or else someone new. @param {string} name */
export function personNamed(name) {
  const person = findPerson(name) ?? { id: newKey(), name };
  if (!findPerson(name)) savePeople([...people(), person]);
  return person;
}

/** @type {(person: Person, name: string) => void} */
export function renamePerson({ id }, name) {
  savePeople(people().map((person) => (person.id === id ? { id, name } : person)));
}

/** Give all that one person has to another. @type {(person: Person, heir: Person) => Promise<void>} */
export async function joinPeople(person, heir) {
  await removeRounds(person.id, heir.id);
  saveValues(heir, merged(valuesOf(heir), valuesOf(person)));
  moveGames(gamesOf(person), heir);
  drop(person);
  choosePerson(heir);
}

/** @param {Person} person */
export async function erasePerson(person) {
  await removeRounds(person.id);
  if (people().length === 1 || sameName(setting("name"), person.name)) changeSetting("name", "");
  drop(person);
}

/** @param {Person} person */
function drop(person) {
  saveValues(person, {});
  savePeople(people().filter(({ id }) => id !== person.id));
}

/**
 * Objects are merged key by key, and lists keep the items of both. Otherwise what is here stands.
 * @param {any} here
 * @param {any} brought
 * @returns {any}
 */
export function merged(here, brought) {
  if (Array.isArray(here) && Array.isArray(brought)) {
    const known = new Set(here.map((item) => JSON.stringify(item)));
    return [...brought.filter((item) => !known.has(JSON.stringify(item))), ...here];
  }
  if (!isObject(here) || !isObject(brought)) return here ?? brought;
  const all = new Map(Object.entries(here));
  for (const [key, value] of Object.entries(brought)) all.set(key, merged(all.get(key), value));
  return Object.fromEntries(all);
}
