"""A device's seats: holding them, listing them, counting their rounds and deleting their games."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from redpeg.core.errors import Code, RedpegError
from redpeg.games.match import KIND as MATCH
from redpeg.games.match.shapes import Summary
from redpeg.games.match.state import Match, Mode
from redpeg.games.tokens import digest
from redpeg.players import counting, held, rounds
from redpeg.players.counting import Finished
from redpeg.players.held import Held
from redpeg.players.shapes import HeldGame, Id, ListedGame, Standing
from redpeg.service.checks import fits
from redpeg.service.logs import bad_token, no_game
from redpeg.service.matches import Matches
from redpeg.service.players.devices import Change
from redpeg.service.solo import SoloGames
from redpeg.service.store import Store, StoreError
from redpeg.service.workers import Job, Workers

_UNREADABLE = (Code.DAMAGED, Code.TOO_NEW)


class Seats:
    def __init__(
        self, store: Store, workers: Workers, matches: Matches, solo: Sequence[SoloGames]
    ) -> None:
        self._store, self._workers, self.matches = store, workers, matches
        self.solo = {games.kind.name: games for games in solo}

    async def hold(self, change: Change, game: HeldGame, since: float = 0) -> Held:
        """Keep seats that their tokens open. A game that is here already stays as it is."""
        await change.read(held.keys_of(game["id"]))
        if kept := held.find(change.items, game["id"]):
            return kept
        origin, alone = digest(game["tokens"][0])[:20], False
        try:
            origin, alone = await self._proven(game)
        except RedpegError as error:
            if error.code not in _UNREADABLE:  # that is still listed, and can be removed
                raise
        kept = {
            "kind": game["kind"],
            "id": game["id"],
            "origin": origin,
            "sealed": change.device.seal(game["tokens"]),
            "owners": [it and change.people.playing(it)["id"] for it in game["owners"]],
            "letters": game["letters"],
            "alone": alone,
            "counted": 0,
            "since": since,
            "standing": None,
        }
        held.keep(change.items, kept, unsettled=game["kind"] == MATCH.name)
        return kept

    async def look_at(self, change: Change, game_id: str) -> Held | None:
        """One game with its rounds counted, if the device has it."""
        if not fits(game_id, Id):
            return None
        await change.read(held.keys_of(game_id))
        if game := held.find(change.items, game_id):
            await self.settle(change, [game])
        return held.find(change.items, game_id)

    async def listed(self, change: Change) -> list[ListedGame]:
        for prefix in (held.PREFIX, held.UNSETTLED):
            await change.read(under=prefix)
        games = held.every(change.items)
        found = await self.settle(change, games)
        versions = await self._store.versions(it["id"] for it in games if it["kind"] in self.solo)
        rows: list[ListedGame] = []
        for game in games:
            row: Any = opened(change, game)
            state: Any = found.get(game["id"])
            if game["id"] in versions:
                state = await self._standing(change, game, versions[game["id"]])
            elif game["kind"] in self.solo:
                held.drop(change.items, game["id"])
            if state:
                solo = "standing" if game["kind"] in self.solo else "summary"
                rows.append(row | {"unreadable" if isinstance(state, str) else solo: state})
        return rows

    async def settle_all(self, change: Change) -> None:
        """Count every round that has ended, at a cost that finished games do not add to."""
        await change.read(under=held.UNSETTLED)
        ids = list(change.items.under(held.UNSETTLED))
        await change.read(held.PREFIX + it for it in ids)
        await self.settle(change, [game for it in ids if (game := held.find(change.items, it))])

    async def settle(self, change: Change, games: Sequence[Held]) -> dict[str, Summary | str]:
        """Count these games' new rounds. Gives each match's summary, or why it has none."""
        games = [game for game in games if game["kind"] == MATCH.name]
        asked = [(game["id"], change.device.unseal(game["sealed"])[0]) for game in games]
        answer = await self.matches.summaries(asked)
        found: dict[str, Summary | str] = {it["id"]: it for it in answer["games"]}
        found |= {it["id"]: it["code"] for it in answer["unreadable"]}
        for game in games:
            summary = found.get(game["id"])
            if summary is None:  # deleted on another device, or abandoned before it began
                held.drop(change.items, game["id"])
            elif not isinstance(summary, str):
                try:
                    await self._count(change, game, summary)
                except RedpegError as error:
                    if error.code not in _UNREADABLE:
                        raise
                    found[game["id"]] = error.code
        return found

    async def finished(self, game_id: str, tokens: Sequence[str], after: int = 0) -> Finished:
        match = await self.matches.logs.peek(game_id)
        seats = _seats(match, tokens)
        played = await self._workers.run(lambda: list(rounds.finished_in(match, after)), Job.REPLAY)
        return Finished(match, seats, played)

    async def give_up(self, change: Change, game: Held, saw: int | None = None) -> None:
        """Delete the game, or leave it to the friend. Its rounds must have been counted."""
        game_id, token = game["id"], change.device.unseal(game["sealed"])[0]
        try:
            if games := self.solo.get(game["kind"]):
                await games.delete(game_id, token)
            else:
                await (await self.matches.admit(game_id, token))._replace(saw=saw).delete()
        except RedpegError as error:
            if error.code not in (*_UNREADABLE, Code.NO_GAME, Code.BAD_TOKEN):
                raise
            # With no secret, the whole store is the player's own.
            if game["alone"] or not change.device.secret:
                await self._store.delete(game_id)
        held.drop(change.items, game_id)

    async def _proven(self, game: HeldGame) -> tuple[str, bool]:
        """Its origin, and whether no friend has a seat."""
        game_id, tokens = game["id"], game["tokens"]
        if game["kind"] == MATCH.name:
            match = await self.matches.logs.peek(game_id)
            _seats(match, tokens)
            return counting.origin_of(match), match.terms.mode is not Mode.FRIEND
        if (games := self.solo.get(game["kind"])) is None:
            raise no_game()
        if [(await games.logs.peek(game_id)).token] != [digest(token) for token in tokens]:
            raise bad_token()
        return digest(tokens[0])[:20], True

    async def _count(self, change: Change, game: Held, summary: Summary) -> None:
        over = summary["phase"] == "over"
        through = summary["round"] - (not over)
        if through > game["counted"]:
            tokens = change.device.unseal(game["sealed"])
            finished = await self.finished(game["id"], tokens, game["counted"])
            await change.read(finished.keys(game["owners"]))
            counting.count(change.people, game, finished)
        counted = max(through, game["counted"])
        held.keep(change.items, {**game, "counted": counted}, not over or bool(summary["rematch"]))

    async def _standing(self, change: Change, game: Held, version: int) -> Standing | str:
        if game["standing"] and game["standing"]["version"] == version:
            return game["standing"]
        games = self.solo[game["kind"]]
        try:
            view = games.kind.view((await games.logs.peek(game["id"])).game)
        except StoreError:
            raise
        except RedpegError as error:
            return error.code
        updated = change.now
        with suppress(IndexError):  # it has just been deleted
            updated = (await self._store.read(game["kind"], game["id"], version - 1))[0].at
        standing: Standing = {
            "bot": view.get("bot"),
            "preset": view["preset"],
            "stage": _stage(view),
            "shots": len(view["fired"]),
            "updated": updated,
            "version": version,
        }
        held.keep(change.items, {**game, "standing": standing})
        return standing


def opened(change: Change, game: Held) -> HeldGame:
    return {
        "kind": game["kind"],
        "id": game["id"],
        "tokens": change.device.unseal(game["sealed"]),
        "owners": game["owners"],
        "letters": game["letters"],
    }


def _seats(match: Match, tokens: Sequence[str]) -> list[int]:
    found = [match.secrets.get(digest(token)) for token in tokens]
    seats = [it.seat for it in found if it and not it.spectator]
    if len(set(seats)) != len(tokens):
        raise bad_token()
    return seats


def _stage(view: Any) -> Any:
    if view["winner"]:
        return "won" if view["winner"] == "you" else "lost"
    if "fleet" in view and not view["fleet"]:
        return "placing"
    return "checking" if view["recheck"] else view["turn"] or "opponent"
