/** The lists of games to resume and games finished. */

import { titleOf } from "../setup/rule-words.js";
import { addressOf, findGame, forgetGame, summaries } from "../state/saved-games.js";
import { iconButton, more } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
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
  const players = `${nameOf(game, "you")} and ${nameOf(game, "opponent")}`;
  const day = new Date(game.updated * 1000).toLocaleDateString("en", {
    day: "numeric",
    month: "short",
  });
  const saved = findGame(game.id);
  const waitsForYou = game.phase !== "over" && (game.your_turn || !game.ready.you);
  const remove = async () => {
    const detail = "This browser will forget your seat, and you cannot come back to the game.";
    if (!(await confirmed({ title: "Remove this game?", detail, yes: "Remove", no: "Keep it" })))
      return;
    forgetGame(game.id);
    row.remove();
  };
  const row = el(
    "li",
    { class: "way saved" },
    el(
      "a",
      { href: saved && addressOf(saved) },
      el("strong", {}, players),
      el("small", {}, el("b", { class: waitsForYou && "urgent" }, stateOf(game))),
      el("small", {}, ` · ${titleOf(options, game.preset)} · ${day}`),
    ),
    iconButton("close", `Remove the game: ${players}`, remove),
  );
  return row;
}
