/** Before a battle: waiting for a friend to join, placing a fleet, and waiting for theirs. */

import { playerBoard } from "../../lib/board/player-board.js";
import { bonusSentences, everyOf, ruleList, titleOf } from "../../lib/board/rule-words.js";
import { fleetOf } from "../../lib/board/squares.js";
import { t } from "../../lib/messages/messages.js";
import { ask, gameOptions } from "../../lib/service/service.js";
import { announce, messageOf } from "../../lib/ui/announce.js";
import { button, foldedSection } from "../../lib/ui/controls.js";
import { el, fill } from "../../lib/ui/dom.js";
import { emblem } from "../../lib/ui/error-page.js";
import { actionBar } from "../../lib/ui/layout.js";
import { linkField, qrCode } from "../../lib/ui/links.js";
import { play } from "../../lib/ui/sound.js";
import { fleetPlacer } from "../placing/place-fleet.js";
import { nameAt, namesOf } from "./names.js";
import { spokenCode } from "./seat-tools.js";
import { presence } from "./status.js";

/** @import { Berth } from "../../lib/board/squares.js" */
/** @import { Links } from "../../lib/service/types.js" */
/** @import { StageMaker } from "./play.js" */

const RETRY_SECONDS = 5;

/** @type {StageMaker} */
export function inviteStage({ seat, signal, options, done }) {
  const ways = el("div", { class: "stack" });
  let timer = 0;

  /** The code expires, so it is fetched again when it does. */
  async function refresh() {
    let seconds = RETRY_SECONDS;
    try {
      const [links, { address }, { lanHelp, lanStatus }] = await Promise.all([
        ask("POST /api/games/{id}/links", {}, { seat: seat.key }),
        gameOptions({ fresh: true }),
        import("../setup/lan-help.js"),
      ]);
      const card = invitation(links);
      if (address) fill(ways, card, await lanStatus(refresh));
      else fill(ways, await lanHelp(refresh), onThisComputer(card));
      seconds = (links.code_expires_in ?? 0) + 1;
    } catch (error) {
      fill(ways, el("p", { class: "problem" }, messageOf(error)));
    }
    clearTimeout(timer);
    if (!signal.aborted) timer = setTimeout(refresh, seconds * 1000);
  }

  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    if (!seat.view.names.opponent) return;
    announce(t("invite-joined", { name: nameAt(seat.view, "opponent") }));
    play("turn");
  });
  refresh();
  const { view } = seat;
  const bonus = bonusSentences(everyOf(view.bonus), {
    ...namesOf(view),
    opponent: t("invite-friend"),
  });
  const element = el(
    "div",
    { class: "page" },
    el("h1", {}, t("invite-title")),
    ways,
    actionBar(
      view.ready.you
        ? el("p", { class: "note" }, t("invite-ready"))
        : button(t("invite-place-ships"), done, { look: "primary big" }),
    ),
    el(
      "div",
      { class: "stack" },
      el("h2", {}, titleOf(options, view.preset)),
      ruleList(view, ...bonus),
    ),
  );
  return { element, update: () => {} };
}

/** A link opens the host's own seat in this browser, so it is no way to share one. @param {Node | null} card */
const onThisComputer = (card) =>
  foldedSection(
    t("setup-same-computer"),
    button(t("setup-shared"), "#/new/shared", { icon: "people" }),
    el("p", {}, t("invite-local-link")),
    card,
  );

/** @param {Links} links */
function invitation({ invite_link, code }) {
  if (!invite_link) return null;
  return el(
    "div",
    { class: "card invitation" },
    el(
      "div",
      { class: "stack" },
      linkField(t("invite-link"), invite_link),
      spokenCode(code, invite_link),
    ),
    qrCode(invite_link),
  );
}

/** @type {StageMaker} */
export function placingStage(context) {
  const { seat, signal } = context;
  const opponent = presence(context);
  /** @param {Berth[]} berths */
  const onReady = (berths) => seat.send("PUT /api/games/{id}/fleet", { fleet: fleetOf(berths) });
  const element = fleetPlacer(seat.view, { signal, onReady, aside: opponent.element });
  return { element, update: opponent.update };
}

/** @type {StageMaker} */
export function waitingStage(context) {
  const { view } = context.seat;
  const opponent = presence(context);
  const ocean = playerBoard(view.rules, "you", {
    label: t("board-ocean"),
    kind: "ocean",
    whole: true,
  });
  ocean.update(view);
  const [title, line] = view.spectator
    ? [t("waiting-spectator-title"), t("waiting-spectator")]
    : [t("waiting-title"), t("waiting-for", { name: nameAt(view, "opponent") })];
  const element = el(
    "div",
    { class: "page narrow centred" },
    el("div", { class: "stack" }, el("h1", {}, title), el("p", {}, line), opponent.element),
    view.spectator ? emblem() : ocean.grid.element,
  );
  return { element, update: opponent.update };
}
