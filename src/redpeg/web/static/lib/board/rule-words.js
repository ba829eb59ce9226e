/** Rules in plain sentences, for reading before a game. */

import { t } from "../messages/messages.js";
import { el } from "../ui/dom.js";

/** @import { Options, Rules, Side, View } from "../service/types.js" */

const SECONDS_IN = { day: 86_400, hour: 3600, minute: 60 };

/**
 * @param {Options} options
 * @param {string | Rules | null} preset
 */
export function titleOf({ presets }, preset) {
  return presets.find(({ name }) => name === preset)?.title ?? t("house-rules");
}

/** A time as a whole number of its largest unit, for a message. @param {number} seconds */
export function roundDuration(seconds) {
  for (const [unit, size] of Object.entries(SECONDS_IN)) {
    if (seconds >= size) return { unit, count: Math.round(seconds / size) };
  }
  return { unit: "second", count: Math.ceil(seconds) };
}

/**
 * @param {{ rules: Rules, hints?: boolean, claim_after?: number | null, turn_seconds?: number | null }} game
 * @param {...(string | undefined)} more On bonus shots, and on who starts.
 */
export function ruleList({ rules, hints, claim_after, turn_seconds }, ...more) {
  const { rows, columns, ships, announce } = rules;
  const lines = [
    t("rules-fleet-and-grid", { count: ships.length, rows, columns }),
    shotsSentence(rules),
    rules.extra_shot_on_hit && t("rules-extra-shot"),
    t("rules-announce", { announce }),
    !rules.touching && (rules.corners ? t("rules-corners") : t("rules-no-touching")),
    hints !== undefined && (hints ? t("rules-hints") : t("rules-no-hints")),
    turn_seconds && t("rules-turn-seconds", roundDuration(turn_seconds)),
    claim_after && t("rules-claim-after", roundDuration(claim_after)),
    ...more,
  ];
  const items = lines.filter(Boolean).map((line) => el("li", {}, line));
  return el("ul", { class: "rule-list" }, items);
}

/** For each side, the shots that earn a bonus shot, or 0. @param {View["bonus"]} bonus */
export const everyOf = ({ you, opponent }) => ({ you: you.every, opponent: opponent.every });

/**
 * "Mia: a bonus shot every 2 shots.", for each side that has them.
 * @type {(every: Record<Side, number>, names: Record<Side, string>) => string[]}
 */
export function bonusSentences(every, names) {
  const sides = /** @type {Side[]} */ (["you", "opponent"]).filter((side) => every[side]);
  return sides.map((side) => t("bonus-rule", { name: names[side], count: every[side] }));
}

/** @param {Rules} rules */
function shotsSentence({ salvo, salvo_shots: count }) {
  if (typeof count === "number") return t("rules-fixed-salvo", { count });
  return salvo ? t("rules-salvo") : t("rules-one-shot");
}
