/** Transactions on one of the browser's IndexedDB databases. */

/**
 * Gives the way to do some work in this database, all of it or none, which answers only once it is
 * on the disk. The work may wait for nothing but its own requests, and may be run twice.
 * @param {string} name
 * @param {number} version
 * @param {(database: IDBDatabase, from: number) => void} upgrade
 * @returns {<Answer>(tables: string[], mode: IDBTransactionMode,
 *   work: (...tables: IDBObjectStore[]) => Answer | Promise<Answer>) => Promise<Answer>}
 */
export function transactionsOn(name, version, upgrade) {
  /** @type {Promise<IDBDatabase> | undefined} */
  let connection;

  /** An upgrade that another tab blocks waits until that tab lets go. */
  async function connect() {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = ({ oldVersion }) => upgrade(opening.result, oldVersion);
    const database = await result(opening);
    // So that this release never blocks a later one.
    database.onversionchange = () => database.close();
    return database;
  }

  return (names, mode, work) => {
    async function attempt() {
      connection ??= connect();
      const used = connection;
      try {
        const transaction = (await used).transaction(names, mode, { durability: "strict" });
        const tables = names.map((name) => transaction.objectStore(name));
        return await commit(transaction, async () => work(...tables));
      } catch (error) {
        if (error instanceof DOMException && connection === used) {
          connection = undefined;
          used.then((database) => database.close()).catch(() => {});
        }
        throw error;
      }
    }

    // The browser may close a connection at any time, as Safari does while a tab sleeps.
    return attempt().catch((error) =>
      error instanceof DOMException ? attempt() : Promise.reject(error),
    );
  };
}

/**
 * @template Answer
 * @param {IDBTransaction} transaction
 * @param {() => Promise<Answer>} work
 */
async function commit(transaction, work) {
  const complete = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
  });
  try {
    return (await Promise.all([work(), complete]))[0];
  } catch (error) {
    try {
      transaction.abort();
    } catch {
      // It has been aborted already.
    }
    throw transaction.error ?? error;
  }
}

/**
 * @template Value
 * @param {IDBRequest<Value>} request
 * @returns {Promise<Value>}
 */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * The rows of a database that is not ours to upgrade, by table; or null if there is no such one.
 * @param {string} name
 * @param {string[]} wanted Any that it lacks are left out.
 * @returns {Promise<Record<string, any[]> | null>}
 */
export async function readTables(name, wanted) {
  const opening = indexedDB.open(name);
  let missing = false;
  opening.onupgradeneeded = () => {
    missing = true;
    opening.transaction?.abort(); // or opening would make it
  };
  const database = await result(opening).catch((error) => (missing ? null : Promise.reject(error)));
  if (!database) return null;
  try {
    const names = wanted.filter((table) => database.objectStoreNames.contains(table));
    const transaction = names.length ? database.transaction(names) : null;
    const rows = names.map(
      (table) => transaction && result(transaction.objectStore(table).getAll()),
    );
    return Object.fromEntries((await Promise.all(rows)).map((all, i) => [names[i], all ?? []]));
  } finally {
    database.close();
  }
}
