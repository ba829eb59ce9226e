import pytest

from redpeg import RedpegError, Rules, View
from redpeg.coach import hint, review
from redpeg.coach.hints import hint_data
from redpeg.messages import Message, in_words
from redpeg.records import Record, read_shots
from redpeg.solver import odds
from tests.core.refusals import refused
from tests.support import CLASSIC, played

HARDER = Rules.preset("hard-salvo")
WIDE = Rules(columns=11)
ONE_SHIP = Rules(ships=CLASSIC.ships[:1])
WITH_A_RAFT = Rules.from_dict({"ships": [*CLASSIC.ships[:1], {"name": "Raft", "length": 1}]})
CARRIER = {"ship": "Carrier"}


@pytest.mark.parametrize(
    ("rules", "shots", "key", "params"),
    [
        (CLASSIC, "", "hint-start", {}),
        (WIDE, "", "hint-start", {}),
        (CLASSIC, "E5 miss", "hint-checkerboard", {"square": "F-6"}),
        (CLASSIC, "A2 miss; E5 miss", "hint-most-room", {"square": "F-6"}),
        (ONE_SHIP, "E5 miss", "hint-last-ship", CARRIER),
        (WITH_A_RAFT, "E5 miss", "hint-most-room", {}),
        (CLASSIC, "D4 hit carrier", "hint-beside-ship", CARRIER),
        (
            CLASSIC,
            "D6 hit carrier; C6 miss; G6 miss",
            "hint-only-room",
            {"line": "row", "line_label": "D"},
        ),
        (CLASSIC, "D4 hit carrier; C4 miss; G4 miss", "hint-sure-from-ship", CARRIER),
        (
            CLASSIC,
            "D4 hit carrier; D5 hit carrier",
            "hint-ship-along",
            {"ship": "Carrier", "line": "row", "line_label": "D"},
        ),
        (CLASSIC, "B7 hit carrier; D7 hit carrier", "hint-between", {"square": "C-7"}),
        (
            CLASSIC,
            "E5 hit carrier; D5 miss; E4 miss",
            "hint-beyond-ship",
            {"ship": "Carrier", "square": "E-8"},
        ),
        (HARDER, "D4 hit", "hint-beside-hit", {"hit_square": "D-4"}),
        (HARDER, "D4 hit; E4 hit", "hint-hits-along", {"squares": ["D-4", "E-4"], "square": "F-4"}),
        (
            HARDER,
            "A6 miss; F6 hit; F5 miss; E6 miss; G6 sunk Patrol boat; A5 miss; D7 miss; J5 hit; "
            "J6 miss",
            "hint-beyond-hit",
            {"hit_square": "J-5", "square": "J-3"},
        ),
        (
            HARDER,
            "E4 hit; E3 hit; E2 miss; E6 hit; E5 sunk Destroyer; E7 miss; D6 miss; F6 miss; "
            "D3 miss",
            "hint-sure-from-hit",
            {"hit_square": "E-3", "square": "F-3"},
        ),
    ],
)
def test_the_sentence_teaches_what_the_position_calls_for(rules, shots, key, params):
    view = View(rules, read_shots(shots.replace("; ", "\n"), rules))
    data = hint_data(view)
    assert data["reason"].key == key
    assert params.items() <= {"square": data["square"], **data["reason"].params}.items()
    assert hint(view).to_dict() == in_words(hint_data(view))


def test_the_heat_map_is_the_solvers():
    view = played(CLASSIC, 1, shots=20).view(0)
    assert hint(view).to_dict()["odds"] == odds(CLASSIC, view.fired).to_dict()["odds"]


def test_a_review_shows_the_percentages_that_the_hint_showed():
    game = played(CLASSIC, 1, shots=12)
    fired = game.view(0).fired
    for number, shot in enumerate(review(Record(game))["players"][0]["shots"]):
        hinted = hint(View(CLASSIC, fired[:number])).to_dict()["odds"]
        for square, chance in shot["odds"].items():
            assert int(100 * chance + 0.5) == int(100 * hinted[square] + 0.5)


def test_a_finished_game_has_no_hint():
    with refused(RedpegError, Message("error-nothing-to-find")):
        hint(played(CLASSIC, 1).view(0))
