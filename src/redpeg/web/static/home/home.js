/** The first screen: play now, carry on, play together, get better. */

import { titleOf } from "../lib/board/rule-words.js";
import { fileUrl, site } from "../lib/config.js";
import { t } from "../lib/messages/messages.js";
import { currentPerson, deviceChanges, nameAmongOthers, notMoved } from "../lib/players/device.js";
import { gameOptions, serviceReady, transport } from "../lib/service/service.js";
import { attempt, messageOf } from "../lib/ui/announce.js";
import { button } from "../lib/ui/controls.js";
import { el, fill, setTitle, showPage } from "../lib/ui/dom.js";
import { savedList } from "../lib/ui/link-cards.js";
import { GameList, outlinedGames, unstartedGames } from "../play/saved-games.js";
import { lastChoice, startGame } from "../play/setup/choice.js";
import { getBetter, homeSection, lessonOffer, playTogether } from "./ways.js";

/** @import { Screen } from "../lib/ui/screen.js" */
/** @import { Options } from "../lib/service/types.js" */

/** How long a service that has loaded may hold up the page, to save drawing its list twice. */
const LIST_MS = 300;
const POLL_MS = 4000;
/** Every so many polls ask about all the games, and not just the latest with friends. */
const POLLS_PER_SWEEP = 15;

/** @param {Screen} screen */
export default async function home({ root, signal }) {
  const options = await gameOptions();
  const resume = el("div", { class: "saved-list" });
  /** @type {() => unknown} */
  const outline = () => fill(resume, carryOn(outlinedGames(), outline));
  outline();
  const listed = serviceReady(signal).then(() => keepListed(resume, options, signal));
  if (transport.loading.ready)
    await Promise.race([listed, new Promise((resolve) => setTimeout(resolve, LIST_MS))]);
  if (signal.aborted) return;
  showPage(
    root,
    el(
      "div",
      { class: "home" },
      hero(options, signal),
      lessonOffer(signal),
      resume,
      playTogether(options, signal),
      getBetter(signal),
      site && footer(),
    ),
  );
  setTitle(null);
}

/** @type {(games: import("../lib/ui/link-cards.js").Listed[], onRemoved: () => void) => Node | null} */
function carryOn(games, onRemoved) {
  const all = [...games, ...unstartedGames()];
  return all.length ? homeSection(t("home-unfinished"), savedList(all, onRemoved)) : null;
}

/**
 * Fill the list, and keep it true until the player leaves.
 * @type {(resume: HTMLElement, options: Options, signal: AbortSignal) => Promise<void>}
 */
async function keepListed(resume, options, signal) {
  if (signal.aborted) return;
  const games = new GameList();
  let [drawn, busy, polls] = [false, false, 0];

  function draw() {
    refill(resume, carryOn(games.toCarryOn(options), draw), !drawn);
    if (notMoved) resume.prepend(el("p", { class: "problem" }, notMoved));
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

/**
 * What Play will start, and on a device that several use, for whom.
 * @type {(options: Options, signal: AbortSignal) => Node[]}
 */
function whatPlays(options, signal) {
  const words = el("span");
  const change = el(
    "a",
    { href: "#/new/computer", "aria-label": t("home-change-label") },
    t("home-change"),
  );
  const who = el("a", { class: "who-plays", href: "#/history" });
  function draw() {
    const [{ rules, bot, bonus }, name] = [lastChoice(options), nameAmongOthers()];
    const game = t("home-last-choice", { game: titleOf(options, rules), bot });
    fill(words, game, bonus.some(Boolean) && ` ${t("home-with-bonus")}`);
    who.hidden = !name;
    fill(who, name && t("daily-player", { name }));
  }
  deviceChanges.addEventListener("change", draw, { signal });
  draw();
  return [el("p", {}, words, " ", change), who];
}

/** @type {(options: Options, signal: AbortSignal) => Node} */
function hero(options, signal) {
  const play = attempt(async () => {
    const address = await startGame(lastChoice(options));
    if (!signal.aborted) location.assign(address);
  });
  return el(
    "section",
    { class: "hero" },
    el(
      "div",
      { class: "hero-words" },
      el("h1", {}, t("home-hide"), " ", el("span", {}, t("home-sink"))),
      button(t("home-play"), play, { look: "primary big", icon: "play" }),
      whatPlays(options, signal),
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

function footer() {
  return el(
    "p",
    { class: "home-footer" },
    el("a", { href: fileUrl("runtime/licences.txt"), target: "_blank" }, t("site-licences")),
  );
}
