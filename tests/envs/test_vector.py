import copy
import pickle
from itertools import permutations

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import DictInfoToList, NormalizeObservation, RecordEpisodeStatistics
from support.stepping import ENV_IDS, is_legal, play_on_vector, sure_payoffs, untrained_captain

from naval_env import IllegalActionError, NavalError, sample_legal
from naval_env.core.views import COMBAT, DECISIONS
from naval_env.envs.vector import NavalVectorEnv


def started(env_id=COMBAT, count=8, seed=0, **options):
    envs = gym.make_vec(env_id, count, **options)
    envs.reset(seed=seed)
    return envs


def assert_same_info(ours, theirs):
    """Where an entry's `_` mask is false, its value means nothing."""
    assert ours.keys() == theirs.keys()
    for key in [key for key in theirs if key[0] != "_"]:
        assert np.array_equal(ours[f"_{key}"], theirs[f"_{key}"])
        if isinstance(theirs[key], dict):
            assert_same_info(ours[key], theirs[key])
        else:
            assert all(np.array_equal(ours[key][row], theirs[key][row]) for row in np.flatnonzero(theirs[f"_{key}"]))


def test_make_vec_gives_the_native_environment_which_resets_on_the_next_step():
    envs = gym.make_vec(COMBAT, 3)
    assert isinstance(envs, NavalVectorEnv)
    assert envs.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("env_id", ENV_IDS)
def test_it_matches_sync_vector_env_step_for_step(env_id, mode):
    opponents = ["random", "gunner", untrained_captain(DECISIONS)]
    options = {"scenario": ["duel", "one-against-two"], "opponent": opponents, "ship": "random", "shaping": 0.3}
    native = gym.make_vec(env_id, 4, autoreset_mode=mode, **options)
    sync = gym.make_vec(env_id, 4, "sync", vector_kwargs={"autoreset_mode": mode}, **options)
    assert (native.observation_space, native.action_space) == (sync.observation_space, sync.action_space)
    (observations, info), (expected, their_info) = native.reset(seed=11), sync.reset(seed=11)
    assert np.array_equal(observations, expected)
    assert_same_info(info, their_info)
    rng, endings = np.random.default_rng(0), np.zeros(4)
    native.action_space.seed(0)
    while endings.min() < 2:
        legal = sample_legal(native.action_space, info["action_mask"], rng)
        actions = legal if rng.random() < 0.8 else native.action_space.sample()
        (*ours, info), (*theirs, their_info) = native.step(actions), sync.step(actions)
        assert data_equivalence(ours, theirs, exact=True)
        assert_same_info(info, their_info)
        endings += ours[2]
        if mode is AutoresetMode.DISABLED and ours[2].any():
            observations, info = native.reset(options={"reset_mask": ours[2]})
            assert np.array_equal(observations, sync.reset(options={"reset_mask": ours[2]})[0])
            assert np.array_equal(info["action_mask"], sync.call("action_masks"))


def test_seed_s_means_s_plus_i_and_a_list_gives_each_its_own():
    def opening(seed):
        return gym.make(COMBAT, scenario="generated").reset(seed=seed)[0]

    envs = gym.make_vec(COMBAT, 3, scenario="generated")
    assert np.array_equal(envs.reset(seed=5)[0], [opening(5), opening(6), opening(7)])
    assert np.array_equal(envs.reset(seed=[9, 2, 9])[0], [opening(9), opening(2), opening(9)])


def test_without_autoreset_a_finished_battle_cannot_be_stepped():
    with pytest.raises(NavalError, match="reset_mask"):
        play_on_vector(started(autoreset_mode=AutoresetMode.DISABLED), 1000)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))], ids=["copy", "pickle"])
def test_a_copy_in_mid_battle_plays_on_identically(clone):
    envs = started(count=128, opponent=["random", untrained_captain(COMBAT)], threads=2)
    play_on_vector(envs, 3)
    assert data_equivalence(play_on_vector(clone(envs), 20), play_on_vector(envs, 20), exact=True)


@pytest.mark.parametrize("env_id", ENV_IDS)
def test_arrays_are_fresh_at_every_step(env_id):
    envs = started(env_id)
    first = play_on_vector(envs, 1)[0]
    kept = copy.deepcopy(first)
    play_on_vector(envs, 30)
    assert data_equivalence(first, kept, exact=True)


def test_threads_do_not_change_results():
    options = {
        "count": 401,
        "scenario": "generated",
        "opponent": {"navigator@8": 1, "random": 1, untrained_captain(COMBAT): 8},
    }
    threaded = started(threads=3, **options)
    assert data_equivalence(play_on_vector(threaded, 20), play_on_vector(started(**options), 20), exact=True)
    threaded.close()


@pytest.mark.filterwarnings("error")
def test_gymnasiums_vector_wrappers_work():
    envs = RecordEpisodeStatistics(NormalizeObservation(gym.make_vec(COMBAT, 16, scenario=sure_payoffs(0.25, 1))))
    envs.reset(seed=0)
    steps = play_on_vector(envs, 60)
    lengths = np.zeros(16)
    for _, _, over, _, info in steps:
        lengths += 1
        if over.any():
            assert np.array_equal(info["_episode"], over)
            assert np.array_equal(info["episode"]["r"][over], np.full(over.sum(), 0.25))
            assert np.array_equal(info["episode"]["l"][over], lengths[over])
            lengths[over] = -1  # the next step only resets
    assert sum(step[2].sum() for step in steps) > 16
    assert abs(np.mean([step[0] for step in steps[30:]])) < 0.1
    assert DictInfoToList(gym.make_vec(COMBAT, 2, ship=1)).reset(seed=0)[1][1]["ship"] == 1


def test_strict_names_the_environment_and_plays_none_of_them():
    envs = started(DECISIONS, strict=True)
    actions = envs.ask("gunner")
    actions[5] = envs.view.action("cut-lines")
    with pytest.raises(IllegalActionError, match="environment 5 forbids cut-lines"):
        envs.step(actions)
    assert data_equivalence(play_on_vector(envs, 30), play_on_vector(started(DECISIONS), 30), exact=True)


@pytest.mark.parametrize("actions", [np.zeros(7, int), np.full(8, -1), np.full(8, 10_000), np.zeros(8), None])
def test_actions_outside_the_space_raise(actions):
    with pytest.raises(NavalError, match=r"outside the action space|whole numbers"):
        started(DECISIONS).step(actions)


def test_stepping_needs_a_reset_first():
    with pytest.raises(NavalError, match="reset"):
        gym.make_vec(DECISIONS, 2).step(np.zeros(2, int))


@pytest.mark.parametrize(("env_id", "captain"), [(DECISIONS, "veteran"), (DECISIONS, "navigator@8"), (COMBAT, None)])
def test_asking_a_captain_gives_legal_actions_and_changes_nothing(env_id, captain):
    envs, twin, captain = started(env_id), started(env_id), captain or untrained_captain(env_id)
    for seed in range(25):
        actions = envs.ask(captain, seed)
        assert is_legal(envs.view, actions, envs.action_masks()).all()
        assert np.array_equal(actions, envs.ask(captain, seed))
        assert data_equivalence(envs.step(actions), twin.step(actions), exact=True)


def test_following_a_captains_advice_plays_like_that_captain():
    envs = started(DECISIONS, 64, opponent="random")
    steps = [envs.step(envs.ask("veteran", seed)) for seed in range(100)]
    assert np.concatenate([rewards[over] for _, rewards, over, _, _ in steps]).mean() > 0.3


@pytest.mark.parametrize(("asked_in", "own"), list(permutations(ENV_IDS, 2)))
def test_a_captain_of_another_view_gives_legal_actions_and_changes_nothing(asked_in, own):
    options = {"scenario": ["heroes", "one-against-two"], "ship": "random"}
    envs, twin = started(asked_in, **options), started(asked_in, **options)
    for seed in range(8):
        assert is_legal(envs.view, envs.ask(untrained_captain(own), seed), envs.action_masks()).all()
        assert data_equivalence(play_on_vector(envs, 2, seed), play_on_vector(twin, 2, seed), exact=True)


class Broadside:
    """The same round in either view."""

    def __init__(self, env_id):
        self.env_id = env_id

    def choose(self, turn):
        if self.env_id == COMBAT:
            return "evade", "fire=2,aim=1", "rigging"
        return next(
            wish for wish in ("evade", "fire:0:rigging", "fire:1:rigging", "aim:0", "done") if wish in turn.legal
        )


def test_decisions_become_the_plan_that_gives_them_and_a_plan_its_decisions():
    scenario = {"range": "short", "ships": [{"base": "brig", "orders": 3}, {"base": "brig"}], "hazards": False}
    rounds, decisions = (started(env_id, 1, scenario=scenario, opponent="gunner") for env_id in (COMBAT, DECISIONS))
    assert rounds.view.names(rounds.ask(Broadside(DECISIONS))[0]) == ("evade", "fire=2,aim=1", "rigging")
    taken = []
    for _ in range(4):
        taken += decisions.view.names((actions := decisions.ask(Broadside(COMBAT)))[0])
        decisions.step(actions)
    assert taken == ["evade", "fire:0:rigging", "fire:1:rigging", "aim:0"]
