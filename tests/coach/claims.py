"""What each of the coach's messages claims, checked against a `Truth`. An unknown key fails.

A sentence must hold in two senses: of the odds, and as a child would read it off the grid, where
"next to", "in line" and "room" are matters of pegs alone. Where the coach had only an estimate,
"most" and "best" are allowed some slack, and "sure", "impossible" and the verdicts none.
"""

import re
from math import fsum

import pytest

from redpeg.messages import Message
from tests.coach.truth import CLOSE, at, forbidden, in_line, steps, touches

SOUND, WEAK = ("best", "good"), ("weak", "impossible")
# A tip has a button that shows its example, with that shot's comment. They must agree.
COMMENTS = {
    **{kind: [kind] for kind in ("no-room", "touching", "left-sure", "crowded", "tight")},
    "left-wounded": ["left-ship", "left-hit"],
    "off-line": ["off-line", "diagonal"],
    "wrong-end": ["other-side"],
}


def slack_of(told):
    return 0.15 + 2 * told["margin"] if told["margin"] else CLOSE


def check_figures(truth, told, chances):
    for square, chance in chances.items():
        assert abs(chance - truth.chances[square]) <= 1.5 * told["margin"] + 1.1e-3
        assert chance < 1 or truth.is_sure(square)


def check_hint(truth, hint):
    """Gives the keys that it checked."""
    key, told, square = hint["reason"].key, hint["reason"].params, at(hint["square"])
    slack, chance = slack_of(hint), truth.chances[square]
    assert hint["sentence"] == Message("hint-try", square=hint["square"], reason=hint["reason"])
    assert len(re.findall(rf"{hint['square']}\b", str(hint["sentence"]))) == 1
    assert chance > 0
    assert chance >= truth.top - 4 * hint["margin"] - CLOSE
    check_figures(
        truth, hint, {at(s): p for s, p in hint["odds"].items() if at(s) in truth.chances}
    )
    assert told.get("odds") != "exact" or hint["exact"]
    assert len(str(hint["sentence"])) <= 80

    ship = told.get("ship")
    hits = [at(told["hit_square"])] if "hit_square" in told else [*map(at, told.get("squares", []))]
    assert all(hit in truth.hits and ship in (None, truth.hits[hit]) for hit in hits)
    hits = hits or truth.hits_on(ship) if ship else hits

    def is_sure():
        assert truth.is_sure(square)
        assert not hits or truth.together(square, *hits) > 1 - CLOSE

    def follows():
        assert not (hint["exact"] and truth.is_sure(square))
        assert truth.from_wounds(square) > 0.5 - slack
        assert truth.together(square, *hits) > 0
        assert all(truth.leads_to(hit, square) for hit in hits)
        # No other hit explains the square better.
        given = max(truth.together(square, hit) for hit in hits)
        rivals = [hit for hit in truth.hits if in_line(hit, square) and hit not in hits]
        assert all(truth.together(square, hit) <= given + slack for hit in rivals)

    def searches():
        assert not (hint["exact"] and truth.is_sure(square))
        assert truth.from_wounds(square) <= 0.5 + slack

    def is_next_to_a_hit():
        assert min(steps(square, hit) for hit in hits) == 1

    def lies_along():
        axis = ["row", "column"].index(told["line"])
        assert hint["square"].split("-")[axis] == told["line_label"]
        assert not truth.chance_that(hits[0], lambda own: any(s[axis] != square[axis] for s in own))

    match key:
        case "hint-start":
            assert not truth.fired
        case "hint-last-ship":
            searches()
            assert [each.name for each in truth.may_be_afloat()] == [ship]
        case "hint-most-room":
            searches()
            assert truth.room[square] == max(truth.room.values()) > 0
        case "hint-best":
            searches()
        case "hint-rough":
            assert not hint["reliable"]
        case "hint-checkerboard":
            searches()
            assert min(each.length for each in truth.may_be_afloat()) >= 2
            assert steps(square, truth.fired[0].square) % 2 == 0
            assert all(steps(square, report.square) > 1 for report in truth.fired)
            assert 2 * sum(steps(square, miss) % 2 for miss in truth.misses) < len(truth.misses)
        case "hint-sure" | "hint-sure-from-hit" | "hint-sure-from-ship":
            is_sure()
        case "hint-between":
            is_sure()
            assert min(hits) < square < max(hits)
        case "hint-ship-along" | "hint-only-room":
            follows()
            lies_along()
            is_next_to_a_hit()
            assert (len(truth.hits_on(ship)) > 1) == (key == "hint-ship-along")
        case "hint-beside-ship" | "hint-beside-hit" | "hint-hits-along":
            follows()
            is_next_to_a_hit()
        case "hint-beyond-ship" | "hint-beyond-hit":
            follows()
            assert chance > truth.together(square, *hits) + 1e-12  # so another ship may be there
        case _:
            pytest.fail(f"{key} is not checked")
    return {"hint-try", key}


class Shot:
    """A reviewed shot beside the truth, with each thing that may be said of it."""

    def __init__(self, truth, told):
        self.truth, self.told, self.slack = truth, told, slack_of(told)
        self.square, self.best = at(told["square"]), at(told["best"])
        self.chance, self.verdict = truth.chances[self.square], told["verdict"]
        self.around = [hit for hit in truth.hits if touches(hit, self.square)]

    def had_wound(self):
        return self.truth.from_wounds(self.best) > 0.5 - self.slack

    def had_no_wound(self):
        return self.truth.from_wounds(self.best) <= 0.5 + self.slack

    def followed(self):
        beside = (hit for hit in self.around if steps(hit, self.square) == 1)
        return self.truth.from_wounds(self.square) > 0.5 - self.slack or any(
            self.truth.afloat(hit) > 0.5 - self.slack for hit in beside
        )

    def off_line(self):
        """Near a ship that is probably afloat, where that ship probably is not."""
        truth = self.truth
        return any(
            (afloat := truth.afloat(hit)) > 0.5 - self.slack
            and truth.together(hit, self.square) <= afloat * (0.5 + self.slack)
            and any(
                not in_line(hit, other, self.square) and truth.together(hit, other) > 0
                for other in truth.hits
                if in_line(hit, other)
            )
            for hit in self.around
        )

    def went_elsewhere(self):
        """So that "try right next to the hit" is not what it did."""
        unaided = self.truth.from_wounds(self.square) <= 0.5 + self.slack
        return self.had_wound() and unaided and not self.around

    def other_side(self):
        """Next to a hit, with the best square off that hit in another direction."""
        return self.followed() and any(
            steps(hit, self.square) == 1
            and self.truth.leads_to(hit, self.best)
            and steps(self.square, self.best) > steps(hit, self.best)
            for hit in self.around
        )

    def crowded(self):
        """Next to a miss, where the best square did leave a gap."""
        beside = self.truth.beside_miss
        return self.had_no_wound() and beside(self.square) and not beside(self.best)

    def tight(self):
        return self.had_no_wound() and self.truth.room[self.square] < self.truth.room[self.best]

    def touching(self, hits):
        """Whether one of these hits is too close, and cannot be of the same ship."""
        return self.chance == 0 and any(
            forbidden(self.truth.rules, hit, self.square)
            and (not in_line(hit, self.square) or self.truth.afloat(hit) == 0)
            for hit in hits
        )


def check_shot(shot):
    truth, told, verdict = shot.truth, shot.told, shot.verdict
    check_figures(truth, told, {at(s): p for s, p in told["odds"].items()})
    check_figures(truth, told, {shot.square: told["chance"], shot.best: told["best_chance"]})
    assert truth.chances[shot.best] >= truth.top - 2 * told["margin"] - CLOSE
    share = shot.chance / truth.top
    assert {
        "best": share >= 1 - CLOSE,
        "good": share >= 0.6 - CLOSE and (told["margin"] or share < 1),
        "weak": share < 0.6 and (told["margin"] or share > 0),
        "impossible": share == 0,
        "unsure": told["margin"] > 0,
    }[verdict]

    key, said = told["comment"].key, told["comment"].params
    hits = [at(said["hit_square"])] if "hit_square" in said else [*map(at, said.get("squares", []))]
    assert set(hits) <= truth.hits.keys()
    if "square" in said:
        assert (said["square"], verdict) == (told["best"], "weak")
    if "ship" in said:
        hits = truth.hits_on(said["ship"])
        assert 0 < len(hits) < truth.rules.ship(said["ship"]).length
    match key:
        case "review-comment-sure":
            assert truth.is_sure(shot.square)
        case "review-comment-best":
            assert verdict == "best"
        case "review-comment-sound":
            assert verdict == "good"
        case "review-comment-best-ship" | "review-comment-sound-ship":
            assert verdict == ("best" if "best" in key else "good")
            assert all(truth.leads_to(hit, shot.square) for hit in hits)
            assert truth.together(shot.square, *hits) > 0 or told["margin"]
            assert shot.followed()
        case "review-comment-unsure":
            assert verdict == "unsure"
        case "review-comment-no-room":
            assert shot.chance == 0
        case "review-comment-touching":
            assert shot.touching(hits)
        case "review-comment-diagonal":
            assert touches(hits[0], shot.square)
            assert not in_line(hits[0], shot.square)
            assert shot.off_line()
        case "review-comment-off-line":
            assert truth.together(*hits) > 0
            assert in_line(*hits)
            assert not in_line(shot.square, *hits)
            assert shot.off_line()
        case "review-comment-other-side":
            assert shot.other_side()
        case "review-comment-weak":
            assert verdict == "weak"
        case "review-comment-left-sure":
            assert truth.is_sure(shot.best)
        case "review-comment-left-ship" | "review-comment-left-hit":
            assert shot.went_elsewhere()
            assert truth.together(shot.best, *hits) > 0
        case "review-comment-crowded":
            assert shot.crowded()
        case "review-comment-tight":
            assert shot.tight()
        case _:
            pytest.fail(f"{key} is not checked")
    return {key}


def example_and_count(tip):
    text = tip["text"]
    return (
        (text.params["text"], text.params["count"]) if text.key == "lesson-repeated" else (text, 1)
    )


def check_tip(tip, shots, exact):
    """Gives the numbers of the shots that it speaks for."""
    text, count = example_and_count(tip)
    key, said = text.key, text.params
    listed = [shots[number - 1] for number in tip["shots"]]
    kind = key.removeprefix("lesson-").removeprefix("fault-").removeprefix("praise-")
    assert tip["title"].key == f"lesson-title-{kind}"
    assert tip["praise"] != key.startswith("lesson-fault-")
    weak = [shot for shot in shots if shot.verdict in WEAK]

    def true_of_each(claim):
        assert all(claim(shot) for shot in listed)
        assert set(listed) <= set(weak)
        assert count == len(set(listed))
        assert listed[0].told["comment"].key.removeprefix("review-comment-") in COMMENTS[kind]
        assert (said["square"], said["number"]) == (listed[0].told["square"], tip["shots"][0])

    def true_of_just_these(claim):
        true_of_each(claim)
        assert not exact or set(filter(claim, weak)) == set(listed)

    def praised(group, claim):
        assert all(claim(shot) for shot in listed)
        assert said["good"] == len(listed) >= 0.7 * said["count"]
        if not exact:
            return set(tip["shots"])
        assert said["count"] == len(group)
        assert set(listed) <= set(group)
        return {shot.told["number"] for shot in group}

    match key:
        case "lesson-fault-no-room":
            true_of_just_these(lambda shot: shot.chance == 0)
        case "lesson-fault-touching":
            true_of_just_these(lambda shot: shot.touching(shot.around))
        case "lesson-fault-left-sure":
            true_of_just_these(lambda shot: shot.truth.is_sure(shot.best))
        case "lesson-fault-left-wounded":
            true_of_each(Shot.went_elsewhere)
        case "lesson-fault-off-line":
            true_of_each(Shot.off_line)
        case "lesson-fault-wrong-end":
            true_of_each(Shot.other_side)
        case "lesson-fault-crowded":
            true_of_each(Shot.crowded)
        case "lesson-fault-tight":
            true_of_each(Shot.tight)
        case "lesson-praise-following":
            return praised([shot for shot in shots if not shot.had_no_wound()], Shot.followed)
        case "lesson-praise-searching":
            return praised([*filter(Shot.had_no_wound, shots)], lambda shot: shot.verdict in SOUND)
        case "lesson-no-waste":
            assert all(shot.chance > 0 for shot in shots)
        case _:
            pytest.fail(f"{key} is not checked")
    return set(tip["shots"])


def check_summary(player, shots):
    skill, luck, hiding = player["skill"], player["luck"], player["hiding"]
    verdicts = [shot.verdict for shot in shots]
    sound, unsure = sum(verdict in SOUND for verdict in verdicts), verdicts.count("unsure")
    expected = fsum(shot.chance for shot in shots)
    hits = sum(shot.told["result"] != "miss" for shot in shots)
    sentences = [part["sentence"] for part in (skill, luck, hiding) if part]
    for sentence in sentences:
        said = sentence.params
        match sentence.key:
            case "review-no-shots":
                assert not shots
            case "review-skill" | "review-skill-unsure" | "review-skill-estimated":
                assert (said["sound"], said["count"]) == (sound, len(shots) - unsure)
                assert said.get("unsure", 0) == unsure
                assert skill["score"] == 100 or set(verdicts) & set(WEAK)
            case "review-skill-unknown":
                assert unsure
                assert skill["score"] is None
            case "review-luck":
                margin = 0.501 if player["exact"] else 1
                assert said == {"hits": hits, "expected": pytest.approx(expected, abs=margin)}
                gap = hits - said["expected"]
                assert {"lucky": gap > 0, "unlucky": gap < 0, "even": True}[luck["word"]]
            case "review-luck-unknown":
                assert (said["hits"], luck["word"], player["exact"]) == (hits, "unsure", False)
            case "review-hiding":
                own, usual = hiding["shots"], hiding["usual"]
                assert (said["shots"], said["usual"]) == (round(own), round(usual))
                assert {
                    "good": said["shots"] > said["usual"],
                    "easy": said["shots"] < said["usual"],
                    "average": True,
                }[said["verdict"]]
            case key:
                pytest.fail(f"{key} is not checked")
    return {sentence.key for sentence in sentences}


def check_player(truths, player):
    """Gives the keys that it checked."""
    shots = [Shot(*pair) for pair in zip(truths, player["shots"], strict=True)]
    keys = check_summary(player, shots).union(*map(check_shot, shots))
    praised, blamed = set(), set()
    for tip in player["lessons"]:
        about = check_tip(tip, shots, player["exact"])
        (praised if tip["praise"] else blamed).update(about)
        keys |= {tip["title"].key, tip["text"].key, example_and_count(tip)[0].key}
    assert not praised & blamed
    practised = [shots[number - 1] for number in player["practice"]]
    assert all(shot.verdict in WEAK for shot in practised)
    answers = {shot.best for shot in shots if shot.verdict in WEAK}
    assert len({shot.best for shot in practised}) == len(practised) == min(5, len(answers))
    return keys
