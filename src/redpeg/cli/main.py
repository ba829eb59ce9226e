"""The `redpeg` command: finds the subcommand, and turns bad input into one clear line."""

import os
import sys
from importlib import import_module
from importlib.util import find_spec
from io import TextIOWrapper

import typer

from redpeg.core.errors import RedpegError
from redpeg.core.text import printable

# Each is a module here with a function of the same name.
COMMANDS = ("serve", "play", "replay", "review", "odds", "bench", "arena", "bot")

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for _name in COMMANDS:
    if find_spec(f"redpeg.cli.{_name}"):
        app.command(_name)(getattr(import_module(f"redpeg.cli.{_name}"), _name))


@app.callback(invoke_without_command=True)
def _redpeg(context: typer.Context) -> None:
    """Play Battleship. With no command, this starts the game and opens it in your browser."""
    if context.invoked_subcommand is None:
        import_module("redpeg.cli.serve").serve(open_browser=True)


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # an old console cannot spell every name
    try:
        app(prog_name="redpeg")
    except RedpegError as error:
        sys.exit(f"redpeg: {printable(str(error))}")
    except BrokenPipeError:
        # The reader has gone, as with `| head`; Python must not complain on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
