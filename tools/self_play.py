"""Trains the admiral by self-play: python -m tools.self_play [PRESET...]

Fleets are drawn by some weights, and sunk by a planner that expects those weights. Whatever was
slow to sink then gains weight, until no place is better than another. This is done twice: for
hiding, with one trait, and for searching, with many. The results replace those in bots/trained.
"""

import argparse
import textwrap
from collections.abc import Mapping
from pathlib import Path
from random import Random
from types import SimpleNamespace
from typing import NamedTuple

import numpy as np

from benchmarks.strength_luck import luck_by_placement, squares_of
from redpeg import Fleet, Rules
from redpeg.bots import trained
from redpeg.bots.balance import EFFORT, SURROUNDINGS, Balance, Pulls, Traits, traits_of
from redpeg.bots.edges import edge_weights, weighted_fleet
from redpeg.bots.trained.hiding import EDGE_BIASES
from redpeg.bots.trained.searching import PULLS
from redpeg.core.fleet import berths_of
from redpeg.core.rules import grid_of
from redpeg.core.solo import shots_to_sink
from redpeg.solver.kernels.tables import Array
from redpeg.solver.planner import Planner
from redpeg.solver.race import cost_of, is_race

# Rounds for hiding, and for searching. `classic-1990` is the same game as `classic`.
# `schiffe-versenken` is too crowded for fleets to be drawn by weights.
ROUNDS = {
    "classic": (10, 56),
    "salvo": (6, 20),
    "hard-salvo": (6, 14),
    "quick": (12, 56),
    "sea-battle": (6, 10),
}
GAMES = 125  # in a round

# The rest are for costs with the spread of Classic's, to which all are scaled.
SPREAD = 9
STEP = 0.006  # for each shot of a trait's effect, times the ship's length squared
HIDING_STEP = 0.024  # its one trait is broad, and sways a search less
RESTRAINT = 0.6
"""For each square over 1: the shots that a place may stay better by, for each unit of its pull.

A perfect balance would cost more against uniform fleets, and long ships matter least.
"""
CAUTION = 2.0
"""The shots by which a nook is made worse than other places, for a ship of two squares.

Nooks differ far more than other places do, and a hider picks the best of them.
"""
_DOUBT = 0.008  # keeps a rare trait's effect near 0


class Game(NamedTuple):
    cost: float
    luck: Array
    """Sums of luck, whose worth in cost is found from all the games."""
    traits: list[Array]
    """For each ship, its traits less those to be expected, given the other ships."""
    luck_by_trait: list[Array]
    """For each ship, how each sum of luck goes with each trait, over every place it might be in."""
    spreads: list[Array]
    """For each ship, the covariance of its traits."""


def play(rules: Rules, traits: Traits, pulls: Pulls, rng: Random) -> Game:
    empty = np.zeros(len(rules.squares))
    weights = [np.exp(traits(rules, s.length, empty) @ pulls[s.length]) for s in rules.ships]
    fleet = weighted_fleet(rules, [each.tolist() for each in weights], rng)
    prior = Balance(rules, pulls, rng, traits, habit=0)
    planner = Planner(rules, rng.getrandbits(31), prior, effort=EFFORT)
    fired = shots_to_sink(SimpleNamespace(shoot=lambda view: planner.shot(view.fired)), fleet)
    luck = luck_by_placement(fleet, weights, fired)
    game = Game(cost_of(rules, fired), luck.sums, [], [], [])
    for ship, (chances, by_placement) in enumerate(zip(luck.chances, luck.shares, strict=True)):
        table, own = _traits_given_others(fleet, ship, traits)
        table = table - chances @ table
        game.traits.append(table[own])
        game.luck_by_trait.append(table.T @ by_placement)
        game.spreads.append(table.T * chances @ table)
    return game


def _traits_given_others(fleet: Fleet, ship: int, traits: Traits) -> tuple[Array, int]:
    """A row for each placement of one ship, and which is its own."""
    rules, others = fleet.rules, list(berths_of(fleet))
    own, length = others.pop(ship), rules.ships[ship].length
    taken = 1.0 * squares_of(rules, sum(other.mask for other in others))
    return traits(rules, length, taken), grid_of(rules).berths(length).index(own)


def effects(rules: Rules, games: list[Game], worth: Array) -> Pulls:
    """What each trait adds to the cost.

    Most of a game's cost is luck, and what that would have been is known for every placement. So
    only the small remainder is put down to the placements that were really used.
    """
    rest = np.array([game.cost - game.luck @ worth for game in games])
    rest -= rest.mean()
    found = {}
    for length in {ship.length for ship in rules.ships}:
        ships = [n for n, ship in enumerate(rules.ships) if ship.length == length]
        with_cost = sum(
            game.luck_by_trait[n] @ worth + game.traits[n] * own
            for game, own in zip(games, rest, strict=True)
            for n in ships
        )
        spread = sum(game.spreads[n] for game in games for n in ships)
        doubt = _DOUBT * len(games) * np.eye(len(spread))
        found[length] = np.linalg.solve(spread + doubt, with_cost)
    return found


def balanced(
    rules: Rules,
    traits: Traits,
    pulls: Pulls,
    rounds: int,
    rng: Random,
    step: float,
    restraint: float = 0,
    caution: float = 0,
) -> Pulls:
    """The mean of the pulls over the later half of the rounds."""
    costs, luck, history = [], [], []
    for number in range(1, rounds + 1):
        games = [play(rules, traits, pulls, rng) for _ in range(GAMES)]
        costs += [game.cost for game in games]
        luck += [[1, *game.luck] for game in games]
        worth = np.linalg.lstsq(np.array(luck), np.array(costs), rcond=1e-9)[0][1:]
        pulls = dict(pulls)
        for length, effect in effects(rules, games, worth).items():
            # The short ships sway a search the most, but in a race all do, so all step warily.
            stride = step * (2 if is_race(rules) else length) ** 2
            wanted = effect * SPREAD / np.std(costs)
            wanted[-1] += caution * (length == 2)
            moved = pulls[length] + stride * wanted
            pulls[length] = moved / (1 + stride * restraint * (length - 1))
        history.append(pulls)
        mean = np.mean([game.cost - game.luck @ worth for game in games])
        print(f"  round {number} of {rounds}: {mean:.2f}", flush=True)
    later = history[rounds // 2 :]
    return {length: np.mean([each[length] for each in later], axis=0) for length in sorted(pulls)}


def edge_trait(rules: Rules, length: int, ships: Array) -> Array:
    return np.log(edge_weights(grid_of(rules), length, 1.0))[:, None]


def train_hiding(rules: Rules, rounds: int, rng: Random) -> Pulls:
    start = {ship.length: np.ones(1) for ship in rules.ships}
    return balanced(rules, edge_trait, start, rounds, rng, HIDING_STEP)


def train_searching(rules: Rules, rounds: int, rng: Random) -> Pulls:
    """It starts by evening out the edges, and half way, the nooks."""
    start, empty = {}, np.zeros(len(rules.squares))
    for length in {ship.length for ship in rules.ships}:
        places = traits_of(rules, length, empty)[:, :-SURROUNDINGS]
        edges = edge_trait(rules, length, empty)[:, 0]
        by_place = (edges - edges.mean()) @ places / places.sum(axis=0)
        start[length] = np.concatenate([by_place, [0.5], np.zeros(SURROUNDINGS - 1)])
    return balanced(rules, traits_of, start, rounds, rng, STEP, RESTRAINT, CAUTION * rules.touching)


def write(
    folder: Path, biases: Mapping[str, object], pulls: Mapping[str, Mapping[int, str]]
) -> None:
    made = "Written by tools/self_play.py."
    lines = [f'"""How far each length of ship leans to the edges. {made}"""\n']
    lines += ["EDGE_BIASES: dict[str, dict[int, float]] = {"]
    lines += [f'    "{preset}": {row},' for preset, row in biases.items()]
    (folder / "hiding.py").write_text("\n".join([*lines, "}\n"]), encoding="utf-8")
    lines = [f'"""The pulls of `balance.traits_of`, in thousandths. {made}"""\n']
    lines += ["PULLS: dict[str, dict[int, str]] = {"]
    for preset, by_length in pulls.items():
        lines.append(f'    "{preset}": {{')
        for length, text in by_length.items():
            body = textwrap.indent(textwrap.fill(" ".join(text.split()), 88), 12 * " ")
            lines.append(f'        {length}: """\n{body}\n        """,')
        lines.append("    },")
    (folder / "searching.py").write_text("\n".join([*lines, "}\n"]), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains the admiral by self-play.")
    parser.add_argument("presets", nargs="*", help=f"default: {' '.join(ROUNDS)}")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if unknown := [name for name in options.presets if name not in ROUNDS]:
        parser.error(f"{unknown[0]} is not one of {', '.join(ROUNDS)}.")
    biases, pulls = dict(EDGE_BIASES), dict(PULLS)
    for preset in options.presets or ROUNDS:
        rules, rng = Rules.preset(preset), Random(f"self-play {preset} {options.seed}")
        hiding, searching = ROUNDS[preset]
        print(f"{preset}, hiding")
        found = train_hiding(rules, hiding, rng)
        biases[preset] = {length: round(bias.item(), 2) for length, bias in found.items()}
        print(f"{preset}, searching")
        found = train_searching(rules, searching, rng)
        pulls[preset] = {n: " ".join(str(round(1000 * x)) for x in row) for n, row in found.items()}
        write(Path(trained.__file__).parent, biases, pulls)


if __name__ == "__main__":
    main()
