"""A whole game, shot by shot, with luck told apart from skill. docs/coach.md gives the method."""

from collections.abc import Sequence
from math import sqrt
from typing import Any

from redpeg.coach.hiding import hiding
from redpeg.coach.judging import JudgedShot, judge
from redpeg.coach.lessons import lessons_from
from redpeg.coach.position import Position
from redpeg.core.reports import Report, count_hits
from redpeg.core.rules import Rules
from redpeg.core.text import counted
from redpeg.core.view import View
from redpeg.records import Record
from redpeg.solver import odds

_GRADES = ((90, "excellent"), (75, "good"), (55, "fair"), (0, "poor"))
_BLIND_MARK = 0.4
_ENOUGH_SHOTS, _ENOUGH_AT_STAKE = 10, 3


def review(record: Record) -> dict[str, Any]:
    """The coach's verdict on both players, as plain data. Each shot is judged blind."""
    game = record.game
    players = []
    for player, name in enumerate(record.names):
        shots = _judged(game.rules, game.view(player).fired)
        players.append(
            {
                "name": name,
                "fleet": game.fleets[player].to_dict(),
                "exact": all(shot.position.found.exact for shot in shots),
                "skill": _skill(shots),
                "luck": _luck(shots),
                "lessons": [lesson._asdict() for lesson in lessons_from(shots)],
                "hiding": hiding(game.fleets[player]),
                "shots": [shot.to_dict() for shot in shots],
            }
        )
    return {
        "rules": game.rules.to_dict(),
        "preset": game.rules.name,
        "winner": game.winner,
        "players": players,
    }


def _judged(rules: Rules, fired: tuple[Report, ...]) -> list[JudgedShot]:
    views = (View(rules, fired[:before]) for before in range(len(fired)))
    positions = (Position(view, odds(rules, view.fired)) for view in views)
    return [judge(n, *shot) for n, shot in enumerate(zip(fired, positions, strict=True), 1)]


def _skill(shots: Sequence[JudgedShot]) -> dict[str, Any]:
    if not shots:
        return {"score": None, "grade": None, "sentence": "No shot was fired."}
    # On open water nearly any square is sound, so a plain mean would flatter a short game.
    lost = sum(1 - shot.credit for shot in shots)
    at_stake = sum(1 - shot.blind_credit for shot in shots)
    score = round(100 * _BLIND_MARK ** (lost / at_stake)) if lost else 100
    sound = sum(shot.fault is None for shot in shots)
    enough = len(shots) >= _ENOUGH_SHOTS and at_stake >= _ENOUGH_AT_STAKE
    doubt = "" if enough else " There were too few hard choices to say much."
    return {
        "score": score,
        "grade": next(grade for least, grade in _GRADES if score >= least),
        "sentence": f"Sound shots: {sound} out of {len(shots)}.{doubt}",
    }


def _luck(shots: Sequence[JudgedShot]) -> dict[str, Any]:
    hits = count_hits(shot.report for shot in shots)
    expected = sum(shot.chance for shot in shots)
    spread = sqrt(sum(max(0.0, shot.chance * (1 - shot.chance)) for shot in shots))
    gap = hits - expected
    word = "even" if abs(gap) <= max(spread, 0.5) else "lucky" if gap > 0 else "unlucky"
    return {
        "hits": hits,
        "expected": expected,
        "word": word,
        "sentence": f"{counted(hits, 'hit')}, from shots whose chances add up to {expected:.1f}.",
    }
