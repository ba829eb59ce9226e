"""How `redpeg arena` scales with workers and with games, and what confining its bots costs.

Times are of the whole command, start-up included, so they need two idle cores.
"""

import argparse
import json
import math
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import mean, median

import psutil

HUNTER = str(Path(__file__).parent.parent / "examples" / "hunter.py")


def arena(*args):
    """Seconds, peak megabytes of all its processes together, and the results."""
    command = [sys.executable, "-m", "redpeg", "arena", *map(str, args), "--seed", "1", "--json"]
    with tempfile.TemporaryFile() as output:
        began, peak = time.perf_counter(), 0
        parent = psutil.Popen(command, stdout=output)
        while parent.poll() is None:
            with suppress(psutil.Error):
                processes = [parent, *parent.children(recursive=True)]
                peak = max(peak, sum(process.memory_info().rss for process in processes))
            with suppress(psutil.TimeoutExpired):
                parent.wait(0.25)
        seconds = time.perf_counter() - began
        if parent.returncode:
            raise subprocess.CalledProcessError(parent.returncode, command)
        output.seek(0)
        return seconds, peak / 1e6, json.load(output)


def machine_speed_up():
    """The speed-up that this machine gives two plain loops, which share nothing."""

    def seconds(copies):
        began, loop = time.perf_counter(), [sys.executable, "-c", "for _ in range(5 * 10**7): pass"]
        for process in [subprocess.Popen(loop) for _ in range(copies)]:
            process.wait()
        return time.perf_counter() - began

    return 2 * seconds(1) / seconds(2)


def spread(ratios):
    return f"{median(ratios):.2f} x ({min(ratios):.2f} to {max(ratios):.2f})"


def confinement(games, rounds):
    """Each round has both ways, and they take turns to go first."""
    bots, moves, wholes = (f"a={HUNTER}", f"b={HUNTER}"), {}, {}
    for number in range(rounds):
        for flags in [(), ("--unconfined",)][:: 1 if number % 2 else -1]:
            seconds, _, results = arena(*bots, "--games", games, "--workers", 1, *flags)
            moves.setdefault(results["confined"], []).append(mean(results["ms_a_move"].values()))
            wholes.setdefault(results["confined"], []).append(seconds)
    for what, unit, times in [("A move", "ms", moves), (f"{games:,} games, marked", "s", wholes)]:
        ratios = [inside / free for inside, free in zip(times[True], times[False], strict=True)]
        print(
            f"{what}: {median(times[True]):.3g} {unit} confined, "
            f"{median(times[False]):.3g} {unit} unconfined, {spread(ratios)}"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--scale", type=float, default=1, help="the share of the games to play")
    parser.add_argument("--rounds", type=int, default=5, help="timings to take the median of")
    parser.add_argument("--confinement", action="store_true", help="measure only that")
    options = parser.parse_args()
    rounds = options.rounds

    def scaled(games):
        return math.ceil(games * options.scale)

    print(f"Medians of {rounds} rounds, with the range")
    confinement(scaled(100), rounds)
    if options.confinement:
        return
    print(f"Two plain loops at once: {spread([machine_speed_up() for _ in range(rounds)])}")
    for bots, games in [(("captain", "sailor"), scaled(2000)), ((HUNTER, "sailor"), scaled(640))]:
        runs = [arena(*bots, "--games", games, "--workers", n) for n in (1, 2) * rounds]
        seconds, standings = [run[0] for run in runs], [run[2]["standings"] for run in runs]
        ones, twos = seconds[::2], seconds[1::2]
        ratios = [one / two for one, two in zip(ones, twos, strict=True)]
        results = "same" if all(table == standings[0] for table in standings) else "DIFFERENT"
        print(
            f"{Path(bots[0]).name} against {bots[1]}, {games:,} games: {median(ones):.1f} s on one "
            f"worker, {median(twos):.1f} s on two, {spread(ratios)}; {results} results"
        )
    with tempfile.TemporaryDirectory() as folder:
        rules = Path(folder, "small.toml")  # short games, so that many can be played
        rules.write_text('rows = 4\ncolumns = 4\nships = [{name = "Tug", length = 2}]\n', "utf-8")
        few, many = (
            arena("sailor", "random", "--rules", rules, "--games", games)[1]
            for games in (scaled(10_000), scaled(100_000))
        )
    print(
        f"Peak memory, on a 4 by 4 grid: {few:.1f} MB for {scaled(10_000):,} games, "
        f"{many:.1f} MB for {scaled(100_000):,}"
    )


if __name__ == "__main__":
    main()
