"""Tells the player of each change to the game, once."""

from redpeg.messages import Message
from redpeg.terminal import bonuses, sentences
from redpeg.terminal.plain import descriptions
from redpeg.terminal.plain.console import Console
from redpeg.terminal.seat_view import SeatView
from redpeg.terminal.seats.seat import Seat


class Narrator:
    def __init__(self, seat: Seat, console: Console) -> None:
        self._seat, self._console = seat, console
        self._told = view = seat.view
        self._connection_error: Message | str | None = None
        self._friend_status: tuple[object, ...] = ()
        self._invitation: list[Message] = []
        self._warming_up = False
        self._rematch: Message | None = None
        self._bookmark_error: Message | None = None
        console.say(*descriptions.introduction(view))
        if view.shots:
            console.say(Message("terminal-resumed"), *descriptions.latest_turns(view))
            console.say(*descriptions.ships(view))
        if view.over:
            console.say(*descriptions.ending(view))

    def catch_up(self) -> None:
        before, view, say = self._told, self._seat.view, self._console.say
        self._told = view
        same_round = view.round == before.round
        if not same_round:
            say(Message("terminal-new-round", round=view.round, score=sentences.score(view)))
            if any(view.bonus) or any(before.bonus):
                say(bonuses.described(view.bonus, bonuses.names_in(view)))
        fresh = view.shots[len(before.shots) if same_round else 0 :]
        say(*(descriptions.shot(view, shot) for shot in fresh))
        if view.over and not (before.over and same_round):
            say(*descriptions.ending(view))
        say(sentences.new_reaction(before, view))
        self._tell_of_opponent(before, view)
        if (rematch := bonuses.about_rematch(view)) != self._rematch:
            self._rematch = rematch
            say(rematch)
        if view.friend_has_moved(before):
            self._console.ring()
        if self._seat.invitation != self._invitation:
            self._invitation = self._seat.invitation
            say(*self._invitation)
        if self._seat.bookmark_error != self._bookmark_error:
            self._bookmark_error = self._seat.bookmark_error
            say(self._bookmark_error)
        self._tell_of_connection()

    async def follow_connection(self) -> None:
        while True:
            self._tell_of_connection()
            await self._seat.next_change().wait()

    def _tell_of_connection(self) -> None:
        if (error := self._seat.connection_error) != self._connection_error:
            self._connection_error = error
            self._console.say(error or Message("terminal-reconnected"))

    def _tell_of_opponent(self, before: SeatView, view: SeatView) -> None:
        if joined := sentences.new_friend(before, view):
            self._console.say(joined)
        elif view.data["opponent_here"] and not before.data["opponent_here"]:
            self._console.say(sentences.full_stop(Message("presence-here", name=view.opponent)))
        # A clock is told as it starts and runs out, and not every few seconds.
        data = view.data
        status = (
            *(data["rematch"], data["opponent_here"], data["opponent_deleted"]),
            *(data["claim_in"] and 1, data["time_left"] and 1),
        )
        if status != self._friend_status:
            self._console.say(sentences.paragraph(*sentences.friend_status(view)))
        warming_up = view.waiting and view.data["warming_up"]
        if warming_up and not self._warming_up:
            self._console.say(sentences.status(view))
        self._friend_status, self._warming_up = status, warming_up
