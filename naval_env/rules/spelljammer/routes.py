"""The least SR that takes a ship to a hex, for captains and observations."""

from collections import deque

from naval_env.core.rule import rule
from naval_env.rules.spelljammer.endings import ESCAPE_DISTANCE
from naval_env.rules.spelljammer.hexes import STEP_Q, STEP_R, ahead, aside, length, turned
from naval_env.rules.spelljammer.movement import TURNS_PER_HEX, turns_freely
from naval_env.rules.spelljammer.state import Ship

_EDGE = ESCAPE_DISTANCE + 3  # room to turn round in
_WIDTH = 2 * _EDGE + 1
_ABOUT = 6  # at most, what turning round adds


def _costs(per_hex: int) -> list[int]:
    """By the turns left in this hex, then by the goal's place `ahead` and `aside`. Found backwards from the goal."""
    lefts = range(per_hex + 1)
    found = {(left, 0, 0): 0 for left in lefts}
    queue = deque(found)
    while queue:
        left, q, r = here = queue.popleft()
        moved, turns = [(any_left, q + 1, r) for any_left in lefts], [(left + 1, q + r, -q), (left + 1, -r, q + r)]
        for before in moved if left == per_hex else turns:
            if before not in found and length(*before[1:]) <= _EDGE:
                found[before] = found[here] + 1
                queue.append(before)
    span = range(-_EDGE, _EDGE + 1)
    return [found.get((left, q, r), 0) for left in lefts for q in span for r in span]


COSTS = bytes(_costs(1) + _costs(2))  # a tuple would be compiled to eight times the size


@rule
def route(ship: Ship, q: int, r: int, facing: int, turns: int) -> int:
    """To the hex at this offset, from this facing, with this many turns left in the present hex."""
    apart = length(q, r)
    if turns_freely(ship):
        return apart if turns > 0 or apart == 0 else 1 + length(q - STEP_Q[facing], r - STEP_R[facing])
    if apart > ESCAPE_DISTANCE:
        return apart + _ABOUT
    page = 2 * (TURNS_PER_HEX[ship.maneuverability] - 1) + turns
    return COSTS[(page * _WIDTH + ahead(q, r, facing) + _EDGE) * _WIDTH + aside(q, r, facing) + _EDGE]


@rule
def route_by(ship: Ship, enemy: Ship, turns: int, sides: int) -> int:
    """To the enemy's hex, beginning with a turn of this many sides to starboard, or for 0 with a move ahead."""
    q, r = enemy.q - ship.q, enemy.r - ship.r
    if sides == 0:
        q, r = q - STEP_Q[ship.facing], r - STEP_R[ship.facing]
        return 1 + route(ship, q, r, ship.facing, TURNS_PER_HEX[ship.maneuverability])
    return int(not turns_freely(ship)) + route(ship, q, r, turned(ship.facing, sides), max(0, turns - 1))
