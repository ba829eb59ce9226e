/** The lists of games to resume and games finished. */

import { titleOf } from "../setup/rule-words.js";
import { addressOf, findGame, forgetGame, summaries } from "../state/saved-games.js";
import { more } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { savedRow } from "../ui/ways.js";
import { nameOf, verdictOf } from "./names.js";

/** @import { Options, Summary } from "../api/types.js" */

const SHOWN = 3;

/** @param {Options} options */
export async function gameLists(options) {
  const games = (await summaries()).filter(({ ended }) => ended !== "cancelled");
  /** @type {(title: string, over: boolean) => Node | null} */
  const list = (title, over) => {
    const chosen = games.filter(({ phase }) => (phase === "over") === over);
    return section(
      title,
      chosen.map((game) => gameRow(game, options)),
    );
  };
  return { resume: list("Carry on", false), finished: list("Finished games", true) };
}

/** @type {(title: string, rows: Node[]) => Node | null} */
export function section(title, rows) {
  if (!rows.length) return null;
  const list = (/** @type {Node[]} */ some) => el("ul", { class: "plain-list ways" }, some);
  return el(
    "section",
    { class: "stack", "aria-label": title },
    el("h2", { class: "eyebrow" }, title),
    list(rows.slice(0, SHOWN)),
    rows.length > SHOWN && more(`${rows.length - SHOWN} more`, list(rows.slice(SHOWN))),
  );
}

/** @param {Summary} game */
function stateOf(game) {
  if (game.phase === "over") return verdictOf(game);
  if (!game.names.opponent) return "Waiting for a friend";
  if (game.mode === "shared") return game.phase === "placing" ? "Placing ships" : "In play";
  if (!game.ready.you) return "Place your ships";
  return game.your_turn ? "Your turn" : "Their turn";
}

/** @type {(game: Summary, options: Options) => Node} */
function gameRow(game, options) {
  const saved = findGame(game.id);
  const waitsForYou = game.phase !== "over" && (game.your_turn || !game.ready.you);
  return savedRow({
    href: saved && addressOf(saved),
    title: `${nameOf(game, "you")} and ${nameOf(game, "opponent")}`,
    state: [
      el("b", { class: waitsForYou && "urgent" }, stateOf(game)),
      ` · ${titleOf(options, game.preset)}`,
    ],
    updated: game.updated * 1000,
    forget: () => forgetGame(game.id),
  });
}
