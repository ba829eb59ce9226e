"""The named games, each as its changes to Classic."""

from typing import Any, NamedTuple

from redpeg.core.ships import Ship
from redpeg.core.text import folded


class Preset(NamedTuple):
    title: str
    summary: str
    changes: dict[str, Any]


def _ships(lengths: dict[str, int]) -> tuple[Ship, ...]:
    return tuple(Ship(*entry) for entry in lengths.items())


CLASSIC_SHIPS = _ships(
    {"Carrier": 5, "Battleship": 4, "Destroyer": 3, "Submarine": 3, "Patrol boat": 2}
)
_OLDER_SHIPS = _ships({"Carrier": 5, "Battleship": 4, "Cruiser": 3, "Submarine": 3, "Destroyer": 2})
_PAPER_SHIPS = _ships(
    {"Battleship": 4}
    | {f"Cruiser {n}": 3 for n in (1, 2)}
    | {f"Destroyer {n}": 2 for n in (1, 2, 3)}
    | {f"Boat {n}": 1 for n in (1, 2, 3, 4)}
)

PRESETS = {
    "classic": Preset("Classic", "One shot a turn. Every hit tells you the ship's name.", {}),
    "salvo": Preset("Salvo", "One shot for each of your ships still afloat.", {"salvo": True}),
    "hard-salvo": Preset(
        "Harder Salvo",
        "Salvo, but you learn a ship's name only when it sinks.",
        {"salvo": True, "announce": "sunk"},
    ),
    "classic-1990": Preset(
        "Classic 1990", "Classic, with the ships' older names.", {"ships": _OLDER_SHIPS}
    ),
    "sea-battle": Preset(
        "Sea Battle",
        "Ten ships that never touch. A hit earns another shot.",
        {
            "ships": _PAPER_SHIPS,
            "touching": False,
            "extra_shot_on_hit": True,
            "announce": "unnamed",
        },
    ),
}


def title_of(preset: str | None) -> str:
    return PRESETS[preset].title if preset else "House rules"


def preset_called(text: str) -> str | None:
    """The preset with this name or title, however it is spaced."""
    wanted = _key(text)
    return next((name for name, p in PRESETS.items() if wanted in (name, _key(p.title))), None)


def _key(text: str) -> str:
    return folded(text).replace(" ", "-").replace("_", "-")
