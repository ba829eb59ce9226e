"""What the page is told of the languages: the list of them, and the messages that it can use."""

import json
from typing import Any

from redpeg.messages import Message, Wording, languages
from redpeg.messages.export import exported


def with_languages(html: str) -> str:
    """A page with the list in it, so that it can choose one before it fetches anything."""
    listed = json.dumps({code: _entry(code) for code in languages()}, ensure_ascii=False)
    return html.replace('id="languages">{}', 'id="languages">' + listed.replace("<", r"\u003c"))


def page_catalogue(language: str, without: tuple[str, ...] = ()) -> dict[str, Any]:
    catalogue: dict[str, Any] = json.loads(exported(language))
    messages, unwanted = catalogue["messages"].items(), ("terminal-", *without)
    return catalogue | {"messages": {k: v for k, v in messages if not k.startswith(unwanted)}}


def _entry(code: str) -> dict[str, str]:
    words = Wording(code).words
    return {
        "name": words(Message("language-name")),
        "letters": words(Message("row-letters")),
        "not-loaded": words(Message("page-not-loaded")),
        "too-old": words(Message("page-too-old")),
    }
