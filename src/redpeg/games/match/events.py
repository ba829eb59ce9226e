"""What each stored event does to a match.

This is the stored format: every release must replay every event ever written, with the same
result. So events carry whole rules, fleets and squares, never a preset's name or a bot's reasoning.
"""

from collections.abc import Callable

from redpeg.bots.past_games import checked_past_games
from redpeg.core.fleet import Fleet
from redpeg.core.game import Game
from redpeg.core.rules import Rules
from redpeg.core.turns import NO_BONUS, Bonus, checked_bonus
from redpeg.games.kind import Entry, Event, Status, too_new
from redpeg.games.match.state import (
    GUEST,
    HOST,
    Access,
    Arrival,
    Match,
    Mode,
    Reaction,
    Round,
    Terms,
    Word,
)

FORMAT = 2
"""Version 1 had no bonus shots, and `word_set` and `word_missed` in place of `word_chosen`."""


def start(game_id: str, entry: Entry) -> Match:
    event = entry.event
    if event["format"] > FORMAT:
        raise too_new()
    rules = Rules.from_dict(event["rules"])
    clocks = event["claim_after"], event.get("turn_seconds")
    terms = Terms(rules, Mode(event["mode"]), event["bot"], event["hints"], *clocks)
    secrets: dict[str, Access] = {}
    for seat, digests in enumerate(event["seats"]):
        secrets |= _secrets(seat, digests)
    return Match(
        id=game_id,
        version=entry.version,
        terms=terms,
        names=(event["names"][HOST], event["names"][GUEST]),
        secrets=secrets,
        invites=_invites(event),
        join_key=None,
        round=_round(rules, entry),
        earlier=(),
        moved_at=entry.at,
    )


def apply(match: Match, entry: Entry) -> Match:
    """The match after one more event. An event that breaks the rules raises their error."""
    version, at, event = entry
    kind = event["type"]
    if kind in _MOVES:
        now = _MOVES[kind](match, event)
        if match.terms.limit and not match.seat_open and kind in ("placed", "fired"):
            now = _seen_by(now, match.round.game.turn if match.round.game else event["seat"], at)
        return match._replace(version=version, moved_at=at, round=now)
    if kind in _GESTURES:
        return match._replace(version=version, round=_GESTURES[kind](match, event))
    if kind in _OTHERS:
        return _OTHERS[kind](match._replace(version=version), entry)
    raise too_new()


def status(match: Match) -> Status:
    if match.round.game is None and not any(played.game for played in match.earlier):
        return Status.DRAFT
    return Status.CLOSED if match.round.ended else Status.OPEN


def author(match: Match, event: Event) -> int | None:
    game = match.round.game
    return game.turn if game and event["type"] == "fired" else event.get("by")


def _round(rules: Rules, entry: Entry) -> Round:
    version, _, event = entry
    fleet = Fleet.place(rules, event["bot_fleet"]) if event["bot_fleet"] else None
    fleets = (None, fleet)
    begun = Round(event["first"], event["tossed"], event["seed"], fleets, first_version=version)
    begun = begun._replace(bonus=_bonus(event))
    if "memory" in event:
        return begun._replace(memory=checked_past_games(rules, event["memory"]))
    return begun


def _bonus(event: Event) -> Bonus:
    return checked_bonus(event.get("bonus", NO_BONUS))


def _seen_by(now: Round, seat: int, at: float) -> Round:
    return now if seat in now.seen_at else now._replace(seen_at={**now.seen_at, seat: at})


def _secrets(seat: int, digests: Event) -> dict[str, Access]:
    return {digests["token"]: Access(seat), digests["watch"]: Access(HOST, spectator=True)}


def _invites(event: Event) -> frozenset[str]:
    return frozenset(filter(None, [event.get("invite")]))


def _joined(match: Match, entry: Entry) -> Match:
    version, at, event = entry
    match = match._replace(secrets={**match.secrets, **_secrets(GUEST, event["seat"])})
    if word := event.get("word"):
        match = _with_word(match, GUEST, word)
    if match.names[GUEST] is not None:
        return match  # a repeat, which must not set the clock back
    now = _seen_by(match.round, GUEST, at)
    if at - match.moved_at <= (match.terms.limit or 0):
        now = _seen_by(now, HOST, at)  # they have only just set the game up
    return match._replace(
        names=(match.names[HOST], event["name"]),
        join_key=event["key"],
        joined_version=version,
        moved_at=at,
        round=now,
    )


def _rematch(match: Match, entry: Entry) -> Match:
    following, offered = _round(match.terms.rules, entry), match.round.rematch
    if offered is not None:
        following = _seen_by(following, 1 - offered, entry.at)
    earlier = (*match.earlier, match.round)
    match = match._replace(earlier_ended_at=(*match.earlier_ended_at, match.moved_at))
    return match._replace(moved_at=entry.at, round=following, earlier=earlier)


def _seen(match: Match, entry: Entry) -> Match:
    return match._replace(round=_seen_by(match.round, entry.event["seat"], entry.at))


def _word_chosen(match: Match, entry: Entry) -> Match:
    return _with_word(match, entry.event["seat"], entry.event["digest"])


def _with_word(match: Match, seat: int, digest: str) -> Match:
    """A new word shuts out whoever came in by an old one."""
    out = {proof for it in match.arrivals if it.seat == seat for proof in (it.proof, it.watch)}
    return match._replace(
        words={**match.words, seat: Word(digest, match.version)},
        secrets={proof: access for proof, access in match.secrets.items() if proof not in out},
        arrivals=tuple(arrival for arrival in match.arrivals if arrival.seat != seat),
    )


def _word_set(match: Match, entry: Entry) -> Match:
    word = Word(entry.event["digest"], entry.version, exact=True)
    return match._replace(words={**match.words, entry.event["seat"]: word})


def _recovered(match: Match, entry: Entry) -> Match:
    seat, digests = entry.event["seat"], entry.event["digests"]
    if seat in match.words:  # the terminal adds tokens to its own games, which have none
        arrival = Arrival(seat, digests["token"], digests["watch"], entry.at)
        match = match._replace(arrivals=(*match.arrivals, arrival))
    return match._replace(
        secrets={**match.secrets, **_secrets(seat, digests)},
        invites=match.invites | _invites(entry.event),
    )


def _deleted(match: Match, entry: Entry) -> Match:
    """One of two friends has deleted the game, which resigns a round that is not over."""
    seat = entry.event["seat"]
    if not match.round.ended:
        resigned = _lost(match, {"seat": seat, "how": "resigned", "forfeit": None})
        match = match._replace(round=resigned, moved_at=entry.at)
    now = match.round._replace(rematch=None, declined=None)
    return match._replace(round=now, deleted_by=match.deleted_by | {seat})


def _placed(match: Match, event: Event) -> Round:
    rules, now = match.terms.rules, match.round
    fleet = Fleet.place(rules, event["fleet"])
    host, guest = (fleet, now.fleets[GUEST]) if event["seat"] == HOST else (now.fleets[HOST], fleet)
    game = Game.start(rules, (host, guest), now.first, now.bonus) if host and guest else None
    return now._replace(fleets=(host, guest), game=game)


def _fired(match: Match, event: Event) -> Round:
    now = match.round
    assert now.game is not None
    game, reports = now.game.fire(event["square"]), now.reports
    if event["key"] and game.last_report:
        reports = {**reports, (now.game.turn, event["key"]): game.last_report}
    return now._replace(
        game=game,
        shots_left_before=(*now.shots_left_before, now.game.shots_left),
        reports=reports,
        shot_version=match.version + 1,
        winner=game.winner,
        ended=None if game.winner is None else "sunk",
    )


def _lost(match: Match, event: Event) -> Round:
    now, loser = match.round, event["seat"]
    game = now.game.resign(loser) if now.game else None
    return now._replace(game=game, winner=1 - loser, ended=event["how"], forfeit=event["forfeit"])


def _cancelled(match: Match, event: Event) -> Round:
    return match.round._replace(ended="cancelled")


def _offered(match: Match, event: Event) -> Round:
    declined = event.get("declined_by")
    return match.round._replace(
        rematch=event["seat"], declined=declined, offered_bonus=_bonus(event)
    )


def _reacted(match: Match, event: Event) -> Round:
    return match.round._replace(reaction=Reaction(match.version + 1, event["seat"], event["name"]))


_Change = Callable[[Match, Event], Round]
_MOVES: dict[str, _Change] = {
    "placed": _placed,
    "fired": _fired,
    "lost": _lost,
    "cancelled": _cancelled,
}
_GESTURES: dict[str, _Change] = {"offered": _offered, "reacted": _reacted}
_OTHERS: dict[str, Callable[[Match, Entry], Match]] = {
    "joined": _joined,
    "rematch": _rematch,
    "seen": _seen,
    "word_chosen": _word_chosen,
    "word_set": _word_set,
    "word_missed": lambda match, _: match,  # five once cancelled a word, which now works again
    "recovered": _recovered,
    "deleted": _deleted,
}
