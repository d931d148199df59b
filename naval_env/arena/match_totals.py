"""What is kept of any number of battles between two captains, A and B: whole numbers, which add up in any order."""

from dataclasses import dataclass, fields
from typing import Self

import numpy as np
from numpy.typing import NDArray

Counts = NDArray[np.int64]

# Battles are summed in groups, and the groups are the sample. All that are played on one seed, from either seat and by
# any pairing, fall in the same group, so the groups are independent however much those battles have in common.
GROUPS = 1000
PAYOFF_SCALE = 10**6
WIN, DRAW, LOSS = range(3)


@dataclass(frozen=True)
class MatchTotals:
    sizes: Counts  # battles, by group
    payoffs: Counts  # in millionths, by captain and group
    luck: Counts  # likewise: the part of those that the dice gave, where a match weighs it
    endings: Counts  # by captain, ending, and WIN, DRAW or LOSS
    escapes: Counts  # by captain: the draws in which it got away
    habits: Counts  # by captain and action
    illegal: Counts  # by captain
    spreads: Counts  # rows of a quantity, a value and its count. Quantity 0 is the rounds; then each ship's tallies.

    def __add__(self, other: Self) -> "MatchTotals":
        sums = [getattr(self, field.name) + getattr(other, field.name) for field in fields(self)[:-1]]
        rows = np.concatenate([self.spreads, other.spreads])
        keys, first, places = np.unique(rows[:, 0] << 40 | rows[:, 1] % 2**40, True, True)
        spreads = np.column_stack([rows[first, :2], np.bincount(places, rows[:, 2], len(keys)).astype(np.int64)])
        return MatchTotals(*sums, spreads)  # type: ignore[call-arg]

    @property
    def battles(self) -> int:
        return int(self.sizes.sum())

    def payoff_sums(self, captain: int) -> NDArray[np.float64]:
        """A's or B's payoff, by group."""
        return self.payoffs[captain] / PAYOFF_SCALE

    def spread(self, quantity: int) -> dict[str, float]:
        """The mean, and the values that a tenth, a half and nine tenths of the battles stay within."""
        _, values, counts = self.spreads[self.spreads[:, 0] == quantity].T
        marks = np.quantile(values, [0.1, 0.5, 0.9], weights=counts, method="inverted_cdf").tolist()
        mean = float(np.average(values, weights=counts))
        return {"mean": mean, **dict(zip(("p10", "median", "p90"), marks, strict=True))}


def spreads_of(quantities: NDArray[np.int64]) -> Counts:
    """From a row for each battle, with a column for each quantity."""
    counted = (np.unique(column, return_counts=True) for column in quantities.T)
    return np.concatenate([np.column_stack([np.full(len(pair[0]), at), *pair]) for at, pair in enumerate(counted)])
