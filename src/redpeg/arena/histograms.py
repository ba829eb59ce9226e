"""How many games took each number of shots."""

import math
from collections import Counter


class Histogram(Counter[int]):
    """Whole numbers throughout, so that the order of adding changes no figure."""

    @property
    def mean(self) -> float:
        return self._moment(1) / self.total()

    @property
    def stderr(self) -> float:
        """The standard error of the mean; 0 for one game."""
        games = self.total()
        spread = games * self._moment(2) - self._moment(1) ** 2
        return math.sqrt(spread / (games * games * (games - 1))) if games > 1 else 0.0

    @property
    def median(self) -> float:
        games = self.total()
        return (self._nth((games - 1) // 2) + self._nth(games // 2)) / 2

    def to_dict(self) -> dict[str, int]:
        return {str(shots): games for shots, games in sorted(self.items())}

    def _moment(self, power: int) -> int:
        return sum(int(shots**power) * games for shots, games in self.items())

    def _nth(self, rank: int) -> int:
        for shots, games in sorted(self.items()):
            rank -= games
            if rank < 0:
                return shots
        raise IndexError(rank)
