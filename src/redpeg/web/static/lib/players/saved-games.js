/**
 * The games whose tokens this browser holds. The games themselves are kept by the service.
 * A server's page holds them in localStorage. On the static site they are kept with the games.
 */

import { readStored, survivesReload, writeStored } from "../browser/storage.js";
import { t } from "../messages/messages.js";
import { isFinal, noGame } from "../service/error.js";
import { ask, PATHS, transport } from "../service/service.js";
import { noteGames } from "./people.js";

/** @import { GameKind } from "../service/service.js" */

/**
 * A game for one is played only here, so this browser's own note of it is enough for a list.
 * This is a stored format: docs/formats.md describes it.
 * @typedef {object} Note
 * @property {string} letters The code of the language whose row letters the game has, if it was asked.
 * @property {Standing} standing
 * @property {boolean} over
 * @property {number} updated
 * @property {string} title With `state`, English words in place of a standing.
 * @property {string} state
 */
/** @typedef {{ bot: string | null, preset: string | null, stage: string, shots: number }} Standing */
/** @typedef {{ id: string, tokens: string[] } & Partial<Note>} SavedGame Two tokens if shared. */

/** Where a kind is not stored under its own name. @type {Record<string, string>} */
const KIND_KEYS = { match: "games", table: "tables" };

/** @param {GameKind} kind */
const keyOf = (kind) => KIND_KEYS[kind] ?? kind;

/** Whether this could be one of the service's ids or tokens. @param {unknown} text */
export const isSecret = (text) => typeof text === "string" && /^[\w-]{1,200}$/.test(text);

/**
 * In localStorage, a match is stored with `tokens`, and a game for one with `token`.
 * @param {GameKind} kind
 * @returns {SavedGame[]}
 */
export function savedGames(kind) {
  const held = transport.device?.held().filter((game) => game.kind === kind);
  if (held) return /** @type {SavedGame[]} */ (held);
  const stored = readStored(keyOf(kind));
  return (Array.isArray(stored) ? stored : []).flatMap((entry) => {
    const { token, tokens = [token], ...game } = entry ?? {};
    const sound = Array.isArray(tokens) && tokens[0] && [game.id, ...tokens].every(isSecret);
    return sound ? [{ ...game, tokens }] : [];
  });
}

/** @type {(kind: GameKind, games: SavedGame[]) => void} */
function store(kind, games) {
  const entries = games.map(({ tokens, ...game }) =>
    kind === "match" ? { ...game, tokens } : { ...game, token: tokens[0] },
  );
  writeStored(keyOf(kind), entries);
}

/** @type {(kind: GameKind, id: string) => SavedGame[]} */
const otherGames = (kind, id) => savedGames(kind).filter((game) => game.id !== id);

/** @type {(kind: GameKind, id: string) => SavedGame | undefined} */
export const findGame = (kind, id) => savedGames(kind).find((game) => game.id === id);

/**
 * Keep a seat that a link gave, or a fresh note. The game goes on even if that fails.
 * @type {(kind: GameKind, game: SavedGame) => Promise<void> | void}
 */
export function saveGame(kind, game) {
  if (kind === "match" && !findGame(kind, game.id)) noteGames([game.id]);
  if (transport.device) return transport.device.hold([{ ...game, kind }]).catch(() => {});
  store(kind, [game, ...otherGames(kind, game.id)]);
}

/** @type {(kind: GameKind, id: string) => void} */
export const forgetGame = (kind, id) => store(kind, otherGames(kind, id));

/**
 * Delete a game, and forget it. One that can no longer be opened is only forgotten.
 * @param {GameKind} kind
 * @param {SavedGame} game
 * @param {number} [version] Of a match, as the player saw it.
 */
export async function deleteGame(kind, { id, tokens }, version) {
  try {
    await ask(`DELETE ${PATHS[kind]}/{id}`, {}, { seat: { id, token: tokens[0] }, version });
  } catch (error) {
    if (!isFinal(error)) throw error;
  }
  if (transport.device) await transport.device.forget(id);
  else forgetGame(kind, id);
}

const SUMMARIES_A_REQUEST = 50;

/** A match that its token does not open is left out. @param {{ id: string, token: string }[]} seats */
export async function summaries(seats) {
  const parts = [];
  for (let start = 0; start < seats.length; start += SUMMARIES_A_REQUEST)
    parts.push(
      ask("POST /api/summaries", { games: seats.slice(start, start + SUMMARIES_A_REQUEST) }),
    );
  const found = await Promise.all(parts);
  return {
    games: found.flatMap(({ games }) => games),
    unreadable: found.flatMap(({ unreadable }) => unreadable),
  };
}

/** The error for an address whose game this browser does not hold. @param {string} words */
export const notHeld = (words) => noGame(transport.device ? t("storage-no-game") : words);

/**
 * Where a saved game is played. With no storage, the address itself must carry the tokens,
 * and the row letters.
 * @type {(kind: GameKind, game: SavedGame) => string}
 */
export function addressOf(kind, { id, tokens, letters }) {
  if (survivesReload(keyOf(kind))) return `#/${kind === "match" ? "game" : kind}/${id}`;
  return `#/${kind === "match" ? "seat" : kind}/${[id, ...tokens, letters].filter(Boolean).join("/")}`;
}

/**
 * Make a game and save it.
 * @param {GameKind} kind
 * @param {object} setup
 * @param {string} [letters]
 */
export async function createGame(kind, setup, letters) {
  const learns = kind === "match" && "opponent" in setup && setup.opponent === "nemesis";
  const told = learns ? await (await import("./nemesis.js")).withMemory(setup) : setup;
  /** @type {import("redpeg-api").CreatedMatch} */
  const { id, token, second_token } = await ask(`POST ${PATHS[kind]}`, told);
  const game = {
    id,
    tokens: second_token ? [token, second_token] : [token],
    ...(letters && { letters }),
  };
  if (kind === "match") noteGames([id]);
  if (transport.device) await transport.device.hold([{ ...game, kind }]);
  else saveGame(kind, game);
  return game;
}

/**
 * The same, giving where it is played.
 * @type {(kind: GameKind, setup: object, letters?: string) => Promise<string>}
 */
export const createSavedGame = async (kind, setup, letters) =>
  addressOf(kind, await createGame(kind, setup, letters));
