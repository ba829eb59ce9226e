"""`redpeg odds`: each square's chance of a ship, as a heat map."""

from typing import Annotated

import typer

from redpeg.cli.inputs import (
    JsonOption,
    LanguageOption,
    RulesOption,
    language_or_system,
    print_json,
)
from redpeg.core.errors import RedpegError
from redpeg.core.squares import row_letter
from redpeg.messages import Wording
from redpeg.records.files import load_rules
from redpeg.records.lines import read_input
from redpeg.records.shot_list import read_shot_list


def odds(
    shot_list: Annotated[
        str,
        typer.Argument(
            metavar="SHOT_LIST",
            help='One shot a line, like "D-4 Hit. Destroyer.", or - for standard input.',
        ),
    ],
    rules: RulesOption = "classic",
    seconds: Annotated[
        float,
        typer.Option(help="How long to sample, where there are too many layouts to count."),
    ] = 1.0,
    as_json: JsonOption = False,
    language: LanguageOption = None,
) -> None:
    """Show each square's chance of a ship, given the shots so far."""
    from redpeg import solver
    from redpeg.cli.warmup import warm_up_with_notice
    from redpeg.solver.heat_map import print_heat_map

    if shot_list == rules == "-":
        raise RedpegError("The rules and the shot list cannot both come from standard input.")
    language = language_or_system(language)
    in_force = load_rules(rules, language=language)
    reports, wording = read_shot_list(read_input(shot_list), in_force, language=language)
    _say_row_letters(wording, in_force.rows)
    warm_up_with_notice(in_force)
    found = solver.odds(in_force, reports, seconds=seconds)
    if as_json:
        print_json(found.to_dict())
    else:
        print_heat_map(found)


def _say_row_letters(wording: Wording, rows: int) -> None:
    """The odds are in Latin letters, and one of those may look like another row of the list."""
    latin = [row_letter(row) for row in range(rows)]
    if changed := [f"{own} is {it}" for it in latin if (own := wording.square(it)) != it]:
        typer.echo(f"Rows are in Latin letters here: your {', '.join(changed)}.", err=True)
