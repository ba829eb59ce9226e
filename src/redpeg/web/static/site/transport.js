/** The way to the service in this page's own worker. web/in_browser.py is the other end. */

import { fileUrl } from "../lib/config.js";
import { loadAllMessages, parseInWords, t } from "../lib/messages/messages.js";
import { ServiceError } from "../lib/service/error.js";
import { showStorageNotice } from "../lib/ui/storage-notice.js";
import { openNews, problemOf, result, transact } from "./database.js";
import { controlled } from "./register.js";
import { Supervisor } from "./supervisor.js";

/** @import { Problem } from "./database.js" */
/** @import { Request } from "../lib/service/types.js" */

const SLOW_OPEN_MS = 4000;
const TRY_AGAIN_MS = 10_000;

/** Sends "death" when the worker has died. */
const events = new EventTarget();
let workerName = "";

/** Sends "change" when something of a player's may have been stored. */
export const kept = new EventTarget();

const supervisor = new Supervisor(
  () => new Worker(fileUrl("site/worker.js"), { type: "module", name: workerName }),
);
supervisor.onDeath = () => events.dispatchEvent(new Event("death"));
supervisor.onNews = ({ storage }) =>
  storage && showStorageNotice(() => (storage.problem ? wordsFor(storage.problem) : ""));

export async function startService() {
  controlled.then(() => supervisor.wake());
  const tryAgain = () => supervisor.loading.failed && !document.hidden && supervisor.wake();
  addEventListener("online", tryAgain);
  setInterval(tryAgain, TRY_AGAIN_MS);
  await openStorage();
}

/** If the browser will not open the games, new ones are played in the worker's memory. */
async function openStorage() {
  const slow = setTimeout(() => showStorageNotice(() => t("storage-waiting")), SLOW_OPEN_MS);
  try {
    await transact(["devices"], "readonly", () => {});
    showStorageNotice();
  } catch (error) {
    showStorageNotice(() =>
      problemOf(error) === "newer" ? t("storage-off-newer") : t("storage-off"),
    );
    workerName = "memory";
    supervisor.start();
  } finally {
    clearTimeout(slow);
  }
}

/** @param {Problem} problem */
function wordsFor(problem) {
  return t(`storage-error-${problem}`);
}

/** @param {Request} request */
async function send({ body, watcher, ...request }) {
  const bytes =
    body instanceof Blob
      ? new Uint8Array(await body.arrayBuffer())
      : new TextEncoder().encode(body);
  const json = await loadAllMessages().then(
    () => supervisor.ask({ request: JSON.stringify(request), bytes }, watcher),
    () => null,
  );
  if (json === null)
    throw new ServiceError({ message: t("worker-failed"), code: "unreachable", retryable: true });
  const answer = parseInWords(json);
  if (answer.error) throw new ServiceError(answer.error);
  if (request.method !== "GET" && (request.headers.player || /daily|load/.test(request.path)))
    kept.dispatchEvent(new Event("change"));
  return answer.result;
}

/** @type {import("../lib/service/types.js").Transport} */
export const inWorker = {
  loading: supervisor.loading,
  send,
  follow({ id }, { signal, onStale }) {
    if (signal.aborted) return;
    const news = openNews();
    news.onmessage = ({ data }) => {
      for (const [changed, version] of data.changes) if (changed === id) onStale(version);
    };
    signal.addEventListener("abort", () => news.close());
    // Asking for the view also resumes a computer's turn that was cut short.
    events.addEventListener("death", () => onStale(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || onStale(), { signal });
    onStale();
  },
  store: {
    lasts: () => workerName !== "memory",
    oldSeats: () => transact(["seats"], "readonly", (seats) => result(seats.getAll())),
    clearOldSeats: () => transact(["seats"], "readwrite", (seats) => seats.clear()),
  },
};
