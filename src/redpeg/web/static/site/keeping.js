/** Two offers on the home page, each made once: to keep games safe, and to bring another folder's. */

import { readTables } from "../lib/browser/indexeddb.js";
import { readStored, writeStored } from "../lib/browser/storage.js";
import { languageChanges, loadAllMessages, t } from "../lib/messages/messages.js";
import { askOfDevice, deviceChanges, deviceLasts, people } from "../lib/players/device.js";
import { saveCopy, toldOf } from "../lib/players/spare-copy.js";
import { ask, UNWATCHED } from "../lib/service/service.js";
import { attempt } from "../lib/ui/announce.js";
import { button, iconButton } from "../lib/ui/controls.js";
import { el, fill, part } from "../lib/ui/dom.js";
import { NAME } from "./database.js";
import { kept } from "./transport.js";

/** @typedef {{ key: string, words: string, action?: [label: string, () => Promise<(string | false)[]>] }} Offer */

/** Only Safari on a phone or tablet has this, and its home screen's storage starts empty. */
const inSafari = "standalone" in navigator && !navigator.standalone;

const hasPlayed = () => people().some(({ played }) => played);
/** @param {string} key */
const answered = (key) => readStored(`answered.${key}`) === true;

/** @param {() => boolean} atHome */
export function offerToKeep(atHome) {
  const notice = el("div", { class: "keeping-offer" });
  part("top").append(notice);
  let shown = "";
  /** Some browsers put this to the player, so it waits until there is something to lose. @type {Promise<unknown> | undefined} */
  let asked;
  kept.addEventListener("change", () => {
    asked ??= navigator.storage?.persist?.().catch(() => false);
  });

  async function draw() {
    notice.hidden = !atHome();
    if (!atHome() || !deviceLasts()) return;
    const offer = (await otherFolder()) ?? (await safekeeping(asked));
    // What came of an offer stays until it is closed.
    if ((offer?.words ?? "") === shown || notice.querySelector(".accepted")) return;
    shown = offer?.words ?? "";
    fill(notice, offer && card(offer, close));
  }

  function close() {
    shown = "";
    fill(notice);
    redraw();
  }

  // An offer that cannot be worded with no network waits for the next chance.
  const redraw = () => draw().catch(() => {});
  for (const changes of [deviceChanges, languageChanges])
    changes.addEventListener("change", redraw);
  addEventListener("hashchange", () => (notice.querySelector(".accepted") ? close() : redraw()));
  redraw();
}

/** @type {(offer: Offer, onClosed: () => unknown) => Node} */
function card({ key, words, action }, onClosed) {
  const answer = () => writeStored(`answered.${key}`, true);
  const [outcome, problem] = [el("p", { role: "status" }), el("p", { role: "alert" })];
  async function accept() {
    const sentences = (await action?.[1]()) ?? [];
    answer();
    go?.remove();
    outcome.className = "accepted";
    fill(outcome, el("b", {}, sentences.filter(Boolean).join(" ")));
  }
  const go = action && button(action[0], attempt(accept, problem));
  const close = iconButton("close", t("page-close"), () => {
    answer();
    onClosed();
  });
  const body = el("div", {}, el("p", {}, words), go, outcome, problem);
  return el("div", { class: "note" }, body, close);
}

/** @type {(asked: Promise<unknown> | undefined) => Promise<Offer | undefined>} */
async function safekeeping(asked) {
  if (answered("keeping") || !(hasPlayed() || inSafari)) return;
  await asked;
  if (await navigator.storage?.persisted?.()) return;
  await loadAllMessages();
  if (!hasPlayed()) return { key: "keeping", words: t("keeping-home-screen") };
  const words = inSafari ? t("keeping-home-screen-copy") : t("keeping-copy");
  return { key: "keeping", words, action: [t("keeping-save"), saveCopy] };
}

/** @returns {Promise<Offer | undefined>} */
async function otherFolder() {
  const names = ((await indexedDB.databases?.()) ?? []).map(({ name = "" }) => name);
  for (const name of names.filter((it) => it.startsWith("redpeg /") && it !== NAME)) {
    const key = `${NAME} ${name}`;
    if (answered(key)) continue;
    const { logs = [], items = [] } = (await readTables(name, ["logs", "items"])) ?? {};
    if (!logs.length && !items.some((it) => !it.key.startsWith("people/"))) continue;
    await loadAllMessages();
    const words = t("keeping-other-folder", { folder: name.slice("redpeg ".length) });
    return { key, words, action: [t("keeping-bring"), () => bring(name)] };
  }
}

/** @param {string} name */
async function bring(name) {
  /** @type {any} */
  const tables = await readTables(name, ["logs", "events", "seats", "items"]);
  const how = { watcher: UNWATCHED };
  const loaded = await askOfDevice(() => ask("POST /api/device/folder", { tables }, how));
  const count = loaded.damaged;
  return [...(await toldOf(loaded)), count > 0 && t("history-moved-damaged", { count })];
}
