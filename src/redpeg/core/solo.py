"""One shooter against one fleet, with nobody firing back."""

from typing import Protocol

from redpeg.core.fleet import Fleet
from redpeg.core.ocean import Ocean
from redpeg.core.reports import Report
from redpeg.core.squares import Square
from redpeg.core.view import View


class Shooter(Protocol):
    def shoot(self, view: View) -> Square | str: ...


def shots_to_sink(shooter: Shooter, fleet: Fleet) -> tuple[Report, ...]:
    """The answer to each shot that the shooter needs."""
    ocean = Ocean(fleet)
    fired: tuple[Report, ...] = ()
    while ocean.afloat:
        report, ocean = ocean.fire(shooter.shoot(View(fleet.rules, fired)))
        fired += (report,)
    return fired
