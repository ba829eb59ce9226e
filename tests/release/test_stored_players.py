"""What release 2.0.0 stores of players opens whole. Never edit or regenerate its fixtures."""

import pytest

from redpeg.games.kind import Entry, Status
from redpeg.service.memory import MemoryDatabase
from redpeg.service.players.devices import OWN_DEVICE
from redpeg.service.store import Addition
from redpeg.terminal.seats.bookmarks import Bookmark
from redpeg.terminal.seats.opening import open_seat
from tests.players.devices import Tablet
from tests.release.stored import FIXTURES, read_json, restore
from tests.service.games import running
from tests.store.databases import anyio_backend
from tests.support import refused, words_in

__all__ = ["anyio_backend"]

pytestmark = pytest.mark.anyio


def log_of(kind, stored):
    return Addition(kind, stored["id"], [Entry(*it) for it in stored["entries"]], Status.OPEN)


async def from_items(tablet):
    stored = read_json("items-v1-bonus.json")
    await tablet.store.write([log_of(it["kind"], it) for it in stored["logs"]])
    await tablet.store.write_items(OWN_DEVICE.id, 0, stored["items"])


async def from_a_games_file(tablet):
    saved = (FIXTURES / "games-file-v2-bonus.json").read_bytes()
    assert await tablet.load(saved) == {"added": 4, "rounds": 5}


@pytest.mark.parametrize("fill", [from_items, from_a_games_file])
async def test_bonus_shots_marks_and_people_who_were_joined_erased_or_forgotten(fill):
    tablet = Tablet()
    await fill(tablet)
    mia, leo = (await tablet.ask("GET /api/device"))["people"]
    assert (leo["name"], leo["lessons"]) == ("Leo", ["checkerboard"])
    assert len((await tablet.daily(*leo["also"]))["fired"]) == 2
    assert await tablet.remembered(leo["id"]) == 0
    wins = (await tablet.history(mia["id"]))["wins"]
    assert {(it["opponent"], it["helped"], it["won"]) for it in wins} == {
        ("", None, 0),
        ("Leo", "opponent", 1),
    }
    assert (await tablet.history(leo["id"]))["rounds"][0]["marks"] == {"skill": 26, "wasted": 2}

    games = await tablet.games()
    assert [it["standing"]["stage"] for it in games if it["kind"] == "calls"] == ["placing"]
    [rematch] = [it for it in games if it.get("summary", {}).get("phase") == "placing"]
    await tablet.finish(rematch, shots=1)
    wins = (await tablet.history(leo["id"]))["wins"]
    assert [(it["helped"], it["played"]) for it in wins if it["bot"] == "cadet"] == [("you", 2)]


async def test_wrong_guesses_at_a_secret_word_still_count():
    match, guesses = read_json("match-friend-v2.json"), read_json("guesses-v1.json")
    async with running(MemoryDatabase(), clock=lambda: guesses["at"]) as service:
        await service.store.write([log_of("match", match)])
        await service.store.write_items(guesses["device"], 0, guesses["items"])
        recover = service.matches.friends.invites.recover
        with refused("error-word-minutes", count=1):
            await recover(match["id"], 1, "green turtle", "eve")
        assert await recover(match["id"], 1, "green turtle", "owner")


async def test_the_terminals_nemesis_counts_no_round_twice(tmp_path, monkeypatch):
    """It had one game's round from `nemesis.json`, and has learnt the other's since."""
    monkeypatch.setenv("REDPEG_HOME", str(tmp_path))
    restore("database-v3-terminal.sql", str(tmp_path / "games.sqlite3"))
    for game in ("7c0437daa7dc37968363", "c197cbad19ba9767021c"):
        async with open_seat(Bookmark(game)) as seat:
            assert str(seat.view.noticed[0]) == words_in("en")("nemesis-studied", count=3)
