"""Games of Call your shots played straight on the logic."""

from redpeg.core.rules import rules_from
from redpeg.games.calls import commands, events
from redpeg.games.calls.shapes import CallsMove, CallsSetup
from redpeg.games.calls.views import calls_view
from redpeg.records import read_shots
from tests.support import SHIPS


class Phone:
    def __init__(self, rules="classic", first="me", fleet=SHIPS, bonus=None):
        self.rules = rules_from(rules)
        setup = CallsSetup(rules=self.rules, first=first, bonus=bonus)
        self.game = events.start("id", commands.create(setup))
        if fleet:
            self.move("fleet", fleet=fleet)

    @property
    def view(self):
        return calls_view(self.game)

    @property
    def turn(self):
        view = self.view
        return view["turn"], view["shots_left"]

    def move(self, move, **fields):
        made = CallsMove(version=self.game.version, move=move, **fields)
        self.game = events.apply(self.game, commands.decide(self.game, made, False))

    def hear(self, *squares, **options):
        """Enters their calls, and gives what to say to the last."""
        for square in squares:
            self.move("receive", square=str(square), **options)
        return next(said for said in self.view["received"] if said["square"] == str(square))

    def peg(self, *lines, **options):
        """Enters their answers, typed as in a shot list: "D-4 hit Carrier"."""
        for line in lines:
            (report,) = read_shots(line, self.rules)
            self.move("answer", **report.to_dict(), **options)
