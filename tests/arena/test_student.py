"""Starting a bot, checking it, debugging it, and asking why it loses."""

import json
import random
import shutil
import sys

import pytest

import redpeg
from redpeg import Bot, RedpegError, Rules
from redpeg.arena import arena_results, bench_results
from redpeg.coach import review
from redpeg.messages import Message
from redpeg.records import read_record
from tests.arena.writing import by_name, command_bot, python_bot, run_json, small_rules
from tests.commands import run_here
from tests.support import run_cli


def check(bot, folder, *more):
    done = run_here(
        "check", bot, "--rules", small_rules(folder), "--timeout", 30, *more, cwd=folder
    )
    return done.returncode, " ".join(done.stdout.split())


def test_a_new_bot_is_ready_and_is_never_overwritten(tmp_path):
    assert "redpeg check 'my bot/'" in run_here("new", "my bot", cwd=tmp_path).stdout
    code, said = check("my bot/", tmp_path)
    assert (code, said.count("ok "), "ready to hand in" in said) == (0, 5, True)
    again = run_here("new", "my bot", "--language", "java", cwd=tmp_path)
    assert (again.returncode, "already has bot.py" in again.stderr) == (1, True)
    assert [path.name for path in (tmp_path / "my bot").iterdir()] == ["bot.py"]


@pytest.mark.parametrize(
    ("shoot", "top", "code", "remedy"),
    [
        ("pass", "import nothing_here", 1, "Put that module beside the bot"),
        ("open('data.txt')", "", 1, "A folder's bot runs in its folder"),
        ("breakpoint()\nreturn 'A-1'", "", 1, "Add --debug"),
        ("self.rng.random()", "Bot.__init__ = lambda *_: None", 1, "super().__init__(rules, seed)"),
        (
            "return view.untried[0]",
            "def game_over(_): ...\nBot.game_over = game_over",
            1,
            "game_over(self, view)",
        ),
        ("assert not self.opponent; return view.untried[0]", "", 1, "In a series, it forfeited 10"),
        ("return random.SystemRandom().choice(view.untried)", "", 0, "numbers from self.rng"),
    ],
)
def test_a_check_gives_the_remedy(tmp_path, shoot, top, code, remedy):
    found, said = check(python_bot(tmp_path, shoot, top=top), tmp_path)
    assert (found, remedy in said) == (code, True), said


def test_a_timeout_has_its_likely_remedy(tmp_path):
    limits = ("--games", 1, "--timeout", 0.1, "--start-timeout", 0.3)
    unflushed = command_bot(tmp_path, "out = open(1, 'w'); out.write('{}\\n'); sys.stdin.read()")
    assert "flush it" in " ".join(run_here("bench", unflushed, *limits).stdout.split())
    slow = python_bot(tmp_path, top="time.sleep(60)")
    assert "top of the file" in " ".join(run_here("bench", slow, *limits).stdout.split())


def test_a_debugger_stops_in_the_bot_with_no_time_limit(tmp_path):
    bot = python_bot(tmp_path, "n = len(view.untried)\nbreakpoint()\nreturn view.untried[0]")
    commands = "p 'left', n\n!time.sleep(0.3)\nc\np 'left', n\nq\ny\n"
    done = run_cli("bench", bot, "--debug", "--timeout", 0.1, stdin=commands)
    assert "('left', 100)" in done.stdout
    assert "('left', 99)" in done.stdout
    assert ("forfeit" in done.stdout, "Traceback" in done.stderr) == (False, False)


def test_debugging_plays_the_very_same_games(tmp_path):
    shoot = """
        import helper
        print(open("name").read())
        helper.calls += 1
        return view.untried[(helper.calls + random.randrange(9)) % len(view.untried)]
    """
    for start, name in enumerate(("ada", "ben")):
        python_bot(tmp_path / name, shoot, name="bot")
        (tmp_path / name / "helper.py").write_text(f"calls = {start}")
        (tmp_path / name / "name").write_text(name)
    args = ("--rules", small_rules(tmp_path), "--games", 8, "--series", 8, "--seed", 1)
    run_json("arena", "ada", "ben", *args, "--timeout", 30, "--records", "apart", cwd=tmp_path)
    run_json(
        "arena", "ada", "ben", *args, "--debug", "--unconfined", "--records", "inside", cwd=tmp_path
    )
    apart, inside = (
        [read_record(path) for path in sorted((tmp_path / name).iterdir())]
        for name in ("apart", "inside")
    )
    assert [record.ended for record in apart] == ["sunk"] * 8
    assert inside == apart


@pytest.fixture(scope="module")
def benched(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bench")
    bot = python_bot(folder, "return view.untried[0] if self.seed % 4 or not view.fired else 'Z9'")
    args = ("bench", bot, "--rules", small_rules(folder), "--games", 8, "--seed", 2)
    args += ("--timeout", 30, "--records", "games", "--workers", 1)
    return folder, args, run_json(*args, cwd=folder)


def test_a_bench_keeps_records_and_never_mixes_runs(benched, tmp_path):
    folder, args, result = benched
    records = [read_record(path) for path in (folder / "games").iterdir()]
    shots = [16 if record.forfeit else len(record.game.history) for record in records]
    assert sum(shots) / 8 == result["mean"]
    assert 0 < sum(bool(r.forfeit) for r in records) == result["forfeits"][0]["games"]
    assert review(records[0])["players"][0]["hiding"] is None
    shutil.copytree(folder / "games", tmp_path / "games")
    before = {path: path.read_bytes() for path in (tmp_path / "games").iterdir()}
    assert "games/run-2" in run_here(*args, "--games", 3, "--seed", 3, cwd=tmp_path).stderr
    assert {path: path.read_bytes() for path in (tmp_path / "games").glob("*.txt")} == before
    done = run_here("review", "games", "--json", cwd=tmp_path)
    assert [player["games"] for player in json.loads(done.stdout)["players"]] == [3]
    assert "games/run-2" in done.stderr


def test_a_review_of_many_records_adds_up_their_reviews(benched):
    folder, _, result = benched
    (folder / "notes.txt").write_text("hello")
    done = run_here("review", "games", "notes.txt", "--json", cwd=folder)
    (mine,) = json.loads(done.stdout)["players"]
    assert "notes.txt" in done.stderr
    assert (mine["name"], mine["games"], mine["reviewed"]) == ("mine", 8, 8)
    assert mine["lost"] == len(mine["forfeits"]) == result["forfeits"][0]["games"]
    alone = {
        f"games/{path.name}": review(read_record(path))["players"][0]
        for path in (folder / "games").iterdir()
    }
    assert mine["luck"]["hits"] == sum(player["luck"]["hits"] for player in alone.values())
    assert mine["lessons"]
    for lesson in mine["lessons"]:
        weak = [
            s for s in alone[lesson["example"]]["shots"] if s["verdict"] in ("weak", "impossible")
        ]
        assert any(f"Shot {s['number']}, at {s['square']}," in lesson["text"] for s in weak)
    text = run_here("review", "games", "--sample", 3, "--player", "MINE", cwd=folder).stdout
    assert str(Message("summary-reviewed", count=3)) in text
    refused = run_here("review", "games", "--player", "nobody", cwd=folder)
    assert str(Message("summary-no-player", text='"nobody"', names=["mine"])) in refused.stderr


class Stubborn(Bot):
    def shoot(self, view):
        return random.choice(view.untried) if self.seed % 2 else 1 / 0


def test_python_gets_what_the_commands_print():
    args = ("--games", 6, "--series", 3, "--seed", 1, "--workers", 1)
    same = {"games": 6, "series": 3, "seed": 1, "workers": 1}
    assert bench_results("cadet", fleets="edges", **same) == run_json(
        "bench", "cadet", "--fleets", "edges", *args
    )
    printed = run_json("arena", "cadet", "sailor", *args)
    assert arena_results(["cadet", "sailor"], **same)["standings"] == printed["standings"]


def test_a_class_plays_from_python_and_leaves_the_process_as_it_was():
    before = random.getstate(), list(sys.path)
    bots = {"Me": Stubborn, "Them": "random"}
    me = by_name(arena_results(bots, rules=Rules.preset("salvo"), games=6, seed=1))["Me"]
    (cause,) = me["forfeits"][0]["causes"]
    assert cause["cause"].startswith("ZeroDivisionError at test_student.py:")
    assert "1 / 0" in cause["stderr"]
    assert 0 < cause["games"] < 6
    assert (random.getstate(), sys.path) == before


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: bench_results(Stubborn(Rules.preset("classic"))), "a class that extends Bot"),
        (lambda: bench_results("cadet", games=0), "games must be"),
        (lambda: bench_results("cadet", series=2.5), "series must be"),
        (lambda: arena_results("cadet"), "at least two bots"),
        (lambda: redpeg.Rules.preset("classic").square((6, 10)), "columns from 0 to 9"),
    ],
)
def test_misuse_from_python_is_named(call, said):
    with pytest.raises(RedpegError, match=said):
        call()


def test_its_prints_are_seen_while_playing_it_and_after_resuming(tmp_path, monkeypatch):
    monkeypatch.setenv("REDPEG_HOME", str(tmp_path / "data"))
    shoot = "print('aim', len(view.fired), self.opponent, '\\x1b'); return view.untried[0]"
    python_bot(tmp_path / "my bot", shoot, name="bot")
    args = ("play", "--vs", "my bot", "--first", "me", "--echo")
    assert run_cli(*args, stdin="A1\nA2\n", cwd=tmp_path).stderr.startswith(
        "my bot: aim 0 human \\x1b\n"
    )
    assert "my bot: aim 2 human" in run_cli(*args, stdin="resume\nA3\nA4\n", cwd=tmp_path).stderr
