"""95% intervals over groups of battles, and over the seeds of a training run."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import special

CONFIDENCE = 0.95
TAIL = (1 - CONFIDENCE) / 2
RESAMPLES = 10_000

Interval = tuple[float, float]


def mean_interval(
    totals: NDArray[np.float64], sizes: NDArray[np.int64], seeds: int, limits: Interval
) -> tuple[float, Interval]:
    """The mean of a battle and Student's interval for it, from each group's total and size.

    A lopsided sample shows too little spread, so the interval always allows for either limit coming up as often as
    something can that all of the `seeds` missed.
    """
    totals, sizes = totals[sizes > 0], sizes[sizes > 0]
    mean, count = round(float(totals.sum() / sizes.sum()), 12), len(sizes)
    if count == 1:
        return mean, limits
    error = np.std(totals - mean * sizes, ddof=1) / sizes.mean() / np.sqrt(count)
    margin, missed = float(special.stdtrit(count - 1, 1 - TAIL) * error), 1 - TAIL ** (1 / seeds)
    low, high = limits
    below, above = max(margin, missed * (mean - low)), max(margin, missed * (high - mean))
    return mean, (max(mean - below, low), min(mean + above, high))


def chance_interval(share: float, trials: int) -> Interval:
    """Clopper and Pearson's. With seeds as the trials, it holds even if both battles on a seed always end alike."""
    hits, misses = share * trials, (1 - share) * trials
    low = special.betaincinv(hits, misses + 1, TAIL) if hits else 0.0
    high = special.betaincinv(hits + 1, misses, 1 - TAIL) if misses else 1.0
    return float(low), float(high)


def interquartile_mean(scores: Sequence[float], limits: Interval) -> tuple[float, Interval]:
    """The mean of the middle half, and Student's interval for it from the bootstrap's standard error.

    The bootstrap's own percentiles would be far too narrow for a handful of scores.
    """
    ranked, count = np.sort(scores), len(scores)
    middle = slice(count // 4, count - count // 4)
    mean = float(ranked[middle].mean())
    if count == 1:
        return mean, limits
    resampled = np.sort(np.random.default_rng(0).choice(ranked, (RESAMPLES, count)))[:, middle].mean(axis=1)
    margin = float(special.stdtrit(count - 1, 1 - TAIL) * resampled.std() * np.sqrt(count / (count - 1)))
    return mean, (max(mean - margin, limits[0]), min(mean + margin, limits[1]))
