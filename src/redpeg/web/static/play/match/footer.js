/** What a player can do besides play: read the rules, share the game, react, resign. */

import { fleetList } from "../../lib/board/fleet-list.js";
import { ruleList, titleOf } from "../../lib/board/rule-words.js";
import { t } from "../../lib/messages/messages.js";
import { deviceLasts } from "../../lib/players/device.js";
import { ServiceError } from "../../lib/service/error.js";
import { attempt, toast } from "../../lib/ui/announce.js";
import { button, iconButton } from "../../lib/ui/controls.js";
import { confirmed, openDialog } from "../../lib/ui/dialog.js";
import { el } from "../../lib/ui/dom.js";
import { bonusWords, nameAt, player } from "./names.js";
import { seatTools, tool } from "./seat-tools.js";

/** @import { Seat } from "../../lib/service/seat.js" */
/** @import { StageContext } from "./play.js" */

/** @type {(context: Pick<StageContext, "seat" | "game" | "options">) => import("./play.js").Stage} */
export function gameFooter({ seat, game, options }) {
  const { view } = seat;
  const title = titleOf(options, view.preset);
  const showRules = () =>
    openDialog(title, ruleList(view, ...bonusWords(view)), fleetList(t("join-fleet"), view.rules));
  const tools = seatTools({ seat, options });
  const [callOff, giveUp] = [t("resign-call-off"), t("resign-button")].map((label) =>
    tool(label, "flag", () => resign(seat)),
  );
  const element = el(
    "div",
    { class: "game-footer row" },
    view.spectator && view.round > 1 && scoreLine(view),
    tool(view.preset ? t("game-rules", { game: title }) : title, "book", showRules),
    roundsButton({ seat, game }, "quiet"),
    tools.buttons,
    !view.spectator && [callOff, giveUp],
  );
  function update() {
    const { names } = seat.view;
    tools.update();
    callOff.hidden = Boolean(names.opponent);
    giveUp.hidden = !names.opponent;
  }
  return { element, update };
}

/** For a watcher, who may have come after the earlier rounds. @param {Seat["view"]} view */
function scoreLine(view) {
  const { you, opponent } = view.score;
  const score = `${nameAt(view, "you")} ${you} – ${opponent} ${nameAt(view, "opponent")}`;
  return el("p", { class: "watched-score" }, t("watch-score", { score }));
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
    ? [t("resign-title"), t("resign-detail", player(seat.view, "opponent")), t("resign-yes")]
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
