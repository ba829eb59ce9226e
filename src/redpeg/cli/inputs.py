"""Options and input that the commands share."""

import json
from typing import Annotated

import typer

from redpeg.core.errors import RedpegError
from redpeg.core.presets import PRESETS
from redpeg.core.text import listed, quoted
from redpeg.messages import languages
from redpeg.terminal.language import system_language

RULES_HELP = f"{', '.join(PRESETS)}, or a TOML file."
RulesOption = Annotated[str, typer.Option("--rules", metavar="RULES", help=RULES_HELP)]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
RecordArgument = Annotated[
    str, typer.Argument(metavar="RECORD", help="A game record, or - for standard input.")
]
LanguageOption = Annotated[
    str | None,
    typer.Option(
        metavar="CODE",
        help="The language of the computer that saved a file, if the file is not in Unicode: "
        f"{', '.join(languages())}. Unless given: the system's.",
    ),
]


def language_or_system(given: str | None) -> str:
    code = system_language() if given is None else given.strip().lower()
    if code not in languages():
        choices = listed(languages(), "or")
        raise RedpegError(f"There is no language {quoted(given)}. Choose {choices}.")
    return code


def print_json(value: object) -> None:
    print(json.dumps(value))
