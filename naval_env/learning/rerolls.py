"""Takes most of the luck out of what the learner is told of each step.

A round's dice move the battle some ten times as far as the choice before them, and a battle costs far less to play than
to learn from. So each step that rolled dice is played again on other dice, and is credited with the mean outcome.
"""

import time
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from naval_env.captains.batch import CaptainedBatch

Values = Callable[[NDArray[np.float32]], NDArray[np.float32]]
FRESH_COUNT = 1  # of a stream that nothing has been drawn from


class Rerolled(NamedTuple):
    """Of one step's rerolls."""

    rewards: NDArray[Any]  # summed, by battle
    counts: NDArray[Any]
    battles: NDArray[np.int64]  # of each reroll that goes on
    observations: NDArray[np.float32]  # likewise

    def sums(self, values: Values) -> NDArray[np.float32]:
        """By battle: its rerolls' rewards and following values, summed; and their count."""
        following = np.bincount(self.battles, values(self.observations), len(self.counts))
        return np.array([self.rewards + following, self.counts], np.float32)


class Rerolls:
    def __init__(self, batch: CaptainedBatch, times: int, seed: int) -> None:
        self.batch, self.times, self.rng = batch, times, np.random.default_rng(seed)
        self._originals = batch.size * times  # the first of the rows that remember the battles
        self.copies = CaptainedBatch(
            batch.scenarios, self._originals + batch.size, batch.view.env_id, threads=batch.threads
        )
        self.copies.copy_settings(batch)
        self.copies.captains = batch.captains
        self._observations, self._masks = self.copies.buffers()
        self.seconds = 0.0  # in the battles, and not in weighing them

    def remember(self) -> None:
        """Before each step."""
        began = time.thread_time()
        self.copies.copy_battles(self.batch, self._originals)
        self._drawn = self.batch.dice_drawn.copy()
        self.seconds += time.thread_time() - began

    def outcomes(self, actions: Any, dones: NDArray[np.bool_]) -> Rerolled:
        """After each step."""
        batch, copies, began = self.batch, self.copies, time.thread_time()
        rolled = np.flatnonzero(dones | (batch.dice_drawn != self._drawn))
        choices = batch.view.to_driver_actions(actions, batch.size)[rolled].repeat(self.times, 0)
        sources, count = (self._originals + rolled).repeat(self.times), len(choices)
        if copies.reroll(sources, choices, int(self.rng.integers(2**62)), self._observations, self._masks):
            copies.serve(copies.every_row[:count], self._observations, self._masks)
        over, battles = copies.over[:count], rolled.repeat(self.times)
        # The real step counts because it rolled, so only rerolls that rolled too are like it.
        alike = over | (copies.dice_drawn[:count] != FRESH_COUNT)
        going_on = np.flatnonzero(alike & ~over)
        rewards, counts = (np.bincount(battles, each, batch.size) for each in (copies.rewards[:count] * alike, alike))
        outcomes = Rerolled(rewards, counts, battles[going_on], self._observations.take(going_on, 0))
        self.seconds += time.thread_time() - began
        return outcomes
