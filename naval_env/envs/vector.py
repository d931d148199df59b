"""Many battles as one native Gymnasium vector environment."""

from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from naval_env.captains import CaptainLike
from naval_env.captains.base import Masks, Observations
from naval_env.core.errors import NavalError
from naval_env.core.views import COMBAT
from naval_env.envs import spaces
from naval_env.envs.common import SingleAgentBase
from naval_env.envs.rendering import RENDER_METADATA, render_rows

Info = dict[str, Any]


class NavalVectorEnv(SingleAgentBase, VectorEnv[Observations, Any, Any]):
    """Takes the options of `SingleAgentBase`, and Gymnasium's `autoreset_mode`."""

    metadata = RENDER_METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        env_id: str = COMBAT,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **options: Any,
    ) -> None:
        self._set_up(env_id, num_envs, **options)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        self.num_envs = self.batch.size
        self._everywhere = np.ones(self.num_envs, bool)
        self.single_observation_space = spaces.observation_space(self.view)
        self.single_action_space = spaces.action_space(self.view)
        self.observation_space = spaces.batched_observation_space(self.view, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(self, *, seed: Any = None, options: Info | None = None) -> tuple[Observations, Info]:
        """`options={"reset_mask": mask}` resets some environments and leaves the others as they are."""
        chosen = (options or {}).get("reset_mask")
        if chosen is not None and (np.shape(chosen) != (self.num_envs,) or np.asarray(chosen).dtype != bool):
            raise NavalError(f"reset_mask should be an array of {self.num_envs} booleans.")
        rows = None if chosen is None or self._masks is None else np.flatnonzero(chosen)
        if seed is not None:
            self.batch.seed(seed, rows)
            super().reset(seed=seed if isinstance(seed, int) else None)
        if rows is None:
            return self._begin(), self._info()
        observations, masks = self.batch.present()
        self._begin_rows(observations, masks, rows)
        return observations, self._info()

    def step(self, actions: Any) -> tuple[Observations, NDArray[Any], NDArray[np.bool_], NDArray[np.bool_], Info]:
        batch = self.batch
        if self.autoreset_mode == AutoresetMode.DISABLED and batch.over.any():
            raise NavalError('a battle is over: reset it with options={"reset_mask": terminated}.')
        observations, masks = self._answer(actions)
        self._masks = self.view.from_driver_masks(masks)
        rewards, terminated, info = batch.rewards.copy(), batch.over.copy(), self._info()
        if self.autoreset_mode == AutoresetMode.SAME_STEP and terminated.any():
            rows, finals = np.flatnonzero(terminated), np.full(self.num_envs, None)
            for row in rows:
                finals[row] = observations[row].copy()
            ended = {key: terminated.copy() if key[0] == "_" else value.copy() for key, value in info.items()}
            self._begin_rows(observations, masks, rows)
            info = self._info() | {"final_obs": finals, "final_info": ended}
            info["_final_obs"], info["_final_info"] = terminated.copy(), terminated.copy()
        return observations, rewards, terminated, np.zeros(self.num_envs, bool), info

    def _info(self) -> Info:
        batch, present = self.batch, self._everywhere
        return {
            "action_mask": self._masks,
            "illegal_action": batch.illegal.copy(),
            "ship": batch.ships.copy(),
            "ending": self._endings.take(batch.endings),
            "_action_mask": present.copy(),
            "_illegal_action": present.copy(),
            "_ship": present.copy(),
            "_ending": present.copy(),
        }

    def action_masks(self) -> Masks:
        """The latest `info["action_mask"]`."""
        return self._latest_masks().copy()

    def ask(self, captain: CaptainLike, seed: int | None = None) -> NDArray[np.int64]:
        """What this captain would do in the learner's place, in each environment."""
        return self._ask(captain, seed)

    def render(self) -> Any:
        self._latest_masks()
        return render_rows(self.batch, self.render_mode)

    def close_extras(self, **_: Any) -> None:
        self.batch.close()
