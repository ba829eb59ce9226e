"""How often a weaker level beats a stronger one, with and without bonus shots.

Run: python benchmarks/bonus.py

Every game is played through the engine, and the starter alternates. A row has the same fleets.
"""

import argparse
from random import Random
from statistics import fmean, stdev

from redpeg import Game, Rules
from redpeg.bots import make_bot

PAIRS = [("cadet", "captain"), ("sailor", "captain"), ("cadet", "sailor")]
BONUSES = {"No bonus": 0, "Every 4": 4, "Every 2": 2, "Every shot": 1}


class Player:
    """A bot, its fleet, and its shots so far. Whose turn it is never changes where it fires."""

    def __init__(self, level, rules, rng):
        self.bot = make_bot(level, rules, rng.getrandbits(31))
        self.fleet, self.shots = self.bot.place(), []


def play(rules, players, first, every):
    """The finished game, in which player 0 has the bonus."""
    game = Game.start(rules, [player.fleet for player in players], first, (every, 0))
    fired = [0, 0]
    while game.winner is None:
        player, number = players[game.turn], fired[game.turn]
        if number == len(player.shots):
            player.shots.append(player.bot.shoot(game.view(game.turn)))
        fired[game.turn] += 1
        game = game.fire(player.shots[number])
    return game


def mean(values, digits):
    return f"{fmean(values):.{digits}f} ± {stdev(values) / len(values) ** 0.5:.{digits}f}"


def row(preset, levels, games):
    rules = Rules.preset(preset)
    wins, lengths = {every: [] for every in BONUSES.values()}, []
    for number in range(games):
        rng = Random(f"bonus {preset} {levels} {number}")
        players = [Player(level, rules, rng) for level in levels]
        for every, won in wins.items():
            game = play(rules, players, number % 2, every)
            won.append(100 * (game.winner == 0))
            if not every:
                lengths.append(len(game.view(game.winner).fired))
    pair = " beats ".join(level.title() for level in levels)
    return [f"`{preset}`", pair, *(mean(won, 1) for won in wins.values()), mean(lengths, 1)]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=2000, help="for each figure")
    options = parser.parse_args()
    titles = ["Game", "Per cent of games", *BONUSES, "Winner's shots, no bonus"]
    print(f"| {' | '.join(titles)} |\n{'|---' * len(titles)}|")
    for preset in ("classic", "quick"):
        for levels in PAIRS:
            print(f"| {' | '.join(row(preset, levels, options.games))} |", flush=True)
    print(f"\n{options.games:,} games a figure, ± one standard error.")


if __name__ == "__main__":
    main()
