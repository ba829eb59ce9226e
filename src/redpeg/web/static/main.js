/** Starts the page, and shows the screen that the address names. */

import { fileUrl, site } from "./lib/config.js";
import {
  language,
  languageChanges,
  loadAllMessages,
  loadFirstMessages,
  t,
  useLetters,
} from "./lib/messages/messages.js";
import { noGame } from "./lib/service/error.js";
import { forgetAnnouncements } from "./lib/ui/announce.js";
import { closeDialogs } from "./lib/ui/dialog.js";
import { el, fill, part } from "./lib/ui/dom.js";
import { reload, showErrorPage } from "./lib/ui/error-page.js";
import { measureMasthead } from "./lib/ui/layout.js";
import { guardTaps } from "./lib/ui/tap-guard.js";
import { showToolbar } from "./lib/ui/toolbar.js";
import { waitFor } from "./lib/ui/waiting.js";
import { findRoute } from "./routes.js";

/** @import { Screen } from "./lib/ui/screen.js" */

const SLOW_MS = 700;
/** On the site, these wait only for the words that tools/site/messages.py lists. */
const FIRST_SCREENS = ["", "place"];

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();
let visit = new AbortController();
/** A browser remembers a module that failed to load, until the page is loaded afresh. */
let fileMissing = false;

/** @param {string} name */
function loadSheet(name) {
  if (!sheets.has(name)) {
    const link = el("link", { rel: "stylesheet", href: fileUrl(`styles/${name}.css`) });
    sheets.set(
      name,
      new Promise((resolve, reject) => {
        link.onload = resolve;
        link.onerror = reject;
      }),
    );
    document.head.append(link);
  }
  return sheets.get(name);
}

/** @param {Omit<Screen, "params">} screen */
async function open(screen) {
  if (fileMissing) return reload();
  const route = findRoute(location.hash);
  if (!route) throw noGame(t("page-not-found"));
  const { path, load, styles, params } = route;
  const words = FIRST_SCREENS.includes(path) || loadAllMessages();
  const [show] = await Promise.all([load(), words, ...styles.map(loadSheet)]).catch((cause) => {
    fileMissing = true;
    throw new Error(t("page-file-missing"), { cause });
  });
  if (!screen.signal.aborted) await show({ ...screen, params });
}

function navigate() {
  visit.abort();
  visit = new AbortController();
  closeDialogs();
  forgetAnnouncements();
  useLetters(language);
  // A new root each time, so that a slow screen cannot draw over the one that followed it.
  const root = el("div");
  fill(part("screen"), root);
  const { signal } = visit;
  waitFor(open({ root, signal }), signal).catch((error) => showErrorPage(root, error));
  setTimeout(() => {
    if (!root.hasChildNodes())
      fill(root, el("p", { class: "page centred soft" }, t("page-loading")));
  }, SLOW_MS);
}

function drawMasthead() {
  document.querySelector("meta[name=description]")?.setAttribute("content", t("page-description"));
  part("brand").setAttribute("aria-label", t("page-home-link"));
  showToolbar();
}

/** No module may `await` at its top level: tools/site/esbuild.py says why. */
async function start() {
  const [shell] = await Promise.all([site && import("./site/shell.js"), loadFirstMessages()]);
  drawMasthead();
  // The screen is drawn again without a reload, which would lose a game that is only in memory.
  languageChanges.addEventListener("change", () => {
    drawMasthead();
    navigate();
  });
  measureMasthead();
  guardTaps();
  await shell?.startSite();
  addEventListener("hashchange", () => {
    // Kept through a reload, so that a screen can tell whether Back stays in Redpeg.
    if (!history.state) history.replaceState({ followsScreen: true }, "");
    navigate();
  });
  if (!history.state) history.replaceState({ followsScreen: false }, "");
  navigate();
}

start().catch((error) => {
  document.getElementById("not-loaded")?.removeAttribute("hidden");
  throw error;
});
