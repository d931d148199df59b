"""What the single, vector and Stable-Baselines3 environments share."""

import warnings
from contextlib import ExitStack
from itertools import compress
from typing import Any, ClassVar, Literal

import numpy as np
from numpy.typing import NDArray

from naval_env.battles.battle import Battle
from naval_env.battles.curricula import CurriculumLike
from naval_env.battles.scenarios import DEFAULT_SCENARIO
from naval_env.captains import CaptainLike
from naval_env.captains.base import Masks
from naval_env.captains.batch import CaptainedBatch, Learner, Opponents
from naval_env.captains.consulting import Consultant
from naval_env.core.errors import NavalError, brief
from naval_env.core.state import side_of
from naval_env.core.views import View
from naval_env.engine.batch import Rows
from naval_env.engine.prices import PriceList
from naval_env.envs.rendering import check_render_mode
from naval_env.envs.settings import Settings

DEFAULT_OPPONENT = "veteran"

Seat = Literal[0, 1, "random"]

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


def _checked_seat(ship: Any) -> Seat:
    if ship == "both":
        raise NavalError('ship = "both" is given to gym.make_vec or make_vec_env. For one battle, use PettingZoo.')
    if ship not in (0, 1, "random"):
        raise NavalError(f'ship = {brief(ship)}: should be 0, 1 (which commands ship 2 as well) or "random".')
    return ship


class SingleAgentBase(Settings):
    """A batch with a learner on one side.

    scenario: a name, a path, a sheet as a dict or a suite; or a list of these to draw from, or a dict with weights.
    opponent: any captain or policy, a list of them to draw from for each battle, or a dict of them with weights.
    ship: 0, 1 or "random". Against two enemies, 1 commands both, one step each. A batch also takes "both".
    strict: raise on an action that the mask forbids, instead of playing a harmless one.
    shaping, gamma: add `shaping × (gamma × lead after − lead before)` to each reward.
    reward: add these prices for tallies and actions.
    threads: share a batch among this many. The results do not depend on it.
    numeric: give each name in `info` as its place in `labels`.
    """

    OPTIONS: ClassVar[tuple[str, ...]] = ("scenario", "opponent", "ship", "strict", "shaping", "gamma", "reward")
    OPTIONS += ("threads", "render_mode", "numeric")
    RESET_OPTIONS = ("scenario", "opponent", "ship")

    def _set_up(
        self,
        env_id: str,
        size: int,
        scenario: CurriculumLike = DEFAULT_SCENARIO,
        opponent: Opponents = DEFAULT_OPPONENT,
        ship: Seat | Literal["both"] = 0,
        strict: bool = False,
        shaping: float = 0.0,
        gamma: float = 1.0,
        threads: int = 1,
        render_mode: str | None = None,
        numeric: bool = False,
        reward: PriceList | None = None,
        **unknown: Any,
    ) -> None:
        self._refuse_unknown(unknown)
        self.render_mode = check_render_mode(render_mode)
        options: dict[str, Any] = {"threads": threads, "shaping": shaping, "gamma": gamma, "reward": reward}
        learner, size = self._seating(ship, size)
        self.batch = CaptainedBatch(scenario, size, env_id, learner, captains=opponent, tracing=size == 1, **options)
        self._consultant = Consultant(self.batch)
        if not isinstance(opponent, str) or opponent != DEFAULT_OPPONENT:
            self._need_opponent()
        self.view = self.batch.view
        self.strict, self._numeric, self._scenario, self._opponent = strict, bool(numeric), scenario, opponent
        endings = self.batch.ruleset.endings
        self._endings = np.arange(len(endings)) if numeric else np.array(endings, object)
        self._masks: Masks | None = None
        self._warned_of: set[str] = set()
        self._after_change()

    def _seating(self, ship: Any, size: int) -> tuple[Learner, int]:
        """The batch's learner, and its number of battles."""
        return _checked_seat(ship), size

    def _need_opponent(self) -> None:
        if self.batch.is_paired:
            raise NavalError('with ship = "both" the learner has both seats, and there is no opponent.')

    def _after_change(self) -> None:
        """Warn once for each opponent that never met such ships. Generated ships are judged by the first pair."""
        batch = self.batch
        judges = [each for each, weight in batch.pool.items() if weight and each.has_warnings]
        for scenario in compress(*batch.curriculum):
            if not (judges := [each for each in judges if each.name not in self._warned_of]):
                return
            battle = Battle(scenario, 0)
            ships = [ship for ship in range(battle.state.ship_count) if side_of(ship) != batch.learner]
            for captain in judges:
                if warning := next((each for ship in ships for each in captain.warnings(battle, ship)), None):
                    self._warned_of.add(captain.name)
                    warnings.warn(warning, stacklevel=3)

    @property
    def opponent(self) -> Opponents:
        return self._opponent

    @opponent.setter
    def opponent(self, opponent: Opponents) -> None:
        self.set_opponent(opponent)

    def set_opponent(self, opponent: Opponents) -> None:
        """Meet this captain, policy or pool from each battle's next start."""
        self._need_opponent()
        self.batch.set_captains(opponent)
        self._opponent = opponent
        self._after_change()

    @property
    def ship(self) -> Any:
        return "both" if self.batch.is_paired else self.batch.learner

    @ship.setter
    def ship(self, ship: Seat) -> None:
        self._need_opponent()
        self.batch.set_seat(_checked_seat(ship))
        self._after_change()

    @property
    def shaping(self) -> float:
        return self.batch.shaping

    @shaping.setter
    def shaping(self, shaping: float) -> None:
        self.batch.set_shaping(shaping, self.gamma)

    @property
    def gamma(self) -> float:
        return self.batch.gamma

    @gamma.setter
    def gamma(self, gamma: float) -> None:
        self.batch.set_shaping(self.shaping, gamma)

    @property
    def threads(self) -> int:
        return self.batch.threads

    def _set_for_now(self, key: str, value: Any, undo: ExitStack) -> None:
        batch = self.batch
        if key != "scenario":
            self._need_opponent()
        if key == "opponent":
            undo.callback(batch.set_captains, batch.pool)
            batch.set_captains(value)
        elif key == "ship":
            undo.callback(batch.set_seat, batch.learner)
            batch.set_seat(_checked_seat(value))
        else:
            super()._set_for_now(key, value, undo)

    def _latest_masks(self) -> Masks:
        if self._masks is None:
            raise NavalError("call reset() first.")
        return self._masks

    def _ask(self, captain: CaptainLike, seed: int | None) -> NDArray[np.int64]:
        self._latest_masks()
        return self._consultant.ask(captain, seed)
