"""Table games played straight on the logic."""

from random import Random

from redpeg import Fleet
from redpeg.core.ocean import Ocean
from redpeg.core.rules import rules_from
from redpeg.records import read_shots
from redpeg.table import calls, log, moves
from redpeg.table.views import table_view


class Sitting:
    """One table game. Answers are typed as in a shot list: "D-4 hit Carrier"."""

    def __init__(self, rules="classic", bot=None, first="opponent", seed=1):
        self.rules = rules_from(rules)
        self.events = [moves.begin(self.rules, bot, first, Random(seed))]
        self.table = log.replay(self.events)

    @property
    def view(self):
        return table_view(self.table)

    def store(self, event):
        self.events.append(event)
        self.table = log.apply(self.table, event)

    def give(self, report, **options):
        self.store(moves.answer(self.table, report.to_dict(), **options))

    def say(self, *lines, **options):
        for line in lines:
            self.give(*read_shots(line, self.rules), **options)
        return self

    def hear(self, *lines):
        """Has the computer call these very squares, and gives these answers."""
        for line in lines:
            assert self.table.must_call
            self.store({"type": "called", "square": line.split()[0]})
            self.say(line)

    def call(self):
        if self.table.must_call:
            self.store(calls.call(self.table))
        return self.table.calling

    def fire(self, square):
        self.store(moves.fire(self.table, str(square)))

    def miss(self, times=1):
        fleet = self.table.computer.ocean.fleet
        for _ in range(times):
            self.fire(next(s for s in self.untried() if not fleet.ship_at(s)))

    def untried(self):
        fired = {report.square for report in self.table.fired}
        return [square for square in self.rules.squares if square not in fired]


def truth(fleet: Fleet, squares):
    """The true answers to these shots, by square."""
    ocean, answers = Ocean(fleet), {}
    for square in squares:
        answers[square], ocean = ocean.fire(square)
    return answers
