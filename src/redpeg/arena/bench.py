"""One bot alone: how many shots it needs to sink a fleet."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field, replace
from functools import reduce
from random import Random
from typing import Any

from redpeg.arena.entrants import AnyBot, Entrant, cannot_play, read_entrant
from redpeg.arena.forfeits import Fault, Forfeit, ForfeitError, Forfeits
from redpeg.arena.outside import open_player
from redpeg.arena.players import BotOptions, Player
from redpeg.arena.runs import Run, SaveRecord, each_series, record_name, warm_solver_for
from redpeg.arena.seeds import Seeds
from redpeg.arena.statistics import design_effect
from redpeg.arena.tallies import Histogram, SeriesTotals
from redpeg.arena.tickets import Pace, Ticket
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
    by_game: dict[int, int] = field(default_factory=dict)
    """The shots for each fleet, kept only to compare bots."""

    @property
    def failure(self) -> Forfeit | None:
        """Why it would not load."""
        return self.withdrawn if self.withdrawn and self.withdrawn.fault is Fault.LOAD else None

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
            "mean": self.shots.mean if self.shots else None,
            "stderr": self.stderr,
            "means_by_game": self.means_by_game,
            "median": self.shots.median if self.shots else None,
            "histogram": self.shots.to_dict(),
            "forfeits": self.forfeits.to_list(),
            "warnings": self.warnings.to_list(),
        }


@dataclass(frozen=True)
class _Batch:
    place: int
    shooter: Entrant
    fleets: Entrant | str
    rules: Rules
    options: BotOptions
    series: int | None
    seeds: Seeds
    recorded: bool
    games: range
    ticket: Ticket


def results_as_dict(
    score: Score, shooter: Entrant, fleets: Entrant | str, run: Run
) -> dict[str, Any]:
    given = {"bot": shooter.spec, "fleets": fleets if isinstance(fleets, str) else fleets.spec}
    return score.to_dict() | given | run.facts()


def read_fleets(spec: AnyBot) -> Entrant | str:
    """A style, or the bot whose fleets are to be sunk."""
    if isinstance(spec, str) and folded(spec) in STYLES:
        return folded(spec)
    try:
        return read_entrant(spec)
    except RedpegError as error:
        raise RedpegError(f"--fleets takes {listed([*STYLES, 'a bot'], 'or')}. {error}") from None


def source_name(fleets: Entrant | str) -> str:
    return fleets if isinstance(fleets, str) else fleets.name


def bots_in(shooter: Entrant, fleets: Entrant | str) -> list[Entrant]:
    return [shooter] if isinstance(fleets, str) else [shooter, fleets]


def run_bench(
    shooter: Entrant, fleets: Entrant | str, run: Run, save_record: SaveRecord | None = None
) -> Score:
    """For a bot alone, not to load is an error."""
    (score,) = run_benches([shooter], fleets, run, save_record)
    if score.failure:
        raise cannot_play(shooter, score.failure)
    return score


def run_benches(
    shooters: Sequence[Entrant],
    fleets: Entrant | str,
    run: Run,
    save_record: SaveRecord | None = None,
) -> list[Score]:
    """One seed gives every shooter the same fleets."""
    scores, several = [Score(withdrawn=shooter.failure) for shooter in shooters], len(shooters) > 1
    batches = _schedule(shooters, fleets, run, bool(save_record))
    with run.open_queue([bot for each in shooters for bot in bots_in(each, fleets)]) as queue:
        results = queue.results(_play_batch, batches, lambda b: bool(scores[b.place].withdrawn))
        for batch, result in results:
            score, played = scores[batch.place], result or Score()
            score.add(played)
            if score.withdrawn and (unplayed := batch.games[played.shots.total() :]):
                score.forfeit(replace(score.withdrawn, games=len(unplayed)), run.rules)
                played.by_game |= dict.fromkeys(unplayed, len(run.rules.squares))
            if several:
                score.by_game |= played.by_game
            if save_record and not score.failure:
                name = f"{batch.place + 1}-{batch.shooter.name}" if several else batch.shooter.name
                for number, text in played.records.items():
                    save_record(record_name([name], number, run.games), text)
            run.monitor.settle(batch.ticket)
            if all(score.failure for score in scores):
                break
    return [_unloaded(score.failure) if score.failure else score for score in scores]


def _unloaded(failure: Forfeit) -> Score:
    score = Score(withdrawn=failure)
    score.forfeits.add(replace(failure, games=0))
    return score


def _schedule(
    shooters: Sequence[Entrant], fleets: Entrant | str, run: Run, recorded: bool
) -> Iterator[_Batch]:
    settings = (fleets, run.rules, run.options, run.series, Seeds.for_run(run.seed), recorded)
    for games in run.batches([bot for each in shooters for bot in bots_in(each, fleets)]):
        for place, shooter in enumerate(shooters):
            if run.monitor.stopped:
                return
            ticket = run.monitor.issue([shooter.name], len(games))
            yield _Batch(place, shooter, *settings, games, ticket)


def _play_batch(batch: _Batch) -> Score:
    score, pace = Score(), Pace()
    if batch.ticket.is_stopped:
        return score
    warm_solver_for(bots_in(batch.shooter, batch.fleets))
    shooter = open_player(batch.shooter, batch.options)
    with (
        batch.ticket.playing({batch.shooter.name: shooter}, pace),
        shooter,
        _open_placer(batch) as placer,
    ):
        for games in each_series(batch.games, batch.series, *filter(None, (shooter, placer))):
            for game in games:
                score.by_game[game] = _play_game(batch, game, shooter, placer, score)
                pace.games += 1
                if shooter.withdrawn:
                    break
            if batch.series:
                score.add_series([score.by_game[game] for game in games if game in score.by_game])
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
    except ForfeitError as error:
        forfeit = error.forfeit
    shooter.end(View(rules, fired, (), None, False, 0, "opponent" if forfeit else "you", fleet))
    if forfeit:
        score.forfeit(forfeit, rules)
    else:
        score.shots[len(fired)] += 1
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
        return placer.place(batch.seeds.for_bot("placer", number, "fleet"))
    except ForfeitError as error:
        raise RedpegError(f"{name} gave no fleet. {error.forfeit.reason}") from None
