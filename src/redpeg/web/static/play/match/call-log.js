/** The calls in words: each side's latest, and the log of them all. */

import { peg } from "../../lib/board/grid.js";
import { latestTurn, shotsInOrder } from "../../lib/board/shots.js";
import { answerOf, callOf } from "../../lib/board/words.js";
import { LATIN, letters, squareName, t, tNodes } from "../../lib/messages/messages.js";
import { el, fill } from "../../lib/ui/dom.js";
import { bonusStar } from "../battle/bonus-line.js";
import { nameOf } from "./names.js";

/** @import { Report, Side, View } from "../../lib/service/types.js" */

const PEGS_SHOWN = 6;

/** @type {(view: View, side: Side) => Node} */
export function latestCall(view, side) {
  const turn = latestTurn(shotsInOrder(view), side);
  const last = turn.at(-1);
  const pegs = turn.slice(-PEGS_SHOWN).map(({ result }) => peg(result));
  const losses = side === "opponent" ? sunkIn(turn) : "";
  const call =
    last &&
    tNodes("call", { square: el("b", {}, squareName(last.square)), answer: answerOf(last) });
  return el(
    "div",
    { class: `call ${side} ${losses ? "sunk" : (last?.result ?? "none")}` },
    el("p", { class: "caller" }, el("span", {}, nameOf(view, side)), pegs),
    el("p", { class: "called" }, losses || (call ?? t("game-no-shots"))),
  );
}

/** A ship lost in mid-turn matters more than the calls after it. @param {Report[]} turn */
function sunkIn(turn) {
  const sunk = turn.filter(({ result }) => result === "sunk");
  if (!sunk.length || sunk[0] === turn.at(-1)) return "";
  const ships = sunk.flatMap(({ ship }) => ship ?? []);
  if (ships.length) return t("game-sunk-earlier", { ships });
  return t("game-sunk-earlier-count", { count: sunk.length });
}

/** A friend far away may see other letters. @type {(view: View, square: string) => (string | Node)[]} */
const latinForm = ({ mode }, square) =>
  mode === "friend" && letters !== LATIN
    ? [" ", el("span", { class: "soft unbroken latin", lang: LATIN }, `(${square})`)]
    : [];

/** The log, newest first. Lines are only ever added, so a reader keeps their place. */
export function callLog() {
  const list = el("ol", { class: "plain-list", reversed: true });
  const element = el(
    "div",
    { class: "log", tabindex: 0, role: "group", "aria-label": t("game-log") },
    list,
  );
  /** @param {View} view */
  const update = (view) => {
    const calls = shotsInOrder(view);
    if (calls.length < list.childElementCount) fill(list);
    for (const { side, report } of calls.slice(list.childElementCount)) {
      const caller = el("span", { class: "caller" }, nameOf(view, side), " ");
      const number = (side === "you" ? view.fired : view.received).indexOf(report);
      const star = view.bonus[side].shots.includes(number) && bonusStar();
      const call = el("span", {}, callOf(report), ...latinForm(view, report.square), star);
      list.prepend(el("li", { class: side }, peg(report.result), caller, call));
    }
    element.hidden = calls.length === 0;
  };
  return { element, update };
}
