/** This browser's matches, as the home page lists them. */

import { titleOf } from "../../lib/board/rule-words.js";
import { readStored, writeStored } from "../../lib/browser/storage.js";
import { site } from "../../lib/config.js";
import { t, tNodes } from "../../lib/messages/messages.js";
import {
  addressOf,
  deleteGame,
  findGame,
  savedGames,
  summaries,
} from "../../lib/players/saved-games.js";
import { el } from "../../lib/ui/dom.js";
import { PLACING, saveUnstarted, unstarted } from "../placing/unstarted.js";
import { nameAt, player, resultOf } from "./names.js";

/** @import { Options, Summary, View } from "../../lib/service/types.js" */
/** @import { SavedGame } from "../../lib/players/saved-games.js" */
/** @import { Listed } from "../../lib/ui/link-cards.js" */

/** How many games with friends are asked about often. A school shares one address's limit. */
const FOLLOWED = 10;

/** Loaded only once a round has ended, so that a first game does not wait for it. */
const collector = () => import("../../lib/players/collect.js");

/** What the service last said of each saved match. */
export class MatchList {
  /** A summary, or the error code of a match that cannot be read. @type {Map<string, Summary | string>} */
  #found = new Map();
  #collecting = false;

  /**
   * Ask again, and say whether any row would differ.
   * @param {boolean} all Or only the games that a friend is most likely to move in.
   */
  async refresh(all) {
    const wanted = all ? null : this.#followed();
    const asked = savedGames("match").filter(({ id }) => !wanted || wanted.includes(id));
    const before = this.#gist(asked);
    const found = await summaries(asked.map(({ id, tokens }) => ({ id, token: tokens[0] })));
    for (const { id } of asked) this.#found.delete(id);
    for (const game of found.games) if (game.ended !== "cancelled") this.#found.set(game.id, game);
    for (const { id, code } of found.unreadable) this.#found.set(id, code);
    return this.#gist(asked) !== before;
  }

  /** @param {Options} options */
  rows(options) {
    const kept = readStored("outlines");
    /** @type {Record<string, object | null>} */
    const outlines = {};
    const rows = savedGames("match").flatMap((saved) => {
      const game = this.#found.get(saved.id);
      outlines[saved.id] = null;
      if (!game) return [];
      const row =
        typeof game === "string"
          ? unreadable(outlined(saved, kept), saved, game)
          : listed(saved, game, options);
      outlines[saved.id] = { over: row.over, updated: row.updated };
      return [row];
    });
    writeStored("outlines", outlines);
    return rows;
  }

  /** Take finished rounds into My games, until the player leaves. @param {AbortSignal} signal */
  collect(signal) {
    const games = [...this.#found.values()].flatMap((game) =>
      typeof game !== "string" && (game.phase === "over" || game.round > 1) ? [game] : [],
    );
    if (!games.length || this.#collecting) return;
    this.#collecting = true;
    collector()
      .then(({ collectAll }) => collectAll(signal, games))
      .catch(() => {}) // My games tries again, and says what is wrong.
      .finally(() => {
        this.#collecting = false;
      });
  }

  #followed() {
    const isOver = (/** @type {Summary} */ game) => Number(game.phase === "over");
    return [...this.#found.values()]
      .flatMap((game) => (typeof game !== "string" && game.mode === "friend" ? [game] : []))
      .sort((one, other) => isOver(one) - isOver(other) || other.updated - one.updated)
      .slice(0, FOLLOWED)
      .map(({ id }) => id);
  }

  /** @param {SavedGame[]} games */
  #gist(games) {
    const found = games.map(({ id }) => this.#found.get(id));
    return found
      .map((it) => (typeof it === "object" ? [it.version, it.claim_in === 0] : it))
      .join();
  }
}

/** Note a move, so that the list has the right shape before the service answers. @param {View} view */
export function outlineGame({ id, phase, ended }) {
  const outline = ended === "cancelled" ? null : { over: phase === "over", updated: Date.now() };
  if (findGame("match", id)) writeStored("outlines", { ...readStored("outlines"), [id]: outline });
}

/** Take a game's finished rounds into My games. @type {(id: string, state: Pick<Summary, "round" | "phase">) => Promise<void>} */
export async function collectRounds(id, state) {
  const saved = findGame("match", id);
  if (saved && (state.phase === "over" || state.round > 1))
    await (await collector()).collectGame(saved, state);
}

/** @type {(saved: SavedGame, state: Pick<Summary, "round" | "phase"> & { version?: number }) => Promise<void>} */
async function collectAndDelete(saved, state) {
  await collectRounds(saved.id, state);
  await deleteGame("match", saved, state.version);
}

/** The rows that a `MatchList` is expected to give. Their links work. */
export function outlinedGames() {
  const outlines = readStored("outlines");
  return savedGames("match")
    .filter(({ id }) => outlines?.[id] !== null)
    .map((saved) => outlined(saved, outlines));
}

/** @returns {Listed[]} */
export function unstartedGames() {
  const match = unstarted();
  if (!match) return [];
  const words = { title: t("saved-new-game"), state: [t("saved-place-yours")] };
  const remove = () => saveUnstarted(null);
  return [{ href: PLACING, ...words, over: false, updated: match.updated, remove }];
}

/** @type {(saved: SavedGame, outlines: any) => Listed} */
function outlined(saved, outlines) {
  const over = outlines?.[saved.id]?.over === true;
  return {
    href: addressOf("match", saved),
    title: t("saved-outline"),
    state: [t("page-loading")],
    over,
    updated: Number(outlines?.[saved.id]?.updated) || Date.now(),
    // On a server it may be a friend's, and the player could not be warned of resigning it.
    remove: site
      ? () => collectAndDelete(saved, { round: 1, phase: over ? "over" : "playing" })
      : undefined,
  };
}

/** @type {(row: Listed, saved: SavedGame, code: string) => Listed} */
function unreadable(row, saved, code) {
  return {
    ...row,
    state: [code === "too_new" ? t("saved-too-new") : t("saved-damaged")],
    remove: () => deleteGame("match", saved),
    warning: site ? undefined : t("home-remove-unreadable"),
  };
}

/** How a game stands, and whether it needs the player. @type {(game: Summary) => [string, boolean]} */
function stateOf(game) {
  if (game.rematch === "opponent") return [t("saved-rematch-wanted"), true];
  if (game.rematch === "you") return [t("rematch-offered"), false];
  if (game.phase === "over") return [resultOf(game), false];
  if (!game.names.opponent) return [t("saved-waiting"), false];
  if (game.mode === "shared")
    return [game.phase === "placing" ? t("saved-placing") : t("saved-playing"), false];
  if (game.claim_in === 0) return [t("saved-claim"), true];
  if (!game.ready.you) return [t("saved-place-yours"), true];
  return game.your_turn ? [t("turn", player(game, "you")), true] : [t("turn-theirs"), false];
}

/** @type {(saved: SavedGame, game: Summary, options: Options) => Listed} */
function listed(saved, game, options) {
  const [state, needsYou] = stateOf(game);
  const other_name = nameAt(game, "opponent");
  const withFriend = game.mode === "friend" && other_name;
  const friend = { name: other_name };
  return {
    href: addressOf("match", saved),
    title: other_name
      ? t("saved-players", { ...player(game, "you"), other_name })
      : t("saved-players-invited"),
    state: tNodes("saved-state", {
      state: el("b", { class: needsYou && "urgent" }, state),
      game: titleOf(options, game.preset),
    }),
    over: game.phase === "over" && !needsYou,
    urgent: needsYou && game.mode === "friend",
    updated: game.updated * 1000,
    remove: () => collectAndDelete(saved, game),
    ...(withFriend && {
      warning: game.ended ? t("home-remove-friend", friend) : t("home-remove-resigns", friend),
    }),
  };
}
