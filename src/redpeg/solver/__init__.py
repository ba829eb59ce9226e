"""The odds of a ship on each square, given the shots so far."""

from redpeg.solver.errors import ImpossibleError
from redpeg.solver.query import odds
from redpeg.solver.result import Odds

__all__ = ["ImpossibleError", "Odds", "odds"]
