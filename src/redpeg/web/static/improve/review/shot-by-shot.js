/** One player's shots, to step or scrub through, each on the grid as it stood. */

import { Grid, peg } from "../../lib/board/grid.js";
import { inPercent } from "../../lib/board/looks.js";
import { berthsOf } from "../../lib/board/squares.js";
import { callOf } from "../../lib/board/words.js";
import { locale, t } from "../../lib/messages/messages.js";
import { announce } from "../../lib/ui/announce.js";
import { iconButton, toggle } from "../../lib/ui/controls.js";
import { el, fill, unbroken } from "../../lib/ui/dom.js";
import { bonusStar } from "../../play/battle/bonus-line.js";
import { heatKey } from "../../play/battle/hint.js";

/** @import { Fleet, ReviewedPlayer, ReviewedShot, Rules } from "../../lib/service/types.js" */

/**
 * @param {Rules} rules
 * @param {Pick<ReviewedPlayer, "shots" | "bonus">} player
 * @param {Fleet | null} enemyFleet
 */
export function shotByShot(rules, { shots, bonus }, enemyFleet) {
  const grid = new Grid(rules, { label: t("board-target"), kind: "target" });
  const verdict = el("div", { class: "card shot-verdict" });
  if (!shots.length) {
    const controls = [el("p", { class: "note" }, t("review-no-shots"))];
    return { grid: grid.element, controls, extras: [], jumpTo() {} };
  }
  const key = el("p", { class: "soft small" });
  const bars = shots.map(bar);
  const range = {
    type: "range",
    min: 1,
    max: shots.length,
    value: 1,
    "aria-label": t("review-page-slider"),
  };
  const slider = el("input", range);
  slider.addEventListener("input", () => show(slider.valueAsNumber));
  let [current, shipsShown] = [1, false];

  /** @param {number} number */
  function show(number) {
    current = Math.max(1, Math.min(shots.length, number));
    const shot = shots[current - 1];
    grid.set({
      ships: shipsShown ? berthsOf(enemyFleet) : [],
      pegs: shot.before ?? shots.slice(0, current - 1),
      heat: shipsShown ? null : shot,
      marks: { aim: shot.square, hint: shot.verdict === "best" ? null : shot.best },
    });
    grid.reveal(shot.square);
    for (const [i, each] of bars.entries()) each.classList.toggle("current", i + 1 === current);
    slider.value = String(current);
    slider.setAttribute("aria-valuetext", inWords(shot));
    fill(verdict, describe(shot, shots.length, bonus.shots.includes(current - 1)));
    fill(key, heatKey(shot), " ", t("review-page-key"));
  }

  /** @param {number} number */
  function stepTo(number) {
    show(number);
    announce(inWords(shots[current - 1]));
  }

  grid.onPick = (square) => {
    const shot = shots.find((each) => each.square === square);
    if (shot) stepTo(shot.number);
  };
  show(1);
  const scrubber = el(
    "div",
    { class: "scrubber", role: "group", "aria-label": t("review-page-shots") },
    iconButton("next", t("review-page-previous"), () => stepTo(current - 1)),
    el("div", { class: "timeline" }, el("div", { "aria-hidden": true }, bars), slider),
    iconButton("next", t("review-page-next"), () => stepTo(current + 1)),
  );
  const ships =
    enemyFleet &&
    toggle(t("review-page-show-ships"), "", false, (checked) => {
      shipsShown = checked;
      show(current);
    });

  /** @param {number} number */
  function jumpTo(number) {
    show(number);
    slider.focus({ preventScroll: true });
  }
  return { grid: grid.element, controls: [verdict, scrubber], extras: [key, ships], jumpTo };
}

/** A shot's chance, standing in front of the best on offer. @param {ReviewedShot} shot */
function bar({ chance, best_chance, verdict }) {
  return el("span", { class: `bar ${verdict}`, "--chance": chance, "--best": best_chance });
}

/** @type {(shot: ReviewedShot, total: number, isBonus: boolean) => HTMLElement[]} */
function describe(shot, total, isBonus) {
  const { number, verdict } = shot;
  /** @type {(label: string, chance: number, look: string) => HTMLElement} */
  const meter = (label, chance, look) =>
    el(
      "p",
      { class: `meter ${look}`, "--chance": chance },
      el("span", {}, label),
      el("i"),
      el("b", {}, percent(shot, chance)),
    );
  const best = verdict === "best" ? shot.square : shot.best;
  const meters = [
    meter(t("review-page-this-shot"), shot.chance, verdict),
    meter(t("review-page-best", { square: best }), shot.best_chance, ""),
  ];
  return [
    el(
      "div",
      { class: "shot-head" },
      el("h2", {}, peg(shot.result), callOf(shot), isBonus && bonusStar()),
      el("span", { class: `shot-grade ${verdict}` }, t("review-page-verdict", { verdict })),
    ),
    el("div", { class: "meters" }, shot.reliable ? meters : []),
    el(
      "p",
      { class: "shot-comment" },
      el("span", { class: "eyebrow" }, t("review-page-shot-number", { number, total })),
      " ",
      unbroken(shot.comment),
    ),
  ];
}

/** @param {ReviewedShot} shot */
function inWords(shot) {
  const { number, comment, best: square } = shot;
  const [call, chance] = [callOf(shot), percent(shot, shot.chance)];
  if (!shot.reliable) return t("review-page-shot-aloud-rough", { number, call, comment });
  const said = t("review-page-shot-aloud", { number, call, chance, comment });
  if (shot.verdict === "best") return said;
  const best = t("review-page-best-aloud", { square, chance: percent(shot, shot.best_chance) });
  return `${said} ${best}`;
}

/**
 * Never rounds a doubt to 0% or 100%.
 * @type {(shot: ReviewedShot, chance: number) => string}
 */
function percent({ margin, verdict }, chance) {
  const shown = (/** @type {number} */ share) => share.toLocaleString(locale, { style: "percent" });
  if (chance > 1 - 1e-9 || (!chance && verdict === "impossible")) return shown(chance);
  if (margin) return `~${shown(Math.max(inPercent(chance), 1) / 100)}`;
  if (chance < 0.005) return `<${shown(0.01)}`;
  return chance >= 0.995 ? `>${shown(0.99)}` : shown(inPercent(chance) / 100);
}
