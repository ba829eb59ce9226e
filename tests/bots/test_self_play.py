"""Self-play, the search for a bot's worst fleet, and the Salvo benchmark."""

import runpy
from random import Random
from statistics import fmean

import numpy as np
import pytest

from benchmarks import salvo
from benchmarks.strength_luck import luck_by_placement
from benchmarks.worst_fleet import attack
from redpeg import Fleet, Game, Rules
from redpeg.arena.forfeits import ForfeitError
from redpeg.bots import make_bot
from redpeg.bots.trained.hiding import EDGE_BIASES
from redpeg.bots.trained.searching import PULLS
from redpeg.core.fleet import berths_of
from redpeg.core.rules import grid_of
from tests.solver.brute import house, layouts
from tests.support import shots_to_sink
from tools import self_play

SWEEPER = """
from redpeg import Bot

class Sweeper(Bot):
    def shoot(self, view):
        return {}
"""


def test_a_placements_share_of_luck_is_the_luck_of_the_games_that_use_it():
    rules = house(3, 4, [3, 2], announce="sunk")
    options = [grid_of(rules).berths(ship.length) for ship in rules.ships]
    weights = [1.0 + np.arange(len(berths)) for berths in options]
    worked_out = met = 0
    for layout in layouts(rules):
        fleet = Fleet(rules, layout)
        first, second = (its.index(b) for its, b in zip(options, berths_of(fleet), strict=True))
        luck = luck_by_placement(fleet, weights, shots_to_sink(make_bot("captain", rules), fleet))
        chance = weights[0][first] * weights[1][second]
        worked_out += chance * luck.shares[1]
        met += chance * np.outer(np.arange(len(options[1])) == second, luck.sums)
    assert np.abs(met).max() > 1
    assert worked_out == pytest.approx(met, abs=1e-6)


def test_self_play_finds_that_the_edges_are_better_than_a_uniform_search_expects(monkeypatch):
    monkeypatch.setattr(self_play, "GAMES", 80)
    rules, none = house(5, 5, [2]), {2: np.zeros(1)}
    found = self_play.balanced(rules, self_play.edge_trait, none, 4, Random(1), step=0.024)
    assert 0.5 < found[2].item() < 3


def test_the_stored_weights_are_as_the_command_writes_them(tmp_path):
    assert list(EDGE_BIASES) == list(PULLS) == list(self_play.ROUNDS)
    self_play.write(tmp_path, EDGE_BIASES, PULLS)
    assert runpy.run_path(tmp_path / "hiding.py")["EDGE_BIASES"] == EDGE_BIASES
    assert runpy.run_path(tmp_path / "searching.py")["PULLS"] == PULLS


def test_the_attack_finds_an_outside_bots_blind_spot_and_reports_a_forfeit(tmp_path):
    bot = tmp_path / "bot.py"
    bot.write_text(SWEEPER.format("view.untried[0]"))
    fleet, games, usual = attack(str(bot), "quick", games=200, scored=10, seed=1)
    assert fleet.ship_at(fleet.rules.squares[-1])
    assert fmean(map(len, games)) == 36 > fmean(map(len, usual))
    bot.write_text(SWEEPER.format("'A-1'"))
    with pytest.raises(ForfeitError):
        attack(str(bot), "quick", games=200, scored=2, seed=1)


@pytest.mark.parametrize("name", ["greedy", "sharpshooter", "admiral"])
def test_a_replayed_salvo_is_the_game_that_the_bots_would_play(name):
    rules, rng = Rules.preset("salvo"), Random(1)
    fleets = Fleet.random(rules, rng), Fleet.random(rules, rng)
    hunts = [salvo.hunt(name, fleet, Random(2)) for fleet in fleets[::-1]]
    for first in (0, 1):
        bots = [make_bot(name, rules, Random(2).getrandbits(31)) for _ in fleets]
        game = Game.start(rules, fleets, first)
        while game.winner is None:
            game = game.fire(bots[game.turn].shoot(game.view(game.turn)))
        assert salvo.wins(*hunts, first) == (game.winner == 0)
        assert hunts[0].fired[: len(game.view(0).fired)] == game.view(0).fired
