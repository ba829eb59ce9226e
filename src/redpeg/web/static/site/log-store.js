/** The transactions of the service's store. web/indexeddb.py is the other end. */

import { erase, keysOf, openNews, problemOf, result, transact } from "./database.js";

/** @import { News, Problem } from "./database.js" */

/** @typedef {{ version: number, at: number, event: string }} Entry An event is its JSON text. */
/** @typedef {{ id: string, kind: string, status: string | null, outline?: string, entries: Entry[] }} Addition */

class Conflict extends Error {}

/** @type {(table: IDBObjectStore, range: IDBKeyRange, count: number) => Promise<any[]>} */
async function lastOf(table, range, count) {
  const [found, request] = [/** @type {any[]} */ ([]), table.openCursor(range, "prev")];
  for (let cursor = await result(request); cursor; cursor = await result(request)) {
    if (found.push(cursor.value) === count) break;
    cursor.continue();
  }
  return found;
}

/**
 * @param {(problem: Problem | null) => void} [report] Told of each failure, and of each good write.
 */
export function openLogStore(report = () => {}) {
  const channel = openNews();
  /** @param {News} news */
  const announce = (news) => channel.postMessage(news);

  const operations = {
    /** Start or lengthen some logs, all or none. @param {Addition[]} additions */
    async write(additions) {
      await transact(["logs", "events"], "readwrite", async (logs, events) => {
        for (const { id, kind, status, outline, entries } of additions) {
          const log = (await result(logs.get(id))) ?? { id, kind, version: 0 };
          if (entries[0].version !== log.version + 1) throw new Conflict();
          for (const entry of entries) events.add({ log: id, ...entry });
          const { version, at } = entries[entries.length - 1];
          logs.put({
            ...log,
            version,
            at,
            status: status ?? log.status,
            ...(outline && { outline }),
          });
        }
      });
      report(null);
      announce({
        changes: additions.map(({ id, entries }) => [id, entries[entries.length - 1].version]),
      });
    },

    /** @type {(kind: string, id: string, after: number) => Promise<Entry[]>} */
    read: (kind, id, after) =>
      transact(["logs", "events"], "readonly", async (logs, events) =>
        (await result(logs.get(id)))?.kind === kind ? result(events.getAll(keysOf(id, after))) : [],
      ),

    /** @param {string[]} ids */
    logs: (ids) =>
      transact(["logs"], "readonly", async (logs) =>
        (await Promise.all(ids.map((id) => result(logs.get(id))))).filter(Boolean),
      ),

    /** @param {[id: string, version: number, outline: string][]} heads */
    saveOutlines: (heads) =>
      transact(["logs"], "readwrite", async (logs) => {
        for (const [id, version, outline] of heads) {
          const log = await result(logs.get(id));
          if (log?.version === version) logs.put({ ...log, outline });
        }
      }),

    /** @param {string} id */
    async delete(id) {
      await transact(["logs", "events"], "readwrite", (logs, events) => erase(id, logs, events));
      // A version that is ahead of every view makes each tab that shows the game look again.
      announce({ changes: [[id, Number.MAX_SAFE_INTEGER]] });
    },

    /** @param {Record<string, number>} limits By status, the time before which a log goes. */
    async prune(limits) {
      const tables = ["logs", "events"];
      return transact(tables, "readwrite", async (logs, events) => {
        const ids = [];
        for (const [status, limit] of Object.entries(limits))
          for (const { id, at } of await result(logs.index("status").getAll(status)))
            if (at < limit) ids.push(id);
        for (const id of ids) erase(id, logs, events);
        return ids;
      });
    },

    /**
     * @param {string} device
     * @param {string[]} keys
     * @param {[first: string, end: string] | null} span
     * @param {number | null} last Of those in the span, only so many.
     */
    readItems: (device, keys, span, last) =>
      transact(["devices", "items"], "readonly", async (devices, items) => {
        const range = span && IDBKeyRange.bound([device, span[0]], [device, span[1]], false, true);
        const [kept, under, ...named] = await Promise.all([
          result(devices.get(device)),
          range ? (last ? lastOf(items, range, last) : result(items.getAll(range))) : [],
          ...keys.map((key) => result(items.get([device, key]))),
        ]);
        const rows = [...under, ...named].filter(Boolean);
        return [kept?.version ?? 0, rows.map(({ key, value }) => [key, value])];
      }),

    /** @type {(device: string, version: number, changes: [string, string | null][]) => Promise<void>} */
    async writeItems(device, version, changes) {
      await transact(["devices", "items"], "readwrite", async (devices, items) => {
        if (((await result(devices.get(device)))?.version ?? 0) !== version) throw new Conflict();
        devices.put({ id: device, version: version + 1 });
        for (const [key, value] of changes) {
          if (value === null) items.delete([device, key]);
          else items.put({ device, key, value });
        }
      });
      report(null);
    },
  };

  return {
    /**
     * Arguments and answer are JSON: `{ result }`, or `{ problem }`.
     * @param {keyof typeof operations} name
     * @param {string} args
     */
    async call(name, args) {
      try {
        const answer = await Reflect.apply(operations[name], null, JSON.parse(args));
        return JSON.stringify({ result: answer ?? null });
      } catch (error) {
        const problem = error instanceof Conflict ? "conflict" : problemOf(error);
        if (problem !== "conflict") report(problem);
        return JSON.stringify({ problem });
      }
    },

    /** For a store in memory. @type {(id: string, version: number) => void} */
    announce: (id, version) => announce({ changes: [[id, version]] }),
  };
}
