"""`redpeg arena`: a tournament."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from redpeg.arena.players import BotOptions
from redpeg.arena.sources import SUFFIXES
from redpeg.cli.inputs import JsonOption, RulesOption, print_json
from redpeg.cli.outputs import make_folder, save, saver, writing
from redpeg.cli.progress import progress_bar
from redpeg.cli.record_folders import record_saver
from redpeg.cli.runs import (
    BOT_HELP,
    STOPPED,
    DebugOption,
    EchoOption,
    RecordsOption,
    SchedulerOption,
    SeedOption,
    SeriesOption,
    StartTimeoutOption,
    TimeoutOption,
    UnconfinedOption,
    WorkersOption,
    announce_build,
    start_run,
    warm_solver,
)
from redpeg.core.errors import RedpegError
from redpeg.records.files import load_rules
from redpeg.terminal.language import system_language

if TYPE_CHECKING:
    from redpeg.arena.standings import Results


def arena(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT",
            help=f"Two or more, or a class's download. {BOT_HELP} NAME=BOT renames one.",
        ),
    ],
    rules: RulesOption = "classic",
    games: Annotated[int, typer.Option(min=1, help="Games for each pair of bots.")] = 100,
    series: SeriesOption = None,
    seed: SeedOption = None,
    records: RecordsOption = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Save a report.")] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the table.")] = None,
    pages: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save a page for each bot here.")
    ] = None,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    timeout: TimeoutOption = BotOptions.timeout,
    start_timeout: StartTimeoutOption = BotOptions.start_timeout,
    echo: EchoOption = False,
    debug: DebugOption = False,
    unconfined: UnconfinedOption = False,
    json: JsonOption = False,
) -> None:
    """Play every bot against every other."""
    from redpeg.arena.contest import check_enough, run_contest
    from redpeg.arena.html_report import as_html
    from redpeg.arena.lineup import open_lineup
    from redpeg.arena.runs import make_run
    from redpeg.arena.text_report import as_csv, as_text

    options = BotOptions(timeout, start_timeout, echo, debug)
    in_force = load_rules(rules, language=system_language())
    run = make_run(in_force, games, series, seed, workers, options, scheduler)
    reports = [(path, write) for path, write in [(html, as_html), (csv, as_csv)] if path]
    if html and csv and html.absolute() == csv.absolute():
        raise RedpegError(f"--html and --csv each need a file of their own, not both {html}.")
    for path, _ in reports:
        _check_report(path)
    with open_lineup(
        bots,
        run,
        unconfined=unconfined,
        outputs=[records, html, csv, pages],
        on_build=announce_build,
        warm_solver=warm_solver,
    ) as lineup:
        check_enough(lineup)
        save_record = record_saver(records) if records else None
        save_page = saver(pages, "--pages", ".html") if pages else None
        with start_run(lineup, json) as run:
            results = run_contest(lineup, run, bool(csv), save_record, bool(html or pages))
    try:
        for path, write in reports:
            save(path, write(results))
        if save_page:
            _save_pages(results, save_page)
    finally:  # a full disk must not lose the results
        if json:
            print_json(results.to_dict())
        else:
            print(f"{as_text(results)}\nRepeat this run with --seed {run.seed}")
    if run.monitor.stopped:
        raise typer.Exit(STOPPED)


def _save_pages(results: "Results", save_page: Callable[[str, str], None]) -> None:
    from redpeg.arena.bot_page import bot_pages

    if not results.run.scheduler:
        warm_solver()
    with progress_bar(len(results.standings), "pages") as progress:
        for name, page in bot_pages(results):
            save_page(name, page)
            progress(1)


def _check_report(path: Path) -> None:
    """Check that the report can be written before any game is played."""
    is_work = path.suffix.lower() in (*SUFFIXES, ".zip", ".toml")  # as in: --csv download.zip
    if is_work or str(path) == "-":
        raise RedpegError(f"--html and --csv need the name of a file to write, not {path}.")
    with writing(path):
        if path.exists():
            path.open("ab").close()
        else:
            make_folder(path.parent)
