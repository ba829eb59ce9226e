"""Reading the user docs. What is looked for must be found, or a reworded page would pass unread."""

import re

from tests.support import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
# The changelog names what has gone.
PRESENT = "\n".join(page.read_text("utf-8") for page in PAGES if page.name != "CHANGELOG.md")


def found(pattern, text=PRESENT):
    matches = re.findall(pattern, text, re.MULTILINE)
    assert matches, f"The docs have nothing like {pattern}"
    return matches


def read(name):
    [page] = (page for page in PAGES if page.name == name)
    return page.read_text("utf-8")


def table(name, after):
    """The cells of each row, in the first table after the line that starts with these words."""
    rows = found(rf"^{re.escape(after)}(?:.*\n)+?\|---.*\n((?:\|.*\n)+)", read(name))[0]
    return [re.split(r"(?<!\\)\|", row)[1:-1] for row in rows.splitlines()]


def words(text):
    """The names that are shown as code, alone or as the keys of an object."""
    keys = re.findall(r'(?:[{]|, )"(\w+)"', " ".join(re.findall(r"`([{].*?)`", text)))
    return {*re.findall(r"`([a-z_]+)`", text), *keys}
