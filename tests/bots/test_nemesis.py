import json
from random import Random
from statistics import fmean

from hypothesis import given, settings

from redpeg import Fleet, Game, Rules, View
from redpeg.bots import make_bot
from redpeg.bots.styles import styled_fleet
from tests.support import CLASSIC, SHIPS, house_rules, seeds, shots_to_sink

HABIT = Fleet.place(CLASSIC, SHIPS)


def nemesis(memory, rules=CLASSIC, seed=1):
    bot = make_bot("nemesis", rules, seed)
    bot.memory = memory
    return bot


def remembering(fleets, received=()):
    memory = {}
    for fleet in fleets:
        nemesis(memory, fleet.rules).game_over(View(fleet.rules, (), received, enemy_fleet=fleet))
    return memory


def styled(style, count, seed=1):
    rng = Random(seed)
    return [styled_fleet(style, CLASSIC, rng) for _ in range(count)]


def mean_shots(memory, fleets):
    return fmean(len(shots_to_sink(nemesis(memory), fleet)) for fleet in fleets)


def test_it_starts_as_the_admiral():
    admiral = make_bot("admiral", CLASSIC, 1)
    assert nemesis({}).place() == admiral.place()
    assert shots_to_sink(nemesis({}), HABIT) == shots_to_sink(admiral, HABIT)


def test_it_sinks_a_fleet_that_it_has_seen_twice_without_a_miss():
    assert mean_shots(remembering([HABIT] * 2), [HABIT]) == 17
    assert mean_shots({}, [HABIT]) > 25


def test_it_learns_a_habit_and_gives_it_up():
    edges, uniform = styled("edges", 13), styled("uniform", 2)
    assert mean_shots(remembering(edges[:5]), edges[5:]) < 30
    assert mean_shots(remembering(edges[:5] + uniform), edges[5:]) > 33


def test_a_habit_holds_under_other_rules_with_the_same_layouts_and_no_others():
    memory = remembering([HABIT] * 3)
    for rules, known in ((Rules.preset("hard-salvo"), True), (Rules(columns=11), False)):
        shots = shots_to_sink(nemesis(memory, rules), Fleet.place(rules, SHIPS))
        assert (len(shots) == 17) == known


def test_its_memory_is_json_and_stays_small():
    memory = remembering(styled("uniform", 30))
    assert json.loads(json.dumps(memory)) == memory
    assert len(memory["games"]) == 12


def test_it_hides_where_the_opponent_looks_last():
    class RowByRow:
        def shoot(self, view):
            return view.untried[0]

    memory = remembering([HABIT] * 3, shots_to_sink(RowByRow(), HABIT)[:50])
    fleets = [nemesis(memory, seed=seed).place() for seed in range(8)]
    assert min(len(shots_to_sink(RowByRow(), fleet)) for fleet in fleets) > 90
    assert len(set(fleets)) == 8


@settings(max_examples=25)
@given(house_rules(), seeds)
def test_a_new_one_with_the_same_memory_plays_on_alike_under_any_rules(rules, seed):
    memory, rng = {}, Random(seed)
    for _ in range(3):
        bot, rival = nemesis(memory, rules, seed), make_bot("sailor", rules, seed)
        game = Game.start(rules, [bot.place(), Fleet.random(rules, rng)])
        while game.winner is None:
            view = game.view(game.turn)
            square = (bot, rival)[game.turn].shoot(view)
            if game.turn == 0 and len(view.fired) % 4 == 3:
                assert nemesis(json.loads(json.dumps(memory)), rules, seed).shoot(view) == square
            game = game.fire(square)
        bot.game_over(game.view(0))
