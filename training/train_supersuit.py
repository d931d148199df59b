"""Self-play through SuperSuit: one MaskablePPO commands both ships. Run it as `python train_supersuit.py [STEPS]`."""

import sys
from typing import Any

import supersuit
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecEnv, VecEnvWrapper

from naval_env.arena import duel
from naval_env.envs import pettingzoo
from naval_env.learning.export import export_model


class Unpacked(VecEnvWrapper):
    """PettingZoo puts the mask in the observation, and MaskablePPO asks for it by a method."""

    def __init__(self, envs: VecEnv) -> None:
        self.venv, self.num_envs, self.render_mode = envs, envs.num_envs, None
        self.observation_space, self.action_space = envs.observation_space["observation"], envs.action_space

    def reset(self) -> Any:
        return self._unpack(self.venv.reset())

    def step_wait(self) -> Any:
        seen, rewards, dones, infos = self.venv.step_wait()
        return self._unpack(seen), rewards, dones, infos

    def _unpack(self, seen: dict[str, Any]) -> Any:
        self.masks = seen["action_mask"]
        return seen["observation"]

    def has_attr(self, attr_name: str) -> bool:
        return attr_name == "action_masks"

    def env_method(self, method_name: str, *args: Any, **kwargs: Any) -> Any:
        return self.masks


def main(steps: int = 32_768) -> None:
    torch.manual_seed(0)
    ships = supersuit.pettingzoo_env_to_vec_env_v1(pettingzoo.parallel_env("duel", numeric=True, strict=True))
    envs = supersuit.concat_vec_envs_v1(ships, 32, base_class="stable_baselines3")
    envs.venv.reset(seed=0)  # SuperSuit's wrapper has no working `seed`

    model = MaskablePPO(
        "MlpPolicy",
        Unpacked(envs),
        n_steps=16,
        batch_size=256,
        n_epochs=2,
        learning_rate=3e-3,
        gamma=1.0,
        gae_lambda=0.8,
    )
    model.learn(steps)

    captain = export_model(model, "supersuit-captain")
    result = duel(captain, "random", "duel", 1000, swap=True)
    print("Against random: {:+.3f} ({:+.3f} to {:+.3f})".format(result.payoff, *result.payoff_ci))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
