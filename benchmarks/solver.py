"""The speed of the exact counters, of the bots that use them, and of the compiler, on one thread.

The five-ship counter is timed beside yardstick.py, and the no-touching one beside sweep.cpp, which
needs g++. All their answers are checked.
"""

import argparse
import json
import math
import os
import resource
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import psutil
import yardstick

from redpeg import Fleet, Report, Rules, View
from redpeg.bots.levels import make_bot
from redpeg.coach import review
from redpeg.core.game import Game
from redpeg.core.ocean import Ocean
from redpeg.records import Record
from redpeg.solver import exact, odds, scanning
from redpeg.solver.warmup import warm_up

POSITIONS = Path(__file__).parent.parent / "tests" / "solver" / "positions.json"
NO_TOUCHING = POSITIONS.with_name("no-touching.json")
RULES = {announce: Rules(announce=announce) for announce in ("ship", "sunk", "none")}
GAMES = {"classic": 400, "hard-salvo": 200, "sea-battle": 60}
REVIEWS = 20


def count_uncached(shots, announce):
    """The whole public call, checks included, with the position cache emptied."""
    exact.remembered.clear()
    rules = RULES[announce]
    found = odds(rules, [Report.from_dict(rules, shot) for shot in shots])
    return found.layouts, list(found.counts.values())


def best_seconds(count, position):
    times = []
    for _ in range(5):
        began = time.process_time()
        answer = count(position["shots"], position["announce"])
        times.append(time.process_time() - began)
        if answer != (position["layouts"], position["counts"]):
            raise SystemExit(f"A wrong count after {position['shots']}")
    return min(times)


def counter_speed():
    positions = json.loads(POSITIONS.read_bytes())
    counters = {"redpeg": count_uncached, "yardstick": yardstick.count}
    totals = {}
    for name, count in counters.items():
        times = [best_seconds(count, position) for position in positions]
        totals[name] = sum(times)
        print(
            f"{name}: {len(times)} positions in {1000 * sum(times):.1f} ms "
            f"(median {1000 * median(times):.2f}, slowest {1000 * max(times):.1f})"
        )
    print(f"{totals['yardstick'] / totals['redpeg']:.1f} times as fast")


def job(name, *arguments, **env):
    """Run one of solver_jobs.py."""
    script = Path(__file__).with_name("solver_jobs.py")
    command = [sys.executable, "-P", script, name, json.dumps(arguments)]
    return json.loads(subprocess.check_output(command, env=os.environ | env))


def compile_speed():
    with TemporaryDirectory() as empty:
        cold = job("first_hint", NUMBA_CACHE_DIR=empty)
    print(f"first Classic hint: {cold:.1f} s of CPU with nothing compiled")
    print(f"  and {job('first_hint'):.1f} s once it has been")


def peer_seconds(program, position):
    rules, misses = Rules.from_dict(position["rules"]), set(position["misses"])
    fleet = [sum(ship.length == length for ship in rules.ships) for length in range(1, 6)]
    grid = "".join("o" if str(square) in misses else "." for square in rules.squares)
    times = []
    for _ in range(3):
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        said = subprocess.check_output(program, input=" ".join(map(str, [*fleet, grid])), text=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        times.append(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)
    if int(said.split()[0]) * math.prod(map(math.factorial, fleet)) != position["layouts"]:
        raise SystemExit(f"The peer's count is wrong after {position['misses']}")
    return min(times)


def no_touching_speed():
    positions = json.loads(NO_TOUCHING.read_bytes())
    results, peak = job("no_touching", positions)
    with TemporaryDirectory() as scratch:
        source, peer = Path(__file__).with_name("sweep.cpp"), Path(scratch, "peer")
        subprocess.run(["g++", "-O3", "-march=native", source, "-o", peer], check=True)
        for position, (seconds, layouts) in zip(positions, results, strict=True):
            if layouts != position["layouts"]:
                raise SystemExit(f"A wrong count after {position['misses']}")
            fleet = "".join(str(ship["length"]) for ship in position["rules"]["ships"])
            print(f"fleet {fleet}, {len(position['misses'])} misses: {1000 * seconds:.0f} ms")
            theirs = peer_seconds(peer, position)
            print(f"  peer: {1000 * theirs:.0f} ms; {theirs / seconds:.1f} times as fast")
    print(f"the whole process peaked at {peak / 1e6:.0f} MB")


def review_speed(preset, games):
    rules, times, shots = Rules.preset(preset), [], 0
    for seed in range(games):
        bots = [make_bot("captain", rules, 2 * seed + player) for player in (0, 1)]
        game = Game.start(rules, [bot.place() for bot in bots], 0)
        while game.winner is None:
            game = game.fire(bots[game.turn].shoot(game.view(game.turn)))
            shots += 1
        scanning.remembered.clear()
        began = time.process_time()
        review(Record(game))
        times.append(time.process_time() - began)
    print(
        f"review, {preset}, {shots / games:.0f} shots: "
        f"median {median(times):.1f} s of CPU, slowest {max(times):.1f}"
    )


def bot_speed(name, preset, games):
    exact.remembered.clear()
    rules, moves, began = Rules.preset(preset), [], time.process_time()
    for seed in range(games):
        bot, fired = make_bot(name, rules, seed), ()
        ocean = Ocean(Fleet.random(rules, Random(~seed)))
        while ocean.afloat:
            asked = time.perf_counter()
            square = bot.shoot(View(rules, fired))
            moves.append(1000 * (time.perf_counter() - asked))
            report, ocean = ocean.fire(square)
            fired += (report,)
    cpu = 1000 * (time.process_time() - began) / games
    p99 = quantiles(moves, n=100, method="inclusive")[-1]
    print(
        f"{name}, {preset}: {cpu:.1f} ms of CPU a game; "
        f"p99 move {p99:.1f} ms, slowest {max(moves):.0f}"
    )


def main():
    parts = ["bots", "compile", "counter", "no-touching", "review"]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--scale", type=float, default=1, help="the share of the games to play")
    options = parser.parse_args()
    # First, since a child's peak memory starts from its parent's.
    if "no-touching" in options.only:
        no_touching_speed()
    warm_up()
    if "bots" in options.only:
        for name in ("greedy", "sharpshooter", "admiral"):
            for preset, games in GAMES.items():
                bot_speed(name, preset, math.ceil(games * options.scale))
        print(f"memory: {psutil.Process().memory_info().rss / 1e6:.0f} MB after those")
    if "compile" in options.only:
        compile_speed()
    if "counter" in options.only:
        counter_speed()
    if "review" in options.only:
        for preset in ("sea-battle", "schiffe-versenken"):
            review_speed(preset, math.ceil(REVIEWS * options.scale))


if __name__ == "__main__":
    main()
