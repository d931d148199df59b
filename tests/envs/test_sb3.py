import copy
import pickle

import gymnasium as gym
import numpy as np
import pytest
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.callbacks import MaskableEvalCallback
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from sb3_contrib.common.maskable.utils import get_action_masks, is_masking_supported
from stable_baselines3.common import env_util
from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.vec_env import VecCheckNan, VecNormalize
from support.stepping import ENV_IDS, is_legal, sure_payoffs

from naval_env import NavalError, sample_legal
from naval_env.core.views import COMBAT, DECISIONS
from naval_env.envs.sb3 import make_vec_env
from naval_env.learning.export import captain_from_model

QUICK = {"n_steps": 16, "batch_size": 16, "n_epochs": 1, "policy_kwargs": {"net_arch": [8]}, "seed": 0}


def step(envs, seed=0):
    return envs.step(sample_legal(envs.action_space, get_action_masks(envs), seed))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("env_id", ENV_IDS)
def test_stable_baselines_checker_passes_without_a_warning(env_id):
    check_env(gym.make(env_id))


@pytest.mark.parametrize("env_id", ENV_IDS)
def test_it_matches_a_dummy_vec_env_of_monitors_step_for_step(env_id):
    options = {"ship": "random", "opponent": ["random", "gunner"], "shaping": 0.3}
    ours = make_vec_env(env_id, 4, seed=3, **options)
    theirs = env_util.make_vec_env(lambda: gym.make(env_id, **options), 4, seed=3)
    assert np.array_equal(ours.reset(), theirs.reset())
    endings = 0
    while endings < 8:
        masks = get_action_masks(ours)
        assert np.array_equal(masks, get_action_masks(theirs))
        assert all(masks[:, part].any(axis=1).all() for part in ours.view.slices)
        actions = sample_legal(ours.action_space, masks, endings + int(masks.sum()))
        (*results, infos), (*expected, their_infos) = ours.step(actions), theirs.step(actions)
        assert all(map(np.array_equal, results, expected))
        for info, their_info, done in zip(infos, their_infos, results[2], strict=True):
            assert ("terminal_observation" in info) == ("episode" in info) == done
            if done:
                assert np.array_equal(info["terminal_observation"], their_info["terminal_observation"])
                assert info["episode"]["r"] == pytest.approx(their_info["episode"]["r"], abs=1e-5)
                assert (info["episode"]["l"], info["ending"]) == (their_info["episode"]["l"], their_info["ending"])
                assert not info["TimeLimit.truncated"]
                endings += 1


def test_a_rollout_pairs_each_action_with_its_own_observation_and_mask():
    envs = make_vec_env(DECISIONS, 4, strict=True)
    model = MaskablePPO("MlpPolicy", envs, **QUICK)
    model.train = lambda: None  # training would reorder the buffer
    buffer = model.learn(64).rollout_buffer
    again = make_vec_env(DECISIONS, 4, seed=0)
    observations = again.reset()
    for seen, masks, actions in zip(buffer.observations, buffer.action_masks, buffer.actions.astype(int), strict=True):
        assert np.array_equal(seen, observations)
        assert np.array_equal(masks, again.action_masks())
        assert is_legal(envs.view, actions, masks).all()
        observations = again.step(actions)[0]


def test_attributes_and_methods_are_reached_as_sb3_expects():
    envs = VecNormalize(VecCheckNan(make_vec_env(COMBAT, 3)))
    envs.reset()
    assert is_masking_supported(envs)
    assert not envs.has_attr("nothing")
    with pytest.raises(AttributeError):
        envs.get_attr("nothing")
    assert envs.get_attr("strict", [0, 2]) == [False, False]
    assert np.array_equal(envs.env_method("action_masks", indices=[2]), get_action_masks(envs)[2:])
    assert envs.env_method("set_opponent", "gunner") == [None] * 3


def test_an_attribute_cannot_be_set_for_part_of_the_batch():
    envs = make_vec_env(COMBAT, 3)
    with pytest.raises(NavalError, match="whole batch"):
        envs.env_method("set_opponent", "gunner", indices=[0])
    with pytest.raises(NavalError, match="whole batch"):
        envs.set_attr("strict", True, indices=1)


@pytest.mark.filterwarnings("error")
def test_the_maskable_evaluation_helpers_work(tmp_path):
    def make():
        return make_vec_env(COMBAT, 2, scenario=sure_payoffs(0.25, 1), strict=True)

    callback = MaskableEvalCallback(make(), eval_freq=16, n_eval_episodes=2, log_path=tmp_path, verbose=0)
    model = MaskablePPO("MlpPolicy", make(), **QUICK).learn(32, callback)
    assert callback.last_mean_reward == 0.25
    assert evaluate_policy(model, make(), n_eval_episodes=4) == (0.25, 0)


def test_maskable_ppo_trains_on_one_environment_from_gym_make():
    model = MaskablePPO("MlpPolicy", gym.make(COMBAT, strict=True), **QUICK).learn(48)
    assert model.ep_info_buffer


def test_self_play_swaps_the_opponent_in_mid_training():
    envs = make_vec_env(COMBAT, 8, opponent="random", ship="random", strict=True)
    model = MaskablePPO("MlpPolicy", envs, **QUICK).learn(128)
    envs.set_opponent(captain_from_model(model, name="earlier"))
    model.learn(512, reset_num_timesteps=False)
    assert {envs.batch.captains[number].name for number in envs.batch.seated.max(axis=1)} == {"earlier"}


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))], ids=["copy", "pickle"])
def test_a_copy_in_mid_battle_plays_on_identically(clone):
    envs = make_vec_env(COMBAT, 4, seed=0)
    envs.reset()
    step(envs)
    twin = clone(envs)
    for seed in range(20):
        assert all(map(np.array_equal, step(envs, seed)[:3], step(twin, seed)[:3]))
