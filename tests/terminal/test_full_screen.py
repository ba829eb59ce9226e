import re
import threading
from pathlib import Path

import pytest

from redpeg import Rules
from redpeg.records import read_record
from redpeg.terminal.tui import battle
from tests.support import SHIPS
from tests.terminal.games import (
    IN_ORDER,
    PLACING,
    SMALL_SQUARES,
    about,
    answer,
    call,
    score,
    title,
    words,
    write,
)
from tests.terminal.screens import playing, run_async

MY_FLEET = "\n".join(PLACING[:-1]) + "\n"
TINY = Rules.from_dict({"rows": 3, "columns": 3, "ships": [{"name": "Raft", "length": 2}]})


@pytest.fixture(autouse=True)
def _quick_computer(monkeypatch):
    monkeypatch.setattr(battle, "SHOT_SECONDS", 0.02)


@pytest.mark.parametrize("rules", ["classic", "sea-battle"])
@run_async
async def test_both_whole_grids_are_visible_in_80_by_24(rules):
    async with playing(rules) as game:
        await game.begin()
        game.type("nonsense\n")
        await game.until(words("terminal-error-command", typed='"nonsense"'))
        await game.until(
            f"^Q {words('terminal-key-quit')}"
        )  # the note's line takes a frame to be made room for
        assert game.text.count("1  2  3  4  5  6  7  8  9 10") == 2
        for letter in "ABCDEFGHIJ":
            assert re.search(rf"{letter} ( \S ){{10}}.*{letter} ( \S ){{10}}", game.text)


@pytest.mark.parametrize("size", [(80, 24), (130, 40)])
@run_async
async def test_keys_mouse_and_typing_fire_at_the_square_under_those_labels(size):
    async with playing(size=size) as game:
        await game.begin()
        # The first Enter only aims, at E-5.
        game.press("enter", *["up"] * 4, *["left"] * 5, "enter")
        await game.until("A-10. ")
        await game.pilot.click(offset=game.where("J-1"))
        await game.until("J-1. ")
        await game.pilot.click(offset=game.where("C-3", grid=1))  # my own ocean
        game.type("b7\nj 10\nb7\n")
        again = [words("error-already-fired", square="B-7", result=r) for r in ("hit", "miss")]
        await game.until(lambda: any(refusal in game.text for refusal in again))
        fired = [str(report.square) for report in game.app.seat.view.fired]
        assert fired == ["A-10", "J-1", "B-7", "J-10"]
        rows = game.text.splitlines()
        numbers = next(row for row in rows if re.search(r" 1 +2 +3 ", row))
        for square in fired:
            (x, y), (letter, number) = game.where(square), square.split("-")
            assert game.face(square)[1] != "·"
            assert re.search("[A-J]", rows[y])[0] == letter
            assert numbers[x - 1 : x + 1].strip() == number


@run_async
async def test_pegs_differ_in_shape_and_colour_and_only_the_latest_miss_is_on_my_ocean():
    async with playing(vs=write("bot.py", IN_ORDER)) as game:
        await game.begin(MY_FLEET)
        game.type("j1\nj2\nj3\nj4\nj5\nj6\nj7\n")
        await game.until(call("A-7", "miss"))
        faces = [game.face(square, grid=1) for square in ("A-1", "A-6", "A-7", "D-3")]
        assert faces == ["▐X▌", " · ", ">●<", " d "]
        red, green = game.style("A-1", 1).bgcolor.triplet, game.style("A-7", 1).color.triplet
        assert (max(red), max(green)) == (red.red, green.green)
        assert about("terminal-afloat", count=4, total=5) in game.text
        assert "xxxxx Carrier" in game.text


@run_async
async def test_a_computers_salvo_is_shown_shot_by_shot_yet_never_delays_mine(monkeypatch):
    monkeypatch.setattr(battle, "SHOT_SECONDS", 3600)
    async with playing("salvo", first="opponent") as game:
        await game.until(words("terminal-place"))
        game.press("enter")
        await game.until(lambda: game.app.seat.view.your_turn)
        salvo = [call(r.square, r.result, r.ship) for r in game.app.seat.view.received]
        for number in (1, 2):
            game.app.screen.query_one(battle.Battle).next_shot()
            await game.until(salvo[number - 1])
            assert salvo[number] not in game.text
            assert about("turn-aloud", "Captain") in game.text
        game.type("a1\n")
        await game.until(words("turn-shots-left", count=4))
        assert all(shot in game.text for shot in salvo)


@run_async
async def test_every_shot_of_a_long_salvo_is_shown_in_80_by_24_with_the_bonus_ones_starred():
    bot = write("bot.py", IN_ORDER)
    async with playing("salvo", bot, first="opponent", bonus=(0, 1)) as game:
        await game.begin(MY_FLEET)
        game.type("j1 j2 j3 j4\n")
        await game.until(lambda: len(game.app.seat.view.received) == 20)
        await game.until(words("terminal-fire-at"))
        game.type("nonsense\n")
        await game.until(words("terminal-error-command", typed='"nonsense"'))
        mine = ["J-1", "J-2", "J-3", "J-4"]
        theirs = [f"{'★' * (1 - number % 2)}B-{number}" for number in range(1, 11)]
        await game.until(lambda: {*mine, *theirs} <= set(re.findall(r"★?\w-\d+", game.text)), 5)


@run_async
async def test_placing_by_keys_mouse_and_typing():
    async with playing() as game:
        await game.until(words("terminal-place"))
        game.press("down", "tab", "ctrl+s", "shift+tab")
        game.type(f"{MY_FLEET}carrier j1 across\n")
        game.press("right", "right", "enter")
        await game.until(
            words("error-overlap", ship="Battleship", other_ship="Carrier", square="J-7")
        )
        assert words("terminal-place") in game.text
        game.press("space")  # at the edge, it turns and slides inside
        await game.until("F-3 J-3")
        await game.pilot.click(offset=game.where("A-1"))
        await game.until("A-1 E-1")
        await game.pilot.click(offset=game.where("B-1"))  # a second click turns it
        await game.until("A-1 A-5")
        await game.pilot.mouse_down(offset=game.where("D-4"))
        await game.pilot.hover(offset=game.where("F-5"))
        await game.pilot.mouse_up(offset=game.where("F-5"))
        await game.until("F-4 F-6")
        await game.begin()
        assert game.app.seat.view.fleet.to_dict() == SHIPS | {"Destroyer": "F-4 F-6"}


@run_async
async def test_resigning_asks_first_then_shows_both_fleets_saves_and_rematches():
    async with playing() as game:
        await game.begin()
        game.type("a1\n")
        for keys in (["enter"], ["down", "enter"]):
            game.press("ctrl+r")
            await game.until(words("resign-no"))
            assert not game.app.seat.view.over
            await game.pilot.press(*keys)
        await game.until(about("result-resigned"))
        assert about("result-won", "Captain") in game.text
        hits = int(game.app.seat.view.fired[0].result != "miss")
        assert (
            words("terminal-tally", name=words("game-you"), hits=hits, shots=1, share=f"{hits:.0%}")
            in game.text
        )
        game.press("ctrl+s")
        await game.until(words("terminal-saved", file="redpeg-game-1.txt"))
        for grid, fleet in enumerate(
            read_record(Path("redpeg-game-1.txt").read_bytes()).game.fleets
        ):
            assert game.face(str(fleet.squares("Carrier")[2]), 1 - grid)[1] in "cCX"
        await game.pilot.click(offset=(5, 23))
        await game.until(words("terminal-round-score", round=2, score=score(0, "Captain", 1)))
        await game.begin()
        assert len(game.app.seat.view.received) == 1  # the other player starts


@run_async
async def test_two_players_never_see_each_others_fleet_even_on_resuming():
    async with playing(TINY, "human", name="[b]Ana[/]") as game:
        for name, place in (("[b]Ana[/]", "a1 a2"), ("Player 2", "c2 c3")):
            await game.until(words("cover-pass", name=name))
            assert words("board-ocean") not in game.text
            game.type(f" raft {place}\n\n")
        await game.until(words("cover-pass", name="[b]Ana[/]"))
        game.type(" c3\n\n")
        await game.until(words("cover-pass", name="Player 2"))
        assert call("C-3", "hit", "Raft") in game.text
    async with playing() as game:
        players = {"name": "[b]Ana[/]", "other_name": "Player 2"}
        both = words("terminal-title-shared", game=words("house-rules"), **players)
        await game.until(words("terminal-bookmark", title=both, count=1))
        game.press("enter")
        await game.until(words("cover-pass", name="Player 2"))
        game.type("\n\n ")
        await game.until(about("turn-aloud", "Player 2"))
        assert [game.face(s, grid=1)[1] for s in ("A-1", "C-2", "C-3")] == ["·", "r", "X"]
        game.type("b2\n")
        await game.until(words("cover-pass", name="[b]Ana[/]"))
        game.type(" c2\n")
        await game.until(about("result-won-cheer", "[b]Ana[/]"))
        game.press("ctrl+r")
        await game.until(words("terminal-key-uncover"))


@run_async
async def test_a_hint_draws_the_odds_and_the_game_goes_on_while_the_solver_warms_up(monkeypatch):
    from redpeg.solver import warmup

    compiled, warm_up = threading.Event(), warmup.warm_up
    monkeypatch.setattr(warmup, "progress", lambda rules=None: 0.45)
    monkeypatch.setattr(warmup, "warm_up", lambda: compiled.wait(60) and warm_up())
    async with playing(TINY, "random") as game:
        await game.begin()
        game.press("question_mark")
        await game.until(words("terminal-hint-progress", percent=40))
        game.press("down", "left")
        await game.until(lambda: game.face("B-1")[1] == "+")
        compiled.set()
        chance = words("terminal-hint", advice="", chance="33%").strip()
        await game.until(chance, seconds=200)
        assert [game.face(square).strip() for square in ("A-1", "A-2")] == ["17", "25"]
        assert game.style("A-1").bgcolor != game.style("A-2").bgcolor
        game.press("enter")
        await game.until(lambda: game.face("A-1") == " · ")
        assert game.face("B-2").strip() not in ("33", "·")


@run_async
async def test_the_largest_grid_scrolls_under_its_labels_even_in_a_tiny_window():
    async with playing(Rules(rows=26, columns=26)) as game:
        await game.begin()
        game.type("z26\n")
        await game.until("Z-26. ")
        await game.until(lambda: re.search(r"24 25 26(.|\n)*Z .*\[\S\]", game.text))
        await game.pilot.click(offset=game.where("Y-24"))
        await game.until("Y-24. ")
        await game.pilot.resize_terminal(30, 10)
        game.type("m13\n")
        await game.until(lambda: len(game.app.seat.view.fired) == 3)


@run_async
async def test_the_first_screen_starts_the_game_chosen_and_can_forget_it():
    async with playing(menu=True) as game:
        await game.until(words("setup-first"))
        await game.pilot.press("up", "right", "down", "down", "down", "f2")
        await game.pilot.press("up", "enter")
        rule = words("bonus-rule", name="Sailor", count=1)
        await game.until(f"★ {rule}")
        await game.pilot.press("enter")
        await game.until(title("hard-salvo", "Sailor"))
        await game.until(f"★ {rule}")
        await game.begin()
        game.press("f1")
        await game.until(words("rules-announce", announce="sunk"))
        await game.pilot.press("escape", "escape")
        await game.until(words("terminal-home-resume"))
        await game.pilot.press("delete", "down", "enter")
        await game.until(
            lambda: (
                words("setup-first") in game.text and words("terminal-home-resume") not in game.text
            )
        )


@run_async
async def test_a_whole_game_typed_ahead_ends_with_a_winner():
    async with playing(TINY, "cadet") as game:
        await game.begin()
        game.type("\n".join(SMALL_SQUARES) + "\n")
        await game.until(words("rematch-offer"))
        assert answer("sunk", "Raft") in game.text
        lost = (
            about("terminal-afloat", count=0, total=1),
            about("terminal-afloat", "Cadet", count=0, total=1),
        )
        assert lost[game.app.seat.view.winner == "you"] in game.text
        game.press("question_mark")
        await game.until(about("result-shots"), seconds=200)
        await game.pilot.press("enter", "f2")
        await game.until(words("bonus-none"))
        await game.pilot.press("down", "down", "enter")
        await game.until(f"★ {words('bonus-rule', name='You', count=2)}")
        assert game.app.seat.view.round == 2
