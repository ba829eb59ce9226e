/** Whom to play next. docs/progress.md gives the rule. */

/** @import { Tally } from "../../lib/players/rounds.js" */

/** Of the latest five against one opponent. */
const WINS_NEEDED = 3;

/**
 * @typedef {object} Suggestion
 * @property {"classic" | "salvo"} preset
 * @property {string} bot
 * @property {"first" | "stay" | "up" | "top" | "salvo"} reason
 * @property {string} [beaten] The opponent whose defeats have earned it.
 */

/**
 * @param {Tally[]} tallies
 * @param {string[]} bots Easiest first.
 * @returns {Suggestion[]}
 */
export function suggestions(tallies, bots) {
  /** @param {Suggestion["preset"]} preset */
  function standing(preset) {
    const own = tallies.filter((tally) => tally.preset === preset);
    const hardest = (/** @type {(tally: Tally) => boolean} */ test) =>
      Math.max(-1, ...own.filter(test).map(({ bot }) => bots.indexOf(bot ?? "")));
    const beaten = hardest(({ latest }) => latest.filter(({ won }) => won).length >= WINS_NEEDED);
    const level = Math.max(
      beaten + 1,
      hardest(({ won }) => won > 0),
    );
    return { beaten, level, begun: hardest(() => true) >= 0 };
  }

  /** @type {(preset: Suggestion["preset"], lowest: number) => Suggestion} */
  function next(preset, lowest) {
    const { beaten, level, begun } = standing(preset);
    const at = Math.max(level, lowest);
    const bot = bots[Math.min(at, bots.length - 1)];
    if (!begun) return { preset, bot, reason: preset === "salvo" ? "salvo" : "first" };
    if (at === bots.length) return { preset, bot, reason: "top" };
    const met = tallies.some((tally) => tally.preset === preset && tally.bot === bot);
    const earned = beaten >= 0 && at === beaten + 1 && !met;
    return earned
      ? { preset, bot, reason: "up", beaten: bots[beaten] }
      : { preset, bot, reason: "stay" };
  }

  const mastered = standing("classic").beaten >= bots.indexOf("admiral");
  return [next("classic", 0), ...(mastered ? [next("salvo", bots.indexOf("captain"))] : [])];
}
