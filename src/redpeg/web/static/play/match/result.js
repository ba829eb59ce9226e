/** The end of a game: who won, both fleets, the figures, and what next. */

import { peg } from "../../lib/board/grid.js";
import { playerBoard } from "../../lib/board/player-board.js";
import { hitsIn, shotsInOrder } from "../../lib/board/shots.js";
import { callOf } from "../../lib/board/words.js";
import { t } from "../../lib/messages/messages.js";
import { ask } from "../../lib/service/service.js";
import { announce, attempt } from "../../lib/ui/announce.js";
import { button, foldedSection } from "../../lib/ui/controls.js";
import { download, el, unbroken } from "../../lib/ui/dom.js";
import { actionBar } from "../../lib/ui/layout.js";
import { play } from "../../lib/ui/sound.js";
import { callLog } from "./call-log.js";
import { reactionButton, roundsButton } from "./footer.js";
import { bonusWords, nameOf, otherSide, player, resultOf, sidesOf, usesNames } from "./names.js";
import { noticedCard } from "./nemesis.js";
import { rematchControls } from "./rematch.js";
import { presence } from "./status.js";

/** @import { Child } from "../../lib/ui/dom.js" */
/** @import { SeatKey } from "../../lib/service/service.js" */
/** @import { Side, View } from "../../lib/service/types.js" */

const CONFETTI = 18;

/** @type {import("./play.js").StageMaker} */
export function resultStage(context) {
  const { seat, game } = context;
  const owner = game.owners?.find(Boolean) ?? undefined;
  const { view } = seat;
  const [rematch, opponent] = [rematchControls(seat, owner), presence(context)];
  if (view.winner) play(cheers(view) ? "won" : "lost");
  announce(t("game-heading-aloud", { heading: resultOf(view), text: howItEnded(view) }));
  const element = resultPage(seat.key, view, Boolean(game.owners), rematch.element, {
    next: [button(t("page-home"), "#/"), view.winner && reactionButton(context), opponent.element],
    folded: [roundsButton(context)],
  });
  if (cheers(view)) element.querySelector(".verdict")?.prepend(confetti());
  if (view.bot === "nemesis" && owner) {
    element.querySelector(".verdict")?.after(noticedCard(owner, view.rules, context.signal));
  }
  const update = () => {
    rematch.update();
    opponent.update();
  };
  return { element, update };
}

/** @type {(key: SeatKey, view: View, held: boolean, gameAddress: string) => Node} */
export function earlierRound(key, view, held, gameAddress) {
  const back = actionBar(button(t("round-back"), gameAddress, { look: "primary big" }));
  return resultPage(key, view, held, back);
}

/** @param {View} view */
const cheers = (view) => view.winner === "you" || (view.winner !== null && usesNames(view));

/**
 * @param {SeatKey} key
 * @param {View} view
 * @param {boolean} held Whether this device has the seat.
 * @param {Node} bar
 * @param {{ next: Child[], folded: Child[] }} [more] What else the player can do, if the round is the latest.
 */
function resultPage(key, view, held, bar, more) {
  const [cheer, played, log] = [cheers(view), view.ready.you && view.ready.opponent, callLog()];
  const saveRecord = attempt(() => downloadRecord(key, view.round));
  const heading =
    cheer && view.winner ? t("result-won-cheer", player(view, view.winner)) : resultOf(view);
  const round = (view.round > 1 || !more) && t("round-number", { round: view.round });
  const review = more ? `#/review/${view.id}` : `#/review/${view.id}/${view.round}`;
  const tools = [
    played && button(t("result-record"), saveRecord, { icon: "download" }),
    ...(more?.folded ?? []),
  ];
  log.update(view);
  return el(
    "div",
    { class: "result" },
    el(
      "section",
      { class: `verdict ${cheer ? "cheer" : ""}` },
      el(
        "div",
        {},
        round && el("p", {}, round),
        el("h1", {}, heading),
        el("p", {}, unbroken(howItEnded(view))),
        bonusWords(view).map((words) => el("p", {}, words)),
      ),
      view.winner && score(view),
    ),
    bar,
    el(
      "div",
      { class: "what-next row" },
      played && held && button(t("result-review"), review, { icon: "chart" }),
      more?.next,
    ),
    played &&
      el(
        "div",
        { class: "both-fleets" },
        sidesOf(view).map((side) => fleetShown(view, otherSide(side))),
      ),
    tools.some(Boolean) &&
      foldedSection(t("result-more"), el("div", { class: "what-next row" }, tools), log.element),
  );
}

/** @param {View} view */
function howItEnded(view) {
  if (!view.winner) return t("result-nobody-joined");
  const loser = player(view, otherSide(view.winner));
  if (view.ended === "resigned") return t("result-resigned", loser);
  if (view.ended === "claimed") return t("result-claimed", loser);
  const [{ report }] = shotsInOrder(view).slice(-1);
  return [t("result-sunk", loser), t("result-last-call", { call: callOf(report) })].join(" ");
}

/** @param {View} view */
function score(view) {
  const sides = sidesOf(view).map((side) =>
    el("div", {}, el("dt", {}, nameOf(view, side)), el("dd", {}, view.score[side])),
  );
  return el(
    "div",
    { role: "group", "aria-label": t("result-score") },
    el("dl", { class: "score" }, sides),
  );
}

function confetti() {
  const pegs = Array.from({ length: CONFETTI }, (_, i) =>
    el(
      "span",
      { "--x": (i + Math.random()) / CONFETTI, "--lag": Math.random() },
      peg(i % 3 ? "hit" : "miss"),
    ),
  );
  return el("div", { class: "confetti" }, pegs);
}

/** A fleet, and how well it was shot at. @type {(view: View, owner: Side) => Node} */
function fleetShown(view, owner) {
  const label = t("result-fleet", player(view, owner));
  const kind = owner === "you" && !view.spectator ? "ocean" : "target";
  const board = playerBoard(view.rules, owner, { label, kind, whole: true });
  board.update(view);
  const shots = owner === "you" ? view.received : view.fired;
  const hits = hitsIn(shots).length;
  const percent = Math.round((100 * hits) / shots.length);
  const figures = [
    [t("result-shots", player(view, otherSide(owner))), shots.length],
    [t("result-hits"), hits],
    [t("result-accuracy"), shots.length ? t("result-percent", { percent }) : "–"],
  ].map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value)));
  return el(
    "section",
    { class: "stack" },
    el(
      "h2",
      {},
      label,
      " ",
      view.winner === owner && el("span", { class: "winner" }, t("result-winner")),
    ),
    board.grid.element,
    el("dl", { class: "figures" }, figures),
  );
}

/** @type {(key: SeatKey, round: number) => Promise<void>} */
async function downloadRecord(key, round) {
  const record = new Blob([await ask("GET /api/games/{id}/record", { round }, { seat: key })], {
    type: "text/plain;charset=utf-8",
  });
  download(`redpeg-${key.id}-${round}.txt`, record);
}
