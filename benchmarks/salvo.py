"""Win rates in Salvo, beside mean shots.

Run: python benchmarks/salvo.py

Each game is played again with the other bot starting, and a pair of uniform fleets again with the
fleets exchanged. These bots' shots do not depend on their opponent's, so a fleet is sunk once, and
the engine replays the shots.
"""

import argparse
from dataclasses import replace
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from redpeg import Fleet, Game, Report, Rules
from redpeg.bots import make_bot
from redpeg.core.solo import shots_to_sink
from redpeg.solver.race import cost_of


class Row(NamedTuple):
    bots: tuple[str, str]
    rules: str
    fleets: str
    """Either "uniform", or "their own"."""
    games: int
    side: int = 10

    def house(self) -> Rules:
        return replace(Rules.preset(self.rules), rows=self.side, columns=self.side)


ROWS = [
    Row(("sharpshooter", "greedy"), "salvo", "uniform", 20_000),
    Row(("sharpshooter", "greedy"), "hard-salvo", "uniform", 8000),
    Row(("sharpshooter", "greedy"), "salvo", "uniform", 4000, side=8),
    Row(("sharpshooter", "greedy"), "salvo", "their own", 2000),
    Row(("admiral", "greedy"), "salvo", "their own", 2000),
    Row(("admiral", "greedy"), "salvo", "their own", 2000, side=8),
    Row(("admiral", "sharpshooter"), "salvo", "their own", 2000),
]


class Hunt(NamedTuple):
    fleet: Fleet
    fired: tuple[Report, ...]


def hunt(bot: str, fleet: Fleet, rng: Random) -> Hunt:
    return Hunt(fleet, shots_to_sink(make_bot(bot, fleet.rules, rng.getrandbits(31)), fleet))


def wins(own: Hunt, other: Hunt, first: int) -> bool:
    game = Game.start(own.fleet.rules, [other.fleet, own.fleet], first)
    shots = iter(own.fired), iter(other.fired)
    while game.winner is None:
        game = game.fire(next(shots[game.turn]).square)
    return game.winner == 0


def four_games(row: Row, rng: Random) -> list[tuple[Hunt, Hunt]]:
    """Two pairs of hunts, each to be played with either bot starting."""
    rules, (one, other) = row.house(), row.bots
    if row.fleets == "uniform":
        fleets = Fleet.random(rules, rng), Fleet.random(rules, rng)
        targets = [fleets, fleets[::-1]]
    else:
        targets = [
            [make_bot(bot, rules, rng.getrandbits(31)).place() for bot in (other, one)]
            for _ in range(2)
        ]
    return [(hunt(one, first, rng), hunt(other, second, rng)) for first, second in targets]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--scale", type=float, default=1, help="a factor on the number of games")
    parser.add_argument("--seed", default="measured")
    options = parser.parse_args()
    print(
        "| Bots | Rules | Fleets | Games | The first wins | Mean shots | Mean shot of a sinking |"
    )
    print("|---|---|---|---|---|---|---|")
    for row in ROWS:
        rules, rng = row.house(), Random(f"{options.seed} {row[:3]}")
        shares, shots, costs = [], ([], []), ([], [])
        for _ in range(max(2, round(row.games * options.scale / 4))):
            pairs = four_games(row, rng)
            shares.append(100 * fmean(wins(*pair, first) for pair in pairs for first in (0, 1)))
            for pair in pairs:
                for side, (_, fired) in enumerate(pair):
                    shots[side].append(len(fired))
                    costs[side].append(cost_of(rules, fired))
        means = (", ".join(f"{fmean(side):.1f}" for side in each) for each in (shots, costs))
        error = stdev(shares) / len(shares) ** 0.5
        grid = f", {row.side} by {row.side}" if rules != Rules.preset(row.rules) else ""
        print(
            f"| `{row.bots[0]}`, `{row.bots[1]}` | `{row.rules}`{grid} | {row.fleets} "
            f"| {4 * len(shares):,} | {fmean(shares):.1f}% ± {error:.1f} "
            f"| {' | '.join(means)} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
