/** What there is to review at an address: a pasted record, a round, or a game that was called aloud. */

import { readStored, writeStored } from "../../lib/browser/storage.js";
import { site } from "../../lib/config.js";
import { t } from "../../lib/messages/messages.js";
import { askOfDevice, openDevice } from "../../lib/players/device.js";
import { findGame } from "../../lib/players/games.js";
import { noGame } from "../../lib/service/error.js";
import { ask, PATHS, viewOf } from "../../lib/service/service.js";
import { button } from "../../lib/ui/controls.js";
import { howItEnded as howCallsEnded } from "../../play/aloud/calls/words.js";
import { openHeldGame } from "../../play/aloud/held.js";
import { howItEnded } from "../../play/aloud/table/words.js";
import { botName } from "../../play/aloud/words.js";
import { PASTED } from "./pasted.js";

/** @import { Watcher } from "../../lib/service/types.js" */
/** @import { Reader, Review } from "./report.js" */
/** @typedef {{ fetch: (watcher: Watcher) => Promise<Review>, reader: Reader }} Subject */

/**
 * A string is where to go instead.
 * @param {string} address What follows "#/".
 * @returns {Promise<Subject | string>}
 */
export async function subjectAt(address) {
  const [place, id, more, key] = address.split("/").filter(Boolean);
  if (place === "review" && id) return id === "record" ? pasted() : match(id, more, key);
  if (place === "history" && id) return keptRound(id);
  if ((place === "table" || place === "calls") && more === "review") return calledAloud(place, id);
  throw noGame(t("page-not-found"));
}

/** Whether a review may be made unasked. On the site, the first one downloads the solver. */
export const coachAtHand = () => !site || readStored("reviewed") === true;

/** @template Found @param {Found} review */
function noted(review) {
  if (review) writeStored("reviewed", true); // one that was stopped may be null
  return review;
}

/** A round in someone's history, whose scores are kept. @type {(address: string, watcher: Watcher) => Promise<Review>} */
export const reviewKept = (address, watcher) =>
  askOfDevice(() => ask("POST /api/device/rounds/{address}/review", { address }, { watcher })).then(
    noted,
  );

/** @type {(record: string, reader: Reader, player?: string) => Subject} */
function ofRecord(record, reader, player) {
  const fetch = (/** @type {Watcher} */ watcher) =>
    ask("POST /api/reviews", new Blob([record]), { watcher, player }).then(noted);
  return { fetch, reader };
}

export function pasted() {
  const record = readStored(PASTED);
  if (typeof record !== "string") throw new Error(t("review-page-no-record"));
  return ofRecord(record, {
    seat: 0,
    you: false,
    back: button(t("review-page-another"), "#/review"),
  });
}

/**
 * @param {string} id
 * @param {string} [asked] A round's number. Without one, the latest round that has ended.
 * @param {string} [watchKey] A spectator's, who has no seat.
 */
async function match(id, asked, watchKey) {
  const token = watchKey ?? (await findGame(id))?.tokens[0];
  if (!token) throw new Error(t("review-page-no-seat"));
  const held = { seat: { id, token } };
  const { phase, round, seat, mode, bot } = await ask("GET /api/games/{id}", {}, held);
  const shown = Number(asked) || (phase === "over" ? round : Math.max(1, round - 1));
  const record = await ask("GET /api/games/{id}/record", { round: shown }, held);
  const game = asked && shown !== round ? `#/round/${id}/${shown}` : `#/game/${id}`;
  const back = button(t("review-page-back"), watchKey ? `#/watch/${id}/${watchKey}` : game);
  return ofRecord(
    record,
    { seat, you: mode !== "shared" && !watchKey, noBot: !bot, back },
    (await openDevice()).id,
  );
}

/** A round in someone's history, whatever has become of its game. @type {(key: string) => Promise<Subject>} */
async function keptRound(key) {
  const { seat, shared, bot } = await askOfDevice(() =>
    ask("GET /api/device/rounds/{address}", { address: key }),
  );
  const back = button(t("history-back"), "#/history");
  return {
    fetch: (watcher) => reviewKept(key, watcher),
    reader: { seat, you: !shared, back, noBot: !bot },
  };
}

/** @type {(kind: "table" | "calls", id: string) => Promise<Subject | string>} */
async function calledAloud(kind, id) {
  const seat = { kind, id, token: (await openHeldGame(kind, [id])).tokens[0] };
  const [view, game] = [await viewOf(seat), `#/${kind}/${id}`];
  if (!view.winner) return game; // a correction has opened it again
  return {
    fetch: (watcher) => ask(`POST ${PATHS[kind]}/{id}/review`, {}, { seat, watcher }),
    reader: {
      seat: 0,
      you: true,
      back: button(t("review-page-back"), game),
      names: [t("game-you"), botName(view) || t("calls-they")],
      outcome: kind === "calls" ? howCallsEnded(view) : howItEnded(view),
    },
  };
}
