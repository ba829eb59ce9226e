import asyncio
import json
import shutil
from unittest.mock import patch

import pytest

from redpeg import RedpegError
from redpeg.games.match.setup import Setup
from redpeg.service.players.devices import OWN_DEVICE
from redpeg.service.store import StoreError, Wanted
from redpeg.store.sql import SqlStore
from redpeg.terminal.seats import nemesis_file
from redpeg.terminal.seats.bookmarks import Bookmark
from redpeg.terminal.seats.local import LocalSeat
from redpeg.terminal.seats.nemesis_memory import NemesisMemory
from redpeg.terminal.seats.opening import open_seat
from redpeg.terminal.seats.own_service import own_service
from tests.server.players import ok, refusal
from tests.server.running import ForkedServer
from tests.support import CLASSIC, ROOT, SHIPS
from tests.terminal.games import PLACING, words

FILE = ROOT / "tests/fixtures/terminal-nemesis-v1.json"
GIVE_UP = ["resign", "yes"]
GAME = [*PLACING, *GIVE_UP]
NEMESIS = ("--vs", "nemesis", "--first", "me")


def studied(count):
    return words("nemesis-studied", count=count)


def remembered():
    async def count():
        async with own_service() as service:
            return len(await NemesisMemory(service).games(CLASSIC))

    return asyncio.run(count())


@pytest.fixture
def old_file(home):
    home.mkdir()
    return shutil.copy(FILE, home / "nemesis.json")


def old_game(rounds):
    """A game as release 1.0.0 left it, with so many rounds over and no token kept."""

    async def make():
        async with own_service() as service:
            made = await service.matches.create(Setup(CLASSIC, "nemesis", "me"))
            seat = await service.matches.seat(made["id"])
            for number in range(rounds):
                if number:
                    await seat.rematch()
                await seat.place(SHIPS)
                await seat.resign()
            return Bookmark(made["id"])

    return asyncio.run(make())


def open_in_two_terminals(bookmark):
    async def look():
        async with open_seat(bookmark) as seat:
            return str(seat.view.noticed[0])

    async def both():
        return set(await asyncio.gather(look(), look()))

    return asyncio.run(both())


def test_it_remembers_between_runs_says_what_it_noticed_and_forgets(play):
    said = play([*GAME, "rematch", *GIVE_UP], *NEMESIS)
    assert said.count(studied(1)) == said.count(words("nemesis-too-few")) == 2
    assert studied(2) in play([*PLACING, "a1", *GIVE_UP], *NEMESIS, "--rules", "salvo")
    third = [*PLACING, "b2", *GIVE_UP]
    said = play([*third, "forget me", "no", "forget me", "yes", "rematch", *GAME], *NEMESIS)
    before, after = said.split(words("nemesis-forgotten"))
    assert words("habit-same-fleet", count=3, games=3) in before
    assert studied(1) in after
    assert words("nemesis-forgotten") in play([], "--forget-me")
    assert studied(0) in play(GIVE_UP, *NEMESIS)


def test_other_opponents_have_nothing_to_forget(play):
    assert words("terminal-error-memory-elsewhere") in play([*GAME, "forget me"], "--vs", "cadet")


def test_a_round_counts_though_the_terminal_dies_before_showing_its_end(play):
    show = LocalSeat.catch_up

    async def die_at_the_end(seat):
        if seat._read().over:
            raise InterruptedError
        await show(seat)

    with patch.object(LocalSeat, "catch_up", die_at_the_end), pytest.raises(InterruptedError):
        play(GAME, *NEMESIS)
    assert remembered() == 1


def test_a_deleted_game_is_still_remembered(play):
    assert words("terminal-deleted") in play([*GAME, "delete", "yes"], *NEMESIS)
    assert remembered() == 1


def test_no_history_of_rounds_is_kept_to_fill_up(play):
    play([*GAME, "rematch", *GAME, "delete", "yes"], *NEMESIS)

    async def kinds():
        async with own_service() as service:
            _, items = await service.store.read_items(OWN_DEVICE.id, Wanted((), ""))
            return {key.partition("/")[0] for key in items}

    assert asyncio.run(kinds()) & {"nemesis", "round", "order", "tallies"} == {"nemesis"}


def test_the_old_file_moves_into_the_database(play, old_file):
    assert words("habit-same-fleet", count=3, games=3) in play(GAME, *NEMESIS)
    assert not old_file.exists()
    assert remembered() == 3


def test_the_old_file_stays_until_it_is_committed_and_counts_once(old_file):
    full = patch.object(SqlStore, "write_items", side_effect=StoreError("Full."))
    with full, pytest.raises(StoreError):
        remembered()
    assert old_file.read_bytes() == FILE.read_bytes()
    with patch.object(nemesis_file, "remove"):  # as if it were killed just before
        assert [remembered(), remembered()] == [2, 2]
    assert (remembered(), old_file.exists()) == (2, False)


def test_old_games_that_went_alike_are_each_kept(old_file):
    stored = json.loads(FILE.read_bytes())
    old_file.write_text(json.dumps(stored | {"games": stored["games"][:1] * 3}))
    assert remembered() == 3


def test_nothing_forgotten_comes_back_from_the_old_file_or_an_old_game(play, old_file):
    bookmark = old_game(1)
    play([], "--forget-me")
    assert not old_file.exists()
    shutil.copy(FILE, old_file)
    assert open_in_two_terminals(bookmark) == {studied(0)}


@pytest.mark.parametrize(("learnt", "count"), [([1], 3), ([1, 2], 2)])
def test_an_old_game_teaches_only_what_the_file_had_not_learnt(old_file, learnt, count):
    bookmark, stored = old_game(2), json.loads(FILE.read_bytes())
    old_file.write_text(json.dumps(stored | {"learnt": [f"{bookmark.id}/{n}" for n in learnt]}))
    assert open_in_two_terminals(bookmark) == {studied(count)}
    assert remembered() == count


def test_an_old_game_in_play_is_learnt_when_it_ends(play):
    old_game(0).save()
    assert studied(1) in play(["resume", *GAME])


def test_a_browser_cannot_reach_the_terminals_memory(play, home):
    play(GAME, *NEMESIS)

    async def person():
        async with own_service() as service:
            return await NemesisMemory(service)._person()

    path = f"/api/players/{asyncio.run(person())}/nemesis"
    with ForkedServer(home) as server, server.client() as http:
        assert refusal(http.delete(path))[1] == "no_device"
        assert (
            refusal(http.delete(path, headers={"Device-Secret": OWN_DEVICE.id}))[1] == "no_device"
        )
        http.headers["Device-Secret"] = "0" * 32
        assert refusal(http.delete(path))[1] == "no_player"
        assert ok(http.get("/api/device/games")) == []
    assert remembered() == 1


@pytest.mark.parametrize("text", ["{", "[]", json.dumps({"format": 2, "games": [], "learnt": []})])
def test_one_that_cannot_be_read_is_left_alone_until_it_is_erased(play, home, text):
    home.mkdir()
    (home / "nemesis.json").write_text(text)
    with pytest.raises(RedpegError) as refusal:
        play(GAME, *NEMESIS)
    assert refusal.value.message.key == "terminal-error-memory-unreadable"
    assert (home / "nemesis.json").read_text() == text
    play([], "--forget-me")
    assert studied(1) in play(GAME, *NEMESIS)
