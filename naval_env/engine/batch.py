"""Many battles of one ruleset, in the arrays that the compiled driver plays on."""

import struct
from collections.abc import Sequence
from functools import cached_property, reduce
from operator import getitem
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from naval_env.core.records import as_tuple, fields, from_numpy
from naval_env.core.state import MAX_SHIPS, NOBODY, BaseState
from naval_env.core.views import View
from naval_env.engine.batch_records import (
    MAX_ACTIONS,
    MAX_TALLIES,
    CaptainKind,
    Job,
    Opening,
    Report,
    Slot,
    ThreadContext,
)
from naval_env.engine.buffers import Recycler, zeros
from naval_env.engine.calls import Caller
from naval_env.engine.libraries import Library, best_variant, dtype_of
from naval_env.engine.prices import Prices
from naval_env.engine.trials import FINDINGS
from naval_env.rules.ruleset import Ruleset

Rows = NDArray[np.int64]

_REPORT = struct.Struct("".join(np.dtype(field.scalar).char for field in fields(Report)))
_NO_FLOATS = np.zeros((0, 0), np.float32)
_NO_MASKS = np.zeros((0, 0), np.int8)


class PoolMember(NamedTuple):
    kind: int  # a CaptainKind, or a script's number above them
    number: int  # by which the caller knows it
    rollouts: int
    threshold: int  # see `PoolEntry`


class Trials(NamedTuple):
    found: NDArray[np.float32]  # by trial, then by `Found`
    observations: NDArray[np.float32]
    masks: NDArray[np.int8]  # as the driver has them


class _Column:
    """One field of every battle's record, as an array that follows the batch: copy it to keep it."""

    def __init__(self, records: str, *path: str) -> None:
        self.records, self.path = records, path

    def __set_name__(self, _owner: type, name: str) -> None:
        self.name = name

    def __get__(self, batch: "Batch", _owner: type) -> NDArray[Any]:
        column = batch.__dict__[self.name] = reduce(getitem, self.path, getattr(batch, self.records))
        return column


def _bytes(records: NDArray[Any]) -> NDArray[np.uint8]:
    """NumPy copies records field by field, and bytes all at once."""
    return records.view(np.uint8).reshape(len(records), records.itemsize)


def copy_records(records: NDArray[Any], rows: Rows) -> NDArray[Any]:
    return _bytes(records).take(rows, axis=0).reshape(-1).view(records.dtype)


class Batch:
    """Callers hand over rows, actions and arrays that are known to fit, and read the results by name."""

    # Of each battle's latest step.
    rewards = _Column("_reports", "reward")
    over = _Column("_reports", "over")
    illegal = _Column("_reports", "illegal")
    stuck = _Column("_reports", "stuck")
    ships = _Column("_reports", "ship")
    endings = _Column("_reports", "ending")
    waiting_for = _Column("_reports", "waiting_for")
    dice_drawn = _Column("_reports", "dice_drawn")
    scenarios_met = _Column("_reports", "scenario")
    opponents_met = _Column("_reports", "opponent")
    second_rewards = _Column("_slots", "accounts", "second_reward")
    gains = _Column("_slots", "accounts", "gains")  # by ship, while there are prices

    # Of each battle.
    seeds = _Column("_slots", "seed")
    next_seeds = _Column("_slots", "next_seed")
    scenario_numbers = _Column("_slots", "scenario")
    payoffs = _Column("_slots", "accounts", "payoffs")  # see `Accounts`
    seated = _Column("_slots", "seats", "captain", "number")  # by side: a PoolMember's number, or NOBODY
    rounds = _Column("_slots", "state", "round")
    ship_counts = _Column("_slots", "state", "ship_count")
    to_move = _Column("_slots", "state", "to_move")
    objectives = _Column("_slots", "state", "ships", "objective")  # by ship and outcome, in thousandths
    _finished = _Column("_slots", "over")

    def __init__(
        self, ruleset: Ruleset, scenarios: Sequence[BaseState], size: int, threads: int = 1, checked: bool = False
    ) -> None:
        """A `checked` batch raises IndexError at a bad index or a number that does not fit. It needs a checkout."""
        self.ruleset, self.size, self.threads, self.checked = ruleset, size, threads, checked
        self.every_row = np.arange(size, dtype=np.int64)
        self.legal_masks = zeros((size, ruleset.mask_width), np.int8)  # of whoever Python is to answer for
        self.is_specialised = bool(ruleset.specialise_on)  # until it has had a battle that does not fit
        self._slots = zeros((size,), dtype_of(Slot, ruleset))
        self._slots["over"] = True
        self._reports = np.zeros(size, dtype_of(Report, ruleset))
        # Each thread has a context for steps, and a later one for the other jobs.
        contexts = self._contexts = np.zeros(2 * threads, dtype_of(ThreadContext, ruleset))
        contexts["head_count"] = len(ruleset.plan_heads)
        contexts["head_sizes"][:, : len(ruleset.plan_heads)] = [len(head) for head in ruleset.plan_heads.values()]
        contexts["tally_count"] = len(ruleset.tallies)
        contexts["rollout_script"] = list(ruleset.captains).index("veteran")
        self._searches = self.is_paired = False
        self._new_copies = Recycler((size * self._slots.itemsize,), np.uint8)
        if scenarios:  # or else the caller sets them
            self.set_openings(scenarios, [1.0] * len(scenarios), range(len(scenarios)))

    def set_openings(self, states: Sequence[BaseState], weights: Sequence[float], numbers: Sequence[int]) -> None:
        """What each battle is drawn from, from its next start."""
        self._scenarios = np.zeros(len(states), dtype_of(Opening, self.ruleset))
        self._scenarios["state"] = np.array([as_tuple(state) for state in states], self._scenarios.dtype["state"])
        totals = np.cumsum(weights, dtype=np.float64)
        self._scenarios["threshold"], self._scenarios["number"] = np.ceil(totals * 2**32 / totals[-1]), numbers
        self.is_specialised = self.is_specialised and all(map(self.ruleset.fits_specialisation, states))
        used = np.flatnonzero(_bytes(self._scenarios).any(axis=0))
        unused = self._scenarios.itemsize - used[-1] if all(state.ship_count for state in states) else 0
        self._contexts["busy_bytes"] = self._slots.dtype.fields["accounts"][1] - unused  # type: ignore[index]
        self.close()

    def __getstate__(self) -> dict[str, Any]:
        """A copy makes its own columns and callers, which point into its own arrays."""
        return {key: value for key, value in self.__dict__.items() if key not in vars(Batch)}

    def _caller(self, contexts: NDArray[Any]) -> Caller:
        library = Library(self.ruleset, "checked" if self.checked else best_variant(), self.is_specialised)
        caller = Caller(library, contexts, self._scenarios, self._slots, self.legal_masks, self._reports)
        caller.searches = self._searches
        return caller

    @cached_property
    def step(self) -> Caller:
        """Takes rows, their choices, and the observations and masks to fill.

        Returns how many rows are stuck or waiting for a Python captain. A row that is over begins its next battle.
        """
        return self._caller(self._contexts[: self.threads])

    @cached_property
    def _side_caller(self) -> Caller:
        return self._caller(self._contexts[self.threads :])

    def close(self) -> None:
        """Let go of the threads and the library. They are taken up again when needed."""
        for name in ("step", "_side_caller"):
            if name in self.__dict__:
                self.__dict__.pop(name).close()

    def set_learner(self, side: int, by_round: bool, tracing: bool, is_paired: bool = False) -> None:
        contexts = self._contexts
        contexts["is_paired"] = self.is_paired = is_paired
        contexts["by_round"], contexts["learner_side"], contexts["tracing"] = by_round, side, tracing
        contexts["learner"] = (CaptainKind.BY_ROUND if by_round else CaptainKind.BY_DECISION, NOBODY, 0)

    def set_shaping(self, shaping: float, gamma: float) -> None:
        self._contexts["shaping"], self._contexts["gamma"] = shaping, gamma
        self._open_accounts()

    def set_prices(self, prices: Prices | None) -> None:
        contexts = self._contexts
        contexts["is_priced"] = prices is not None
        if prices:
            contexts["action_prices"][:, : len(prices.actions)] = prices.actions
            for first, row in zip((0, MAX_TALLIES), prices.tallies, strict=True):
                contexts["tally_prices"][:, first : first + len(row)] = row
        self._open_accounts()

    def _open_accounts(self) -> None:
        if len(begun := np.flatnonzero(self.ship_counts)):
            self.restore(begun, np.full((len(begun), 1), NOBODY), self._slots)

    def set_pool(self, side: int, members: Sequence[PoolMember]) -> None:
        pools = self._contexts["pools"][:, side]
        pools["count"] = len(members)
        pools["entries"][:, : len(members)] = np.array(
            [(each[:3], each[3]) for each in members], pools["entries"].dtype
        )
        if any(each.kind == CaptainKind.SEARCH for each in members):
            self.expect_search()

    def expect_search(self) -> None:
        if not self._searches:
            self._searches = True
            self.close()

    def generalise(self) -> None:
        """It is to have a battle that the specialised rules cannot play."""
        if self.is_specialised:
            self.is_specialised = False
            self.close()

    def captains_in_use(self) -> set[int]:
        """The numbers of those in a pool or still in a battle."""
        pooled = [pool["entries"]["captain"]["number"][: pool["count"]] for pool in self._contexts["pools"][0]]
        return set(np.unique(np.concatenate([*pooled, self.seated[self.ship_counts > 0].ravel()])).tolist())

    def scenarios_in_use(self) -> set[int]:
        """Likewise."""
        return {*self._scenarios["number"].tolist(), *np.unique(self.scenario_numbers[self.ship_counts > 0]).tolist()}

    def abandon(self, rows: Rows) -> None:
        """The next step of these rows begins a new battle."""
        self._finished[rows] = True

    def first_step(self) -> tuple[float, bool, bool, int, int]:
        """Row 0's reward, `over`, `illegal`, ship and ending, in less time than those take one by one."""
        reward, _, _, over, illegal, _, ship, ending, _, _ = _REPORT.unpack_from(self._report_bytes)
        return reward, over, illegal, ship, ending

    @cached_property
    def _report_bytes(self) -> memoryview:
        return _bytes(self._reports).data

    def copy_settings(self, other: "Batch") -> None:
        """Its learner, shaping, prices and pools."""
        self._contexts[:], self._searches = other._contexts, other._searches
        self.close()

    def copy_battles(self, other: "Batch", first: int) -> None:
        """All of its battles, into the rows from `first` on."""
        rows = slice(first, first + other.size)
        _bytes(self._slots[rows])[:], self.legal_masks[rows] = _bytes(other._slots), other.legal_masks

    def reroll(self, sources: Rows, choices: Rows, seed: int, observations: Any, masks: Any) -> int:
        """Like `step`, in the first rows, once each is a copy of its source with new luck."""
        rows = self.every_row[: len(sources)]
        self._contexts["job"] = Job.REROLL
        try:
            return self.step(rows, np.column_stack([choices, sources, seed + rows]), observations, masks)
        finally:
            self._contexts["job"] = Job.STEP

    def save(self, rows: Rows | None = None) -> NDArray[Any]:
        """A copy of these rows' records, or of all."""
        if rows is not None:
            return copy_records(self._slots, rows)
        (saved := self._new_copies())[:] = self._slots.view(np.uint8)
        return saved.view(self._slots.dtype)

    def can_restore(self, saved: NDArray[Any]) -> bool:
        return saved.dtype is self._slots.dtype or saved.dtype == self._slots.dtype

    def restore(
        self, rows: Rows, requests: Rows, saved: NDArray[Any], observations: Any = _NO_FLOATS, masks: Any = _NO_MASKS
    ) -> None:
        """Carry out a `Restoring` request in each row, and show the battles if there are arrays for that."""
        self._contexts["job"] = Job.RESTORE
        try:
            self.step(rows, requests, observations, masks, saved)
        finally:
            self._contexts["job"] = Job.STEP

    def show(self, observations: Any, masks: Any) -> None:
        """Fill these as the latest step did."""
        self.restore(self.every_row, np.full((self.size, 1), NOBODY), self._slots, observations, masks)

    def _side_job(self, job: Job, rows: Rows, choices: Rows, floats: Any, masks: Any, searches: bool = False) -> None:
        self._side_caller.contexts["job"], self._side_caller.searches = job, searches
        self._side_caller(rows, choices, floats, masks)

    def observe(
        self, view: View, rows: Rows, ship: Any = NOBODY
    ) -> tuple[NDArray[np.float32], NDArray[np.int8], NDArray[np.uint32]]:
        """What `ship`, or each row's, sees and may do. For the ship to move, this also draws its captain's luck."""
        observations = np.empty((len(rows), len(view.fields)), np.float32)
        masks = np.zeros((len(rows), self.ruleset.mask_width), np.int8)
        choices = np.full(len(rows), ship, np.int64)[:, None]
        self._side_caller.contexts["by_round"] = view.by_round
        self._side_job(Job.OBSERVE, rows, choices, observations, masks)
        masks = view.from_driver_masks(np.ascontiguousarray(masks[:, : sum(view.driver_sizes)]))
        return observations, masks, choices[:, 0].astype(np.uint32)

    def decide(self, kind: int, rollouts: int, seeds: Any, rows: Rows | None = None) -> Rows:
        """The decision that a compiled captain would make in each battle, or in these."""
        rows = self.every_row if rows is None else rows
        self._side_caller.contexts["consulted"] = (kind, 0, rollouts)
        choices, masks = np.array(seeds, np.int64).reshape(len(rows), 1), np.empty_like(self.legal_masks)
        self._side_job(Job.CONSULT, rows, choices, _NO_FLOATS, masks, kind == CaptainKind.SEARCH)
        return choices[:, 0]

    def try_out(self, rows: Rows, requests: Rows, view: View | None = None) -> Trials:
        """One trial of each request, in a copy of its row's battle. With a `view`, each is observed in it."""
        fields, width = (len(view.fields), sum(view.driver_sizes)) if view else (0, 0)
        floats = np.zeros((len(rows), fields + FINDINGS), np.float32)
        masks = np.zeros((len(rows), self.ruleset.mask_width), np.int8)
        self._side_caller.contexts["by_round"] = bool(view and view.by_round)
        self._side_job(Job.TRY_OUT, rows, requests, floats, masks)
        return Trials(floats[:, fields:], floats[:, :fields], masks[:, :width])

    def follow(self, plans: Rows, rows: Rows) -> tuple[Rows, NDArray[np.int8]]:
        """The decision that each row's plan comes to, and the driver's mask of the plans that its round allows."""
        choices, masks = plans.copy(), np.zeros((len(rows), self.ruleset.mask_width), np.int8)
        self._side_job(Job.FOLLOW, rows, choices, _NO_FLOATS, masks)
        return choices[:, 0], masks[:, : sum(map(len, self.ruleset.plan_heads.values()))]

    def disclosed(self, rows: Rows) -> NDArray[Any]:
        """A copy of each row's state without its dice, and without what the ship to move may not know."""
        known = np.zeros(len(rows), self._slots.dtype)
        self._side_caller.contexts["job"], self._side_caller.searches = Job.DISCLOSE, False
        self._side_caller(rows, np.zeros((len(rows), 1), np.int64), _NO_FLOATS, _NO_MASKS, known)
        return known["state"]

    @property
    def search_totals(self) -> list[float]:
        """Each candidate's payoffs, summed, in the latest search that `decide` made."""
        return self._side_caller.contexts["totals"][0].tolist()

    def score(self, rows: Rows) -> NDArray[np.float32]:
        """By row and ship: the payoff, then each of the ruleset's tallies. Zeros for a ship that is not there."""
        scores = np.zeros((len(rows), MAX_SHIPS * (1 + len(self.ruleset.tallies))), np.float32)
        self._side_job(Job.SCORE, rows, np.zeros((len(rows), 1), np.int64), scores, _NO_MASKS)
        return scores.reshape(len(rows), MAX_SHIPS, 1 + len(self.ruleset.tallies))

    def judge(self, rows: Rows) -> Rows:
        """By row: the side that won, then the side that escaped. Either may be NOBODY."""
        verdicts = np.zeros((len(rows), 2), np.int64)
        self._side_job(Job.JUDGE, rows, verdicts, _NO_FLOATS, _NO_MASKS)
        return verdicts

    def state(self, row: int) -> Any:
        """A plain copy of one battle's state."""
        return from_numpy(self.ruleset.state, self._slots["state"][row])

    def states(self) -> NDArray[Any]:
        """A copy of every battle's state, with the fields that the ruleset declares: `["ships"]["integrity"]`."""
        dtype, start = self._slots.dtype.fields["state"][:2]  # type: ignore[index]
        return _bytes(self._slots)[:, start : start + dtype.itemsize].copy().view(dtype)[:, 0]

    def place_states(self, states: NDArray[Any]) -> None:
        """One for each row, as `states` gives them, and of this batch's own scenarios: to be observed, not played."""
        start = self._slots.dtype.fields["state"][1]  # type: ignore[index]
        _bytes(self._slots)[:, start : start + states.itemsize] = _bytes(states)

    def place(self, row: int, state: BaseState) -> None:
        self._slots["state"][row] = as_tuple(state)
        if self.is_specialised and not self.ruleset.fits_specialisation(state):
            self.generalise()

    @property
    def habits(self) -> Rows:
        """By side and action: how often it was taken, since this batch was made."""
        return self._contexts["habits"].sum(axis=0).reshape(2, MAX_ACTIONS)[:, : len(self.ruleset.actions)]

    @property
    def illegal_choices(self) -> Rows:
        """By side."""
        return self._contexts["illegal"].sum(axis=0)

    @property
    def trace_length(self) -> int:
        return int(self._contexts["traced"][0])

    @property
    def trace(self) -> list[str]:
        """Every action of the latest battle, in a batch of one that is `tracing`."""
        return [self.ruleset.actions[action] for action in self._contexts["trace"][0, : self.trace_length]]
