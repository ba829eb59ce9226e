/** The hint button, and the hint that it brings: a square, a heat map and a sentence. */

import { t } from "../../lib/messages/messages.js";
import { onceWarm } from "../../lib/service/retry.js";
import { ask, PATHS } from "../../lib/service/service.js";
import { announce, attempt } from "../../lib/ui/announce.js";
import { button, iconButton } from "../../lib/ui/controls.js";
import { el, fill, unbroken } from "../../lib/ui/dom.js";

/** @import { SeatKey } from "../../lib/service/service.js" */
/** @import { Hint } from "../../lib/service/types.js" */
/** @typedef {{ seat: { key: SeatKey }, signal: AbortSignal }} HintSource */

/**
 * @param {HintSource} source
 * @param {import("../../lib/board/grid.js").Grid} grid
 * @param {(square: string) => void} onSquare Given the square that the hint suggests.
 * @param {string} [label] The button's.
 */
export function hintCard({ seat, signal }, grid, onSquare, label = t("hint-card-ask")) {
  const card = el("div", { class: "hint-card", hidden: true });
  /** Rises whenever a hint is put away, so that a late answer can be told from a wanted one. */
  let asking = 0;

  function clear() {
    asking += 1;
    if (card.hidden) return;
    card.hidden = true;
    grid.set({ heat: null, marks: { hint: null } });
  }

  /** @type {(title: string, sentence: string, note?: string) => void} */
  function say(title, sentence, note) {
    const close = iconButton("close", t("hint-card-hide"), () => {
      clear();
      grid.focus();
    });
    const small = note && el("p", { class: "hint-note" }, note);
    fill(
      card,
      el("div", { class: "hint-head" }, el("b", {}, title), close),
      el("p", {}, unbroken(sentence)),
      small,
    );
    card.hidden = false;
    announce(t("game-heading-aloud", { heading: title, text: sentence }));
  }

  async function request() {
    clear();
    const mine = asking;
    const wanted = () => mine === asking && !signal.aborted;
    const bar = el("progress", { "aria-label": t("hint-card-warming-up") });
    /** @param {{ progress?: number }} error */
    function wait({ progress }) {
      if (card.hidden) say(t("hint-card-wait"), t("hint-card-warming-up"));
      if (!progress) return;
      bar.value = progress;
      if (!bar.isConnected) card.append(el("p", { class: "hint-note" }, bar));
    }
    try {
      const hint = await onceWarm(
        () => ask(`POST ${PATHS[seat.key.kind]}/{id}/hint`, {}, { seat: seat.key }),
        wanted,
        wait,
      );
      if (hint) show(hint);
    } catch (error) {
      if (wanted()) clear(); // no hint is on its way after all
      throw error;
    }
  }

  /** @param {Hint} hint */
  function show(hint) {
    const { square, reason } = hint;
    grid.set({ heat: hint, marks: { hint: square } });
    onSquare(square);
    grid.reveal(square);
    say(t("hint-card-try", { square }), reason, heatKey(hint));
  }

  return { card, clear, button: button(label, attempt(request), { icon: "bulb" }) };
}

/**
 * What a heat map shows, and how far it can be trusted.
 * @param {{ margin: number, reliable: boolean }} odds
 */
export function heatKey({ margin, reliable }) {
  if (!reliable) return t("hint-card-key-rough");
  if (!margin) return t("hint-card-key");
  return t("hint-card-key-estimated", { points: Math.ceil(margin * 100) });
}
