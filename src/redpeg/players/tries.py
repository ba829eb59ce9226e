"""Each person's one try at each day's fleet, and their streaks. The player says what day it is."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date

from redpeg.core.errors import Code, RedpegError
from redpeg.core.text import quoted
from redpeg.games.daily.play import daily_view
from redpeg.messages import Message
from redpeg.players.items import Items
from redpeg.players.shapes import DailyTry, DayRow, Streaks, Try

PREFIX = "daily/"
_DAYS_LISTED = 7


def prefix_of(person: str) -> str:
    return f"{PREFIX}{person}/"


def checked_day(day: str) -> date:
    """Only one spelling is a day, since another would hash to another fleet."""
    with suppress(ValueError):
        if date.fromisoformat(day).isoformat() == day:
            return date.fromisoformat(day)
    raise RedpegError(Message("daily-error-day", text=quoted(day)), Code.BAD_INPUT)


def try_of(day: str, shots: list[str], begun: str, par: int | None) -> Try:
    """Raises `RedpegError` unless the shots can be fired at that day's fleet."""
    checked_day(begun)
    view = daily_view(checked_day(day).isoformat(), shots)
    squares = [report["square"] for report in view["fired"]]
    return {"shots": squares, "begun": begun, "done": bool(view["enemy_fleet"]), "par": par}


def fire(items: Items, person: str, day: str, today: str, seen: int, square: str) -> None:
    """`seen` is how many shots the player had been shown. The same shot again does nothing."""
    kept = _opened(items, person, day, today)
    after = try_of(day, [*kept["shots"][:seen], square], kept["begun"], kept["par"])
    if seen == len(kept["shots"]):
        items.put(prefix_of(person) + day, after)
    elif kept["shots"][: seen + 1] != after["shots"]:
        raise RedpegError(Message("daily-moved-on"), Code.CONFLICT)


def give_par(items: Items, person: str, day: str, par: int) -> None:
    """The first par given stands, though the Admiral may improve."""
    if (kept := items.get(prefix_of(person) + day)) and not kept["par"]:
        items.put(prefix_of(person) + day, {**kept, "par": par})


def merge(items: Items, person: str, day: str, brought: Try) -> None:
    """A finished try stands, then one that counts for a streak, then the longer."""

    def worth(one: Try) -> tuple[bool, bool, int, list[str]]:
        return one["done"], one["done"] and one["begun"] == day, len(one["shots"]), one["shots"]

    both = [it for it in (items.get(prefix_of(person) + day), brought) if it]
    par = next((it["par"] for it in both if it["par"]), None)
    items.put(prefix_of(person) + day, {**max(both, key=worth), "par": par})


def view(items: Items, person: str, day: str, today: str) -> DailyTry:
    kept, tries = _opened(items, person, day, today), items.under(prefix_of(person))
    days: list[DayRow] = [
        {"day": its_day, "shots": len(it["shots"]), "done": it["done"], "par": it["par"]}
        for its_day, it in reversed(tries.items())
        if not it["done"] or (checked_day(today) - checked_day(its_day)).days <= _DAYS_LISTED
    ]
    return {
        **daily_view(day, kept["shots"]),
        "day": day,
        "par": kept["par"],
        "on_time": kept["begun"] == day,
        "streaks": streaks(tries, today),
        "days": days,
    }


def streaks(tries: Mapping[str, Try], today: str) -> Streaks:
    """Days in a row whose fleet was begun on its own day, and sunk. One lasts until tomorrow."""
    run = best = last_day = 0
    for day in sorted(day for day, it in tries.items() if it["done"] and it["begun"] == day):
        number = checked_day(day).toordinal()
        run = run + 1 if number == last_day + 1 else 1
        best, last_day = max(best, run), number
    alive = checked_day(today).toordinal() - last_day <= 1
    return {"now": run if alive else 0, "last": run, "best": best}


def _opened(items: Items, person: str, day: str, today: str) -> Try:
    kept: Try | None = items.get(prefix_of(person) + day)
    # A player who has travelled west may have begun a day that is now ahead of them.
    if checked_day(day) > checked_day(today) and not kept:
        raise RedpegError(Message("daily-error-early"), Code.NOT_STARTED)
    return kept or {"shots": [], "begun": today, "done": False, "par": None}
