/** The way to the service in this page's own worker. web/in_browser.py is the other end. */

import { fileUrl } from "../lib/config.js";
import { loadAllMessages, parseInWords, t } from "../lib/messages/messages.js";
import { ServiceError } from "../lib/service/error.js";
import { serviceReady } from "../lib/service/service.js";
import { showStorageNotice } from "../lib/ui/storage-notice.js";
import { openNews, problemOf, result, transact } from "./database.js";
import { controlled } from "./register.js";
import { recall, remember } from "./remembered.js";
import { Supervisor } from "./supervisor.js";

/** @import { Problem } from "./database.js" */
/** @import { Request } from "../lib/service/types.js" */

const SLOW_OPEN_MS = 4000;
const TRY_AGAIN_MS = 10_000;

/** Sends "death" when the worker has died. */
const events = new EventTarget();
let workerName = "";
/** Until the worker is ready, or has been asked to change something. */
let mayRecall = true;
/** @type {Problem | null} */
let storageProblem = null;
let solverIsWrong = false;

/** Sends "change" when something of a player's may have been stored. */
export const kept = new EventTarget();

const supervisor = new Supervisor(
  () => new Worker(fileUrl("site/worker.js"), { type: "module", name: workerName }),
);
supervisor.onDeath = () => events.dispatchEvent(new Event("death"));
supervisor.onNews = ({ storage }) => {
  if (!storage) return;
  storageProblem = storage.problem;
  showStorageNotice(trouble);
};

export const { loading } = supervisor;
loading.addEventListener("change", () => {
  mayRecall &&= !loading.ready;
  if (solverIsWrong || loading.solver !== "wrong") return;
  solverIsWrong = true;
  showStorageNotice(trouble);
});

/** Whether games will still be here after a reload. */
export const lasts = () => workerName !== "memory";

export async function startService() {
  controlled.then(() => supervisor.wake());
  const tryAgain = () => loading.failed && !document.hidden && supervisor.wake();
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

function trouble() {
  if (storageProblem) return t(`storage-error-${storageProblem}`);
  return solverIsWrong ? t("site-solver-wrong") : "";
}

/** Gives JSON, or null if no worker lived to answer. @param {Request} request */
async function askWorker({ body, watcher, ...request }) {
  const bytes =
    body instanceof Blob
      ? new Uint8Array(await body.arrayBuffer())
      : new TextEncoder().encode(body);
  return supervisor.ask({ request: JSON.stringify(request), bytes }, watcher);
}

/** @param {string} path */
const get = (path) => askWorker({ method: "GET", path, query: {}, headers: {} });

/** @param {Request} request */
async function answerTo(request) {
  if (!lasts()) return askWorker(request);
  mayRecall &&= request.method === "GET";
  const recalled = mayRecall && (await recall(request).catch(() => undefined));
  if (recalled) return recalled;
  const json = await askWorker(request);
  if (json) remember(request, json, get);
  return json;
}

/** @param {Request} request */
async function send(request) {
  const json = await loadAllMessages().then(
    () => answerTo(request),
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
  loading,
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
    serviceReady(signal).then(() => signal.aborted || onStale());
  },
  store: {
    lasts,
    oldSeats: () => transact(["seats"], "readonly", (seats) => result(seats.getAll())),
    clearOldSeats: () => transact(["seats"], "readwrite", (seats) => seats.clear()),
  },
};
