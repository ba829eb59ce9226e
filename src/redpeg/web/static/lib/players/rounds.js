/**
 * Everyone's finished rounds, in IndexedDB. Totals are kept beside them, so that no screen reads
 * them all. This is a stored format: docs/progress.md describes it.
 */

import { isWasted } from "../board/shots.js";
import { result, transactionsOn } from "../browser/indexeddb.js";
import { t } from "../messages/messages.js";

/** @import { Fleet, Report, Review, Rules } from "../service/types.js" */

/**
 * One person's side of a finished round.
 * @typedef {object} Round
 * @property {string} key When it ended, its number and the seat: the same on any device.
 * @property {string} person
 * @property {number} at Milliseconds since 1970.
 * @property {number} seat
 * @property {boolean} shared Whether both players were at this device.
 * @property {string | null} bot
 * @property {string} opponent A person's name, or "" for a bot.
 * @property {string | null} preset
 * @property {Rules} rules
 * @property {boolean} won
 * @property {string} ended
 * @property {Fleet} fleet
 * @property {Report[]} opening The first shots.
 * @property {number} shots
 * @property {string} record
 * @property {Marks} [marks] Once it has been reviewed.
 */

/** @typedef {{ skill: number | null, wasted: number }} Marks */
/** @typedef {Review & { language?: string }} KeptReview With no language, it is in English. */

/**
 * How a person has done against one opponent in one game.
 * @typedef {Pick<Round, "person" | "bot" | "opponent" | "preset">
 *   & { played: number, won: number, latest: { at: number, won: boolean }[] }} Tally
 */

/**
 * How much of a match has been taken in, so that what is erased does not come back.
 * @typedef {{ id: string, rounds: number, until: number }} Collected
 */

const LATEST_IN_TALLY = 5;
/** A review is some forty times the size of its record, from which it can be made again. */
const REVIEWS_KEPT = 100;

// Shared by every copy of Redpeg under a host name, as the people in localStorage are.
const inDatabase = transactionsOn("redpeg.history", 1, (database) => {
  database.createObjectStore("rounds", { keyPath: "key" }).createIndex("person", ["person", "key"]);
  database.createObjectStore("tallies");
  database.createObjectStore("reviews");
  database.createObjectStore("collected", { keyPath: "id" });
});

/** The browser would not read or keep the history. */
export class HistoryError extends Error {}

/** @type {typeof inDatabase} */
const transact = (tables, mode, work) =>
  inDatabase(tables, mode, work).catch((cause) => {
    const problem = { QuotaExceededError: "full", VersionError: "newer" }[String(cause?.name)];
    throw new HistoryError(t(`history-storage-${problem ?? "off"}`), { cause });
  });

/** @type {(at: number, round: number, seat: number) => string} */
export const keyOf = (at, round, seat) => `${String(at).padStart(14, "0")}-${round}-${seat}`;

/** Both sides of a round have one review. @param {string} key */
const reviewKey = (key) => key.slice(0, -2);

/** The keys that begin with a person's id. A list sorts after any text.
 * @type {(person: string, before?: string) => IDBKeyRange} */
const rangeOf = (person, before) =>
  IDBKeyRange.bound([person], [person, before ?? []], false, true);

/** @type {(key: string) => Promise<Round | undefined>} */
export const readRound = (key) =>
  transact(["rounds"], "readonly", (rounds) => result(rounds.get(key)));

/** @returns {Promise<Round[]>} */
export const allRounds = () =>
  transact(["rounds"], "readonly", (rounds) => result(rounds.getAll()));

/**
 * The latest first.
 * @param {string} person
 * @param {number} count
 * @param {string} [before] A round's key.
 */
export const latestRounds = (person, count, before) =>
  transact(["rounds"], "readonly", (rounds) =>
    lastOf(rounds.index("person"), rangeOf(person, before), count),
  );

/** @type {(source: IDBIndex | IDBObjectStore, range: IDBKeyRange | null, count: number) => Promise<Round[]>} */
async function lastOf(source, range, count) {
  const [found, request] = [/** @type {Round[]} */ ([]), source.openCursor(range, "prev")];
  for (let cursor = await result(request); cursor; cursor = await result(request)) {
    if (found.push(cursor.value) === count) break;
    cursor.continue();
  }
  return found;
}

/** @type {(person: string) => Promise<Tally[]>} */
export const talliesOf = (person) =>
  transact(["tallies"], "readonly", (tallies) => result(tallies.getAll(rangeOf(person))));

/** @type {(id: string) => Promise<Collected | undefined>} */
export const collectedOf = (id) =>
  transact(["collected"], "readonly", (collected) => result(collected.get(id)));

/** @returns {Promise<Collected[]>} */
export const allCollected = () =>
  transact(["collected"], "readonly", (collected) => result(collected.getAll()));

/**
 * Keep those that are not here yet, and say how many that was.
 * @param {Round[]} found
 * @param {Collected[]} from
 */
export function addRounds(found, from) {
  const tables = ["rounds", "tallies", "collected"];
  return transact(tables, "readwrite", async (rounds, tallies, collected) => {
    let added = 0;
    for (const round of found) {
      const kept = await result(rounds.get(round.key));
      if (!kept) {
        rounds.put(round);
        await count(tallies, round);
        added += 1;
      } else if (round.marks && !kept.marks) rounds.put({ ...kept, marks: round.marks });
    }
    for (const { id, ...now } of from) {
      const before = (await result(collected.get(id))) ?? now;
      const until = Math.max(before.until, now.until);
      collected.put({ id, rounds: Math.max(before.rounds, now.rounds), until });
    }
    return added;
  });
}

/** @type {(tallies: IDBObjectStore, round: Round) => Promise<void>} */
async function count(tallies, { person, bot, opponent, preset, at, won }) {
  const key = [person, bot ?? "", opponent, preset ?? ""];
  const none = { person, bot, opponent, preset, played: 0, won: 0, latest: [] };
  /** @type {Tally} */
  const tally = (await result(tallies.get(key))) ?? none;
  const latest = [...tally.latest, { at, won }].sort((one, other) => other.at - one.at);
  latest.splice(LATEST_IN_TALLY);
  tallies.put({ ...tally, played: tally.played + 1, won: tally.won + Number(won), latest }, key);
}

/**
 * Take all of a person's rounds away, and give them to another if one is named.
 * @type {(person: string, heir?: string) => Promise<void>}
 */
export const removeRounds = (person, heir) =>
  transact(["rounds", "tallies", "reviews"], "readwrite", async (rounds, tallies, reviews) => {
    tallies.delete(rangeOf(person));
    for (const round of await result(rounds.index("person").getAll(rangeOf(person)))) {
      if (heir) {
        rounds.put({ ...round, person: heir });
        await count(tallies, { ...round, person: heir });
      } else {
        rounds.delete(round.key);
        reviews.delete(reviewKey(round.key));
      }
    }
  });

/** @type {(key: string) => Promise<KeptReview | undefined>} */
export const readReview = (key) =>
  transact(["reviews"], "readonly", (reviews) => result(reviews.get(reviewKey(key))));

/** @type {(review: Review, seat: number) => Marks} */
export function marksIn(review, seat) {
  const { skill, shots } = review.players[seat];
  return { skill: skill.score, wasted: shots.filter(isWasted).length };
}

/**
 * Keep a review, and mark each side of its round.
 * @param {KeptReview} review
 * @param {string} [key] Without one, the round is looked for among the latest.
 */
export const keepReview = (review, key) =>
  transact(["rounds", "reviews"], "readwrite", async (rounds, reviews) => {
    const latest = key ? [] : await lastOf(rounds, null, REVIEWS_KEPT);
    const found = key ?? latest.find(({ record }) => record === review.record)?.key;
    for (const seat of found ? [0, 1] : []) {
      const round = await result(rounds.get(`${reviewKey(found ?? "")}-${seat}`));
      if (!round) continue;
      rounds.put({ ...round, marks: marksIn(review, seat) });
      reviews.put(review, reviewKey(round.key));
    }
    const keys = await result(reviews.getAllKeys());
    for (const old of keys.slice(0, -REVIEWS_KEPT)) reviews.delete(old);
  });
