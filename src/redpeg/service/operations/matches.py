"""Making and playing a match. A secret travels in a header or a body, never in a path."""

from dataclasses import replace
from typing import Annotated

from redpeg.bots.levels import learns
from redpeg.coach.shapes import HintData
from redpeg.core.schema import GivenBonus, Schema, SquareText
from redpeg.core.shapes import FleetData, ReportData
from redpeg.games.match import KIND
from redpeg.games.match.setup import GivenMemory, Setup
from redpeg.games.match.shapes import MatchView
from redpeg.service.operations.call import Call, CommandCall, TokenCall
from redpeg.service.operations.operation import Table
from redpeg.service.shapes import CreatedMatch, Deleted, HeldSeat, Summaries
from redpeg.service.workers import checked_rules

operation = Table()


@operation("POST /api/games/{id}/shots")
async def fire(call: CommandCall, *, square: SquareText) -> ReportData:
    """Fire a shot."""
    return (await (await call.seat()).fire(square)).to_dict()


@operation("GET /api/games/{id}")
async def view_game(call: TokenCall) -> MatchView:
    """All that this seat may know."""
    seat = (await call.seat())._replace(key=None)  # looking is no command
    await seat.refresh()
    return await seat.look()


@operation("POST /api/games")
async def create_game(call: Call, body: Setup) -> CreatedMatch:
    """Make a game, and take its first seat."""
    call.spend("games")
    service = call.service
    if call.player and learns(body.bot):
        rules = await checked_rules(service.workers, body.rules)
        body = replace(body, memory=await service.players.memory(call.device, call.player, rules))
    made = await service.matches.create(body)
    if second := made.get("second_token"):
        await call.hold(
            KIND.name, made["id"], [made["token"], second], (body.name, body.second_name)
        )
    else:
        await call.hold(KIND.name, made["id"], [made["token"]])
    return made


@operation("POST /api/summaries")
async def summarise_games(
    call: Call, *, games: Annotated[list[HeldSeat], Schema(maxItems=50)]
) -> Summaries:
    """A line on each game that a token opens."""
    call.spend("lookups", len(games))
    return await call.service.matches.summaries((game.id, game.token) for game in games)


@operation("PUT /api/games/{id}/fleet")
async def place_fleet(call: CommandCall, *, fleet: FleetData) -> MatchView:
    """Confirm a fleet, which cannot then be moved."""
    seat = await call.seat()
    await seat.place(fleet)
    return seat.view()


@operation("POST /api/games/{id}/resign")
async def resign(call: CommandCall) -> MatchView:
    """Give up, or cancel a game that nobody has joined."""
    seat = await call.seat()
    await seat.resign()
    return seat.view()


@operation("POST /api/games/{id}/rematch")
async def offer_rematch(
    call: CommandCall, *, memory: GivenMemory = None, bonus: GivenBonus | None = None
) -> MatchView:
    """Offer or accept a rematch, in which the other player starts. `bonus` is by seat."""
    seat = await call.seat()
    call.spend("gestures", by=seat.who)
    call.spend("games")
    if call.player:
        memory = await call.service.players.before_rematch(call.device, seat.match)
    await seat.rematch(memory, bonus)
    return seat.view()


@operation("POST /api/games/{id}/hint")
async def ask_hint(call: TokenCall) -> HintData:
    """A square to try, and why, worked out from this seat's view alone."""
    return await call.service.hint(await (await call.seat()).hint_view())


@operation("GET /api/games/{id}/rounds/{round}")
async def view_round(call: TokenCall, round: int) -> MatchView:
    """The view as a finished round left it."""
    seat = await call.seat()
    call.spend("lookups")
    return await seat.finished_round(round)


@operation("GET /api/games/{id}/record", media_type="text/plain")
async def download_record(call: TokenCall, round: int | None = None) -> str:
    """The record of a finished round; by default, the present one."""
    seat = await call.seat()
    call.spend("lookups")
    return await seat.record(round)


@operation("DELETE /api/games/{id}")
async def delete_game(call: CommandCall) -> Deleted:
    """Delete the game. A friend keeps it until they do too, and wins a round that is not over."""
    return await (await call.seat()).delete()
