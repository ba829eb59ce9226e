/**
 * The service's last answers about some games, so that one can be shown while Python starts.
 *
 * An answer is given again only if the database has not moved since: the game's log, and the
 * device's people and seats, are at the same versions. So it is what Python would say. Only games
 * against the computer are kept, since two on one device have a fleet to hide.
 */

import { readStored, removeStored, writeStored } from "../lib/browser/storage.js";
import { VERSION } from "../lib/config.js";
import { NAME, result, transact } from "./database.js";

/** @import { Request } from "../lib/service/types.js" */

const KEY = `views ${NAME}`;
const MOST_GAMES = 3;
/** As service/players/devices.py names it. */
const OWN_DEVICE = "own";
const DEVICE = "/api/device";
const VIEW = /^\/api\/games\/([^/]+)$/;

/**
 * Each answer is the worker's JSON.
 * @typedef {object} Remembered
 * @property {string} id
 * @property {string} authorization
 * @property {number} version The log's.
 * @property {string} view
 * @property {{ version: number, people: string, seats: string }} [device]
 */

/** The latest first. Another version of the site may have answered otherwise. @returns {Remembered[]} */
function games() {
  const kept = readStored(KEY);
  const ours = kept?.site === VERSION && Array.isArray(kept.games) ? kept.games : [];
  return ours.filter((/** @type {any} */ it) => typeof it?.id === "string");
}

/** @param {Remembered[]} all */
function keep(all) {
  if (all.length) writeStored(KEY, { site: VERSION, games: all.slice(0, MOST_GAMES) });
  else removeStored(KEY);
}

/** @type {(table: IDBObjectStore, id: string) => Promise<number | undefined>} */
const versionIn = async (table, id) => (await result(table.get(id)))?.version;

const deviceVersion = () =>
  transact(["devices"], "readonly", (devices) => versionIn(devices, OWN_DEVICE));

/** @param {string} id */
const seatsPath = (id) => `${DEVICE}/games/${id}`;

/** @type {(game: Remembered, request: Request) => string | undefined} */
function answerFrom({ id, authorization, view, device }, { path, headers }) {
  if (path === DEVICE) return device?.people;
  if (path === seatsPath(id)) return device?.seats;
  return VIEW.exec(path)?.[1] === id && headers.authorization === authorization ? view : undefined;
}

/** The answer to a GET, if it is known and still true. @param {Request} request */
export async function recall(request) {
  for (const game of games()) {
    const answer = answerFrom(game, request);
    if (!answer || !game.device) continue;
    const [log, device] = await transact(["logs", "devices"], "readonly", (logs, devices) =>
      Promise.all([versionIn(logs, game.id), versionIn(devices, OWN_DEVICE)]),
    );
    if (log === game.version && device === game.device.version) return answer;
  }
}

let updating = Promise.resolve();

/**
 * Takes note of one of the service's answers, and of whatever may have changed with it.
 * @param {Request} request
 * @param {string} json
 * @param {(path: string) => Promise<string | null>} get Asks the service.
 */
export function remember({ method, path, headers: { authorization } }, json, get) {
  const id = method === "GET" && VIEW.exec(path)?.[1];
  if (id) {
    const [view, all] = [JSON.parse(json).result, games()];
    const wanted = view?.mode === "computer" && view.phase === "playing" && !view.spectator;
    const device = all.find((it) => it.id === id)?.device;
    const game = wanted ? [{ id, authorization, version: view.version, view: json, device }] : [];
    keep([...game, ...all.filter((it) => it.id !== id)]);
  }
  // If this fails, the versions do not match and nothing is shown early.
  updating = updating.then(() => updateDevice(get)).catch(() => {});
}

/** Asks again if the people or their seats have changed, and forgets a game that has gone.
 * @param {(path: string) => Promise<string | null>} get */
async function updateDevice(get) {
  if (!games().length) return keep([]);
  const version = await deviceVersion();
  for (const { id } of games().filter(({ device }) => !device || device.version !== version)) {
    const [people, seats] = [await get(DEVICE), await get(seatsPath(id))];
    if (!people || !seats || !JSON.parse(people).result) return;
    // Asking can change the device, since it notes the day's visit and counts rounds.
    if ((await deviceVersion()) !== version) return updateDevice(get);
    const device = version && JSON.parse(seats).result && { version, people, seats };
    keep(games().flatMap((it) => (it.id !== id ? [it] : device ? [{ ...it, device }] : [])));
  }
}
