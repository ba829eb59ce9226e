/**
 * How a server knows this browser: by a secret in an HttpOnly cookie.
 *
 * The page makes the secret up, so that two tabs agree on it, and keeps a spare for an hour, since a
 * browser that is killed may not have written its newest cookies down.
 */

import { result, transactionsOn } from "../browser/indexeddb.js";
import { t } from "../messages/messages.js";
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
    const secret = (await result(table.get(KEY)))?.secret ?? newKey();
    // The hour runs from now, since the cookie is about to be set afresh.
    table.put({ secret, used: Date.now() }, KEY);
    return secret;
  });

const dropOldSpare = () =>
  transact(["spare"], "readwrite", async (table) => {
    if (Date.now() - (await result(table.get(KEY)))?.used > SPARE_MS) table.delete(KEY);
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
  if (kept || (await visit()).cookie) return true;
  const { showStorageNotice } = await import("../ui/storage-notice.js");
  showStorageNotice(() => t("history-no-cookies"));
  return false;
}
