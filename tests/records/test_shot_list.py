import pickle

import pytest

from redpeg import RedpegError, Rules, Ship
from redpeg.messages import Message
from redpeg.records import LineError, read_shots
from tests.core.refusals import refused
from tests.records.saved import however_saved
from tests.support import CLASSIC

CLEAN = "D-4 Hit. Patrol boat.\nF-10 Miss.\nD-5 Hit and sunk. Patrol boat.\n"
SHOTS = [("D-4", "hit", "Patrol boat"), ("F-10", "miss", None), ("D-5", "sunk", "Patrol boat")]


def read(text, rules=CLASSIC, **options):
    return [tuple(report.to_dict().values()) for report in read_shots(text, rules, **options)]


@however_saved
def test_a_list_reads_the_same_however_it_was_saved(save):
    assert read(save(CLEAN)) == SHOTS


@pytest.mark.parametrize(
    "text",
    [
        "# mine\nd4 hit patrol boat # at last\nf10 miss\n\nD5 sunk patrol boat",
        "4 D hit the patrol boat\n10F - missed!\n3 D 5: patrol boat sunk",
        "- D\u20134: hit (Patrol-boat)\n- F,10 miss\n- \uff24\uff15 hit & sunk, patrol boat",
        "Turn 1: D4 hit a patrol boat\n[2] F10 [miss]\n3rd D5 You sunk my patrol boat!",
        "Hit or miss\nD4 hit on the patrol boat\nF10 miss\nMove 3) D5 sank my patrol boat",
        "💥 D.4 - Hit, patrol boat\n🌊 F.10 - Miss 🌊\n3. ☠️ D/5 sunk patrol boat 🎉",
        "D4 You hit my PT boat\nF10 you missed\nD5 Hit! You sank my patrol boat!",
        "31/12/2026\nA v B\n1. Ana: D-4 Hit. Patrol boat.\n3. Ana: F10 miss\nAna\tD5\tsunk patrol",
        "D-4,hit,Patrol boat\nF-10,miss,\nD-5,sunk,Patrol boat\n,,\n",
        "1;D;4;hit;Patrol boat\n2;F;10;miss;\n3;D;5;sunk;Patrol boat",
        '"D-4","hit","Patrol boat"\n"F-10","miss",""\n"D-5","sunk","Patrol boat"',
        "Square Result Ship\nD-4 hit Patrol boat\nF-10 miss\nD-5 sunk Patrol boat",
        "square,result,ship\nD,4,hit,Patrol boat\nf10 miss\nD5,sunk,Patrol boat",
    ],
)
def test_a_list_reads_the_same_however_it_was_typed(text):
    assert read(text) == SHOTS


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize(
    "table",
    [
        "Square|Result|Ship\nD-4|hit|Patrol boat\nF-10|miss|\nD-5|sunk|Patrol boat\n||",
        "Square|Result|Ship|Sunk?\nD4|hit|Patrol boat|no\nF10|miss||\nD5|hit|Patrol boat|Yes",
        "sep=|\nMy game||\n#|Ship|Answer|Shot\n"
        "1|Patrol boat|Hit|D4\n2|-|Miss|F10\n3|Patrol boat|Sunk|D5",
        "Shot|Row|Column|Result|Ship\n1|D|4|hit|Patrol boat\n2|F|10|miss\n3|D|5|sunk|Patrol boat",
        '"Square"|"Result"|"Notes"\nD4|Hit. Patrol boat.|"A1 miss|\nI think"\n'
        "F10|Miss.|\nD5|sunk patrol boat|",
    ],
)
def test_a_spreadsheet_reads_by_its_header(table, delimiter):
    assert read(table.replace("|", delimiter)) == SHOTS


@pytest.mark.parametrize(
    "text", ["", b"", "\r\n".encode("utf-16"), "\n", "# nothing yet\n", "square,result,ship\n"]
)
def test_a_list_may_be_empty(text):
    assert read(text) == []


def test_each_report_knows_its_line():
    assert [report.line for report in read_shots("Title\n\nA1 miss\n# x\nA2 miss", CLASSIC)] == [
        3,
        5,
    ]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("A1 miss\nA2 mis", 2, Message("error-not-an-answer", text='"mis"')),
        ("A1 mis\nA2 miss", 1, Message("error-not-an-answer", text='"mis"')),
        ("44 miss\nA2 miss", 1, Message("error-not-a-shot")),
        ("DD4 hit carrier\nA2 miss", 1, Message("error-not-a-shot")),
        ("K4 miss\nA2 miss", 1, Message("error-off-grid", square="K-4")),
        ("B.3 raak\nB.4 gezonken\nE2 miss", 1, Message("error-not-an-answer", square="B-3")),
        ("K12 splash\nE2 miss", 1, Message("error-off-grid", square="K-12")),
        ("Me: C7, splash\nE2 miss", 1, Message("error-not-a-shot")),
        ("Δ5 νερό\nE2 miss", 1, Message("error-foreign-letter", text='"Δ"')),
        ("E2 miss\n2. \u04104 miss", 2, Message("error-foreign-letter", text='"\u0410"')),
        ("Row 3, Column 7: splash\nE2 miss", 1, Message("error-row-number")),
        ("Row,Column,Result\n3,7,miss", 2, Message("error-row-number")),
        ("A1 miss\nand then I won", 2, Message("error-not-a-shot")),
        ("Dear diary", 1, Message("error-no-shots")),
        ("A1", 1, Message("error-answer-missing", square="A-1")),
        ("A1 hit", 1, Message("error-ship-unnamed")),
        ("A1 hit canoe", 1, Message("error-unknown-ship", text='"canoe"')),
        ("A1 miss carrier", 1, Message("error-miss-names-ship")),
        ("A1 miss A2 miss", 1, Message("error-several-squares")),
        ("A1 hit: A2 miss", 1, Message("error-several-squares")),
        ("A1 B3 C5 D7 E9: 2 hits", 1, Message("error-several-squares")),
        ("Salvo 1: A1, B3 - no hits\nE2 miss", 1, Message("error-several-squares")),
        ("Me: A1 miss\nYou: A2 miss", 2, Message("error-second-player")),
        ("A1 miss\nMaybe: A2 miss", 2, Message("error-second-player")),
        ("Ana fires at A-1. Miss.\nBo fires at A-2. Miss.", 2, Message("error-second-player")),
        ("Mine\n  1 2 3\nA . . .\nB o . X\nD3 miss", 2, Message("error-drawn-grid")),
        ("D3 miss\n\nA o . . .", 3, Message("error-drawn-grid")),
        (";A;B;C\n1;miss;;hit\nD3 miss", 1, Message("error-drawn-grid")),
        ("....\n.XXo\nD3 miss", 2, Message("error-drawn-grid")),
        ("|A|M| |H|\nD3 miss", 1, Message("error-drawn-grid")),
        ("🟦🟦💥🟦\n🟦🟦🟦🟦\nD3 miss", 1, Message("error-drawn-grid")),
        ("A1 miss\n\na-1 miss", 3, Message("error-shot-on-two-lines", line=1)),
        ("player,square,result\nme,A1,miss\nyou,A2,miss", 3, Message("error-second-player")),
        ("square,result,sunk\nA1,miss,perhaps", 2, Message("error-sunk-column")),
        ("square,result,sunk\nA1,miss,yes", 2, Message("error-not-an-answer")),
        ("square,result,result\nA1,miss,hit", 1, Message("error-column-twice")),
        ('square,result,note\nA1,miss,"so\nA2,miss,', 2, Message("error-unpaired-quotes")),
        ("square,result\nA1,miss\n,miss", 3, Message("error-not-a-shot")),
        ("A1 miss\n" + "x" * 5000, 2, Message("error-line-too-long", most=4000)),
    ],
)
def test_a_fault_is_refused_with_its_line_and_cause(text, line, cause):
    with refused(LineError, cause) as caught:
        read(text)
    assert caught.value.line == caught.value.message.params["line"] == line


def test_an_answer_may_not_say_more_than_the_rules_do():
    with refused(LineError, Message("error-ship-named", result="hit")):
        read("A1 hit carrier", Rules.preset("hard-salvo"))
    with refused(LineError, Message("error-sinking-told")):
        read("A1 sunk", Rules(announce="none"))


def test_a_ships_other_name_gives_way_to_a_ship_that_is_really_called_so():
    text = "F3 hit Aircraft Carrier\nA1 hit sub"
    assert [ship for *_, ship in read(text)] == ["Carrier", "Submarine"]
    rules = Rules(ships=(*CLASSIC.ships, Ship("Sub", 2)))
    assert [ship for *_, ship in read(text, rules)] == ["Carrier", "Sub"]


def test_a_ship_may_have_an_awkward_name():
    names = ["Boat", "Boat #2", "Sunk"]
    rules = Rules.from_dict({"ships": [{"name": name, "length": 2} for name in names]})
    text = "A1 hit boat #2 # yes\nB1 hit boat # 3\nC1 Hit. Sunk."
    assert read(text, rules) == [
        ("A-1", "hit", "Boat #2"),
        ("B-1", "hit", "Boat"),
        ("C-1", "hit", "Sunk"),
    ]
    with refused(LineError, Message("error-answer-ambiguous")):
        read("C1 hit sunk", rules)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\n" * 500_001, Message("error-file-too-large", kilobytes=500)),
        (b"PK\x03\x04", Message("error-not-text")),
        (b"a\0bcdef", Message("error-not-text")),
        (b"%PDF-1.7\nA1 miss", Message("error-not-text")),
        (b"{\\rtf1 A1 miss}", Message("error-not-text")),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81", Message("error-not-text")),
    ],
    ids=["large", "workbook", "binary", "PDF", "RTF", "picture"],
)
def test_what_is_not_a_small_text_is_refused(data, cause):
    with refused(RedpegError, cause):
        read(data)


UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_a_very_short_file_keeps_its_letters(encoding):
    for name in ("Zoë", "€", "ÉÈ", "O\u2019Neil", "Šárka \u2013 2"):
        rules = Rules.from_dict({"ships": [{"name": name, "length": 2}]})
        for title in ("", "BMX club\n", "OTTO\n"):
            assert read(f"{title}A1 hit {name}".encode(encoding), rules) == [("A-1", "hit", name)]


@pytest.mark.parametrize("encoding", UNICODE)
def test_a_file_may_open_in_any_alphabet(encoding):
    for title in ("Иван\n", "青\r\n", "😀 game\n\n"):
        assert read(f"{title}A1 miss".encode(encoding)) == [("A-1", "miss", None)]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le"])
def test_wide_text_with_no_byte_order_mark_is_refused_with_the_remedy(encoding):
    with refused(RedpegError, Message("error-not-text")):
        read("Иван\nA1 miss".encode(encoding))


def test_a_line_error_gives_its_cause_in_words_and_crosses_processes():
    with pytest.raises(LineError) as caught:
        read("\nA1")
    copy, cause = (
        pickle.loads(pickle.dumps(caught.value)),
        Message("error-answer-missing", square="A-1"),
    )
    assert (copy.line, copy.cause) == (2, str(cause))
    assert copy.message == Message("error-at-line", line=2, cause=cause)
