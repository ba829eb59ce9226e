"""`redpeg bench`."""

import statistics

import pytest
from hypothesis import given
from hypothesis import strategies as st

from redpeg import RedpegError
from redpeg.arena.bench import read_fleets, run_bench
from redpeg.arena.entrants import read_entrant
from redpeg.arena.runs import Run
from redpeg.arena.tallies import Histogram
from tests.arena.writing import python_bot, run_json
from tests.commands import run_here
from tests.support import CLASSIC, SHIPS


def score(bot, fleets="uniform", games=100, seed=1, workers=1):
    run = Run(CLASSIC, games, seed, workers=workers)
    return run_bench(read_entrant(bot), read_fleets(fleets), run)


def test_random_shots_need_what_theory_says():
    result = run_json("bench", "random", "--games", 300, "--seed", 1)
    assert result["games"] == sum(result["histogram"].values()) == 300
    assert result["mean"] == pytest.approx(17 * 101 / 18, abs=4 * result["stderr"])
    assert 0.2 < result["stderr"] < 0.35
    assert 95 <= result["median"] <= 98


def test_the_seed_alone_decides_the_result():
    assert (
        score("sailor").shots == score("sailor", workers=3).shots != score("sailor", seed=2).shots
    )


def test_a_fresh_seed_is_long_and_repeats_its_run():
    first, second = (run_json("bench", "sailor", "--games", 10) for _ in range(2))
    assert 10**14 <= first["seed"] != second["seed"]
    assert run_json("bench", "sailor", "--games", 10, "--seed", first["seed"]) == first


def test_fleets_come_from_a_style_or_a_bot(tmp_path):
    assert score("density", "edges", 40).shots.mean > score("density", games=40).shots.mean + 3
    top = {name: f"{row}1 {row}{n}" for name, row, n in zip(SHIPS, "ABCDE", "54332", strict=True)}
    bot = python_bot(tmp_path, top=f"Bot.place = lambda self: {top}")
    assert score(bot, bot, games=3).shots == {42: 3}


def test_a_forfeit_scores_worst_and_is_explained(tmp_path):
    bot = python_bot(tmp_path, "print('plotting'); return 'Z-99'")
    assert score(bot, games=12).shots == {100: 12}
    done = run_here("bench", bot, "--games", 2, "--echo")
    assert "mine forfeited 2 games" in done.stdout
    assert "| plotting" in done.stdout
    assert "mine: plotting" in done.stderr


def test_a_bot_that_cannot_load_is_bad_input(tmp_path):
    with pytest.raises(RedpegError, match=r"SyntaxError.*mine\.py, line 6"):
        score(python_bot(tmp_path, "return ("))


def test_a_withdrawn_bot_forfeits_the_rest(tmp_path):
    result = score(python_bot(tmp_path, "print('x' * 2**21)"), games=500, workers=2)
    assert result.shots == {100: 500}
    assert [(f.fault, f.games) for f in result.forfeits.causes] == [
        ("flood", 3),
        ("withdrawn", 497),
    ]


def test_the_solver_is_warm_before_any_move_is_timed(tmp_path):
    shoot = "assert is_warm(); return view.untried[0]"
    bot = python_bot(tmp_path, shoot, top="from redpeg.solver.warmup import is_warm")
    assert run_json("bench", bot, "--fleets", "greedy", "--games", 1)["forfeits"] == []


@pytest.mark.parametrize(
    ("args", "code", "said"),
    [
        (["--fleets", "ring"], 1, "--fleets takes uniform, edges, apart, bunched or a bot"),
        (["--timeout", "nan"], 1, "--timeout must be"),
        (["--games", "0"], 2, "--games"),
        (["--fleets", "cmd:false"], 1, "false gave no fleet. It exited with code 1"),
    ],
)
def test_bad_input(args, code, said):
    done = run_here("bench", "random", *args)
    assert (done.returncode, done.stdout) == (code, "")
    assert said in done.stderr
    assert "Traceback" not in done.stderr


@given(st.lists(st.integers(1, 100), min_size=2))
def test_a_histograms_figures_are_those_of_its_games(games):
    shots = Histogram(games)
    assert (shots.mean, shots.median) == (statistics.mean(games), statistics.median(games))
    assert shots.stderr == pytest.approx(statistics.stdev(games) / len(games) ** 0.5)
