"""One shooter against one fleet, with nobody firing back."""

from redpeg.bots.bot import Bot
from redpeg.core.fleet import Fleet
from redpeg.core.ocean import Ocean
from redpeg.core.reports import Report
from redpeg.core.view import View


def shots_to_sink(bot: Bot, fleet: Fleet) -> tuple[Report, ...]:
    """The answer to each shot that the bot needs."""
    ocean = Ocean(fleet)
    fired: tuple[Report, ...] = ()
    while ocean.afloat:
        report, ocean = ocean.fire(bot.shoot(View(fleet.rules, fired)))
        fired += (report,)
    return fired
