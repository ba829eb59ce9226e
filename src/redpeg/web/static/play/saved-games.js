/** This device's games as rows: those to carry on with, and the finished ones. */

import { site } from "../lib/config.js";
import { t } from "../lib/messages/messages.js";
import { askOfDevice } from "../lib/players/device.js";
import { addressOf, deleteGame, keepOutlines, outlines } from "../lib/players/games.js";
import { ask } from "../lib/service/service.js";
import { soloRow } from "./aloud/listed.js";
import { matchRow, ownClock } from "./match/listed.js";
import { PLACING, saveUnstarted, unstarted } from "./placing/unstarted.js";

/** @import { ListedGame, Options } from "../lib/service/types.js" */
/** @import { Listed } from "../lib/ui/link-cards.js" */

/** How many games with friends are asked about often. A school shares one address's limit. */
const FOLLOWED = 10;
/** A friend may end a game while the player is away, so it stays in sight for this long. */
const NEWS_MS = 3 * 86_400_000;

/** What the service last said of each game. */
export class GameList {
  /** @type {ListedGame[]} */
  #games = [];

  /**
   * Ask again, and say whether any row would differ.
   * @param {boolean} all Or only the games that a friend is most likely to move in.
   */
  async refresh(all) {
    const before = this.#gist();
    if (all) this.#games = await askOfDevice(() => ask("GET /api/device/games", {}));
    else await this.#refreshFollowed();
    return this.#gist() !== before;
  }

  /** @param {Options} options */
  toCarryOn(options) {
    const rows = this.#rows(options).filter(
      ({ game, over, updated }) =>
        !over || (game.summary?.mode === "friend" && Date.now() - updated < NEWS_MS),
    );
    keepOutlines(
      Object.fromEntries(rows.map(({ game: { id, kind }, updated }) => [id, { kind, updated }])),
    );
    return rows;
  }

  /** One person's, and any that are nobody's. @type {(options: Options, person: string) => Listed[]} */
  finished(options, person) {
    return this.#rows(options).filter(
      ({ game: { owners }, over }) => over && (owners.includes(person) || !owners.some(Boolean)),
    );
  }

  /** @param {Options} options */
  #rows(options) {
    return this.#games.flatMap((game) => {
      const row = rowFor(game, options);
      return row ? [{ ...row, game, remove: () => this.#remove(game) }] : [];
    });
  }

  /** @param {ListedGame} game */
  async #remove({ id, summary }) {
    await deleteGame(id, summary?.version);
    this.#games = this.#games.filter((game) => game.id !== id);
  }

  async #refreshFollowed() {
    const isOver = (/** @type {ListedGame} */ game) => Number(game.summary?.phase === "over");
    const updated = (/** @type {ListedGame} */ game) => game.summary?.updated ?? 0;
    const followed = this.#games
      .filter(({ summary }) => summary?.mode === "friend")
      .sort((one, other) => isOver(one) - isOver(other) || updated(other) - updated(one))
      .slice(0, FOLLOWED);
    if (!followed.length) return;
    const asked = followed.map(({ id, tokens }) => ({ id, token: tokens[0] }));
    const { games } = await ask("POST /api/summaries", { games: asked });
    if (games.length < followed.length) return this.refresh(true);
    for (const [i, game] of followed.entries()) game.summary = games[i];
  }

  #gist() {
    const gists = this.#games.map(({ id, owners, summary, standing, unreadable }) => [
      [id, owners, unreadable],
      [summary?.version, summary?.claim_in === 0, summary && ownClock(summary), standing?.version],
    ]);
    return gists.join();
  }
}

/** @type {(game: ListedGame, options: Options) => Listed | null} */
function rowFor(game, options) {
  const { summary, standing, unreadable } = game;
  if (summary) return summary.ended === "cancelled" ? null : matchRow(game, summary, options);
  if (standing) return soloRow(game, standing, options);
  return {
    ...outlinedRow(game.id, outlines()[game.id] ?? { kind: game.kind }),
    state: [unreadable === "too_new" ? t("saved-too-new") : t("saved-damaged")],
    warning: site ? undefined : t("home-remove-unreadable"),
  };
}

/** The rows that a `GameList` is expected to give. Their links work. */
export const outlinedGames = () =>
  Object.entries(outlines()).map(([id, outline]) => outlinedRow(id, outline));

/** @type {(id: string, outline: { kind: string, updated?: number }) => Listed} */
function outlinedRow(id, { kind, updated }) {
  return {
    href: addressOf(kind, { id, tokens: [] }),
    title: t("saved-outline"),
    state: [t("page-loading")],
    over: false,
    updated: Number(updated) || Date.now(),
  };
}

/** @returns {Listed[]} */
export function unstartedGames() {
  const match = unstarted();
  if (!match) return [];
  const words = { title: t("saved-new-game"), state: [t("saved-place-yours")] };
  const remove = () => saveUnstarted(null);
  return [{ href: PLACING, ...words, over: false, updated: match.updated, remove }];
}
