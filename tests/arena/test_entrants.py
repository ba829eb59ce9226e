"""Naming a bot on the command line."""

import pytest

from redpeg import RedpegError, View
from redpeg.arena.entrants import named_apart, read_entrant
from redpeg.arena.outside import open_player
from redpeg.arena.players import BotOptions
from tests.arena.writing import python_bot
from tests.support import CLASSIC


@pytest.mark.parametrize(
    ("spec", "said"),
    [
        ("nemo", 'no bot "nemo"'),
        ("", "no bot"),
        ("missing.py:Bot", 'no file "missing.py"'),
        (r"C:\My bots\missing.py:Bot", r'no file "C:\My bots\missing.py"'),
        ("x" * 5000 + ".py", "no file"),
        ("cmd:", "needs a command"),
        ("cmd:no-such-program --fast", 'no program "no-such-program"'),
        ("cmd:node 'bot.js", "No closing quotation"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bot_that_cannot_be_found(spec, said):
    with pytest.raises(RedpegError) as caught:
        read_entrant(spec)
    assert said in str(caught.value)


@pytest.mark.parametrize("path", ["C:/Year 9/my bot", "a=b", "random", "Zoë's.v2"])
def test_an_awkward_path_with_a_sibling_import(tmp_path, monkeypatch, path):
    monkeypatch.chdir(tmp_path)
    python_bot(tmp_path, "random.random(); return BEST", top="from tactics import BEST", name=path)
    (tmp_path / path).with_name("tactics.py").write_text("BEST = 'e5'")
    with open_player(read_entrant(f"{path}.py:Mine"), BotOptions(timeout=30)) as player:
        player.start(CLASSIC, 1)
        assert str(player.shoot(View(CLASSIC))) == "E-5"


def test_every_bot_gets_a_name_of_its_own(tmp_path):
    ada, ben, cy, di = (python_bot(tmp_path, name=n) for n in ("ada", "ben", "cy/bot", "di/bot"))
    specs = [f"{ada}:Mine", f"{ben}:Mine", cy, di, "Captain", "captain", f"Zed={ada}", ada, ada]
    assert [entrant.name for entrant in named_apart(map(read_entrant, specs))] == [
        *("ada:Mine", "ben:Mine", "cy/bot", "di/bot"),
        *("captain", "captain 2", "Zed", "ada", "ada 2"),
    ]
