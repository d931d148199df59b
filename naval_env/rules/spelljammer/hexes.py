"""The map. Hexes are axial and pointy-topped: q runs east and r south-east. Facings count clockwise from east."""

from naval_env.core.rule import rule
from naval_env.rules.spelljammer.state import State

# One step for each facing, and the first again.
STEP_Q = (1, 0, -1, -1, 0, 1, 1)
STEP_R = (0, 1, 1, 0, -1, -1, 0)
HEAD_ON = 3  # sides between two facings


@rule
def length(q: int, r: int) -> int:
    return (abs(q) + abs(r) + abs(q + r)) // 2


@rule
def measure(state: State) -> None:
    state.distance = length(state.ships[1].q - state.ships[0].q, state.ships[1].r - state.ships[0].r)


@rule
def turned(facing: int, sides: int) -> int:
    return (facing + sides) % 6


@rule
def sides_between(facing: int, other: int) -> int:
    apart = abs(facing - other)
    return min(apart, 6 - apart)


@rule
def ahead(q: int, r: int, facing: int) -> int:
    """An offset's q, on a map that is turned to make `facing` east."""
    return q * STEP_R[facing + 1] - r * STEP_Q[facing + 1]


@rule
def aside(q: int, r: int, facing: int) -> int:
    """Its r on that map, which is positive to starboard."""
    return r * STEP_Q[facing] - q * STEP_R[facing]
