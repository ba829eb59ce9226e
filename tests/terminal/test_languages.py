"""The terminal game in each language."""

# ruff: noqa: RUF001

import ctypes
import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from redpeg import RedpegError
from redpeg.messages import Message, Wording, languages
from redpeg.records import read_record, read_shots
from redpeg.terminal import sentences
from redpeg.terminal.language import bare, looks_like_square, speaking, system_language, worded
from redpeg.terminal.vocabulary import COMMANDS, command_named, words_for
from tests.support import SHIPS, words_in
from tests.terminal.games import SQUARES, shots
from tests.terminal.screens import playing, run_async
from tests.terminal.test_pseudo_terminal import Terminal

each_language = pytest.mark.parametrize("language", languages())


def typed(language, *commands):
    return [words_for(command, language)[0] for command in commands]


@each_language
def test_every_typed_word_means_one_command_and_no_square(language):
    with speaking(language):
        for command in COMMANDS:
            for word in words_for(command, language):
                assert command_named(word) == command_named(word.upper()) == command
                assert not looks_like_square(word)


@each_language
def test_a_game_typed_in_any_language_leaves_the_same_record(play, language):
    def record(language):
        wording, (down,) = Wording(language, language), typed(language, "down")
        placing = [
            " ".join([wording.ship(ship), *map(wording.square, ends.split())])
            for ship, ends in SHIPS.items()
        ]
        moved = f"{wording.ship('Patrol boat').lower()} {wording.square('H-10')} {down}"
        squares = [wording.square(square).lower() for square in SQUARES[::7]]
        script = [*placing, moved, *typed(language, "ready"), *squares]
        script += typed(language, "resign", "yes", "save")
        play(script, "--language", language, "--seed", 1)
        saved = Path("redpeg-game-1.txt")
        text = saved.read_text(encoding="utf-8")
        saved.unlink()
        return text

    english = record("en")
    assert "H-10 I-10" in english
    assert record(language) == english


@each_language
def test_the_shots_that_a_game_prints_read_back_as_a_list(play, language):
    squares = [Wording(language, language).square(square) for square in SQUARES[:40]]
    options = "--language", language, "--seed", 1, "--bonus", 2, "--opponent-bonus", 4
    said = play([*squares, *typed(language, "resign", "yes", "save")], *options)
    game = read_record(Path("redpeg-game-1.txt")).game
    told = re.findall(r"^.* \w-\d+\. .*", said.partition(squares[-1])[0], re.MULTILINE)[1:]
    assert read_shots("\n".join(told), game.rules) == game.view(0).fired[:39]
    with speaking(language):
        to_a_friend = SimpleNamespace(against_friend=True)
        calls = [worded(sentences.call(to_a_friend, report)) for report in game.view(0).fired]
    assert read_shots("\n".join(calls), game.rules) == game.view(0).fired


@pytest.mark.parametrize(
    ("language", "bot", "expected"),
    [
        ("fr", "captain", ["contre le Capitaine", "Le Capitaine tire", "Le Capitaine a gagné"]),
        ("es", "cadet", ["contra el Cadete", "El Cadete dispara", "Flota del Cadete"]),
        ("de", "cadet", ["gegen den Kadetten", "Der Kadett schießt", "Flotte des Kadetten"]),
    ],
)
def test_the_computers_name_has_its_article_and_case(play, language, bot, expected):
    said = play(["a1", "a2", "resign", "yes"], "--language", language, "--vs", bot)
    assert [words for words in expected if words not in said] == []


def test_windows_gives_its_own_language_unless_a_variable_is_set(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0C07)  # Austrian German
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr("redpeg.terminal.language.sys", SimpleNamespace(platform="win32"))
    assert system_language() == "de"
    monkeypatch.setenv("LANG", "fr_FR")
    assert system_language() == "fr"


def test_nothing_in_a_russian_game_is_left_in_latin_letters(play):
    asked = "help", "fleet", "grid", "rules", "score", "ships", "hits", "last", "log"
    script = [*typed("ru", "help", "shuffle", "fleet", "grid", "ready"), "а1", "в 2", "К-10", "а1"]
    script += ["ряд в", "столбец 2", "клетка в2", "чепуха", "я1", *typed("ru", *asked)]
    said = play(
        [*script, *typed("ru", "resign", "yes", "rematch")], "--language", "ru", "--seed", 1
    )
    assert "К-10. " in said
    not_words = r"Redpeg|redpeg play|Enter|\b[oX]\b"  # the last two are pegs
    assert re.findall(r".*[A-Za-z].*", re.sub(not_words, "", said)) == []


@pytest.mark.parametrize(("language", "square"), [("ru", "b2"), ("de", "в2")])
def test_a_square_in_the_other_alphabet_is_refused_and_costs_no_shot(play, language, square):
    said = play(["ready", square], "--language", language, "--first", "me")
    assert bare(words_in(language)("error-foreign-letter", text=square[0])) in bare(said)
    assert shots(play(["resume", "log"])) == []


def test_a_game_begun_in_one_language_is_resumed_in_another(play):
    play(["д4", "к1"], "--language", "ru", "--first", "me")
    assert shots(play(["resume", "log"]))[-2:] == ["E-4", "J-1"]


def test_a_script_is_read_in_english_whatever_the_system_speaks(play, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ru")
    assert shots(play(["b2"])) == ["B-2"]


def test_an_unknown_language_is_refused_with_the_choices(play):
    with pytest.raises(RedpegError, match=r'no language "xx"\. Choose de, en'):
        play([], "--language", "xx")


@pytest.mark.parametrize(
    ("env", "language"),
    [
        ({"LANGUAGE": "", "LC_ALL": "", "LC_MESSAGES": "", "LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANGUAGE": "pt_BR:es", "LANG": "de_DE.UTF-8"}, "es"),
        ({"LANGUAGE": "ru", "PYTHONIOENCODING": "ascii"}, "en"),
    ],
)
def test_a_person_gets_the_systems_language_if_the_terminal_can_show_it(env, language):
    with Terminal("--plain", **env) as game:
        game.answer(words_in(language)("terminal-place"), "\x04")
        assert game.status() == 0


@each_language
@run_async
async def test_nothing_is_cut_off_in_80_by_24(language):
    async def whole(game, key, **params):
        await game.until(words_in(language)(key, **params))
        await game.until(lambda: game.text.rstrip().endswith(leave), seconds=5)
        assert "…" not in game.text, game.text

    leave = words_in(language)("terminal-key-quit")
    with speaking(language):
        async with playing(menu=True) as game:
            await whole(game, "terminal-home-opponent")
            game.type("\n")
            await whole(game, "terminal-place")
            game.type("\n")
            await game.until(words_in(language)("terminal-fire-at"))
            captain = Message("bot-captain")
            await whole(game, "terminal-afloat", who="other", name=captain, count=5, total=5)
