"""Series: a bot is told who it plays, sees the fleet at the end, and remembers."""

import json

import pytest

from redpeg import Fleet, Square
from redpeg.arena.bench import run_bench
from redpeg.arena.entrants import read_entrant
from redpeg.arena.runs import Run
from redpeg.bots.sailor import Sailor
from tests.arena.writing import by_name, command_bot, python_bot, run_json, small_rules
from tests.support import CLASSIC

LEARNER = """
from redpeg import Bot

class Learner(Bot):
    def __init__(self, rules, seed):
        super().__init__(rules, seed)
        self.known = self.memory.get("ships", ())

    def shoot(self, view):
        return next((s for s in self.known if s in view.untried), view.untried[-1])

    def game_over(self, view):
        self.memory["ships"] = view.enemy_fleet.squares()
        print(self.opponent, view.winner, len(view.fired), file=open("games", "a"))
"""
HABIT = 'Bot.place = lambda self: {"Tug": "A-1 A-2", "Ark": "B-1 B-3"}'


@pytest.fixture
def learner(tmp_path):
    (tmp_path / "learner.py").write_text(LEARNER)
    python_bot(tmp_path, "return view.untried[-1]", top=HABIT, name="habit")
    # Unconfined, since these bots report to the test through files.
    args = ("--rules", small_rules(tmp_path), "--timeout", 30, "--seed", 1, "--unconfined")
    return lambda *more: run_json(*more, *args, cwd=tmp_path)


def test_memory_lasts_through_a_series_and_no_longer(learner, tmp_path):
    result = learner("bench", "learner.py", "--fleets", "habit.py", "--games", 8, "--series", 3)
    assert (result["series"], result["means_by_game"]) == (3, [16, 5, 5])
    games = (tmp_path / "games").read_text().splitlines()
    assert games == [f"habit you {shots}" for shots in (16, 5, 5, 16, 5, 5, 16, 5)]


def test_outside_a_series_nobody_is_named_and_nothing_is_kept(learner, tmp_path):
    result = learner("bench", "learner.py", "--fleets", "habit.py", "--games", 3)
    assert (result["series"], result["means_by_game"]) == (None, [])
    assert (tmp_path / "games").read_text().splitlines() == ["None you 16"] * 3


def test_a_learner_wins_a_series_but_one_series_proves_little(learner):
    result = by_name(learner("arena", "learner.py", "habit.py", "--games", 12, "--series", 12))
    assert result["learner"]["wins"] >= 11
    assert result["learner"]["win_rate_low"] < 0.3
    assert result["learner"]["within_noise_of"] == ["habit"]


def test_a_command_is_told_its_opponent_and_starts_afresh_for_each_series(learner, tmp_path):
    source = """
        games = 0
        for message in map(json.loads, sys.stdin):
            if message["type"] == "new":
                squares, opponent = (r + c for r in "ABCD" for c in "1234"), message["opponent"]
            elif message["type"] == "place":
                print(json.dumps({"fleet": {"Tug": "A-1 A-2", "Ark": "B-1 B-3"}}))
            elif message["type"] == "shoot":
                print(json.dumps({"square": next(squares)}))
            elif message["type"] == "end":
                games += 1
                print(opponent, games, file=open("games", "a"))
    """
    learner("arena", command_bot(tmp_path, source), "Ben=random", "--games", 5, "--series", 2)
    assert (tmp_path / "games").read_text().splitlines() == [f"Ben {n}" for n in (1, 2, 1, 2, 1)]


def test_a_built_in_bot_remembers_too(monkeypatch):
    seen = []

    def game_over(self, view):
        self.memory["games"] = self.memory.get("games", 0) + 1
        seen.append((self.opponent, self.memory["games"], isinstance(view.enemy_fleet, Fleet)))

    monkeypatch.setattr(Sailor, "game_over", game_over)
    run_bench(read_entrant("sailor"), "edges", Run(CLASSIC, 14, seed=1, workers=1, series=7))
    assert seen == [("edges", games, True) for games in range(1, 8)] * 2


def test_a_bot_that_gives_the_fleets_sees_where_it_was_shot(learner, tmp_path):
    top = "Bot.game_over = lambda _, v: print(json.dumps(v.to_dict()), file=open('seen', 'w'))"
    placer = python_bot(tmp_path, top=f"import json\n{top}")
    learner("bench", "habit.py", "--fleets", placer, "--games", 1, "--series", 1)
    seen = json.loads((tmp_path / "seen").read_text())
    assert (seen["received"][0]["square"], seen["winner"]) == (str(Square(3, 3)), "opponent")


@pytest.mark.parametrize(
    "own",
    [
        "memory = ['mine']\n    opponent = 7\n    game_over = False",
        "def __init__(self, rules, seed):\n        self.memory, self.opponent = ['mine'], 7"
        "\n    def game_over(self): ...",
    ],
)
def test_a_bot_with_its_own_use_for_these_names_plays_as_before(learner, tmp_path, own):
    shoot = "assert (self.memory, self.opponent) == (['mine'], 7); return view.untried[0]"
    (tmp_path / "old.py").write_text(
        f"from redpeg import Bot\nclass Old(Bot):\n    {own}\n    def shoot(self, view): {shoot}"
    )
    assert learner("bench", "old.py", "--games", 3, "--series", 3)["forfeits"] == []
