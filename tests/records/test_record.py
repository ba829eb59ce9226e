import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from redpeg import RedpegError, Rules
from redpeg.messages import Message
from redpeg.records import LineError, Record, read_record, write_record
from tests.commands import run_here
from tests.core.refusals import refused
from tests.records.saved import however_saved
from tests.support import PRESETS, ROOT, house_rules, played, run_cli, seeds

CLASSIC_PATH = ROOT / "tests/fixtures/record-v1-classic.txt"
CLASSIC = CLASSIC_PATH.read_text()
HOUSE = (ROOT / "tests/fixtures/record-v1-house.txt").read_text()


def test_version_1_records_open_whole():
    house = read_record(HOUSE)
    assert (house.names, house.game.first, house.ended) == (("Blue", "Sailor"), 1, "resigned")
    assert (house.game.rules.columns, house.game.rules.touching, house.game.winner) == (5, False, 1)
    assert [str(report.square) for _, report in house.game.history] == ["C-5", "D-5", "B-3"]
    assert write_record(house) == HOUSE
    assert write_record(read_record(CLASSIC)) == CLASSIC


@given(
    house_rules() | st.sampled_from(PRESETS).map(Rules.preset),
    seeds,
    st.none() | st.integers(0, 9),
    st.booleans(),
)
def test_any_game_reads_back_as_written(rules, seed, shots, left):
    game = played(rules, seed, shots=shots)
    left = left and game.winner is None
    record = Record(game.resign(seed % 2) if left else game, ("Red", "Zoë"), claimed=left)
    assert read_record(write_record(record)) == record


AWKWARD = [
    "Player 2",
    "#1",
    "A-1",
    "Winner",
    "Shots",
    "1. x",
    "> x",
    "a: b",
    "7",
    "=1+1",
    "Hit",
    "Sunk",
    "```",
    "Fleet 1",
    "Fleet of Red",
    "Red's fleet",
    "Ship",
    "x 2",
]
names = st.sampled_from(AWKWARD) | st.text(min_size=1, max_size=8)


@given(st.tuples(names, names), st.lists(names, min_size=1, max_size=3), seeds)
def test_no_name_can_break_a_record(players, ships, seed):
    try:
        ships = [{"name": name, "length": 2} for name in ships]
        record = Record(
            played(Rules.from_dict({"rows": 3, "columns": 3, "ships": ships}), seed), players
        )
    except RedpegError:
        assume(False)
    assert read_record(write_record(record)) == record


@pytest.mark.parametrize("ships", [[":"], ["a", "a:"], ["a::", "a :"]])
def test_a_ships_name_may_end_in_a_colon(ships):
    rules = Rules.from_dict({"ships": [{"name": name, "length": 2} for name in ships]})
    record = Record(played(rules, 1))
    assert read_record(write_record(record)) == record


@however_saved
def test_a_record_reads_the_same_however_it_was_saved(save):
    assert read_record(save(CLASSIC)).game == read_record(CLASSIC).game
    assert read_record(save(HOUSE)).game.history[1][1].result == "sunk"


@pytest.mark.parametrize("wrap", ["Look!\n```\n{}```\n", "You wrote:\n{quoted}"])
def test_a_record_reads_from_a_message(wrap):
    quoted = "".join(f"> {line}\n" for line in HOUSE.splitlines())
    assert read_record(wrap.format(HOUSE, quoted=quoted)) == read_record(HOUSE)


def test_a_record_may_be_typed_with_little_ceremony():
    text = """redpeg record 1
    ship: Tug 2
    fleet 1
    tug a1 a2
    fleet 2   # theirs
    Tug: c3-d3
    shots:
    player 2: a1 hit tug
    j10 miss  # oops: wasted
    a2 sunk tug"""
    record = read_record(text)
    assert (record.game.first, record.game.winner, record.names[0]) == (1, 1, "Player 1")


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("record 1", "record 3", 1, Message("error-record-version")),
        ("Redpeg record 1", "Hello", 1, Message("error-not-a-record")),
        ("Rules: house", "Rules: chess", 2, Message("error-unknown-preset")),
        ("Rows: 4", "Rows: 40", 3, Message("error-rule-number", least=2, most=26)),
        ("Salvo: yes", "Rows: 4", 5, Message("error-already-set", line=3)),
        ("Salvo: yes", "Colour: red", 5, Message("error-record-header")),
        (
            "Ship: Patrol boat 2",
            "Ship: Patrol boat 9",
            10,
            Message("error-ship-length", ship="Patrol boat"),
        ),
        ("First: Sailor", "First: Green", 13, Message("error-unknown-player")),
        ("C-5 D-5", "A-3 A-4", 17, Message("error-overlap")),
        (
            "Patrol boat: C-5 D-5",
            "Canoe: C-5 D-5",
            17,
            Message("error-unknown-ship", text='"Canoe"'),
        ),
        ("Patrol boat: C-5 D-5", "", 15, Message("error-ships-missing", ships=["Patrol boat"])),
        ("Fleet of player 2", "Fleet of player 1", 19, Message("error-record-fleet-twice")),
        (
            "C-5 Hit.",
            "C-5 Miss.",
            24,
            Message("error-record-wrong-answer", written="Miss.", actual="Hit."),
        ),
        (
            "Winner: Sailor",
            f"Winner: Sailor\n{HOUSE}",
            30,
            Message("error-not-a-shot", text='"Redpeg record 1"'),
        ),
        ("Fleet of player 2", "Shots", 19, Message("error-record-fleet-missing", player=2)),
        ("2. Sailor", "2. Blue", 25, Message("error-record-out-of-turn", name="Blue")),
        ("Sailor: D-5", "Sailor: C-5", 25, Message("error-already-fired", square="C-5")),
        ("Resigned: Blue", "", 29, Message("error-record-no-winner")),
        ("Winner: Sailor", "Winner: Blue", 29, Message("error-record-wrong-winner", name="Sailor")),
        ("Winner: Sailor", "4. Sailor: A-1 Hit.", 29, Message("error-game-over")),
    ],
)
def test_the_first_bad_line_is_named(old, new, line, cause):
    with refused(LineError, cause) as caught:
        read_record(HOUSE.replace(old, new))
    assert caught.value.line == caught.value.message.params["line"] == line


def test_replay_shows_the_game():
    done = run_here("replay", "-", stdin=HOUSE)
    assert "   2. Sailor  D-5   Hit and sunk. Patrol boat.\n" in done.stdout
    assert "C  .  .  .  .  X     C  #  .  .  .  .\n" in done.stdout
    assert done.stdout.endswith("Sailor wins: Blue resigned.\n")


def test_replay_copes_with_a_console_that_cannot_spell_a_name():
    done = run_cli(
        "replay",
        "-",
        stdin=HOUSE.replace("Blue", "青"),
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
    )
    assert done.stdout.endswith("Sailor wins: ? resigned.\n")


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_output_that_cannot_be_written_is_one_line_of_error(unbuffered):
    command = [sys.executable, "-m", "redpeg", "replay", CLASSIC_PATH]
    env = os.environ | {"PYTHONUNBUFFERED": unbuffered}
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, env=env)
    assert (done.returncode, done.stderr) == (1, b"redpeg: No space left on device.\n")


def test_replay_prints_json_alone():
    shown = json.loads(run_here("replay", CLASSIC_PATH, "--json").stdout)
    assert (shown["names"], shown["ended"]) == (["Captain", "Sailor"], "sunk")
    assert shown["shots"][-1]["player"] == shown["winner"]


@pytest.mark.parametrize(
    ("path", "cause"),
    [("-", "Line 24: "), ("absent\n.txt", "Cannot read absent"), (".", "Cannot read")],
)
def test_replay_refuses_bad_input_in_one_line(path, cause):
    done = run_here("replay", path, stdin=HOUSE.replace("C-5 Hit.", "C-5 Miss."))
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert cause in done.stderr


@pytest.mark.parametrize("heading", ["Fleet of {}", "FLEET OF {}:", "{}'s fleet"])
def test_a_fleet_may_be_headed_with_its_players_name(heading):
    text = HOUSE.replace("Fleet of player 1", heading.format("Blue"))
    assert read_record(text) == read_record(HOUSE)
    with refused(LineError, Message("error-unknown-player", text='"grandpa"')):
        read_record(HOUSE.replace("Fleet of player 1", heading.format("Grandpa")))


@pytest.mark.parametrize(
    ("name", "encoding", "language"),
    [
        ("Zoë", "cp1252", "fr"),
        ("Лёв", "cp1251", "ru"),
        ("Ζωή", "cp1253", "el"),
        ("Zoë Ян", "utf-8", "ru"),
        ("Zoë Ян", "utf-16", "ru"),
    ],
)
def test_the_readers_language_says_which_old_code_page_to_expect(name, encoding, language):
    saved = write_record(Record(read_record(CLASSIC).game, (name, "Ben"))).encode(encoding)
    assert read_record(saved, language=language).names == (name, "Ben")


def test_the_commands_take_the_readers_language_from_the_system_or_an_option(monkeypatch):
    saved = write_record(Record(played(Rules(), 1, shots=2), ("Лёв", "Ben"))).encode("cp1251")
    assert "Лёв against" in run_here("replay", "-", "--language", "RU", stdin=saved).stdout
    assert "no language" in run_here("replay", "-", "--language", "xx", stdin=saved).stderr
    monkeypatch.setenv("LANGUAGE", "ru_RU")
    assert "Shots by Лёв" in run_here("review", "-", stdin=saved).stdout
    assert run_here("review", "-", "--player", "лёв", stdin=saved).stdout.startswith("Лёв")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Mia \U0001fa77", "Mia \U0001fa77"),
        ("\u200fרחל\u200f", "רחל"),
        ("\u2068Ann\u2069", "Ann"),
        ("🏴\U000e0067\U000e0062\U000e007f", "🏴\U000e0067\U000e0062\U000e007f"),
    ],
)
def test_a_name_may_hold_new_emoji_and_the_marks_that_keyboards_add(typed, name):
    record = Record(read_record(CLASSIC).game, (typed, "Ben"))
    assert read_record(write_record(record)).names == (name, "Ben")


def test_the_newer_house_rules_are_written_and_read():
    rules = Rules(touching=False, corners=True, salvo=True, salvo_shots=3)
    text = write_record(Record(played(rules, 1, shots=7)))
    assert "Corners: yes\nSalvo shots: 3\n" in text
    assert read_record(text).game.rules == rules
