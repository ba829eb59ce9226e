"""Setting a game up: what it can be, its rules, and a shuffled fleet."""

from random import Random

from redpeg.bots.levels import OPPONENTS
from redpeg.core.fleet import Fleet
from redpeg.core.presets import PRESETS
from redpeg.core.rules import Rules
from redpeg.core.schema import GivenRules
from redpeg.games.match.commands import REACTIONS
from redpeg.messages import Message
from redpeg.service.operations.call import Call
from redpeg.service.operations.operation import Table
from redpeg.service.shapes import CheckedRules, Options, Shuffled
from redpeg.service.workers import Job, checked_rules

operation = Table()


@operation("GET /api/options")
async def list_options(call: Call) -> Options:
    """What a new game can be, and where a friend can reach this server."""
    return options(call.friend_address())


@operation("POST /api/rules")
async def check_rules(call: Call, *, rules: GivenRules = "classic") -> CheckedRules:
    """The rules in full, if a game can be played by them."""
    checked = await checked_rules(call.service.workers, rules)
    return {"rules": checked.to_dict(), "preset": checked.name}


@operation("POST /api/fleets")
async def shuffle_fleet(call: Call, *, rules: GivenRules = "classic") -> Shuffled:
    """A fleet drawn uniformly from all legal layouts."""
    workers = call.service.workers
    checked = await checked_rules(workers, rules)
    fleet = await workers.run(lambda: Fleet.random(checked, Random()), Job.REQUEST)
    return {"fleet": fleet.to_dict()}


def options(address: str | None = None) -> Options:
    return {
        "presets": [
            {
                "name": name,
                "title": Message(f"preset-{name}"),
                "summary": Message(f"preset-{name}-summary"),
                "rules": Rules.preset(name).to_dict(),
            }
            for name in PRESETS
        ],
        "opponents": [
            {"name": bot, "title": Message(f"bot-{bot}"), "summary": Message(f"bot-{bot}-summary")}
            for bot in OPPONENTS
        ],
        "reactions": [{"name": name, "text": Message(f"reaction-{name}")} for name in REACTIONS],
        "address": address,
    }
