"""TorchRL's PPO with action masks, on one batch of battles. Run it as `python train_torchrl.py [STEPS]`."""

import sys
import warnings

import gymnasium as gym
import torch
from tensordict.nn import TensorDictModule
from torchrl.collectors import Collector
from torchrl.envs import GymWrapper
from torchrl.modules import MLP, MaskedCategorical, ProbabilisticActor, ValueOperator
from torchrl.objectives import ClipPPOLoss
from torchrl.objectives.value import GAE

from naval_env.arena import duel
from naval_env.learning.export import export_captain

ENV_ID, SCENARIO, OPPONENT = "NavalDecisions-v0", "duel", "random"


def main(steps: int = 65_536) -> None:
    torch.manual_seed(0)
    # TorchRL expects a batch to reset a finished battle in the same step.
    options = {"scenario": SCENARIO, "opponent": OPPONENT, "ship": "random", "numeric": True}
    envs = gym.make_vec(ENV_ID, 128, autoreset_mode="SameStep", **options)
    with warnings.catch_warnings(action="ignore"):  # it learns the layout of `info` by acting without the masks
        env = GymWrapper(envs, categorical_action_encoding=True)
    envs.unwrapped.strict = True
    env.set_seed(0)

    fields, actions = envs.single_observation_space.shape[0], int(envs.single_action_space.n)
    network = MLP(fields, actions, num_cells=[64, 64])
    actor = ProbabilisticActor(
        TensorDictModule(
            lambda observation, mask: (network(observation), mask.bool()),
            in_keys=["observation", "action_mask"],
            out_keys=["logits", "mask"],
        ),
        in_keys=["logits", "mask"],
        distribution_class=MaskedCategorical,
        return_log_prob=True,
    )
    critic = ValueOperator(MLP(fields, 1, num_cells=[64, 64]))
    advantage = GAE(gamma=1.0, lmbda=0.9, value_network=critic, average_gae=True)
    ppo = ClipPPOLoss(actor, critic, functional=False)
    optimizer = torch.optim.Adam([*network.parameters(), *critic.parameters()], 3e-3)

    for rollout in Collector(
        env, actor, frames_per_batch=2048, total_frames=steps, auto_register_policy_transforms=False
    ):
        with torch.no_grad():
            advantage(rollout)
        for part in rollout.reshape(-1)[torch.randperm(rollout.numel())].split(256):
            losses = ppo(part)
            optimizer.zero_grad()
            (losses["loss_objective"] + losses["loss_critic"] + losses["loss_entropy"]).backward()
            optimizer.step()

    captain = export_captain(network, "torchrl-captain", ENV_ID)
    result = duel(captain, OPPONENT, SCENARIO, 1000, swap=True)
    print("Against {}: {:+.3f} ({:+.3f} to {:+.3f})".format(OPPONENT, result.payoff, *result.payoff_ci))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
