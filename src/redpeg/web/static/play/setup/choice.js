/** The game that the player last chose, and starting one. */

import { readStored } from "../../lib/browser/storage.js";
import { createSavedGame } from "../../lib/players/games.js";
import { keepLastUsed, readLastUsed } from "../../lib/players/last-used.js";
import { transport } from "../../lib/service/service.js";
import { chooseUnstarted, isUnstarted, PLACING } from "../placing/unstarted.js";

/** @import { First, Options, Rules } from "../../lib/service/types.js" */
/** @typedef {{ rules: string | Rules, bot: string, first: First, bonus: number[] }} Choice */

/**
 * Where a choice is kept. A game called aloud must match a real board or a friend's, so what was
 * last played on the screen is no guide to it.
 * @typedef {"choice" | "aloud-choice"} Use
 */

/** The shots that earn a bonus shot, from the least help to the most. */
export const BONUS_LEVELS = [4, 2, 1];

/** @type {First[]} */
const FIRSTS = ["me", "opponent", "random"];
const BONUSES = [
  [0, 0],
  ...BONUS_LEVELS.flatMap((every) => [
    [every, 0],
    [0, every],
  ]),
];

/**
 * The person's last choice, or else one that was made before anyone was known. Any part that is
 * missing or damaged gets the gentlest default.
 * @param {Options} options
 * @param {Use} [use]
 * @returns {Choice}
 */
export function lastChoice({ presets, opponents }, use = "choice") {
  const { rules, bot, first, bonus } = readLastUsed(use) ?? readStored(use) ?? {};
  const known = presets.some(({ name }) => name === rules) || looksLike(rules, presets[0].rules);
  return {
    rules: known ? rules : presets[0].name,
    bot: opponents.some(({ name }) => name === bot) ? bot : opponents[0].name,
    first: FIRSTS.includes(first) ? first : FIRSTS[0],
    bonus: BONUSES.find((it) => String(it) === String(bonus)) ?? BONUSES[0],
  };
}

/** @type {(choice: Choice, use?: Use) => void} */
export const keepChoice = (choice, use = "choice") => keepLastUsed(use, choice);

/**
 * The house rules that were last typed, played or not.
 * @param {Rules} example
 * @returns {Rules | undefined}
 */
export function typedRules(example) {
  const kept = readStored("house-rules");
  return looksLike(kept, example) ? kept : undefined;
}

/**
 * Whether something kept has the shape of an example.
 * @param {any} kept
 * @param {any} example
 * @returns {boolean}
 */
function looksLike(kept, example) {
  if (Array.isArray(example)) {
    return Array.isArray(kept) && kept.every((item) => looksLike(item, example[0]));
  }
  if (typeof example !== "object") return typeof kept === typeof example;
  // Stored rules may lack these two, and `salvo_shots` has two types. The service checks them.
  const keys = Object.keys(example).filter((key) => key !== "corners" && key !== "salvo_shots");
  return keys.every((key) => looksLike(kept?.[key], example[key]));
}

/**
 * Make the game and keep its seat. Gives the address where it is played. A preset needs no checking,
 * so its ships can be placed while the service loads.
 * @param {Choice} choice
 * @param {Record<string, unknown>} [extras] For a game against a person: more of the request.
 */
export async function startGame(choice, extras = {}) {
  const { rules, bot, first, bonus } = choice;
  const setup = { opponent: bot, first, bonus, ...extras };
  const preset = typeof rules === "string" && { rules, ...setup };
  const early = preset && (!transport.loading.ready || isUnstarted(preset));
  if (early) chooseUnstarted(preset);
  const address = early ? PLACING : await createSavedGame("match", { rules, ...setup });
  keepChoice(choice);
  return address;
}
