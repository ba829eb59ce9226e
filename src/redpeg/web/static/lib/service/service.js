/**
 * The one client of Redpeg's service. An operation is asked for by its route, as it is declared in
 * service/operations, and `npm run types` says what each takes and gives.
 */

import { site } from "../config.js";
import { language, languageChanges, parseInWords } from "../messages/messages.js";
import { http } from "./http.js";

/** @import { Routes } from "redpeg-api" */
/** @import { Options, Transport, Watcher } from "./types.js" */

/** Where each kind of game is made. One game is under its id. */
export const PATHS = /** @type {const} */ ({
  match: "/api/games",
  table: "/api/tables",
  calls: "/api/calls",
});

/** @typedef {keyof typeof PATHS} GameKind */
/** @typedef {{ kind: GameKind, id: string, token: string }} SeatKey What opens one seat. */

/** For slow work that is waited for however long it takes. @type {Watcher} */
export const UNWATCHED = { signal: new AbortController().signal, onProgress() {} };

/** How the service is reached. @type {Transport} */
export let transport = http;

/** @param {Transport} other In place of a server. */
export function connect(other) {
  transport = other;
}

/**
 * Fails with a ServiceError.
 * @template {keyof Routes} Route
 * @param {Route} route Such as "POST /api/games/{id}/shots".
 * @param {Routes[Route]["given"]} given Fills the path. The rest is the query, or else the body.
 * @param {object} [how]
 * @param {{ id: string, token: string }} [how.seat] Gives the path its id.
 * @param {string} [how.key] The same on each try of a command, so that it counts once.
 * @param {number} [how.version] Of the view that the player acted on.
 * @param {string} [how.player] The person for whom what comes of it is kept.
 * @param {string} [how.letters] The language whose row letters a new game has.
 * @param {Watcher} [how.watcher]
 * @returns {Promise<Routes[Route]["answer"]>}
 */
export function ask(route, given, { seat, key, version, player, letters, watcher } = {}) {
  const [method, template] = route.split(" ");
  /** @type {Record<string, unknown>} */
  const rest = { ...(seat && { id: seat.id }), ...given };
  const path = template.replace(/\{(\w+)\}/g, (_, name) => {
    const part = encodeURIComponent(String(rest[name]));
    delete rest[name];
    return part;
  });
  const text = Object.entries(rest).flatMap(([name, value]) =>
    method === "GET" && value !== undefined ? [[name, String(value)]] : [],
  );
  const sends = method !== "GET" && Object.keys(rest).length > 0;
  return transport.send({
    method,
    path,
    query: Object.fromEntries(text),
    headers: {
      "accept-language": language,
      ...(seat && { authorization: `Bearer ${seat.token}` }),
      ...(key && { "idempotency-key": key }),
      ...(version && { "game-version": String(version) }),
      ...(player && { player }),
      ...(letters && { "game-letters": letters }),
    },
    body: given instanceof Blob ? given : sends ? JSON.stringify(rest) : undefined,
    watcher,
  });
}

/** Of a game of any kind. @type {(seat: SeatKey) => Promise<any>} */
export const viewOf = (seat) => ask(`GET ${PATHS[seat.kind]}/{id}`, {}, { seat });

/** @type {Options | undefined} */
let options;
languageChanges.addEventListener("change", () => {
  options = undefined;
});

/**
 * The presets, opponents and reactions on offer. The site has them built in, so needs no Python.
 * @param {{ fresh?: boolean }} [how] Pass `fresh` when the server's address matters.
 * @returns {Promise<Options>}
 */
export async function gameOptions({ fresh = false } = {}) {
  if (site) return parseInWords(site.options);
  if (options && !fresh) return options;
  const asked = language;
  const fetched = await ask("GET /api/options", {});
  if (asked === language) options = fetched;
  return fetched;
}

/** Settles once the service can answer, or the player has left. @param {AbortSignal} signal */
export function serviceReady(signal) {
  const { loading } = transport;
  return new Promise((resolve) => {
    const check = () => loading.ready && resolve(null);
    loading.addEventListener("change", check, { signal });
    signal.addEventListener("abort", resolve);
    check();
  });
}
