/** What a player can do besides play: read the rules, share the game, react, resign. */

import { fleetList } from "../../lib/board/fleet-list.js";
import { ruleList, titleOf } from "../../lib/board/rule-words.js";
import { t } from "../../lib/messages/messages.js";
import { deviceLasts } from "../../lib/players/device.js";
import { ServiceError } from "../../lib/service/error.js";
import { ask } from "../../lib/service/service.js";
import { attempt, toast } from "../../lib/ui/announce.js";
import { button, iconButton } from "../../lib/ui/controls.js";
import { confirmed, openDialog } from "../../lib/ui/dialog.js";
import { el } from "../../lib/ui/dom.js";
import { actionBar } from "../../lib/ui/layout.js";
import { linkField, qrCode } from "../../lib/ui/links.js";
import { nameAt } from "./names.js";

/** @import { Seat } from "../../lib/service/seat.js" */
/** @import { IconName } from "../../lib/ui/icons.js" */
/** @import { StageContext } from "./play.js" */

/** @type {(context: Pick<StageContext, "seat" | "game" | "options">) => import("./play.js").Stage} */
export function gameFooter({ seat, game, options }) {
  const { view } = seat;
  const title = titleOf(options, view.preset);
  const showRules = () => openDialog(title, ruleList(view), fleetList(t("join-fleet"), view.rules));
  const plays = !view.spectator;
  const reachable = plays && options.address && view.mode !== "shared";
  /** @type {(label: string, icon: IconName, action: (seat: Seat) => unknown) => HTMLElement} */
  function tool(label, icon, action) {
    const onclick = attempt(() => action(seat));
    return button(label, onclick, { look: "quiet", icon });
  }
  const word = tool(t("word-set"), "key", askForWord);
  const [callOff, giveUp] = [t("resign-call-off"), t("resign-button")].map((label) =>
    tool(label, "flag", resign),
  );
  const element = el(
    "div",
    { class: "game-footer row" },
    tool(view.preset ? t("game-rules", { game: title }) : title, "book", showRules),
    roundsButton({ seat, game }, "quiet"),
    reachable && tool(t("link-watch"), "eye", showWatchLink),
    reachable && tool(t("link-move"), "phone", showSeatLink),
    plays && view.mode === "friend" && word,
    plays && [callOff, giveUp],
  );
  function update() {
    const { has_word, names } = seat.view;
    word.hidden = has_word;
    callOff.hidden = Boolean(names.opponent);
    giveUp.hidden = !names.opponent;
  }
  return { element, update };
}

/** Leads to each round before this one, if there are any. @type {(context: Pick<StageContext, "seat" | "game">, look?: string) => Node | null} */
export function roundsButton({ seat: { key, view }, game }, look) {
  if (view.round === 1) return null;
  const unsaved = game.owners && deviceLasts() ? "" : `/${key.token}`;
  function list() {
    const rounds = Array.from({ length: view.round - 1 }, (_, i) => view.round - 1 - i);
    const links = rounds.map((round) =>
      button(t("round-number", { round }), `#/round/${key.id}/${round}${unsaved}`),
    );
    openDialog(t("round-earlier"), el("div", { class: "reactions" }, links));
  }
  return button(t("round-earlier"), list, { look, icon: "again" });
}

/** @type {(seat: Seat) => Promise<void>} */
async function resign(seat) {
  const { version, round } = seat.view;
  const name = nameAt(seat.view, "opponent");
  const [title, detail, yes] = name
    ? [t("resign-title"), t("resign-detail", { name }), t("resign-yes")]
    : [t("resign-call-off-title"), t("resign-call-off-detail"), t("resign-call-off-yes")];
  if (!(await confirmed({ title, detail, yes, no: t("resign-no") }))) return;
  try {
    await seat.send("POST /api/games/{id}/resign", {}, { version });
  } catch (error) {
    const stale = error instanceof ServiceError && error.code === "conflict";
    if (!stale || seat.view.round !== round) throw error;
    // A friend has joined, so it would be a loss: that is another question.
    toast(error.message);
    await resign(seat);
  }
}

/** @param {Seat} seat */
async function askForWord(seat) {
  const { newWordField } = await import("./secret-word.js");
  const field = newWordField(() => Object.values(seat.view.names));
  const problem = el("p", { class: "problem" });
  async function save() {
    if (!field.word()) throw new Error(t("word-empty"));
    await seat.send("PUT /api/games/{id}/word", { word: field.word() });
    dialog.close();
    toast(t("word-saved"));
  }
  const dialog = openDialog(
    t("word-set"),
    el(
      "form",
      { class: "stack", novalidate: true, onsubmit: attempt(save, problem) },
      field.element,
      actionBar(
        el("div", { role: "alert" }, problem),
        el("button", { class: "button primary" }, t("word-save")),
      ),
    ),
  );
}

/** @param {Seat} seat */
async function showWatchLink(seat) {
  const { watch_link } = await ask("POST /api/games/{id}/links", {}, { seat: seat.key });
  const about = el("p", {}, t("link-watch-about"));
  openDialog(
    t("link-watch-title"),
    about,
    qrCode(watch_link),
    linkField(t("link-watch"), watch_link),
  );
}

/** @param {Seat} seat */
async function showSeatLink(seat) {
  const { seat_link } = await ask("POST /api/games/{id}/links", {}, { seat: seat.key });
  const about = el("p", { class: "note" }, t("link-move-about"));
  openDialog(
    t("link-move-title"),
    about,
    qrCode(seat_link),
    linkField(t("link-private"), seat_link),
  );
}

/** @param {import("./play.js").StageContext} context */
export function reactionButton({ seat, options }) {
  if (seat.view.mode !== "friend" || seat.view.spectator) return null;
  return iconButton("smile", t("game-react"), () => {
    const buttons = options.reactions.map(({ name, text }) => {
      const send = () => {
        dialog.close();
        return seat.send("POST /api/games/{id}/reactions", { reaction: name });
      };
      return button(text, attempt(send));
    });
    const dialog = openDialog(t("game-react-title"), el("div", { class: "reactions" }, buttons));
  });
}
