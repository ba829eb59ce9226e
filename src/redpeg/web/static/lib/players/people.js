/**
 * The people who play on this device, and what is kept for each. There is always one.
 * This is a stored format: docs/progress.md describes it.
 */

import { setting } from "../browser/settings.js";
import { readStored, removeStored, writeStored } from "../browser/storage.js";
import { newKey } from "../service/retry.js";

const VERSION = 1;

/** @typedef {{ id: string, name: string }} Person The name is "" until they give one. */

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export const isObject = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {(key: string) => Record<string, any>} */
function readObject(key) {
  const kept = readStored(key);
  return isObject(kept) ? kept : {};
}

/** In the order that they were added. @returns {Person[]} */
export function people() {
  const kept = readObject("people").people;
  const sound = (Array.isArray(kept) ? kept : []).filter(
    (person) => typeof person?.id === "string" && typeof person.name === "string",
  );
  return sound.length ? sound : savePeople([{ id: newKey(), name: setting("name") }]);
}

/** @param {Person[]} all */
export function savePeople(all) {
  writeStored("people", { version: VERSION, people: all });
  return all;
}

/** @type {(id: unknown) => Person} */
function personOrFirst(id) {
  const all = people();
  return all.find((person) => person.id === id) ?? all[0];
}

export const currentPerson = () => personOrFirst(readStored("current-person"));

/** @param {Person} person */
export const choosePerson = ({ id }) => writeStored("current-person", id);

/** The name to offer for a game with a friend. */
export const usualName = () => (people().length > 1 ? "" : setting("name")) || currentPerson().name;

/** All that is kept for a person, by name. @param {Person} person */
export const valuesOf = ({ id }) => readObject(`person.${id}`);

/** @type {(person: Person, values: Record<string, unknown>) => void} */
export function saveValues({ id }, values) {
  if (Object.keys(values).length) writeStored(`person.${id}`, values);
  else removeStored(`person.${id}`);
}

/**
 * What was kept for a person under this name, or undefined. Check its shape: a file may bring anything.
 * @type {(name: string, person?: Person) => any}
 */
export const readFor = (name, person = currentPerson()) => valuesOf(person)[name];

/**
 * Keep any JSON for a person, or drop it with undefined. It is saved and erased with their games.
 * Loading a file merges it as `merged` in lib/players/merging.js says.
 * @type {(name: string, value: unknown, person?: Person) => void}
 */
export function writeFor(name, value, person = currentPerson()) {
  const { [name]: _, ...others } = valuesOf(person);
  saveValues(person, value === undefined ? others : { ...others, [name]: value });
}

/** Who began or joined a game here. With no note of it, that is the first person. @param {string} id */
export const personOfGame = (id) => personOrFirst(readObject("game-people")[id]);

/** Note whose games these are, unless that is known. @type {(ids: string[], person?: Person) => void} */
export function noteGames(ids, person = currentPerson()) {
  const noted = Object.fromEntries(ids.map((id) => [id, person.id]));
  writeStored("game-people", { ...noted, ...readObject("game-people") });
}

/** The ids of the games that are noted as theirs. @param {Person} person */
export const gamesOf = ({ id }) =>
  Object.entries(readObject("game-people")).flatMap(([game, of]) => (of === id ? [game] : []));

/** @type {(ids: string[], person: Person) => void} */
export function moveGames(ids, person) {
  const moved = Object.fromEntries(ids.map((id) => [id, person.id]));
  writeStored("game-people", { ...readObject("game-people"), ...moved });
}
