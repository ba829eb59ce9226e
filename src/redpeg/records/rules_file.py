"""House rules in TOML, forgiving of how people type it."""

import re
import tomllib
from difflib import get_close_matches
from typing import Any

from redpeg.core.errors import RulesError, blamed
from redpeg.core.presets import PRESETS
from redpeg.core.rules import RULE_KEYS, Announce, Rules
from redpeg.core.text import folded, quoted
from redpeg.messages import Message
from redpeg.messages.wording import ENGLISH
from redpeg.records.lines import Line, LineError, Source, lines_of, unnumbered

SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

_LONGEST_TITLE = 200  # lines
_SETTING = re.compile(r"""\[|["']?\w[\w -]*+["']?\s*+=""")
_VALUE = "|".join([r"\d+", r"\[.*", *SWITCHES, *Announce, "afloat"])
_WITHOUT_EQUALS = re.compile(
    rf"""(?i)(?P<key>\w[\w -]{{0,30}}?)[\s:>-]{{1,9}}\W?(?:{_VALUE})\W{{0,2}}"""
)
# A quotation that never closes takes the rest of the line, so that nothing is scanned twice.
_TOKEN = re.compile(
    r"""(?P<kept>"(?:[^"\\]|\\.)*+"?|'[^']*+'?|#.*)"""
    r"|[\u201c\u201e](?P<curly>[^\u201c-\u201e]*+)[\u201c\u201d]"
    r"|[\u2018\u201a](?P<single>[^\u2018-\u201a]*+)[\u2018\u2019]"
    r"|(?P<key>[A-Za-z][\w -]{0,30}?)(?=\s*+(?:=|\]\]))"
    r"|(?P<word>(?<!\w)[A-Za-z]++\b)"
    r"|(?P<space>\s)"
)


def read_rules(text: Source, *, language: str = ENGLISH) -> Rules:
    """The rules in a TOML file. A missing key is Classic's."""
    lines = lines_of(text, language)
    lines = _below_title([Line(line.number, unnumbered(line.text)) for line in lines])
    lines = [Line(line.number, as_toml(line.text)) for line in lines]
    try:
        data = tomllib.loads("\n".join(line.text for line in lines))
    except (ValueError, RecursionError) as error:
        raise _syntax_error(error, lines) from None
    _respell_ships(data.get("ships"))
    try:
        return Rules.from_dict(data)
    except RulesError as error:
        raise LineError(_line_at_fault(error, lines), error.message) from None


def as_toml(line: str) -> str:
    """A line as it was meant, after a word processor or a chat has changed its quotes or spaces."""
    return _TOKEN.sub(_tidy, line)


def _below_title(lines: list[Line]) -> list[Line]:
    """The lines with any title blanked, so that their numbers hold."""
    said = [line for line in lines if line.text and not line.text.startswith("#")]
    first = next((n for n, text in said[:_LONGEST_TITLE] if _meant_as_rule(text)), None)
    if not said:
        raise LineError(1, Message("error-rules-empty"))
    if first is None:
        number, text = said[0]
        cause = Message("error-no-rules", text=quoted(text))
        raise LineError(number, cause)
    return [Line(n, text if n >= first else "") for n, text in lines]


def _meant_as_rule(text: str) -> bool:
    """So that "colums: 8" is refused, and not passed over as a title."""
    if _SETTING.match(text):
        return True
    match = _WITHOUT_EQUALS.fullmatch(text.partition("#")[0].strip())
    return bool(match and get_close_matches(_key(match["key"]), RULE_KEYS, cutoff=0.7))


def _key(text: str) -> str:
    return re.sub("[ -]+", "_", text.lower())


def _tidy(token: re.Match[str]) -> str:
    if token.lastgroup in ("curly", "single"):
        return f'"{token[token.lastgroup]}"'
    if token["key"]:
        return _key(token["key"])
    if word := token["word"]:
        return str(SWITCHES[word.lower()]).lower() if word.lower() in SWITCHES else f'"{word}"'
    return " " if token["space"] else token[0]


def _respell_ships(ships: Any) -> None:
    """Gives the presets' ships their usual spelling, so that CARRIER is the Carrier."""
    usual = {folded(s.name): s.name for name in PRESETS for s in Rules.preset(name).ships}
    for ship in ships if isinstance(ships, list) else ():
        if isinstance(ship, dict) and isinstance(ship.get("name"), str):
            ship["name"] = usual.get(folded(ship["name"]), ship["name"])


def _syntax_error(error: Exception, lines: list[Line]) -> LineError:
    cause, _, place = str(error).partition(" (at ")
    at = re.match(r"line (\d+)", place)
    line = lines[int(at[1]) - 1] if at else next(line for line in reversed(lines) if line.text)
    if cause.startswith("Cannot overwrite"):
        return LineError(line.number, Message("error-rule-twice"))
    return LineError(line.number, Message("error-not-toml", detail=cause[:80]))


def _line_at_fault(error: RulesError, lines: list[Line]) -> int:
    code = [Line(number, text.partition("#")[0]) for number, text in lines]
    rule, ship = blamed(error)
    if ship:
        starts = [number for number, text in code for _ in re.finditer(r"\{|\[\[", text)]
        if ship <= len(starts):
            return starts[ship - 1]
    key = re.compile(rf"""\[*["']?{re.escape(rule)}(?!\w)""")
    settings = [line for line in code if line.text]
    return next((line for line in settings if key.match(line.text)), settings[0]).number
