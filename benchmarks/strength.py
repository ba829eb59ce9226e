"""Mean shots to sink a fleet, for each level, with and without the luck of the games.

Run: python benchmarks/strength.py --plot docs/images/shots-to-win.svg

No bot was tuned on these seeds.
"""

import argparse
from collections import Counter
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from random import Random
from time import thread_time
from typing import NamedTuple

import numpy as np
from strength_luck import fit, luck_of
from strength_plot import shots_to_win_svg

from redpeg import Announce, Rules
from redpeg.bots import make_bot
from redpeg.bots.styles import STYLES, styled_fleet
from redpeg.core.solo import shots_to_sink
from redpeg.solver.warmup import warm_up

FEWEST_GAMES = 200  # for a sound fit of the luck
RULES = {
    "Classic": Rules(),
    "`sunk`": Rules(announce=Announce.SUNK),
    "No touching, `unnamed`": Rules(touching=False, announce=Announce.UNNAMED),
}


class Row(NamedTuple):
    bot: str
    rules: str
    fleets: str
    games: int


ROWS = [
    Row("sharpshooter", "Classic", "uniform", 50_000),
    Row("sharpshooter", "`sunk`", "uniform", 50_000),
    Row("sharpshooter", "No touching, `unnamed`", "uniform", 20_000),
    Row("admiral", "Classic", "uniform", 2000),
    *(Row("admiral", "Classic", style, 1500) for style in STYLES[1:]),
    Row("admiral", "Classic", "admiral", 1000),
    *(Row("greedy", rules, "uniform", 2000) for rules in RULES),
    *(Row("greedy", "Classic", fleets, 1000) for fleets in ("edges", "admiral")),
    *(
        Row(bot, "Classic", "uniform", 1000)
        for bot in ("density", "captain", "sailor", "cadet", "random")
    ),
]


class Timed:
    def __init__(self, bot):
        self.bot, self.seconds = bot, []

    def shoot(self, view):
        start = thread_time()
        square = self.bot.shoot(view)
        self.seconds.append(thread_time() - start)
        return square


def play(row, game):
    """Each move's CPU time, and the game's luck. Every bot meets the same fleets."""
    rules, rng = RULES[row.rules], Random(f"measure {row.fleets} {game}")
    if row.fleets in STYLES:
        fleet = styled_fleet(row.fleets, rules, rng)
    else:
        fleet = make_bot(row.fleets, rules, rng.getrandbits(31)).place()
    shooter = Timed(make_bot(row.bot, rules, rng.getrandbits(31)))
    return shooter.seconds, luck_of(fleet, row.fleets, shots_to_sink(shooter, fleet))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--scale", type=float, default=1, help="a factor on the number of games")
    parser.add_argument("--only", nargs="*", help="the bots to play")
    parser.add_argument("--workers", type=int, help="default: all cores")
    parser.add_argument("--plot", type=Path, help="where to write the shots-to-win curves, as SVG")
    options = parser.parse_args()
    print("| Bot | Rules | Fleets | Games | Mean shots | Without luck | Game, ms | p99 move, ms |")
    print("|---|---|---|---|---|---|---|---|")
    curves = {}
    warm_up()
    with Pool(options.workers, warm_up) as pool:
        for row in (row for row in ROWS if not options.only or row.bot in options.only):
            games = max(FEWEST_GAMES, round(row.games * options.scale))
            times, luck = zip(*pool.map(partial(play, row), range(games)), strict=True)
            shots, moves = np.array(list(map(len, times))), 1000 * np.concatenate(times)
            [mean], [error] = fit(shots, np.array(luck))
            print(
                f"| `{row.bot}` | {row.rules} | {row.fleets} | {games:,} "
                f"| {shots.mean():.2f} ± {shots.std(ddof=1) / games**0.5:.2f} "
                f"| {mean:.2f} ± {max(error, 0.01):.2f} "
                f"| {moves.sum() / games:.0f} | {np.percentile(moves, 99):.1f} |",
                flush=True,
            )
            if (row.rules, row.fleets) == ("Classic", "uniform"):
                curves[row.bot] = {"mean": mean, "games": games, "histogram": Counter(shots)}
    if options.plot:
        options.plot.write_text(shots_to_win_svg(curves), encoding="utf-8")


if __name__ == "__main__":
    main()
