import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from redpeg import Fleet, RedpegError
from redpeg.core.text import clean_name
from redpeg.records import read_record
from redpeg.records.files import load_rules
from tests.commands import run_here
from tests.support import CLASSIC, PRESETS, ROOT, SHIPS, run_cli
from tests.terminal.games import (
    IN_ORDER,
    PLACING,
    SMALL,
    SMALL_SQUARES,
    SQUARE,
    SQUARES,
    about,
    answer,
    calls,
    fires,
    offered,
    pattern,
    refusal,
    score,
    shots,
    title,
    words,
    write,
)


def place(ship, first, last):
    return words("placing-position", ship=ship, first_square=first, last_square=last)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_pipe_of_squares_plays_a_whole_game_as_its_record_tells(play, preset):
    said = play([*SQUARES, "save"], "--rules", preset, "--vs", "captain", "--seed", 1)
    record = read_record(Path("redpeg-game-1.txt").read_bytes())
    assert record.ended == "sunk"
    assert record.game.rules.name == preset
    who = (None, "Captain")
    history = record.game.history
    assert calls(said) == [fires(r.square, answer(r.result, r.ship), who[p]) for p, r in history]
    assert shots(said) == [*map(str, record.game.rules.squares)][: len(shots(said))]
    assert (about("result-won-cheer"), about("result-won", "Captain"))[record.game.winner] in said
    assert about("result-fleet", "Captain") in said
    assert words("terminal-game-kept") not in said
    assert not offered(play([]))


def test_a_seed_repeats_the_game_and_its_rematch(play):
    script = [*SQUARES[:6], "resign", "yes", "rematch", *SQUARES[:6], "resign", "yes"]
    first, again, other = (play(script, "--seed", seed) for seed in (7, 7, 8))
    assert first == again != other
    rounds = first.split(words("terminal-new-round", round=2, score=score(0, "Sailor", 1)))
    assert sorted(len(shots(calls(part)[0], "Sailor")) for part in rounds) == [0, 1]


def test_a_resumed_game_is_the_game_that_was_never_stopped(play):
    whole = play([*SQUARES[:9], "resign", "yes", "record"], "--seed", 3, "--rules", "salvo")
    play(SQUARES[:4], "--seed", 3, "--rules", "salvo")
    rest = play(["resume", *SQUARES[4:9], "resign", "yes", "record"])
    assert [title("salvo", "Sailor") in game for game in offered(rest)] == [True]
    assert rest.partition("Redpeg record")[2] == whole.partition("Redpeg record")[2] != ""


def test_an_offer_to_resume_neither_swallows_a_square_nor_fires_it_in_the_old_game(play):
    first = play(["a1", "a2"], "--seed", 3)
    second = play(["a1", "a2", "a3"], "--seed", 3)
    assert shots(second) == ["A-1", "A-2", "A-3"]
    assert calls(second)[:4] == calls(first)[:4]
    assert shots(play(["resume 9", "resume 2", "log"]).partition(words("terminal-fire-at"))[2]) == [
        "A-1",
        "A-2",
    ]
    assert shots(play(["yes", "j10"])) == ["J-10"]  # "yes" is for the fleet, as with no offer
    assert len(offered(play(["forget", "forget"]))) == 3 + 2 + 1
    assert len(offered(play([]))) == 1


def test_a_question_does_not_swallow_a_square(play):
    said = play(["a1", "resign", "a2", "resign", "no", "a3"])
    assert shots(said) == ["A-1", "A-2", "A-3"]
    assert said.count(words("terminal-nothing-done")) == 2


def test_a_bad_line_is_explained_and_costs_nothing(play):
    bad = ["b4", "k1", "banana", "\x1b[31m", "x" * 50_000, "rematch", "save", "claim", "row 77"]
    said = play(["b4", *bad, "fire C 5"], "--seed", 5, "--rules", "salvo")
    assert calls(said) == calls(play(["new", "b4", "c5"], "--seed", 5, "--rules", "salvo"))
    assert any(
        words("error-already-fired", square="B-4", result=r) in said for r in ("hit", "miss")
    )
    assert refusal(CLASSIC.square, "K-1") in said
    assert words("terminal-error-plain-command", typed='"banana"') in said
    assert words("terminal-give-row", first="A", last="J") in said
    assert "\x1b" not in said
    assert max(map(len, said.splitlines())) < 200


@pytest.mark.parametrize(
    "typed",
    [
        "# my shots\r\n\r\nd4\r\n5E  # next\r\nF\u20136".encode("utf-8-sig"),
        "d4\r\ne5\r\nf6\r\n".encode("utf-16"),
        b"d4\re5\r\xff\xfe\x00\rf6",
    ],
)
def test_squares_read_the_same_however_they_were_saved(play, typed):
    assert shots(play(typed)) == ["D-4", "E-5", "F-6"]


def test_ships_are_placed_by_typing(play):
    wrong = ["carrier a1 b2", "carrier a8 across", "carrier a1 a3", "carrier", "patrol d3 down"]
    right = ["carrier a1 across", "Battleship: J-10 to J-7", "submarine e9 down", "patrol h1 i1"]
    said = play(["shuffle", "destroyer d3 d5", *wrong, "ready", *right, "ready", "fleet"])
    for ends in ("a1 b2", "a1 a3", ""):
        assert refusal(Fleet.place, CLASSIC, SHIPS | {"Carrier": ends}) in said
    assert words("terminal-error-overhang-across", ship="Carrier", square="A-8") in said
    assert re.search(pattern("error-overlap", ship=".+", other_ship=".+", square=SQUARE), said)
    placed = (re.escape(place(ship, *ends.split())) for ship, ends in SHIPS.items())
    assert re.search(".*\n".join(placed), said)


def test_it_answers_in_words_and_draws_only_when_asked(play):
    write("bot.py", IN_ORDER)
    asks = ["look j1", "look a1", "row J", "column 1", "ships", "fleet", "hits", "help"]
    said = play([*PLACING, *SQUARES[90:97], *asks], "--vs", "bot.py", "--first", "me")
    untried = words("terminal-not-tried")
    assert words("call", square="A-1", answer=untried) in said
    for first, last in (("J-8", "J-10"), ("A-1", "I-1")):
        assert words("terminal-run", first_square=first, last_square=last, answer=untried) in said
    afloat = words("terminal-full-stop", words=about("terminal-afloat", count=4, total=5))
    names = ["Battleship", "Destroyer", "Submarine", "Patrol boat"]
    assert f"{afloat} {words('terminal-ships-afloat', ships=names)}" in said
    assert f"{place('Carrier', 'A-1', 'A-5')} {words('terminal-ship-sunk')}" in said
    assert words("terminal-plain-help", ship="Destroyer", last_square="A-3") in said
    assert "thinking aloud" not in said
    assert words("board-target") not in said
    ocean = next(line for line in play(["resume", "grid"]).splitlines() if line.startswith("A  "))
    assert "".join(ocean.split()[12:]) == "XXXXX.o..."  # the miss at A-6 is not the latest


def test_two_players_share_one_pipe(play):
    twice = [square for square in SMALL_SQUARES for _ in range(2)]
    said = play(twice, "--vs", "human", "--rules", write("small.toml", SMALL), "--name", "Ana")
    assert shots(said, "Ana")[:1] == shots(said, "Player 2")[:1] == ["A-1"]
    assert answer("sunk", "Raft") in said
    assert not any(
        words("error-already-fired", square=s, result=r) in said
        for s in SQUARES
        for r in ("hit", "miss")
    )
    assert not shots(said)
    assert about("result-won-cheer") not in said


def test_a_record_never_replaces_a_file(play):
    write("mine.txt", "precious")
    said = play(["a1", "resign", "yes", "save mine.txt", "save no/where", "save", "save"])
    assert Path("mine.txt").read_text() == "precious"
    assert words("terminal-error-file-exists", file="mine.txt") in said
    assert re.search(pattern("terminal-error-cannot-write", file="no/where", cause=".+"), said)
    assert read_record(Path("redpeg-game-2.txt").read_bytes()).ended == "resigned"


def test_a_hint_names_a_square_not_yet_tried(play):
    said = play(
        ["hint", "b2", "hint"], "--rules", write("small.toml", SMALL), "--seed", 1, "--first", "me"
    )
    first, second = re.findall(
        pattern("terminal-hint", advice=f"Try ({SQUARE})\\. .+", chance=r"(\d+)%"), said
    )
    assert first == ("B-2", "33")  # 4 of the Raft's 12 places
    assert fires("B-2", answer("miss")) in said
    assert second[0] != "B-2"
    assert second[1] == "25"  # 2 of the 8 places left


def test_an_own_bot_resumes_from_another_folder(play, tmp_path, monkeypatch):
    play(["a1", "a2"], "--vs", write("bot.py", IN_ORDER) + ":InOrder", "--first", "me")
    monkeypatch.chdir(tmp_path.parent)
    (tmp_path / "bot.py").rename(tmp_path / "away.py")
    with pytest.raises(RedpegError, match=pattern("terminal-error-bot-missing", file=r".*bot\.py")):
        play(["resume", "a3"])
    (tmp_path / "away.py").rename(tmp_path / "bot.py")
    assert shots(play(["resume", "a3", "a4"]), "InOrder")[-2:] == ["A-3", "A-4"]


def test_an_own_bot_that_crashes_forfeits_with_the_reason_and_plays_the_rematch(play):
    write("bot.py", IN_ORDER.replace("[0]", "[0 if not view.fired else 999]"))
    said = play(["a1", "a2", "rematch", "ready"], "--vs", "bot.py", "--first", "me")
    assert f"{words('terminal-forfeits', name='bot')}. {about('result-won-cheer')}" in said
    assert "IndexError" in said
    second_round = words("terminal-new-round", round=2, score=score(1, "bot", 0))
    assert shots(said.partition(second_round)[2], "bot") == ["A-1"]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["--vs", "nobody"], pattern("terminal-error-opponent", cause=".*nobody.*")),
        (["--rules", "chess"], re.escape(refusal(load_rules, "chess"))),
        (["--name", "a\x1b[2Jb"], re.escape(refusal(clean_name, "a\x1b[2Jb"))),
        (["KQ7M-3XTR"], pattern("terminal-error-code")),
        (["KQ7M", "--server", "127.0.0.1:1"], pattern("terminal-error-code")),
        (["--server", "a b"], pattern("terminal-error-bad-address")),
        (["--server", "127.0.0.1:99999"], pattern("terminal-error-bad-address")),
        (
            ["--server", "127.0.0.1:1", "--vs", "cadet"],
            pattern("terminal-error-server-with-options"),
        ),
        (["captain"], pattern("terminal-error-bad-link")),
        (["http://127.0.0.1:99999/#/join/a/b"], pattern("terminal-error-bad-link")),
        (["http://127.0.0.1:8765/#/watch/a/b"], pattern("terminal-error-watch-link")),
        (
            ["http://127.0.0.1:8765/#/join/a/b", "--seed", "0"],
            pattern("terminal-error-link-with-options"),
        ),
    ],
)
def test_bad_arguments_are_refused_with_the_cause(play, args, cause):
    with pytest.raises(RedpegError, match=cause):
        play([], *args)


def test_a_deleted_game_is_not_offered_again(play):
    said = play(["a1", "delete", "no", "a2", "delete", "yes", "a3"], "--first", "me")
    assert shots(said) == ["A-1", "A-2"]
    assert said.endswith(words("terminal-deleted") + "\n")
    assert not offered(play([]))


def test_corners_and_a_fixed_salvo_are_told_and_kept_to(play):
    ships = '[{name = "Raft", length = 2}, {name = "Tug", length = 2}]'
    rules = f"ships = {ships}\ntouching = false\ncorners = true\nsalvo = true\nsalvo_shots = 3\n"
    placing = ["raft a1 across", "tug b2 across", "ready", "tug b3 across", "ready"]
    said = play([*placing, "a1", "c3", "e5"], "--rules", write("r.toml", rules), "--first", "me")
    assert words("rules-corners") in said
    assert words("rules-fixed-salvo", count=3) in said
    assert words("rules-salvo") not in said
    assert words("rules-no-touching") not in said
    before_play = said.partition(words("turn-shots-left", count=3))[0]
    assert before_play.count(words("terminal-ask-placing")) == len(placing)
    assert shots(said) == ["A-1", "C-3", "E-5"]
    assert len(shots(said, "Sailor")) == 3


def test_a_salvo_on_one_line_is_fired_whole_or_not_at_all(play):
    wrong = ["a1 b2", "c3 k1", "c3 d4 e5 f6 g7", "c3 banana"]
    said = play(["a1", *wrong, "b2, C-3 d 4", "e5"], "--rules", "salvo", "--first", "me")
    assert shots(said) == ["A-1", "B-2", "C-3", "D-4", "E-5"]
    assert words("terminal-error-too-many", count=4) in said
    assert refusal(CLASSIC.square, "K-1") in said


def test_a_player_is_named_once_in_their_salvo(play):
    said = play(SQUARES[:6], "--rules", "salvo", "--vs", "human", "--first", "me", "--name", "Ana")
    assert (
        said.count(about("turn-aloud", "Ana")) == said.count(about("turn-aloud", "Player 2")) == 1
    )
    assert said.count(words("terminal-fire-at")) == 7


def test_bonus_shots_are_told_and_replayed_with_an_own_bot(play):
    bonus = "--bonus", 2, "--opponent-bonus", 1
    script = ["a1", "a2", "bonus 3", "a3", "resign", "yes", "save", "rematch", "f6"]
    said = play(
        script, "--vs", write("bot.py", IN_ORDER), "--rules", "quick", "--first", "me", *bonus
    )
    first, second = said.split("Round 2.")
    rule = "You: a bonus shot every 2 shots. bot: a bonus shot after every shot."
    assert rule in first.partition("Place your fleet")[0]
    assert words("terminal-error-bonus-fixed", bonus=rule) in first
    assert first.count("Your turn. Bonus shot! Fire at:") == 2  # asked again after the refusal
    assert re.findall(r"(\w+) fires? a bonus shot at (...)", first) == [
        ("bot", "A-2"),
        ("You", "A-3"),
        ("bot", "A-4"),
    ]
    assert rule in second
    assert "bot fires a bonus shot at A-2" in second
    replay = run_here("replay", "redpeg-game-1.txt").stdout
    assert "Player 1: a bonus shot every 2 shots.\nbot: a bonus shot after every shot." in replay
    assert re.findall(r"(\d)\. .*# bonus shot", replay) == ["3", "5", "7"]


def test_three_losses_bring_an_offer_of_bonus_shots_which_can_be_taken_and_dropped(play):
    lose, rule = ["a1", "resign", "yes"], "You: a bonus shot every 4 shots."
    script = [*lose, "rematch", *lose, "rematch", *lose, "bonus", "bonus 9", "bonus 2", *lose]
    rounds = re.split(r"Round \d\.", play([*script, "bonus 1"], "--rules", "quick"))
    offer = words("terminal-bonus-evener", number=2, bonus=rule)
    assert [part.count(offer) for part in rounds] == [0, 0, 1, 0, 0]
    assert "7. Sailor: a bonus shot after every shot." in rounds[2]
    assert rounds[2].count(words("terminal-bonus-pick", count=7)) == 2
    assert rule in rounds[3]
    assert words("bonus-none") in rounds[4]


def test_the_review_is_the_coachs_of_my_shots_and_waits_for_the_end(play):
    rules = write("small.toml", SMALL)
    said = play(
        ["a1", "review", *SMALL_SQUARES[1:], "review", "save"], "--rules", rules, "--seed", 1
    )
    mine, _ = json.loads(run_here("review", "redpeg-game-1.txt", "--json").stdout)["players"]
    assert words("error-record-not-yet") in said
    assert f"{mine['skill']['sentence']}\n{mine['luck']['sentence']}\n" in said
    assert about("result-shots", "Sailor") not in said


def test_bookmarks_of_the_first_release_are_offered_and_damaged_ones_are_passed_over(play, home):
    folder = home / "terminal"
    folder.mkdir(parents=True)
    kept = Path(shutil.copy(ROOT / "tests/fixtures/terminal-bookmark-v1.json", folder))
    data = json.loads(kept.read_bytes())
    for number, text in enumerate(["", "[]", "{", json.dumps(data | {"shots": "x"})]):
        (folder / f"{number}.json").write_text(text)
    said = play([])
    saved = {"title": "Salvo against Ana", "address": "http://127.0.0.1:8765", "count": 12}
    assert offered(said) == [words("terminal-bookmark-remote", **saved)]
    assert data["token"] not in said


def test_a_bookmark_of_the_second_format_is_offered(play, home):
    (home / "terminal").mkdir(parents=True)
    shutil.copy(ROOT / "tests/fixtures/terminal-bookmark-v2.json", home / "terminal")
    assert offered(play([])) == [
        words("terminal-bookmark", title=title("salvo", "Captain"), count=2)
    ]


def test_a_game_whose_bookmark_cannot_be_written_is_not_said_to_be_kept(play, home):
    home.mkdir()
    (home / "terminal").touch()
    said = play(["a1"])
    warning = words("terminal-error-no-bookmark", file=str(home / "terminal"), cause="?")
    assert said.count(warning.removesuffix("?.")) == 2  # as it happens, and on leaving
    assert words("terminal-game-kept") not in said


def test_a_console_that_cannot_encode_a_name_still_plays(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    done = run_cli("play", "--vs", "human", "--name", "Zoë 船", stdin="a1\nb2\né\n")
    assert (done.returncode, done.stderr) == (0, "")
    assert shots(done.stdout, re.escape("Zoe ?"))
    assert about("turn-aloud", "Player 2").replace("\u2019", "'") in done.stdout


def test_the_plain_game_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "redpeg", "play"]
    done = subprocess.run(
        command, input="a1\n", capture_output=True, text=True, check=True, timeout=120
    )
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "sqlalchemy" in imported
    assert not imported & {"textual", "rich", "numba", "numpy", "fastapi", "httpx", "alembic"}
