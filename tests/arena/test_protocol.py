"""Both sides of the bot protocol."""

import json
import shlex
import sys
from random import Random

import pytest
from hypothesis import given, settings

from redpeg import Fleet, Game, Rules
from redpeg.arena.entrants import read_entrant
from redpeg.arena.outside import open_player, shots_in_order
from redpeg.arena.players import BotOptions
from redpeg.bots.levels import make_bot
from redpeg.records import read_record
from tests.arena.writing import by_name, command_bot, python_bot, run_json
from tests.commands import run_here
from tests.support import CLASSIC, ROOT, SHIPS, house_rules, played, seeds

RELAY = f"cmd:{shlex.quote(sys.executable)} -m redpeg bot"
PATIENT = BotOptions(timeout=30)
MISSES = [{"type": "result", "square": str(s), "result": "miss"} for s in CLASSIC.squares]


def lines(*messages):
    return "".join(f"{json.dumps(message)}\n" for message in messages)


def test_a_built_in_bot_answers_only_questions_and_ignores_what_it_does_not_know():
    ships = [ship._asdict() | {"colour": "grey"} for ship in CLASSIC.ships]
    rules = CLASSIC.to_dict() | {"fog": 1, "ships": ships}
    new = {"type": "new", "protocol": 1, "rules": rules, "seed": 7, "x": 1}
    shoot = {"type": "shoot", "shots_left": 1}
    messages = lines(
        *(new, {"type": "place"}, {"type": "weather"}, shoot),
        {"type": "result", "square": "D-4", "result": "hit", "ship": "Patrol boat", "x": 1},
        {"type": "incoming", "square": "A-1", "result": "miss", "ship": None},
        *(shoot, {"type": "end", "won": False, "fleet": SHIPS}, new, shoot),
    )
    done = run_here("bot", "captain", stdin=f"\n{messages}")
    placed, first, second, again = map(json.loads, done.stdout.splitlines())
    assert done.returncode == 0
    assert placed == {"fleet": make_bot("captain", CLASSIC, 7).place().to_dict()}
    assert second["square"] in ("C-4", "E-4", "D-3", "D-5")
    assert again == first


@pytest.mark.parametrize(
    ("name", "messages", "said"),
    [
        ("sailor", "hello\n", "Line 1 is not a JSON object"),
        ("sailor", lines({"type": "shoot"}), 'before any "new"'),
        ("sailor", lines({"type": "new", "protocol": 2}), "speaks protocol 1"),
        ("sailor", lines({"type": "new"}, *MISSES, {"type": "shoot"}), "no square left"),
        ("nemo", "", "no built-in bot"),
    ],
)
def test_a_bad_message_is_one_line_of_error(name, messages, said):
    done = run_here("bot", name, stdin=messages)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert said in done.stderr


def test_a_bot_plays_the_same_games_behind_the_protocol():
    args = ("sailor", "--rules", "hard-salvo", "--games", 6, "--seed", 3, "--timeout", 30)
    inside = by_name(run_json("arena", "it=captain", *args))["it"]
    outside = by_name(run_json("arena", f"it={RELAY} captain", *args))["it"]
    assert inside | {"bot": ""} == outside | {"bot": "", "uses": []}
    assert outside["uses"] == ["bots"]
    assert inside["wins"]


def test_what_the_referee_says(tmp_path):
    source = f"""
        squares = iter(f"{{r}}-{{c}}" for r in "ABCDEFGHIJ" for c in range(1, 11))
        with open("heard", "w") as heard:
            print(json.dumps([sys.argv, dict(os.environ)]), file=open("given", "w"))
            for line in sys.stdin:
                heard.write(line)
                kind = json.loads(line)["type"]
                if kind == "place":
                    print(json.dumps({{"fleet": {SHIPS}, "mood": "fine"}}), end="\\r\\n\\n")
                if kind == "shoot":
                    print(json.dumps({{"square": next(squares).lower()}}))
    """
    seed, spec = "918273645546372", command_bot(tmp_path, source)
    args = ("--games", 1, "--rules", "salvo", "--seed", seed, "--records", ".", "--timeout", 30)
    run_json("arena", spec, "sailor", *args, cwd=tmp_path)
    game = read_record(next(tmp_path.glob("*.txt")).read_bytes()).game
    new, place, *shots, end = map(json.loads, (tmp_path / "heard").read_text().splitlines())
    expected, replay = [], Game.start(game.rules, game.fleets, game.first)
    for shooter, report in game.history:
        if shooter == 0:
            expected.append({"type": "shoot", "shots_left": replay.shots_left})
        expected.append({"type": "incoming" if shooter else "result", **report.to_dict()})
        replay = replay.fire(report.square)
    assert new == {"type": "new", "protocol": 1, "rules": game.rules.to_dict(), "seed": new["seed"]}
    assert (place, shots) == ({"type": "place", "seed": place["seed"]}, expected)
    assert place["seed"] != new["seed"]
    assert end == {"type": "end", "won": game.winner == 0, "fleet": game.fleets[1].to_dict()}
    assert seed not in (tmp_path / "given").read_text() + (tmp_path / "heard").read_text()


def test_a_python_bot_is_shown_the_games_own_view(tmp_path):
    shoot = f"""
        print(json.dumps(view.to_dict()), file=open({str(tmp_path / "view")!r}, "w"))
        return view.untried[0].row, view.untried[0].column
    """
    rules = Rules.preset("salvo")
    with open_player(read_entrant(python_bot(tmp_path, shoot, top="import json")), PATIENT) as bot:
        bot.start(rules, 1)
        game = Game.start(rules, [bot.place(), Fleet.random(rules, Random(1))], first=1)
        while len(game.history) < 40:
            view = game.view(game.turn)
            game, mine = (
                game.fire(view.untried[-1] if game.turn else bot.shoot(view)),
                not game.turn,
            )
            if mine:
                assert json.loads((tmp_path / "view").read_text()) == view.to_dict()


@pytest.mark.parametrize("preset", ["classic", "salvo", "sea-battle"])
def test_a_bot_with_a_memory_takes_over_a_resumed_game(tmp_path, preset):
    shoot = """
        if not hasattr(self, "left"):
            self.left = self.rng.sample(self.rules.squares, len(self.rules.squares))
        return self.left.pop()
    """
    entrant, rules = read_entrant(python_bot(tmp_path, shoot)), Rules.preset(preset)
    with open_player(entrant, PATIENT) as bot, open_player(entrant, PATIENT) as relief:
        bot.start(rules, 5)
        relief.start(rules, 5)
        game = Game.start(rules, [bot.place(), Fleet.random(rules, Random(1))], first=1)
        while len(game.history) < 50:
            view = game.view(game.turn)
            square = view.untried[0] if game.turn else bot.shoot(view)
            if not game.turn and len(game.history) > 26:
                assert relief.shoot(view) == square
            game = game.fire(square)


@settings(max_examples=60)
@given(house_rules(), seeds)
def test_the_order_of_shots_is_recovered_from_a_view(rules, seed):
    game = played(rules, seed, shots=1 + seed % 12)
    if game.winner is None:
        shots = shots_in_order(game.view(game.turn))
        assert [(s.own, s.report) for s in shots] == [(s == game.turn, r) for s, r in game.history]


@pytest.mark.parametrize(
    ("preset", "wins"), [("classic", 4), pytest.param("sea-battle", 1, marks=pytest.mark.wide)]
)
def test_the_examples_play(preset, wins):
    bots = ("py=examples/hunter.py", "js=cmd:node examples/hunter.js", "random")
    args = ("--rules", preset, "--games", 4, "--seed", 1, "--timeout", 30)
    standings = by_name(run_json("arena", *bots, *args, cwd=ROOT))
    for name in ("py", "js"):
        assert standings[name]["forfeited"] == 0
        assert standings[name]["wins_against"]["random"] >= wins
