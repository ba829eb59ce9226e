/**
 * The site's IndexedDB database, which its pages and their workers share.
 * This is a stored format: docs/reference/formats.md describes it.
 */

import { result, transactionsOn } from "../lib/browser/indexeddb.js";

const VERSION = 2;

/** Copies of the site in different folders may be different releases, so each has its own. */
export const NAME = `redpeg ${new URL("..", import.meta.url).pathname}`;

/**
 * What every tab and worker is told once it is stored: a log's new version.
 * @typedef {{ changes: [id: string, version: number][] }} News
 */
export const openNews = () => new BroadcastChannel(NAME);

/** @typedef {"full" | "newer" | "failed"} Problem */

/** @type {(database: IDBDatabase, from: number) => void} */
function upgrade(database, from) {
  if (from < 1) {
    database.createObjectStore("logs", { keyPath: "id" }).createIndex("status", "status");
    database.createObjectStore("events", { keyPath: ["log", "version"] });
    database.createObjectStore("seats", { keyPath: "id" });
  }
  if (from === 1) for (const table of ["codes", "presence"]) database.deleteObjectStore(table);
  // Version 1's seats stay until the service has taken them in.
  if (from < 2) {
    database.createObjectStore("devices", { keyPath: "id" });
    database.createObjectStore("items", { keyPath: ["device", "key"] });
  }
}

export const transact = transactionsOn(NAME, VERSION, upgrade);
export { result };

/** The keys of a log's events. @type {(log: string, after?: number) => IDBKeyRange} */
export const keysOf = (log, after = -1) => IDBKeyRange.bound([log, after], [log, Infinity], true);

/** @type {(id: string, logs: IDBObjectStore, events: IDBObjectStore) => void} */
export function erase(id, logs, events) {
  logs.delete(id);
  events.delete(keysOf(id));
}

/** Why a transaction failed. @type {(error: any) => Problem} */
export function problemOf(error) {
  if (error?.name === "QuotaExceededError") return "full";
  return error?.name === "VersionError" ? "newer" : "failed";
}
