"""Who won, or got away. That follows from the ships' fates, whatever their objectives make of it.

Each rule takes ship 0's Outcome against its first enemy and against its last, which in a duel are the same.
"""

from naval_env.core.objectives import Outcome
from naval_env.core.rule import rule
from naval_env.core.state import NOBODY


@rule
def has_beaten(outcome: int) -> bool:
    return outcome <= Outcome.ENEMY_SUNK


@rule
def winner_of(first: int, last: int) -> int:
    """The side that has beaten the other, or NOBODY. Against two, it is enough to beat one if the other runs."""
    if Outcome.CAPTURED <= first <= Outcome.SUNK:
        return 1
    best, worst = min(first, last), max(first, last)
    return 0 if has_beaten(best) and (has_beaten(worst) or worst == Outcome.ENEMY_ESCAPED) else NOBODY


@rule
def escaper_of(first: int, last: int) -> int:
    """The side that got away from all that was left of the other, or NOBODY."""
    if first == Outcome.ENEMY_ESCAPED and last == Outcome.ENEMY_ESCAPED:
        return 1
    return 0 if max(first, last) == Outcome.ESCAPED else NOBODY
