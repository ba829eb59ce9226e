/**
 * The `history` in a games file: everyone on the device, with their rounds and values.
 * This is a stored format: docs/formats.md describes it.
 */

import { t } from "../../lib/messages/messages.js";
import { findPerson, merged, renamePerson } from "../../lib/players/merging.js";
import {
  gamesOf,
  isObject,
  noteGames,
  people,
  savePeople,
  saveValues,
  valuesOf,
} from "../../lib/players/people.js";
import { addRounds, allCollected, allRounds, keyOf } from "../../lib/players/rounds.js";
import { lengthFault } from "../../lib/ui/typed-names.js";

/** @import { Person } from "../../lib/players/people.js" */
/** @import { Round } from "../../lib/players/rounds.js" */

const VERSION = 1;
const LATEST_TIME = 1e14 - 1;
/** Values go to localStorage, which the saved games need too. */
const LARGEST_VALUES = 500_000;

/**
 * @typedef {Person & { values: Record<string, unknown>, games: string[], rounds: Omit<Round, "person">[] }} SavedPerson
 * @typedef {{ version: number, people: SavedPerson[], collected: Record<string, number> }} History
 */

/** @returns {Promise<History>} */
export async function historyToSave() {
  const [rounds, collected] = await Promise.all([allRounds(), allCollected()]);
  const saved = people().map((person) => ({
    ...person,
    values: valuesOf(person),
    games: gamesOf(person),
    rounds: rounds.flatMap(({ person: id, ...round }) => (id === person.id ? [round] : [])),
  }));
  return {
    version: VERSION,
    people: saved.filter(
      ({ name, values, rounds }) => name || rounds.length || Object.keys(values).length,
    ),
    collected: Object.fromEntries(collected.map(({ id, until }) => [id, until])),
  };
}

/** @typedef {(value: any) => boolean} Test */

/** @type {(tests: Record<string, Test>) => Test} */
const shape = (tests) => (value) =>
  isObject(value) && Object.entries(tests).every(([key, test]) => test(value[key]));
/** @type {(test: Test) => Test} */
const listOf = (test) => (value) => Array.isArray(value) && value.every(test);
/** @type {(test: Test) => Test} */
const valuesAre = (test) => (value) => isObject(value) && Object.values(value).every(test);
/** @type {(test: Test) => Test} */
const optional = (test) => (value) => value == null || test(value);
/** @type {(least: number, most: number) => Test} */
const whole = (least, most) => (value) =>
  Number.isInteger(value) && value >= least && value <= most;
/** @type {(pattern: RegExp) => Test} */
const text = (pattern) => (value) => typeof value === "string" && pattern.test(value);
/** @type {Test} */
const flag = (value) => typeof value === "boolean";

const ID = text(/^[\w-]{1,200}$/);
const NAME = text(/^.{0,200}$/);
const ROUND = shape({
  key: text(/^\d{14}-\d{1,9}-[01]$/),
  at: whole(0, LATEST_TIME),
  seat: whole(0, 1),
  shared: flag,
  bot: optional(NAME),
  opponent: NAME,
  preset: optional(ID),
  rules: shape({
    rows: whole(2, 26),
    columns: whole(2, 26),
    ships: listOf(shape({ name: NAME, length: whole(1, 26) })),
  }),
  won: flag,
  ended: ID,
  fleet: valuesAre(text(/^[A-Z]-\d\d? [A-Z]-\d\d?$/)),
  opening: listOf(shape({ square: text(/^[A-Z]-\d\d?$/), result: text(/^(miss|hit|sunk)$/) })),
  shots: whole(0, 26 * 26),
  record: text(/^Redpeg record \d/),
  marks: optional(shape({ skill: optional(whole(0, 100)), wasted: whole(0, 26 * 26) })),
});
const HISTORY = shape({
  version: whole(VERSION, VERSION),
  people: listOf(
    shape({
      id: ID,
      name: (name) => NAME(name) && !lengthFault(name),
      values: (values) => isObject(values) && JSON.stringify(values).length <= LARGEST_VALUES,
      games: listOf(ID),
      rounds: listOf(
        (round) =>
          ROUND(round) && round.key === keyOf(round.at, round.key.split("-")[1], round.seat),
      ),
    }),
  ),
  collected: valuesAre(whole(0, LATEST_TIME)),
});

/**
 * Throws unless all of it can be loaded.
 * @type {(history: any) => History}
 */
export function checkedHistory(history) {
  if (history?.version > VERSION) throw new Error(t("games-file-error-too-new"));
  if (!HISTORY(history)) throw new Error(t("games-file-error-damaged"));
  return history;
}

/** Add what is not here, and give how many rounds that was. @param {History} history */
export async function loadHistory(history) {
  const owners = history.people.map(ownerOf);
  const rounds = history.people.flatMap((saved, i) =>
    saved.rounds.map((round) => ({ ...round, person: owners[i].id })),
  );
  const from = Object.entries(history.collected).map(([id, until]) => ({ id, rounds: 0, until }));
  const added = await addRounds(rounds, from);
  history.people.forEach(({ values, games }, i) => {
    saveValues(owners[i], merged(valuesOf(owners[i]), values));
    noteGames(games, owners[i]);
  });
  return added;
}

/** The same person, or one of the same name, or else someone new. @param {Person} saved */
function ownerOf({ id, name }) {
  const same = people().find((person) => person.id === id);
  if (same && !same.name && !findPerson(name)) renamePerson(same, name);
  const found = same ?? findPerson(name);
  if (!found) savePeople([...people(), { id, name }]);
  return found ?? { id, name };
}
