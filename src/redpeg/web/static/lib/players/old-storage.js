/**
 * Hands the service all that the browser itself kept under release 1.0.0. That is deleted only once
 * the service has committed it, and handing it over twice does no harm.
 */

import { readTables } from "../browser/indexeddb.js";
import { readStored, removeStored, storedTexts } from "../browser/storage.js";
import { loadAllMessages, t } from "../messages/messages.js";
import { ask, transport, UNWATCHED } from "../service/service.js";
import { messageOf, toast } from "../ui/announce.js";

const HISTORY = "redpeg.history";
const MOVED = /^(people|current-person|person\..+|game-people|games|tables|calls|outlines)$/;

/**
 * Gives whether there was anything.
 * @param {(words: string) => void} onFailed It is all still there, for the next visit.
 */
export async function handOver(onFailed) {
  const stored = storedTexts((key) => MOVED.test(key));
  // A browser that refuses IndexedDB has nothing in it that could be read.
  const history = await readTables(HISTORY, ["rounds", "collected"]).catch(() => null);
  const seats = (await transport.store?.oldSeats()) ?? [];
  if (!history && !seats.length && !Object.keys(stored).length) return false;
  // It did not note whose a last fleet was, so among several people nobody may be shown one.
  if (readStored("people")?.people?.length > 1)
    Object.keys(storedTexts((key) => key.startsWith("fleet."))).forEach(removeStored);
  await loadAllMessages();
  const given = {
    stored: { ...stored, ...storedTexts((key) => key === "setting.name") },
    rounds: history?.rounds ?? [],
    collected: history?.collected ?? [],
    seats,
  };
  try {
    const { damaged } = await ask("POST /api/device/adopt", given, { watcher: UNWATCHED });
    if (seats.length) await transport.store?.clearOldSeats();
    if (history) indexedDB.deleteDatabase(HISTORY);
    Object.keys(stored).forEach(removeStored);
    if (damaged) toast(t("history-moved-damaged", { count: damaged }));
  } catch (error) {
    onFailed(t("history-not-moved", { cause: messageOf(error) }));
  }
  return true;
}
