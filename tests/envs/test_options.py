"""What every environment can be asked for: rules from a file, one-hot planes, fleets, a bot."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from redpeg import Bot, Fleet, RedpegError, Rules, View
from redpeg.core.ocean import Ocean
from redpeg.envs import duel_env, observe
from tests.support import CLASSIC, SHIPS

SHOOTER, DUEL = "redpeg.envs:Redpeg-v0", "redpeg.envs:RedpegDuel-v0"


@pytest.mark.parametrize("form", [str, lambda path: path])
def test_rules_may_be_a_file(tmp_path, form):
    path = tmp_path / "r.toml"
    path.write_text("rows = 7\n")
    made = [
        gymnasium.make(SHOOTER, rules=form(path)),
        gymnasium.make(DUEL, rules=form(path)),
        gymnasium.make_vec(SHOOTER, 2, rules=form(path)),
        duel_env(form(path)),
    ]
    assert {env.unwrapped.rules for env in made} == {Rules(rows=7)}


@pytest.mark.parametrize(
    ("name", "option", "cause"),
    [
        (SHOOTER, {"rules": "lost.toml"}, "Cannot read lost.toml"),
        (SHOOTER, {"fleets": "tidy"}, "fleets must be uniform, edges"),
        (SHOOTER, {"observation": "pixels"}, "one-hot"),
        (DUEL, {"opponent": "nelson"}, "no built-in bot"),
        (DUEL, {"opponent": dict}, "subclass of Bot"),
        (SHOOTER, {"fleets": []}, "subclass of Bot"),
    ],
)
def test_a_bad_option_is_named(name, option, cause):
    with pytest.raises(RedpegError, match=cause):
        gymnasium.make(name, **option)


def test_one_hot_planes_say_what_the_codes_do_everywhere():
    single = gymnasium.make(SHOOTER, observation="one-hot")
    batch = gymnasium.make_vec(SHOOTER, 1, observation="one-hot")
    batch.reset(seed=1)
    single.reset(options={"fleet": batch.fleet(0)})
    ocean, fired = Ocean(batch.fleet(0)), ()
    for action in range(50):
        report, ocean = ocean.fire(batch.rules.squares[action])
        fired += (report,)
        seen, [batched] = single.step(action)[0], batch.step([action])[0]
    result, ship, _ = observe(View(batch.rules, fired))
    expected = [result == code for code in range(4)] + [ship == code for code in range(1, 6)]
    assert ship.any()
    for planes in (seen, batched, observe(View(batch.rules, fired), "one-hot")):
        assert planes in single.observation_space
        assert np.array_equal(planes, expected)


def test_fleets_may_have_a_style_or_be_a_bots():
    def on_border(fleet):
        return np.mean([bool({0, 9} & set(square)) for square in fleet.squares()])

    single = gymnasium.make(SHOOTER, fleets="edges")
    single.reset(seed=1)
    assert on_border(single.unwrapped.fleet) == 1
    shares = {}
    for fleets in ("edges", "admiral", "uniform"):
        batch = gymnasium.make_vec(SHOOTER, 200, fleets=fleets)
        batch.reset(seed=1)
        for step in range(101):  # so that these are not the first fleets
            batch.step(np.full(200, step % 100))
        shares[fleets] = np.mean([on_border(batch.fleet(game)) for game in range(200)])
    assert shares["uniform"] + 0.05 < shares["admiral"] < shares["edges"] == 1


@pytest.mark.parametrize("observation", ["codes", "one-hot"])
@pytest.mark.parametrize("rules", ["classic", "sea-battle", {"salvo": True, "salvo_shots": 9}])
def test_a_duel_with_a_bot_is_a_gymnasium_environment(rules, observation):
    env = gymnasium.make(DUEL, rules=rules, opponent="sailor", observation=observation)
    check_env(env.unwrapped, skip_render_check=True)


def test_a_random_learner_loses_to_the_captain_and_can_beat_random():
    def returns(opponent):
        env, totals = gymnasium.make(DUEL, opponent=opponent), []
        env.action_space.seed(1)
        for seed in range(12):
            (_, info), over, total = env.reset(seed=seed), False, 0
            while not over:
                _, reward, over, _, info = env.step(env.action_space.sample(info["action_mask"]))
                total += reward
            totals.append(total)
        return set(totals)

    assert (returns("captain"), returns("random")) == ({-1}, {-1, 1})


class Habitual(Bot):
    def place(self):
        return SHIPS

    def shoot(self, view):
        return str(view.untried[-1])


def test_a_bot_of_your_own_hides_the_fleets():
    single = gymnasium.make(SHOOTER, fleets=Habitual)
    batch = gymnasium.make_vec(SHOOTER, 2, fleets=Habitual)
    single.reset()
    batch.reset()
    assert single.unwrapped.fleet == batch.fleet(1) == Fleet.place(CLASSIC, SHIPS)


@pytest.mark.parametrize("observation", ["codes", "one-hot"])
def test_a_bot_of_your_own_is_the_opponent_and_sees_what_a_learner_in_its_seat_would(observation):
    seen, ended = [], []

    class Watching(Habitual):
        def shoot(self, view):
            seen.append(observe(view, observation, duel=True))
            return super().shoot(view)

        def game_over(self, view):
            ended.append(view.winner)

    own = Fleet.place(CLASSIC, SHIPS)
    env = gymnasium.make(DUEL, opponent=Watching, rules="salvo")
    duel = duel_env("salvo", observation=observation)
    env.reset(options={"fleets": (own, None), "first": 1})
    duel.reset(options={"fleets": (own, own), "first": 1})
    targets = [CLASSIC.index(square) for square in own.squares()]
    assert [env.step(target)[1] for target in targets][-1] == 1
    env.step(0)
    assert ended == ["opponent"]
    for planes in seen:
        while duel.agent_selection == "player_0":
            duel.step(targets.pop(0))
        shown = duel.last()[0]
        assert np.array_equal(planes, shown["observation"])
        duel.step(shown["action_mask"].nonzero()[0][-1])
    assert len(seen) > 5
    assert observe(View(CLASSIC), duel=True).shape == (8, 10, 10)  # alone, as in a bench


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        (DUEL, {"fleet": SHIPS}, 'no option "fleet" here. It takes "fleets" and "first"'),
        (None, {"fleet": SHIPS}, 'no option "fleet"'),
        (SHOOTER, {"fleets": (SHIPS, None)}, 'It takes "fleet"'),
        (DUEL, {"fleets": SHIPS}, "must be a pair"),
        (DUEL, {"first": "me"}, "0 or 1"),
    ],
)
def test_reset_refuses_an_option_that_it_would_not_use(name, options, cause):
    with pytest.raises(RedpegError, match=cause):
        (gymnasium.make(name) if name else duel_env()).reset(options=options)


def test_a_duel_that_is_always_over_at_once_is_refused():
    rules = {"rows": 2, "columns": 2, "ships": [{"name": "Raft", "length": 1}]}
    env = gymnasium.make(DUEL, rules=rules, opponent="greedy")
    with pytest.raises(RedpegError, match="before the learner's first shot"):
        env.reset(options={"fleets": ({"Raft": "A-1 A-1"}, None), "first": 1})
