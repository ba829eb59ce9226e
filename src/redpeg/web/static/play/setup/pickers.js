/** Choosing the opponent and who starts. Each picker writes into the choice that it is given. */

import { t } from "../../lib/messages/messages.js";
import { radioGroup } from "../../lib/ui/controls.js";
import { svg } from "../../lib/ui/dom.js";

/** @import { First, Options } from "../../lib/service/types.js" */

const MOST_STRIPES = 4;
const EYE = "M8 23q15-18 30 0q-15 18-30 0zM23 21.5a1.5 1.5 0 1 0 0 3a1.5 1.5 0 1 0 0-3";

/** @type {(options: Options, choice: { bot: string }) => HTMLElement} */
export function opponentPicker({ opponents }, choice) {
  const picker = radioGroup({
    legend: t("setup-opponent"),
    look: "cards",
    options: opponents.map((bot, rank) => ({ ...bot, value: bot.name, art: badge(rank) })),
    value: choice.bot,
    onChange: (bot) => Object.assign(choice, { bot }),
  });
  picker.classList.add("opponents");
  return picker;
}

/** @type {(players: string[], choice: { first: First }) => HTMLElement} */
export function firstPicker([me, them], choice) {
  return radioGroup({
    legend: t("setup-first"),
    look: "segments",
    options: [
      { value: "me", title: me },
      { value: "opponent", title: them },
      { value: "random", title: t("setup-first-random") },
    ],
    value: choice.first,
    onChange: (first) => Object.assign(choice, { first }),
  });
}

/**
 * A shoulder badge with one more stripe for each rank, and then an eye.
 * @param {number} rank
 */
function badge(rank) {
  const stripes = Array.from(
    { length: rank + 1 },
    (_, i) => `M13 ${26 - rank * 3.5 + i * 7}l10-6 10 6`,
  );
  return svg(
    "svg",
    { class: "choice-art badge", viewBox: "0 0 46 46", "aria-hidden": true },
    svg("rect", { width: 46, height: 46, rx: 12 }),
    svg("path", { d: rank < MOST_STRIPES ? stripes.join("") : EYE }),
  );
}
