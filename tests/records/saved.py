"""One text, as different people and programs would save it."""

import pytest


def numbered(text, form):
    return "\n".join(form.format(n, line) for n, line in enumerate(text.splitlines(), 1))


WAYS = {
    "clean": lambda text: text,
    "upper case": str.upper,
    "lower case": str.lower,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no last newline": str.rstrip,
    "blank lines": lambda text: "\n \n" + text.replace("\n", "\n\n"),
    "indented": lambda text: "  " + text.replace("\n", " \t\n\t"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "numbered": lambda text: numbered(text, "{}. {}"),
    "numbered by tab": lambda text: numbered(text, "{:>4}\t{}"),
    "numbered in brackets": lambda text: numbered(text, "{}) {}"),
    "a title": lambda text: "Sunday's game, 3 May 2026\n=========\n\n" + text,
    "in a code fence": lambda text: f"```text\n{text}```\n",
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "a mark left in the text": lambda text: "\ufeff" + text,
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252": lambda text: ("Café \u2013 notes\r\n" + text).encode("cp1252"),
}

however_saved = pytest.mark.parametrize("save", WAYS.values(), ids=WAYS)
