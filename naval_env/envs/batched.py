"""What the Gymnasium and the Stable-Baselines3 batch share: saved states, and a row for each seat in self-play."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

import numpy as np
from numpy.typing import NDArray

from naval_env.battles.curricula import load_curriculum
from naval_env.captains import CaptainLike
from naval_env.captains.base import Masks, Observations
from naval_env.captains.batch import MAX_BATTLES, Learner, checked_count, plain_seed
from naval_env.captains.saved import SavedStates, check_fit, restore, save
from naval_env.core.errors import NavalError, brief
from naval_env.engine.batch import Rows
from naval_env.envs.common import SingleAgentBase


class BatchedBase(SingleAgentBase):
    """With `ship="both"`, rows 2i and 2i + 1 are the two seats of battle i. Otherwise a row is a battle."""

    num_envs: int

    def _seating(self, ship: Any, size: int) -> tuple[Learner, int]:
        if ship != "both":
            return super()._seating(ship, size)
        if checked_count("the number of environments", size, MAX_BATTLES) % 2:
            raise NavalError(f'ship = "both" has a row for each seat, so it needs an even number of them, not {size}.')
        return "paired", size // 2

    def get_state(self, rows: Any = None) -> SavedStates:
        """Every battle as it stands, or those with these numbers."""
        self._latest_masks()
        return save(self.batch, None if rows is None else self._checked_rows(rows))

    def action_masks(self) -> Masks:
        return self._latest_masks().copy()

    def ask(self, captain: CaptainLike, seed: int | None = None) -> NDArray[np.int64]:
        """What this captain would do in the learner's place, in each environment."""
        actions = self._ask(captain, seed)
        if self.batch.is_paired:
            actions = self._by_row(actions)
            actions[self._waiting()] = 0
        return actions

    def _checked_rows(self, rows: Any) -> Rows:
        try:
            return np.ravel(self.batch.every_row[list(rows) if isinstance(rows, tuple) else rows])
        except IndexError:
            raise NavalError(f"rows = {brief(rows)}: should pick from the {self.batch.size:,} battles.") from None

    def _set_state(self, states: Any, seed: Any, given_rows: Any) -> tuple[Observations, Masks]:
        """If it raises, every battle is as it was."""
        batch = self.batch
        rows = batch.every_row if given_rows is None else self._checked_rows(given_rows)
        if given_rows is not None and len(np.unique(rows)) < len(rows):
            raise NavalError("`rows` names a battle twice.")
        if len(rows) < batch.size:
            self._latest_masks()
        parts = self._parts(states, len(rows), seed is not None)
        seeds = None if seed is None else batch.seeds_for(seed, len(rows))
        observations, masks = batch.buffers()
        is_whole = len(parts) == 1 and len(rows) == batch.size  # and so can be shown in the same pass
        # Only beginning a scenario shows whether the learner gets a choice, and whether its opponent raises.
        may_fail = self._masks is not None and not all(isinstance(part, SavedStates) for part, _ in parts)
        before = (save(batch, rows), self._masks) if may_fail else None
        self._masks, start = None, 0
        try:
            for part, count in parts:
                its_rows = rows[start : start + count]
                its_seeds = None if seeds is None else seeds[start : start + count]
                if isinstance(part, SavedStates):
                    restore(batch, part, its_rows, its_seeds, *(observations, masks) * is_whole)
                else:
                    batch.next_seeds[its_rows] = batch.next_seeds[its_rows] if its_seeds is None else its_seeds
                    with self._for_one_reset({"scenario": part}):
                        batch.begin(observations, masks, its_rows)
                start += count
        except Exception:
            if before:
                restore(batch, before[0], rows, None)
                batch.show(observations, masks)
                self._masks = before[1]
            raise
        if not is_whole:
            batch.show(observations, masks)
        return observations, masks

    def _parts(self, states: Any, count: int, as_forks: bool) -> list[tuple[Any, int]]:
        """Saved states and loaded scenarios, each with the number of battles that it fills. One alone fills all."""
        parts: list[tuple[Any, int]] = []
        for _, run in groupby(states if isinstance(states, list | tuple) else [states], id):
            state, *repeats = run
            if isinstance(state, SavedStates):
                check_fit(self.batch, state, as_forks)
                parts += [(state, len(state))] * (1 + len(repeats))
            else:
                self.batch.check_rules(curriculum := load_curriculum(state))
                parts.append((curriculum, 1 + len(repeats)))
        if (given := sum(each for _, each in parts)) == 1 == len(parts) and count != 1:
            state = parts[0][0]
            return [(state[np.zeros(count, np.int64)] if isinstance(state, SavedStates) else state, count)]
        if given != count:
            raise NavalError(f"{given:,} states are given for {count:,} battles. Say which with `rows`.")
        return parts

    def _battle_seeds(self, seed: Any) -> Any:
        """A battle has the seed of its first row."""
        if not self.batch.is_paired or seed is None:
            return seed
        if isinstance(plain_seed(seed), Sequence | np.ndarray):
            return seed[::2]
        return self.batch.seeds_for(seed, self.num_envs)[::2]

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
        batch, choices = self.batch, self.view.to_driver_actions(actions, self.num_envs)
        if batch.is_paired:
            self._movers = 2 * batch.every_row + (batch.ships > 0)
            choices = choices.take(self._movers, axis=0)
        if self.strict:
            batch.refuse_illegal(choices)
        observations, masks = batch.buffers()
        self._masks = None  # it stays so if the opponent raises in mid-step
        batch.answer(choices, observations, masks)
        self._count_illegal(int(np.count_nonzero(batch.illegal)))
        return observations, masks

    # The rest give a fresh array, with an entry for each row.

    def _by_row(self, by_battle: NDArray[Any]) -> NDArray[Any]:
        return by_battle.repeat(2, axis=0) if self.batch.is_paired else by_battle.copy()

    def _rewards(self) -> NDArray[np.float64]:
        batch = self.batch
        return (
            np.column_stack([batch.rewards, batch.second_rewards]).ravel() if batch.is_paired else batch.rewards.copy()
        )

    def _payoffs(self) -> NDArray[np.float64]:
        """0 until the end."""
        batch = self.batch
        return np.where(batch.over[:, None], batch.payoffs[:, : 1 + batch.is_paired], 0).ravel()

    def _illegal(self) -> NDArray[np.bool_]:
        if not self.batch.is_paired:
            return self.batch.illegal.copy()
        illegal = np.zeros(self.num_envs, bool)
        if self.batch.illegal.any():
            illegal[self._movers] = self.batch.illegal
        return illegal

    def _ships(self) -> NDArray[np.int8]:
        ships = self.batch.ships
        return np.column_stack([0 * ships, np.maximum(ships, 1)]).ravel() if self.batch.is_paired else ships.copy()

    def _waiting(self) -> NDArray[np.bool_]:
        second_moves = self.batch.ships > 0
        return np.column_stack([second_moves, ~second_moves & ~self.batch.over]).ravel()
