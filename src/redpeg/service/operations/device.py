"""The games file, where the store is the player's own."""

from typing import cast

from redpeg.service.games_file import GamesFile, HeldGame, Loaded
from redpeg.service.operations.calls import Call
from redpeg.service.operations.table import Table
from redpeg.service.store import LocalStore

operation = Table()


@operation("POST /api/device/save", reach="site", media_type="text/plain")
async def save_games(call: Call, *, held: list[HeldGame]) -> str:
    """The text of a games file."""
    return await _file(call).save(held)


@operation("POST /api/device/load", reach="site")
async def load_games(call: Call, *, text: str, held: list[HeldGame]) -> Loaded:
    """Merge a file's games with those here."""
    return await _file(call).load(text, held)


def _file(call: Call) -> GamesFile:
    return GamesFile(call.service, cast(LocalStore, call.service.store))
