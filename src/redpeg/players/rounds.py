"""Everyone's finished rounds. Each is counted once, however it comes and however often."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from redpeg.core.text import folded
from redpeg.core.turns import NO_BONUS
from redpeg.games.match.state import Match
from redpeg.games.tokens import digest
from redpeg.players.items import Items
from redpeg.players.people import People
from redpeg.players.shapes import Helped, Marks, Round, RoundRow, Side, Tally

# The records are slow to import, and a first shot must not wait for them.
if TYPE_CHECKING:
    from redpeg.records import Record

PREFIX, ORDER, TALLIES = "round/", "order/", "tallies/"
LATEST = 5
"""How many results against one opponent a tally keeps."""
_OPENING_SHOTS = 10
_SAME_SECONDS = 2  # release 1.0.0 knew a round by a time that it read twice


def round_of(record: "Record") -> Round:
    """With no sides yet. Raises `ValueError` unless it is a finished game for two."""
    from redpeg.records.record import SEATS, fleets_in, write_record

    game, (host, guest) = record.game, fleets_in(record.game)
    if game.winner is None or record.ended is None or host is None:
        raise ValueError("This is not a finished round.")
    fired = [game.view(seat).fired for seat in (0, 1)]
    misses = [[report.result == "miss" for report in reports] for reports in fired]
    return {
        "record": write_record(replace(record, names=SEATS)),
        "sides": [],
        "marks": None,
        "rules": game.rules.to_dict(),
        "preset": game.rules.name,
        "winner": game.winner,
        "ended": record.ended,
        "fleets": [host.to_dict(), guest.to_dict()],
        "openings": [[str(it.square) for it in reports[:_OPENING_SHOTS]] for reports in fired],
        "first_hits": [[*missed, False].index(False) + 1 for missed in misses],
        "shots": [len(reports) for reports in fired],
        "bonus": list(game.bonus),
    }


def key_of(record: str) -> str:
    """A record with no names is its own key, so damage to it shows."""
    return PREFIX + digest(record)[:20]


def finished_in(match: Match, after: int) -> Iterator[tuple[int, float, Round]]:
    """The number, time and round of each one after that many in which both fleets were placed."""
    from redpeg.records import Record

    played, times = (*match.earlier, match.round), (*match.earlier_ended_at, match.moved_at)
    for number, (one, at) in enumerate(zip(played[after:], times[after:], strict=True), after + 1):
        if one.ended and one.game:
            record = Record(one.game, claimed=one.ended == "claimed", forfeit=one.forfeit)
            yield number, at, round_of(record)


def same_side(kept: Round | None, side: Side) -> Side | None:
    """A round is known by its game, its number and the seat."""
    for other in kept["sides"] if kept else ():
        if other["game"] and side["game"]:
            same_game = other["game"] == side["game"]
        else:
            same_game = abs(other["at"] - side["at"]) < _SAME_SECONDS
        if same_game and (other["number"], other["seat"]) == (side["number"], side["seat"]):
            return other
    return None


def count(people: People, played: Round, side: Side) -> bool:
    """Count a person's side of a round, and say whether it was new."""
    items, key = people.items, key_of(played["record"])
    kept: Round = sound(items, key) or {**played, "sides": []}
    kept = {**kept, "marks": kept["marks"] or played["marks"]}
    if known := same_side(kept, side):
        learnt: Side = {**known, "game": known["game"] or side["game"]}
        if not (known["opponent"] or known["opponent_id"]):  # they were erased, and may be back
            learnt["opponent_id"] = side["opponent_id"]
        items.put(key, {**kept, "sides": [learnt if it is known else it for it in kept["sides"]]})
        return False
    items.put(key, {**kept, "sides": [*kept["sides"], side]})
    people.playing(side["person"])
    _index(items, kept, side)
    return True


def sound(items: Items, key: str) -> Round | None:
    """The round, unless it is damaged."""
    kept: Any = items.get(key)
    whole = isinstance(kept, dict) and kept.keys() >= Round.__required_keys__
    return kept if whole and key_of(str(kept["record"])) == key else None


def mark(items: Items, key: str, marks: list[Marks]) -> None:
    if kept := sound(items, key):
        items.put(key, {**kept, "marks": marks})


def recount(items: Items) -> None:
    """Make everyone's lists and tallies again from the rounds. It needs all the items."""
    for key in (*items.keys(ORDER), *items.keys(TALLIES)):
        items.put(key, None)
    for key in items.keys(PREFIX):
        if kept := sound(items, key):
            for side in kept["sides"]:
                _index(items, kept, side)


def row(people: People, kept: Round, side: Side, order: str = "") -> RoundRow:
    seat, marks = side["seat"], kept["marks"]
    return {
        "address": f"{key_of(kept['record']).removeprefix(PREFIX)}-{seat}",
        "order": order,
        "at": side["at"],
        "seat": seat,
        "shared": side["shared"],
        "bot": side["bot"],
        "opponent": people.name_of(side["opponent_id"]) or side["opponent"],
        "rules": kept["rules"],
        "preset": kept["preset"],
        "helped": _helped(kept, seat),
        "won": kept["winner"] == seat,
        "ended": kept["ended"],
        "fleet": kept["fleets"][seat],
        "opening": kept["openings"][seat],
        "first_hit": kept["first_hits"][seat],
        "shots": kept["shots"][seat],
        "marks": marks[seat] if marks else None,
    }


def _helped(kept: Round, seat: int) -> Helped:
    bonus = kept.get("bonus", NO_BONUS)
    return "you" if bonus[seat] else "opponent" if bonus[1 - seat] else None


def _index(items: Items, kept: Round, side: Side) -> None:
    """So that My games reads a page of rounds and the tallies, however many rounds there are."""
    person, key, won = side["person"], key_of(kept["record"]), kept["winner"] == side["seat"]
    which = digest(f"{key} {side['game']} {side['number']} {side['seat']}")[:8]
    items.put(f"{ORDER}{person}/{round(side['at'] * 1000):014}-{which}", [key, side])

    def against(it: Side | Tally) -> object:
        return it["bot"], it["opponent_id"], folded(it["opponent"])

    tallies: list[Tally] = items.get(TALLIES + person) or []
    helped = _helped(kept, side["seat"])
    kind = against(side), kept["preset"], helped
    same = (it for it in tallies if (against(it), it["preset"], it.get("helped")) == kind)
    if (tally := next(same, None)) is None:
        tally = {
            "bot": side["bot"],
            "opponent": side["opponent"],
            "opponent_id": side["opponent_id"],
            "preset": kept["preset"],
            "helped": helped,
            "played": 0,
            "won": 0,
            "latest": [],
        }
        tallies.append(tally)
    tally["played"] += 1
    tally["won"] += won
    tally["latest"] = sorted([*tally["latest"], (side["at"], won)], key=lambda it: -it[0])[:LATEST]
    items.put(TALLIES + person, tallies)
