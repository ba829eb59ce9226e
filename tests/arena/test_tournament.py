"""`redpeg arena`, as a teacher runs it."""

import csv
import os
import re
import signal
import subprocess
import sys
from collections import Counter
from functools import partial

import psutil
import pytest

from redpeg.arena.bench import run_bench
from redpeg.arena.entrants import read_entrant
from redpeg.arena.runs import Run
from redpeg.records import read_record
from tests.arena.writing import (
    by_name,
    dask_cluster,
    eventually,
    gone,
    python_bot,
    run_json,
    small_rules,
)
from tests.commands import run_here
from tests.support import CLASSIC

MARKUP = "=1+1 [b]<img src=x>"
REMEMBERS = """
    Mine.shots = getattr(Mine, "shots", 0) + 1
    if Mine.shots % 37 == 0:
        raise ValueError("unlucky")
    squares = list({str(square) for square in view.untried})
    return squares[(Mine.shots + random.randrange(9)) % len(squares)]
"""


@pytest.fixture(scope="module")
def tournament(tmp_path_factory):
    """Five bots: one will not load, and one hangs in every game."""
    folder = tmp_path_factory.mktemp("year 9")
    bots = [
        python_bot(folder, "print('<script>'); time.sleep(60)", name="hangs"),
        python_bot(folder, "print(view); return view.untried[0]", name=MARKUP),
        python_bot(folder, "return (", name="typo"),
        *("hunter=sailor", "captain"),
    ]
    files = ("--html", "out/report.html", "--csv", "table.csv", "--records", "games")
    args = ("--games", 20, "--seed", 1, "--timeout", 1, "--start-timeout", 30, "--workers", 2)
    return folder, by_name(run_json("arena", *bots, *args, *files, cwd=folder))


def test_broken_bots_forfeit_and_the_rest_play_on(tournament):
    _, standings = tournament
    assert list(standings)[2:] == [MARKUP, "hangs", "typo"]
    assert [(s["games"], s["forfeited"]) for s in standings.values()] == [(60, 0)] * 3 + [
        (60, 60),
        (0, 0),
    ]
    assert sum(standing["wins"] for standing in standings.values()) == 6 * 20
    hung, withdrawn = standings["hangs"]["forfeits"]
    assert (hung["fault"], hung["games"], hung["stderr"]) == ("timeout", 3, "<script>")
    assert (withdrawn["fault"], withdrawn["games"]) == ("withdrawn", 57)
    assert "SyntaxError" in standings["typo"]["forfeits"][0]["reason"]


def test_records_bear_out_the_table_and_the_first_move_alternates(tournament):
    folder, standings = tournament
    files = sorted((folder / "games").glob("4-hunter_v_5-captain_*"))
    games = [read_record(file.read_bytes()).game for file in files]
    assert [game.first for game in games] == [0, 1] * 10
    assert len({fleet for game in games for fleet in game.fleets}) == 40
    assert Counter(g.winner for g in games)[1] == standings["captain"]["wins_against"]["hunter"]
    records = [read_record(file.read_bytes()) for file in (folder / "games").iterdir()]
    won = [r.game for r in records if r.ended == "sunk" and r.names[r.game.winner] == "captain"]
    shots = [len(game.view(game.winner).fired) for game in won]
    assert standings["captain"]["mean_shots"] == sum(shots) / len(shots)
    assert run_here("replay", next((folder / "games").glob("1-hangs*"))).returncode == 0


def test_names_stay_text_in_the_spreadsheet(tournament):
    folder, standings = tournament
    with (folder / "table.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert rows[2]["name"] == f"'{MARKUP}"
    assert [int(row["wins"]) for row in rows] == [s["wins"] for s in standings.values()]


def test_the_report_stands_alone_and_names_stay_text(tournament):
    page = (tournament[0] / "out" / "report.html").read_text(encoding="utf-8")
    assert "&lt;img src=x&gt;" in page
    assert "&lt;script&gt;" in page
    assert not re.search(r"<(img|link)|<script>|<script src|href=|url\(", page)
    assert page.count("<polyline") == sum(bool(s["shots_to_win"]) for s in tournament[1].values())
    assert 'aria-label="Where captain hides"' in page
    assert 'aria-label="Where hunter shoots"' in page
    assert 'title="20 of 20 against hangs"' in page


def test_the_table_says_what_is_within_noise(tmp_path):
    args = ("--rules", small_rules(tmp_path), "--games", 40, "--seed", 2, "--workers", 1)
    text = run_here("arena", "[b]x=captain", "captain", "random", *args).stdout
    assert re.search(r"^3 +random +\d", text, re.MULTILINE)
    assert re.findall(r"(\S+) is within noise of (.+)\.", text) in (
        [("[b]x", "captain")],
        [("captain", "[b]x")],
    )


@pytest.fixture
def standings(tmp_path):
    """Over several batches, with a bot whose shots depend on all that it has played."""
    args = ("arena", python_bot(tmp_path, REMEMBERS), "random", "--rules", small_rules(tmp_path))
    args += ("--games", 24, "--timeout", 30, "--seed", 4)
    return lambda *more: by_name(run_json(*args, *more))


def test_results_do_not_depend_on_the_workers_even_for_a_bot_that_remembers(standings):
    alone = standings()
    assert 0 < alone["mine"]["forfeited"] < 12
    assert standings("--workers", 2) == alone
    assert alone != standings("--series", 8) == standings("--series", 8, "--workers", 2)


def test_a_dask_scheduler_gives_the_same_bench():
    bench = partial(run_bench, read_entrant("sailor"), "uniform")
    with dask_cluster(n_workers=1, processes=False, protocol="tcp://") as cluster:
        there = Run(CLASSIC, 30, seed=1, scheduler=cluster.scheduler_address)
        assert bench(there).shots == bench(Run(CLASSIC, 30, seed=1, workers=1)).shots
        assert cluster.scheduler.task_prefixes


@pytest.mark.wide
def test_outside_bots_play_the_same_games_on_a_dask_cluster(standings):
    with dask_cluster(n_workers=2) as cluster:
        there = ("--scheduler", cluster.scheduler_address)
        assert standings(*there) == standings()
        assert cluster.scheduler.task_prefixes["play_batch"].state_counts["memory"] == 3
        assert standings("--series", 8, *there) == standings("--series", 8)


def test_bots_seeds_are_all_different_and_fit_any_language(tmp_path):
    bot = python_bot(tmp_path, "print(self.seed, file=open('seeds', 'a')); return view.untried[0]")
    args = ("--rules", small_rules(tmp_path), "--games", 10)
    for bots in [(bot, "random"), ("random", bot)]:
        run_json("arena", *bots, *args, "--seed", 1, cwd=tmp_path)
    seeds = sorted(set(map(int, (tmp_path / "seeds").read_text().split())))
    assert len(seeds) == 20
    assert 2**28 < seeds[-1] - seeds[0] < 2**31


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL], ids=["Ctrl-C", "killed"])
def test_no_process_is_left_behind(tmp_path, how):
    shoot = """
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        subprocess.Popen(["sleep", "60"])
        open(f"started-{os.getpid()}", "w").close()
        time.sleep(60)
    """
    bot = python_bot(tmp_path, shoot, top="import signal")
    with subprocess.Popen(
        [sys.executable, "-m", "redpeg", "arena", bot, "random", "--timeout=60", "--workers=2"],
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as arena:
        eventually(lambda: len(list(tmp_path.glob("started-*"))) == 2)
        family = psutil.Process(arena.pid).children(recursive=True)
        os.killpg(arena.pid, how)
        assert b"Traceback" not in arena.communicate(timeout=30)[1]
    assert len(family) == 6
    eventually(lambda: all(gone(process.pid) for process in family))


def test_the_table_fits_80_columns_with_the_longest_name():
    bots = (f"{'W' * 30}=sailor", "cadet")
    said = run_here("arena", *bots, "--rules", "quick", "--games", 2, "--workers", 1).stdout
    assert "W" * 30 in said
    assert max(map(len, said.splitlines())) <= 80


@pytest.mark.parametrize(
    ("args", "code", "said"),
    [
        ([], 1, "at least two bots"),
        (["sailor", "--html", "."], 1, "Cannot write ."),
        (["sailor", "--html", "ada.py"], 1, "a file to write, not ada.py"),
        (["sailor", "--csv", "download.zip"], 1, "a file to write, not download.zip"),
        (["download.zip"], 1, "There is no such file"),
        (["sailor", "--html", "marks", "--csv", "./marks"], 1, "a file of their own"),
        (["sailor", "--records", "-"], 1, "the name of a folder"),
        (["sailor", "--records", __file__], 1, "is a file, not a folder"),
        (["sailor", "--scheduler", "nonsense://"], 1, "No Dask scheduler answers"),
    ],
)
def test_bad_input_is_refused_before_any_game(tmp_path, args, code, said):
    done = run_here("arena", "random", "--games", 10**9, *args, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (code, "")
    assert said in done.stderr
    assert "Traceback" not in done.stderr
