"""Secret words: nobody can take one away, guessing is slow, and a newcomer is seen."""

import asyncio

import pytest

from redpeg.core.errors import RedpegError
from redpeg.games.kind import Entry, Status
from redpeg.games.match import words
from redpeg.games.match.setup import Setup
from redpeg.games.tokens import digest, word_digest
from redpeg.service.memory import MemoryDatabase
from redpeg.service.store import Addition
from redpeg.service.workers import LaterError
from tests.release.stored import read_json
from tests.service.games import friends, opened, running
from tests.store.contract import Clock
from tests.support import refused

pytestmark = pytest.mark.anyio
WORD, DAY = "Blue Whale", 86_400


@pytest.fixture
def quick_hash(monkeypatch):
    monkeypatch.setattr("redpeg.service.invites.word_digest", lambda word, _: digest(word))


async def come_in(matches, game_id, word=WORD, client="owner", code=None):
    token = (await matches.friends.invites.recover(game_id, 1, word, client, code))["token"]
    return await matches.admit(game_id, token)


async def guess(matches, game_id, client, code=None):
    """Whether a wrong word was tried, and not put off."""
    with pytest.raises(RedpegError) as caught:
        await come_in(matches, game_id, "wrong", client, code)
    assert caught.value.code in ("bad_word", "too_many")
    return caught.value.code == "bad_word"


async def guest_with_word(matches):
    host, guest = await friends(matches)
    await guest.set_word(WORD)
    return host, guest, guest.match.id


@pytest.mark.parametrize(
    "word",
    ["1234", "20141103", "aaaa", "abab", "DCBA", "qwerty1", "Password 123", "Йцукен", "Contraseña"],
)
def test_what_a_guesser_would_try_first_is_refused(word):
    with refused("error-word-easy"):
        words.check(word, ["Ana", None])


def test_a_name_or_a_scrap_is_refused_and_an_ordinary_word_is_not():
    for word, why in (("ana 2016", "error-word-is-name"), ("c-a-t", "error-word-short")):
        with refused(why):
            words.check(word, ["Ana"])
    for word in ("lion", "banana", "синий кит", "🐳🐙🦀🐠", "7 seas"):
        words.check(word, ["Ana", "!"])


async def test_misses_only_slow_their_own_address_and_success_resets_that(quick_hash):
    clock = Clock()
    async with opened(MemoryDatabase(), clock=clock) as matches:
        _, guest, game = await guest_with_word(matches)
        for _ in range(2):
            version = guest.view()["version"]
            assert [await guess(matches, game, "owner") for _ in range(6)] == [True] * 5 + [False]
            assert guest.view()["version"] == version
            with refused("error-word-minutes", "too_many", count=1):
                await come_in(matches, game)
            assert await come_in(matches, game, "bluewhale", client="elsewhere")
            clock.now += 60
            assert await come_in(matches, game, "BLUE-WHALE!")


async def test_the_count_is_one_for_every_server_and_outlasts_them(db, quick_hash):
    clock = Clock()
    async with opened(db, clock=clock) as one, opened(db, clock=clock) as two:
        *_, game = await guest_with_word(one)
        tried = await asyncio.gather(*(guess(server, game, "eve") for server in (one, two) * 6))
        assert sum(tried) == 5
    async with opened(db, clock=clock) as restarted:
        assert not await guess(restarted, game, "eve")


@pytest.mark.parametrize(("addresses", "first_day", "later"), [(1, 16, 4), (12, 16 + 31, 4 + 12)])
async def test_the_stated_rates_hold_and_the_owner_still_gets_in(
    addresses, first_day, later, quick_hash
):
    """Each guesser tries as soon as it may. The crowd has a player's code too."""
    clock, db = Clock(), MemoryDatabase()
    async with opened(db, clock=clock) as matches:
        *_, game = await guest_with_word(matches)
        codes = {digest("hostcode"): game}

        async def find_code(code):
            return codes.get(code)

        matches.friends.lobby.find_code = find_code
        guessers = [(f"eve {number}", None) for number in range(addresses)]
        crowd, start, days = addresses > 1, clock.now, [0] * 4
        while (day := int(clock.now - start) // DAY) < len(days):
            waits = []
            for client, code in guessers + [("eve 0", "hostcode")] * (crowd and day < 3):
                while await guess(matches, game, client, code):
                    days[day] += 1
                with pytest.raises(LaterError) as caught:
                    await come_in(matches, game, "wrong", client, code)
                waits.append(caught.value.seconds)
            last, clock.now = clock.now, clock.now + min(waits)
        assert days[:3] == [first_day, later, later]
        clock.now = last
        if crowd:
            assert not await guess(matches, game, "owner")
        assert await come_in(matches, game, code="hostcode" if crowd else None)


async def test_a_newcomer_is_seen_cannot_change_the_word_and_can_be_shut_out(db, quick_hash):
    clock = Clock()
    async with opened(db, clock=clock) as one, opened(db, clock=clock) as two:
        host, guest, game = await guest_with_word(one)
        eve = await come_in(two, game)
        await guest.refresh()
        told = [seat.view()["other_device_at"] for seat in (guest, eve, host)]
        assert told == [clock.now, None, None]
        with refused("error-word-not-here"):
            await eve.set_word("mine now")
        with refused("error-word-same"):
            await guest.set_word("bluewhale")
        await guest.set_word("green turtle")
        for command in (eve.resign, eve.refresh, eve.look):
            with refused("error-shut-out", "bad_token"):
                await command()
        with refused("error-wrong-word"):
            await come_in(two, game)
        assert (guest.view()["other_device_at"], guest.view()["ended"]) == (None, None)


async def test_a_host_who_comes_back_by_word_can_invite_and_is_shut_out_with_their_watchers(
    tmp_path, quick_hash
):
    async with opened(str(tmp_path / "games")) as matches:
        made, invites = await matches.create(Setup()), matches.friends.invites
        game, host = made["id"], await matches.admit(made["id"], made["token"])
        await host.set_word(WORD)
        token = (await invites.recover(game, 0, WORD))["token"]
        links = await (await matches.admit(game, token)).links(token, "")
        invite, key = (links[it].rpartition("/")[2] for it in ("invite_link", "watch_link"))
        for secret in (invite, made["invite"]):
            assert (await invites.preview(game, secret))["open"]
        await matches.admit(game, key)
        await host.set_word("green turtle")
        with refused("error-bad-token"):
            await matches.admit(game, key)


async def test_a_word_that_release_1_cancelled_opens_its_seat_again():
    async with opened(MemoryDatabase()) as matches:
        _, guest = await friends(matches)
        game = guest.match.id
        stored = {"type": "word_set", "seat": 1, "digest": word_digest("blue whalé", game)}
        for event in (stored | {"tries": 5}, *[{"type": "word_missed", "seat": 1}] * 5):
            await matches.logs.change(guest.live, lambda _, event=event: event)
        assert guest.view()["has_word"]
        assert await come_in(matches, game, " Blue  Whalé")


async def test_a_word_goes_in_with_the_join_and_a_repeat_outlasts_the_code(db, quick_hash):
    clock = Clock()
    async with opened(db, clock=clock) as matches:
        made, invites = await matches.create(Setup(name="Ana")), matches.friends.invites
        game, code = made["id"], (await invites.code(made["id"], made["token"])).text
        with refused("error-word-is-name"):
            await invites.join(game, code, "Bobby", "k" * 16, "bobby")
        assert (await invites.preview(None, code))["open"]
        await invites.join(game, code, "Bobby", "k" * 16, WORD)
        clock.now += DAY
        with refused("error-bad-code"):
            await invites.join(game, code, "Eve", None)
        assert await invites.join(game, code, None, "k" * 16)
        assert (await come_in(matches, game)).view()["names"]["you"] == "Bobby"


async def test_a_stored_match_of_format_2_has_its_bonus_shots_and_words():
    stored = read_json("match-friend-v2.json")
    game, tokens = stored["id"], stored["tokens"]
    entries = [Entry(*entry) for entry in stored["entries"]]
    async with running(MemoryDatabase()) as service:
        await service.store.write([Addition("match", game, entries, Status.OPEN)])
        matches = service.matches
        guest = await matches.admit(game, tokens["guest"])
        first, now = await guest.finished_round(1), guest.view()
        assert first["order"] == ["opponent", "you", "opponent", "you", "you", "opponent"]
        assert first["bonus"]["you"] == {"every": 2, "shots": [2]}
        assert (now["round"], now["order"]) == (2, ["you", "you", "opponent"])
        assert now["bonus"]["you"] == {"every": 1, "shots": [1]}
        assert now["other_device_at"] == int(entries[-1].at)
        assert (await matches.admit(game, tokens["second device"])).view()["came_by_word"]
        with refused("error-bad-token"):
            await matches.admit(game, tokens["shut out"])
        assert await come_in(matches, game, "greenturtle")
        assert await matches.friends.invites.recover(game, 0, "Red Herring")
