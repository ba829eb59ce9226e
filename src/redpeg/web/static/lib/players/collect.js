/** Taking finished rounds from the service into the history, before their games can be lost. */

import { isFinal } from "../service/error.js";
import { ask } from "../service/service.js";
import { sameName } from "../ui/typed-names.js";
import { personNamed } from "./merging.js";
import { personOfGame } from "./people.js";
import { addRounds, allCollected, collectedOf, HistoryError, keyOf } from "./rounds.js";
import { savedGames, summaries } from "./saved-games.js";

/** @import { Results, Summary } from "../service/types.js" */
/** @import { SavedGame } from "./saved-games.js" */
/** @import { Round } from "./rounds.js" */
/** @typedef {Results["rounds"][number]} Result */

const OPENING_SHOTS = 10;
/** What the service calls the first player when they give no name. */
const UNNAMED = "Player 1";

/** @param {Pick<Summary, "round" | "phase">} game */
const finishedIn = ({ round, phase }) => (phase === "over" ? round : round - 1);

/**
 * Gives how many rounds were new.
 * @param {Pick<SavedGame, "id" | "tokens">} game
 * @param {number} finished How many of its rounds are known to be over.
 */
async function collect({ id, tokens }, finished) {
  let { rounds: through, until } = (await collectedOf(id)) ?? { rounds: 0, until: 0 };
  let added = 0;
  // A file may say how far a game had been collected elsewhere, but not how many rounds that was.
  const taken = through ? 0 : until;
  for (let last = finished; through < last; ) {
    const results = await ask(
      "GET /api/games/{id}/results",
      { after: through },
      { seat: { id, token: tokens[0] } },
    );
    const fresh = results.rounds.filter((round) => timeOf(round) > taken);
    [through, last] = [results.through, results.finished];
    until = Math.max(until, ...fresh.map(timeOf));
    const rounds = fresh.flatMap((round) => sidesOf(id, results, round));
    added += await addRounds(rounds, [{ id, rounds: through, until }]);
  }
  return added;
}

/**
 * Collect from one game. It fails only if the service may yet answer.
 * @type {(game: SavedGame, state: Pick<Summary, "round" | "phase">) => Promise<unknown>}
 */
export const collectGame = (game, state) =>
  collect(game, finishedIn(state)).catch((error) => {
    if (!(error instanceof HistoryError || isFinal(error))) throw error;
  });

/**
 * Collect from every saved game, one at a time, and give how many rounds were new.
 * @param {AbortSignal} [signal]
 * @param {Summary[]} [known] If the service has just been asked.
 */
export async function collectAll(signal, known) {
  const saved = new Map(savedGames("match").map((game) => [game.id, game]));
  const seats = [...saved.values()].map(({ id, tokens }) => ({ id, token: tokens[0] }));
  const games = known ?? (await summaries(seats)).games;
  const done = new Map((await allCollected()).map(({ id, rounds }) => [id, rounds]));
  let added = 0;
  for (const summary of [...games].sort((one, other) => other.updated - one.updated)) {
    const [game, finished] = [saved.get(summary.id), finishedIn(summary)];
    if (signal?.aborted) break;
    if (!game || finished <= (done.get(game.id) ?? 0)) continue;
    added += await collect(game, finished).catch((error) =>
      isFinal(error) ? 0 : Promise.reject(error),
    );
  }
  return added;
}

/** @param {Result} round */
const timeOf = ({ at }) => Math.round(at * 1000);

/** Two on one device counts for both. @type {(id: string, results: Results, round: Result) => Round[]} */
function sidesOf(id, { mode, bot, seat: own }, round) {
  const { players, rules, preset, ended, record } = round;
  const [shared, owner, at] = [mode === "shared", personOfGame(id), timeOf(round)];
  return (shared ? [0, 1] : [own]).map((seat) => {
    const [{ name, fleet, fired }, other] = [players[seat], players[1 - seat]];
    const isOwner = !shared || (name === UNNAMED && !sameName(other.name, owner.name));
    return {
      key: keyOf(at, round.round, seat),
      person: (isOwner ? owner : personNamed(name)).id,
      at,
      seat,
      shared,
      bot,
      opponent: bot ? "" : other.name,
      preset,
      rules,
      won: round.winner === seat,
      ended,
      fleet,
      opening: fired.slice(0, OPENING_SHOTS),
      shots: fired.length,
      record,
    };
  });
}
