"""`redpeg odds`, and the odds in a notebook."""

import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from redpeg import RedpegError, Rules
from redpeg.cli.main import app
from redpeg.messages import Message
from redpeg.records import read_shots
from redpeg.solver import odds
from redpeg.solver.heat_map import print_heat_map
from tests.support import CLASSIC, run_cli

SHOTS = "D-4 Hit. Destroyer.\nf4 miss\nd5 hit destroyer\nd6 miss\n"


def printed(*args, stdin="", env=None):
    """What `redpeg odds` prints. It runs in this process, which has the solver loaded already."""
    done = CliRunner().invoke(app, ["odds", *map(str, args)], stdin, env, catch_exceptions=False)
    assert (done.exit_code, done.stderr) == (0, "")
    return done.stdout


def test_json_lists_every_square():
    found = json.loads(printed("-", "--json"))
    assert (found["exact"], found["layouts"], found["best"]) == (True, 30_093_975_536, "E-5")
    assert list(found["odds"]) == list(found["counts"]) == list(map(str, CLASSIC.squares))
    assert found["odds"]["A-1"] == 2_407_483_864 / 30_093_975_536


def rules_file(tmp_path, text):
    (path := tmp_path / "rules.toml").write_text(text, encoding="utf-8")
    return path


def test_an_estimate_is_marked(tmp_path):
    rules = rules_file(tmp_path, 'rows = 11\ntouching = false\nannounce = "unnamed"')
    found = json.loads(printed("-", "--rules", rules, "--seconds", 0.05, "--json", stdin="a1 hit"))
    assert (found["exact"], found["layouts"], found["counts"]) == (False, None, None)
    assert (found["layouts_text"], found["counts_text"]) == (None, None)
    assert (found["odds"]["A-1"], found["odds"]["B-2"], len(found["odds"])) == (1, 0, 110)
    assert 0 < found["error"] < 0.1


def test_a_vast_count_is_printed_to_the_last_digit():
    assert "534,397,241,903,552,640" in printed("-", "--rules", "sea-battle")


def test_an_estimate_gives_its_error_or_else_no_percentages(capsys):
    found = odds(Rules(rows=11))
    print_heat_map(replace(found, error=0.021))
    assert str(Message("odds-estimate", points=3)) in capsys.readouterr().out
    print_heat_map(rough := replace(found, error=0.2))
    lines = capsys.readouterr().out.splitlines()
    assert {cell for line in lines[1:12] for cell in line.split()[1:]} == {"?", "?*"}
    assert lines[-1] == str(Message("odds-rough", square=found.best))
    assert "%</title>" in found._repr_html_()
    assert "%</title>" not in rough._repr_html_()


def test_the_heat_map_reads_without_colour(tmp_path):
    (path := tmp_path / "shots.txt").write_text(SHOTS, encoding="utf-8")
    lines = printed(path).splitlines()
    assert lines[0].split() == [str(number) for number in range(1, 11)]
    assert lines[4].split()[0] + " ".join(lines[4].split()[3:7]) == "D!!* X X o"
    assert lines[-1].endswith(str(Message("odds-likeliest", basis="", square="D-3", chance="100%")))


def test_the_heat_map_is_coloured_on_a_terminal():
    colourful = {"FORCE_COLOR": "1", "TERM": "xterm", "COLORTERM": "truecolor", "NO_COLOR": ""}
    assert ";48;2;" in printed("-", stdin=SHOTS, env=colourful)


def test_an_impossible_list_is_one_line_naming_the_shot():
    done = run_cli("odds", "-", stdin=SHOTS + "\nd3 miss\na1 miss")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    answer = Message("answer", result="miss")
    cause = Message("error-impossible-after-others", square="D-3", answer=answer)
    assert str(Message("error-at-line-and-shot", line=6, shot=5, cause=cause)) in done.stderr


def test_standard_input_serves_only_once():
    with pytest.raises(RedpegError, match="cannot both come from standard input"):
        printed("-", "--rules", "-", stdin="rows = 8")


def test_odds_draw_themselves_in_a_notebook():
    found = odds(CLASSIC, read_shots(SHOTS, CLASSIC))
    assert "<title>D-3: 100.0%</title>" in found._repr_html_()
    assert str(Message("odds-exact", layouts=found.layouts)) in found._repr_html_()
    assert "K-1" not in found.odds


def test_odds_as_an_array():
    found = odds(Rules(rows=6), read_shots("b7 miss", CLASSIC))
    array = found.to_array()
    assert (array.shape, array[1, 6], array[5, 2]) == ((6, 10), 0, found.odds["F-3"])
