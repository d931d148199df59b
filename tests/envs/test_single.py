import copy
import os
import pickle
import subprocess
import sys

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from support.stepping import ENV_IDS, EVERY_VIEW, play_on, sure_payoffs, untrained_captain

from naval_env import Battle, IllegalActionError, NavalError, sample_legal
from naval_env.battles.scenarios import default_scenario
from naval_env.core.views import COMBAT, DECISIONS, FLAT


def started(env_id=COMBAT, seed=0, **options):
    env = gym.make(env_id, **options)
    env.reset(seed=seed)
    return env


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("ruleset", "env_id"), EVERY_VIEW)
def test_gymnasiums_checker_passes_without_a_warning(ruleset, env_id):
    check_env(gym.make(env_id, scenario=default_scenario(ruleset)).unwrapped)


@pytest.mark.parametrize("env_id", ENV_IDS)
def test_masks_are_flat_int8_never_empty_and_reach_through_wrappers(env_id):
    env = started(env_id, scenario="generated", ship="random")
    for observation, _, _, truncated, info in play_on(env, 200):
        assert observation in env.observation_space
        assert info["action_mask"].dtype == np.int8
        assert all(info["action_mask"][part].any() for part in env.unwrapped.view.slices)
        assert not info["illegal_action"]
        assert not truncated
    _, info = env.reset()
    assert np.array_equal(env.get_wrapper_attr("action_masks")(), info["action_mask"])


@pytest.mark.parametrize("env_id", ENV_IDS)
def test_nothing_that_is_returned_is_shared(env_id):
    env, twin = gym.make(env_id), started(env_id)
    observation, info = env.reset(seed=0)
    observation[:] = info["action_mask"][:] = env.unwrapped.action_masks()[:] = 0
    kept = play_on(env, 10)
    assert data_equivalence(kept, play_on(twin, 10), exact=True)
    assert not np.shares_memory(kept[0][0], kept[1][0])
    assert not np.shares_memory(kept[0][4]["action_mask"], kept[1][4]["action_mask"])


def test_a_seed_gives_the_same_battles_in_another_process():
    options = {"scenario": ["generated", "heroes"], "opponent": ["random", "gunner"], "ship": "random"}
    code = (
        "import gymnasium as gym, pickle, sys; from support.stepping import play_on\n"
        f"env = gym.make('{COMBAT}', **{options}); env.reset(seed=7)\n"
        "sys.stdout.buffer.write(pickle.dumps(play_on(env, 60)))"
    )
    variables = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONHASHSEED": "123"}
    theirs = pickle.loads(subprocess.check_output([sys.executable, "-c", code], env=variables))
    assert data_equivalence(theirs, play_on(started(seed=7, **options), 60), exact=True)
    assert not data_equivalence(theirs, play_on(started(seed=8, **options), 60))


def test_unseeded_environments_differ():
    first, second = (gym.make(DECISIONS, scenario="generated").reset()[0] for _ in range(2))
    assert not np.array_equal(first, second)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))], ids=["copy", "pickle"])
@pytest.mark.parametrize("env_id", ENV_IDS)
def test_a_copy_in_mid_battle_plays_on_identically(env_id, clone):
    env = started(env_id, opponent=["random", untrained_captain(COMBAT)], ship="random", shaping=0.5)
    while play_on(env, 1)[0][2]:
        pass
    twin = clone(env)
    assert twin.unwrapped.battle().log == env.unwrapped.battle().log
    assert data_equivalence(play_on(twin, 60), play_on(env, 60), exact=True)


@pytest.mark.parametrize("ship", [0, 1])
def test_the_learner_sees_and_is_paid_as_the_ship_in_its_seat(ship):
    env = started(DECISIONS, ship=ship, scenario="pursuit")
    for seed in range(5):
        observation, info = env.reset(seed=seed)
        view, terminated = env.unwrapped.view, False
        while not terminated:
            battle = env.unwrapped.battle()
            assert info["ship"] == battle.to_move == ship
            assert view.legal_names(info["action_mask"])["action"] == battle.legal()
            assert np.array_equal(observation, view.observe(battle.state, ship))
            observation, reward, terminated, _, info = env.step(env.unwrapped.ask("random", seed))
            assert terminated or reward == 0
        result = env.unwrapped.battle().result
        assert (reward, info["ending"]) == (result.payoffs[ship], result.ending)


def test_a_random_seat_is_drawn_for_each_battle_and_paid_its_own_payoff():
    results = play_on(started(scenario=sure_payoffs(0.25, -0.75), ship="random"), 300)
    assert {(info["ship"], reward) for _, reward, over, _, info in results if over} == {(0, 0.25), (1, -0.75)}


def test_the_second_seat_commands_both_ships_of_a_pair_for_their_mean_payoff():
    results = play_on(started(scenario=sure_payoffs(1, -1, 0.5), ship=1), 100)
    assert {info["ship"] for *_, info in results} == {1, 2}
    assert {reward for _, reward, over, _, _ in results if over} == {-0.25}


def test_an_environment_plays_the_battle_of_its_seed():
    env = started(DECISIONS, seed=5)
    while not env.step(env.unwrapped.ask("gunner", 0))[2]:
        pass
    battle = Battle("duel", seed=5)
    battle.follow(env.unwrapped.battle().actions)
    assert battle.result.ending == env.unwrapped.battle().result.ending


@pytest.mark.parametrize("env_id", ENV_IDS)
def test_an_illegal_action_becomes_the_harmless_one_and_is_flagged(env_id):
    env, twin = started(env_id), started(env_id)
    view, rest = env.unwrapped.view, () if env_id == DECISIONS else ("none",)
    *result, info = env.step(view.action("cut-lines", *rest))
    *expected, other = twin.step(view.action("hold-range", *rest))
    assert (info["illegal_action"], other["illegal_action"]) == (True, False)
    assert data_equivalence(result, expected, exact=True)
    assert not play_on(env, 1)[0][4]["illegal_action"]


@pytest.mark.parametrize("env_id", ENV_IDS)
def test_strict_raises_and_plays_nothing(env_id):
    env, rest = started(env_id, strict=True), () if env_id == DECISIONS else ("none",)
    with pytest.raises(IllegalActionError, match="cut-lines"):
        env.step(env.unwrapped.view.action("cut-lines", *rest))
    assert data_equivalence(play_on(env, 20), play_on(started(env_id), 20), exact=True)


@pytest.mark.parametrize(
    ("env_id", "action"),
    [
        *[(env_id, bad) for env_id in (DECISIONS, FLAT) for bad in (-1, 10_000, 2**70, 0.0, None, "close", [0, 0, 0])],
        *[(COMBAT, np.array(bad)) for bad in ([0, 0, 999], [-1, 0, 0], [0, 999, 0], [0, 0], [0.0, 0, 0], 0)],
        (COMBAT, 0),
        (COMBAT, [0, [0, 1], 0]),
    ],
)
def test_an_action_outside_the_space_always_raises(env_id, action):
    env = started(env_id).unwrapped
    with pytest.raises(ValueError, match=r"outside the action space|whole numbers|inhomogeneous"):
        env.step(action)
    assert data_equivalence(play_on(env, 3), play_on(started(env_id), 3), exact=True)


@pytest.mark.parametrize("env_id", ENV_IDS)
def test_every_form_of_an_action_means_the_same(env_id):
    env = started(env_id)
    action = sample_legal(env.action_space, env.unwrapped.action_masks(), 1)
    forms = [action.tolist(), np.asarray(action), action.astype(np.uint16), action.astype(np.int32)]
    expected = env.step(action)
    assert all(data_equivalence(started(env_id).step(form), expected, exact=True) for form in forms)


def test_a_finished_battle_needs_a_reset():
    env = started()
    while not env.step(env.action_space.sample())[2]:
        pass
    with pytest.raises(gym.error.ResetNeeded):
        env.step(env.action_space.sample())


@pytest.mark.parametrize("ship", [0, 1])
@pytest.mark.parametrize("gamma", [1.0, 0.9])
def test_shaping_is_the_discounted_change_in_a_potential(ship, gamma):
    shaped = started(scenario="limping-home", ship=ship, shaping=0.5, gamma=gamma)
    plain, rng, moved = started(scenario="limping-home", ship=ship), np.random.default_rng(0), 0

    def potential():
        battle = plain.unwrapped.battle()
        return 0 if battle.result else 0.5 * (1 - 2 * ship) * battle.ruleset.potential(battle.state)

    for _ in range(40):
        before, action = potential(), sample_legal(plain.action_space, plain.unwrapped.action_masks(), rng)
        _, payoff, over, _, _ = plain.step(action)
        assert shaped.step(action)[1] == pytest.approx(payoff + gamma * potential() - before, abs=1e-6)
        moved += not over and potential() != before
        if over:
            plain.reset(), shaped.reset()
    assert moved


def test_actions_and_fields_have_names():
    env = gym.make(COMBAT, scenario={"ships": [{"base": "brig", "armor_class": 17}, {"base": "brig"}], "range": "long"})
    observation, info = env.reset(seed=0)
    view = env.unwrapped.view
    assert view.names(view.action("Hold Steady", "fire=1,aim=1")) == ("hold-steady", "fire=1,aim=1", "hull")
    assert view.legal_names(info["action_mask"])["shot"] == ["hull"]
    assert (view.read(observation)["own.armor_class"], view.read(observation)["range.long"]) == (17, 1)
    with pytest.raises(NavalError, match="Did you mean 'close'"):
        view.action("clsoe")


def test_the_flat_view_is_the_round_view_firing_at_the_hull():
    flat, heads, rng = started(FLAT), started(COMBAT), np.random.default_rng(0)
    helm, orders, _ = heads.unwrapped.view.slices
    for _ in range(50):
        mask = heads.unwrapped.action_masks()
        assert np.array_equal(flat.unwrapped.action_masks(), np.outer(mask[helm], mask[orders]).ravel())
        action = sample_legal(flat.action_space, flat.unwrapped.action_masks(), rng)
        result = flat.step(action)[:3]
        assert data_equivalence(result, heads.step([*divmod(action, orders.stop - orders.start), 0])[:3], exact=True)
        if result[2]:
            flat.reset(), heads.reset()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"ship": 2}, "ship = 2"),
        ({"opponent": "gunnner"}, "Did you mean 'gunner'"),
        ({"opponent": []}, "pool"),
        ({"opponent": {"gunner": -1}}, "weights"),
        ({"scenario": "dual"}, "Did you mean 'duel'"),
        ({"shaping": float("nan")}, "shaping"),
        ({"threads": 0}, "threads"),
        ({"oponent": "gunner"}, "Did you mean 'opponent'"),
    ],
)
def test_a_bad_option_is_named(options, message):
    with pytest.raises(NavalError, match=message):
        gym.make(COMBAT, **options)
