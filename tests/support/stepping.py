"""What the tests of environments and captains share."""

from functools import cache

import gymnasium as gym
import numpy as np

from naval_env import sample_legal
from naval_env.battles.scenarios import default_scenario
from naval_env.core.views import COMBAT, DECISIONS, FLAT
from naval_env.rules import load_ruleset, ruleset_names

ENV_IDS = (COMBAT, FLAT, DECISIONS)
EVERY_VIEW = [(name, env_id) for name in ruleset_names() for env_id in load_ruleset(name).views]


def view_of(env_id, ruleset="hybrid"):
    return load_ruleset(ruleset).view(env_id)


def sure_payoffs(*payoffs):
    """A duel in which each ship gets its own fixed payoff, whatever happens."""
    from naval_env.core.objectives import OUTCOMES

    return {"ships": [{"base": "brig", "objective": dict.fromkeys(OUTCOMES, payoff)} for payoff in payoffs]}


def play_on(env, steps, seed=0):
    """Random legal steps of a single environment that has been reset, across battles. Returns each step's result."""
    rng, results = np.random.default_rng(seed), []
    for _ in range(steps):
        results.append(env.step(sample_legal(env.action_space, env.unwrapped.action_masks(), rng)))
        if results[-1][2]:
            env.reset()
    return results


def play_on_vector(envs, steps, seed=0):
    rng = np.random.default_rng(seed)
    return [envs.step(sample_legal(envs.action_space, envs.unwrapped.action_masks(), rng)) for _ in range(steps)]


@cache
def real_positions(env_id, ruleset="hybrid"):
    """1,000 observations and masks from random play."""
    scenarios = ["duel", "heroes", "one-against-two"] if ruleset == "hybrid" else default_scenario(ruleset)
    envs = gym.make_vec(env_id, 50, scenario=scenarios, ship="random", autoreset_mode="SameStep")
    envs.reset(seed=0)
    steps = play_on_vector(envs, 20)
    return np.concatenate([step[0] for step in steps]), np.concatenate([step[4]["action_mask"] for step in steps])


def is_legal(view, actions, masks):
    columns = np.reshape(actions, (len(masks), -1)) + [part.start for part in view.slices]
    return np.take_along_axis(masks, columns, axis=1).all(axis=1)


def network_for(env_id, ruleset="hybrid", seed=0):
    import torch

    view = view_of(env_id, ruleset)
    torch.manual_seed(seed)
    return torch.nn.Sequential(
        torch.nn.Linear(len(view.fields), 16), torch.nn.Tanh(), torch.nn.Linear(16, sum(view.sizes))
    )


@cache
def untrained_captain(env_id):
    from naval_env.learning.export import captain_from_network

    return captain_from_network(network_for(env_id), env_id, name="cadet")
