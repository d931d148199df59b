"""What the single, vector and Stable-Baselines3 environments share."""

from collections.abc import Sequence
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from naval_env.battles.scenarios import DEFAULT_SCENARIO, ScenarioLike
from naval_env.captains import CaptainLike
from naval_env.captains.base import Masks, Observations
from naval_env.captains.batch import CaptainedBatch, Opponents
from naval_env.core.errors import NavalError, brief, choices
from naval_env.core.views import View
from naval_env.engine.batch import Rows
from naval_env.envs.rendering import check_render_mode

DEFAULT_OPPONENT = "veteran"

_OPTIONS = ("scenario", "opponent", "ship", "strict", "shaping", "gamma", "threads", "render_mode")
_WHOLE = (int, np.int64, np.int32)
_INT8, _INT64 = np.dtype(np.int8), np.dtype(np.int64)


def one_choice(view: View, action: Any, scratch: Rows) -> Rows:
    """`view.to_driver_actions` for a batch of one. For the usual forms of an action, plain Python is quicker."""
    sizes = view.sizes
    if type(action) is np.ndarray:
        if action.dtype is _INT64 and action.shape == (3,) and len(sizes) == 3:
            first, second, third = action.tolist()
            if 0 <= first < sizes[0] and 0 <= second < sizes[1] and 0 <= third < sizes[2]:
                scratch[...] = action
                return scratch
    elif type(action) in _WHOLE and len(sizes) == 1 and 0 <= (number := int(action)) < sizes[0]:
        if view.is_flat:
            number, scratch[0, 1] = divmod(number, view.driver_sizes[1])
        scratch[0, 0] = number
        return scratch
    return view.to_driver_actions([action], 1)


def one_mask(view: View, masks: Masks) -> Masks:
    """`view.from_driver_masks` for a batch of one, as a fresh row. Joining bytes is quicker than broadcasting."""
    if not view.is_flat:
        return masks[0].copy()
    (first, second, _), heads = view.driver_sizes, masks.tobytes()
    rows = bytes(second), heads[first : first + second]
    return np.frombuffer(bytearray().join([rows[legal] for legal in heads[:first]]), _INT8)


class SingleAgentBase:
    """A batch with a learner on one side.

    scenario: a name, a path, a sheet as a dict, or a list of these to draw from for each battle.
    opponent: any captain or policy, a list of them to draw from for each battle, or a dict of them with weights.
    ship: 0, 1 or "random". Against two enemies, 1 commands both, one step each.
    strict: raise on an action that the mask forbids, instead of playing a harmless one.
    shaping, gamma: add `shaping × (gamma × lead after − lead before)` to each reward.
    threads: share a batch among this many. The results do not depend on it.
    """

    def _set_up(
        self,
        env_id: str,
        size: int,
        scenario: ScenarioLike | Sequence[ScenarioLike] = DEFAULT_SCENARIO,
        opponent: Opponents = DEFAULT_OPPONENT,
        ship: Literal[0, 1, "random"] = 0,
        strict: bool = False,
        shaping: float = 0.0,
        gamma: float = 1.0,
        threads: int = 1,
        render_mode: str | None = None,
        **unknown: Any,
    ) -> None:
        for name in unknown:
            raise NavalError(f"unknown option {brief(name)}. {choices(name, _OPTIONS)}")
        if ship not in (0, 1, "random"):
            raise NavalError(f'ship = {brief(ship)}: should be 0, 1 (which commands ship 2 as well) or "random".')
        self.render_mode = check_render_mode(render_mode)
        self.batch = CaptainedBatch(
            scenario, size, env_id, ship, threads=threads, shaping=shaping, gamma=gamma, tracing=size == 1
        )
        self.batch.set_captains(opponent)
        self.view = self.batch.view
        self.strict = strict
        self._endings = np.array(self.batch.ruleset.endings, object)
        self._masks: Masks | None = None

    def set_opponent(self, opponent: Opponents) -> None:
        """Meet this captain, policy or pool from each battle's next start."""
        self.batch.set_captains(opponent)

    def _latest_masks(self) -> Masks:
        if self._masks is None:
            raise NavalError("call reset() first.")
        return self._masks

    def _begin(self) -> Observations:
        observations, masks = self.batch.buffers()
        self._begin_rows(observations, masks, None)
        return observations

    def _begin_rows(self, observations: Observations, masks: Masks, rows: Rows | None) -> None:
        self._masks = None
        self.batch.begin(observations, masks, rows)
        self._masks = self.view.from_driver_masks(masks)

    def _answer(self, actions: Any) -> tuple[Observations, Masks]:
        self._latest_masks()
        rows = self.view.to_driver_actions(actions, self.batch.size)
        if self.strict:
            self.batch.refuse_illegal(rows)
        observations, masks = self.batch.buffers()
        self._masks = None  # it stays so if the opponent raises in mid-step
        self.batch.answer(rows, observations, masks)
        return observations, masks

    def _ask(self, captain: CaptainLike, seed: int | None) -> NDArray[np.int64]:
        self._latest_masks()
        return self.batch.consult(captain, seed)
