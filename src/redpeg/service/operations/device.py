"""A device's seats, and all that it keeps as one file."""

from collections.abc import Iterable
from typing import Any

from redpeg.players import games_file
from redpeg.players.first_formats import parts_of_storage
from redpeg.players.shapes import HeldGame, Id, ListedGame, Tokens
from redpeg.service.checks import fits
from redpeg.service.logs import no_game
from redpeg.service.operations.call import Call
from redpeg.service.operations.operation import Table
from redpeg.service.other_folder import Tables, parts_of_folder
from redpeg.service.players.devices import Change
from redpeg.service.players.loading import Loaded
from redpeg.service.players.saving import Saved
from redpeg.service.players.seats import opened

operation = Table(reach="page")
_LARGEST = games_file.LARGEST_MB * 10**6


@operation("GET /api/device/games")
async def list_games(call: Call) -> list[ListedGame]:
    """Every game at which the device has a seat, and how it stands."""
    players = call.service.players
    games = await players.change(call.device, players.seats.listed, only_derived=True)
    call.spend("lookups", 1 + len(games) // 10)
    return games


@operation("GET /api/device/games/{id}")
async def find_seats(call: Call) -> HeldGame | None:
    """The device's seats at one game, if it has any. Its finished rounds are counted."""

    async def find(change: Change) -> HeldGame | None:
        game = await call.service.players.seats.look_at(change, call.game_id)
        return game and opened(change, game)

    call.spend("lookups")
    return await call.service.players.change(call.device, find, only_derived=True)


@operation("PUT /api/device/games/{id}")
async def hold_seats(call: Call, *, kind: Id, tokens: Tokens) -> HeldGame:
    """Keep for the player the seats that a link gave. Any that the device has there stand."""
    if not fits(call.game_id, Id):
        raise no_game()
    await call.hold(kind, call.game_id, tokens)
    if (game := await find_seats(call)) is None:
        raise no_game()
    return game


@operation("DELETE /api/device/games/{id}")
async def give_up_seats(call: Call, *, version: int | None = None) -> None:
    """Delete a game, once its rounds are safe. A friend keeps it until they do too."""
    seats = call.service.players.seats

    async def give_up(change: Change) -> None:
        if game := await seats.look_at(change, call.game_id):
            await seats.give_up(change, game, version)

    await call.change(lambda change: seats.look_at(change, call.game_id))
    await call.change(give_up)


@operation("POST /api/device/save", slow=True)
async def save_games(call: Call) -> Saved:
    """A games file, and what was too damaged to go in it."""
    call.spend("megabytes")
    return await call.service.players.save(call.device)


@operation("POST /api/device/load", slow=True, largest=_LARGEST)
async def load_games(call: Call, body: bytes) -> Loaded:
    """Merge a games file with what is here."""
    call.spend("megabytes", 1 + len(body) // 10**6)
    return await _load(call, games_file.parts_of(body))


@operation("POST /api/device/adopt", slow=True, largest=_LARGEST)
async def adopt_storage(
    call: Call, *, stored: dict[str, str], rounds: list[Any], collected: list[Any], seats: list[Any]
) -> Loaded:
    """Take in what the browser itself kept under release 1.0.0."""
    call.spend("megabytes", len(rounds) // 200)
    chosen = stored.get("current-person", "").strip('"')
    return await _load(call, parts_of_storage(stored, rounds, collected, seats), chosen)


@operation("POST /api/device/folder", reach="site", slow=True)
async def load_other_folder(call: Call, *, tables: Tables) -> Loaded:
    """Merge the database of a copy of the site that is in another folder of this host."""
    return await _load(call, await parts_of_folder(tables, call.service.workers))


async def _load(call: Call, parts: Iterable[games_file.Part], adopted: str | None = None) -> Loaded:
    return await call.service.players.loader.load(
        call.device, parts, adopted, keep_erased=adopted is not None
    )
