"""The words that can be typed for each command, from the catalogue."""

from functools import cache

from redpeg.messages import Message, Wording
from redpeg.terminal.language import bare, wording

COMMANDS = (
    *("help", "quit", "menu", "yes", "no", "resume", "new", "forget"),
    *("ready", "shuffle", "rotate", "next", "previous", "across", "down"),
    *("fire", "hint", "resign", "rematch", "save", "say", "claim", "delete"),
    *("hits", "row", "column", "look", "ships", "fleet", "last", "log", "grid", "rules", "score"),
    *("record", "review", "bonus"),
)


def words_for(command: str, language: str) -> list[str]:
    typed = Wording(language).words(Message("terminal-typed", command=command))
    return [word.strip() for word in typed.split(",")]


def command_named(text: str) -> str | None:
    """Which of `COMMANDS` a word or a phrase is, in the player's language or in English."""
    return _vocabulary(wording().language).get(bare(text))


@cache
def _vocabulary(language: str) -> dict[str, str]:
    both = ("en", language)
    return {bare(w): name for each in both for name in COMMANDS for w in words_for(name, each)}
