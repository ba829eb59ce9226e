"""Operations on a match: authorise, then run a command on its log."""

import asyncio
from collections.abc import Awaitable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from random import Random, SystemRandom
from typing import NamedTuple

from redpeg.core.errors import Code, RedpegError
from redpeg.core.reports import Report
from redpeg.core.rules import Rules
from redpeg.core.squares import Square
from redpeg.core.view import View
from redpeg.games.kind import Event
from redpeg.games.match import KIND, commands, views, words
from redpeg.games.match.memory import Memory, checked_memory, memory_after
from redpeg.games.match.outline import outline_after
from redpeg.games.match.setup import Setup
from redpeg.games.match.shapes import Clocks, MatchView
from redpeg.games.match.state import HOST, Access, Countdown, Match, Mode
from redpeg.games.tokens import digest, invite_of, new_token, watch_key_of
from redpeg.messages import Message
from redpeg.service.computer import BotTurns, Computer
from redpeg.service.friends import Friends
from redpeg.service.lobby import Lobby
from redpeg.service.logs import Command, LiveGame, Logs, bad_token, no_game
from redpeg.service.outlines import Outlines
from redpeg.service.shapes import CreatedMatch, Deleted, Links, Summaries
from redpeg.service.store import Store, StoreError
from redpeg.service.workers import Job, Workers, checked_rules


class Matches:
    def __init__(
        self, store: Store, workers: Workers, lobby: Lobby | None, computer: Computer, kind: str
    ) -> None:
        self.clock, self.computer, self._workers = store.clock, computer, workers
        self.logs = Logs(replace(KIND, name=kind), store, workers, outline_after)
        self._friends = Friends(store, lobby, self.logs, workers) if lobby else None
        self._outlines = Outlines(kind, store, workers, self.logs)
        self.bot_turns = BotTurns(self.logs, computer)

    @property
    def friends(self) -> Friends:
        if self._friends is None:
            raise _one_device()
        return self._friends

    async def create(self, setup: Setup, seed: int | None = None) -> CreatedMatch:
        """A seed makes the toss and the bot repeatable. It tells the bot's fleet, so is secret."""
        if setup.mode is Mode.FRIEND and self._friends is None:
            raise _one_device()
        rules = await checked_rules(self._workers, setup.rules)
        rng = SystemRandom() if seed is None else Random(seed)
        tokens = [new_token() for _ in range(2 if setup.mode is Mode.SHARED else 1)]
        bot_name = None if setup.bot is None else self.computer.title(setup.bot)
        event = commands.create(setup, rules, tokens, bot_name, rng)
        bot = await self.place_bot(setup.bot, rules, rng.getrandbits(63), [], setup.memory)
        created: CreatedMatch = {"id": await self.logs.create({**event, **bot}), "token": tokens[0]}
        if setup.mode is Mode.FRIEND:
            created["invite"] = invite_of(tokens[0])
        if setup.mode is Mode.SHARED:
            created["second_token"] = tokens[1]
        return created

    async def admit(self, game_id: str, secret: str) -> "Seat":
        """The seat, or the spectator's place, that a secret proves."""
        proof = digest(secret)
        if game_id not in self.logs.cache:
            await self._outlines.check(game_id, proof)
        live = await self.logs.get(game_id)
        if proof not in live.state.secrets:
            await self.logs.refresh(live)  # they may have just joined through another server
        if (access := live.state.secrets.get(proof)) is None:
            raise bad_token()
        if not live.state.admits(access):
            raise no_game()
        self.bot_turns.wake(live)
        return Seat(self, live, access, proof=proof)

    async def seat(self, game_id: str, number: int = HOST) -> "Seat":
        """A seat without proof, for a program that has the store to itself."""
        live = await self.logs.get(game_id)
        self.bot_turns.wake(live)
        return Seat(self, live, Access(number))

    async def summaries(self, held: Iterable[tuple[str, str]]) -> Summaries:
        """A line on each game, given by id and secret, that the secret opens."""
        asked = [(game_id, digest(secret)) for game_id, secret in held]
        proofs: dict[str, set[str]] = {}
        for game_id, proof in asked:
            proofs.setdefault(game_id, set()).add(proof)
        outlines = await self._outlines.opened_by(proofs)
        if away := [
            i for i, it in outlines.items() if it and it.countdown and it.countdown.only_away
        ]:
            await self.friends.look_elsewhere(away)
        found: Summaries = {"games": [], "unreadable": []}
        for game_id, proof in asked:
            if outline := outlines.get(game_id):
                if (access := outline.secrets.get(proof)) and outline.admits(access):
                    clocks = self.clocks(game_id, outline.countdown, access)
                    found["games"].append(outline.summary(access, clocks))
            elif game_id in outlines:
                code = self.logs.unreadable.get(game_id, Code.DAMAGED)
                found["unreadable"].append({"id": game_id, "code": code})
        return found

    def clocks(self, game_id: str, countdown: Countdown | None, access: Access) -> Clocks:
        if countdown is None or access.spectator:
            return {"claim_in": None, "time_left": None}
        return self.friends.clocks(game_id, countdown, access)

    async def place_bot(
        self, bot: str | None, rules: Rules, seed: int, known: Memory, told: object
    ) -> Event:
        """What the bot is `told`, unless that is None, replaces what is `known` from the log."""
        memory = known
        if told is not None:
            memory = await self._workers.run(lambda: checked_memory(bot, rules, told), Job.REQUEST)
        if bot is None:
            return commands.bot_fields()
        fields = commands.bot_fields(seed, await self.computer.place(bot, rules, seed, memory))
        return fields if memory == known else {**fields, "memory": memory}


class Seat(NamedTuple):
    """One player's, or one spectator's, access to a match."""

    matches: Matches
    live: LiveGame[Match]
    access: Access
    saw: int | None = None
    """The version of the view that the player is acting on, if they said."""
    key: str | None = None
    """The same on each try of a command, so that it counts once."""
    proof: str | None = None
    """The digest of the secret that opened it, which a new word may shut out."""

    @property
    def who(self) -> tuple[str, Access]:
        return self.live.id, self.access

    @property
    def match(self) -> Match:
        """The whole truth, both fleets included: show a player only a view."""
        return self.live.state

    def view(self) -> MatchView:
        return self._view_of(self.match)

    async def look(self) -> MatchView:
        """The view, for a player who is about to be shown it: their clock may run from here on."""
        seat = self.access.seat
        if not self.access.spectator and commands.see(self.match, seat):
            with suppress(StoreError):  # the clock can wait for their next look
                await self._run(lambda match: commands.see(match, seat))
        self._require_held()
        return self.view()

    async def finished_round(self, number: int) -> MatchView:
        await self.refresh()
        return self._view_of(views.finished_round(self.match, number))

    def _view_of(self, match: Match) -> MatchView:
        seat = self.access.seat
        bot, apart = match.terms.bot, match.terms.mode is Mode.FRIEND
        warming = bot and not match.round.ended and self.matches.computer.warming_up(bot)
        return views.match_view(
            match,
            self.access,
            {
                "opponent_here": not apart
                or self.matches.friends.presence.is_here(match.id, 1 - seat),
                **self.matches.clocks(match.id, match.countdown, self.access),
                "warming_up": bool(warming),
            },
            self.proof,
        )

    def forfeit(self) -> str | None:
        """What a bot did wrong, if that is how the round ended."""
        return self.match.round.forfeit

    async def refresh(self) -> None:
        """Catch up with whatever other processes have stored."""
        await self.matches.logs.refresh(self.live)
        self._require_held()
        if self.match.terms.mode is not Mode.FRIEND:
            self.matches.bot_turns.wake(self.live)
        else:
            await self.matches.friends.look_elsewhere([self.match.id])

    @contextmanager
    def watch(self) -> Iterator[asyncio.Event]:
        """Be present, with an event that is set at each change. Clear it, then take the view."""
        changed = asyncio.Event()
        self._count_presence(1)
        self.live.watchers.add(changed)
        try:
            yield changed
        finally:
            self.live.watchers.remove(changed)
            self.live.used_at = self.matches.clock()
            self._count_presence(-1)

    async def place(self, ships: Mapping[str, str]) -> None:
        await self._run(lambda match: commands.place(match, self.access.seat, ships, self.saw))

    async def fire(self, square: Square | str) -> Report:
        """A repeat is told what the first try was."""
        seat, key = self.access.seat, self._stored_key
        match = await self._run(lambda match: commands.fire(match, seat, square, self.saw))
        game = match.round.game
        report = match.report_for(seat, key) if key else game.last_report if game else None
        if report is None:
            raise RedpegError("This Idempotency-Key was another command's.", Code.BAD_REQUEST)
        return report

    async def resign(self) -> None:
        await self._run(lambda match: commands.resign(match, self.access.seat, saw=self.saw))

    async def claim(self) -> None:
        await self.refresh()

        def claim(match: Match) -> Event:
            wait = self.matches.clocks(match.id, match.countdown, self.access)["claim_in"]
            return commands.claim(match, self.access.seat, wait, self.saw)

        await self._run(claim)

    async def delete(self) -> Deleted:
        """Give up this seat for good. The game is erased once nobody has one."""
        seat = self.access.seat
        match = await self._run(lambda match: commands.delete(match, seat, self.saw))
        erased = seat not in match.deleted_by
        if erased:
            await self.matches.logs.delete(self.live)
        return {"erased": erased}

    async def set_word(self, word: str) -> None:
        self._require_player()
        commands.check_word(self.match, word)
        kept = await self.matches.friends.invites.word_digest(words.plain(word), self.match.id)
        await self._run(lambda match: commands.set_word(match, self.access.seat, self.proof, kept))

    async def rematch(self, memory: object = None, bonus: Sequence[int] | None = None) -> None:
        """Offer or accept. Only a friend has to agree."""

        async def rematch(match: Match) -> Event | None:
            commands.require_rematch(match)
            terms, seed, known = match.terms, commands.next_seed(match), memory_after(match)
            bot = await self.matches.place_bot(terms.bot, terms.rules, seed, known, memory)
            return commands.rematch(match, self.access.seat, bot, self.saw, bonus)

        await self._run(rematch)

    async def drop_rematch(self) -> None:
        await self._run(lambda match: commands.drop_rematch(match, self.access.seat, self.saw))

    async def react(self, reaction: str) -> None:
        await self._run(lambda _: commands.react(self.access.seat, reaction))

    async def hint_view(self) -> View:
        self._require_player()
        await self.refresh()
        return views.hint_view(self.match, self.access)

    async def record(self, round_number: int | None = None) -> str:
        await self.refresh()
        return views.record(self.match, round_number)

    async def links(self, token: str, address: str) -> Links:
        """To bring a friend in or back, to let others watch, and to move this token's seat."""
        self._require_player()
        await self.refresh()
        game_id = self.match.id
        links: Links = {
            "invite_link": None,
            "code": None,
            "code_expires_in": None,
            "watch_link": f"{address}/#/watch/{game_id}/{watch_key_of(token)}",
            "seat_link": f"{address}/#/seat/{game_id}/{token}",
            "way_back": None,
        }
        if self.match.seat_open:
            links["invite_link"] = f"{address}/#/join/{game_id}/{invite_of(token)}"
            code = await self.matches.friends.invites.code(game_id, token)
            links["code"], links["code_expires_in"] = code
        elif self.match.terms.mode is Mode.FRIEND and self.match.joined_version:
            # Not the invitation's code, which others may have heard.
            text, seconds = await self.matches.friends.invites.code(game_id, token, "back ")
            link = f"{address}/#/join/{game_id}/{text}"
            links["way_back"] = {"link": link, "code": text, "code_expires_in": seconds}
        return links

    @property
    def _stored_key(self) -> str | None:
        return self.key and digest(self.key)[:32]

    async def _run(self, command: Command[Match]) -> Match:
        self._require_player()
        seat, key = self.access.seat, self._stored_key

        async def signed(match: Match) -> Event | None:
            self._require_held()
            event = command(match)
            if isinstance(event, Awaitable):
                event = await event
            # A shot's author follows from the turn.
            return {**event, "by": seat} if event and key and event["type"] != "fired" else event

        match = await self.matches.logs.change(self.live, signed, (seat, key) if key else None)
        self.matches.bot_turns.wake(self.live)
        return match

    def _require_held(self) -> None:
        if self.live.gone or not self.match.admits(self.access):
            raise no_game()
        if self.proof and self.proof not in self.match.secrets:
            raise RedpegError(Message("error-shut-out"), Code.BAD_TOKEN)

    def _require_player(self) -> None:
        if self.access.spectator:
            raise RedpegError(Message("error-spectator"), Code.SPECTATOR)

    def _count_presence(self, step: int) -> None:
        counts = self.match.terms.mode is Mode.FRIEND and not self.access.spectator
        if counts and self.matches.friends.presence.count(self.match.id, self.access.seat, step):
            self.live.publish()


def _one_device() -> RedpegError:
    return RedpegError(Message("worker-one-device"), Code.NOT_FOUND)
