"""What self-play found for each preset. `python -m tools.self_play` writes the modules here."""

from collections.abc import Hashable
from functools import cache

from redpeg.bots.past_games import kind_of
from redpeg.bots.trained.hiding import EDGE_BIASES
from redpeg.core.rules import Rules
from redpeg.solver.race import is_race


def preset_like(rules: Rules) -> str | None:
    """The trained preset that is the same game to a shooter, if there is one."""
    return _presets().get(_game(rules))


def _game(rules: Rules) -> Hashable:
    return kind_of(rules), rules.announce, is_race(rules)


@cache
def _presets() -> dict[Hashable, str]:
    return {_game(Rules.preset(name)): name for name in EDGE_BIASES}
