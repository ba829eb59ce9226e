"""Whose rounds are whose, and what each is told of them."""

import asyncio

import pytest

from redpeg.games.daily.fleet import fleet_of
from redpeg.games.match.memory import memory_in
from redpeg.messages import Message
from redpeg.players import ladder
from redpeg.service.players import devices
from redpeg.service.store import StoreError
from tests.players.devices import TODAY, Tablet
from tests.support import refused

pytestmark = pytest.mark.anyio


@pytest.fixture
def tablet():
    return Tablet()


async def test_a_game_stays_its_owners_whoever_is_chosen(tablet):
    leo = await tablet.add("Leo")
    game = await tablet.play(leo, opponent="nemesis")
    mia = await tablet.add("Mia")
    await tablet.rematch(game, player=mia)
    await tablet.finish(game, seed=1)
    assert await tablet.totals() == {"Leo": 2, "Mia": 0}
    assert [await tablet.remembered(it) for it in (leo, mia)] == [2, 0]
    assert [it["owners"] for it in await tablet.games()] == [[leo]]


async def test_nemesis_is_told_what_it_has_learnt_until_it_is_made_to_forget(tablet):
    async def told(game):
        match = (await tablet.service.matches.seat(game["id"])).match
        return len(memory_in(match))

    first = await tablet.play(opponent="nemesis")
    second = await tablet.play(opponent="nemesis", seed=1)
    assert await told(second) == 1
    await tablet.rematch(first)
    assert await told(first) == 2
    spare = await tablet.save()
    await tablet.ask(f"DELETE /api/players/{await tablet.chosen()}/nemesis")
    await tablet.load(spare)
    await tablet.rematch(second)
    assert (await told(second), await tablet.remembered()) == (0, 0)


async def test_nothing_of_an_erased_person_is_left_and_the_other_keeps_their_rounds(tablet):
    leo = await tablet.add("Leonardo")
    await tablet.play(leo, opponent="nemesis", name="Leonardo")
    unfinished = await tablet.begin(leo)
    await tablet.ask("POST /api/tables", player=leo)
    await tablet.fire_daily("A-1", player=leo)
    await tablet.play(opponent="shared", name="Mia", second_name="Leonardo")
    for _ in range(2):
        await tablet.ask(f"DELETE /api/players/{leo}")
    assert await tablet.totals() == {"Mia": 1}
    assert [row["opponent"] for row in (await tablet.history())["rounds"]] == [""]
    assert await tablet.games() == []
    assert "Leonardo" not in tablet.all_stored()
    assert tablet.all_stored().count(leo) == 1  # as one who has been erased
    with refused("error-no-game"):
        await tablet.finish(unfinished)
    with refused("error-no-player"):
        await tablet.fire_daily("A-2", player=leo)


async def test_a_rematch_after_a_new_name_counts_for_the_same_person(tablet):
    game = await tablet.play(opponent="shared", name="Mia", second_name="Leo")
    await tablet.ask(f"PUT /api/players/{game['owners'][0]}", name="Maria")
    await tablet.rematch(game)
    await tablet.finish(game)
    assert await tablet.totals() == {"Maria": 2, "Leo": 2}
    assert [it["opponent"] for it in (await tablet.history(game["owners"][1]))["wins"]] == ["Maria"]
    with refused("error-name-taken"):
        await tablet.ask(f"PUT /api/players/{game['owners'][0]}", name=" LEO ")


async def test_a_seat_with_no_name_is_the_players_if_first_and_nobodys_if_second(tablet):
    await tablet.play(opponent="shared")
    assert await tablet.totals() == {"": 1}
    await tablet.play(opponent="shared", second_name="Bo")
    assert await tablet.totals() == {"": 2, "Bo": 1}


async def test_two_games_that_went_just_alike_are_two_rounds(tablet):
    for _ in range(2):
        await tablet.play(opponent="shared", name="Ana", second_name="Bo")
        await tablet.play(opponent="nemesis")
    other, spare = Tablet(), await tablet.save()
    for device in (other, tablet):
        await device.load(spare)
        assert (await device.totals(), await device.remembered()) == ({"Ana": 4, "Bo": 2}, 2)


async def test_a_spare_copy_brings_back_an_erased_person_as_an_opponent_too(tablet):
    await tablet.play(opponent="shared", name="Mia", second_name="Leo")
    spare, before = await tablet.save(), await tablet.history()
    await tablet.ask(f"DELETE /api/players/{(await tablet.people())['Leo']}")
    await tablet.load(spare)
    after = await tablet.history()
    assert after["wins"] == before["wins"]
    assert [row["opponent"] for row in after["rounds"]] == ["Leo"]


async def test_a_round_outlasts_its_game_and_its_review_is_marked(tablet):
    await tablet.add("Ana")
    game = await tablet.play(rules="classic", shots=3)
    await tablet.ask(f"DELETE /api/device/games/{game['id']}")
    [row] = (await tablet.history())["rounds"]
    assert (row["opening"], row["marks"], await tablet.games()) == (["A-1", "B-2", "C-3"], None, [])
    review = await tablet.ask(f"POST /api/device/rounds/{row['address']}/review")
    assert [it["name"] for it in review["players"]] == ["Ana", "Cadet"]
    wasted = sum(it["verdict"] == "weak" for it in review["players"][0]["shots"])
    assert (await tablet.history())["rounds"][0]["marks"]["wasted"] == wasted > 0


async def test_my_games_reads_no_more_for_having_more_rounds(tablet, monkeypatch):
    read, sizes = tablet.store.read_items, []

    async def counted(device, wanted):
        version, items = await read(device, wanted)
        sizes[-1] += len(items)
        return version, items

    for _ in range(2):
        for seed in range(35):
            await tablet.play(rules="classic", seed=seed)
        await tablet.history()
        with monkeypatch.context() as patch:
            sizes.append(0)
            patch.setattr(tablet.store, "read_items", counted)
            first = await tablet.history()
    assert sizes[0] == sizes[1]
    rows = first["rounds"]
    while page := (await tablet.history(query=f"&before={rows[-1]['order']}"))["rounds"]:
        rows += page
    assert len({row["address"] for row in rows}) == len(rows) == 70
    assert [row["at"] for row in rows] == sorted((row["at"] for row in rows), reverse=True)


async def test_a_finished_lesson_is_kept_for_its_player_before_it_is_shown(tablet):
    ana, _ = await tablet.add("Ana"), await tablet.add("Bo")
    view = await tablet.ask("POST /api/lessons", player=ana, lesson="follow")
    while not view["done"]:
        tap = (view["gold"] or ["A-1"])[0]
        view = await tablet.ask(
            "POST /api/lessons", player=ana, lesson="follow", taps=[*view["taps"], tap]
        )
    assert [it["lessons"] for it in (await tablet.ask("GET /api/device"))["people"]] == [
        ["follow"],
        [],
    ]


async def test_two_windows_fire_one_daily_try_and_a_repeat_counts_once(tablet):
    other, player = Tablet(tablet.store), await tablet.chosen()
    route = f"POST /api/players/{player}/daily/{TODAY}/shots"
    shots = [
        it.ask(route, today=TODAY, seen=0, square=at)
        for it, at in ((tablet, "a1"), (other, "B-2"), (other, "A-1"))
    ]
    first, clash, repeat = await asyncio.gather(*shots, return_exceptions=True)
    assert clash.message == Message("daily-moved-on")
    assert first["fired"] == repeat["fired"] == (await tablet.daily())["fired"]
    assert len(first["fired"]) == 1


async def test_what_cannot_be_kept_is_refused_with_its_cause_and_is_not_shown(tablet, monkeypatch):
    await tablet.fire_daily("A-1")
    game = await tablet.play()

    async def full(*_):
        raise StoreError(Message("storage-error-full"))

    with monkeypatch.context() as patch:
        patch.setattr(tablet.store, "write_items", full)
        with refused("storage-error-full"):
            await tablet.fire_daily("A-2")
        with refused("storage-error-full"):
            await tablet.ask(f"DELETE /api/device/games/{game['id']}")
        history = await tablet.history()
        assert (history["total"], history["behind"].key) == (0, "history-behind")
        assert len(await tablet.games()) == len((await tablet.daily())["fired"]) == 1
    assert (await tablet.history())["total"] == 1


async def test_a_device_at_its_limit_can_still_be_saved_and_emptied(tablet, monkeypatch):
    await tablet.fire_daily("A-1")
    await tablet.play()
    monkeypatch.setattr(devices, "LARGEST_MB", 0)
    with refused("error-device-full"):
        await tablet.fire_daily("A-2")
    spare = await tablet.save()
    await tablet.ask(f"DELETE /api/players/{await tablet.chosen()}")
    monkeypatch.undo()
    await tablet.load(spare)
    assert await tablet.totals() == {"": 1}


async def test_a_streak_is_of_fleets_begun_on_their_own_days(tablet):
    for day in ("2026-12-18", "2026-12-19", "2026-12-20", "2026-12-23"):
        await tablet.sink_daily(day)
    await tablet.sink_daily("2026-12-22", today="2026-12-23")
    first, *rest = map(str, fleet_of("2026-12-24").squares())
    await tablet.fire_daily(first, day="2026-12-24", today="2026-12-24")
    assert (await tablet.daily())["streaks"] == {"now": 0, "last": 1, "best": 3}
    view = await tablet.fire_daily(*rest, day="2026-12-24")  # after midnight
    assert (view["on_time"], view["streaks"]) == (True, {"now": 2, "last": 2, "best": 3})
    with refused("daily-error-early"):
        await tablet.daily(day="2026-12-26")
    assert (await tablet.daily(day="2026-12-24", today="2026-12-23"))["fired"]  # gone west


async def test_rounds_with_bonus_shots_are_tallied_apart_on_any_device():
    one, other = Tablet(), Tablet()
    for seed, bonus in enumerate(([0, 0], [2, 0], [4, 0], [0, 1])):
        await one.play(seed=seed, bonus=bonus)
    await other.load(await one.save())
    for tablet in (one, other):
        wins = (await tablet.history())["wins"]
        assert {it["helped"]: it["played"] for it in wins} == {None: 1, "you": 2, "opponent": 1}


def tally(bot, results, preset="classic"):
    latest = [(0, result == "W") for result in results[:5]]
    return {"bot": bot, "preset": preset, "won": results.count("W"), "latest": latest}


@pytest.mark.parametrize(
    ("tallies", "advice"),
    [
        ([], [("cadet", "first")]),
        ([tally("cadet", "WLW")], [("cadet", "stay", 2, 3)]),
        ([tally("cadet", "WWW")], [("sailor", "up", "cadet")]),
        ([tally("cadet", "WWW"), tally("sailor", "L")], [("sailor", "stay", 0, 1)]),
        ([tally("cadet", "LLLWWWW")], [("cadet", "stay", 2, 5)]),
        ([tally("cadet", "WWW", "salvo"), tally(None, "WWW")], [("cadet", "first")]),
        ([tally("cadet", "WWW") | {"helped": "you"}], [("cadet", "first")]),
        ([tally("admiral", "LLL"), tally("captain", "W")], [("captain", "stay", 1, 1)]),
        ([tally("admiral", "WWW")], [("nemesis", "up", "admiral"), ("captain", "salvo")]),
        (
            [tally("nemesis", "WWW"), tally("captain", "WWW", "salvo")],
            [("nemesis", "top"), ("admiral", "up", "captain")],
        ),
    ],
)
def test_the_advice_gives_the_figures_that_it_goes_by(tallies, advice):
    assert [
        (it["bot"], it["reason"].key.removeprefix("history-next-"), *it["reason"].params.values())
        for it in ladder.suggestions(tallies)
    ] == advice
