"""Things that many tests need."""

import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pytest
from hypothesis import assume
from hypothesis import strategies as st

from redpeg import Announce, Fleet, Game, RedpegError, Rules, RulesError
from redpeg.bots.levels import make_bot
from redpeg.core.solo import shots_to_sink as shots_to_sink
from redpeg.messages import Message, Wording

ROOT = Path(__file__).parent.parent
PRESETS = (
    "classic",
    "salvo",
    "hard-salvo",
    "classic-1990",
    "sea-battle",
    "schiffe-versenken",
    "quick",
)
CLASSIC = Rules.preset("classic")
SHIPS = {
    "Carrier": "A-1 A-5",
    "Battleship": "J-7 J-10",
    "Destroyer": "D-3 D-5",
    "Submarine": "E-9 G-9",
    "Patrol boat": "H-1 I-1",
}
seeds = st.integers(0, 2**32)


def run_cli(*args, stdin=b"", **options):
    """Runs `redpeg` in a process of its own. The result's output is text."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    command = [sys.executable, "-m", "redpeg", *map(str, args)]
    options.setdefault("timeout", 300)
    done = subprocess.run(command, input=data, capture_output=True, check=False, **options)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


@st.composite
def house_rules(draw, side=6, ships=4):
    """Playable rules on a small grid."""
    rows, columns = draw(st.integers(2, side)), draw(st.integers(2, side))
    longest = min(5, max(rows, columns))
    lengths = draw(st.lists(st.integers(1, longest), min_size=1, max_size=ships))
    announce = draw(st.sampled_from(Announce))
    data = {
        "rows": rows,
        "columns": columns,
        "ships": [{"name": f"Ship {i}", "length": n} for i, n in enumerate(lengths, 1)],
        "salvo": draw(st.booleans()) and announce != "none",
        "announce": announce,
        "touching": draw(st.booleans()),
        "extra_shot_on_hit": draw(st.booleans()),
    }
    data["corners"] = not data["touching"] and draw(st.booleans())
    if data["salvo"]:
        data["salvo_shots"] = draw(st.just("afloat") | st.integers(2, 10))
    try:
        return Rules.from_dict(data)
    except RulesError:
        assume(False)


def played(rules, seed, bots=("random", "random"), shots=None):
    """A game between two built-in bots, to its end or for so many shots."""
    rng = Random(seed)
    players = [make_bot(name, rules, rng.getrandbits(32)) for name in bots]
    game = Game.start(rules, [Fleet.random(rules, rng) for _ in bots], rng.randrange(2))
    while game.winner is None and len(game.history) != shots:
        game = game.fire(players[game.turn].shoot(game.view(game.turn)))
    return game


@contextmanager
def refused(key, code=None, **params):
    """Expects a refusal with this message key, and with these among its parameters."""
    with pytest.raises(RedpegError) as caught:
        yield caught
    message = caught.value.message
    assert (message.key, message.params | params) == (key, message.params)
    assert code in (None, caught.value.code)


def words_in(language, letters=None):
    """A function from a message's key and parameters to its words."""
    wording = Wording(language, letters or language)
    return lambda key, /, **params: wording.words(Message(key, **params))
