/** The way to the service on a Redpeg server. */

import { ROOT } from "../config.js";
import { language, letters, t } from "../messages/messages.js";
import { ServiceError } from "./error.js";
import { followSocket } from "./socket.js";

/** @import { Request, Transport } from "./types.js" */

/** The server may be in a folder of its host. @param {string} path */
export const onServer = (path) => new URL(`..${path}`, ROOT);

/** Stands in for the cookie until that is surely kept. See players/device-secret.js. */
export const spare = { secret: "" };

const TIMEOUT_MS = 15_000;

/** @type {Transport} */
export const http = {
  loading: Object.assign(new EventTarget(), { ready: true, failed: false, progress: null }),
  send({ path, query, headers, ...request }) {
    const url = Object.assign(onServer(path), { search: String(new URLSearchParams(query)) });
    return fetchAnswer(url, {
      ...request,
      headers: {
        ...headers,
        "row-letters": letters,
        ...(spare.secret && { "device-secret": spare.secret }),
      },
    });
  },
  follow({ kind, id, token }, follower) {
    const live = onServer(`/api/games/${id}/live`).href.replace("http", "ws");
    if (kind === "match") return followSocket(live, token, follower);
    // A game for one has no socket, but another window may have played on.
    const { onStale, signal } = follower;
    document.addEventListener("visibilitychange", () => document.hidden || onStale(), { signal });
  },
};

/**
 * @param {URL | string} url
 * @param {Partial<Request>} [request]
 * @returns {Promise<any>} Parsed JSON, or else the text.
 */
export async function fetchAnswer(url, { method, headers: given, body, watcher } = {}) {
  const headers = new Headers({ "accept-language": language, ...given });
  if (body) headers.set("Content-Type", body instanceof Blob ? "text/plain" : "application/json");
  if (watcher) headers.set("Accept", "application/x-ndjson, application/json");
  let response;
  let answer;
  try {
    const signal = watcher?.signal ?? AbortSignal.timeout(TIMEOUT_MS);
    response = await fetch(url, { method, headers, body, signal });
    const type = response.headers.get("Content-Type") ?? "";
    if (watcher && response.body && type.includes("ndjson")) {
      const { lastLine } = await import("./json-lines.js");
      answer = await lastLine(response.body, watcher.onProgress);
    } else answer = await (type.includes("json") ? response.json() : response.text());
  } catch {
    const message = t("connection-unreachable");
    throw new ServiceError({ message, code: "unreachable", retryable: true });
  }
  if (response.ok && !(watcher && answer.error)) return answer;
  const { status } = response;
  const error = { code: "", message: t("connection-status", { status }), ...answer?.error };
  throw new ServiceError({ ...error, retryable: status >= 500 && error.code !== "too_new" });
}
