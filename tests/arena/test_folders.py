"""A class's folders, as they were handed in."""

import csv
import json
import re
import sys
from html import unescape

import pytest
from bs4 import BeautifulSoup

from redpeg import RedpegError
from redpeg.arena import arena_results, bench_results
from redpeg.arena.entrants import built, named_apart, read_entrant
from tests.arena.writing import (
    FIRST,
    STARTERS,
    by_name,
    hand_in,
    needs,
    python_bot,
    run_json,
    small_rules,
)
from tests.commands import run_here
from tests.support import ROOT

needs_java = needs("javac", "java")
SLOPPY = """
    self.memory["shots"] = self.memory.get("shots", 0) + 1
    print("<b>aim")
    if len(view.fired) == 1 and self.seed % 3 < 2:
        return [(1, 4), view.fired[0].square][self.seed % 3]
    return view.untried[0]
"""
# Five ships fit only by meeting at corners.
CORNERS = "rows = 3\ncolumns = 3\ntouching = false\ncorners = true\nsalvo = true\nsalvo_shots = 3\n"
CORNERS += "".join(f"[[ships]]\nname = '{n}'\nlength = 1\n" for n in ('Tug "1"', "Ärk", *"CDE"))


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    top = tmp_path_factory.mktemp("year 9")
    script = (STARTERS / "bot.js").read_text()
    settings = '\ufeffname = "Team <C>"\nbuild = "cp a.js b.js && echo ok"\ncommand = "node b.js"'
    folders = {
        "Ada O'Neil": {
            "bot.py": f"import tactics\nopen('data')\n{FIRST}",
            "data": "",
            "tactics.py": "",
        },
        "ben=$(x) -y": {"bot.js": script},
        "cy": {"bot.toml": settings, "a.js": script, "bot.py": "not this"},
        "typo": {"bot.js": "function ("},
        "unbuilt": {"bot.toml": 'command = "./bot"\nbuild = "echo secret && exit 3"'},
        "empty": {},
        "__MACOSX": {},
    }
    bots = [hand_in(top / name, files) for name, files in folders.items()]
    python_bot(top / "sloppy\x1b[2J", SLOPPY, name="bot")
    args = ("--rules", small_rules(top), "--games", 6, "--seed", 1, "--timeout", 30)
    files = ("--csv", "marks.csv", "--pages", "pages", "--workers", 2)
    return top, run_json("arena", *bots, "sloppy\x1b[2J", *args, *files, cwd=top)


def test_those_that_load_play_and_the_rest_flatter_nobody(marked):
    results, standings = marked[1], list(marked[1]["standings"])
    played, failed = standings[:4], standings[4:]
    assert {s["name"] for s in played} == {
        "Ada O'Neil",
        "ben=$(x) -y",
        "Team <C>",
        "sloppy\\x1b[2J",
    }
    assert [s["games"] for s in played] == [18] * 4
    assert sum(s["wins"] for s in played) == results["games"] == 36
    assert [(s["rank"], s["loaded"], s["forfeits"][0]["fault"]) for s in failed] == [
        (5, False, "load")
    ] * 3
    said = {s["name"]: s["forfeits"][0]["reason"] + s["forfeits"][0]["stderr"] for s in failed}
    assert "bot.js:1" in said["typo"]
    assert "SyntaxError" in said["typo"]
    assert said["unbuilt"] == "Its build failed with code 3.secret"
    assert "It is empty" in said["empty"]
    assert list(results["not_entered"]) == ["__MACOSX"]


def test_each_cause_is_counted_in_the_json_the_spreadsheet_and_the_page(marked):
    top, results = marked
    (illegal,) = by_name(results)["sloppy\\x1b[2J"]["forfeits"]
    causes = {cause["cause"]: cause for cause in illegal["causes"]}
    assert set(causes) == {"off_grid", "repeat"}
    assert sum(cause["games"] for cause in causes.values()) == illegal["games"]
    assert "(1, 4) is off the grid" in causes["off_grid"]["reason"]
    assert "columns from 0 to 3" in causes["off_grid"]["reason"]
    sheet = (top / "marks.csv").read_text("utf-8-sig")
    assert "\x1b" not in sheet
    row = next(row for row in csv.DictReader(sheet.splitlines()) if "sloppy" in row["bot"])
    page = (top / "pages/sloppy-x1b-2J.html").read_text("utf-8")
    for name, cause in causes.items():
        assert f"{name}: {cause['games']}" in row["forfeit_causes"]
        assert f"<b>{cause['games']} games.</b> {cause['reason']}" in page
    assert "&lt;b&gt;aim" in page


def test_everyone_has_a_page_with_nothing_that_another_printed(marked):
    pages = {path.stem: path.read_text("utf-8") for path in (marked[0] / "pages").iterdir()}
    assert len(pages) == 7
    assert [name for name, page in pages.items() if "secret" in page] == ["unbuilt"]
    assert "<h1>Team &lt;C&gt;</h1>" in pages["Team-C"]
    assert "From 8 games." in pages["Ada-O-Neil"]
    number, rival = re.search(
        r"example is from game (\d) against (.*?)\.<", pages["Ada-O-Neil"]
    ).groups()
    games = json.loads(re.search(r'json">(.*?)</script>', pages["Ada-O-Neil"])[1])["games"]
    assert all("Ada O'Neil" in game["names"] for game in games)
    assert any(unescape(rival) in g["names"] and f"(game {number})" in g["title"] for g in games)


def test_a_hostile_name_stays_text_on_every_page(tmp_path):
    name = '<!--<script>"&amp;'
    args = ("--rules", small_rules(tmp_path), "--games", 4, "--seed", 1)
    files = ("--html", "all.html", "--pages", ".")
    run_json("arena", f"{name}=captain", "random", *args, *files, cwd=tmp_path)
    for file in ("all.html", "script-amp.html", "random.html"):
        page = BeautifulSoup((tmp_path / file).read_text("utf-8"), "html.parser")
        assert name in [cell.text for cell in page.select("tbody th, h1")]
        games, _ = page.select("script")
        assert name in json.loads(games.text)["games"][0]["names"]
        labels = [svg["aria-label"] for svg in page.select(".maps svg")]
        assert (f"Where {name} hides" in labels) == (file != "random.html")
        assert ("--seed 1" in page.text) == (file == "all.html")  # it would give away the fleets


def test_a_helper_module_is_not_entered(tmp_path):
    (tmp_path / "helper.py").write_text("x = 1")
    bots = [tmp_path / "helper.py", python_bot(tmp_path), "random"]
    results = arena_results(bots, rules=small_rules(tmp_path), games=4, timeout=30)
    assert {name: s["games"] for name, s in by_name(results).items()} == {"mine": 4, "random": 4}
    assert "no class that extends" in results["not_entered"]["helper"]


@pytest.mark.parametrize("other", ["random", "b", "__pycache__"])
def test_too_few_bots_load(tmp_path, other):
    for name in ("a", "b", "__pycache__"):
        (tmp_path / name).mkdir()
    done = run_here("arena", "a", other, "--html", "r.html", "--csv", "r.csv", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Fewer than two bots loaded" in done.stdout


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"work/bot.docx": ""}, 'It has "work/bot.docx"'),
        ({"old/bot.py": "", "final.py": FIRST}, "has final.py and old/bot.py. Keep one"),
        ({"bot.py": "", "bot.js": ""}, "has bot.py and bot.js. Keep one"),
        ({"bot.toml": "command = node bot.js"}, "bot.toml cannot be read"),
        ({"bot.toml": 'comand = "x"'}, '"comand". It takes command, build and name'),
        ({"bot.toml": "command = 3"}, "command must be text"),
        ({"bot.toml": 'command = "a\\u0000"'}, "command must be text"),
        ({"bot.toml": 'command = "node \'x"'}, "No closing quotation"),
        ({"bot.toml": 'command = "x"\nname = 1'}, "name must be text"),
        ({"bot.toml": 'command = "x"\nbuild = ["no-such-compiler"]'}, 'run "no-such-compiler"'),
        ({"bot.toml": 'command = "x"\nbuild = "read answer"'}, "failed with code 1"),
        ({"bot.toml": 'command = "./missing"'}, 'could not be started: "./missing"'),
    ],
)
def test_a_folder_that_cannot_play_says_why(tmp_path, files, said):
    with pytest.raises(RedpegError) as caught:
        bench_results(hand_in(tmp_path / "ada", files), games=1)
    assert said in str(caught.value)


def test_a_build_that_hangs_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr("redpeg.arena.entrants._BUILD_SECONDS", 0.2)
    folder = hand_in(tmp_path / "ada", {"bot.toml": 'command = "x"\nbuild = "sleep 60"'})
    assert "took more than 0.2 s" in built(read_entrant(folder)).failure.reason


def test_a_program_that_the_build_made_runs_from_the_folder(tmp_path):
    program = f"#!/bin/sh\nexec '{sys.executable}' -m redpeg bot sailor\n"
    settings = "command = [\"./my bot\"]\nbuild = \"cp source 'my bot' && chmod +x 'my bot'\""
    folder = hand_in(tmp_path / "a b", {"bot.toml": settings, "source": program})
    assert bench_results(folder, games=2, timeout=30)["forfeits"] == []


def test_folders_are_named_apart_from_each_other_and_from_built_in_bots(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("9a/ada", "9b/ada", "captain"):
        hand_in(tmp_path / name, {"bot.py": FIRST})
    entrants = named_apart(map(read_entrant, ["9a/ada", "9b/ada/", "captain", "Cap=captain/"]))
    assert [(e.name, e.is_folder) for e in entrants] == [
        *(("9a/ada", True), ("9b/ada", True), ("captain", False), ("Cap", True))
    ]


@needs_java
def test_the_starters_and_the_examples_play_with_corners_and_a_fixed_salvo(tmp_path):
    for language in ("python", "javascript", "java"):
        assert run_here("new", tmp_path / f"in {language}", "--language", language).returncode == 0
    (tmp_path / "in java/Bot old.java").write_text("broken")
    (tmp_path / "r.toml").write_text(CORNERS, encoding="utf-8")
    examples = [ROOT / "examples/hunter.py", f"cmd:node '{ROOT}/examples/hunter.js'"]
    for bot in (*sorted(tmp_path.glob("in *")), *examples):
        bots = [bot, "random"]
        results = arena_results(bots, rules=tmp_path / "r.toml", games=10, seed=1, timeout=30)
        assert (results["rules"]["corners"], results["rules"]["salvo_shots"]) == (True, 3)
        assert [(s["games"], s["forfeits"]) for s in results["standings"]] == [(10, [])] * 2


@pytest.mark.wide
@needs_java
def test_java_in_a_package_plays_and_java_that_will_not_compile_is_explained(tmp_path):
    source = f"package school.nine;\n{(STARTERS / 'Bot.java').read_text()}"
    good = hand_in(tmp_path / "good one", {"Bot.java": source})
    assert bench_results(good, rules="schiffe-versenken", games=2, timeout=30)["forfeits"] == []
    done = run_here("check", hand_in(tmp_path / "bad", {"Bot.java": "class Bot { int x }"}))
    assert done.returncode == 1
    assert "Bot.java:1: error" in done.stdout
