"""`redpeg check`: what is wrong with a bot, and how to mend it."""

from typing import Annotated

import typer

from redpeg.arena.players import BotOptions
from redpeg.cli.inputs import RulesOption
from redpeg.cli.runs import BOT_HELP, StartTimeoutOption, TimeoutOption, build_all
from redpeg.records.files import load_rules
from redpeg.terminal.language import system_language


def check(
    bot: Annotated[str, typer.Argument(metavar="BOT", help=BOT_HELP)],
    rules: RulesOption = "classic",
    timeout: TimeoutOption = BotOptions.timeout,
    start_timeout: StartTimeoutOption = BotOptions.start_timeout,
) -> None:
    """Try a bot before you hand it in."""
    from redpeg.arena.checks import GAMES, SEED, check_bot
    from redpeg.arena.entrants import read_entrant
    from redpeg.arena.runs import make_run

    in_force = load_rules(rules, language=system_language())
    run = make_run(in_force, GAMES, None, SEED, 1, BotOptions(timeout, start_timeout))
    (entrant,) = build_all([read_entrant(bot)])
    failed = False
    for finding in check_bot(entrant, run):
        print(f"{finding.verdict:<8} {finding.text}", flush=True)
        failed |= finding.verdict == "PROBLEM"
    if failed:
        print(f"\n{entrant.name} is not ready. Mend that, and check again.")
        raise typer.Exit(1)
    print(f"\n{entrant.name} is ready to hand in.")
