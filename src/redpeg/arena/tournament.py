"""A round robin."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from redpeg.arena.duels import Duels, Played, play_duels
from redpeg.arena.entrants import Entrant
from redpeg.arena.forfeits import Forfeit
from redpeg.arena.runs import Progress, Run
from redpeg.arena.seeds import Seeds
from redpeg.arena.tallies import Tally


def run_tournament(
    entrants: Sequence[Entrant],
    run: Run,
    progress: Progress = lambda _: None,
    keep_record: Callable[[str, str], None] | None = None,
) -> list[Tally]:
    """A tally for each entrant. `keep_record` is given each game's file name and record."""
    tallies = [Tally() for _ in entrants]
    withdrawn: dict[int, Forfeit] = {}
    unplayed: Counter[tuple[int, int]] = Counter()

    def moot(duels: Duels) -> bool:
        return any(bot in withdrawn for bot in duels.pair)

    with run.open_workers(entrants) as workers:
        schedule = _schedule(entrants, run, keep_record is not None)
        for duels, result in workers.in_order(play_duels, schedule, moot):
            played = result or Played()
            for bot, tally, why in zip(duels.pair, played.tallies, played.withdrawn, strict=True):
                tallies[bot].add(tally)
                if why:
                    withdrawn[bot] = why
            unplayed[duels.pair] += len(duels.games) - played.games
            if keep_record:
                for number, text in played.records.items():
                    keep_record(_file_name(duels, number, run.games), text)
            progress(len(duels.games))
    # Settled last, so that a bot that is withdrawn later wins nothing from one withdrawn sooner.
    for pair, games in (+unplayed).items():
        for bot, opponent in (pair, pair[::-1]):
            if bot in withdrawn:
                tallies[bot].forfeits.add(replace(withdrawn[bot], games=games))
            else:
                tallies[bot].wins[opponent] += games
    return tallies


def _schedule(entrants: Sequence[Entrant], run: Run, recorded: bool) -> Iterator[Duels]:
    seeds, pairs = Seeds.of_run(run.seed), list(combinations(range(len(entrants)), 2))
    for games in run.batches(entrants, len(pairs)):
        for a, b in pairs:
            bots = (entrants[a], entrants[b])
            yield Duels((a, b), bots, games, run.rules, run.terms, seeds, recorded)


def _file_name(duels: Duels, number: int, games: int) -> str:
    sides = (
        f"{bot + 1}-{re.sub(r'[^0-9A-Za-z]+', '-', entrant.name)}".rstrip("-")
        for bot, entrant in zip(duels.pair, duels.entrants, strict=True)
    )
    return f"{'_v_'.join(sides)}_{number + 1:0{len(str(games))}}.txt"
