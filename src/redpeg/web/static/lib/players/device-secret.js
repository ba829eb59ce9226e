/**
 * How a server knows this browser: by a secret in an HttpOnly cookie.
 *
 * The page makes the secret up, so that two tabs agree on it, and keeps a spare for an hour, since a
 * browser that is killed may not have written its newest cookies down.
 */

import { result, transactionsOn } from "../browser/indexeddb.js";
import { ServiceError } from "../service/error.js";
import { spare } from "../service/http.js";
import { newKey } from "../service/retry.js";
import { ask } from "../service/service.js";

const SPARE_MS = 3_600_000;
const KEY = "secret";

const transact = transactionsOn("redpeg.device", 1, (database) =>
  database.createObjectStore("spare"),
);

/** @returns {Promise<string>} */
const keptSpare = () =>
  transact(["spare"], "readwrite", async (table) => {
    const kept = (await result(table.get(KEY))) ?? { secret: newKey(), made: Date.now() };
    table.put(kept, KEY);
    return kept.secret;
  });

const dropOldSpare = () =>
  transact(["spare"], "readwrite", async (table) => {
    if (Date.now() - (await result(table.get(KEY)))?.made > SPARE_MS) table.delete(KEY);
  });

/**
 * Gives whether the server will know this browser after a reload.
 * @param {(view: import("../service/types.js").DeviceView) => unknown} onView
 */
export async function introduce(onView) {
  const visit = () => ask("GET /api/device", {});
  const known = await visit().catch((error) => {
    if (!(error instanceof ServiceError && error.code === "no_device")) throw error;
  });
  if (known?.cookie) {
    onView(known);
    dropOldSpare().catch(() => {}); // the next visit tries again
    return true;
  }
  const kept = await keptSpare().catch(() => "");
  spare.secret = kept || spare.secret || newKey();
  onView(await visit());
  return Boolean(kept) || (await visit()).cookie;
}
