"""The computer's choice of shot."""

import logging
from collections.abc import Callable

from redpeg.bots.levels import make_bot
from redpeg.core.rules import Rules
from redpeg.core.view import View
from redpeg.games.kind import Event
from redpeg.games.table.state import Table

_FALLBACK = "captain"
_log = logging.getLogger(__name__)


def bot_move(table: Table) -> tuple[str, Rules, Callable[[], Event]] | None:
    if table.computer and table.must_call:
        return table.computer.bot, table.rules, lambda: call(table)
    return None


def call(table: Table) -> Event:
    """The computer's next shot. There is always one, even after answers that cannot be true.

    An untrue answer can slip through on a grid too crowded to check. A bot may rightly refuse such
    a view, so it falls back on simpler ones.
    """
    assert table.computer is not None
    computer, rules = table.computer, table.rules
    view = View(
        rules,
        fired=table.received,
        received=table.fired,
        fleet=computer.ocean.fleet,
        shots_left=table.progress.shots_left,
    )
    for bot in (computer.bot, _FALLBACK):
        try:
            square = make_bot(bot, rules, computer.seed).shoot(view)
        except Exception as error:
            _log.warning("The %s could not choose a shot (%s).", bot, type(error).__name__)
            continue
        if square in view.untried:
            return {"type": "called", "square": str(square)}
    return {"type": "called", "square": str(make_bot("random", rules, computer.seed).shoot(view))}
