"""The games that a page plays back, as templates/watch.js reads them."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from redpeg.arena.standings import Results, Standing
from redpeg.arena.tallies import KeptGame
from redpeg.core.reports import Report

_MOST_GAMES = 1000  # but each pairing has one


def playback(results: Results, own: Standing | None = None) -> dict[str, Any] | None:
    """With `own`, only that bot's games, and those that the coach read too. None if no games."""
    games = _games_to_watch(results.played, own.name if own else None)
    games += [game for game in own.tally.samples.values() if game not in games] if own else []
    reports: dict[Report, int] = {}
    played = [_as_data(game, reports) for game in games]
    pegs = [[*report.square, report.result, f"{report.square}. {report}"] for report in reports]
    return {"reports": pegs, "games": played} if played else None


def _games_to_watch(standings: Sequence[Standing], name: str | None) -> list[KeptGame]:
    """A few from each pairing, or from each of one bot's. Those that ended in a sinking lead."""
    pairings: dict[tuple[str, str], list[KeptGame]] = {}
    for standing in standings:
        for game in standing.tally.kept.values():
            if name in (None, *game.record.names):
                pairings.setdefault(game.record.names, []).append(game)
    most = max(1, _MOST_GAMES // max(1, len(pairings)))
    return [
        game
        for games in pairings.values()
        for game in islice(sorted(games, key=lambda kept: bool(kept.record.forfeit)), most)
    ]


def _as_data(kept: KeptGame, reports: dict[Report, int]) -> dict[str, Any]:
    """A shot is its shooter and its place in `reports`, which all games share."""
    record, game = kept.record, kept.record.game
    assert game.winner is not None
    winner, loser = record.names[game.winner], record.names[1 - game.winner]
    if record.forfeit:
        how, ending = "by forfeit", f"{loser} forfeits. {record.forfeit}"
    else:
        how, ending = f"in {len(game.view(game.winner).fired)} shots", f"{winner} wins."
    return {
        "title": f"{winner} beats {loser} {how} (game {kept.number + 1})",
        "names": record.names,
        "fleets": [
            [_ends(fleet.squares(s.name)) for s in game.rules.ships] for fleet in game.fleets
        ],
        "shots": [[who, reports.setdefault(report, len(reports))] for who, report in game.history],
        "ending": ending,
    }


def _ends(squares: Sequence[tuple[int, int]]) -> list[int]:
    return [*min(squares), *max(squares)]
