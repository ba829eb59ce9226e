/** Has the service worker save the whole site, and lets a new version in between games. */

import { VERSION } from "../lib/config.js";
import { language, languageChanges, t } from "../lib/messages/messages.js";
import { backOff } from "../lib/service/retry.js";
import { el, fill, part } from "../lib/ui/dom.js";
import { icon } from "../lib/ui/icons.js";
import { playingLock } from "./playing-lock.js";
import { controller, FOLDER, register } from "./register.js";
import { isStranded, whileStranded } from "./stranded.js";
import { loading } from "./transport.js";

const UPDATE_MS = 3_600_000;
const INVITE_MS = 2000;
const MOST_TRIES = 8;

export const atHome = () => /^#?\/*$/.test(location.hash);

export function keepOffline() {
  if (!navigator.serviceWorker) return;
  completeDownload();
  followUpdates();
}

/** @type {(worker: ServiceWorker | null | undefined, request: string) => Promise<unknown>} */
async function ask(worker, request) {
  if (!worker) return;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** Calls back now, and whenever the network or the player may have come back. */
function onEachChance(/** @type {() => unknown} */ action) {
  addEventListener("online", action);
  addEventListener("hashchange", () => atHome() && action());
  document.addEventListener("visibilitychange", () => document.hidden || action());
  action();
}

/** Python has the network to itself until it has arrived. The rest comes while it starts. */
function isLineFree() {
  const { ready, progress } = loading;
  return ready || (progress !== null && progress.loaded === progress.total);
}

function completeDownload() {
  const badge = el("p", { class: "offline-ready", role: "status" });
  const place = () => badge.toggleAttribute("hidden", !atHome());
  addEventListener("hashchange", place);
  place();
  part("tools").before(badge);

  let [timer, wasFree] = [0, false];
  async function complete(failures = 0) {
    clearTimeout(timer);
    if (!isLineFree() || !controller() || badge.hasChildNodes()) return;
    if (await ask(controller(), `complete ${language}`))
      return fill(badge, icon("check"), t("site-offline"));
    clearTimeout(timer);
    if (failures < MOST_TRIES) timer = setTimeout(complete, 4 * backOff(failures), failures + 1);
  }
  loading.addEventListener("change", () => {
    if (isLineFree() && !wasFree) complete();
    wasFree = isLineFree();
  });
  navigator.serviceWorker.addEventListener("controllerchange", () => complete());
  languageChanges.addEventListener("change", () => {
    fill(badge);
    complete();
  });
  onEachChance(() => complete());
}

function followUpdates() {
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  /** Ends this page's hold on the lock. @type {AbortController | undefined} */
  let hold;

  const invite = () => ask(registration?.waiting, "take-over");

  function holdUnlessIdle() {
    if (atHome() || isStranded()) {
      hold?.abort();
      hold = undefined;
    } else if (!hold) {
      hold = new AbortController();
      holdLock(hold.signal).then(invite);
    }
  }

  let retry = 0;
  async function lookForUpdate(failures = 0) {
    registration ??= await register();
    // With no network this fails, and the next chance will do.
    await registration?.update().catch(() => {});
    const arriving = registration?.installing;
    arriving?.addEventListener("statechange", () => {
      if (arriving.state !== "redundant" || failures >= MOST_TRIES) return;
      clearTimeout(retry);
      retry = setTimeout(lookForUpdate, 4 * backOff(failures), failures + 1);
    });
  }

  async function reloadIfReplaced() {
    const served = await ask(controller(), "version");
    if (served && served !== VERSION) location.reload();
  }

  addEventListener("hashchange", holdUnlessIdle);
  loading.addEventListener("change", holdUnlessIdle);
  holdUnlessIdle();
  navigator.serviceWorker.addEventListener("controllerchange", reloadIfReplaced);
  addEventListener("pageshow", ({ persisted }) => persisted && reloadIfReplaced());
  reloadIfReplaced();
  // A version that is waiting takes over unasked when the last tab closes, perhaps with no network.
  languageChanges.addEventListener("change", () =>
    ask(registration?.installing ?? registration?.waiting, `complete ${language}`),
  );
  onEachChance(() => lookForUpdate());
  whileStranded(lookForUpdate);
  // Nothing says when another tab has closed, and so let go of the lock.
  setInterval(() => hold || document.hidden || invite(), INVITE_MS);
  setInterval(lookForUpdate, UPDATE_MS);
}

/** @param {AbortSignal} signal */
function holdLock(signal) {
  const released = new Promise((resolve) => signal.addEventListener("abort", resolve));
  return navigator.locks.request(playingLock(FOLDER), { mode: "shared" }, () => released);
}
