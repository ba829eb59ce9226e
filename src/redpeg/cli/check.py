"""`redpeg check`: what is wrong with a bot, and how to mend it."""

import shlex
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from redpeg.arena.players import BotOptions
from redpeg.cli.inputs import RulesOption
from redpeg.cli.progress import progress_bar
from redpeg.cli.runs import (
    BOT_HELP,
    StartTimeoutOption,
    TimeoutOption,
    UnconfinedOption,
    announce_build,
    warm_solver,
)
from redpeg.core.text import counted, printable
from redpeg.records.files import load_rules
from redpeg.terminal.language import system_language

if TYPE_CHECKING:
    from redpeg.arena.checks import Finding
    from redpeg.arena.entrants import Entrant

    Checker = Callable[[Entrant], Iterator[Finding]]


def check(
    bots: Annotated[list[str], typer.Argument(metavar="BOT", help=f"{BOT_HELP} Or a whole class.")],
    rules: RulesOption = "classic",
    timeout: TimeoutOption = BotOptions.timeout,
    start_timeout: StartTimeoutOption = BotOptions.start_timeout,
    unconfined: UnconfinedOption = False,
) -> None:
    """Try a bot before you hand it in, or a class's before you mark them."""
    from redpeg.arena.checks import GAMES, OPPONENT, SEED, check_bot
    from redpeg.arena.lineup import open_lineup
    from redpeg.arena.runs import make_run

    in_force = load_rules(rules, language=system_language())
    run = make_run(in_force, GAMES, None, SEED, 1, BotOptions(timeout, start_timeout))
    given = [
        *(("--rules", rules) if rules != "classic" else ()),
        *(("--timeout", f"{timeout:g}") if timeout != BotOptions.timeout else ()),
        *(
            ("--start-timeout", f"{start_timeout:g}")
            if start_timeout != BotOptions.start_timeout
            else ()
        ),
    ]
    with open_lineup(
        bots,
        run,
        unconfined=unconfined,
        even_alone=True,
        on_build=announce_build,
        warm_solver=warm_solver,
    ) as lineup:
        several = len(lineup.bots) > 1

        def findings(entrant: "Entrant") -> "Iterator[Finding]":
            # Alone it would play unconfined, which is no advice for somebody else's bot.
            command = shlex.join(["redpeg", "arena", entrant.spec, OPPONENT, *given])
            return check_bot(entrant, lineup.run, "" if several else printable(command))

        if why := lineup.unconfined_because:
            print(f"warning  A class's run may refuse it more. It is not confined here: {why}.")
        is_ready = (
            _check_class(lineup.bots, findings) if several else _check_one(lineup.bots[0], findings)
        )
    if not is_ready:
        raise typer.Exit(1)


def _check_one(entrant: "Entrant", findings: "Checker") -> bool:
    is_ready = True
    for finding in findings(entrant):
        print(f"{finding.verdict:<8} {finding.text}", flush=True)
        is_ready &= finding.verdict != "PROBLEM"
    verdict = "is ready to hand in." if is_ready else "is not ready. Mend that, and check again."
    print(f"\n{entrant.name} {verdict}")
    return is_ready


def _check_class(entrants: "list[Entrant]", findings: "Checker") -> bool:
    from redpeg.arena.text_table import as_table

    rows, details = [("Bot", "Check", "Notes")], []
    with progress_bar(len(entrants), "bots") as progress:
        for entrant in entrants:
            found = list(findings(entrant))
            faults = [finding for finding in found if finding.verdict != "ok"]
            details += [f"{entrant.name}: {finding.text}" for finding in faults]
            notes = "; ".join(finding.brief for finding in found if finding.brief)
            rows.append((entrant.name, faults[-1].verdict if faults else "ok", notes))
            progress(1)
    ready = sum(verdict != "PROBLEM" for _, verdict, _ in rows[1:])
    total = f"Ready: {ready:,} of {counted(len(entrants), 'bot')}."
    print("\n\n".join([*details, as_table(rows, left=rows[0]), total]))
    return ready == len(entrants)
