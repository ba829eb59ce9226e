"""What each of the coach's messages claims, checked against a `Truth`. An unknown key fails.

Where the coach had only an estimate, "most" and "best" are allowed some slack, and "sure",
"impossible" and the verdicts none.
"""

from math import fsum

import pytest

from tests.coach.truth import CLOSE, at, forbidden, in_line, steps, touches

SOUND, WEAK = ("best", "good"), ("weak", "impossible")


def slack_of(told):
    return 0.15 + 2 * told["margin"] if told["margin"] else CLOSE


def check_figures(truth, told, chances):
    for square, chance in chances.items():
        assert abs(chance - truth.chances[square]) <= 1.5 * told["margin"] + 1.1e-3
        assert chance < 1 or truth.is_sure(square)


def check_hint(truth, hint):
    """Gives the keys that it checked."""
    key, told, square = hint["sentence"].key, hint["sentence"].params, at(hint["square"])
    slack, chance = slack_of(hint), truth.chances[square]
    assert told["square"] == hint["square"]
    assert chance > 0
    assert chance >= truth.top - 4 * hint["margin"] - CLOSE
    check_figures(
        truth, hint, {at(s): p for s, p in hint["odds"].items() if at(s) in truth.chances}
    )
    assert told.get("odds") != "exact" or hint["exact"]
    assert len(str(hint["sentence"])) <= 90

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

    def may_be_afloat():
        sunk = {report.ship for report in truth.fired if report.result == "sunk"}
        return [each for each in truth.rules.ships if each.name not in sunk]

    match key:
        case "hint-start":
            assert not truth.fired
        case "hint-last-ship":
            searches()
            assert [each.name for each in may_be_afloat()] == [ship]
        case "hint-most-room":
            searches()
        case "hint-rough":
            assert not hint["reliable"]
        case "hint-checkerboard":
            searches()
            assert min(each.length for each in may_be_afloat()) >= told["length"] >= 2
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
            near = at(told["near_square"])
            assert steps(hits[0], near) == 1 == steps(hits[0], square) - steps(near, square)
            assert chance > truth.chances[near]
            assert chance > truth.together(square, *hits) + 1e-12  # so another ship may be there
        case _:
            pytest.fail(f"{key} is not checked")
    return {key}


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
        unaided = self.truth.from_wounds(self.square) <= 0.5 + self.slack
        return self.had_wound() and (unaided or self.off_line())

    def beside_miss(self):
        return any(steps(miss, self.square) == 1 for miss in self.truth.misses)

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
        case (
            "review-comment-best-ship"
            | "review-comment-sound-ship"
            | "review-comment-followed-ship"
        ):
            assert (
                verdict == {"best": "best", "sound": "good", "followed": "weak"}[key.split("-")[2]]
            )
            assert in_line(shot.square, *hits)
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
            assert not in_line(shot.square, *hits)
            assert shot.off_line()
        case "review-comment-followed-hit":
            assert shot.followed()
        case "review-comment-left-sure":
            assert truth.is_sure(shot.best)
        case "review-comment-left-ship" | "review-comment-left-hit":
            assert shot.went_elsewhere()
            assert truth.together(shot.best, *hits) > 0
        case "review-comment-crowded":
            assert shot.beside_miss()
            assert shot.had_no_wound()
        case "review-comment-tight":
            assert shot.had_no_wound()
        case _:
            pytest.fail(f"{key} is not checked")
    return {key}


def check_tip(tip, shots, exact):
    """Gives the numbers of the shots that it speaks for."""
    key, said = tip["text"].key, tip["text"].params
    listed = [shots[number - 1] for number in tip["shots"]]
    kind = key.removeprefix("lesson-").removeprefix("fault-").removeprefix("praise-")
    assert tip["title"].key == f"lesson-title-{kind}"
    assert tip["praise"] != key.startswith("lesson-fault-")
    weak = [shot for shot in shots if shot.verdict in WEAK]

    def true_of_each(claim):
        assert all(claim(shot) for shot in listed)
        assert set(listed) <= set(weak)
        assert said["count"] == len(set(listed))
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
            true_of_each(Shot.followed)
        case "lesson-fault-crowded":
            true_of_each(lambda shot: shot.beside_miss() and shot.had_no_wound())
        case "lesson-fault-tight":
            true_of_each(Shot.had_no_wound)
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
            case "review-luck" | "review-luck-estimated":
                margin = 0.051 if sentence.key == "review-luck" else 1
                assert said == {"hits": hits, "expected": pytest.approx(expected, abs=margin)}
                gap = hits - expected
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
        keys |= {tip["title"].key, tip["text"].key}
    assert not praised & blamed
    return keys
