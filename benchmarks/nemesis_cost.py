"""The CPU time of Nemesis's moves beside the Admiral's: `python benchmarks/nemesis_cost.py`.

As in a service, each move is a new bot's. Nemesis remembers as many games as it can.
"""

import asyncio
import time
from random import Random
from statistics import fmean

from redpeg import Fleet, Game, Rules, View
from redpeg.bots.past_games import KEPT, past_game
from redpeg.core.ocean import Ocean
from redpeg.service import InlineWorkers
from redpeg.service.computer import BuiltInComputer
from redpeg.solver.warmup import warm_up

MOST_MOVES = 60


def house(ships, longest=5):
    """On 26 by 26, with lengths from the longest down to 2, and round again."""
    fleet = [{"name": f"Ship {n + 1}", "length": longest - n % (longest - 1)} for n in range(ships)]
    return Rules.from_dict({"rows": 26, "columns": 26, "ships": fleet})


def remembered(rules, rng):
    """Games in which both players fired at half of the grid."""
    games = []
    for _ in range(KEPT):
        game = Game.start(rules, [Fleet.random(rules, rng) for _ in range(2)])
        targets = [rng.sample(rules.squares, len(rules.squares) // 2) for _ in range(2)]
        while game.winner is None:
            left = targets[game.turn]
            game = game.fire(left.pop()) if left else game.resign(game.turn)
        games.append(past_game(game.view(0)))
    return games


async def move_times(bot, fleet, seed, memory):
    computer, ocean, fired, times = BuiltInComputer(InlineWorkers()), Ocean(fleet), (), []
    while ocean.afloat and len(fired) < MOST_MOVES:
        start = time.process_time()
        square = await computer.shoot(bot, seed, View(fleet.rules, fired), memory)
        times.append(1000 * (time.process_time() - start))
        report, ocean = ocean.fire(square)
        fired += (report,)
    return times


async def row(rules, games):
    rng, firsts, nemesis, admiral = Random(1), [], [], []
    for seed in range(games):
        fleet = Fleet.random(rules, rng)
        first, *rest = await move_times("nemesis", fleet, seed, remembered(rules, rng))
        firsts.append(first)
        nemesis += rest
        admiral += (await move_times("admiral", fleet, seed, []))[1:]
    ours, theirs = fmean(nemesis), fmean(admiral)
    return f"{fmean(firsts):,.0f} ms | {ours:.1f} ms | {theirs:.1f} ms | {ours / theirs:.2f}"


def main():
    warm_up()
    print("| Rules | First move, with learning | A later move | The Admiral's | Ratio |")
    print("|---" * 5 + "|")
    presets = ("classic", "hard-salvo", "quick", "sea-battle")
    cases = [(f"`{preset}`", Rules.preset(preset), 8) for preset in presets]
    cases += [(f"26 by 26, {ships} ships", house(ships), 1) for ships in (5, 20)]
    for name, rules, games in cases:
        print(f"| {name} | {asyncio.run(row(rules, games))} |", flush=True)


if __name__ == "__main__":
    main()
