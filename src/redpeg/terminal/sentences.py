"""The messages that the full-screen and the plain game share."""

from redpeg.bots.levels import OPPONENTS
from redpeg.core.reports import Report, Result, answer_message, count_hits
from redpeg.core.rules import Announce, Rules
from redpeg.core.squares import Square
from redpeg.core.text import percent
from redpeg.messages import Message
from redpeg.terminal.language import worded, wording
from redpeg.terminal.names import game_title
from redpeg.terminal.seat_view import Hint, SeatView

_UNITS = {"day": 86_400, "hour": 3_600, "minute": 60, "second": 1}


def paragraph(*sentences: Message | str | None) -> str:
    """Whole sentences in words, one after another."""
    return " ".join(worded(sentence) for sentence in sentences if sentence)


def full_stop(caption: Message) -> Message:
    return Message("terminal-full-stop", words=caption)


def player(view: SeatView, mine: bool) -> dict[str, Message | str]:
    """The parameters for who a message is about. With two at the keyboard, neither is "you"."""
    if mine:
        return {"who": "other" if view.shared else "you", "name": view.you}
    bot = view.data["bot"] or ""
    return {"who": "bot" if bot in OPPONENTS else "other", "name": view.opponent, "bot": bot}


def label(view: SeatView, mine: bool) -> Message | str:
    """A player, where the name stands alone."""
    return Message("game-you") if mine and not view.shared else player(view, mine)["name"]


def title(view: SeatView) -> Message:
    return game_title(view.rules.name, view.title_names, view.data["bot"])


def rules_in_brief(rules: Rules) -> str:
    if not rules.salvo:
        shots = Message("rules-one-shot")
    elif rules.salvo_shots == "afloat":
        shots = Message("rules-salvo")
    else:
        shots = Message("rules-fixed-salvo", count=rules.salvo_shots)
    apart = Message("rules-corners") if rules.corners else Message("rules-no-touching")
    return paragraph(
        shots,
        Message("rules-extra-shot") if rules.extra_shot_on_hit else None,
        Message("rules-announce", announce=rules.announce),
        None if rules.touching else apart,
    )


def call(view: SeatView, report: Report) -> Message:
    return Message("call", square=called(view, report.square), answer=answer_message(report))


def called(view: SeatView, square: Square) -> str:
    """A friend far away may have Latin rows, so a grid with other letters gives both forms."""
    shown = wording().square(square)
    return f"{shown} ({square})" if view.against_friend and shown != str(square) else str(square)


def status(view: SeatView) -> Message | str:
    """Whose move it is, or who won."""
    if view.over:
        return outcome(view)
    if view.must_place:
        named = Message("terminal-place-named", name=view.you)
        return named if view.shared else Message("terminal-place")
    if view.seat_open:
        return paragraph(full_stop(Message("waiting-title")), Message("terminal-waiting-to-join"))
    if view.data["phase"] == "placing":
        waiting = Message("waiting-for", name=view.opponent)
        return paragraph(full_stop(Message("waiting-title")), waiting)
    if view.waiting and view.data["warming_up"]:
        return Message("terminal-warming-up", **player(view, False))
    return paragraph(Message("turn-aloud", **player(view, view.your_turn)), shots_to_fire(view))


def shots_to_fire(view: SeatView) -> str:
    counted = view.your_turn and (view.shots_left > 1 or view.rules.salvo)
    return paragraph(
        full_stop(Message("turn-shots-left", count=view.shots_left)) if counted else None,
        Message("terminal-bonus-now") if view.bonus_is_next else None,
    )


def outcome(view: SeatView) -> Message | str:
    if view.winner is None:
        return full_stop(Message("result-called-off"))
    won, ended, how = view.winner == "you", view.data["ended"], None
    if view.forfeit:
        how = full_stop(Message("terminal-forfeits", name=view.opponent))
    elif ended == "resigned":
        how = Message("result-resigned", **player(view, not won))
    elif ended == "claimed":
        how = Message("result-claimed", **player(view, not won))
    if won or view.shared:
        return paragraph(how, Message("result-won-cheer", **player(view, won)))
    return paragraph(how, full_stop(Message("result-won", **player(view, won))))


def friend_status(view: SeatView) -> list[Message]:
    """Where a rematch stands, that a friend is away, and how much time is left."""
    notes, name, wait = [], view.opponent, view.seconds_left("claim_in")
    if view.data["names"]["opponent"] is None:
        return []
    if view.data["opponent_deleted"]:
        return [Message("terminal-opponent-deleted", name=name)]
    if view.data["rematch"] == "you":
        notes.append(Message("terminal-rematch-offered"))
    elif view.data["rematch"]:
        notes.append(Message("rematch-wanted", name=name))
    elif view.data["rematch_declined"]:
        notes.append(Message("terminal-rematch-declined", name=name))
    if wait and not view.data["turn_seconds"]:
        unit = next((unit for unit, size in _UNITS.items() if wait >= 2 * size), "second")
        count = round(wait / _UNITS[unit])
        return [*notes, full_stop(Message("presence-claim-in", name=name, unit=unit, count=count))]
    if not view.data["opponent_here"]:
        notes.append(full_stop(Message("presence-away", name=name)))
    return [*notes, *clock(view)]


def clock(view: SeatView) -> list[Message]:
    """The time left for the move that a timed game waits for."""
    mine, theirs = view.seconds_left("time_left"), view.seconds_left("claim_in")
    left = theirs if mine is None else mine
    if theirs == 0:
        return [Message("terminal-claim-now")]
    if left is None or not view.data["turn_seconds"]:
        return []
    if left == 0:
        return [Message("terminal-out-of-time", name=view.opponent)]
    minutes, seconds = divmod(left, 60)
    shown = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else minutes
    about = player(view, mine is not None)
    return [Message("terminal-clock", **about, time=f"{shown}:{seconds:02}")]


def resign_question(view: SeatView) -> Message:
    return Message("resign-call-off-title") if view.seat_open else Message("resign-title")


def delete_warning(view: SeatView) -> Message:
    if not view.against_friend or view.data["names"]["opponent"] is None:
        return Message("terminal-delete-for-good")
    if view.over:
        return Message("terminal-delete-your-copy")
    return Message("terminal-delete-resigns", name=view.opponent)


def placing_example(rules: Rules) -> dict[str, str | Square]:
    """The parameters for help that shows how to place one of this game's ships."""
    ship = min(rules.ships, key=lambda ship: abs(ship.length - 3))
    down = ship.length > rules.columns
    end = Square(ship.length - 1, 0) if down else Square(0, ship.length - 1)
    return {"ship": ship.name, "last_square": end}


def new_friend(before: SeatView, view: SeatView) -> Message | None:
    joined = before.seat_open and view.data["names"]["opponent"] is not None
    return Message("invite-joined", name=view.opponent) if joined else None


def new_reaction(before: SeatView, view: SeatView) -> Message | None:
    """What the opponent has said between two views, if anything."""
    said = view.data["reaction"]
    if said and said["from"] == "opponent" and said != before.data["reaction"]:
        return Message("game-said-by", name=view.opponent, words=said["text"])
    return None


def score(view: SeatView) -> Message:
    wins, other_wins = view.data["score"]["you"], view.data["score"]["opponent"]
    other = {"other_name": view.opponent, "other_wins": other_wins}
    return Message("terminal-score", **player(view, True), wins=wins, **other)


def hint(hint: Hint) -> Message:
    if not hint.reliable:
        return Message("terminal-hint-rough", advice=hint.sentence)
    advice, square = hint.sentence, hint.square
    share = hint.odds.get(square, 0)
    if hint.exact or share == 1:
        return Message("terminal-hint", advice=advice, chance=_percent(share))
    return Message("terminal-hint-estimated", advice=advice, chance=_percent(share))


def accuracy(view: SeatView, mine: bool) -> Message:
    reports = view.fired if mine else view.received
    hits, shots = count_hits(reports), len(reports)
    share = _percent(hits / (shots or 1))
    return Message("terminal-tally", name=label(view, mine), hits=hits, shots=shots, share=share)


def afloat(view: SeatView, mine: bool) -> Message:
    """How many of a player's ships are afloat, as a caption."""
    names, total = view.names_afloat(mine), len(view.rules.ships)
    if names is None and view.rules.announce is Announce.NONE:
        return Message("terminal-afloat-untold", **player(view, False))
    sinkings = sum(report.result is Result.SUNK for report in view.fired)
    count = total - sinkings if names is None else len(names)
    return Message("terminal-afloat", **player(view, mine), count=count, total=total)


def _percent(share: float) -> Message:
    return Message("result-percent", percent=percent(share).removesuffix("%"))
