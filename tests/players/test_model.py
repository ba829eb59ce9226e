"""Several people on two devices, against a simple model of who should have what."""

import asyncio
from collections import Counter
from dataclasses import dataclass, field
from itertools import count

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from tests.players.devices import Tablet

NAMES = ("Ana", "Bo", "Cy", "Di")
SQUARES = [f"A-{column}" for column in range(1, 11)] + [f"B-{column}" for column in range(1, 7)]
devices, names, picks = st.integers(0, 1), st.sampled_from(NAMES), st.integers(0, 99)


@dataclass
class Someone:
    """What one person should have. `ids` are all those that they have had."""

    ids: set
    rounds: set = field(default_factory=set)
    shots: int = 0

    def take(self, other):
        self.ids |= other.ids
        self.rounds |= other.rounds
        self.shots = max(self.shots, other.shots)


class Family(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.runner, self.serial = asyncio.Runner(), count()
        self.run = self.runner.run
        self.tablets = [Tablet(), Tablet()]
        self.model = [{}, {}]
        self.files = []

    def teardown(self):
        self.runner.close()

    def person(self, device, name):
        player = self.run(self.tablets[device].add(name))
        self.model[device].setdefault(name, Someone({player}))
        return player

    def owner(self, device, player):
        return next(it for it in self.model[device].values() if player in it.ids)

    def finish(self, device, game):
        """Each round has fleets of its own, so that two devices never play just the same one."""
        serial = next(self.serial)
        self.run(self.tablets[device].finish(game, seed=serial))
        for seat, player in enumerate(game["owners"]):
            self.owner(device, player).rounds.add((serial, seat))

    @rule(device=devices, name=names)
    def play_the_computer(self, device, name):
        game = self.run(self.tablets[device].begin(self.person(device, name), rules="classic"))
        self.finish(device, game)

    @rule(device=devices, both=st.permutations(NAMES))
    def share_the_screen(self, device, both):
        players = [self.person(device, name) for name in both[:2]]
        setup = {"name": both[0], "second_name": both[1], "rules": "classic"}
        game = self.run(self.tablets[device].begin(None, "shared", **setup))
        assert game["owners"] == players
        self.finish(device, game)

    @rule(device=devices, pick=picks)
    def rematch_whoever_is_chosen(self, device, pick):
        if games := self.run(self.tablets[device].games()):
            game = games[pick % len(games)]
            self.run(self.tablets[device].rematch(game))
            self.finish(device, game)

    @rule(device=devices, pick=picks)
    def delete_a_game(self, device, pick):
        if games := self.run(self.tablets[device].games()):
            self.run(
                self.tablets[device].ask(
                    f"DELETE /api/device/games/{games[pick % len(games)]['id']}"
                )
            )

    @rule(device=devices, name=names)
    def fire_at_the_daily_fleet(self, device, name):
        player, someone = self.person(device, name), self.model[device][name]
        if someone.shots < len(SQUARES):
            self.run(self.tablets[device].fire_daily(SQUARES[someone.shots], player=player))
            someone.shots += 1

    @rule(device=devices, old=names, new=names)
    def rename_or_join(self, device, old, new):
        model, tablet = self.model[device], self.tablets[device]
        if old in model and old != new:
            people = self.run(tablet.people())
            change = {"same_as": people[new]} if new in model else {"name": new}
            self.run(tablet.ask(f"PUT /api/players/{people[old]}", **change))
            model.setdefault(new, Someone(set())).take(model.pop(old))

    @rule(device=devices, name=names)
    def erase(self, device, name):
        if self.model[device].pop(name, None):
            tablet = self.tablets[device]
            self.run(tablet.ask(f"DELETE /api/players/{self.run(tablet.people())[name]}"))

    @rule(device=devices)
    def save(self, device):
        if text := self.run(self.tablets[device].save()):
            model = {
                name: Someone(set(it.ids), set(it.rounds), it.shots)
                for name, it in self.model[device].items()
            }
            self.files.append((text, model))

    @rule(device=devices, pick=picks, times=st.integers(1, 2))
    def load(self, device, pick, times):
        if not self.files:
            return
        text, brought = self.files[pick % len(self.files)]
        for _ in range(times):
            assert not self.run(self.tablets[device].load(text)).keys() & {"damaged", "elsewhere"}
        self.model[device] = self.merged(device, brought)

    def merged(self, device, brought):
        """Ids tell who is who, and then names. A round that is here stays whose it is."""
        here = self.model[device]
        counted = {one for it in here.values() for one in it.rounds}
        groups = list(here.values())
        by_name = {
            name: it
            for name, it in here.items()
            if not any(it.ids & b.ids for b in brought.values())
        }
        for name, other in brought.items():
            same = [it for it in groups if it.ids & other.ids] or [by_name.get(name)]
            heir = Someone(set(other.ids), other.rounds - counted, other.shots)
            for it in filter(None, same):
                heir.take(it)
                groups.remove(it)
            groups.append(heir)
        people = self.run(self.tablets[device].people())
        assert len(people) == len(groups)
        return {
            name: next(it for it in groups if player in it.ids) for name, player in people.items()
        }

    @rule(device=devices)
    def restart(self, device):
        self.tablets[device].restart()

    @invariant()
    def everyone_has_just_what_is_theirs(self):
        for tablet, model in zip(self.tablets, self.model, strict=True):
            people = self.run(tablet.people())
            assert people.keys() == (model.keys() or {""})
            for name, someone in model.items():
                history = self.run(tablet.history(people[name]))
                assert (
                    history["total"]
                    == sum(it["played"] for it in history["wins"])
                    == len(someone.rounds)
                )
                seats = Counter(row["seat"] for row in history["rounds"])
                assert len(someone.rounds) > 30 or seats == Counter(
                    seat for _, seat in someone.rounds
                )
                assert len(self.run(tablet.daily(people[name]))["fired"]) == someone.shots
            owners = {owner for game in self.run(tablet.games()) for owner in game["owners"]}
            assert owners <= set(people.values())


@pytest.mark.parametrize("families", [6, pytest.param(30, marks=pytest.mark.wide)])
def test_everyone_keeps_just_what_is_theirs(families):
    run_state_machine_as_test(
        Family, settings=settings(max_examples=families, stateful_step_count=30)
    )
