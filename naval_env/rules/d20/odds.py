"""The exact odds of the rules' rolls, for captains, observations and stat blocks."""

import numpy as np

from naval_env.core.odds import attack_faces
from naval_env.core.rule import rule
from naval_env.rules.d20.gunnery import attack_modifier
from naval_env.rules.d20.state import Ship
from naval_env.rules.d20.terms import DAMAGE_DICE, MAX_HARDNESS

HARDNESSES = MAX_HARDNESS + 1
DAMAGE_UNIT = 1_000_000


def _damage_through(dice: int) -> list[int]:
    chances = np.polynomial.polynomial.polypow([0, *[1 / 6] * 6], dice)
    through = np.maximum(0, np.arange(len(chances)) - np.arange(HARDNESSES)[:, None])
    return np.rint(through @ chances * DAMAGE_UNIT).astype(int).tolist()


# The mean of the dice less hardness, by Artillery and then by hardness.
DAMAGE_THROUGH = tuple(mean for dice in DAMAGE_DICE for mean in _damage_through(dice))


@rule
def hitting_faces(ship: Ship, target: Ship) -> int:
    """How many of a d20's faces hit."""
    return attack_faces(attack_modifier(ship), target.armor_class)


@rule
def mean_damage(target: Ship, artillery: int, rating: int) -> float:
    """Of a hit, after hardness."""
    return DAMAGE_THROUGH[artillery * HARDNESSES + target.hardness] * rating * (1 / DAMAGE_UNIT)


@rule
def mean_effects(rating: int) -> float:
    """Of a hit. The table's columns add up to 3, 6, 9, 12 and 15."""
    return rating / 2
