"""Games with one slip in them, and how directly a refusal leads to it.

`python -m tests.table.slips` prints the figures in docs/reference/table.md.
"""

from dataclasses import replace
from functools import cache
from itertools import chain
from random import Random
from statistics import median
from typing import NamedTuple

from redpeg import Announce, Fleet, Report, Rules, View
from redpeg.bots.levels import make_bot
from redpeg.core.reports import Result, announce_hit
from redpeg.games.aloud.checks import UntrueError
from tests.table.games import TableGame, truth

RULES = {
    **{announce.value: Rules(announce=announce) for announce in Announce},
    "sea-battle": Rules.preset("sea-battle"),
    "schiffe-versenken": Rules.preset("schiffe-versenken"),
    "corners": Rules(touching=False, corners=True, announce="sunk"),
}


def miss_for_hit(rules, true, rng):
    return Report(true.square, Result.MISS)


def hit_for_miss(rules, true, rng):
    if true.result is Result.MISS:
        return announce_hit(rules, true.square, rng.choice(rules.ships).name, sunk=False)
    return true


def wrong_name(rules, true, rng):
    others = [ship.name for ship in rules.ships if ship.name != true.ship]
    return replace(true, ship=true.ship and rng.choice(others))


def missed_sinking(rules, true, rng):
    if true.result is Result.SUNK:
        return announce_hit(rules, true.square, true.ship, sunk=False)
    return true


def early_sinking(rules, true, rng):
    if true.result is Result.HIT:
        name = true.ship or rng.choice(rules.ships).name
        return announce_hit(rules, true.square, name, sunk=True)
    return true


def unpegged_hit(rules, true, rng):
    """A miss for a hit, by someone who then goes by their pegs, and so never sees the ship sink."""
    return Report(true.square, Result.MISS)


SLIPS = (miss_for_hit, unpegged_hit, hit_for_miss, wrong_name, missed_sinking, early_sinking)


class Refused(NamedTuple):
    play: TableGame
    fleet: Fleet
    slip: str
    report: Report
    """The answer that was refused, which the player is sure of."""
    error: UntrueError

    @property
    def ringed(self):
        """The answers that the page asks about, in its order."""
        ways = self.error.doubts
        return list(dict.fromkeys(chain((way[0] for way in ways), *ways)))


@cache
def _fleet(rules, seed):
    return Fleet.random(rules, Random(seed))


def refused_after(rules, slip, seed):
    """The first refusal after a slip that went through. None if the game ends without one."""
    rng, play = Random(seed), TableGame(rules)
    fleet, shooter = _fleet(rules, seed), make_bot("captain", rules, seed)
    slipped = None
    while not play.view["winner"]:
        square = shooter.shoot(View(rules, play.table.said))
        pegged = [report.square for report in play.table.said]
        if slipped and slip is unpegged_hit:
            pegged.remove(slipped)
        true = truth(fleet, [*pegged, square])[square]
        wrong = slip(rules, true, rng)
        if not slipped and wrong != true and rng.random() < 0.4:
            try:
                play.give(wrong)
                slipped = square
                continue
            except UntrueError:
                pass  # caught at once, so there is nothing to find
        try:
            play.give(true)
        except UntrueError as error:
            return Refused(play, fleet, str(slipped), true, error)
    return None


def main(games=25):
    print("rules, refusals, slip ringed, ship named, median rings, median place, 9 in 10, most")
    for name, rules in RULES.items():
        found = [
            it for slip in SLIPS for n in range(games) if (it := refused_after(rules, slip, n))
        ]
        places = sorted(it.ringed.index(it.slip) + 1 for it in found if it.slip in it.ringed)
        named, rings = sum(bool(it.error.ship) for it in found), [len(it.ringed) for it in found]
        spread = median(places), places[len(places) * 9 // 10], places[-1]
        print(name, len(found), len(places), named, median(rings), *spread, sep=", ", flush=True)


if __name__ == "__main__":
    main()
