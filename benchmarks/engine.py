"""Shots a second from Python: Redpeg's engine beside OpenSpiel's Battleship, on the same games.

Both are timed on firing alone, from placed fleets to the last shot, with the moves chosen before.
"""

import argparse
import time
from random import Random

import pyspiel

from redpeg import Fleet, Game, Rules

RULES = Rules(announce="unnamed")  # the game that OpenSpiel plays
SETTINGS = {
    "board_width": 10,
    "board_height": 10,
    "ship_sizes": "[5;4;3;3;2]",
    "ship_values": "[1;1;1;1;1]",
    "num_shots": 100,
    "allow_repeated_shots": False,
}


def random_game(rng: Random) -> Game:
    game = Game.start(RULES, (Fleet.random(RULES, rng), Fleet.random(RULES, rng)))
    orders = [rng.sample(RULES.squares, len(RULES.squares)) for _ in range(2)]
    while game.winner is None:
        game = game.fire(orders[game.turn].pop())
    return game


def time_redpeg(played: Game) -> float:
    squares = [str(report.square) for _, report in played.history]
    game = Game.start(RULES, played.fleets)
    start = time.process_time()
    for square in squares:
        game = game.fire(square)
    spent = time.process_time() - start
    assert game.winner == played.winner
    return spent


def time_openspiel(played: Game) -> float:
    actions = [RULES.index(report.square) for _, report in played.history]
    state = pyspiel.load_game("battleship", SETTINGS).new_initial_state()
    for ship in RULES.ships:
        for fleet in played.fleets:
            first, second, *_ = fleet.squares(ship.name)
            state.apply_action((100 if first.row == second.row else 200) + RULES.index(first))
    start = time.process_time()
    for action in actions:
        state.apply_action(action)
    spent = time.process_time() - start
    assert state.is_terminal()
    return spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    rng = Random(1)
    games = [random_game(rng) for _ in range(parser.parse_args().games)]
    shots = sum(len(game.history) for game in games)
    ours, theirs = map(sum, zip(*((time_redpeg(g), time_openspiel(g)) for g in games), strict=True))
    print(f"{len(games):,} games, {shots:,} shots")
    print(f"Redpeg     {shots / ours:>10,.0f} shots a second")
    print(f"OpenSpiel  {shots / theirs:>10,.0f} shots a second")
    print(f"Ratio      {theirs / ours:>10.1f}")


if __name__ == "__main__":
    main()
