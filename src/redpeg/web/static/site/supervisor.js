/** Keeps a worker running: starts it, notices when it dies, and asks its successor again. */

import { backOff } from "../lib/service/retry.js";

/** @import { Watcher } from "../lib/service/types.js" */

const TICK_MS = 2000;
/** Counted in ticks, not by the clock, so that a phone's sleep is not taken for silence. */
const PATIENCE_TICKS = 15;
/** After so many deaths a request fails, since it may be what kills them. */
const MOST_TRIES = 3;

/**
 * @typedef {object} Request
 * @property {{ id: number }} message
 * @property {Watcher} [watcher]
 * @property {(json: string | null) => void} settle
 * @property {number} tries
 */

/** How far Python has loaded. It sends "change". */
export class Loading extends EventTarget {
  ready = false;
  /**
   * What went wrong, if the last worker died before it was ready and none has got any further.
   * @type {false | "download" | "start"}
   */
  failed = false;
  /** What came of the last try to get the solver. @type {"" | "arrived" | "missing" | "wrong"} */
  solver = "";
  /** @type {import("./packs.js").Progress | null} */
  progress = null;

  /** @param {Partial<Pick<Loading, "ready" | "progress" | "failed" | "solver">>} state */
  set(state) {
    Object.assign(this, state);
    this.dispatchEvent(new Event("change"));
  }
}

export class Supervisor {
  loading = new Loading();
  /** Called with whatever the worker says that is not an answer. */
  onNews = (/** @type {any} */ _news) => {};
  /** Called when a worker has died, with whatever it was doing by itself. */
  onDeath = () => {};

  #create;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, Request>} */
  #pending = new Map();
  #lastId = 0;
  /** Since a request was last answered. */
  #deaths = 0;
  #silentTicks = 0;
  #watch = 0;
  #restart = 0;

  /** @param {() => Worker} create */
  constructor(create) {
    this.#create = create;
  }

  /** Start a worker, in place of any other. */
  start() {
    this.#stop();
    const worker = this.#create();
    const current = () => worker === this.#worker;
    const died = () => current() && this.#died();
    let hasRun = false;
    this.#worker = worker;
    this.#silentTicks = 0;
    worker.onerror = (event) => {
      event.preventDefault();
      if (current()) this.#died(hasRun ? "start" : "download");
    };
    worker.onmessage = ({ data }) => {
      hasRun = true;
      // The worker holds this lock for life, and nothing else tells of one that was ended.
      if (data.lock) navigator.locks.request(data.lock, died);
      if (current()) this.#hear(data);
    };
    this.#ping();
    for (const { message } of this.#pending.values()) worker.postMessage(message);
    this.#watch = setInterval(() => this.#tick(), TICK_MS);
  }

  /** Start a worker, unless one is running or about to. */
  wake() {
    if (!this.#worker && !this.#restart) this.start();
  }

  /**
   * Gives the answer, or null if no worker lived to give one. It must be harmless to repeat.
   * @type {(request: object, watcher?: Watcher) => Promise<string | null>}
   */
  ask(request, watcher) {
    this.wake();
    const id = ++this.#lastId;
    const message = { id, ...request };
    this.#worker?.postMessage(message);
    watcher?.signal.addEventListener("abort", () => this.#worker?.postMessage({ stop: id }));
    return new Promise((settle) => this.#pending.set(id, { message, watcher, settle, tries: 0 }));
  }

  /** @param {any} data */
  #hear(data) {
    this.#silentTicks = 0;
    const request = this.#pending.get(data.id);
    // Python answers even its own errors, so a failure means that it can no longer run.
    if ("failure" in data) {
      console.warn(data.failure);
      this.#died(data.failure.startsWith("DownloadError") ? "download" : "start");
    } else if ("share" in data) request?.watcher?.onProgress(data.share);
    else if (request) {
      this.#pending.delete(data.id);
      this.#deaths = 0;
      request.settle(data.json);
    } else if (data.ready) this.loading.set({ ready: true, progress: null, failed: false });
    else if (data.solver) this.loading.set({ solver: data.solver, progress: null });
    else if (data.progress) {
      const failed = data.progress.loaded === 0 && this.loading.failed;
      this.loading.set({ progress: data.progress, failed });
    } else this.onNews(data);
  }

  #ping() {
    this.#worker?.postMessage({ id: 0 });
  }

  #tick() {
    this.#silentTicks += 1;
    // The last may only have been slow, so each new worker is given longer.
    if (this.#silentTicks > PATIENCE_TICKS * 2 ** this.#deaths) this.#died(this.#stage());
    else if (this.loading.ready) this.#ping();
  }

  /** What a worker that has fallen silent was doing. */
  #stage() {
    const { progress } = this.loading;
    return progress && progress.loaded < progress.total ? "download" : "start";
  }

  /** @param {"download" | "start"} [failed] */
  #died(failed = "start") {
    const wasReady = this.loading.ready;
    this.#stop();
    this.#deaths = Math.min(this.#deaths + 1, MOST_TRIES);
    for (const [id, request] of this.#pending) {
      request.tries += 1;
      if (request.tries < MOST_TRIES) continue;
      this.#pending.delete(id);
      request.settle(null);
    }
    // Otherwise the next request starts one.
    if (this.#pending.size || this.#deaths < MOST_TRIES)
      this.#restart = setTimeout(() => this.start(), backOff(this.#deaths));
    if (wasReady) this.onDeath();
    else this.loading.set({ failed });
  }

  #stop() {
    clearInterval(this.#watch);
    clearTimeout(this.#restart);
    this.#restart = 0;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.loading.set({ ready: false, progress: null });
  }
}
