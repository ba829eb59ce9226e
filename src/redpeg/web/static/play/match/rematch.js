/** Offering and accepting a rematch, and making it more even. */

import { bonusSentences, everyOf } from "../../lib/board/rule-words.js";
import { t } from "../../lib/messages/messages.js";
import { attempt } from "../../lib/ui/announce.js";
import { toggle } from "../../lib/ui/controls.js";
import { el, fill } from "../../lib/ui/dom.js";
import { actionBar } from "../../lib/ui/layout.js";
import { nameAt, namesOf } from "./names.js";

/** @import { Seat } from "../../lib/service/seat.js" */
/** @import { Side, View } from "../../lib/service/types.js" */

/** @type {(view: View, every: Record<Side, number>) => string} */
const bonusTerms = (view, every) =>
  bonusSentences(every, namesOf(view)).join(" ") || t("bonus-none");

/** @type {(seat: Seat, player: string | undefined) => import("./play.js").Stage} */
export function rematchControls(seat, player) {
  const { evener_bonus, bonus } = seat.view;
  const played = everyOf(bonus);
  let wanted = played;
  const offer = attempt(() => {
    const { you, opponent } = seat.view.rematch_bonus ?? wanted;
    const bySeat = seat.view.seat ? [opponent, you] : [you, opponent];
    return seat.send("POST /api/games/{id}/rematch", { bonus: bySeat }, { player });
  });
  const drop = attempt(() => seat.send("DELETE /api/games/{id}/rematch", {}));
  const go = el("button", { class: "button primary big", type: "button", onclick: offer });
  const back = el("button", { class: "button quiet", type: "button", onclick: drop });
  const note = el("p", { class: "note" });
  const buttons = el("div", { class: "rematch row" }, go, back);
  const even =
    evener_bonus &&
    toggle(t("rematch-even"), bonusTerms(seat.view, evener_bonus), false, (on) => {
      wanted = on ? evener_bonus : played;
    });
  const element = actionBar(el("div", { role: "status" }, note), even, buttons);

  function update() {
    const { rematch, rematch_bonus, rematch_declined, opponent_deleted, spectator, winner } =
      seat.view;
    const name = nameAt(seat.view, "opponent");
    const news = opponent_deleted
      ? t("rematch-deleted", { name })
      : rematch_declined
        ? t("rematch-declined", { name })
        : "";
    const [yes, no, state] = {
      none: [t("rematch-offer"), "", news],
      you: [t("rematch-offered"), t("rematch-withdraw"), t("rematch-waiting", { name })],
      opponent: [t("rematch-accept"), t("rematch-decline"), t("rematch-wanted", { name })],
    }[rematch ?? "none"];
    const changed =
      rematch_bonus &&
      (rematch_bonus.you !== played.you || rematch_bonus.opponent !== played.opponent);
    const words = changed ? `${state} ${bonusTerms(seat.view, rematch_bonus)}` : state;
    element.hidden = spectator || !winner;
    buttons.hidden = opponent_deleted;
    if (even) even.hidden = opponent_deleted || rematch !== null;
    go.setAttribute("aria-disabled", String(rematch === "you"));
    back.hidden = !no;
    fill(go, yes);
    fill(back, no);
    if (note.textContent !== words) fill(note, words);
  }
  return { element, update };
}
