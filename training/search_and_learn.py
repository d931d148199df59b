"""Expert iteration: a search improves on the network's plans, and the network learns from the search.

Run it as `python search_and_learn.py [ITERATIONS]`.
"""

import sys

import gymnasium as gym
import numpy as np
import torch
from torch import Tensor, nn
from torch.distributions import Categorical

from naval_env.arena import duel
from naval_env.learning.export import export_captain

ENV_ID, SCENARIO = "NavalCombat-v0", "great-guns"
BATTLES, PLANS, THROWS = 128, 8, 2  # each position tries some plans, and each plan some throws of the dice
TEMPERATURE, ENTROPY = 0.05, 0.03


def network(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, 64), nn.LayerNorm(64), nn.ReLU(), nn.Linear(64, outputs))


@torch.no_grad()
def search(planner: gym.vector.VectorEnv, saved, plans: Tensor, value: nn.Module, rng: np.random.Generator) -> Tensor:
    """The worth of each plan in each battle: the round's reward, and the value of the position that follows."""
    shape = PLANS, BATTLES, THROWS
    rows = np.broadcast_to(np.arange(BATTLES)[:, None], shape)
    # A seed makes a row a fork, which cannot foresee the real dice. A battle's plans share theirs, to compare fairly.
    seeds = np.broadcast_to(rng.integers(2**48, size=(BATTLES, THROWS)), shape)
    planner.unwrapped.set_state(saved[rows.ravel()], seed=seeds.ravel().tolist())
    following, rewards, ended, _, _ = planner.step(plans.flatten(0, 1).repeat_interleave(THROWS, dim=0).numpy())
    worth = rewards + ~ended * value(torch.as_tensor(following)).squeeze(1).numpy()
    return torch.as_tensor(worth.reshape(shape).mean(axis=2), dtype=torch.float32)


def main(iterations: int = 1000) -> None:
    torch.manual_seed(0)
    rng = np.random.default_rng(0)
    envs = gym.make_vec(ENV_ID, BATTLES, scenario=SCENARIO, ship="random", autoreset_mode="SameStep")
    planner = gym.make_vec(ENV_ID, PLANS * BATTLES * THROWS, scenario=SCENARIO)
    fields, sizes = envs.single_observation_space.shape[0], envs.single_action_space.nvec.tolist()
    policy, value = network(fields, sum(sizes)), network(fields, 1)
    optimizer = torch.optim.Adam([*policy.parameters(), *value.parameters()], 3e-3)

    observations, info = envs.reset(seed=0)
    for _ in range(iterations):
        seen, forbidden = torch.as_tensor(observations), torch.as_tensor(info["action_mask"] == 0)
        heads = [Categorical(logits=each) for each in policy(seen).masked_fill(forbidden, -1e9).split(sizes, dim=1)]
        plans = torch.stack([head.sample((PLANS,)) for head in heads], dim=2)
        worth = search(planner, envs.unwrapped.get_state(), plans, value, rng)

        # The policy moves towards the plans that did best, and the value towards what its plans are worth.
        log_chances = sum(head.log_prob(plans[..., at]) for at, head in enumerate(heads))
        policy_loss = -(torch.softmax(worth / TEMPERATURE, dim=0) * log_chances).sum(dim=0).mean()
        value_loss = nn.functional.mse_loss(value(seen).squeeze(1), worth.mean(dim=0))
        optimizer.zero_grad()
        (policy_loss + value_loss - ENTROPY * sum(head.entropy().mean() for head in heads)).backward()
        optimizer.step()

        observations, _, _, _, info = envs.step(plans[worth.argmax(dim=0), torch.arange(BATTLES)].numpy())

    captain = export_captain(policy, "search-captain", ENV_ID, value=value)
    result = duel(captain, "veteran", SCENARIO, 2000, swap=True)
    print("Against veteran: {:+.3f} ({:+.3f} to {:+.3f})".format(result.payoff, *result.payoff_ci))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
