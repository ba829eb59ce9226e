"""Each day's fleet. Every release must give the same one, so this method never changes.

docs/reference/formats.md states it. It shares nothing with the shuffle, which is free to improve.
"""

from hashlib import sha256
from itertools import count

from redpeg.core.fleet import Fleet
from redpeg.core.rules import Rules
from redpeg.core.squares import Square

_SIDE = 10
_LENGTHS = {"Carrier": 5, "Battleship": 4, "Destroyer": 3, "Submarine": 3, "Patrol boat": 2}


def fleet_of(day: str) -> Fleet:
    """The Classic fleet of a day such as "2026-12-25"."""
    # Starting afresh after any overlap is what makes every layout equally likely.
    draws = (_draw(f"redpeg daily {day} {attempt}") for attempt in count())
    ships = next(ships for ships in draws if not _overlap(ships))
    ends = {name: f"{squares[0]} {squares[-1]}" for name, squares in ships.items()}
    return Fleet.place(Rules.preset("classic"), ends)


def _draw(text: str) -> dict[str, list[Square]]:
    number = int.from_bytes(sha256(text.encode("ascii")).digest(), "big")
    ships = {}
    for name, length in _LENGTHS.items():
        number, down = divmod(number, 2)
        number, line = divmod(number, _SIDE)
        number, start = divmod(number, _SIDE + 1 - length)
        steps = range(start, start + length)
        ships[name] = [Square(step, line) if down else Square(line, step) for step in steps]
    return ships


def _overlap(ships: dict[str, list[Square]]) -> bool:
    return len(set().union(*ships.values())) < sum(_LENGTHS.values())
