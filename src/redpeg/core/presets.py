"""The named games, each as its changes to Classic."""

from typing import Any

from redpeg.core.ships import Ship
from redpeg.core.text import folded
from redpeg.messages import Message


def _ships(lengths: dict[str, int]) -> tuple[Ship, ...]:
    return tuple(Ship(*entry) for entry in lengths.items())


CLASSIC_SHIPS = _ships(
    {"Carrier": 5, "Battleship": 4, "Destroyer": 3, "Submarine": 3, "Patrol boat": 2}
)
_OLDER_SHIPS = _ships({"Carrier": 5, "Battleship": 4, "Cruiser": 3, "Submarine": 3, "Destroyer": 2})
_RUSSIAN_SHIPS = _ships(
    {"Battleship": 4}
    | {f"Cruiser {n}": 3 for n in (1, 2)}
    | {f"Destroyer {n}": 2 for n in (1, 2, 3)}
    | {f"Boat {n}": 1 for n in (1, 2, 3, 4)}
)
_GERMAN_SHIPS = _ships(
    {"Battleship": 5}
    | {f"Cruiser {n}": 4 for n in (1, 2)}
    | {f"Destroyer {n}": 3 for n in (1, 2, 3)}
    | {f"Submarine {n}": 2 for n in (1, 2, 3, 4)}
)
_ON_PAPER = {"touching": False, "extra_shot_on_hit": True, "announce": "unnamed"}

PRESETS: dict[str, dict[str, Any]] = {
    "classic": {},
    "quick": {"rows": 6, "columns": 6, "ships": CLASSIC_SHIPS[2:]},
    "salvo": {"salvo": True},
    "hard-salvo": {"salvo": True, "announce": "sunk"},
    "classic-1990": {"ships": _OLDER_SHIPS},
    "sea-battle": {"ships": _RUSSIAN_SHIPS, **_ON_PAPER},
    "schiffe-versenken": {"ships": _GERMAN_SHIPS, **_ON_PAPER},
}
_ALIASES = {"harder-salvo": "hard-salvo", "quick-game": "quick"}  # the English titles that differ


def title_of(preset: str | None) -> Message:
    return Message(f"preset-{preset}") if preset else Message("house-rules")


def preset_called(text: str) -> str | None:
    """The preset with this name or English title, however it is spaced."""
    name = folded(text).replace(" ", "-").replace("_", "-")
    return name if name in PRESETS else _ALIASES.get(name)
