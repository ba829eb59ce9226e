"""From the bytes of a user's file to its text."""

import logging
from typing import NamedTuple

# What Excel and Notepad save in, on a Windows in these languages. The rest use Windows-1252.
_CODE_PAGES = {
    "cp1250": ("cs", "hr", "hu", "pl", "ro", "sk", "sl"),
    "cp1251": ("be", "bg", "mk", "ru", "uk"),
    "cp1253": ("el",),
    "cp1254": ("tr",),
    "cp1257": ("et", "lt", "lv"),
}

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it warns of an empty file


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(data: bytes, language: str) -> Decoded:
    """As its byte-order mark says; or else as UTF-8; or else in the language's old code page."""
    from bs4 import UnicodeDammit  # text needs no library

    code_page = next((page for page, used in _CODE_PAGES.items() if language in used), "cp1252")
    # Latin-1 takes any bytes, which leaves nothing to a detector. Those misread short files.
    found = UnicodeDammit(data, user_encodings=["utf-8", code_page, "latin-1"])
    return Decoded(found.unicode_markup or "", found.original_encoding or "utf-8")
