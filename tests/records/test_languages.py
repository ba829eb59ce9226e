"""Shot lists in each language, and in Russian's row letters."""

# ruff: noqa: RUF001 - the look-alike letters are the point

import json
import sys
from subprocess import run

import pytest

from redpeg import Rules
from redpeg.core.reports import Result
from redpeg.messages import Message, Wording, languages
from redpeg.records import LineError
from tests.commands import run_here
from tests.core.refusals import refused
from tests.records.saved import WAYS
from tests.records.test_shot_list import SHOTS, read
from tests.support import CLASSIC

UNNAMED = Rules(announce="unnamed")
PLAIN = [("D-4", "hit", None), ("F-10", "miss", None), ("D-5", "sunk", None)]
TYPED = {
    "es": "D4 tocado\nF10 agua\nD5 ¡Tocado y hundido!\n",
    "fr": "D4 touché\nF10 à l’eau\nD5 Touché-coulé !\n",
    "de": "D4 Treffer\nF10 Wasser\nD5 Treffer, versenkt!\n",
    "ru": "Г4 ранил\nЕ10 мимо\nГ5 Убил!\n",
    "ru, Latin rows": "D4 ранил\nF10 мимо\nD5 убил\n",
}
UNICODE_WAYS = {name: save for name, save in WAYS.items() if name != "Windows-1252"}

each_language = pytest.mark.parametrize("language", languages())


def typed(language, name):
    return [word.strip() for word in Wording(language).words(Message(f"typed-{name}")).split(",")]


def sheet(language):
    """A spreadsheet with the first word that the language gives for each thing."""
    wording = Wording(language, letters=language)
    hit, miss, yes, no = (typed(language, name)[0] for name in ("hit", "miss", "yes", "no"))
    ship = wording.ship("Patrol boat")
    rows = [
        [typed(language, f"heading-{part}")[0] for part in ("ship", "square", "sunk", "result")],
        [ship, wording.square("D-4"), no, hit],
        ["", wording.square("F-10"), "", miss],
        [ship, wording.square("D-5"), yes, hit],
    ]
    return "".join(";".join(row) + "\r\n" for row in rows)


@pytest.mark.parametrize("save", UNICODE_WAYS.values(), ids=UNICODE_WAYS)
@pytest.mark.parametrize("text", TYPED.values(), ids=TYPED)
def test_a_list_reads_the_same_in_any_language_however_it_was_saved(text, save):
    assert read(save(text), UNNAMED) == PLAIN


@pytest.mark.parametrize(
    "text",
    [
        "Touché-coulé du 3 mai\nD4 touche\nF10 a l'eau\nD5 coule",
        "Tiro 1: D4 tocado\nTiro 2: F10 miss\nTiro 3: 5 D hundido",
        "Ход 1: г-4 ранил\nХод 2: 10е мимо\nХод 3: Г 5 убил",
        "D4 tocado # hundido, creo\nF10 agua # tocado\nD5 hundido",
        "Zeile,Spalte,Ergebnis\nD,4,Treffer\nF,10,Wasser\nD,5,versenkt",
        "Square,Result\nD4,Treffer\nF10,Wasser\nD5,versenkt",
    ],
)
def test_a_list_reads_the_same_however_it_was_typed(text):
    assert read(text, UNNAMED) == PLAIN


@each_language
@pytest.mark.parametrize("result", Result)
def test_every_answer_in_a_catalogue_means_what_it_is_listed_for(language, result):
    for word in typed(language, result):
        assert read(f"D4 {word}", UNNAMED) == [("D-4", result, None)], word


@each_language
def test_every_ship_is_known_by_its_name_in_the_language(language):
    hit = typed(language, "hit")[0]
    for ship in CLASSIC.ships:
        name = Wording(language).ship(ship.name)
        for answer in (f"{hit}, {name}", f"{name} {hit}", f"{hit} {ship.name}"):
            assert read(f"D4 {answer}") == [("D-4", "hit", ship.name)], answer


@each_language
def test_a_spreadsheet_reads_by_the_languages_headings(language):
    assert read(sheet(language).encode("utf-8-sig")) == SHOTS


@pytest.mark.parametrize("language", ["es", "fr", "de"])
def test_a_western_spreadsheet_reads_as_windows_saves_it(language):
    assert read(sheet(language).encode("cp1252")) == SHOTS


def test_a_file_from_russian_excel_reads_for_a_russian_reader():
    assert read(sheet("ru").encode("cp1251"), language="ru") == SHOTS
    assert read(TYPED["ru"].encode("cp1251"), UNNAMED, language="ru") == PLAIN


@pytest.mark.parametrize(("encoding", "language"), [("cp1251", "en"), ("koi8-r", "ru")])
def test_shots_in_another_code_page_than_the_readers_are_refused(encoding, language):
    for text in (sheet("ru"), TYPED["ru"], TYPED["ru, Latin rows"], "A1 miss\nВ2 мимо"):
        with pytest.raises(LineError):
            read(text.encode(encoding), UNNAMED, language=language)


def test_a_title_or_a_note_in_an_old_encoding_does_no_harm():
    text = "Игра с папой\nSquare;Result;Notes\nA1;miss;обидно"
    assert read(text.encode("cp1251")) == [("A-1", "miss", None)]


def test_a_ship_of_ones_own_keeps_its_name():
    rules = Rules.from_dict({"ships": [{"name": n, "length": 2} for n in ("Niña", "Niña #2")]})
    assert read("A1 tocado la Niña # 3\nB1 Niña #2 tocada", rules) == [
        ("A-1", "hit", "Niña"),
        ("B-1", "hit", "Niña #2"),
    ]


@pytest.mark.parametrize(
    ("preset", "text", "ships"),
    [
        ("classic", "D4 touché contre-torpilleur\nA1 touché torpilleur", "Destroyer, Patrol boat"),
        ("classic", "D4 Touché ! Tu as touché mon cuirassé", "Battleship"),
        ("classic", "Г4 ранил подводную лодку", "Submarine"),
        ("classic-1990", "D4 touché torpilleur\nA1 touché contre-torpilleur", "Destroyer, Cruiser"),
        ("classic-1990", "D4 touché croiseur", "Battleship"),
        ("classic-1990", "D4 touché croiseur\nA1 touché cuirassé", "Cruiser, Battleship"),
        ("classic-1990", "D4 touché croiseur\nD5 touché croiseur\nD6 coulé croiseur", "Cruiser"),
    ],
)
def test_a_ship_is_known_by_the_names_of_other_editions(preset, text, ships):
    named = dict.fromkeys(ship for *_, ship in read(text, Rules.preset(preset)))
    assert ", ".join(named) == ships


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("D4 touché croiseur\nD5 coulé croiseur", r'"croiseur" .* length 4\. .* number 2 '),
        ("D4 touché destroyer\nD5 touché torpilleur", r'"torpilleur" .* length 2\. .*"destroyer"'),
    ],
)
def test_a_name_that_cannot_be_that_ships_is_refused_as_typed_with_the_lengths(text, cause):
    with pytest.raises(LineError, match=f"Line 2: {cause}.*Croiseur 4, Frégate 3"):
        read(text, Rules.preset("classic-1990"))


def test_each_russian_letter_is_the_row_in_its_place():
    text = "\n".join(f"{letter}1 мимо" for letter in "АБВГДЕЖЗИК")
    assert [square for square, *_ in read(text)] == [f"{letter}-1" for letter in "ABCDEFGHIJ"]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("Д5 мимо\nB2 мимо", 2, Message("error-two-alphabets", text='"B"', line=1)),
        ("B2 мимо\n\nВ3 мимо", 3, Message("error-two-alphabets", text='"В"', line=1)),
        ("Ход 1: Д5 мимо\nE2 miss", 2, Message("error-two-alphabets", line=1)),
        ("В2 miss", 1, Message("error-foreign-letter", text='"В"')),
        ("А1 мимо\nВ2 miss", 2, Message("error-foreign-letter", text='"В"')),
        ("Л1 мимо", 1, Message("error-off-lettered-grid", text='"Л1"', last="К-10")),
        ("Й1 мимо", 1, Message("error-off-lettered-grid", text='"Й1"')),
        ("Д11 мимо", 1, Message("error-off-lettered-grid", first="А-1")),
        ("А1 мимо\nД5 2 раза мимо", 2, Message("error-not-a-shot")),
        ("34 мимо\nА1 мимо", 1, Message("error-not-a-shot")),
        ("Д5 мимо\nд-5 мимо", 2, Message("error-shot-on-two-lines", square="Д-5")),
        ("А1 мимо\nД5", 2, Message("error-answer-missing", square="Д-5")),
        ("Tiro 1: D 4 tocado\nE2 miss", 1, Message("error-ship-unnamed")),
        ("A1 agua\nA2 no tocado", 2, Message("error-not-an-answer", square="A-2")),
        ("A1 agua\nA2 ¿agua?", 2, Message("error-not-an-answer", square="A-2")),
        ("A1 agua tocado", 1, Message("error-not-an-answer")),
        ("A1 agua A2 agua", 1, Message("error-several-squares")),
        ("A1 agua\nA2 agua\nA3 Wasser", 3, Message("error-not-an-answer", text='"wasser"')),
        ("A1 tocado canoa", 1, Message("error-unknown-ship", text='"canoa"')),
        ("A1 tocado # submarino", 1, Message("error-ship-unnamed")),
        ("A1 agua submarino", 1, Message("error-miss-names-ship")),
        ("Jugador;Casilla;Resultado\nAna;A1;agua\nLuz;A2;agua", 3, Message("error-second-player")),
    ],
)
def test_a_fault_is_refused_with_its_line_and_cause(text, line, cause):
    with refused(LineError, cause) as caught:
        read(text)
    assert caught.value.line == line


def test_the_odds_of_a_russian_list_say_which_row_is_which(tmp_path):
    (path := tmp_path / "shots.txt").write_text("В2 мимо", encoding="utf-8")
    done = run_here("odds", path, "--json")
    odds = json.loads(done.stdout)["odds"]
    assert odds["C-2"] == 0 < odds["B-2"]
    assert "В is C, Г is D" in done.stderr


def test_an_english_list_loads_no_catalogue():
    code = (
        "import sys, redpeg, redpeg.records\n"
        "assert redpeg.records.read_shots('My game\\nA1 miss', redpeg.Rules())\n"
        "assert 'redpeg.messages.catalogue' not in sys.modules"
    )
    run([sys.executable, "-c", code], check=True, timeout=60)


def test_a_german_ship_may_be_spelt_with_no_umlaut():
    assert read("D4 Treffer, Zerstoerer\n", CLASSIC) == [("D-4", "hit", "Destroyer")]


def test_an_unknown_ship_is_quoted_with_its_own_letters():
    with pytest.raises(LineError, match='no ship "крейсер"'):
        read("В3 ранил, крейсер\n", CLASSIC)
