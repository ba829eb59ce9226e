"""Marks that are a student's own, comparing two bots, and a run that is stopped."""

import csv
import json
import os
import signal
import subprocess
import sys
from random import Random

import pytest
from bs4 import BeautifulSoup

from redpeg import Fleet, Game, Rules, View
from redpeg.arena import bench_results
from redpeg.arena.entrants import read_entrant
from redpeg.arena.monitor import Monitor
from redpeg.arena.outside import open_player
from redpeg.arena.players import BotOptions
from redpeg.arena.statistics import mean_and_margin
from redpeg.records import read_record
from tests.arena.writing import STARTERS, by_name, hand_in, needs, python_bot, run_json, small_rules
from tests.commands import run_here
from tests.support import CLASSIC, ROOT

SAVES = """
    with open("shots", "a") as file:
        file.write(".")
        return view.untried[file.tell() % len(view.untried)]
"""
MARKS = ["solo_shots", "solo_stderr", "win_rate_cadet", "win_rate_sailor", "win_rate_captain"]


def test_a_mark_is_the_students_own_and_the_files_agree(tmp_path):
    python_bot(tmp_path / "ada", SAVES, name="bot")
    wraps = "return __import__('redpeg.b' + 'ots').bots.make_bot('captain', self.rules).shoot(view)"
    python_bot(tmp_path / "sam", wraps, name="bot")
    hand_in(tmp_path / "cy", {})
    args = ("--rules", small_rules(tmp_path), "--games", 9, "--seed", 1, "--timeout", 30)
    few = by_name(run_json("arena", "ada", "cy", *args, cwd=tmp_path))
    files = ("--csv", "marks.csv", "--html", "all.html")
    many = by_name(run_json("arena", "sam", "cy", "ada", *args, *files, cwd=tmp_path))
    assert [few["ada"][key] for key in MARKS] == [many["ada"][key] for key in MARKS]
    assert (many["ada"]["solo_fleets"], many["ada"]["solo_forfeited"]) == (9, 0)
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig") as file:
        rows = {row["name"]: row for row in csv.DictReader(file)}
    assert list(rows["ada"])[14:16] == ["forfeit_causes", "loaded"]
    assert {name: (row["games"], row["uses"]) for name, row in rows.items()} == {
        "ada": ("9", ""),
        "sam": ("9", "bots"),
        "cy": ("0", ""),
    }
    page = BeautifulSoup((tmp_path / "all.html").read_text("utf-8"), "html.parser")
    shown = {row.th.text: row.td.text for row in page.select(".marks tbody tr")}
    assert shown == {name: f"{float(rows[name]['solo_shots']):.1f}" for name in ("ada", "sam")}
    assert "sam uses a built-in bot." in page.text


def test_results_are_split_by_who_started_and_odd_starts_are_shared(tmp_path):
    args = ("--rules", small_rules(tmp_path), "--games", 5, "--records", tmp_path / "games")
    standings = by_name(run_json("arena", "cadet", "sailor", "captain", *args))
    records = [read_record(path) for path in (tmp_path / "games").iterdir()]
    for name, standing in standings.items():
        won = [r.game.first == r.game.winner for r in records if r.names[r.game.winner] == name]
        assert (standing["wins_first"], standing["wins_second"]) == (sum(won), won.count(False))
        assert (standing["games_first"], standing["games_second"]) == (5, 5)


def test_a_bench_of_several_says_what_is_more_than_noise():
    same = {"games": 30, "seed": 1, "workers": 1}
    results = bench_results(["random", "sailor", "again=random"], **same)
    old, new, _ = (bot["mean"] for bot in results["bots"])
    better, equal = results["differences"]
    assert new == bench_results("sailor", **same)["mean"]
    assert (better["shots"], better["within_noise"]) == (pytest.approx(new - old), False)
    assert (equal["shots"], equal["within_noise"]) == (0, True)
    said = run_here("bench", "random", "sailor", "--games", 30, "--seed", 1, "--workers", 1).stdout
    assert f"sailor needs {old - new:.2f} fewer shots than random" in said


@pytest.mark.parametrize("size", [1, 4])
def test_equal_bots_seem_to_differ_one_time_in_twenty(size):
    rng = Random(1)
    trials = [[[round(rng.gauss(0, 20))] * size for _ in range(6)] for _ in range(2000)]
    differing = sum(abs(mean) > margin for mean, margin in map(mean_and_margin, trials))
    assert 70 < differing < 130


def test_the_time_left_counts_a_slow_bots_games_at_its_own_pace(tmp_path):
    monitor = Monitor(str(tmp_path))
    monitor.expect([["quick"], ["slow"]], 100)
    for name, games, moves, seconds in [("quick", 99, 4950, 0.001), ("slow", 0, 4, 6.0)]:
        pace = {"games": games, "thinking": {name: (moves, seconds)}}
        monitor.issue([name], 100).path.write_text(json.dumps(pace))
    assert monitor.status() == (99, 200, pytest.approx(100 * 50 * 1.5), {"slow": 1.5})


def test_a_slow_bot_is_named_and_ctrl_c_keeps_what_was_played(tmp_path):
    shoot = "time.sleep(3 * hasattr(Mine, 'played') + 0.01)\nreturn view.untried[0]"
    top = "Bot.game_over = lambda *_: setattr(Mine, 'played', True)"
    bots = ["cadet", python_bot(tmp_path, shoot, top=top, name="snail"), "sailor"]
    args = ["--rules", small_rules(tmp_path), "--games=10", "--timeout=60", "--workers=1"]
    with subprocess.Popen(
        [sys.executable, "-m", "redpeg", "arena", *bots, *args, "--json", "--html=all.html"],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as arena:
        warning = arena.stderr.readline()
        os.killpg(arena.pid, signal.SIGINT)
        results = json.loads(arena.communicate(timeout=30)[0])
    assert warning.startswith(b"snail is slow")
    assert (arena.returncode, results["partial"], results["games"]) == (130, True, 1)
    assert {name: s["games"] for name, s in by_name(results).items()} == {
        "cadet": 1,
        "snail": 1,
        "sailor": 0,
    }
    assert "<h1>Partial results</h1>" in (tmp_path / "all.html").read_text("utf-8")


@pytest.mark.parametrize(
    "file",
    [
        STARTERS / "bot.py",
        STARTERS / "bot.js",
        ROOT / "examples/hunter.js",
        pytest.param(STARTERS / "Bot.java", marks=[pytest.mark.wide, needs("javac", "java")]),
    ],
    ids=lambda file: file.name,
)
def test_shots_and_the_fleet_say_nothing_of_each_other(file):
    entrant = read_entrant(f"cmd:java '{file}'" if file.suffix == ".java" else file)
    with open_player(entrant, BotOptions(timeout=60)) as bot:

        def play(seed, fleet_seed):
            bot.start(CLASSIC, seed)
            return bot.place(fleet_seed), [bot.shoot(View(CLASSIC)) for _ in range(7)]

        (fleet, shots), other_fleet, other_shots = play(1, 2), play(1, 3), play(4, 2)
    assert (other_fleet[0] != fleet, other_fleet[1]) == (True, shots)
    assert (other_shots[0], other_shots[1] != shots) == (fleet, True)


def test_a_view_prints_as_its_grids():
    rules = Rules(rows=2, columns=4, ships=[{"name": "Tug", "length": 2}])
    game = Game.start(rules, [Fleet.place(rules, {"Tug": "A-1 A-2"})] * 2)
    assert str(game.fire("B-4").fire("A-1").view(0)).splitlines()[:4] == [
        "Target grid      Ocean grid",
        "   1  2  3  4       1  2  3  4",
        "A  .  .  .  .    A  X  S  .  .",
        "B  .  .  .  o    B  .  .  .  .",
    ]
