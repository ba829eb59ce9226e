/** The Web Worker in which the static site runs Redpeg's service, under Pyodide. */

import { loadKernels } from "./kernels.js";
import { startPython } from "./python.js";
import { storage } from "./worker-storage.js";

/**
 * After a fatal error Python may go on answering, though the work that it was doing is lost.
 * @param {unknown} error
 */
const fail = (error) => postMessage({ failure: String(error) });

// Pyodide skips `on_fatal` if it cannot print its traceback.
addEventListener("unhandledrejection", ({ reason }) => reason?.pyodide_fatal_error && fail(reason));

const SIGN_OF_LIFE_MS = 500;
let lastSign = 0;

/** The page replaces a worker that is silent for long. */
function showLife() {
  if (performance.now() - lastSign < SIGN_OF_LIFE_MS) return;
  lastSign = performance.now();
  postMessage({ working: true });
}

async function start() {
  const { pyodide, load } = await startPython((progress) => postMessage({ progress }), showLife);
  pyodide._api.on_fatal = fail;
  const host = {
    storage,
    /** @param {"solver"} pack */
    load: (pack) =>
      load(pack).then(
        () => postMessage({ solver: "arrived" }),
        (error) => {
          postMessage({ solver: "missing" });
          throw error;
        },
      ),
    loadKernels,
    refuseSolver: () => postMessage({ solver: "wrong" }),
  };
  const respond = await pyodide.pyimport("redpeg.web.in_browser").start(host);
  postMessage({ ready: true });
  return respond;
}

const started = start();
started.catch(fail);

/** Asks for nothing. That it is refused shows that Python still runs. */
const PING = JSON.stringify({ method: "", path: "", query: {}, headers: {} });

/** The requests whose answers are still wanted. @type {Set<number>} */
const wanted = new Set();

addEventListener(
  "message",
  async ({ data: { id, request = PING, bytes = new Uint8Array(), stop } }) => {
    if (stop) return wanted.delete(stop);
    /** @param {number} share */
    function watch(share) {
      postMessage({ id, share });
      return wanted.has(id);
    }
    wanted.add(id);
    try {
      const respond = await started;
      postMessage({ id, json: await respond(request, bytes, watch) });
    } catch (error) {
      postMessage({ id, failure: String(error) });
    } finally {
      wanted.delete(id);
    }
  },
);
