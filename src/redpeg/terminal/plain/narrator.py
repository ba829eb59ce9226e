"""Telling what has changed, once each, in words."""

from dataclasses import replace

from redpeg.terminal import words
from redpeg.terminal.plain import answers
from redpeg.terminal.plain.console import Console
from redpeg.terminal.position import Position
from redpeg.terminal.sittings.sitting import Sitting


class Narrator:
    def __init__(self, sitting: Sitting, console: Console) -> None:
        self._sitting, self._console = sitting, console
        self._told = now = sitting.position
        self._trouble = self._company = self._wait = ""
        console.say(*answers.introduction(now))
        if now.calls:
            console.say("The game goes on where it stopped.", *answers.latest_calls(now))
            console.say(*answers.ships(now))
        if now.over:
            console.say(*answers.ending(now))

    def catch_up(self) -> None:
        before, now, say = self._told, self._sitting.position, self._console.say
        self._told = now
        same_round = now.round == before.round
        if not same_round:
            say(f"Round {now.round}. Score: {words.score(now)}.")
        fresh = now.calls[len(before.calls) if same_round else 0 :]
        say(*(answers.shot(now, call) for call in fresh))
        if now.over and not (before.over and same_round):
            say(*answers.ending(now))
        if now.remark and now.remark != before.remark:
            say(f"{now.opponent} says: {now.remark.text}")
        self._tell_of_opponent(before, now)
        self._tell_of_trouble()

    async def follow_trouble(self) -> None:
        while True:
            self._tell_of_trouble()
            await self._sitting.news().wait()

    def _tell_of_trouble(self) -> None:
        if (trouble := self._sitting.trouble) != self._trouble:
            self._trouble = trouble
            self._console.say(trouble or "Connected again.")

    def _tell_of_opponent(self, before: Position, now: Position) -> None:
        if now.opponent_here and not before.opponent_here:
            self._console.say(f"{now.opponent} is here.")
        if _gist(now) != self._company:
            self._company = _gist(now)
            self._console.say(words.company(now))
        warming_up = words.status(now) if now.waiting and now.warming_up else ""
        if warming_up != self._wait:
            self._wait = warming_up
            self._console.say(warming_up)


def _gist(now: Position) -> str:
    """A friend's news without its countdown, which would be told again every few seconds."""
    return words.company(replace(now, claim_in=now.claim_in and 1))
