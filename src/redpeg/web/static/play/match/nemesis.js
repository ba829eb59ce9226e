/** What Nemesis says that it has noticed, and telling it to forget. */

import { t } from "../../lib/messages/messages.js";
import { askOfDevice, nameAmongOthers, openDevice } from "../../lib/players/device.js";
import { ask } from "../../lib/service/service.js";
import { attempt, messageOf } from "../../lib/ui/announce.js";
import { button } from "../../lib/ui/controls.js";
import { confirmed } from "../../lib/ui/dialog.js";
import { el, fill, unbroken } from "../../lib/ui/dom.js";

/** @import { Rules } from "../../lib/service/types.js" */

/** @type {(player: string, rules?: Rules) => Promise<import("redpeg-api").Noticed>} */
const noticed = (player, rules) =>
  askOfDevice(() => ask("POST /api/players/{player}/nemesis", { player, rules }));

/** The card under a result. @type {(player: string, rules: Rules, signal: AbortSignal) => HTMLElement} */
export function noticedCard(player, rules, signal) {
  const words = el("div", { role: "status" });
  const forgetting = forgetButton(() => player, show);
  async function show() {
    try {
      const { remembered, sentences } = await noticed(player, rules);
      const [studied, ...found] = sentences;
      const said = found.map((sentence) => el("p", {}, unbroken(sentence)));
      forgetting.hidden = !remembered;
      if (words.textContent !== sentences.join(""))
        fill(words, el("p", {}, el("strong", {}, studied)), said);
    } catch (error) {
      fill(words, el("p", {}, messageOf(error)));
    }
  }
  document.addEventListener("visibilitychange", () => document.hidden || show(), { signal });
  show();
  return el("section", { class: "card noticed" }, words, forgetting);
}

/** The line under the opponents. Call `show` once Nemesis is chosen. */
export function memoryLine() {
  const words = el("p", { role: "status" });
  let player = "";
  const forgetting = forgetButton(() => player, show);
  async function show() {
    try {
      player = (await openDevice()).id;
      const { remembered: count } = await noticed(player);
      const name = nameAmongOthers(player);
      fill(words, name && `${t("daily-player", { name })} `, t("nemesis-remembers", { count }));
      forgetting.hidden = !count;
    } catch (error) {
      fill(words, messageOf(error));
    }
  }
  return { element: el("div", { class: "row memory-line" }, words, forgetting), show };
}

/** @type {(whom: () => string, onForgotten: () => unknown) => HTMLElement} */
function forgetButton(whom, onForgotten) {
  async function forget() {
    const [player, name] = [whom(), nameAmongOthers(whom())];
    const sure = await confirmed({
      title: name ? t("nemesis-forget-title-of", { name }) : t("nemesis-forget-title"),
      detail: t("nemesis-forget-detail"),
      yes: t("nemesis-forget-yes"),
      no: t("nemesis-forget-no"),
    });
    if (!sure) return;
    await askOfDevice(() => ask("DELETE /api/players/{player}/nemesis", { player }));
    await onForgotten();
  }
  const element = button(t("nemesis-forget"), attempt(forget), { look: "quiet" });
  return Object.assign(element, { hidden: true });
}
