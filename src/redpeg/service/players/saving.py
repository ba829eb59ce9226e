"""Writing a device's games file. Whatever is written can be loaded."""

from redpeg.core.errors import Code, RedpegError
from redpeg.core.shapes import TypedDict
from redpeg.players import held, nemesis, rounds, tries
from redpeg.players.games_file import LARGEST_MB, file_of, line_of
from redpeg.players.held import Held
from redpeg.players.shapes import Lost, LostKind, SavedRound
from redpeg.service.checks import fits
from redpeg.service.players.copies import Copies
from redpeg.service.players.devices import Change
from redpeg.service.players.seats import opened
from redpeg.service.store import Store, StoreError

_ROOM = LARGEST_MB * 10**6 - 1000


class Saved(TypedDict):
    text: str | None
    """None if there is nothing to save."""
    lost: list[Lost]
    left_out: int
    """Games for which the file had no room. Their rounds are in it."""


async def save(change: Change, store: Store, copies: Copies) -> Saved:
    await change.read(under="")
    items, lost = change.items, list[Lost]()
    lines = [
        line_of(
            {
                "person": {
                    **person,
                    "tries": items.under(tries.prefix_of(person["id"])),
                    "nemesis": nemesis.games_of(items, person["id"]),
                }
            }
        )
        for person in change.people
        if person["name"] or person["played"]
    ]
    lost += [
        _lost(change, "other", key.split("/")[1])
        for key in _damaged(change, tries.PREFIX, nemesis.PREFIX)
    ]
    lost += [_lost(change, "game") for _ in _damaged(change, held.PREFIX)]
    sides = {it[0]: it[1] for it in items.under(rounds.ORDER).values()}
    for key in items.keys(rounds.PREFIX):
        kept = rounds.sound(items, key)
        if kept and fits(kept, SavedRound):
            lines.append(
                line_of({"round": {name: kept.get(name) for name in SavedRound.__annotations__}})
            )
        else:
            side = sides.get(key, {})
            lost.append(_lost(change, "round", side.get("person"), side.get("at")))

    games = []
    for game in held.every(items):
        try:
            games.append(await _game_line(change, store, copies, game))
        except StoreError:
            raise
        except Exception as error:  # a replay trusts its events, so damage may raise anything
            if not (isinstance(error, RedpegError) and error.code == Code.NO_GAME):
                lost.append(_lost(change, "game", game["owners"][0]))
    room, left_out = _ROOM - sum(len(line) + 2 for line in lines), 0
    for _, line in sorted(games, reverse=True):
        if len(line) + 2 <= room:
            lines.append(line)
            room -= len(line) + 2
        else:
            left_out += 1
    return {"text": file_of(lines) if lines else None, "lost": lost, "left_out": left_out}


async def _game_line(
    change: Change, store: Store, copies: Copies, game: Held
) -> tuple[tuple[bool, float], str]:
    """With how much it matters: a game in play the most, and then the latest."""
    saved = {**opened(change, game), "since": game["since"]}
    entries = await store.read(game["kind"], game["id"])
    if not entries:
        raise RedpegError("It has gone.", Code.NO_GAME)
    status = await copies.check(game["kind"], game["id"], entries, opened(change, game)["tokens"])
    if status:
        saved["log"] = [{"at": entry.at, "event": entry.event} for entry in entries]
    return (status != "closed", entries[-1].at), line_of({"game": saved})


def _damaged(change: Change, *prefixes: str) -> list[str]:
    keys = (key for prefix in prefixes for key in change.items.keys(prefix))
    return [key for key in keys if change.items.get(key) is None]


def _lost(
    change: Change, what: LostKind, person: str | None = None, at: float | None = None
) -> Lost:
    return {"what": what, "player": change.people.name_of(person), "at": at}
