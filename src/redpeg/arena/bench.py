"""One bot alone: how many shots it needs to sink a fleet."""

import math
from collections import Counter
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field, replace
from functools import reduce
from random import Random
from typing import Any

from redpeg.arena.entrants import AnyBot, Entrant, built, cannot_play, read_entrant
from redpeg.arena.forfeits import Fault, Forfeit, ForfeitError, Forfeits
from redpeg.arena.outside import open_player
from redpeg.arena.players import BotOptions, Player
from redpeg.arena.runs import Progress, Run, SaveRecord, each_series, record_name, warm_solver_for
from redpeg.arena.seeds import Seeds
from redpeg.arena.statistics import design_effect
from redpeg.arena.tallies import Histogram, SeriesTotals
from redpeg.bots.styles import STYLES, styled_fleet
from redpeg.core.errors import RedpegError
from redpeg.core.fleet import Fleet
from redpeg.core.game import Game, start_alone
from redpeg.core.ocean import Ocean
from redpeg.core.reports import Report
from redpeg.core.rules import Rules
from redpeg.core.text import folded, listed
from redpeg.core.view import View
from redpeg.records import Record, write_record


@dataclass
class Score:
    shots: Histogram = field(default_factory=Histogram)
    forfeits: Forfeits = field(default_factory=Forfeits)
    timed_moves: int = 0
    seconds: float = 0.0
    withdrawn: Forfeit | None = None
    warnings: Forfeits = field(default_factory=Forfeits)
    series: SeriesTotals = field(default_factory=SeriesTotals)
    shots_by_game: Counter[int] = field(default_factory=Counter)
    """The total for each place in a series."""
    records: dict[int, str] = field(default_factory=dict)
    """Of one batch, by game. They are saved, and not added up."""

    @property
    def stderr(self) -> float:
        alone = self.shots.stderr
        return alone * math.sqrt(design_effect(self.series, alone**2 * self.shots.total()))

    @property
    def means_by_game(self) -> list[float]:
        """The mean shots in the first game of a series, in the second, and so on."""
        return [
            shots / sum(count for (_, games, _), count in self.series.items() if games > place)
            for place, shots in sorted(self.shots_by_game.items())
        ]

    def add_series(self, counts: list[int]) -> None:
        self.series[0, len(counts), sum(counts)] += 1
        self.shots_by_game.update(dict(enumerate(counts)))

    def forfeit(self, forfeit: Forfeit, rules: Rules) -> None:
        # The worst score, or a bot would gain by giving up its long games.
        self.shots[len(rules.squares)] += forfeit.games
        self.forfeits.add(forfeit)

    def add(self, other: "Score") -> None:
        self.shots.update(other.shots)
        self.forfeits.add(*other.forfeits.causes)
        self.timed_moves += other.timed_moves
        self.seconds += other.seconds
        self.withdrawn = self.withdrawn or other.withdrawn
        self.warnings.add(*other.warnings.causes)
        self.series.update(other.series)
        self.shots_by_game.update(other.shots_by_game)

    def to_dict(self) -> dict[str, Any]:
        return {
            "games": self.shots.total(),
            "mean": self.shots.mean,
            "stderr": self.stderr,
            "means_by_game": self.means_by_game,
            "median": self.shots.median,
            "histogram": self.shots.to_dict(),
            "forfeits": self.forfeits.to_list(),
            "warnings": self.warnings.to_list(),
        }


@dataclass(frozen=True)
class _Batch:
    shooter: Entrant
    fleets: Entrant | str
    rules: Rules
    options: BotOptions
    series: int | None
    seeds: Seeds
    recorded: bool
    games: range


def results_as_dict(
    score: Score, shooter: Entrant, fleets: Entrant | str, run: Run
) -> dict[str, Any]:
    return score.to_dict() | {
        "bot": shooter.spec,
        "fleets": fleets if isinstance(fleets, str) else fleets.spec,
        "seed": run.seed,
        "rules": run.rules.to_dict(),
        "series": run.series,
    }


def read_fleets(spec: AnyBot) -> Entrant | str:
    """A style, or the bot whose fleets are to be sunk."""
    if isinstance(spec, str) and folded(spec) in STYLES:
        return folded(spec)
    try:
        return built(read_entrant(spec))
    except RedpegError as error:
        raise RedpegError(f"--fleets takes {listed([*STYLES, 'a bot'], 'or')}. {error}") from None


def source_name(fleets: Entrant | str) -> str:
    return fleets if isinstance(fleets, str) else fleets.name


def bots_in(shooter: Entrant, fleets: Entrant | str) -> list[Entrant]:
    return [shooter] if isinstance(fleets, str) else [shooter, fleets]


def run_bench(
    shooter: Entrant,
    fleets: Entrant | str,
    run: Run,
    progress: Progress = lambda _: None,
    save_record: SaveRecord | None = None,
) -> Score:
    """One seed gives every shooter the same fleets."""
    seeds, score, bots = Seeds.for_run(run.seed), Score(), bots_in(shooter, fleets)
    batches = (
        _Batch(shooter, fleets, run.rules, run.options, run.series, seeds, bool(save_record), g)
        for g in run.batches(bots)
    )
    with run.open_queue(bots) as queue:
        for batch, played in queue.results(_play_batch, batches, lambda _: bool(score.withdrawn)):
            score.add(played or Score())
            if score.withdrawn and score.withdrawn.fault is Fault.LOAD:
                raise cannot_play(shooter, score.withdrawn)
            if played and save_record:
                for number, text in played.records.items():
                    save_record(record_name([shooter.name], number, run.games), text)
            if score.withdrawn and (unplayed := batch.games.stop - score.shots.total()):
                score.forfeit(replace(score.withdrawn, games=unplayed), run.rules)
            progress(len(batch.games))
    return score


def _play_batch(batch: _Batch) -> Score:
    warm_solver_for(bots_in(batch.shooter, batch.fleets))
    score = Score()
    with (
        open_player(batch.shooter, batch.options) as shooter,
        _open_placer(batch) as placer,
    ):
        for games in each_series(batch.games, batch.series, *filter(None, (shooter, placer))):
            counts = []
            for game in games:
                counts.append(_play_game(batch, game, shooter, placer, score))
                if shooter.withdrawn:
                    break
            if batch.series:
                score.add_series(counts)
            if shooter.withdrawn:
                break
    score.timed_moves, score.seconds = shooter.timed_moves, shooter.seconds
    score.withdrawn, score.warnings = shooter.withdrawn, shooter.warnings
    return score


def _open_placer(batch: _Batch) -> AbstractContextManager[Player | None]:
    source = batch.fleets
    return nullcontext() if isinstance(source, str) else open_player(source, batch.options)


def _play_game(
    batch: _Batch, number: int, shooter: Player, placer: Player | None, score: Score
) -> int:
    """Adds the game to the score, and returns the shots that it counts as."""
    rules, fleet = batch.rules, _fleet(batch, number, placer)
    opponent = source_name(batch.fleets) if batch.series else None
    shooter.start(rules, batch.seeds.for_bot("shooter", number), opponent)
    ocean, forfeit = Ocean(fleet), None
    fired: tuple[Report, ...] = ()
    try:
        while ocean.afloat:
            report, ocean = ocean.fire(shooter.shoot(View(rules, fired)))
            fired += (report,)
        score.shots[len(fired)] += 1
    except ForfeitError as error:
        forfeit = error.forfeit
        score.forfeit(forfeit, rules)
    shooter.end(View(rules, fired, (), None, False, 0, "opponent" if forfeit else "you", fleet))
    if placer and batch.series:
        unused = Fleet.random(rules, Random(number))  # "end" must show one
        placer.end(
            View(rules, (), fired, fleet, False, 0, "you" if forfeit else "opponent", unused)
        )
    if batch.recorded:
        game = reduce(Game.fire, [report.square for report in fired], start_alone(fleet))
        names, reason = (batch.shooter.name, source_name(batch.fleets)), forfeit and forfeit.reason
        record = Record(game.resign(0) if forfeit else game, names, forfeit=reason or None)
        score.records[number] = write_record(record)
    return len(rules.squares if forfeit else fired)


def _fleet(batch: _Batch, number: int, placer: Player | None) -> Fleet:
    name = source_name(batch.fleets)
    if placer is None:
        return styled_fleet(name, batch.rules, Random(batch.seeds.derive("fleet", number)))
    opponent = batch.shooter.name if batch.series else None
    placer.start(batch.rules, batch.seeds.for_bot("placer", number), opponent)
    try:
        return placer.place()
    except ForfeitError as error:
        raise RedpegError(f"{name} gave no fleet. {error.forfeit.reason}") from None
