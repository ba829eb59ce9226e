"""What happens as time passes: presence, claims, codes, and tidying up."""

import pytest

from redpeg.games.match.setup import Setup
from redpeg.games.match.state import Access
from redpeg.service.upkeep import Upkeep
from tests.service.games import friends, invitation, next_round, opened, pass_time, running, until
from tests.store.contract import Clock
from tests.support import CLASSIC, SHIPS, refused

pytestmark = pytest.mark.anyio


def clocks(waiting, moving):
    """The seconds that are left, which both players must be shown."""
    assert (waiting.view()["time_left"], moving.view()["claim_in"]) == (None, None)
    assert waiting.view()["claim_in"] == moving.view()["time_left"]
    return waiting.view()["claim_in"]


async def test_the_clock_runs_for_whoever_the_game_waits_for_however_present(db):
    clock = Clock()
    async with opened(db, clock=clock) as matches:
        host, guest = await friends(matches, fleets=(), turn_seconds=60)
        await pass_time(clock, 70, matches)
        assert clocks(host, guest) is None  # it waits for both
        await host.place(SHIPS)
        await pass_time(clock, 10, matches)
        assert clocks(host, guest) == 50
        await guest.place(SHIPS)
        assert clocks(guest, host) == 60
        await host.fire("A-1")
        with refused("error-claim-no-clock"):
            await guest.claim()
        with guest.watch():
            await pass_time(clock, 59, matches)
            await guest.react("hello")
            await guest.look()
            with refused("error-claim-time-left", seconds=1):
                await host.claim()
            await pass_time(clock, 1, matches)
            await host.claim()
        assert (host.view()["winner"], host.view()["ended"]) == ("you", "claimed")
        assert clocks(host, guest) is None


async def test_joining_again_does_not_set_the_clock_back(tmp_path):
    clock = Clock()
    async with opened(tmp_path / "games", clock=clock) as matches:
        made = await matches.create(Setup(CLASSIC, turn_seconds=60))
        host = await matches.seat(made["id"])
        await host.place(SHIPS)
        for left in (30, 0):
            await matches.friends.invites.join(made["id"], made["invite"], "Bo", "k" * 16)
            await pass_time(clock, 30, matches)
            assert host.view()["claim_in"] == left


async def test_a_win_is_claimed_only_from_one_who_is_away_on_their_own_turn(db):
    clock = Clock()
    async with running(db, clock=clock) as service:
        matches = service.matches
        host, guest = await friends(matches, claim_after=60)
        await pass_time(clock, 70, matches)
        assert host.view()["claim_in"] is None  # stalling until the other leaves wins nothing
        await host.fire("A-1")
        assert host.view()["claim_in"] == 60
        with guest.watch():
            await pass_time(clock, 70, matches)
            with refused("error-claim-not-waiting"):
                await host.claim()
        await matches.friends.presence.save()
        await pass_time(clock, 59, matches)
        await Upkeep(service, idle=1, abandoned=1).heartbeat()
        assert matches.logs.cache == {}
        host = await matches.seat(host.match.id)
        with refused("error-claim-too-soon", seconds=1):
            await host.claim()
        await pass_time(clock, 1, matches)
        await host.claim()
        assert (host.view()["winner"], host.view()["ended"]) == ("you", "claimed")


@pytest.mark.parametrize("limit", ["turn_seconds", "claim_after"])
async def test_a_clock_counts_just_the_time_that_some_server_was_on(db, limit):
    clock = Clock()
    async with opened(db, clock=clock) as one:
        host, guest = await friends(one, **{limit: 100})
        await pass_time(clock, 10, one)
        clock.now += 1000  # asleep
        assert clocks(guest, host) == 90
        await pass_time(clock, 10, one)
        assert clocks(guest, host) == 80
        async with opened(db, clock=clock) as two:
            await pass_time(clock, 10, one, two)
            await pass_time(clock, 30, two)
        await one.friends.uptime.beat()
        assert clocks(guest, host) == 40
    for left, on_for in ((40, 45), (0, 0)):
        clock.now += 1000  # crashed
        async with running(db, clock=clock) as service, Upkeep(service, 9e9, 9e9).running():
            guest = await service.matches.seat(host.match.id, 1)
            assert guest.view()["claim_in"] == left
            await pass_time(clock, on_for, service.matches)


@pytest.mark.parametrize("limit", ["turn_seconds", "claim_after"])
@pytest.mark.parametrize("begun_by", ["rematch", "late join"])
async def test_no_clock_runs_for_one_who_has_not_seen_the_round(limit, begun_by, tmp_path):
    clock = Clock()
    async with opened(tmp_path / "games", clock=clock) as matches:
        if begun_by == "rematch":
            host, guest = await friends(matches, **{limit: 60})
            await next_round(host, guest)
        else:
            made = await invitation(matches, **{limit: 60})
            host = await matches.seat(made["id"])
            await host.place(SHIPS)
            await pass_time(clock, 100, matches)
            await matches.friends.invites.join(made["id"], made["invite"], "Bo", None)
            guest = await matches.seat(made["id"], 1)
        await guest.place(SHIPS)
        await host._replace(access=Access(0, spectator=True)).look()
        await pass_time(clock, 100, matches)
        with refused("error-claim-no-clock"):
            await guest.claim()
        assert (await host.look())["time_left"] == 60
        await pass_time(clock, 20, matches)
        await host.look()
        assert clocks(guest, host) == 40


async def test_presence_crosses_servers_and_lapses_when_a_server_dies(db):
    clock = Clock()
    async with opened(db, clock=clock) as one, opened(db, clock=clock) as two:
        host, _ = await friends(one, claim_after=60)
        await host.fire("A-1")
        with (await two.seat(host.match.id, 1)).watch():
            await two.friends.presence.save()
            await pass_time(clock, 100, one)
            await two.friends.presence.renew()
            await host.refresh()
            assert host.view()["opponent_here"]
            await pass_time(clock, 20, one)
            await host.refresh()
            assert (host.view()["opponent_here"], host.view()["claim_in"]) == (False, 40)


async def test_finished_games_go_when_the_host_says_and_others_stay(db):
    clock = Clock()
    async with running(db, clock=clock) as service:
        (over, _), (unfinished, _) = await friends(service.matches), await friends(service.matches)
        await over.resign()
        clock.now += 101
        await Upkeep(service, idle=600, abandoned=600).prune()
        await over.refresh()
        await Upkeep(service, idle=600, abandoned=600, finished=100).prune()
        await unfinished.refresh()
        with refused("error-no-game"):
            await over.look()


async def test_a_code_expires_and_the_next_one_works(db):
    clock = Clock()
    async with opened(db, clock=clock) as matches:
        made, invites = await matches.create(Setup(CLASSIC)), matches.friends.invites
        code = await invites.code(made["id"], made["token"])
        assert 900 <= code.expires_in <= 1800
        clock.now += code.expires_in - 1
        assert (await invites.preview(None, code.text))["id"] == made["id"]
        clock.now += 1
        with refused("error-bad-code"):
            await invites.preview(None, code.text)
        fresh = await invites.code(made["id"], made["token"])
        assert await invites.join(made["id"], fresh.text, None, None)


async def test_idle_games_leave_memory_and_only_unstarted_ones_leave_the_database(db):
    clock = Clock()
    async with running(db, clock=clock) as service:
        matches = service.matches
        (idle, _), (watched, _) = await friends(matches), await friends(matches)
        unstarted, _ = await friends(matches, fleets=())
        rematched, guest = await friends(matches)
        for step in (guest.resign, guest.rematch, rematched.rematch):
            await step()
        before, upkeep = idle.view(), Upkeep(service, idle=600, abandoned=86_400)
        with watched.watch():
            clock.now += 400 * 86_400
            await upkeep.heartbeat()
            await upkeep.prune()
            assert list(matches.logs.cache) == [watched.match.id]
        assert (await matches.seat(idle.match.id)).view() == before
        assert (await matches.seat(rematched.match.id)).view()["round"] == 2
        with refused("error-no-game"):
            await unstarted.resign()


async def test_news_of_another_server_comes_without_waiting_for_the_periodic_check(db, monkeypatch):
    monkeypatch.setattr("redpeg.service.upkeep.HEARTBEAT_SECONDS", 3600)
    async with running(db) as one, running(db) as two:
        host, _ = await friends(one.matches)
        guest = await two.matches.seat(host.match.id, 1)
        async with Upkeep(one, 600, 600).running(), Upkeep(two, 600, 600).running():
            with host.watch(), guest.watch():
                for square in ("A-1", "A-2", "A-3"):
                    for shooter, listener in ((host, guest), (guest, host)):
                        await shooter.fire(square)
                        await until(listener, lambda v: v["your_turn"] and v["opponent_here"])
        assert host.view()["fired"] == guest.view()["received"]
