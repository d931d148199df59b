"""Zero-sum games of three actions a side, many at a time."""

from itertools import combinations

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

_ROUNDING = 2e-7  # payoffs this close, as a share of the largest that a battle pays, are taken as equal
_PAIRS = list(combinations(range(3), 2))


def equilibria(payoffs: Floats, scale: float = 1.0) -> tuple[Floats, Floats]:
    """From the first player's payoffs, by its action, the second's and game: each game's value, and the strategies.

    Those are by player, action and game.
    """
    worst, best, rounding = payoffs.min(axis=1), payoffs.max(axis=0), np.float32(_ROUNDING * scale)
    values, ceilings = worst.max(axis=0), best.min(axis=0)
    strategies = np.array([_first(worst >= values - rounding), _first(best <= ceilings + rounding)], np.float32)
    if len(mixed := np.flatnonzero(ceilings - values > rounding)):
        games = payoffs.take(mixed, axis=2).astype(np.float64)
        values[mixed], strategies[0][:, mixed] = _maximin(games)
        _, strategies[1][:, mixed] = _maximin(-games.transpose(1, 0, 2))
    return values, strategies


def _first(good: NDArray[np.bool_]) -> list[NDArray[np.bool_]]:
    return [good[0], good[1] & ~good[0], ~(good[0] | good[1])]


def _maximin(games: NDArray[np.float64]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Some best strategy leaves the enemy indifferent among as many actions as it mixes itself, so try all such."""
    count, leads = games.shape[2], [games[:, one] - games[:, other] for one, other in _PAIRS]
    weights = np.zeros((13, 3, count))
    weights[:3] = np.eye(3)[:, :, None]
    for at, ((one, other), lead) in enumerate(((pair, lead) for pair in _PAIRS for lead in leads), 3):
        weights[at, one], weights[at, other] = abs(lead[other]), abs(lead[one])
    weights[12] = abs(np.cross(leads[0], leads[1], axis=0))
    weights[:, 0] += 1e-300  # any mixture may be tried, so long as it is one
    totals = weights.sum(axis=1)
    guaranteed = np.einsum("kan,abn->kbn", weights, games).min(axis=1) / totals
    chosen, every = guaranteed.argmax(axis=0), np.arange(count)
    return guaranteed[chosen, every], weights[chosen, :, every].T / totals[chosen, every]
