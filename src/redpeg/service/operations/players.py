"""The people on a device, and what is kept of each."""

from dataclasses import replace

from redpeg.coach.shapes import RecordReview
from redpeg.core.errors import RedpegError
from redpeg.core.schema import GivenRules, ShortText
from redpeg.players import joining, rounds
from redpeg.players.shapes import DeviceView, History, Id, Noticed, RoundRow
from redpeg.service.checks import read_as
from redpeg.service.operations.call import Call
from redpeg.service.operations.operation import Table
from redpeg.service.players.devices import Change, cannot_keep
from redpeg.service.workers import Job, checked_rules

operation = Table(reach="page")
_DAY_SECONDS = 24 * 3600


@operation("GET /api/device")
async def view_device(call: Call) -> DeviceView:
    """Who plays here. A visit keeps the device, and its cookie, from expiring."""

    async def look(change: Change) -> DeviceView:
        return _view(call, change)

    async def visit(change: Change) -> DeviceView:
        if change.people.fact("visited") is None:
            call.spend("games")
        change.people.note(visited=int(change.now // _DAY_SECONDS))
        return _view(call, change)

    try:
        return await call.change(visit)
    except RedpegError as error:
        if not cannot_keep(error):
            raise
    return await call.change(look)  # so that a full device can still be opened, and emptied


@operation("POST /api/players")
async def add_player(call: Call, *, name: ShortText) -> DeviceView:
    """Choose whoever has this name, who is added if they are new."""

    async def add(change: Change) -> DeviceView:
        people = change.people
        people.note(chosen=people.add(name, change.now)["id"])
        return _view(call, change)

    return await call.change(add)


@operation("PUT /api/players/{player}")
async def change_player(
    call: Call,
    player: str,
    *,
    chosen: bool = False,
    offered: bool = False,
    name: ShortText | None = None,
    same_as: ShortText | None = None,
) -> DeviceView:
    """Choose or rename a person, join them to another, or note the offer of lessons."""

    async def edit(change: Change) -> DeviceView:
        people = change.people
        person = people.require(player)
        if same_as and (heir := people.require(same_as)) != person:
            await change.read(under="")
            person = joining.join(people, person, heir)
        if offered:
            person = people.save(person, offered=True)
        if name is not None:
            people.rename(person, name, change.now)
        if chosen:
            people.note(chosen=person["id"])
        return _view(call, change)

    return await call.change(edit)


@operation("DELETE /api/players/{player}")
async def erase_player(call: Call, player: str) -> DeviceView:
    """Erase a person, with their games and all that is kept of them."""
    call.spend("lookups")
    await call.service.players.erase(call.device, player)
    return await view_device(call)


@operation("GET /api/players/{player}/history")
async def view_history(call: Call, player: str, today: str = "", before: str = "") -> History:
    """A person's totals, whom to play next, and a page of their rounds, the latest first."""
    call.spend("lookups")
    earlier = read_as(Id, before) if before else None
    return await call.service.players.history(call.device, player, today, earlier)


@operation("GET /api/device/rounds/{address}")
async def view_kept_round(call: Call, address: str) -> RoundRow:
    """One side of a round, whatever has become of its game."""

    async def find(change: Change) -> RoundRow:
        return rounds.row(change.people, *await call.service.players.kept_round(change, address))

    return await call.change(find)


@operation("POST /api/device/rounds/{address}/review", slow=True)
async def review_kept_round(call: Call, address: str) -> RecordReview:
    """Its review, whose scores are kept."""
    from redpeg.records import read_record, write_record

    async def named(change: Change) -> str:
        kept, side = await call.service.players.kept_round(change, address)
        other = rounds.row(change.people, kept, side)["opponent"] or (side["bot"] or "").title()
        own = change.people.name_of(side["person"])
        names = (other, own) if side["seat"] else (own, other)
        return await call.service.workers.run(
            lambda: write_record(replace(read_record(kept["record"]), names=names)), Job.REQUEST
        )

    review = await call.service.review(await call.change(named), call.progress)
    await call.service.players.mark(call.device, review)
    return review


@operation("POST /api/players/{player}/nemesis")
async def ask_nemesis(call: Call, player: str, *, rules: GivenRules = "classic") -> Noticed:
    """How much Nemesis remembers of a person, and what it has noticed under these rules."""
    call.spend("lookups")
    checked = await checked_rules(call.service.workers, rules)
    return await call.service.players.noticed(call.device, player, checked)


@operation("DELETE /api/players/{player}/nemesis")
async def make_nemesis_forget(call: Call, player: str) -> None:
    """It forgets every round that the person has finished."""
    call.spend("lookups")
    await call.service.players.forget(call.device, player)


def _view(call: Call, change: Change) -> DeviceView:
    people = change.people
    return {"people": list(people), "chosen": people.chosen["id"], "cookie": call.keep_device()}
