import pytest

from redpeg import Rules
from redpeg.messages import Message
from redpeg.records import LineError, read_rules
from tests.core.refusals import refused
from tests.records.saved import however_saved
from tests.support import CLASSIC

CLEAN = """\
rows = 8   # a small sea
salvo = true
announce = "sunk"

[[ships]]
name = "Carrier"
length = 5

[[ships]]
name = "Patrol boat"
length = 2
"""
RULES = Rules(rows=8, salvo=True, announce="sunk", ships=(CLASSIC.ships[0], CLASSIC.ships[4]))


@however_saved
def test_rules_read_the_same_however_they_were_saved(save):
    assert read_rules(save(CLEAN)) == RULES


def test_rules_read_the_same_however_they_were_typed():
    text = """Salvo rules
    Rows = 8
    Salvo = Yes
    announce = sunk
    extra shot on hit = no
    ships = [
      {name = \u201cCarrier\u201d, length = 5},
      {Name = \u2018Patrol boat\u2019, Length = 2},
    ]"""
    assert read_rules(text) == RULES


@pytest.mark.parametrize("title", ["House rules 2", "Class 4", "Sunday: game on", "Rules: 2026"])
def test_a_title_may_end_like_a_rule(title):
    assert read_rules(f"{title}\n{CLEAN}") == RULES


def test_a_ships_own_name_is_left_alone():
    rules = read_rules('ships = [{name = "TRUE Blue = #1", length = 3}]')
    assert rules.ships[0].name == "TRUE Blue = #1"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("rows = 8\n\ncolour = 3", 3, Message("error-unknown-rule", text='"colour"')),
        ("Title\nrows = 99", 2, Message("error-rule-number", least=2, most=26)),
        ("rows = 8\nROWS = 9", 2, Message("error-rule-twice")),
        ("rows 8\ncolumns = 8", 1, Message("error-not-toml")),
        ("salvo: true\ncolumns = 8", 1, Message("error-not-toml")),
        ("Extra shot on hit: yes\nrows = 8", 1, Message("error-not-toml")),
        ("colums: 8  # narrow\nrows = 8", 1, Message("error-not-toml")),
        ("Title\nTouching - no,\nrows = 8", 2, Message("error-not-toml")),
        ("rows = 8\nships = [", 2, Message("error-not-toml")),
        ("", 1, Message("error-rules-empty")),
        ("# rows = 8\n\n", 1, Message("error-rules-empty")),
        ('{"rows": 8}', 1, Message("error-no-rules")),
        ('salvo = true\nannounce = "none"', 2, Message("error-salvo-unannounced")),
        (
            CLEAN.replace("length = 2", "length = 0"),
            9,
            Message("error-ship-length", ship="Patrol boat"),
        ),
        ("rows = 2\ncolumns = 5", 1, Message("error-no-fit")),
        ("rows = " + "[" * 3000, 1, Message("error-not-toml")),
    ],
)
def test_a_fault_is_refused_with_its_line_and_cause(text, line, cause):
    with refused(LineError, cause) as caught:
        read_rules(text)
    assert caught.value.line == caught.value.message.params["line"] == line
