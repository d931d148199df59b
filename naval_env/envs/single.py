"""One battle as a Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from naval_env.battles.battle import Battle
from naval_env.captains import CaptainLike
from naval_env.captains.base import Masks, Observations
from naval_env.core.views import COMBAT
from naval_env.envs import spaces
from naval_env.envs.common import SingleAgentBase, one_choice, one_mask
from naval_env.envs.rendering import RENDER_METADATA, Renderer
from naval_env.envs.seeding import seed_for_reset


class _FirstRow:
    """Copies an array's first row, without making a view of it each time."""

    def __init__(self, array: NDArray[Any]) -> None:
        self.array, self.copy = array, array[0].copy

    def __reduce__(self) -> tuple[Any, ...]:
        return _FirstRow, (self.array,)


class NavalEnv(SingleAgentBase, gymnasium.Env[Any, Any]):
    """Takes the options of `SingleAgentBase`."""

    metadata = RENDER_METADATA

    def __init__(self, env_id: str = COMBAT, render_mode: str | None = None, **options: Any) -> None:
        self._set_up(env_id, 1, render_mode=render_mode, **options)
        self.observation_space = spaces.observation_space(self.view)
        self.action_space = spaces.action_space(self.view)
        self._renderer = Renderer(self.batch)
        self._observations, self._driver_masks = self.batch.buffers()
        self._observation, self._mask = _FirstRow(self._observations), _FirstRow(self._driver_masks)
        self._ending_of = self._endings.tolist()
        self._over = True
        self._was_reset = False

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Observations, Any]:
        batch, self._over = self.batch, True
        seed_for_reset(self, batch, seed)
        if options:
            with self._for_one_reset(options):
                batch.begin(self._observations, self._driver_masks)
        else:
            batch.begin(self._observations, self._driver_masks)
        self._scenario_told = self._told(batch.scenario_roster).item(batch.scenarios_met.item())
        self._opponent_told = self._told(batch.captains).item(batch.opponents_met.item())
        self._renderer.forget()
        self._masks = self._driver_masks
        observation, _, _, _, info = self._outcome()
        return observation, info

    def step(self, action: Any) -> tuple[Observations, float, bool, bool, dict[str, Any]]:
        if self._over:
            raise gymnasium.error.ResetNeeded("no battle is under way: call reset().")
        batch = self.batch
        choices = one_choice(self.view, action, batch.choices)
        if self.strict:
            batch.refuse_illegal(choices)
        if self.render_mode:
            self._renderer.mark()
        self._over = True  # it stays so if the opponent raises in mid-step
        batch.answer(choices, self._observations, self._driver_masks)
        return self._outcome()

    def _outcome(self) -> tuple[Observations, float, bool, bool, dict[str, Any]]:
        reward, self._over, illegal, ship, ending = self.batch.first_step()
        info = {
            "action_mask": one_mask(self.view, self._driver_masks) if self.view.is_flat else self._mask.copy(),
            "illegal_action": illegal,
            "ship": ship,
            "ending": self._ending_of[ending],
            "scenario": self._scenario_told,
            "opponent": self._opponent_told,
        }
        if self.batch.reward is not None:
            info["payoff"] = self.batch.payoffs.item(0) if self._over else 0.0
        if self.numeric:  # TorchRL asks each value for its dtype
            info = {key: np.asarray(value)[()] for key, value in info.items()}
        if illegal:
            self._count_illegal(1)
        if self.render_mode == "human":
            self.render()
        return self._observation.copy(), reward, self._over, False, info

    def action_masks(self) -> Masks:
        """The latest `info["action_mask"]`."""
        return one_mask(self.view, self._latest_masks())

    def ask(self, captain: CaptainLike, seed: int | None = None) -> Any:
        """What this captain would do in the learner's place."""
        return self._ask(captain, seed)[0]

    def battle(self) -> Battle:
        """A copy of the battle so far, with its log and its sheet."""
        self._latest_masks()
        return self._renderer.battle().clone()

    def render(self) -> Any:
        self._latest_masks()
        return self._renderer.render(self.render_mode)

    def close(self) -> None:
        self._renderer.close()
