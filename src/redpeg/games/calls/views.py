"""What the player is shown: their own fleet, and all that was called aloud."""

from redpeg.core.turns import bonus_data
from redpeg.core.view import View
from redpeg.games.aloud.answers import trusted
from redpeg.games.aloud.views import SIDES, aloud_view
from redpeg.games.calls.shapes import CallsView
from redpeg.games.calls.state import Calls


def calls_view(game: Calls) -> CallsView:
    told = View(game.rules, trusted(game.answers), game.received, game.fleet)
    return {
        **aloud_view(game, told),
        "first": SIDES[game.first],
        "fleet": game.fleet.to_dict() if game.fleet else None,
        "bonus": bonus_data(View(game.rules, game.fired, game.received, bonus=game.bonus)),
    }
