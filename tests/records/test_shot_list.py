import pytest

from redpeg import RedpegError, Rules
from redpeg.records import LineError, read_shots
from tests.records.saved import however_saved
from tests.support import CLASSIC

CLEAN = "D-4 Hit. Patrol boat.\nF-10 Miss.\nD-5 Hit and sunk. Patrol boat.\n"
SHOTS = [("D-4", "hit", "Patrol boat"), ("F-10", "miss", None), ("D-5", "sunk", "Patrol boat")]


def read(text, rules=CLASSIC):
    return [tuple(report.to_dict().values()) for report in read_shots(text, rules)]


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


@pytest.mark.parametrize("text", ["", "\n", "# nothing yet\n", "square,result,ship\n"])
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
        ("A1 miss\nA2 mis", 2, '"mis" is not an answer'),
        ("A1 mis\nA2 miss", 1, '"mis" is not an answer'),
        ("44 miss\nA2 miss", 1, "is not a shot"),
        ("DD4 hit carrier\nA2 miss", 1, "is not a shot"),
        ("K4 miss\nA2 miss", 1, "K-4 is off the grid"),
        ("A1 miss\nand then I won", 2, "is not a shot"),
        ("Dear diary", 1, "is not a shot, and none follows"),
        ("A1", 1, "A-1 has no answer"),
        ("A1 hit", 1, "needs the ship's name"),
        ("A1 hit canoe", 1, 'no ship "canoe"'),
        ("A1 miss carrier", 1, "cannot name a ship"),
        ("A1 miss A2 miss", 1, "is not an answer"),
        ("A1 miss\n\na-1 miss", 3, "already fired at, on line 1"),
        ("player,square,result\nme,A1,miss\nyou,A2,miss", 3, "second player"),
        ("square,result,sunk\nA1,miss,perhaps", 2, "takes yes or no"),
        ("square,result,sunk\nA1,miss,yes", 2, "is not an answer"),
        ("square,result,result\nA1,miss,hit", 1, "two columns"),
        ('square,result,note\nA1,miss,"so\nA2,miss,', 2, "quotation marks"),
        ("square,result\nA1,miss\n,miss", 3, "is not a shot"),
        ("A1 miss\n" + "x" * 5000, 2, "over 4,000 characters"),
    ],
)
def test_a_fault_is_refused_with_its_line_and_cause(text, line, cause):
    with pytest.raises(LineError, match=f"^Line {line}: .*{cause}") as caught:
        read(text)
    assert caught.value.line == line


def test_an_answer_may_not_say_more_than_the_rules_do():
    with pytest.raises(LineError, match="names a ship"):
        read("A1 hit carrier", Rules.preset("hard-salvo"))
    with pytest.raises(LineError, match="only hit or miss"):
        read("A1 sunk", Rules(announce="none"))


def test_a_ship_may_have_an_awkward_name():
    names = ["Boat", "Boat #2", "Sunk"]
    rules = Rules.from_dict({"ships": [{"name": name, "length": 2} for name in names]})
    text = "A1 hit boat #2 # yes\nB1 hit boat # 3\nC1 Hit. Sunk."
    assert read(text, rules) == [
        ("A-1", "hit", "Boat #2"),
        ("B-1", "hit", "Boat"),
        ("C-1", "hit", "Sunk"),
    ]
    with pytest.raises(LineError, match="could be"):
        read("C1 hit sunk", rules)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\n" * 500_001, "limit of 500 KB"),
        (b"PK\x03\x04", "not plain text"),
        (b"a\0bcdef", "not plain"),
    ],
    ids=["large", "workbook", "binary"],
)
def test_what_is_not_a_small_text_is_refused(data, cause):
    with pytest.raises(RedpegError, match=cause):
        read(data)
