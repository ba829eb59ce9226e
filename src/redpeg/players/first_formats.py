"""What release 1.0.0 stored, as the parts of a games file: its own file, and a browser's storage.

Anything may have been written there. A part that cannot be made is None, and the rest are checked
like any file's.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from redpeg.core.errors import Code, RedpegError
from redpeg.games.tokens import digest
from redpeg.messages import Message
from redpeg.players.people import new_person

_DAMAGE = (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError)
_SEAT_KEYS = {"games": "match", "tables": "table", "calls": "calls"}
_SLACK_SECONDS = 2  # a round's time was read twice


def parts_of_first_file(whole: Mapping[str, Any]) -> Iterator[Any]:
    history = _shaped(whole.get("history"), dict)
    if isinstance(history.get("version"), int) and history["version"] > 1:
        raise RedpegError(Message("games-file-error-too-new"), Code.TOO_NEW)
    people = [_shaped(it, dict) for it in _shaped(history.get("people"), list)]
    noted = {str(game): it.get("id") for it in people for game in _shaped(it.get("games"), list)}
    rounds = [
        {**_shaped(one, dict), "person": it.get("id")}
        for it in people
        for one in _shaped(it.get("rounds"), list)
    ]
    return _parts(people, rounds, whole["games"], noted, _shaped(history.get("collected"), dict))


def parts_of_storage(
    stored: Mapping[str, str], rounds: list[Any], collected: list[Any], seats: list[Any]
) -> Iterator[Any]:
    """From localStorage, less its prefix; two tables of `redpeg.history`; and the site's seats."""
    read = {key: _json(text) for key, text in stored.items()}
    rounds = [_shaped(it, dict) for it in rounds]
    listed = [
        _shaped(it, dict) for it in _shaped(_shaped(read.get("people"), dict).get("people"), list)
    ]
    names = {str(it["id"]): it.get("name") for it in listed if it.get("id")}
    # Whoever has rounds or values is a person, even if the list of people has lost them.
    with_values = [key.removeprefix("person.") for key in read if key.startswith("person.")]
    with_rounds = [it["person"] for it in rounds if isinstance(it.get("person"), str)]
    if not (names or with_rounds or with_values) and (
        name := _shaped(read.get("setting.name"), str)
    ):
        names[digest(name)[:32]] = name
    people = [
        {
            "id": it,
            "name": names.get(it) or _name_in(rounds, it),
            "values": read.get(f"person.{it}"),
        }
        for it in dict.fromkeys([*names, *with_rounds, *with_values])
    ]
    games = [*seats]
    for key, kind in _SEAT_KEYS.items():
        for game in (_shaped(it, dict) for it in _shaped(read.get(key), list)):
            games.append({"kind": kind, "tokens": [game.get("token")], **game})
    until = {str(it.get("id")): it.get("until") for it in (_shaped(it, dict) for it in collected)}
    noted = _shaped(read.get("game-people"), dict)
    return _parts(people, rounds, games, noted, until, read.get("current-person"))


def _parts(
    people: list[Any],
    rounds: list[Any],
    games: list[Any],
    noted: Mapping[str, Any],
    collected: Mapping[str, Any],
    chosen: Any = None,
) -> Iterator[Any]:
    by_key = {str(it.get("key")): it.get("person") for it in rounds}
    players = set(map(str, by_key.values()))
    marks = {str(it.get("key")): it.get("marks") for it in rounds}
    here = [it.get("id") for it in people]
    likeliest = min(here, key=lambda it: (str(it) not in players, it != chosen), default=None)

    def game_part(game: Any) -> Any:
        owner, until = noted.get(game["id"]), collected.get(game["id"]) or 0
        if game["kind"] != "match":  # nobody noted whose it was
            owner = likeliest
        # If it counted rounds for someone who is not here, they were erased, and must stay so.
        erased = until and (owner not in here or len(game["tokens"]) > 1)
        kept = {key: game[key] for key in ("kind", "id", "tokens", "log") if key in game}
        more = {
            "letters": game.get("letters"),
            "since": until / 1000 + _SLACK_SECONDS if erased else 0,
        }
        return {**kept, **more, "owners": [owner], "noted": True}

    def round_part(one: Any) -> Any:
        at, number, seat = one["key"].split("-")
        other = by_key.get(f"{at}-{number}-{1 - int(seat)}") if one["shared"] else None
        side = {
            **{key: one[key] for key in ("seat", "person", "shared", "bot")},
            "game": None,
            "number": int(number),
            "at": one["at"] / 1000,
            "opponent": "" if other else one["opponent"],
            "opponent_id": other,
        }
        return {
            "record": one["record"],
            "sides": [side],
            "marks": _marks(one, marks, at, number),
        }

    yield from (_attempt("person", _person_part, it) for it in people)
    yield from (_attempt("round", round_part, it) for it in rounds)
    yield from (_attempt("game", game_part, it) for it in games)


def _marks(one: Any, by_key: Mapping[str, Any], at: str, number: str) -> list[Any] | None:
    """A seat that was nobody's here has none of its own, and none are ever shown for it."""
    both = [by_key.get(f"{at}-{number}-{seat}") or one.get("marks") for seat in (0, 1)]
    return both if one.get("marks") else None


def _person_part(person: Any) -> Any:
    values = _shaped(person.get("values"), dict)
    lessons, daily, nemesis = (
        _shaped(values.get(key), dict) for key in ("lessons", "daily", "nemesis")
    )
    tries = {}
    for day, kept in _shaped(daily.get("days"), dict).items():
        with suppress(*_DAMAGE):
            one = kept.get("done") or kept["playing"]
            shots, par = one["shots"].split(), kept.get("par")
            tries[day] = {"shots": shots, "begun": one["begun"], "done": False, "par": par}
    games = [_json(text) for text in _shaped(nemesis.get("games"), list)]
    return new_person(person["id"], person["name"] or "") | {
        "lessons": list(_shaped(lessons.get("done"), dict)),
        "offered": bool(values.get("lessons-offered")),
        "tries": tries,
        "nemesis": [{**game, "at": 0} for game in games if isinstance(game, dict)],
    }


def _name_in(rounds: list[Any], person: str) -> str:
    """The name that someone last typed for a game on one screen."""
    for one in reversed(rounds):
        with suppress(*_DAMAGE):
            if one["person"] == person and one["shared"]:
                label = f"Player {one['seat'] + 1}"
                name: str = one["record"].split(f"\n{label}: ")[1].partition("\n")[0]
                if name != label:
                    return name
    return ""


def _attempt(what: str, make: Callable[[Any], Any], stored: Any) -> Any:
    try:
        return {what: make(stored)}
    except _DAMAGE:
        return {what: None}


def _json(text: Any) -> Any:
    with suppress(*_DAMAGE):
        return json.loads(text)


def _shaped(value: Any, kind: type) -> Any:
    return value if isinstance(value, kind) else kind()
