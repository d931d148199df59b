"""The arrays behind a batch of battles, and the calls into the compiled driver. It knows nothing of captains."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from naval_env.core.records import as_tuple, from_numpy
from naval_env.core.state import MAX_SHIPS, NOBODY, BaseState
from naval_env.core.views import View
from naval_env.engine.batch_records import MAX_ACTIONS, SHARE, Job, Report, Slot, ThreadContext
from naval_env.engine.buffers import zeros
from naval_env.engine.compiler import dtype_of, kernel
from naval_env.engine.threads import Helpers
from naval_env.rules.ruleset import Ruleset

Rows = NDArray[np.int64]

_ALONE = np.zeros(0, np.int64)
_NO_FLOATS = np.zeros((0, 0), np.float32)
_NO_MASKS = np.zeros((0, 0), np.int8)


class Batch:
    """Nothing here is checked: callers hand over rows, actions and arrays that are known to fit."""

    def __init__(self, ruleset: Ruleset, scenarios: Sequence[BaseState], size: int, threads: int = 1) -> None:
        self.ruleset = ruleset
        self.scenarios = np.array([as_tuple(state) for state in scenarios], dtype_of(BaseState, ruleset))
        self.slots = zeros((size,), dtype_of(Slot, ruleset))
        self.slots["over"] = True
        self.held = zeros((size, max(sum(view.driver_sizes) for view in ruleset.views.values())), np.int8)
        self.reports = np.zeros(size, dtype_of(Report, ruleset))
        self.every_row = np.arange(size, dtype=np.int64)
        # Each thread has a desk for steps, and a later one for the other jobs.
        self.desks = np.zeros(2 * threads, dtype_of(ThreadContext, ruleset))
        self.desks["head_count"] = len(ruleset.plan_heads)
        self.desks["head_sizes"][:, : len(ruleset.plan_heads)] = [len(head) for head in ruleset.plan_heads.values()]
        self.desks["tally_count"] = len(ruleset.tallies)
        self.desks["rollout_script"] = list(ruleset.captains).index("veteran")
        used = np.flatnonzero(self.scenarios.view(np.uint8).reshape(len(scenarios), -1).any(axis=0))
        unused = self.scenarios.itemsize - used[-1] if all(state.ship_count for state in scenarios) else 0
        self.desks["busy_bytes"] = self.slots.itemsize - unused
        self.desks["usual"] = all(map(ruleset.fits_specialisation, scenarios))
        self.threads, self._helpers = threads, Helpers()

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in self.__dict__.items() if key != "_drive"}

    @cached_property
    def _drive(self) -> Any:
        return kernel(self.ruleset)

    def close(self) -> None:
        self._helpers.close()

    def step(self, rows: Rows, choices: Rows, observations: NDArray[np.float32], masks: NDArray[np.int8]) -> int:
        """Returns how many rows are stuck or waiting for a Python captain."""
        return self._work(self.desks, rows, choices, observations, masks)

    def reroll(self, sources: Rows, choices: Rows, seed: int, observations: Any, masks: Any) -> int:
        """Like `step`, in the first rows, once each is a copy of its source with new luck."""
        rows = self.every_row[: len(sources)]
        self.desks["job"] = Job.REROLL
        try:
            return self.step(rows, np.column_stack([choices, sources, seed + rows]), observations, masks)
        finally:
            self.desks["job"] = Job.STEP

    def _work(self, desks: NDArray[Any], rows: Rows, choices: Rows, floats: Any, masks: Any) -> int:
        arrays = self.scenarios, self.slots, self.held, self.reports, rows, choices, floats, masks
        if self.threads == 1 or len(rows) < 2 * SHARE:
            return self._drive(desks, *arrays, _ALONE)
        claimed = np.zeros(1, np.int64)
        calls = [(desks[thread:], *arrays, claimed) for thread in range(min(self.threads, len(rows) // SHARE))]
        return sum(self._helpers.share(self._drive, calls))

    def _side_job(self, job: Job, rows: Rows, choices: Rows, floats: Any, masks: Any) -> None:
        desks = self.desks[self.threads :]
        desks["job"] = job
        self._work(desks, rows, choices, floats, masks)

    def observe(
        self, view: View, rows: Rows, ship: Any = NOBODY
    ) -> tuple[NDArray[np.float32], NDArray[np.int8], NDArray[np.uint32]]:
        """What `ship`, or each row's, sees and may do. For the ship to move, this also draws its captain's luck."""
        observations = np.empty((len(rows), len(view.fields)), np.float32)
        masks = np.zeros((len(rows), self.held.shape[1]), np.int8)
        choices = np.full(len(rows), ship, np.int64)[:, None]
        self.desks["by_round"][self.threads :] = view.by_round
        self._side_job(Job.OBSERVE, rows, choices, observations, masks)
        masks = view.from_driver_masks(np.ascontiguousarray(masks[:, : sum(view.driver_sizes)]))
        return observations, masks, choices[:, 0].astype(np.uint32)

    def consult(self, mind: int, rollouts: int, seeds: Any) -> Rows:
        """The decision that a compiled captain would make in each battle."""
        self.desks["consulted"][self.threads :] = (mind, 0, rollouts)
        choices = np.array(seeds, np.int64).reshape(len(self.slots), 1)
        self._side_job(Job.CONSULT, self.every_row, choices, _NO_FLOATS, np.empty_like(self.held))
        return choices[:, 0]

    def score(self, rows: Rows) -> NDArray[np.float32]:
        """By row and ship: the payoff, then each of the ruleset's tallies. Zeros for a ship that is not there."""
        scores = np.zeros((len(rows), MAX_SHIPS * (1 + len(self.ruleset.tallies))), np.float32)
        self._side_job(Job.SCORE, rows, np.zeros((len(rows), 1), np.int64), scores, _NO_MASKS)
        return scores.reshape(len(rows), MAX_SHIPS, 1 + len(self.ruleset.tallies))

    def state(self, row: int) -> Any:
        """A plain copy of one battle's state."""
        return from_numpy(self.ruleset.state, self.slots["state"][row])

    def place(self, row: int, state: BaseState) -> None:
        self.slots["state"][row] = as_tuple(state)
        self.desks["usual"] &= self.ruleset.fits_specialisation(state)

    @property
    def habits(self) -> Rows:
        """By side and action: how often it was taken, since this engine was made."""
        return self.desks["habits"].sum(axis=0).reshape(2, MAX_ACTIONS)[:, : len(self.ruleset.actions)]

    @property
    def illegal_choices(self) -> Rows:
        """By side."""
        return self.desks["illegal"].sum(axis=0)

    @property
    def trace(self) -> list[str]:
        """Every action of the latest battle, in an engine of one whose desk is `tracing`."""
        return [self.ruleset.actions[action] for action in self.desks["trace"][0, : self.desks["traced"][0]]]
