"""Whole games refereed by OpenSpiel, whose answers are those of `announce = "unnamed"`."""

import re

import pyspiel
import pytest

from redpeg import Rules
from tests.support import played

RULES = Rules(announce="unnamed")
SETTINGS = {
    "board_width": 10,
    "board_height": 10,
    "ship_sizes": "[5;4;3;3;2]",
    "ship_values": "[1;1;1;1;1]",
    "num_shots": 100,
    "allow_repeated_shots": False,
}


@pytest.mark.parametrize("bots", [("random", "random"), ("sailor", "captain")])
def test_openspiel_agrees_on_every_turn_answer_and_ending(bots):
    for seed in range(40):
        game = played(RULES, seed, bots)
        seat = {game.first: 0, 1 - game.first: 1}  # OpenSpiel's player 0 always starts
        state = pyspiel.load_game("battleship", SETTINGS).new_initial_state()
        for ship in RULES.ships:
            for player in seat:
                start, second, *_ = game.fleets[player].squares(ship.name)
                action = (100 if start.row == second.row else 200) + RULES.index(start)
                assert action in state.legal_actions()
                state.apply_action(action)
        for shooter, report in game.history:
            assert state.current_player() == seat[shooter]
            state.apply_action(RULES.index(report.square))

        assert state.is_terminal()
        assert state.returns()[seat[game.winner]] >= max(state.returns())
        for player in seat:
            told = re.findall(
                r"/shot_\d+_\d+:([WHS])", state.information_state_string(seat[player])
            )
            ours = [
                {"miss": "W", "hit": "H", "sunk": "S"}[r.result] for r in game.view(player).fired
            ]
            assert told == ours
