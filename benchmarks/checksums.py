"""Prints checksums of seeded batches and duels under every ruleset. They are the same on every platform.

Run it on two machines, with the same versions of naval-env and NumPy, and compare what it prints.
"""

import sys
import zlib

import gymnasium as gym
import numpy as np

import naval_env
from naval_env.arena import duel
from naval_env.battles.scenarios import default_scenario, generator_name
from naval_env.engine.libraries import best_variant
from naval_env.rules import load_ruleset, ruleset_names


def batch_checksum(env_id: str, scenario: str) -> int:
    envs = gym.make_vec(env_id, num_envs=128, scenario=scenario, threads=2)
    rng, checksum = np.random.default_rng(0), 0
    _, info = envs.reset(seed=0)
    for _ in range(100):
        *results, info = envs.step(naval_env.sample_legal(envs.action_space, info["action_mask"], rng))
        for each in (*results, info["action_mask"]):
            checksum = zlib.crc32(each.tobytes(), checksum)
    envs.close()
    return checksum


def duel_summary(a: str, b: str, scenario: str, battles: int) -> str:
    result = duel(a, b, scenario, battles, swap=True)
    return f"{result.wins} won and {result.losses} lost, {result.payoff:+.6f}, {result.mean_rounds:.3f} rounds"


if __name__ == "__main__":
    print(f"Running the {best_variant()} libraries in {naval_env.__path__[0]}", file=sys.stderr)
    for rules in map(load_ruleset, ruleset_names()):
        for scenario in (default_scenario(rules.name), generator_name(rules.name)):
            for env_id in rules.views:
                print(f"{scenario}, {env_id}: {batch_checksum(env_id, scenario):08x}")
            print(f"{scenario}, veteran against random: {duel_summary('veteran', 'random', scenario, 200)}")
    for captain, battles in (("navigator", 4), ("admiral", 20)):
        print(f"duel, {captain} against veteran: {duel_summary(captain, 'veteran', 'duel', battles)}")
