"""Many battles as one Stable-Baselines3 VecEnv."""

import time
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.vec_env import VecEnv
from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices, VecEnvStepReturn

from naval_env.captains.base import Observations
from naval_env.core.errors import NavalError
from naval_env.core.views import COMBAT
from naval_env.envs import spaces
from naval_env.envs.batched import BatchedBase
from naval_env.envs.rendering import RENDER_METADATA, render_rows

__all__ = ["make_vec_env"]


class NavalVecEnv(BatchedBase, VecEnv):
    """A battle that ends is reset in the same step. Its info then has what a Monitor would add, and its `ending`."""

    metadata = RENDER_METADATA
    gives_infos = True  # a learner that reads none is spared a dict for each environment and step

    def __init__(self, env_id: str, n_envs: int, **options: Any) -> None:
        self._set_up(env_id, n_envs, **options)
        VecEnv.__init__(self, int(n_envs), spaces.observation_space(self.view), spaces.action_space(self.view))
        self._returns, self._lengths = np.zeros(self.num_envs), np.zeros(self.num_envs, np.int64)
        self._began = time.time()

    def reset(self) -> Observations:
        """With the options of `set_options`, which must be the same for the whole batch."""
        options = self._options
        if any(each is not options[0] and each != options[0] for each in options):
            raise NavalError("options hold for the whole batch, so give set_options one dict.")
        self.batch.seed(self._battle_seeds(self._seeds))
        self._reset_seeds()
        self._reset_options()
        self._returns[:] = self._lengths[:] = 0
        with self._for_one_reset(options[0]):
            return self._begin()

    def set_options(self, options: Any = None) -> None:
        """Stable-Baselines3's own copies them, and a copy of a policy is equal to no other."""
        self._options = list(options) if isinstance(options, list) else [options or {}] * self.num_envs

    def set_state(self, states: Any, seed: Any = None, rows: Any = None) -> Observations:
        """Put saved states or sheets in every battle's place, or in those of `rows`. With a seed, as forks."""
        observations, masks = self._set_state(states, seed, rows)
        if self.batch.over.any():
            self.batch.begin(observations, masks, np.flatnonzero(self.batch.over))
        self._masks = self.view.from_driver_masks(masks)
        for counts in (self._returns, self._lengths):  # an episode is counted from here
            counts.reshape(self.batch.size, -1)[slice(None) if rows is None else self._checked_rows(rows)] = 0
        return observations

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        observations, masks = self._answer(self._actions)
        batch = self.batch
        rewards, dones = self._rewards(), self._by_row(batch.over)
        infos = self._infos(rewards, np.flatnonzero(dones), observations) if self.gives_infos else []
        if len(ended := np.flatnonzero(batch.over)):
            self.batch.begin(observations, masks, ended)
        self._masks = self.view.from_driver_masks(masks)
        return observations, rewards.astype(np.float32), dones, infos

    def _infos(
        self, rewards: NDArray[Any], rows: NDArray[np.int64], observations: Observations
    ) -> list[dict[str, Any]]:
        """`rows` are those whose battles have just ended."""
        batch, battles = self.batch, rows // (1 + self.batch.is_paired)
        self._returns += rewards
        self._lengths += 1
        infos: list[dict[str, Any]] = [{"illegal_action": illegal} for illegal in self._illegal().tolist()]
        elapsed = round(time.time() - self._began, 6)
        ended = {
            "ending": self._endings[batch.endings[battles]].tolist(),
            "scenario": self._told(batch.scenario_roster)[batch.scenarios_met[battles]].tolist(),
            "terminal_observation": list(observations[rows]),
            "TimeLimit.truncated": [False] * len(rows),
            "episode": [
                {"r": reward, "l": length, "t": elapsed}
                for reward, length in zip(self._returns[rows].tolist(), self._lengths[rows].tolist(), strict=True)
            ],
        }
        if not batch.is_paired:
            ended["opponent"] = self._told(batch.captains)[batch.opponents_met[rows]].tolist()
        if batch.reward is not None:
            ended["payoff"] = self._payoffs()[rows].tolist()
        for key, values in ended.items():
            for row, value in zip(rows.tolist(), values, strict=True):
                infos[row][key] = value
        self._returns[rows] = self._lengths[rows] = 0
        return infos

    def env_method(self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any) -> Any:
        """A method acts on the whole batch, once. One that gives a row for each environment gives one array."""
        if method_name in ("set_opponent", "set_scenario", "set_state"):
            self._refuse_part(indices)
        result = getattr(self, method_name)(*args, **kwargs)
        if isinstance(result, np.ndarray):
            return result if indices is None else result[list(self._get_indices(indices))]
        return [result for _ in self._get_indices(indices)]

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self, attr_name)] * len(list(self._get_indices(indices)))

    def has_attr(self, attr_name: str) -> bool:
        return hasattr(self, attr_name)

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        self._refuse_part(indices)
        setattr(self, attr_name, value)

    def _refuse_part(self, indices: VecEnvIndices) -> None:
        if set(self._get_indices(indices)) != set(range(self.num_envs)):
            raise NavalError("a setting holds for the whole batch, so leave out `indices`.")

    def env_is_wrapped(self, wrapper_class: type, indices: VecEnvIndices = None) -> list[bool]:
        return [wrapper_class is Monitor for _ in self._get_indices(indices)]

    def get_images(self) -> Sequence[Any]:
        return render_rows(self.batch, "rgb_array")

    def close(self) -> None:
        self.batch.close()


def make_vec_env(env_id: str = COMBAT, n_envs: int = 1, seed: int | None = None, **options: Any) -> NavalVecEnv:
    """Takes the same options as `gym.make`."""
    env = NavalVecEnv(env_id, options.pop("num_envs", n_envs), **options)
    if seed is not None:
        env.seed(seed)
    return env
