"""Making messages into words, from each language's folder of Fluent files.

The page does the same in lib/messages/format.js, and a test holds the two together.
"""

import re
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any, Literal

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentType
from fluent.syntax.ast import Resource

from redpeg.messages.message import Message, Parameter
from redpeg.messages.wording import ENGLISH, Wording

_SHIP = re.compile("(other_)?ships?")
_SQUARE = re.compile(r"(\w+_)?squares?|line_label")
_KNOWN_SHIP = re.compile("([A-Z][a-z]+(?: [a-z]+)?)( [0-9]+)?")

# Before some sounds, "y" and "o" change. Babel does not know, and the browser does.
_SPANISH = (("y", "e", "i.*|hi|hi[^ae].*"), ("o", "u", "(o|ho|8).*|11"))


def catalogue(language: str = ENGLISH) -> Resource:
    return Resource([entry for key in _sources(language) for entry in _parsed(language, key).body])


def source_text(language: str = ENGLISH) -> str:
    files = sorted(Path(__file__).with_name(language).glob("*.ftl"))
    return "\n".join(file.read_text(encoding="utf-8-sig") for file in files)


def locale_of(language: str) -> str:
    return _sources(language)["language-locale"].splitlines()[0].partition("=")[2].strip()


def words(message: Message, wording: Wording) -> str:
    arguments = {name: _argument(name, it, wording) for name, it in message.params.items()}
    return _format(message.key, arguments, wording)


def ship_form(name: str, form: str, wording: Wording) -> str:
    known = _KNOWN_SHIP.fullmatch(name)
    key = f"ship-{known[1].lower().replace(' ', '-')}" if known else ""
    if not known or key not in _sources(wording.language):
        return _format("own-ship", {"form": form, "name": name}, wording)
    number = known[2] if known[2] and form != "gender" else ""
    return _format(key, {"form": form}, wording) + number


def ship_forms(name: str, wording: Wording) -> set[str]:
    """Every way in which the language writes this ship's name."""
    ships = (text for key, text in _sources(wording.language).items() if key.startswith("ship-"))
    forms = {"name", *re.findall(r"\[([\w-]+)\]", "".join(ships))} - {"gender"}
    return {ship_form(name, form, wording) for form in forms}


def _bot_form(bot: str, form: str, wording: Wording) -> str:
    key = f"bot-{bot}"
    return _format(key, {"form": form}, wording) if key in _sources(wording.language) else bot


def _format(key: str, arguments: dict[str, object], wording: Wording) -> str:
    bundle = _bundle(wording)
    _add(bundle, wording.language, key)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, {"form": "name"} | arguments)
    if errors:
        raise errors[0]
    return str(text)


def _argument(name: str, value: Parameter, wording: Wording) -> object:
    """A parameter's name says whether it holds a ship, a bot or a square."""
    if isinstance(value, list):
        return _List([_argument(name, item, wording) for item in value])
    if not isinstance(value, str):
        return words(value, wording) if isinstance(value, Message) else value
    if _SHIP.fullmatch(name):
        return _Name(partial(ship_form, value, wording=wording))
    if name == "bot":
        return _Name(partial(_bot_form, value, wording=wording))
    return wording.square(value) if _SQUARE.fullmatch(name) else value


class _Name(FluentType):
    """A ship's or a bot's, which has whatever forms the language gives it."""

    def __init__(self, form: Callable[[str], str]) -> None:
        self.form = form

    def __str__(self) -> str:
        return self.form("name")

    def format(self, locale: Locale) -> str:
        return str(self)


class _List(FluentType):
    """Reads "A, B and C"; or after `OR()`, "A, B or C"."""

    def __init__(self, items: list[Any], style: Literal["standard", "or"] = "standard") -> None:
        self.items, self.style = items, style

    def form(self, form: str) -> "_List":
        return _List([item.form(form) for item in self.items], self.style)

    def format(self, locale: Locale) -> str:
        items = [str(item) for item in self.items]
        listed = format_list(items, self.style, locale)
        for usual, changed, sound in _SPANISH if locale.language == "es" else ():
            if len(items) > 1 and re.fullmatch(sound, items[-1], re.IGNORECASE):
                listed = re.sub(f" {usual}(?= {re.escape(items[-1])}$)", f" {changed}", listed)
        return listed


@cache
def _bundle(wording: Wording) -> FluentBundle:
    functions: Any = {
        "OR": lambda given: _List(given.items, "or"),
        "FORM": lambda given, form: given.form(form),
        "SQUARE": wording.square,
    }
    return FluentBundle([locale_of(wording.language)], functions, use_isolating=False)


def _add(bundle: FluentBundle, language: str, key: str) -> None:
    """Parsing every message would delay the terminal's first prompt, so each waits for its use."""
    if not bundle.has_message(key):
        for quoted in re.findall(r"{ *([a-z][\w-]*) *}", _sources(language)[key]):
            _add(bundle, language, quoted)
        bundle.add_resource(_parsed(language, key))


@cache
def _parsed(language: str, key: str) -> Resource:
    return FluentResource(_sources(language)[key])


@cache
def _sources(language: str) -> dict[str, str]:
    """The text, cut before each key. Only a key starts a line with a letter."""
    _, *pieces = re.split(r"^(?=[a-z])", source_text(language), flags=re.MULTILINE)
    return {piece.partition("=")[0].strip(): piece for piece in pieces}
