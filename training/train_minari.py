"""Records veteran's battles as a Minari dataset, and clones its play. Run it as `python train_minari.py [BATTLES]`.

Minari keeps the dataset in ~/.minari, or under MINARI_DATASETS_PATH.
"""

import sys

import gymnasium as gym
import minari
import numpy as np
import torch
from torch import nn

from naval_env.arena import duel
from naval_env.learning.export import export_captain

ENV_ID, SCENARIO, DATASET = "NavalDecisions-v0", "duel", "naval/duel/veteran-v0"


def record(battles: int) -> None:
    env = minari.DataCollector(gym.make(ENV_ID, scenario=SCENARIO, ship="random", numeric=True), record_infos=True)
    for seed in range(battles):
        env.reset(seed=seed)
        terminated = False
        while not terminated:
            _, _, terminated, _, _ = env.step(env.unwrapped.ask("veteran"))
    env.create_dataset(DATASET, algorithm_name="veteran", description="veteran against itself, from either seat.")
    env.close()


def main(battles: int = 300) -> None:
    torch.manual_seed(0)
    if DATASET not in minari.list_local_datasets():
        record(battles)

    # An episode has one more observation and info than it has actions.
    dataset = minari.load_dataset(DATASET)
    episodes = [(each.observations[:-1], each.infos["action_mask"][:-1], each.actions) for each in dataset]
    observations, masks, actions = (torch.as_tensor(np.concatenate(column)) for column in zip(*episodes, strict=True))

    network = nn.Sequential(nn.Linear(observations.shape[1], 128), nn.ReLU(), nn.Linear(128, masks.shape[1]))
    optimizer = torch.optim.Adam(network.parameters(), 3e-3)
    for _ in range(20):
        for rows in torch.randperm(len(actions)).split(128):
            logits = network(observations[rows]).masked_fill(masks[rows] == 0, -torch.inf)
            optimizer.zero_grad()
            nn.functional.cross_entropy(logits, actions[rows]).backward()
            optimizer.step()

    captain = export_captain(network, "minari-captain", ENV_ID)
    result = duel(captain, "veteran", SCENARIO, 1000, swap=True)
    print("Against veteran: {:+.3f} ({:+.3f} to {:+.3f})".format(result.payoff, *result.payoff_ci))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
