"""Each player's results over many records, to answer "why do I lose?"."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from redpeg.coach.saved import Saved
from redpeg.coach.shapes import PlayerSummary
from redpeg.coach.summary import Sample, spread, summarise
from redpeg.core.fleet import Fleet
from redpeg.core.reports import all_sunk


@dataclass
class Career:
    name: str
    games: int = 0
    won: int = 0
    lost: int = 0
    with_bonus: int = 0
    """The games in which either player had bonus shots."""
    forfeits: list[tuple[str, str]] = field(default_factory=list)
    """The label of each game that they forfeited, with the reason."""
    shots_to_win: list[int] = field(default_factory=list)
    shots_to_lose: list[int] = field(default_factory=list)
    """What the opponent needed, in each game lost by sinking."""
    fleets: Counter[Fleet] = field(default_factory=Counter)
    samples: list[Sample] = field(default_factory=list)

    def add(self, label: str, saved: Saved, player: int) -> None:
        (rules, players, winner, _), record = saved
        shooter = players[player]
        self.games += 1
        self.won += winner == player
        self.lost += winner == 1 - player
        self.with_bonus += any(each.bonus for each in players)
        if record and record.forfeit and winner != player:
            self.forfeits.append((label, record.forfeit))
        if winner is not None and all_sunk(rules, players[winner].fired):
            shots = self.shots_to_win if winner == player else self.shots_to_lose
            shots.append(len(players[winner].fired))
        self.fleets.update(filter(None, [shooter.fleet]))
        if shooter.fired:
            self.samples.append(Sample(label, rules, shooter.fired, shooter.misled))

    def summary(self, most: int, on_game: Callable[[], object]) -> PlayerSummary:
        """The coach reads at most `most` games, and calls `on_game` after each."""

        def samples() -> Iterator[Sample]:
            for sample in spread(self.samples, most):
                yield sample
                on_game()

        return {
            "name": self.name,
            "games": self.games,
            "won": self.won,
            "lost": self.lost,
            "forfeits": [{"game": label, "reason": reason} for label, reason in self.forfeits],
            "shots_to_win": _mean(self.shots_to_win),
            "shots_to_lose": _mean(self.shots_to_lose),
            "same_fleet": max(self.fleets.values(), default=0),
            "with_bonus": self.with_bonus,
            **summarise(samples()),
        }


class Careers(dict[str, Career]):
    """By name. The fleets that a lone shooter sank are nobody's."""

    def add(self, label: str, saved: Saved) -> None:
        for player in saved.shooters:
            name = saved.played.players[player].name
            self.setdefault(name, Career(name)).add(label, saved, player)


def _mean(shots: list[int]) -> float | None:
    return sum(shots) / len(shots) if shots else None
