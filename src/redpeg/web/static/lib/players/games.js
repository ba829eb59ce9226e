/** The games at which this device has seats, and whose they are. */

import { readStored, writeStored } from "../browser/storage.js";
import { t } from "../messages/messages.js";
import { noGame } from "../service/error.js";
import { ask, PATHS, transport } from "../service/service.js";
import { askOfDevice, deviceLasts, nameAmongOthers, notMoved, personWith } from "./device.js";

/** @import { GameKind } from "../service/service.js" */
/** @import { HeldGame, Summary, View } from "../service/types.js" */

/** @typedef {Pick<HeldGame, "id"> & { tokens: string[] } & Partial<Omit<HeldGame, "tokens">>} Seats Held, or only in a link. */
/** @typedef {{ kind: string, updated: number }} Outline Enough to keep a row's place. */

const OUTLINES = "listed";

/** Whether this could be one of the service's ids or tokens. @param {unknown} text */
export const isSecret = (text) => typeof text === "string" && /^[\w-]{1,200}$/.test(text);

/** The device's seats at a game, if it has any. @param {string} id */
export const findGame = (id) => askOfDevice(() => ask("GET /api/device/games/{id}", { id }));

/**
 * Keep the seats that a link gave. Any that the device has at that game stand, and are given.
 * @type {(kind: GameKind, game: Seats) => Promise<HeldGame>}
 */
export const holdGame = (kind, { id, tokens, letters }) =>
  askOfDevice((person) =>
    ask(
      "PUT /api/device/games/{id}",
      { id, kind, tokens },
      { player: person.id, letters: letters ?? undefined },
    ),
  );

/** @type {(id: string, version?: number) => Promise<void>} */
export async function deleteGame(id, version) {
  await askOfDevice(() => ask("DELETE /api/device/games/{id}", { id, version }));
  outlineGame(id, null);
}

/** The error for an address whose game this device does not have. @param {string} words */
export const notHeld = (words) =>
  noGame(notMoved || (transport.store ? t("storage-no-game") : words));

/**
 * Where a game is played. If a server will not know this browser again, the address itself must
 * carry the tokens, and the row letters.
 * @type {(kind: string, game: Seats) => string}
 */
export function addressOf(kind, { id, tokens, letters }) {
  if (transport.store || deviceLasts()) return `#/${kind === "match" ? "game" : kind}/${id}`;
  return `#/${kind === "match" ? "seat" : kind}/${[id, ...tokens, letters].filter(Boolean).join("/")}`;
}

/**
 * Make a game for whoever is playing.
 * @type {(kind: GameKind, setup: object, letters?: string) => Promise<Seats>}
 */
export async function createGame(kind, setup, letters) {
  /** @type {import("redpeg-api").CreatedMatch} */
  const { id, token, second_token } = await askOfDevice((person) =>
    ask(`POST ${PATHS[kind]}`, setup, { player: person.id, letters }),
  );
  outlineGame(id, { kind, updated: Date.now() });
  return { id, tokens: second_token ? [token, second_token] : [token], letters };
}

/**
 * The same, giving where it is played.
 * @type {(kind: GameKind, setup: object, letters?: string) => Promise<string>}
 */
export const createSavedGame = async (kind, setup, letters) =>
  addressOf(kind, await createGame(kind, setup, letters));

/**
 * A match with its players called by the names that they have here now.
 * @template {View | Summary} Match
 * @param {Match} match
 * @param {Pick<Seats, "owners">} game
 * @returns {Match}
 */
export function withOwners(match, { owners = [] }) {
  const { mode, names } = match;
  if (mode !== "shared") return { ...match, owner: nameAmongOthers(owners[0] ?? null) };
  const seat = "seat" in match && owners.length > 1 ? match.seat : 0;
  const [you, opponent] = [seat, 1 - seat].map((it) => personWith(owners[it])?.name);
  return { ...match, names: { you: you || names.you, opponent: opponent || names.opponent } };
}

/** By id: the rows that the service is expected to list. @returns {Record<string, Outline>} */
export function outlines() {
  const all = Object.entries(readStored(OUTLINES) ?? {});
  return Object.fromEntries(all.filter(([id, it]) => isSecret(id) && isSecret(it?.kind)));
}

/** @param {Record<string, Outline>} all */
export const keepOutlines = (all) => writeStored(OUTLINES, all);

/** @type {(id: string, outline: Outline | null) => void} */
export function outlineGame(id, outline) {
  const { [id]: _, ...others } = outlines();
  keepOutlines(outline ? { ...others, [id]: outline } : others);
}
