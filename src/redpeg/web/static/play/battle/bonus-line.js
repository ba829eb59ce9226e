/** The line that always says who has bonus shots, and lights up when one is due. */

import { bonusSentences, everyOf } from "../../lib/board/rule-words.js";
import { t } from "../../lib/messages/messages.js";
import { announce } from "../../lib/ui/announce.js";
import { el, fill } from "../../lib/ui/dom.js";
import { icon } from "../../lib/ui/icons.js";
import { play } from "../../lib/ui/sound.js";

/** @import { Side, View } from "../../lib/service/types.js" */

/** Marks a shot as a bonus shot. */
export const bonusStar = () =>
  el("span", { class: "bonus-star", role: "img", "aria-label": t("bonus-shot") }, icon("star"));

export function bonusLine() {
  const [rule, now] = [el("span", { class: "bonus-rule" }), el("span", { class: "bonus-now" })];
  const element = el("p", { class: "bonus-line", hidden: true }, icon("star"), rule, now);
  let due = "";

  /**
   * @param {Pick<View, "bonus" | "fired" | "received">} view
   * @param {Record<Side, string>} names Each as it stands alone: "You", "Mia".
   * @param {Side | null} toFire
   */
  function update({ bonus, fired, received }, names, toFire) {
    const sentences = bonusSentences(everyOf(bonus), names);
    const next = (toFire === "you" ? fired : received).length;
    const side = toFire && bonus[toFire].shots.includes(next) ? toFire : null;
    const words = side ? t("bonus-now", { name: names[side] }) : "";
    element.hidden = !sentences.length;
    element.classList.toggle("due", Boolean(side));
    fill(rule, sentences.join(" "));
    fill(now, words);
    if (words && words !== due) {
      announce(words);
      play("bonus");
    }
    due = words;
  }

  return { element, update };
}
