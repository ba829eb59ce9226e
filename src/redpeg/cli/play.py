"""`redpeg play`"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from redpeg.bots.levels import OPPONENTS
from redpeg.cli.inputs import RULES_HELP, language_or_system
from redpeg.core.errors import RedpegError
from redpeg.core.text import clean_name, quoted
from redpeg.core.turns import RAREST_BONUS, First
from redpeg.messages import Message, Wording, languages
from redpeg.messages.wording import ENGLISH
from redpeg.records.files import load_rules
from redpeg.terminal.language import speaking, system_language, worded

_DEFAULT_OPPONENT = "sailor"
_VS = f"{', '.join(OPPONENTS)}, a folder, file.py, cmd:COMMAND, or human for two at one keyboard."
_LANGUAGE = f"{', '.join(languages())}. Unless given: the system's, or English for piped input."
_BONUS = "You get a bonus shot every N shots: 4 is a little help, 2 more, and 1 a lot."
_SERVER = "Where a short code is from. With no code, invite a friend to a new game there."


def play(
    link: Annotated[
        str | None,
        typer.Argument(metavar="LINK", help="An invite link, a seat link, or a short code."),
    ] = None,
    rules: Annotated[str | None, typer.Option("--rules", metavar="RULES", help=RULES_HELP)] = None,
    vs: Annotated[str | None, typer.Option(metavar="BOT", help=_VS)] = None,
    first: Annotated[First | None, typer.Option(help="Who starts.")] = None,
    bonus: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=RAREST_BONUS, help=_BONUS)
    ] = None,
    opponent_bonus: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=RAREST_BONUS, help="The same, for your opponent."),
    ] = None,
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="Your name.")] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Repeat the same fleets, toss and bot.")
    ] = None,
    server: Annotated[str | None, typer.Option(metavar="ADDRESS", help=_SERVER)] = None,
    plain: Annotated[
        bool, typer.Option("--plain", help="Play line by line, for screen readers and pipes.")
    ] = False,
    echo: Annotated[
        bool, typer.Option("--echo", help="Show what your own bot prints, playing line by line.")
    ] = False,
    forget_me: Annotated[
        bool, typer.Option("--forget-me", help="Make Nemesis forget your games, and stop.")
    ] = False,
    language: Annotated[str | None, typer.Option(metavar="CODE", help=_LANGUAGE)] = None,
) -> None:
    """Play in the terminal."""
    from redpeg.arena.entrants import built, cannot_play
    from redpeg.terminal.seats.plans import (
        Link,
        NewGame,
        NewInvite,
        read_link,
        read_opponent,
        read_server,
    )

    with _in_language(_language(language)):
        if forget_me:
            typer.echo(worded(_forget()))
            return
        chosen = any(
            option is not None for option in (rules, vs, first, seed, bonus, opponent_bonus)
        )
        name = clean_name(name) if name else None
        if link is not None and chosen:
            raise RedpegError(Message("terminal-error-link-with-options"))
        if server is not None and (vs is not None or seed is not None):
            raise RedpegError(Message("terminal-error-server-with-options"))
        address = None if server is None else read_server(server)
        opponent = read_opponent(_DEFAULT_OPPONENT if vs is None else vs)
        opponent = opponent and built(opponent)
        if opponent and opponent.failure:
            raise cannot_play(opponent, opponent.failure)
        new = NewGame(
            load_rules(
                "classic" if rules is None else rules, language=language_or_system(language)
            ),
            opponent,
            first or "random",
            name,
            seed,
            (bonus or 0, opponent_bonus or 0),
        )
        plan: NewGame | NewInvite | Link = new
        if link is not None:
            plan = read_link(link, name, address)
        elif address:
            plan = NewInvite(address, new.rules, new.first, name, new.bonus)
        if plain or echo or not _can_draw():
            from redpeg.terminal.plain.start import play_plain

            play_plain(plan, echo)
        else:
            from redpeg.terminal.tui.app import play_full_screen

            play_full_screen(plan, new, ask_first=not chosen)


def _forget() -> Message:
    import asyncio

    from redpeg.terminal.seats.nemesis_memory import NemesisMemory
    from redpeg.terminal.seats.own_service import own_service

    async def forget() -> Message:
        async with own_service() as service:
            return await NemesisMemory(service).forget()

    return asyncio.run(forget())


@contextmanager
def _in_language(code: str) -> Iterator[None]:
    """An error that ends the game is in its language too."""
    with speaking(code):
        try:
            yield
        except RedpegError as error:
            error.args = (worded(error.message),)
            raise


def _language(given: str | None) -> str:
    if given is None:
        # A script's squares and the lines that it looks for must mean the same on every machine.
        code = system_language() if sys.stdin and sys.stdin.isatty() else ENGLISH
        return code if _can_write(code) else ENGLISH
    code = language_or_system(given)
    if not _can_write(code):
        raise RedpegError(
            f"The output's encoding, {sys.stdout.encoding}, lacks the letters of {quoted(code)}. "
            "Use a UTF-8 terminal, or another language."
        )
    return code


def _can_write(code: str) -> bool:
    """Whether the rows can be told apart. A missing accent is no reason to refuse."""
    encoding = (sys.stdout and sys.stdout.encoding) or "utf-8"
    return all(letter.encode(encoding, "ignore") for letter in Wording(letters=code).row_letters)


def _can_draw() -> bool:
    """Whether there is a terminal that the full-screen game can steer and write to."""
    streams = (sys.stdin, sys.stdout, sys.stderr)  # Textual draws on stderr
    return (
        all(stream is not None and stream.isatty() for stream in streams)
        and os.environ.get("TERM") != "dumb"
        and sys.stdout.encoding.lower().startswith("utf")
    )
