"""The daily fleet: its frozen method, its views and its par."""

from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest

from redpeg import Fleet, Rules
from redpeg.bots.levels import make_bot
from redpeg.core.errors import Code, RedpegError
from redpeg.core.solo import shots_to_sink
from redpeg.games.daily.fleet import fleet_of
from redpeg.games.daily.play import daily_view
from redpeg.players.tries import checked_day
from tests.players.devices import Tablet

DAY, CLASSIC = "2026-12-25", Rules.preset("classic")
# Every release must give these. Never edit them.
GOLDEN = {
    "2026-12-25": "E-5 E-9, A-5 D-5, H-4 J-4, H-8 J-8, F-1 G-1",
    "2027-01-01": "D-3 H-3, A-8 D-8, F-8 F-10, D-6 F-6, B-6 B-7",
    "2028-02-29": "B-9 F-9, F-2 F-5, G-8 G-10, C-4 C-6, G-2 G-3",
    "2099-12-31": "E-2 I-2, F-1 I-1, J-3 J-5, J-6 J-8, H-5 I-5",
}
SHIP_SQUARES = [str(square) for square in fleet_of(DAY).squares()]


def days(count):
    return [str(date(2027, 1, 1) + timedelta(number)) for number in range(count)]


@pytest.mark.parametrize("day", GOLDEN)
def test_a_days_fleet_never_changes(day):
    names = ["Carrier", "Battleship", "Destroyer", "Submarine", "Patrol boat"]
    assert fleet_of(day).to_dict() == dict(zip(names, GOLDEN[day].split(", "), strict=True))


def test_fleets_differ_and_lie_as_uniform_ones_do():
    count, rng = 3000, Random(1)
    fleets = [fleet_of(day) for day in days(count)]
    shuffled = [Fleet.random(CLASSIC, rng) for _ in range(count)]
    assert len(set(fleets)) == count
    for ship in CLASSIC.ships:
        ours, theirs = (Counter(f.to_dict()[ship.name] for f in it) for it in (fleets, shuffled))
        places = 20 * (11 - ship.length)
        assert len(ours) == places
        chi_squared = sum((ours[at] - theirs[at]) ** 2 / (ours[at] + theirs[at]) for at in ours)
        assert chi_squared < places + 4 * (2 * places) ** 0.5


def test_the_fleet_is_shown_only_once_it_is_sunk():
    before, after = daily_view(DAY, SHIP_SQUARES[:-1]), daily_view(DAY, SHIP_SQUARES)
    assert before["enemy_fleet"] is None
    assert [ship["ends"] for ship in before["enemy_ships"]].count(None) == 1
    assert after["enemy_fleet"] == fleet_of(DAY).to_dict()


def test_days_with_the_same_answers_have_the_same_view():
    views = {}
    for day in days(200):
        view = daily_view(day, ["E-5", "e6", "A-1"])
        assert views.setdefault(str(view["fired"]), view) == view
    assert 1 < len(views) < 100


@pytest.mark.parametrize(
    ("shots", "code"),
    [
        (["A-1", "a1"], Code.ALREADY_FIRED),
        (["K-1"], Code.OFF_GRID),
        ([*SHIP_SQUARES, "A-1"], Code.GAME_OVER),
    ],
)
def test_an_illegal_shot_is_refused(shots, code):
    with pytest.raises(RedpegError) as refusal:
        daily_view(DAY, shots)
    assert refusal.value.code == code


@pytest.mark.parametrize("day", ["", "today", "20261225", "2026-W52-5", "2026-02-30", "2026-1-5"])
def test_a_day_has_one_spelling(day):
    with pytest.raises(RedpegError) as refusal:
        checked_day(day)
    assert refusal.value.message.key == "daily-error-day"


@pytest.mark.anyio
async def test_par_is_the_score_of_the_admiral_seeded_with_the_date():
    score = len(shots_to_sink(make_bot("admiral", CLASSIC, 20261225), fleet_of(DAY)))
    tablet = Tablet()
    await tablet.fire_daily("A-1")
    await tablet.ask(f"POST /api/players/{await tablet.chosen()}/daily/{DAY}/par", today=DAY)
    assert (await tablet.daily())["par"] == score
