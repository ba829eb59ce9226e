"""`redpeg review`: the coach's review, as text or JSON."""

import os
from collections.abc import Iterator
from textwrap import fill
from typing import TYPE_CHECKING, Annotated

import typer

from redpeg.cli.inputs import JsonOption, LanguageOption, language_or_system, print_json
from redpeg.core.text import percent
from redpeg.messages import Message, in_words
from redpeg.records.lines import read_input

if TYPE_CHECKING:
    from redpeg.coach.shapes import Luck, PlayerSummary, ReviewedPlayer, ReviewedShot, Skill

_WIDTH = 80


def review(
    path: Annotated[
        list[str],
        typer.Argument(
            metavar="RECORD", help="Records, a folder of them, or - for standard input."
        ),
    ],
    player: Annotated[
        str | None, typer.Option(metavar="NAME", help="Sum up this player's games.")
    ] = None,
    sample: Annotated[
        int, typer.Option(metavar="N", min=1, help="The most games to judge for each player.")
    ] = 20,
    as_json: JsonOption = False,
    language: LanguageOption = None,
) -> None:
    """Give the coach's verdict on each shot of a game, or a player's habits over many."""
    language = language_or_system(language)
    if len(path) == 1 and player is None and not os.path.isdir(path[0]):  # noqa: PTH112
        _review_one(path[0], language, as_json)
        return
    from redpeg.cli.review_many import summaries

    players = summaries(path, language, player, sample)
    if as_json:
        print_json(in_words({"players": players}))
    else:
        print("\n\n".join("\n".join(_habits(player)) for player in players))


def _habits(player: "PlayerSummary") -> Iterator[str]:
    from redpeg.cli.review_many import results

    yield player["name"]
    yield from (_hanging("  ", line) for line in results(player))
    if not player["reviewed"]:
        return
    rows = list(_skill_and_luck(player["skill"], player["luck"]))
    tips = [
        Message(
            "summary-lesson", title=h["title"], text=h["text"], games=h["games"], file=h["example"]
        )
        for h in player["lessons"]
    ]
    rows += [
        (Message("review-text-lesson"), text) for text in tips or [Message("summary-no-lessons")]
    ]
    yield ""
    yield from (_hanging(f"{label!s:<7} ", text) for label, text in rows)


def _review_one(path: str, language: str, as_json: bool) -> None:
    from redpeg.coach.saved import read_saved

    saved = read_saved(read_input(path), language)

    from rich.console import Console
    from rich.progress import Progress

    from redpeg.cli.warmup import warm_up_with_notice
    from redpeg.coach.reviews import Reviewer

    warm_up_with_notice(saved.played.rules)
    reviewer, console = Reviewer(saved.played), Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(str(Message("review-page-working")), total=1)
        reviewer.work(on_progress=lambda share: bar.update(task, completed=share))
    verdict = reviewer.review()
    if as_json:
        print_json(in_words(verdict))
    else:
        shooters = [verdict["players"][seat] for seat in saved.shooters]
        print("\n\n".join("\n".join(_lines(player)) for player in shooters))


def _lines(player: "ReviewedPlayer") -> Iterator[str]:
    if player["exact"]:
        yield str(Message("review-text-heading", name=player["name"]))
    else:
        yield str(Message("review-text-heading-estimated", name=player["name"]))
    if every := player["bonus"]["every"]:
        yield str(Message("bonus-rule", name=player["name"], count=every))
    yield _row(
        "#",
        Message("review-text-shot"),
        Message("review-text-answer"),
        Message("review-text-chance"),
        Message("review-text-best"),
        Message("review-text-verdict"),
    )
    for shot in player["shots"]:
        verdict = Message("review-page-verdict", verdict=shot["verdict"])
        if shot["verdict"] in ("weak", "impossible"):
            verdict = Message("review-text-titled", title=verdict, text=shot["comment"])
        yield _row(
            shot["number"],
            shot["square"],
            Message("review-text-result", result=shot["result"]),
            _figure(shot, shot["chance"], proved=shot["verdict"] == "impossible"),
            f"{shot['best']:<4}  {_figure(shot, shot['best_chance'])}",
            verdict,
        )
    yield ""
    for label, text in _summary(player):
        yield _hanging(f"{label!s:<7} ", text)


def _skill_and_luck(skill: "Skill", luck: "Luck") -> Iterator[tuple[Message, Message]]:
    text = skill["sentence"]
    if skill["grade"]:
        grade = Message("review-page-grade", grade=skill["grade"])
        text = Message("review-text-scored", title=grade, score=skill["score"], text=text)
    yield Message("review-page-skill"), text
    word = Message("review-page-luck-word", luck=luck["word"])
    text = Message("review-text-titled", title=word, text=luck["sentence"])
    yield Message("review-page-luck"), text


def _summary(player: "ReviewedPlayer") -> Iterator[tuple[Message, Message]]:
    yield from _skill_and_luck(player["skill"], player["luck"])
    for tip in player["lessons"]:
        text = Message("review-text-titled", title=tip["title"], text=tip["text"])
        yield Message("review-text-lesson"), text
    if player["hiding"]:
        yield Message("review-text-fleet"), player["hiding"]["sentence"]


def _row(number: object, *cells: object) -> str:
    square, answer, chance, best, verdict = map(str, cells)
    return _hanging(f"{number:>4}  {square:<4}  {answer:<6}  {chance:>6}  {best:<10}  ", verdict)


def _hanging(start: str, text: object) -> str:
    indent = " " * len(start)
    return fill(
        str(text), _WIDTH, initial_indent=start, subsequent_indent=indent, break_on_hyphens=False
    )


def _figure(shot: "ReviewedShot", chance: float, proved: bool = False) -> str:
    if proved or chance == 1 or not shot["margin"]:
        return percent(chance)
    return f"~{max(chance, 0.01):.0%}" if shot["reliable"] else "?"
