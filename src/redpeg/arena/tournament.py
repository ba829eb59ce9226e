"""A round robin, played in batches."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from random import Random

from redpeg.arena.entrants import Entrant
from redpeg.arena.forfeits import Fault, Forfeit, ForfeitError, Forfeits
from redpeg.arena.outside import open_player
from redpeg.arena.players import BotOptions, Player
from redpeg.arena.runs import Run, SaveRecord, each_series, record_name, warm_solver_for
from redpeg.arena.seeds import Seeds
from redpeg.arena.tallies import KeptGame, Tally
from redpeg.arena.tickets import Pace, Ticket
from redpeg.core.fleet import Fleet
from redpeg.core.game import Game
from redpeg.core.rules import Rules
from redpeg.records import Record, write_record

Pairs = Mapping[tuple[int, int], tuple[int | str, ...]]
"""Who plays whom, by place in the list of entrants. Pairs with one label get the same seeds."""


@dataclass(frozen=True)
class _Batch:
    """Some games between two bots: the job that a worker is given."""

    pair: tuple[int, int]
    """The two bots' places in the list of entrants."""
    entrants: tuple[Entrant, Entrant]
    label: tuple[int | str, ...]
    games: range
    odd_start: int
    ticket: Ticket
    rules: Rules
    options: BotOptions
    series: int | None
    seeds: Seeds
    recorded: bool
    keeps_games: bool

    def first(self, game: int) -> int:
        return (game + self.odd_start) % 2


@dataclass
class _BatchResult:
    """Tallies are by seat. A batch stops early once a bot is withdrawn."""

    pace: Pace = field(default_factory=Pace)
    tallies: tuple[Tally, Tally] = field(default_factory=lambda: (Tally(), Tally()))
    withdrawn: Sequence[Forfeit | None] = (None, None)
    records: dict[int, str] = field(default_factory=dict)


def run_tournament(
    entrants: Sequence[Entrant],
    run: Run,
    save_record: SaveRecord | None = None,
    keep_games: bool = False,
    pairs: Pairs | None = None,
) -> list[Tally]:
    """A tally for each entrant. With `keep_games`, it holds a few to watch and to review."""
    tallies = [Tally() for _ in entrants]
    withdrawn = {bot: entrant.failure for bot, entrant in enumerate(entrants) if entrant.failure}
    if pairs is None:
        ready = [bot for bot in range(len(entrants)) if bot not in withdrawn]
        pairs = {pair: pair for pair in combinations(ready, 2)}
    unplayed: list[tuple[_Batch, range]] = []
    forfeits: defaultdict[tuple[int, int], Forfeits] = defaultdict(Forfeits)  # (bot, opponent)

    def is_unneeded(batch: _Batch) -> bool:
        return any(bot in withdrawn for bot in batch.pair)

    with run.open_queue(entrants) as queue:
        schedule = _schedule(entrants, pairs, run, save_record is not None, keep_games)
        for batch, result in queue.results(play_batch, schedule, is_unneeded):
            played = result or _BatchResult()
            for seat, (bot, tally) in enumerate(zip(batch.pair, played.tallies, strict=True)):
                tallies[bot].add(tally)
                forfeits[bot, batch.pair[1 - seat]].add(*tally.forfeits.causes)
                if why := played.withdrawn[seat]:
                    withdrawn[bot] = why
            if is_unneeded(batch):
                unplayed.append((batch, batch.games[played.pace.games :]))
            if save_record:
                names = [f"{bot + 1}-{entrants[bot].name}" for bot in batch.pair]
                for number, text in played.records.items():
                    save_record(record_name(names, number, run.games), text)
            run.monitor.settle(batch.ticket)
    # Unplayed games are scored last, so that one between two withdrawn bots has no winner.
    for batch, games in unplayed:
        for seat, (bot, opponent) in enumerate((batch.pair, batch.pair[::-1])):
            for game in games:
                tallies[bot].count(opponent, batch.first(game) == seat, bot not in withdrawn)
            if games and bot in withdrawn:
                forfeits[bot, opponent].add(replace(withdrawn[bot], games=len(games)))
    for bot, tally in enumerate(tallies):
        tally.failure = _failure(entrants[bot], tally, withdrawn.get(bot))
    for bot, tally in enumerate(tallies):
        tally.forfeits = Forfeits()
        for opponent in sorted(tally.games):
            if tally.failure or tallies[opponent].failure:
                tally.leave_out(opponent)
            else:
                tally.forfeits.add(*forfeits[bot, opponent].causes)
    return tallies


def _failure(entrant: Entrant, tally: Tally, withdrawal: Forfeit | None) -> Forfeit | None:
    """Why a bot never loaded. A folder's program shows that only by never answering."""
    if tally.has_answered:
        return None
    if withdrawal and withdrawal.fault is Fault.LOAD:
        return withdrawal
    first = next(iter(tally.forfeits.causes), None)
    if first and (entrant.is_folder or first.cause == "slow_load"):
        return replace(first, fault=Fault.LOAD)
    return None


def _schedule(
    entrants: Sequence[Entrant], pairs: Pairs, run: Run, recorded: bool, keeps_games: bool
) -> Iterator[_Batch]:
    settings = (run.rules, run.options, run.series, Seeds.for_run(run.seed), recorded, keeps_games)
    for games in run.batches(entrants, len(pairs)):
        for (a, b), label in pairs.items():
            if run.monitor.stopped:
                return
            # In a round robin of an odd number of games, the extra start is shared round.
            odd_start = (a + b + 1) % 2 if run.games % 2 and label == (a, b) else 0
            ticket = run.monitor.issue((entrants[a].name, entrants[b].name), len(games))
            sides = (entrants[a], entrants[b])
            yield _Batch((a, b), sides, label, games, odd_start, ticket, *settings)


def play_batch(batch: _Batch) -> _BatchResult:
    played = _BatchResult()
    if batch.ticket.is_stopped:
        return played
    warm_solver_for(batch.entrants)
    one, other = players = [open_player(entrant, batch.options) for entrant in batch.entrants]
    named = {batch.entrants[0].name: one, batch.entrants[1].name: other}
    with batch.ticket.playing(named, played.pace), one, other:
        for games in each_series(batch.games, batch.series, *players):
            _play_series(batch, games, players, played)
            if one.withdrawn or other.withdrawn:
                break
    for player, tally in zip(players, played.tallies, strict=True):
        tally.timed_moves, tally.seconds = player.timed_moves, player.seconds
        tally.warnings, tally.slowest = player.warnings, player.slowest
        tally.has_answered, tally.uses = player.has_answered, player.uses
    played.withdrawn = (one.withdrawn, other.withdrawn)
    return played


def _play_series(
    batch: _Batch, games: range, players: Sequence[Player], played: _BatchResult
) -> None:
    games_before = played.pace.games
    wins_before = [tally.wins.total() for tally in played.tallies]
    for number in games:
        _play_and_count(batch, number, players, played)
        if any(player.withdrawn for player in players):
            break
    if batch.series:
        for seat, tally in enumerate(played.tallies):
            won = tally.wins.total() - wins_before[seat]
            tally.series[batch.pair[1 - seat], played.pace.games - games_before, won] += 1


def _play_and_count(
    batch: _Batch, number: int, players: Sequence[Player], played: _BatchResult
) -> None:
    for seat, player in enumerate(players):
        opponent = batch.entrants[1 - seat].name if batch.series else None
        player.start(batch.rules, batch.seeds.for_bot(*batch.label, number, seat), opponent)
    fleet_seeds = [batch.seeds.for_bot(*batch.label, number, seat, "fleet") for seat in (0, 1)]
    game, forfeits = _play_game(batch.rules, players, fleet_seeds, batch.first(number))
    for seat, player in enumerate(players):
        player.end(game.view(seat))
    played.pace.games += 1
    for seat, tally in enumerate(played.tallies):
        won = game.winner == seat and seat not in forfeits
        tally.count(batch.pair[1 - seat], game.first == seat, won)
        if seat in forfeits:
            tally.forfeits.add(forfeits[seat])
        if not forfeits:
            tally.add_completed(game.view(seat))
    unloaded = any(forfeit.fault is Fault.LOAD for forfeit in forfeits.values())
    if (batch.recorded or batch.keeps_games) and len(forfeits) < 2 and not unloaded:
        assert game.winner is not None
        names, forfeit = (
            (batch.entrants[0].name, batch.entrants[1].name),
            forfeits.get(1 - game.winner),
        )
        record = Record(game, names, forfeit=forfeit.reason if forfeit else None)
        if batch.recorded:
            played.records[number] = write_record(record)
        if batch.keeps_games and game.last_report:
            kept = KeptGame(number, record)
            played.tallies[game.winner].keep(batch.pair[1 - game.winner], kept)
            for seat, tally in enumerate(played.tallies):
                if game.view(seat).fired and 1 - seat not in forfeits:
                    tally.sample({(number, batch.pair[1 - seat]): kept})


def _play_game(
    rules: Rules, players: Sequence[Player], fleet_seeds: Sequence[int], first: int
) -> tuple[Game, dict[int, Forfeit]]:
    """The finished game, in which a forfeit is a resignation, and the forfeits by seat."""
    fleets, forfeits = [], {}
    for seat, player in enumerate(players):
        try:
            fleets.append(player.place(fleet_seeds[seat]))
        except ForfeitError as error:
            forfeits[seat] = error.forfeit
            fleets.append(Fleet.random(rules, Random(0)))  # "end" and the record must show one
    game = Game.start(rules, fleets, first)
    while game.winner is None and not forfeits:
        try:
            game = game.fire(players[game.turn].shoot(game.view(game.turn)))
        except ForfeitError as error:
            forfeits[game.turn] = error.forfeit
    return game.resign(min(forfeits)) if forfeits else game, forfeits
