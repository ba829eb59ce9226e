"""What happens as time passes: presence, claims, codes, and tidying up."""

import pytest

from redpeg import RedpegError
from redpeg.matches.opening import Setup
from redpeg.matches.upkeep import Upkeep
from tests.matches.games import friends, opened, until
from tests.store.databases import Clock
from tests.support import CLASSIC

pytestmark = pytest.mark.anyio


async def test_a_win_is_claimed_only_from_one_who_is_away_on_their_own_turn(db):
    clock = Clock()
    async with opened(db, clock=clock) as matches:
        host, guest = await friends(matches, claim_after=60)
        clock.now += 1000
        assert host.view()["claim_in"] is None  # stalling until the other leaves wins nothing
        await host.fire("A-1")
        assert host.view()["claim_in"] == 60
        with guest.watch():
            clock.now += 1000
            with pytest.raises(RedpegError, match="who is away"):
                await host.claim()
        clock.now += 59
        with pytest.raises(RedpegError, match="still has 1 s"):
            await host.claim()
    clock.now += 1000
    async with opened(db, clock=clock) as matches:
        host = await matches.seat(host.match.id)
        assert host.view()["claim_in"] == 60  # nobody could come back while the server was off
        clock.now += 60
        await host.claim()
        assert (host.view()["winner"], host.view()["ended"]) == ("you", "claimed")


async def test_presence_crosses_servers_and_lapses_when_a_server_dies(db):
    clock = Clock()
    async with opened(db, clock=clock) as one, opened(db, clock=clock) as two:
        host, _ = await friends(one, claim_after=60)
        await host.fire("A-1")
        with (await two.seat(host.match.id, 1)).watch():
            await two.presence.save()
            clock.now += 100
            await two.presence.renew()
            await host.refresh()
            assert host.view()["opponent_here"]
            clock.now += 20
            await host.refresh()
            assert (host.view()["opponent_here"], host.view()["claim_in"]) == (False, 40)


async def test_a_code_expires_and_the_next_one_works(db):
    clock = Clock()
    async with opened(db, clock=clock) as matches:
        made, invites = await matches.create(Setup(CLASSIC)), matches.invites
        code = await invites.code(made.id, made.token, 1800)
        assert 900 <= code.expires_in <= 1800
        clock.now += code.expires_in - 1
        assert (await invites.find(None, code.text)).id == made.id
        clock.now += 1
        with pytest.raises(RedpegError, match="too old"):
            await invites.find(None, code.text)
        fresh = await invites.code(made.id, made.token, 1800)
        assert await invites.join(made.id, fresh.text, None, None)


async def test_idle_games_leave_memory_and_only_unstarted_ones_leave_the_database(db):
    clock = Clock()
    async with opened(db, clock=clock) as matches:
        (idle, _), (watched, _) = await friends(matches), await friends(matches)
        unstarted, _ = await friends(matches, fleets=())
        rematched, guest = await friends(matches)
        for step in (guest.resign, guest.rematch, rematched.rematch):
            await step()
        before, upkeep = idle.view(), Upkeep(matches, idle=600, abandoned=86_400)
        with watched.watch():
            clock.now += 400 * 86_400
            await upkeep.beat()
            await upkeep.prune()
            assert list(matches.lives.held) == [watched.match.id]
        assert (await matches.seat(idle.match.id)).view() == before
        assert (await matches.seat(rematched.match.id)).view()["round"] == 2
        with pytest.raises(RedpegError, match="no such game"):
            await unstarted.resign()


async def test_news_of_another_server_comes_without_waiting_for_the_periodic_check(db, monkeypatch):
    monkeypatch.setattr("redpeg.matches.upkeep.BEAT_SECONDS", 3600)
    async with opened(db) as one, opened(db) as two:
        host, _ = await friends(one)
        guest = await two.seat(host.match.id, 1)
        async with Upkeep(one, 600, 600).running(), Upkeep(two, 600, 600).running():
            with host.watch(), guest.watch():
                for square in ("A-1", "A-2", "A-3"):
                    for shooter, listener in ((host, guest), (guest, host)):
                        await shooter.fire(square)
                        await until(listener, lambda v: v["your_turn"] and v["opponent_here"])
        assert host.view()["fired"] == guest.view()["received"]
