"""The `redpeg` command: finds the subcommand, and turns bad input into one clear line."""

import os
import sys
from io import TextIOWrapper
from typing import Annotated

import typer

from redpeg.cli.arena import arena
from redpeg.cli.bench import bench
from redpeg.cli.bot import bot
from redpeg.cli.check import check
from redpeg.cli.new import new
from redpeg.cli.odds import odds
from redpeg.cli.play import play
from redpeg.cli.replay import replay
from redpeg.cli.review import review
from redpeg.cli.serve import LanOption, open_game, serve
from redpeg.core.errors import RedpegError, cause_of
from redpeg.core.text import printable

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for _command in (serve, play, replay, review, odds, new, check, bench, arena, bot):
    app.command()(_command)


@app.callback(invoke_without_command=True)
def _redpeg(
    context: typer.Context,
    lan: LanOption = False,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Play Battleship. With no command, this starts the game and opens it in your browser."""
    if version:
        from importlib import metadata

        print(f"Redpeg {metadata.version('redpeg')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        open_game(lan)
    elif lan:
        context.fail("Give --lan alone, or after serve: redpeg serve --lan")


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # an old console cannot encode every name
    try:
        _run()
    except RedpegError as error:
        sys.exit(f"redpeg: {printable(str(error))}")
    except BrokenPipeError:  # the reader has gone, as with `| head`
        _drop_output()
    except OSError as error:  # such as a full disk
        _drop_output()
        where = f"{error.filename}: " if error.filename else ""
        sys.exit(f"redpeg: {printable(where + cause_of(error))}.")


def _run() -> None:
    try:
        app(prog_name="redpeg")
    finally:
        if sys.stdout:
            sys.stdout.flush()  # here, so that `main` can report a failure


def _drop_output() -> None:
    """Discard buffered output, which Python would otherwise try to write again at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
