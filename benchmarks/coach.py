"""How the coach grades each built-in bot, and how long a whole review takes once warm."""

import argparse
import time
from collections import Counter
from random import Random
from statistics import fmean

from redpeg import Fleet, Game, Rules
from redpeg.bots.levels import make_bot
from redpeg.coach import review
from redpeg.records import Record
from redpeg.solver.warmup import warm_up

LEVELS = ("random", "cadet", "sailor", "captain", "sharpshooter", "admiral")


def against_admiral(name: str, rules: Rules, rng: Random) -> Record:
    """The admiral ends games early, and a short game is the hardest to grade."""
    bots = [make_bot(level, rules, rng.getrandbits(31)) for level in (name, "admiral")]
    game = Game.start(rules, [Fleet.random(rules, rng) for _ in bots])
    while game.winner is None:
        game = game.fire(bots[game.turn].shoot(game.view(game.turn)))
    return Record(game)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50, help="for each bot")
    parser.add_argument("--rules", default="classic")
    options = parser.parse_args()
    rules, rng = Rules.preset(options.rules), Random(1)
    warm_up()
    print(f"{'Bot':<14}{'Skill':>6}{'Range':>10}{'Mean s':>8}{'Most s':>8}  Grades")
    for name in LEVELS:
        skills, seconds = [], []
        for _ in range(options.games):
            record = against_admiral(name, rules, rng)
            start = time.perf_counter()
            skills.append(review(record)["players"][0]["skill"])
            seconds.append(time.perf_counter() - start)
        scores = [skill["score"] for skill in skills]
        grades = ", ".join(f"{n} {g}" for g, n in Counter(s["grade"] for s in skills).most_common())
        print(
            f"{name:<14}{fmean(scores):>6.0f}{f'{min(scores)}-{max(scores)}':>10}"
            f"{fmean(seconds):>8.2f}{max(seconds):>8.2f}  {grades}"
        )


if __name__ == "__main__":
    main()
