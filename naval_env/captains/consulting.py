"""What a captain would do in a learner's place, in the learner's view whichever is its own."""

from typing import Any

import numpy as np

from naval_env.battles.battle import checked_seed
from naval_env.captains import CaptainLike, load_captain
from naval_env.captains.base import Captain
from naval_env.captains.batch import CaptainedBatch
from naval_env.captains.saved import restore, save
from naval_env.engine.batch import Rows

THROWS = 4  # of the round's dice, over which one plan sums up a captain's decisions


class Consultant:
    def __init__(self, batch: CaptainedBatch) -> None:
        self.batch = batch
        self._forks: CaptainedBatch | None = None

    def ask(self, given: CaptainLike, seed: int | None) -> Any:
        """An action for each battle, for the ship to move. The battles are left as they are."""
        batch, captain = self.batch, load_captain(given)
        own, wanted = batch.view_of(captain), batch.view
        if own is wanted:
            return batch.consult(captain, seed)
        if own.by_round:
            plans = own.to_driver_actions(batch.consult(captain, seed), batch.size)
        else:
            plans = self._sum_up(captain, np.random.default_rng(checked_seed(seed)))
        if not wanted.by_round:
            return batch.follow(plans, batch.every_row)[0]
        return plans[:, 0] * wanted.driver_sizes[1] + plans[:, 1] if wanted.is_flat else plans

    def _sum_up(self, captain: Captain, rng: np.random.Generator) -> Rows:
        """A plan comes before the dice, and decisions after them. So the captain plays this round in a few forks."""
        batch, saved = self.batch, save(self.batch)
        forks = self._forks = self._forks or CaptainedBatch(batch.scenarios[0], batch.size, threads=batch.threads)
        shown, taken = forks.buffers(), np.zeros((batch.size, len(batch.ruleset.actions)), np.float32)
        first = None  # decision, which no die comes before
        for _ in range(THROWS):
            restore(forks, saved, forks.every_row, rng.integers(2**53, size=batch.size), *shown)
            first = actions = forks.consult(captain, int(rng.integers(2**53))) if first is None else first
            rows, actions = np.flatnonzero(~batch.over), actions[~batch.over]
            while len(rows):
                choices = forks.view.to_driver_actions(actions, len(rows))
                is_own = forks.ships[rows] == batch.ships[rows]  # and not the other of a pair
                taken[rows[is_own], choices[is_own, 0]] += 1 / THROWS
                forks.answer_some(rows, choices, *shown)
                rows = rows[~forks.over[rows] & (forks.rounds[rows] == batch.rounds[rows])]
                actions = forks.consult(captain, int(rng.integers(2**53)), rows) if len(rows) else actions
        assert batch.ruleset.nearest_plans
        return batch.ruleset.nearest_plans(taken, batch.present_masks())
