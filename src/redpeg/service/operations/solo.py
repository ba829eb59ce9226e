"""The operations of a solo game, which are the same for every kind."""

from typing import Any

from redpeg.coach.shapes import HintData, Review
from redpeg.games.kind import SoloKind
from redpeg.service.operations.call import Call, TokenCall
from redpeg.service.operations.operation import Table
from redpeg.service.shapes import Created, Deleted
from redpeg.service.solo import SoloGames


def operations_of(kind: SoloKind[Any]) -> Table:
    operation, game = Table(), f"/api/{kind.path}/{{id}}"

    def games(call: Call) -> SoloGames:
        call.spend("lookups")
        return call.service.solo[kind.path]

    @operation(f"POST /api/{kind.path}")
    async def create(call: Call, body: kind.setup_shape) -> Created:  # type: ignore[name-defined]
        """Start a game."""
        call.spend("games")
        made = await call.service.solo[kind.path].create(body)
        await call.hold(kind.name, made["id"], [made["token"]])
        return made

    @operation(f"GET {game}")
    async def view(call: TokenCall) -> kind.view_shape:  # type: ignore[name-defined]
        """All that the player may know."""
        return await games(call).view(call.game_id, call.token)

    @operation(f"POST {game}/moves")
    async def move(call: TokenCall, body: kind.move_shape) -> kind.view_shape:  # type: ignore[name-defined]
        """Make a move. A repeat counts once."""
        view = await games(call).move(call.game_id, call.token, body)
        call.service.workers.expect_solver()  # for the hardest checks of later answers
        return view

    @operation(f"POST {game}/hint")
    async def hint(call: TokenCall) -> HintData:
        """The odds and a square to try, worked out from the player's target grid alone."""
        return await call.service.hint(await games(call).hint_view(call.game_id, call.token))

    @operation(f"POST {game}/review", slow=True)
    async def review(call: TokenCall) -> Review:
        """The coach's review of a finished game, as far as its shots and fleets are known."""
        played = await games(call).played(call.game_id, call.token)
        return await call.service.review_played(played, call.progress)

    @operation(f"GET {game}/record", media_type="text/plain")
    async def record(call: TokenCall) -> str:
        """A finished game's record; or if a fleet is not known, the player's shot list."""
        return await games(call).record(call.game_id, call.token)

    @operation(f"DELETE {game}")
    async def delete(call: TokenCall) -> Deleted:
        """Erase the game for good."""
        return await games(call).delete(call.game_id, call.token)

    return operation
