"""Saving every game to a file, and merging that file into another device's games."""

import json
from copy import deepcopy
from functools import reduce
from operator import getitem

import pytest

from redpeg import Fleet
from redpeg.games.match.setup import Setup
from redpeg.games.table.shapes import TableMove, TableSetup
from redpeg.games.tokens import digest
from redpeg.service import InlineWorkers, MemoryStore, Service
from redpeg.service.games_file import LARGEST_MB, GamesFile
from redpeg.service.memory import MemoryDatabase
from tests.support import CLASSIC, ROOT, SHIPS, refused

pytestmark = pytest.mark.anyio

FIXTURE = (ROOT / "tests/fixtures/games-file-v1.json").read_text(encoding="utf-8")


class Device:
    """A service, and the seats that its page holds."""

    def __init__(self):
        self.database, self.held = MemoryDatabase(), {}
        self.service = Service(MemoryStore(self.database), InlineWorkers())
        self.file = GamesFile(self.service, self.service.store)

    async def save(self):
        return await self.file.save(list(self.held.values()))

    async def load(self, text):
        loaded = await self.file.load(text, list(self.held.values()))
        self.held |= {game["id"]: game for game in loaded["hold"]}
        return {outcome: count for outcome, count in loaded["counts"].items() if count}

    async def start(self):
        made = await self.service.matches.create(Setup(CLASSIC, "shared", first="me"))
        tokens = [made["token"], made["second_token"]]
        self.held[made["id"]] = {"kind": "match", "id": made["id"], "tokens": tokens}
        for token in tokens:
            await (await self.service.matches.admit(made["id"], token)).place(SHIPS)
        return made["id"]

    async def seat(self, game_id, number=0):
        seat = await self.service.matches.admit(game_id, self.held[game_id]["tokens"][number])
        await seat.refresh()
        return seat

    async def play(self, game_id, *squares):
        """Both players fire at each."""
        for square in squares:
            for number in (0, 1):
                await (await self.seat(game_id, number)).fire(square)

    async def histories(self):
        views = [(await self.seat(game_id)).view() for game_id in self.held]
        return sorted(" ".join(shot["square"] for shot in view["fired"]) for view in views)


@pytest.fixture
async def pair():
    """Two devices with the same game, and its id."""
    one, two = Device(), Device()
    game = await one.start()
    await one.play(game, "A-1")
    assert await two.load(await one.save()) == {"added": 1}
    return one, two, game


async def test_games_arrive_whole_and_a_second_load_changes_nothing(pair):
    one, two, _ = pair
    tables = one.service.solo["tables"]
    made = await tables.create(TableSetup(opponent="sailor", first="me"))
    await tables.move(made["id"], made["token"], TableMove(version=0, move="fire", square="B-2"))
    note = {"title": "<b>Mine</b>", "state": "Your turn", "over": False, "updated": 7}
    one.held[made["id"]] = {"kind": "table", "id": made["id"], "tokens": [made["token"]], **note}
    assert await two.load(await one.save()) == {"added": 1, "unchanged": 1}
    assert await two.load(await one.save()) == {"unchanged": 2}
    assert (two.held, two.database.logs) == (one.held, one.database.logs)


async def test_a_match_loads_at_every_stage(pair):
    one, two, game = pair
    host = await one.seat(game)
    for square in Fleet.place(CLASSIC, SHIPS).squares():
        if str(square) != "A-1":
            await host.fire(square)
            if not host.view()["winner"]:
                await (await one.seat(game, 1)).fire(square)
            assert await two.load(await one.save()) == {"updated": 1}
    assert host.view()["ended"] == "sunk"
    for step in (host.rematch, host.resign):
        await step()
        assert await two.load(await one.save()) == {"updated": 1}
    assert (await two.seat(game)).view() == host.view()


@pytest.mark.parametrize("name", ["table-v1-computer", "table-v1-kept", "calls-v1"])
async def test_a_solo_game_of_each_kind_loads_at_every_stage(name):
    lines = (ROOT / f"tests/fixtures/{name}.jsonl").read_text(encoding="utf-8").splitlines()
    device, log = Device(), [{"at": 1, "event": json.loads(line)} for line in lines]
    log[0]["event"]["token"] = digest("token")
    for length in range(1, len(log) + 1):
        game = {"kind": name[:5], "id": "0" * 20, "tokens": ["token"], "log": log[:length]}
        whole = {"format": "redpeg-games", "version": 1, "games": [game]}
        assert await device.load(json.dumps(whole)) == {"updated" if length > 1 else "added": 1}


async def test_the_longer_history_is_kept_whichever_side_has_it(pair):
    one, two, game = pair
    earlier = await one.save()
    assert await two.histories() == ["A-1"]
    await one.play(game, "B-1")
    assert await two.load(await one.save()) == {"updated": 1}
    assert await two.load(earlier) == {"unchanged": 1}
    assert await two.histories() == ["A-1 B-1"]


async def test_a_game_that_diverged_is_kept_twice_however_often_files_go_to_and_fro(pair):
    one, two, game = pair
    await one.play(game, "B-1")
    await two.play(game, "C-1")
    assert await two.load(await one.save()) == {"copied": 1}
    assert await one.load(await two.save()) == {"unchanged": 1, "copied": 1}
    await one.play(game, "B-2")
    assert await two.load(await one.save()) == {"unchanged": 1, "updated": 1}
    assert await one.load(await two.save()) == {"unchanged": 2}
    third = Device()
    await third.load(await two.save())
    for device in (one, two, third):
        assert await device.histories() == ["A-1 B-1 B-2", "A-1 C-1"]


async def test_a_game_that_was_removed_comes_back_as_far_as_it_had_gone(pair):
    one, two, game = pair
    await two.play(game, "B-1")
    two.held.clear()
    assert await two.load(await one.save()) == {"added": 1}
    assert await two.histories() == ["A-1 B-1"]


async def test_a_move_made_during_the_load_is_not_overwritten(pair, monkeypatch):
    one, two, game = pair
    await one.play(game, "B-1")

    async def play_first(additions):
        monkeypatch.undo()
        await two.play(game, "C-1")
        await two.service.store.write(additions)

    monkeypatch.setattr(two.service.store, "write", play_first)
    assert await two.load(await one.save()) == {"copied": 1}
    assert await two.histories() == ["A-1 B-1", "A-1 C-1"]


async def test_the_first_version_opens_and_what_a_later_release_adds_is_passed_over():
    device, whole = Device(), json.loads(FIXTURE)
    more = whole | {"names": ["Ana"], "games": [game | {"stars": 3} for game in whole["games"]]}
    assert await device.load(json.dumps(more)) == {"added": 3}
    assert json.loads(await device.save())["games"] == whole["games"]


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("", "wrong"),
        ("Redpeg record 1", "wrong"),
        ("[" * 100_000, "wrong"),
        ('{"format": "other", "version": 1, "games": []}', "wrong"),
        (FIXTURE[:-40], "damaged"),
        ('{"format": "redpeg-games", "version": 1, "games": [NaN]}', "damaged"),
        ('{"format": "redpeg-games", "version": "1", "games": []}', "damaged"),
        ('{"format": "redpeg-games", "version": 1}', "damaged"),
        ('{"format": "redpeg-games", "version": 2}', "too-new"),
        (FIXTURE.replace('"kind":"table"', '"kind":"chess"'), "too-new"),
        (FIXTURE.replace('"type":"fired"', '"type":"torpedoed"'), "too-new"),
        (FIXTURE + " " * LARGEST_MB * 10**6, "too-large"),
    ],
    ids=range(12),
)
async def test_a_file_is_refused_with_its_cause_and_nothing_is_written(text, key):
    device = Device()
    with refused(f"games-file-error-{key}"):
        await device.load(text)
    assert device.database.logs == {}


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (["id"], "../x"),
        (["tokens"], []),
        (["tokens"], ["someone-elses"]),
        (["title"], {"$message": ["page-home", {}]}),
        (["updated"], 1e300),
        (["log"], []),
        (["log", 0, "at"], "noon"),
        (["log", 0, "event", "names", 0], {"$message": ["page-home", {}]}),
        (["log", 0, "event", "bot"], "nobody"),
        (["log", 0, "event", "seed"], [1]),
        (["log", 0, "event", "rules", "rows"], 99),
        (["log", -1, "event", "square"], "Z-99"),
        (["log", -1, "event"], {}),
    ],
    ids=str,
)
async def test_one_damaged_game_is_named_and_none_is_written(path, value):
    device, whole = Device(), json.loads(FIXTURE)
    game = deepcopy(next(game for game in whole["games"] if game["log"][0]["event"].get("bot")))
    reduce(getitem, path[:-1], game)[path[-1]] = value
    whole["games"].append(game)
    with refused("games-file-error-damaged-game", number=4):
        await device.load(json.dumps(whole))
    assert device.database.logs == {}


async def test_a_file_too_large_to_load_is_never_saved(pair, monkeypatch):
    monkeypatch.setattr("redpeg.service.games_file.LARGEST_MB", 0.001)
    with refused("games-file-error-too-many"):
        await pair[0].save()
