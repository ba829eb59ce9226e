"""Bonus shots in a match, and changing them for a rematch."""

import pytest

from redpeg.games.match.setup import Setup
from tests.server.players import OTHER_SHIPS
from tests.service.games import bot_is_done, friends, opened, until
from tests.support import SHIPS

pytestmark = pytest.mark.anyio


def every(seat):
    return [side["every"] for side in seat.view()["bonus"].values()]


async def lose(loser, winner, rounds=1, bonus=None):
    for _ in range(rounds):
        if loser.view()["phase"] == "over":
            for seat in (loser, winner):
                await seat.rematch(bonus=bonus)
            for seat, ships in ((loser, SHIPS), (winner, OTHER_SHIPS)):
                await seat.place(ships)
        await loser.resign()


async def test_the_computer_fires_its_bonus_shots(db):
    async with opened(db) as matches:
        made = await matches.create(Setup(opponent="cadet", first="opponent", bonus=[0, 1]))
        seat = await matches.admit(made["id"], made["token"])
        await seat.place(SHIPS)
        view = await until(seat, bot_is_done)
        assert view["order"] == ["opponent"] * 2
        assert view["bonus"]["opponent"] == {"every": 1, "shots": [1]}


async def test_friends_must_agree_on_a_rematchs_bonus(db):
    async with opened(db) as matches:
        host, guest = await friends(matches, bonus=[0, 2])
        assert (every(host), every(guest)) == ([0, 2], [2, 0])
        await guest.resign()
        await host.rematch(bonus=[0, 0])
        assert guest.view()["rematch_bonus"] == {"you": 0, "opponent": 0}
        await guest.rematch()
        assert (host.view()["round"], host.view()["rematch"]) == (1, "opponent")
        assert host.view()["rematch_bonus"] == {"you": 0, "opponent": 2}
        await host.rematch(bonus=[0, 2])
        assert (host.view()["round"], every(host)) == (2, [0, 2])


async def test_three_one_sided_rounds_suggest_a_step_in_either_direction(db):
    async with opened(db) as matches:
        host, guest = await friends(matches)
        await lose(guest, host, 2)
        assert host.view()["evener_bonus"] is None
        await lose(guest, host)
        assert guest.view()["evener_bonus"] == {"you": 4, "opponent": 0}
        await lose(guest, host, bonus=[0, 4])
        assert host.view()["evener_bonus"] is None
        await lose(host, guest, 3)
        assert host.view()["evener_bonus"] == {"you": 0, "opponent": 0}
