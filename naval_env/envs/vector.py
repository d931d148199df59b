"""Many battles as one native Gymnasium vector environment."""

from functools import lru_cache
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from naval_env.captains.base import Masks, Observations
from naval_env.captains.rosters import Roster
from naval_env.core.errors import NavalError
from naval_env.core.views import COMBAT
from naval_env.envs import spaces
from naval_env.envs.batched import BatchedBase
from naval_env.envs.rendering import RENDER_METADATA, render_rows
from naval_env.envs.seeding import seed_for_reset

Info = dict[str, Any]


@lru_cache(maxsize=16)
def _repeated(name: str, count: int) -> NDArray[np.object_]:
    return np.broadcast_to(np.array(name, object), count)


class NavalVectorEnv(BatchedBase, VectorEnv[Observations, Any, Any]):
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
        self.num_envs = int(num_envs)
        self._everywhere = np.ones(self.num_envs, bool)
        self.single_observation_space = spaces.observation_space(self.view)
        self.single_action_space = spaces.action_space(self.view)
        self.observation_space = spaces.batched_observation_space(self.view, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._was_reset = False

    def reset(self, *, seed: Any = None, options: Info | None = None) -> tuple[Observations, Info]:
        """`options={"reset_mask": mask}` resets some environments and leaves the others as they are."""
        chosen, size = (options or {}).get("reset_mask"), self.batch.size
        if chosen is not None and (np.shape(chosen) != (self.num_envs,) or np.asarray(chosen).dtype != bool):
            raise NavalError(f"reset_mask should be an array of {self.num_envs} booleans.")
        rows = None if chosen is None or self._masks is None else np.flatnonzero(np.reshape(chosen, (size, -1)).any(1))
        seed_for_reset(self, self.batch, seed, rows, self._battle_seeds)
        observations, masks = self.batch.buffers() if rows is None else self.batch.present()
        with self._for_one_reset(options or {}):
            self._begin_rows(observations, masks, rows)
        return observations, self._info()

    def set_state(self, states: Any, seed: Any = None, rows: Any = None) -> tuple[Observations, Info]:
        """Put saved states or sheets in every battle's place, or in those of `rows`. With a seed, as forks."""
        observations, masks = self._set_state(states, seed, rows)
        if self.autoreset_mode == AutoresetMode.SAME_STEP and self.batch.over.any():
            self.batch.begin(observations, masks, np.flatnonzero(self.batch.over))
        self._masks = self.view.from_driver_masks(masks)
        return observations, self._info()

    def step(self, actions: Any) -> tuple[Observations, NDArray[Any], NDArray[np.bool_], NDArray[np.bool_], Info]:
        batch = self.batch
        if self.autoreset_mode == AutoresetMode.DISABLED and batch.over.any():
            raise NavalError('a battle is over: reset it with options={"reset_mask": terminated}.')
        observations, masks = self._answer(actions)
        self._masks = self.view.from_driver_masks(masks)
        rewards, terminated, info = self._rewards(), self._by_row(batch.over), self._info()
        if self.autoreset_mode == AutoresetMode.SAME_STEP and terminated.any():
            finals = np.zeros_like(observations) if self.numeric else np.full(self.num_envs, None)
            for row in np.flatnonzero(terminated):
                finals[row] = observations[row].copy()
            ended = {key: terminated.copy() if key[0] == "_" else value.copy() for key, value in info.items()}
            self._begin_rows(observations, masks, np.flatnonzero(batch.over))
            info = self._info() | {"final_obs": finals, "final_info": ended}
            info["_final_obs"], info["_final_info"] = terminated.copy(), terminated.copy()
        return observations, rewards, terminated, np.zeros(self.num_envs, bool), info

    def _info(self) -> Info:
        batch, endings = self.batch, self._endings.take(self.batch.endings)
        info = {
            "action_mask": self._latest_masks().copy() if batch.is_paired else self._masks,
            "illegal_action": self._illegal(),
            "ship": self._ships(),
            "ending": self._by_row(endings) if batch.is_paired else endings,
            "scenario": self._each_told(batch.scenario_roster, batch.scenarios_met),
        }
        if batch.is_paired:
            info["waiting"] = self._waiting()
        else:
            info["opponent"] = self._each_told(batch.captains, batch.opponents_met)
        if batch.reward is not None:
            info["payoff"] = self._payoffs()
        return info | {f"_{key}": self._everywhere.copy() for key in info}

    def _each_told(self, roster: Roster[Any], numbers: NDArray[Any]) -> NDArray[Any]:
        """Where every battle has the same, nothing need be looked up, and a name is not even copied."""
        told = self._told(roster)
        if not roster.has_one_name:
            return told.take(numbers.repeat(2) if self.batch.is_paired else numbers)
        return np.full(self.num_envs, told[-1]) if self.numeric else _repeated(told[-1], self.num_envs).view()

    def action_masks(self) -> Masks:
        """The latest `info["action_mask"]`, whatever the caller has done to that."""
        latest = self._latest_masks()
        return latest.copy() if self.batch.is_paired else self.view.from_driver_masks(self.batch.present_masks())

    def get_attr(self, name: str) -> tuple[Any, ...]:
        return (getattr(self, name),) * self.num_envs

    def set_attr(self, name: str, value: Any) -> None:
        """One value, for the whole batch."""
        setattr(self, name, value)

    def render(self) -> Any:
        self._latest_masks()
        return render_rows(self.batch, self.render_mode)

    def close_extras(self, **_: Any) -> None:
        self.batch.close()
