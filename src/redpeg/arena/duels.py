"""A batch of games between two bots: the job that a worker is given."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from redpeg.arena.entrants import Entrant
from redpeg.arena.forfeits import Forfeit, ForfeitError
from redpeg.arena.outside import open_player
from redpeg.arena.players import Player, Terms
from redpeg.arena.runs import warm_solver_for
from redpeg.arena.seeds import Seeds
from redpeg.arena.tallies import Tally
from redpeg.core.fleet import Fleet
from redpeg.core.game import Game
from redpeg.core.rules import Rules
from redpeg.records import Record, write_record


@dataclass(frozen=True)
class Duels:
    pair: tuple[int, int]
    """The two bots' places in the list of entrants."""
    entrants: tuple[Entrant, Entrant]
    games: range
    rules: Rules
    terms: Terms
    seeds: Seeds
    recorded: bool


@dataclass
class Played:
    """By seat. The batch stops short once a bot is withdrawn."""

    games: int = 0
    tallies: tuple[Tally, Tally] = field(default_factory=lambda: (Tally(), Tally()))
    withdrawn: Sequence[Forfeit | None] = (None, None)
    records: dict[int, str] = field(default_factory=dict)


def play_duels(duels: Duels) -> Played:
    warm_solver_for(duels.entrants)
    played = Played()
    with (
        open_player(duels.entrants[0], duels.terms) as one,
        open_player(duels.entrants[1], duels.terms) as other,
    ):
        players = (one, other)
        for number in duels.games:
            _play_and_count(duels, number, players, played)
            if one.withdrawn or other.withdrawn:
                break
    for player, tally in zip(players, played.tallies, strict=True):
        tally.timed_moves, tally.seconds = player.timed_moves, player.seconds
    played.withdrawn = (one.withdrawn, other.withdrawn)
    return played


def _play_and_count(duels: Duels, number: int, players: Sequence[Player], played: Played) -> None:
    for seat, player in enumerate(players):
        player.start(duels.rules, duels.seeds.for_bot(*duels.pair, number, seat))
    game, forfeits = _play(duels.rules, players, first=number % 2)
    played.games += 1
    for seat, (player, tally) in enumerate(zip(players, played.tallies, strict=True)):
        view = game.view(seat)
        player.end(view)
        if seat in forfeits:
            tally.forfeits.add(forfeits[seat])
        elif game.winner == seat:
            tally.wins[duels.pair[1 - seat]] += 1
        if not forfeits:
            tally.add_fought(view)
    if duels.recorded and len(forfeits) < 2:
        names = (duels.entrants[0].name, duels.entrants[1].name)
        notes = [f"# {names[seat]} forfeits. {why.reason}\n" for seat, why in forfeits.items()]
        played.records[number] = write_record(Record(game, names)) + "".join(notes)


def _play(rules: Rules, players: Sequence[Player], first: int) -> tuple[Game, dict[int, Forfeit]]:
    """The game to its end, where a forfeit is a resignation, and the forfeits by seat."""
    fleets, forfeits = [], {}
    for seat, player in enumerate(players):
        try:
            fleets.append(player.place())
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
