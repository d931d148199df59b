"""The exact odds of the rules' rolls, for captains, observations and stat blocks."""

import numpy as np

from naval_env.core.odds import attack_faces
from naval_env.core.rule import rule
from naval_env.rules.lite.gunnery import DAMAGE_DIE, guns_served
from naval_env.rules.lite.state import MAX_DAMAGE_THRESHOLD, MAX_GUNS_PER_SIDE, MAX_MAIN_DECK_GUNS, Ship

THRESHOLDS = MAX_DAMAGE_THRESHOLD + 1
DAMAGE_UNIT = 1_000_000


def _damage_through() -> tuple[int, ...]:
    table: list[int] = []
    chances, die = np.ones(1), np.r_[0, np.full(DAMAGE_DIE, 1 / DAMAGE_DIE)]
    for _ in range(MAX_MAIN_DECK_GUNS + MAX_GUNS_PER_SIDE + 1):
        shares = np.pad(chances * np.arange(len(chances)), (0, THRESHOLDS))
        table += np.rint(shares[::-1].cumsum()[::-1][:THRESHOLDS] * DAMAGE_UNIT).astype(int).tolist()
        chances = np.convolve(chances, die)
    return tuple(table)


# The mean damage that counts, by the number of hits and then by Damage Threshold.
DAMAGE_THROUGH = _damage_through()


@rule
def hitting_faces(ship: Ship, target: Ship) -> int:
    """How many of a d20's faces hit."""
    return attack_faces(ship.intelligence, target.armor_class)


@rule
def mean_damage(ship: Ship, target: Ship, broadside: bool, at_long_range: bool) -> float:
    """Of one round's fire, after the Damage Threshold."""
    guns, hit = guns_served(ship, broadside), hitting_faces(ship, target) / 20
    hit *= hit if at_long_range else 1.0
    chance, total = 1.0, 0.0  # of exactly this many hits, from none up
    for _ in range(guns):
        chance *= 1 - hit
    for struck in range(1, guns + 1):
        chance *= (guns - struck + 1) * hit / (struck * (1 - hit))
        total += chance * DAMAGE_THROUGH[struck * THRESHOLDS + target.damage_threshold]
    return total / DAMAGE_UNIT
