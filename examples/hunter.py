"""A first bot. Try it with: redpeg bench examples/hunter.py"""

from redpeg import Bot, Result


class Hunter(Bot):
    """Searches on a checkerboard, and fires beside any ship that it has hit but not sunk."""

    def shoot(self, view):
        wounded = [
            report.square
            for report in view.fired
            if report.result == Result.HIT and report.ship in (*view.enemy_afloat, None)
        ]
        untried = view.untried
        beside = [s for s in untried if any(distance(s, hit) == 1 for hit in wounded)]
        checkerboard = [s for s in untried if (s.row + s.column) % 2 == 0]
        return self.rng.choice(beside or checkerboard or untried)


def distance(a, b):
    return abs(a.row - b.row) + abs(a.column - b.column)
