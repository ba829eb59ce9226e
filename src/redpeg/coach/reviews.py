"""A whole game, shot by shot, with luck told apart from skill. See docs/reference/coach.md."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import fsum, inf, sqrt
from time import perf_counter
from typing import Any

from redpeg.coach.hiding import hiding, trials
from redpeg.coach.judging import JudgedShot, judge
from redpeg.coach.played import NOT_MISLED, Misled, Played
from redpeg.coach.saved import played_in
from redpeg.coach.shapes import Grade, Luck, LuckWord, Review, ReviewedPlayer, Skill
from redpeg.coach.situation import Situation
from redpeg.coach.tips import tips_from, to_practise
from redpeg.core.known_ships import known_ships
from redpeg.core.reports import Report
from redpeg.core.rules import Rules
from redpeg.core.turns import bonus_data
from redpeg.core.view import View
from redpeg.messages import Message, in_words
from redpeg.records import Record
from redpeg.solver.budget import FULL, Budget
from redpeg.solver.query import odds_within

_GRADES: tuple[tuple[int, Grade], ...] = (
    (90, "excellent"),
    (75, "good"),
    (55, "fair"),
    (0, "poor"),
)
_BLIND_MARK = 0.4
_ENOUGH_SHOTS, _ENOUGH_AT_STAKE = 10, 3
_FULLY_SAMPLED = 20  # shots; a longer game shares out that much sampling


def review(record: Record) -> dict[str, Any]:
    """The coach's verdict on both players, as plain data. Each shot is judged blind."""
    data: dict[str, Any] = in_words(review_data(record))
    return data


def review_data(record: Record) -> Review:
    """As `review`, with its sentences still messages."""
    reviewer = Reviewer(played_in(record))
    reviewer.work()
    return reviewer.review()


class Reviewer:
    """Makes a review in short steps, so that its caller can do other things between them."""

    def __init__(self, played: Played) -> None:
        self._played = played
        self._shots: tuple[list[JudgedShot], ...] = ([], [])
        self._trials: tuple[list[int], ...] = ([], [])
        self._steps: deque[tuple[Callable[[], Any], list[Any]]] = deque()
        """Each with the list that takes its result."""
        budget = _budget(sum(len(player.fired) for player in played.players))
        for player, (_, fired, fleet, misled, _) in enumerate(played.players):
            for index in range(len(fired)):
                step = partial(_judge, played.rules, fired, misled, index, budget)
                self._steps.append((step, self._shots[player]))
            if fleet:
                self._steps.extend((trial, self._trials[player]) for trial in trials(fleet))
        self._total = len(self._steps)

    @property
    def done(self) -> bool:
        return not self._steps

    def work(
        self, seconds: float = inf, on_progress: Callable[[float], object] = lambda _: None
    ) -> None:
        """Take steps until none is left or the time is up. Each tells the share done before it."""
        deadline = perf_counter() + seconds
        while self._steps:
            on_progress(1 - len(self._steps) / self._total)
            step, results = self._steps.popleft()
            results.append(step())
            if perf_counter() >= deadline:
                return

    def review(self) -> Review:
        """Once it is `done`."""
        rules, _, winner, order = self._played
        return {
            "rules": rules.to_dict(),
            "preset": rules.name,
            "winner": winner,
            "order": list(order),
            "players": [self._reviewed(0), self._reviewed(1)],
        }

    def _reviewed(self, player: int) -> ReviewedPlayer:
        rules, players, *_ = self._played
        (name, fired, fleet, _, every), shots = players[player], self._shots[player]
        bonus_shots = bonus_data(View(rules, fired, bonus=(every, 0)))["you"]["shots"]
        return {
            "name": name,
            "fleet": fleet.to_dict() if fleet else None,
            "ships": known_ships(rules, players[1 - player].fired, fleet),
            "exact": not any(shot.data["margin"] for shot in shots),
            "skill": skill_of(shots),
            "luck": luck_of(shots),
            "lessons": tips_from(shots),
            "hiding": hiding(self._trials[player]) if fleet else None,
            "shots": [shot.data for shot in shots],
            "practice": to_practise(shots),
            "bonus": {"every": every, "shots": [it for it in bonus_shots if it < len(fired)]},
        }


def judged_shots(
    rules: Rules, fired: tuple[Report, ...], misled: Misled = NOT_MISLED
) -> list[JudgedShot]:
    budget = _budget(len(fired))
    return [_judge(rules, fired, misled, index, budget) for index in range(len(fired))]


def _budget(shots: int) -> Budget:
    return FULL._replace(sampling=FULL.sampling * _FULLY_SAMPLED // max(_FULLY_SAMPLED, shots))


def _judge(
    rules: Rules, fired: tuple[Report, ...], misled: Misled, index: int, budget: Budget
) -> JudgedShot:
    def judged_after(before: tuple[Report, ...]) -> JudgedShot:
        return judge(fired[index], Situation(rules, before, odds_within(rules, before, budget)))

    shot = judged_after(fired[:index])
    if index not in misled:
        return shot
    then = judged_after(misled[index])
    data = then.data.copy()
    data["number"], data["before"] = index + 1, [report.to_dict() for report in misled[index]]
    data["comment"] = Message("review-comment-misled", comment=data["comment"])
    # "No ship could be there" is no lesson to draw from a hit.
    belied = data["verdict"] == "impossible" and data["result"] != "miss"
    faults = frozenset() if belied else then.faults
    return replace(then, data=data, faults=faults, true_chance=shot.true_chance)


def skill_of(shots: Sequence[JudgedShot]) -> Skill:
    if not shots:
        return {"score": None, "grade": None, "sentence": Message("review-no-shots")}
    # On open water nearly any square is sound, so a plain mean would flatter a short game.
    lost = fsum(1 - shot.credit for shot in shots)
    at_stake = fsum(1 - shot.blind_credit for shot in shots)
    sound = sum(shot.sound for shot in shots)
    unsure = sum(shot.data["verdict"] == "unsure" for shot in shots)
    enough = len(shots) >= _ENOUGH_SHOTS and at_stake >= _ENOUGH_AT_STAKE
    if unsure and not enough:
        return {"score": None, "grade": None, "sentence": Message("review-skill-unknown")}
    if unsure:
        sentence = Message(
            "review-skill-estimated", sound=sound, count=len(shots) - unsure, unsure=unsure
        )
    elif enough:
        sentence = Message("review-skill", sound=sound, count=len(shots))
    else:
        sentence = Message("review-skill-unsure", sound=sound, count=len(shots))
    score = round(100 * _BLIND_MARK ** (lost / at_stake)) if lost else 100
    return {
        "score": score,
        "grade": next(grade for least, grade in _GRADES if score >= least),
        "sentence": sentence,
    }


def luck_of(shots: Sequence[JudgedShot]) -> Luck:
    hits = sum(shot.data["result"] != "miss" for shot in shots)
    chances = [shot.true_chance for shot in shots]
    # `sum` rounds differently from one version of Python to another, and `fsum` does not.
    expected = fsum(chances)
    spread = max(0.5, sqrt(fsum(max(0.0, chance * (1 - chance)) for chance in chances)))
    # Each position is sampled afresh, so the errors add up as chance does.
    doubt = sqrt(fsum(shot.data["margin"] ** 2 for shot in shots))
    gap = hits - expected
    word: LuckWord = "even" if abs(gap) <= spread + doubt else "lucky" if gap > 0 else "unlucky"
    if doubt > spread:
        word, sentence = "unsure", Message("review-luck-unknown", hits=hits)
    else:
        sentence = Message("review-luck", hits=hits, expected=round(expected))
    return {"hits": hits, "expected": expected, "word": word, "sentence": sentence}
