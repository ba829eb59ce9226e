"""What both games say."""

from collections.abc import Sequence

from redpeg.core.presets import title_of
from redpeg.core.reports import Report, Result, count_hits, names_ship
from redpeg.core.rules import Announce, Rules
from redpeg.core.text import counted, listed, percent
from redpeg.core.view import View
from redpeg.terminal.position import Advice, Position

WARMING_UP = "The solver is warming up, which is slow only the first time."
_TOLD = {
    Announce.SHIP: "Every hit names the ship.",
    Announce.SUNK: "A ship is named only when it sinks.",
    Announce.UNNAMED: "Sinkings are told, but never a name.",
    Announce.NONE: "The only answers are hit and miss.",
}


def title(position: Position) -> str:
    game = title_of(position.rules.name)
    if position.shared:
        names = (position.you, position.opponent)
        return f"{game}, {names[position.seat]} against {names[1 - position.seat]}"
    return f"{game} against {position.opponent}"


def rules_in_brief(rules: Rules) -> str:
    return " ".join(
        [
            "A turn has one shot for each of your ships afloat."
            if rules.salvo
            else "One shot a turn.",
            *(["A hit earns another shot."] if rules.extra_shot_on_hit else []),
            _TOLD[rules.announce],
            *([] if rules.touching else ["Ships may not touch."]),
        ]
    )


def name(position: Position, mine: bool) -> str:
    """What to call a player. With two at the keyboard, "you" could be either."""
    return position.opponent if not mine else position.you if position.shared else "You"


def owner(position: Position, mine: bool) -> str:
    return "Your" if mine and not position.shared else f"{name(position, mine)}'s"


def call(report: Report) -> str:
    return f"{report.square}. {report}"


def status(position: Position) -> str:
    """Whose move it is, or who won."""
    view, opponent = position.view, position.opponent
    if position.over:
        return outcome(position)
    if position.to_place:
        return f"{position.you}, place your fleet." if position.shared else "Place your fleet."
    if view.your_turn:
        left = f": {counted(view.shots_left, 'shot')} left" if position.rules.salvo else ""
        return f"{owner(position, True)} turn{left}."
    if position.phase == "placing":
        return f"Waiting for {opponent} to place a fleet."
    if position.warming_up:
        return f"{opponent} is warming up, which is slow only the first time."
    return f"{opponent}'s turn."


def outcome(position: Position) -> str:
    if position.view.winner is None:
        return "The game was cancelled."
    won = position.view.winner == "you"
    winner, loser = name(position, won), name(position, not won)
    verdict = "You win!" if won and not position.shared else f"{winner} wins."
    if position.forfeit:
        return f"{loser} forfeits. {verdict}"
    how = {"resigned": f"{loser} resigned. ", "claimed": f"{loser} left the game. "}
    return how.get(position.ended or "", "") + verdict


def company(position: Position) -> str:
    """What to know of a friend: that they are away, or that a rematch is on offer."""
    opponent, notes = position.opponent, []
    if position.rematch:
        mine = position.rematch == "you"
        notes.append("You have offered a rematch." if mine else f"{opponent} offers a rematch.")
    if not position.opponent_here:
        notes.append(f"{opponent} is away.")
    if position.claim_in is not None:
        wait = f"in {_duration(position.claim_in)}" if position.claim_in else "now"
        notes.append(f"You can claim the win {wait}: type claim.")
    return " ".join(notes)


def score(position: Position) -> str:
    return ", ".join(f"{name(position, mine)} {position.score[not mine]}" for mine in (True, False))


def advice(hint: Advice) -> str:
    return f"{hint.sentence} Chance at {hint.square}: {percent(hint.odds.get(hint.square, 0))}."


def accuracy(reports: Sequence[Report]) -> str:
    if not reports:
        return "no shots"
    hits = count_hits(reports)
    return (
        f"{counted(hits, 'hit')} in {counted(len(reports), 'shot')}, {percent(hits / len(reports))}"
    )


def afloat(position: Position, mine: bool) -> tuple[str, ...] | None:
    """A player's ships afloat, or None where the rules keep their names back."""
    view = position.view
    if mine:
        return view.afloat
    if view.enemy_fleet:
        return View(view.rules, received=view.fired, fleet=view.enemy_fleet).afloat
    return view.enemy_afloat if names_ship(view.rules, Result.SUNK) else None


def afloat_count(position: Position, mine: bool) -> str:
    rules, names = position.rules, afloat(position, mine)
    if names is None and rules.announce is Announce.NONE:
        return "sinkings are not told"
    sunk = sum(report.result is Result.SUNK for report in position.view.fired)
    return (
        f"{len(rules.ships) - sunk if names is None else len(names)} of {len(rules.ships)} afloat"
    )


def afloat_in_full(position: Position, mine: bool) -> str:
    names = afloat(position, mine)
    which = f": {listed(names)}" if names else ""
    return f"{owner(position, mine)} ships, {afloat_count(position, mine)}{which}."


def _duration(seconds: int) -> str:
    for unit, size in (("day", 86_400), ("hour", 3_600), ("minute", 60)):
        if seconds >= 2 * size:
            return counted(round(seconds / size), unit)
    return counted(seconds, "second")
