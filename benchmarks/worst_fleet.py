"""Searches for the fleet that a bot is slowest against, and scores it on fresh seeds.

Run: python benchmarks/worst_fleet.py admiral

The bot is anything that `redpeg bench` takes. The search sees only each game's score, as a person
who played it again and again would.
"""

import argparse
import sys
from collections import defaultdict
from functools import partial
from math import exp
from random import Random
from statistics import fmean, pstdev, stdev

from redpeg import Fleet, RedpegError, Report, Rules, View
from redpeg.arena.forfeits import ForfeitError
from redpeg.arena.lineup import open_lineup
from redpeg.arena.outside import open_player
from redpeg.arena.players import BotOptions, Player
from redpeg.arena.runs import make_run, warm_solver_for
from redpeg.bots.edges import weighted_fleet
from redpeg.core.fleet import berths_of
from redpeg.core.rules import grid_of
from redpeg.core.solo import shots_to_sink
from redpeg.solver.race import cost_of, is_race

FEWEST_GAMES = 200
ROUNDS = 8
FINALISTS, HEATS = 16, 4  # each heat leaves half
FINAL_SHARE = 0.2  # of the games
STEP = 5.4  # for an excess of one standard deviation: 0.6 a shot, in Classic
DOUBT = 10  # so many games with no excess are added to each placement's own


Shots = tuple[Report, ...]


class Target:
    """A bot that has a new seed in every game."""

    def __init__(self, player: Player, rules: Rules, seeds: str) -> None:
        self._player, self.rules, self._seeds = player, rules, Random(seeds)

    def play(self, fleet: Fleet) -> Shots:
        self._player.start(self.rules, self._seeds.getrandbits(31))
        fired = shots_to_sink(self._player, fleet)
        self._player.end(View(self.rules, fired, (), None, False, 0, "you", fleet))
        return fired

    def cost(self, fleet: Fleet) -> float:
        return cost_of(self.rules, self.play(fleet))


def worst_fleet(target: Target, games: int, rng: Random) -> Fleet:
    """Raises the weights of the placements that were slow to sink, then plays off the best."""
    rules, final_games = target.rules, int(games * FINAL_SHARE)
    options = [grid_of(rules).berths(ship.length) for ship in rules.ships]
    pulls = [dict.fromkeys(berths, 0.0) for berths in options]
    for _ in range(ROUNDS):
        weights = [[exp(pull - max(ship.values())) for pull in ship.values()] for ship in pulls]
        fleets = [
            weighted_fleet(rules, weights, rng) for _ in range((games - final_games) // ROUNDS)
        ]
        costs = [target.cost(fleet) for fleet in fleets]
        usual, spread = fmean(costs), pstdev(costs) or 1
        excesses = defaultdict(list)
        for fleet, cost in zip(fleets, costs, strict=True):
            for ship, berth in enumerate(berths_of(fleet)):
                excesses[ship, berth].append((cost - usual) / spread)
        for (ship, berth), seen in excesses.items():
            pulls[ship][berth] += STEP * sum(seen) / (len(seen) + DOUBT)

    def pull_of(fleet: Fleet) -> float:
        return sum(ship[berth] for ship, berth in zip(pulls, berths_of(fleet), strict=True))

    # The favourites; and the slowest, since a bot that never varies will be as slow again.
    last = dict(zip(fleets, costs, strict=True))
    ranked = [sorted(last, key=key, reverse=True)[: FINALISTS // 2] for key in (pull_of, last.get)]
    return _play_off(target, ranked[0] + ranked[1], final_games)


def _play_off(target: Target, fleets: list[Fleet], games: int) -> Fleet:
    costs = {fleet: [] for fleet in fleets}
    fleets = list(costs)
    for _ in range(HEATS):
        for fleet in fleets:
            costs[fleet] += [
                target.cost(fleet) for _ in range(max(1, games // HEATS // len(fleets)))
            ]
        fleets = sorted(fleets, key=lambda fleet: -fmean(costs[fleet]))[: (len(fleets) + 1) // 2]
    return fleets[0]


def attack(
    bot: str, rules: str, games: int, scored: int, seed: int
) -> tuple[Fleet, list[Shots], list[Shots]]:
    """The fleet found, the games against it, and as many against uniform fleets."""
    run = make_run(rules, games, None, seed, 1, BotOptions())
    with open_lineup([bot], run) as lineup:
        if len(lineup.bots) > 1:
            raise RedpegError(f"{bot} holds {len(lineup.bots)} bots. Give one.")
        [entrant] = lineup.bots
        if entrant.failure:
            raise ForfeitError(entrant.failure)
        warm_solver_for([entrant])
        with open_player(entrant, run.options) as player:
            target = Target(player, run.rules, f"search {seed}")
            fleet = worst_fleet(target, games, Random(f"fleets {seed}"))
        # In a new process, so that an outside bot remembers nothing of the search.
        with open_player(entrant, run.options) as player:
            target = Target(player, run.rules, f"score {seed}")
            worst, rng = [target.play(fleet) for _ in range(scored)], Random(f"uniform {seed}")
            return fleet, worst, [target.play(Fleet.random(run.rules, rng)) for _ in range(scored)]


def _mean(values: list[float]) -> str:
    return f"{fmean(values):.2f} ± {stdev(values) / len(values) ** 0.5:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("bot", help="a built-in bot, a file, a folder or a command")
    parser.add_argument("--rules", default="classic", help="a preset or a rules file")
    parser.add_argument("--games", type=int, default=10_000, help="for the search")
    parser.add_argument("--scored", type=int, default=1000, help="games against what it finds")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.games < FEWEST_GAMES or options.scored < 2:
        parser.error(f"It takes at least {FEWEST_GAMES} games to search, and 2 to score.")
    try:
        fleet, worst, usual = attack(**vars(options))
    except ForfeitError as error:
        sys.exit(f"{options.bot} forfeited a game. {error.forfeit.reason}")
    except RedpegError as error:
        sys.exit(str(error))
    print(", ".join(f"{name} {ends}" for name, ends in fleet.to_dict().items()))
    measures = {"Shots": len}
    if is_race(fleet.rules):
        measures["Mean shot of a sinking"] = partial(cost_of, fleet.rules)
    for title, measure in measures.items():
        found, uniform = (_mean(list(map(measure, games))) for games in (worst, usual))
        print(f"{title}: {found}, and {uniform} against uniform fleets")


if __name__ == "__main__":
    main()
