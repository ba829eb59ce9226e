/**
 * What Nemesis remembers of each person. This is a stored format: docs/progress.md describes it.
 * A game is as in bots/past_games.py, and is kept as one string so that no merge can blend two.
 */

import { ask, gameOptions } from "../service/service.js";
import { currentPerson, isObject, personOfGame, readFor, writeFor } from "./people.js";

/** @import { Rules, View } from "../service/types.js" */
/** @import { Person } from "./people.js" */
/** @typedef {{ kind: string } & Record<"ships" | "searched" | "found" | "fired", string[]>} PastGame */

const VERSION = 1;
const KEPT_OF_A_KIND = 12;
const KEPT = 60;

/**
 * `learnt` has the last round that was learnt from each match.
 * @param {Person} person
 * @returns {{ version: number, games: (PastGame & { id: string })[], learnt: Record<string, number> }}
 */
function read(person) {
  const { version = VERSION, games, learnt } = readFor("nemesis", person) ?? {};
  const sound = !(version > VERSION) && Array.isArray(games) ? games.flatMap(parsed) : [];
  return { version, games: sound, learnt: isObject(learnt) ? learnt : {} };
}

/** @param {string} text */
function parsed(text) {
  try {
    const game = JSON.parse(text);
    const lists = [game.ships, game.searched, game.found, game.fired];
    return lists.every(Array.isArray) ? [game] : [];
  } catch {
    return [];
  }
}

/** @type {(person: Person, games: PastGame[], learnt: Record<string, number>) => void} */
function write(person, games, learnt) {
  const texts = games.slice(-KEPT).map((game) => JSON.stringify(game));
  writeFor("nemesis", { version: VERSION, games: texts, learnt }, person);
}

/** @param {Rules} rules */
function kindOf({ rows, columns, touching, corners, ships }) {
  const gap = touching ? 0 : corners ? 1 : 2;
  return `${rows}x${columns} gap ${gap} ships ${ships.map(({ length }) => length).join(" ")}`;
}

/** The games that bear on these rules, oldest first. @type {(rules: Rules, person: Person) => PastGame[]} */
export const memoryFor = (rules, person) =>
  read(person)
    .games.filter(({ kind }) => kind === kindOf(rules))
    .slice(-KEPT_OF_A_KIND)
    .map(({ kind, ships, searched, found, fired }) => ({ kind, ships, searched, found, fired }));

/** Of any rules. @param {Person} person */
export const gamesRemembered = (person) => read(person).games.length;

/** A new match's setup, with what Nemesis knows. @param {any} setup */
export async function withMemory(setup) {
  const { presets } = await gameOptions();
  const preset = presets.find(({ name }) => name === setup.rules);
  const rules = preset?.rules ?? (await ask("POST /api/rules", { rules: setup.rules })).rules;
  return { ...setup, memory: memoryFor(rules, currentPerson()) };
}

/** @param {View} view */
export const playsNemesis = ({ bot, spectator }) => bot === "nemesis" && !spectator;

/** Learn from a finished round in which both fleets were placed, once. @param {View} view */
export function learn({ id, round, rules, fleet, fired, received }) {
  const person = personOfGame(id);
  const { version, games, learnt } = read(person);
  if (!fleet || learnt[id] >= round || version > VERSION) return;
  const squares = (/** @type {View["fired"]} */ reports) => reports.map(({ square }) => square);
  const game = {
    id: `${id}/${round}`,
    kind: kindOf(rules),
    ships: rules.ships.map(({ name }) => fleet[name]),
    searched: squares(fired),
    found: squares(fired.filter(({ result }) => result !== "miss")),
    fired: squares(received),
  };
  const others = games.filter(({ kind }) => kind !== game.kind);
  const alike = games.filter((old) => old.kind === game.kind && old.id !== game.id);
  write(person, [...others, ...[...alike, game].slice(-KEPT_OF_A_KIND)], {
    ...learnt,
    [id]: round,
  });
}

/** `learnt` stays, so that opening a finished game does not bring it back. @param {Person} person */
export const forget = (person) => write(person, [], read(person).learnt);
