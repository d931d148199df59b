"""Tianshou's DQN with action masks. Run it as `python train_tianshou.py [STEPS]`."""

import sys

import gymnasium as gym
import numpy as np
import torch
from tianshou.algorithm import DQN
from tianshou.algorithm.modelfree.dqn import DiscreteQLearningPolicy
from tianshou.algorithm.optim import AdamOptimizerFactory
from tianshou.data import Collector, VectorReplayBuffer
from tianshou.env import DummyVectorEnv
from tianshou.trainer import OffPolicyTrainerParams
from tianshou.utils.net.common import Net

from naval_env.arena import duel
from naval_env.learning.export import export_captain

ENV_ID, SCENARIO, OPPONENT, ENVS = "NavalDecisions-v0", "duel", "random", 16


def make_env() -> gym.Env:
    """Tianshou looks for the mask in the observation."""
    env = gym.make(ENV_ID, scenario=SCENARIO, opponent=OPPONENT, ship="random", numeric=True, strict=True)
    space = gym.spaces.Dict(obs=env.observation_space, mask=gym.spaces.MultiBinary(int(env.action_space.n)))
    masks = env.get_wrapper_attr("action_masks")
    return gym.wrappers.TransformObservation(env, lambda observation: {"obs": observation, "mask": masks()}, space)


def main(steps: int = 20_000) -> None:
    torch.manual_seed(0)
    np.random.seed(0)
    env, envs = make_env(), DummyVectorEnv([make_env] * ENVS)
    envs.seed(0)

    network = Net(
        state_shape=env.observation_space["obs"].shape, action_shape=env.action_space.n, hidden_sizes=[64, 64]
    )
    policy = DiscreteQLearningPolicy(model=network, action_space=env.action_space, eps_training=0.2)
    dqn = DQN(policy=policy, optim=AdamOptimizerFactory(lr=2e-3), n_step_return_horizon=10, target_update_freq=20)
    dqn.run_training(
        OffPolicyTrainerParams(
            training_collector=Collector(dqn, envs, VectorReplayBuffer(50_000, ENVS), exploration_noise=True),
            max_epochs=1,
            epoch_num_steps=steps,
            collection_step_num_env_steps=4 * ENVS,
            update_step_num_gradient_steps_per_sample=1 / 32,
            batch_size=128,
            show_progress=False,
        )
    )

    # An exported captain samples from its logits, and Q-values are for choosing the best.
    captain = export_captain(network.model, "tianshou-captain", ENV_ID)
    result = duel(f"{captain}@greedy", OPPONENT, SCENARIO, 1000, swap=True)
    print("Against {}: {:+.3f} ({:+.3f} to {:+.3f})".format(OPPONENT, result.payoff, *result.payoff_ci))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
