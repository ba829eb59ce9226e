"""Small games, and ways to read what the terminal said of them."""

import re
from pathlib import Path

from tests.support import CLASSIC, SHIPS

SQUARES = [str(square) for square in CLASSIC.squares]
PLACING = [*(f"{ship} {ends}" for ship, ends in SHIPS.items()), "ready"]
SMALL = 'rows = 3\ncolumns = 3\nships = [{name = "Raft", length = 2}]\n'
SMALL_SQUARES = [row + column for row in "abc" for column in "123"]

IN_ORDER = """
from redpeg import Bot

class InOrder(Bot):
    def shoot(self, view):
        print("thinking aloud")
        return view.untried[0]
"""


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


def shots(output, who="You"):
    return re.findall(rf"^{who} fires? at ([A-Z]-\d+)\.", output, re.MULTILINE)


def calls(output):
    return [line for line in output.splitlines() if re.search(r" fires? at [A-Z]-", line)]
