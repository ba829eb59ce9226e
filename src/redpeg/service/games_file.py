"""One file for all of a player's games. This is a stored format: docs/formats.md describes it."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, NotRequired

from redpeg.core.errors import Code, RedpegError
from redpeg.core.shapes import TypedDict
from redpeg.games.kind import Entry, Status, too_new
from redpeg.games.match import KIND as MATCH
from redpeg.games.match.shapes import MatchView
from redpeg.games.match.state import Access, Mode
from redpeg.games.tokens import digest
from redpeg.messages import Message
from redpeg.service.checks import fits
from redpeg.service.matches import Seat
from redpeg.service.service import Service
from redpeg.service.store import Addition, ConflictError, LocalStore, new_log_id

FORMAT = "redpeg-games"
VERSION = 1
LARGEST_MB = 20
_LATEST_TIME = 10**11  # beyond any clock, and within what a page can show as a date
_NOTE = ("letters", "standing", "title", "state", "over", "updated")

Outcome = Literal["added", "updated", "copied", "unchanged"]
_OUTCOMES: tuple[Outcome, ...] = ("added", "updated", "copied", "unchanged")


class HeldGame(TypedDict):
    """A device's seats at one game, with the page's own note of a solo game."""

    kind: str
    id: str
    tokens: list[str]
    letters: NotRequired[str]
    standing: NotRequired[dict[str, str | int | None]]
    title: NotRequired[str]
    state: NotRequired[str]
    over: NotRequired[bool]
    updated: NotRequired[float]


class _Logged(TypedDict):
    at: float
    event: dict[str, Any]


class _SavedGame(HeldGame):
    log: list[_Logged]


class Loaded(TypedDict):
    hold: list[HeldGame]
    """The seats for the device to keep."""
    counts: dict[Outcome, int]


class _Game(NamedTuple):
    held: HeldGame
    entries: list[Entry]
    status: Status


class GamesFile:
    def __init__(self, service: Service, store: LocalStore) -> None:
        self._store, self._matches = store, service.matches
        self._solo = {games.kind.name: games for games in service.solo.values()}

    async def save(self, held: Sequence[HeldGame]) -> str:
        games = []
        for game in held:
            if entries := await self._store.read(game["kind"], game["id"]):
                games.append({**game, "log": [{"at": e.at, "event": e.event} for e in entries]})
        whole = {"format": FORMAT, "version": VERSION, "games": games}
        text = json.dumps(whole, separators=(",", ":"))
        if len(text) > LARGEST_MB * 10**6:
            message = Message("games-file-error-too-many", megabytes=LARGEST_MB)
            raise RedpegError(message, Code.TOO_LARGE)
        return text

    async def load(self, text: str, held: Sequence[HeldGame]) -> Loaded:
        """Merge a file's games with those here. On any error, nothing is written."""
        games = []
        for number, saved in enumerate(_parse(text)["games"], 1):
            try:
                games.append(await self._replay(saved))
            except Exception as error:  # a replay trusts its events, so damage may raise anything
                if isinstance(error, RedpegError) and error.code == Code.TOO_NEW:
                    raise _too_new() from error
                message = Message("games-file-error-damaged-game", number=number)
                raise RedpegError(message) from error
        while True:
            try:
                return await self._merge(games, held)
            except ConflictError:  # another tab has played meanwhile
                continue

    async def _replay(self, saved: _SavedGame) -> _Game:
        """Raises unless the log is a game that its tokens open, and that can be shown."""
        _require(fits(saved, _SavedGame) and re.fullmatch("[0-9a-f]{20}", saved["id"]))
        kind, tokens = saved["kind"], saved["tokens"]
        _require(tokens and all(re.fullmatch(r"[\w-]{1,200}", t, re.ASCII) for t in tokens))
        entries = [Entry(n, e["at"], e["event"]) for n, e in enumerate(saved["log"], 1)]
        times = [saved.get("updated", 0) / 1000, *(entry.at for entry in entries)]
        _require(all(0 <= at < _LATEST_TIME for at in times))
        if kind == MATCH.name:
            status = await self._replay_match(saved["id"], entries, tokens)
        elif games := self._solo.get(kind):
            solo = (await games.logs.replay(saved["id"], entries)).state
            _require([solo.token] == [digest(token) for token in tokens])
            _require(fits(games.kind.view(solo.game), games.kind.view_shape))
            status = games.kind.status(solo.game)
        else:
            raise too_new()
        held: Any = {k: v for k, v in saved.items() if k in ("kind", "id", "tokens", *_NOTE)}
        return _Game(held, entries, status)

    async def _replay_match(self, game_id: str, entries: list[Entry], tokens: list[str]) -> Status:
        live = await self._matches.logs.replay(game_id, entries)
        match = live.state
        seats = [Access(0), Access(1)] if match.terms.mode is Mode.SHARED else [Access(0)]
        _require({match.secrets[digest(token)] for token in tokens} <= set(seats))
        _require(match.terms.mode is not Mode.FRIEND and isinstance(match.round.seed, int))
        for access in seats:
            view = Seat(self._matches, live, access).view()
            _require(fits(view, MatchView))
        return MATCH.status(match)

    async def _merge(self, games: list[_Game], held: Sequence[HeldGame]) -> Loaded:
        # Copies of a game that has diverged have different ids, and the same tokens.
        copies: dict[str, list[str]] = {}
        for seats in held:
            copies.setdefault(seats["tokens"][0], []).append(seats["id"])
        held_ids = {seats["id"] for seats in held}
        logs: dict[tuple[str, str], list[Entry]] = {}  # as they will be once all is written
        taken = set(await self._store.versions(game.held["id"] for game in games))
        additions, hold, counts = [], {}, Counter[Outcome]()

        for game in games:
            kind, own_id = game.held["kind"], game.held["id"]
            ids = copies.setdefault(game.held["tokens"][0], [])
            for log_id in (own_id, *ids):
                if (kind, log_id) not in logs:
                    logs[kind, log_id] = await self._store.read(kind, log_id)
            agreeing = [i for i in (own_id, *ids) if _agree(logs[kind, i], game.entries)]
            outcome: Outcome
            if agreeing:
                log_id = max(agreeing, key=lambda i: len(logs[kind, i]))
                more = game.entries[len(logs[kind, log_id]) :]
                outcome = "added" if log_id not in held_ids else "updated" if more else "unchanged"
            else:
                log_id, more = new_log_id() if own_id in taken else own_id, game.entries
                outcome = "copied" if ids else "added"
            counts[outcome] += 1
            if more:
                additions.append(Addition(kind, log_id, more, game.status))
                logs[kind, log_id] = game.entries
            if outcome != "unchanged":
                hold[log_id] = game.held | {"id": log_id}
            ids.append(log_id)
            taken.add(log_id)
            held_ids.add(log_id)

        if additions:
            await self._store.write(additions)
        for kind, log_id, entries, _ in additions:
            if entries[0].version == 1:  # a deleted game may still be in memory
                (self._solo.get(kind) or self._matches).logs.forget(log_id)
        return {"hold": list(hold.values()), "counts": {key: counts[key] for key in _OUTCOMES}}


def _parse(text: str) -> dict[str, Any]:
    if len(text) > LARGEST_MB * 10**6:
        message = Message("games-file-error-too-large", megabytes=LARGEST_MB)
        raise RedpegError(message, Code.TOO_LARGE)
    try:
        whole = json.loads(text, parse_constant=int)  # which refuses NaN and Infinity
    except (ValueError, RecursionError):
        whole = {"format": FORMAT} if f'"{FORMAT}"' in text[:100] else None
    if not isinstance(whole, dict) or whole.get("format") != FORMAT:
        raise RedpegError(Message("games-file-error-wrong"))
    version = whole.get("version")
    if isinstance(version, int) and version > VERSION:
        raise _too_new()
    if version != VERSION or not isinstance(whole.get("games"), list):
        raise RedpegError(Message("games-file-error-damaged"))
    return whole


def _agree(stored: list[Entry], loaded: list[Entry]) -> bool:
    """Whether one log begins with the whole of the other. Times may differ between devices."""
    return bool(stored) and all(a.event == b.event for a, b in zip(stored, loaded, strict=False))


def _require(sound: object) -> None:
    if not sound:
        raise ValueError("This is not a game as Redpeg saves one.")


def _too_new() -> RedpegError:
    return RedpegError(Message("games-file-error-too-new"), Code.TOO_NEW)
