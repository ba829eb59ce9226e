/** How many shots are left in the turn, and whether the opponent is there. */

import { site } from "../../lib/config.js";
import { t, tNodes } from "../../lib/messages/messages.js";
import { announce, attempt } from "../../lib/ui/announce.js";
import { button } from "../../lib/ui/controls.js";
import { el, fill } from "../../lib/ui/dom.js";
import { nameAt } from "./names.js";

/** @import { View } from "../../lib/service/types.js" */

const SHELLS_DRAWN = 5;
/** A screen reader is told of the player's own clock when it shows this. */
const WARNING_SECONDS = 30;

/** A name that shrinks to fit its line. @param {string | null} name */
const shrinking = (name) => el("span", { class: "shrinking" }, name);

/** @param {View} view */
export function shotsLeft({ rules, phase, shots_left: count }) {
  if (!rules.salvo || phase !== "playing") return null;
  const shells = Array.from({ length: Math.min(count, SHELLS_DRAWN) }, () => el("i"));
  return el("span", { class: "shells" }, el("span", {}, shells), t("turn-shots-left", { count }));
}

/**
 * A line on the opponent: here, away, or warming up; or the clock, and the claim when it runs out.
 * A spectator is told that they only watch.
 * @param {import("./play.js").StageContext} context
 */
export function presence({ seat, signal, showInvite }) {
  const words = el("span");
  const claimWin = attempt(() => seat.send("POST /api/games/{id}/claim", {}));
  const claim = button(t("presence-claim"), claimWin, { look: "primary" });
  const invite = button(t("invite-show"), () => showInvite?.(), { look: "quiet", icon: "link" });
  const element = el("div", { class: "presence" }, words, claim, invite);
  /** @type {View | undefined} */
  let seen;
  /** @type {number | null} */
  let drawn = null;

  function draw() {
    const { view, viewedAt } = seat;
    const [given, name] = [view.claim_in ?? view.time_left, shrinking(nameAt(view, "opponent"))];
    // Only the server knows whether the clock has run meanwhile.
    const unknown = given !== null && seat.outOfTouch;
    const left =
      given === null || unknown
        ? null
        : Math.max(0, Math.ceil(given - (Date.now() - viewedAt) / 1000));
    const line = unknown
      ? [t("clock-waits")]
      : (clockLine(view, name, left) ?? presenceLine(view, name));
    const mine = view.time_left !== null;
    const waiting = !view.spectator && !view.names.opponent && view.phase === "placing";
    element.hidden = line.length === 0 && !waiting;
    words.hidden = line.length === 0;
    invite.hidden = !waiting;
    claim.hidden = mine || left !== 0;
    element.classList.toggle("away", !view.spectator && (!view.opponent_here || view.warming_up));
    element.classList.toggle("wordy", view.warming_up || given !== null || isTimed(view));
    element.classList.toggle("hurry", mine && left !== null && left <= WARNING_SECONDS);
    fill(words, line);
    if (left !== drawn && (left === 0 || (mine && left === WARNING_SECONDS)))
      announce(words.textContent);
    drawn = left;
  }

  function update() {
    const { view } = seat;
    if (view === seen) return;
    const [was, now] = [seen, view].map(
      (it) => it && presenceLine(it, nameAt(it, "opponent")).join(""),
    );
    if (now && (seen || view.warming_up) && was !== now) announce(now);
    seen = view;
    draw();
  }

  const hasClock = () => (seat.view.claim_in ?? seat.view.time_left) !== null;
  const ticker = setInterval(() => hasClock() && draw(), 1000);
  signal.addEventListener("abort", () => clearInterval(ticker));
  return { element, update };
}

/** @param {View} view */
const isTimed = (view) => Boolean(view.turn_seconds) && !view.spectator && view.phase !== "over";

/** "1:05", or "23:59:05". @param {number} seconds */
function asClock(seconds) {
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const [first, ...rest] = parts[0] ? parts : parts.slice(1);
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}

/** @type {(view: View, name: Node, left: number | null) => (string | Node)[] | null} */
function clockLine(view, name, left) {
  if (left === null) {
    const theirs = view.phase === "playing" ? !view.your_turn : view.ready.you;
    return isTimed(view) && theirs && !view.opponent_here
      ? tNodes("clock-not-started", { name })
      : null;
  }
  const time = el("b", { role: "timer" }, asClock(left));
  if (view.time_left !== null)
    return left ? tNodes("clock-yours", { time }) : tNodes("clock-yours-up", { name });
  if (!left) return tNodes("clock-theirs-up", { name });
  return view.opponent_here
    ? tNodes("clock-theirs", { name, time })
    : tNodes("clock-theirs-away", { name, time });
}

/** @type {(view: View, name: string | Node | null) => (string | Node)[]} */
function presenceLine(view, name) {
  if (view.spectator) return [t("presence-watching")];
  if (view.warming_up && site) return tNodes("presence-downloading", { bot: view.bot });
  if (view.warming_up) return tNodes("presence-warming-up", { bot: view.bot });
  if (view.mode !== "friend" || !view.names.opponent || view.opponent_deleted) return [];
  return view.opponent_here ? tNodes("presence-here", { name }) : tNodes("presence-away", { name });
}
