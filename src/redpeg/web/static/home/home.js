/** The first screen: one big button, the other ways to play, and the games to go back to. */

import { titleOf } from "../lib/board/rule-words.js";
import { fileUrl, site } from "../lib/config.js";
import { t } from "../lib/messages/messages.js";
import { currentPerson, deviceChanges, nameAmongOthers, notMoved } from "../lib/players/device.js";
import { gameOptions, serviceReady, transport } from "../lib/service/service.js";
import { attempt, messageOf } from "../lib/ui/announce.js";
import { button } from "../lib/ui/controls.js";
import { el, fill, setTitle, showPage } from "../lib/ui/dom.js";
import { linkCard, savedLists } from "../lib/ui/link-cards.js";
import { lastChoice, startGame } from "../play/setup/choice.js";
import { homeLinks } from "./links.js";
import { GameList, outlinedGames, unstartedGames } from "./saved-games.js";

/** @import { Screen } from "../lib/ui/screen.js" */
/** @import { Options } from "../lib/service/types.js" */
/** @import { LinkCard } from "../lib/ui/link-cards.js" */

/** How long a service that has loaded may hold up the page, to save drawing its lists twice. */
const LIST_MS = 300;
const POLL_MS = 4000;
/** Every so many polls ask about all the games, and not just the latest with friends. */
const POLLS_PER_SWEEP = 15;

/** @returns {LinkCard[]} */
function together() {
  const server = site?.server && navigator.onLine ? `${site.server}/` : "";
  const friend = site && !site.server ? t("site-friend-summary") : t("home-friend-summary");
  return [
    [`${server}#/new/friend`, "link", t("setup-friend"), friend],
    ["#/new/shared", "people", t("setup-shared"), t("home-shared-summary")],
    [`${server}#/join`, "key", t("join-title"), t("home-join-summary")],
  ];
}

/** @returns {LinkCard[]} */
const learn = () => [
  ["#/rules", "book", t("how-to-title"), t("home-how-to-summary")],
  ["#/table", "grid", t("table-lobby-title"), t("home-table-summary")],
  ["#/review", "chart", t("review-form-title"), t("home-review-summary")],
];

/** @param {Screen} screen */
export default async function home({ root, signal }) {
  const options = await gameOptions();
  const [resume, finished] = [
    el("div", { class: "saved-list" }),
    el("div", { class: "saved-list" }),
  ];
  const outline = withOtherGames(outlinedGames());
  fill(resume, outline.resume);
  fill(finished, outline.finished);
  const listed = serviceReady(signal).then(() => keepListed(resume, finished, options, signal));
  if (transport.loading.ready)
    await Promise.race([listed, new Promise((resolve) => setTimeout(resolve, LIST_MS))]);
  if (signal.aborted) return;
  showPage(
    root,
    el(
      "div",
      { class: "home" },
      hero(options, signal),
      resume,
      homeLinks(signal),
      cardSection(t("home-together"), together(), "together"),
      cardSection(t("home-learn"), learn(), "learn"),
      finished,
      site && footer(),
    ),
  );
  setTitle(null);
}

/** @type {(games: import("../lib/ui/link-cards.js").Listed[], onRemoved?: () => void) => ReturnType<typeof savedLists>} */
function withOtherGames(games, onRemoved) {
  return savedLists([...games, ...unstartedGames()], onRemoved);
}

/**
 * Fill the two lists, and keep them true until the player leaves.
 * @type {(resume: HTMLElement, finished: HTMLElement, options: Options, signal: AbortSignal) => Promise<void>}
 */
async function keepListed(resume, finished, options, signal) {
  if (signal.aborted) return;
  const games = new GameList();
  let [drawn, busy, polls] = [false, false, 0];

  function draw() {
    const lists = withOtherGames(games.rows(options), draw);
    refill(resume, lists.resume, !drawn);
    if (notMoved) resume.prepend(el("p", { class: "problem" }, notMoved));
    refill(finished, lists.finished, !drawn);
    drawn = true;
  }

  /** @param {boolean} all */
  async function refresh(all) {
    if (busy) return;
    busy = true;
    try {
      if (all || !drawn) await currentPerson();
      const changed = await games.refresh(all || !drawn);
      if ((changed || !drawn) && !signal.aborted) draw();
    } catch (error) {
      if (drawn) return; // The list stands until the next try.
      const words = t("home-list-failed", { cause: messageOf(error) });
      if (resume.textContent !== words) fill(resume, el("p", { class: "problem" }, words));
      fill(finished);
    } finally {
      busy = false;
    }
  }

  document.addEventListener("visibilitychange", () => document.hidden || refresh(true), { signal });
  deviceChanges.addEventListener("load", () => refresh(true), { signal });
  if (!site) {
    const poll = () => document.hidden || refresh(++polls % POLLS_PER_SWEEP === 0);
    const timer = setInterval(poll, POLL_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }
  await refresh(true);
}

/**
 * @param {HTMLElement} list
 * @param {Node | null} content
 * @param {boolean} keepRoom So that nothing moves under a finger as the outlines are filled in.
 */
function refill(list, content, keepRoom) {
  const unfolded = list.querySelector("details[open]");
  const focused = list.querySelector("a:focus")?.getAttribute("href");
  if (keepRoom && list.offsetHeight && !unfolded) list.style.minHeight = `${list.offsetHeight}px`;
  else list.removeAttribute("style");
  fill(list, content);
  if (unfolded) list.querySelector("details")?.setAttribute("open", "");
  [...list.querySelectorAll("a")]
    .find(({ hash }) => hash === focused)
    ?.focus({ preventScroll: true });
}

/** On a device that several use, whom Play is for. It leads to the choice. @param {AbortSignal} signal */
function whoPlays(signal) {
  const link = el("a", { class: "who-plays", href: "#/history" });
  function draw() {
    const name = nameAmongOthers();
    link.hidden = !name;
    fill(link, name && t("daily-player", { name }));
  }
  deviceChanges.addEventListener("change", draw, { signal });
  draw();
  return link;
}

/** @type {(options: Options, signal: AbortSignal) => Node} */
function hero(options, signal) {
  const choice = lastChoice(options);

  const play = attempt(async () => location.assign(await startGame(choice)));
  return el(
    "section",
    { class: "hero" },
    el(
      "div",
      { class: "hero-words" },
      el("h1", {}, t("home-hide"), " ", el("span", {}, t("home-sink"))),
      button(t("home-play"), play, { look: "primary big", icon: "play" }),
      el(
        "p",
        {},
        t("home-last-choice", { game: titleOf(options, choice.rules), bot: choice.bot }),
        " ",
        el("a", { href: "#/new/computer", "aria-label": t("home-change-label") }, t("home-change")),
      ),
      whoPlays(signal),
    ),
    el(
      "div",
      { class: "hero-sea" },
      el("div", { class: "wave far" }),
      el("img", { class: "hero-ship", src: fileUrl("art/flagship.svg"), alt: "" }),
      el("div", { class: "wave middle" }),
      el("img", { class: "hero-submarine", src: fileUrl("art/submarine.svg"), alt: "" }),
      el("div", { class: "wave near" }),
    ),
  );
}

/** @type {(title: string, list: LinkCard[], look: string) => Node} */
function cardSection(title, list, look) {
  return el(
    "section",
    { class: "stack" },
    el("h2", { class: "eyebrow" }, title),
    el("div", { class: `link-cards ${look}` }, list.map(linkCard)),
  );
}

function footer() {
  return el(
    "p",
    { class: "home-footer" },
    el("a", { href: "#/games" }, t("games-file-title")),
    el("a", { href: fileUrl("runtime/licences.txt"), target: "_blank" }, t("site-licences")),
  );
}
