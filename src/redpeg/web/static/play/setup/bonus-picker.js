/** Choosing who has bonus shots, and how many. */

import { t } from "../../lib/messages/messages.js";
import { radioGroup } from "../../lib/ui/controls.js";
import { el, fill } from "../../lib/ui/dom.js";
import { BONUS_LEVELS } from "./choice.js";

/**
 * @param {string[]} players By seat.
 * @param {{ bonus: number[] }} choice It is written into: for each seat, a level or 0.
 */
export function bonusPicker(players, choice) {
  let seat = choice.bonus.findIndex(Boolean);
  let every = choice.bonus[seat] ?? BONUS_LEVELS[0];
  const about = el("p", { class: "soft small", "aria-live": "polite" });
  const who = radioGroup({
    legend: t("setup-bonus"),
    look: "segments",
    options: [t("setup-bonus-nobody"), ...players].map((title, i) => ({
      value: String(i - 1),
      title,
    })),
    value: String(seat),
    onChange: (value) => choose(Number(value), every),
  });
  const level = radioGroup({
    legend: t("setup-bonus-amount"),
    look: "segments",
    options: BONUS_LEVELS.map((it) => ({
      value: String(it),
      title: t("setup-bonus-level", { every: it }),
    })),
    value: String(every),
    onChange: (value) => choose(seat, Number(value)),
  });
  const howMuch = el("div", { class: "stack" }, level, about);

  /** @type {(helped: number, level: number) => void} */
  function choose(helped, level) {
    [seat, every] = [helped, level];
    choice.bonus = players.map((_, i) => (i === seat ? every : 0));
    howMuch.hidden = seat < 0;
    fill(about, t("setup-bonus-about", { every }));
  }

  choose(seat, every);
  return el("div", { class: "stack" }, who, howMuch);
}
