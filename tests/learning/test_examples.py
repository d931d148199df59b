"""The scripts in training/ run with their libraries, and learn."""

import re
import runpy

import numpy as np
import pytest

from naval_env import sample_legal
from naval_env.core.stock import stock
from naval_env.envs import pettingzoo

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:minari", "ignore::UserWarning:torchrl")


@pytest.fixture
def run(tmp_path, monkeypatch, capfd):
    """Gives the low end of the interval that a script prints."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MINARI_DATASETS_PATH", str(tmp_path / "datasets"))
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")  # compiling Tianshou would take longer than the run

    def run(script, length):
        monkeypatch.setattr("sys.argv", [script, str(length)])
        runpy.run_path(str(stock("training") / script), run_name="__main__")
        out = capfd.readouterr().out
        return float(re.search(r"Against \w+: \S+ \((\S+) to", out)[1])

    return run


def test_torchrl_learns_to_beat_random(run):
    assert run("train_torchrl.py", 8192) > 0.3


def test_torchrl_takes_a_single_environment_and_pettingzoo_s():
    from torchrl.envs import GymEnv, PettingZooWrapper, check_env_specs

    single = GymEnv("NavalDecisions-v0", numeric=True, categorical_action_encoding=True).auto_register_info_dict()
    assert single.reset()["action_mask"].shape == (194,)
    game = PettingZooWrapper(pettingzoo.env("duel", numeric=True, strict=True), use_mask=True, seed=0)
    check_env_specs(game)
    last = game.rollout(1000)[-1]["next"]
    assert last["done"].all()
    assert last["ship_0", "reward"].item() == -last["ship_1", "reward"].item()


def test_tianshou_learns_to_beat_random(run):
    assert run("train_tianshou.py", 1024) > 0.3


def test_tianshou_collects_whole_battles_from_pettingzoo(run):
    from tianshou.algorithm import MultiAgentOffPolicyAlgorithm
    from tianshou.algorithm.random import MARLRandomDiscreteMaskedOffPolicyAlgorithm as Random
    from tianshou.data import Collector, VectorReplayBuffer
    from tianshou.env import DummyVectorEnv, PettingZooEnv

    np.random.seed(0)
    game = PettingZooEnv(pettingzoo.env("duel", numeric=True, strict=True))
    both = MultiAgentOffPolicyAlgorithm(algorithms=[Random(game.action_space) for _ in range(2)], env=game)
    collector = Collector(both, DummyVectorEnv([lambda: game]), VectorReplayBuffer(2000, 1))
    collector.reset(gym_reset_kwargs={"seed": 0})
    returns = collector.collect(n_episode=2).returns
    assert returns.any()
    assert returns.sum(axis=1).tolist() == [0, 0]


def test_supersuit_s_self_play_learns_to_beat_random(run):
    assert run("train_supersuit.py", 6144) > 0.3


def test_supersuit_s_copies_of_an_unseeded_environment_roll_their_own_dice():
    import supersuit

    ships = supersuit.pettingzoo_env_to_vec_env_v1(pettingzoo.parallel_env("duel", numeric=True))
    seen, _ = (envs := supersuit.concat_vec_envs_v1(ships, 16)).reset()
    for _ in range(3):
        plans = sample_legal(envs.action_space, seen["action_mask"][:2], 0)
        seen = envs.step(np.tile(plans, (16, 1)))[0]
    assert len(np.unique(seen["observation"][::2], axis=0)) > 1


def test_minari_s_dataset_replays_and_teaches(run):
    import minari

    assert run("train_minari.py", 20) > -0.4  # random has about -0.9
    dataset = minari.load_dataset("naval/duel/veteran-v0")
    env, episode = dataset.recover_environment(), dataset[3]
    assert np.array_equal(env.reset(seed=3)[0], episode.observations[0])
    assert [env.step(action)[1] for action in episode.actions] == episode.rewards.tolist()


def test_search_and_learn_improves(run):
    assert run("search_and_learn.py", 60) > -0.3
