"""A catalogue in two files, so that the first screens wait only for their own words."""

from fnmatch import fnmatchcase
from typing import Any

from redpeg.web.catalogues import page_catalogue

FIRST_WORDS = """
    page-* settings-* site-* storage-* worker-* connection-* home-* saved-* placing-* cover-*
    preset-* bot-* reaction-* ship-* own-ship house-rules rules-* bonus-rule board-square-*
    board-ocean board-zoom answer answer-* call turn turn-theirs game-you rematch-offered
    setup-friend setup-player setup-shared result-won* result-called-off result-game-over
    calls-they-won calls-title games-file-title history-title history-unnamed
    daily-player clock-up clock-yours how-to-title join-title error-shut-out
    table-lobby-title table-page-checking table-page-shots-fired table-page-*title
"""
"""For the home page and placing. A test holds these to the keys that their code uses."""


def split_catalogue(language: str) -> tuple[dict[str, Any], dict[str, Any]]:
    """The catalogue with only the first words; and the page's other messages."""
    catalogue, patterns = page_catalogue(language), FIRST_WORDS.split()
    rest = catalogue["messages"]
    first = [key for key in rest if any(fnmatchcase(key, pattern) for pattern in patterns)]
    return catalogue | {"messages": {key: rest.pop(key) for key in first}}, rest
