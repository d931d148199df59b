"""Speed, moving and turning."""

from naval_env.core.events import emit
from naval_env.core.rule import rule
from naval_env.rules.spelljammer.events import Event
from naval_env.rules.spelljammer.hexes import STEP_Q, STEP_R, length, measure, sides_between, turned
from naval_env.rules.spelljammer.state import Helm, Maneuverability, Ship, State, enemy_of

# By MC. Ruling: class A turns once in a hex, to any facing, or its turn need never end.
TURNS_PER_HEX = (1, 2, 2, 1, 1, 1)
SPEED_CHANGE = (3, 3, 3, 2, 2, 1)
MOST_ASTERN = 2  # Ruling: were a ship as fast astern, it would seldom need to turn.

HALVES_OF_SPEED = (-2, -1, 1, 2)  # that a target adds to relative SR, from its stern round to its bow


@rule
def top_speed(ship: Ship) -> int:
    return 0 if ship.shock > 0 else ship.ship_rating


@rule
def speed_change(ship: Ship) -> int:
    return SPEED_CHANGE[ship.maneuverability] + (ship.helm == Helm.MAJOR)


@rule
def fastest(state: State, ship: Ship) -> int:
    """The highest speed that it can set on its turn."""
    return 0 if state.grappled else min(ship.speed + speed_change(ship), top_speed(ship))


@rule
def slowest(state: State, ship: Ship) -> int:
    return 0 if state.grappled else max(ship.speed - speed_change(ship), -min(MOST_ASTERN, top_speed(ship)))


@rule
def set_speed(state: State, ship: Ship, change: int) -> None:
    """Ruling: a ship must spend all of its speed, or the limit on changing it would mean nothing."""
    state.slowed = abs(ship.speed + change) < abs(ship.speed)
    ship.speed += change
    state.sr_left = abs(ship.speed)
    emit(state, Event.SETS_SPEED, ship, ship.speed, change)


@rule
def slow_to(state: State, ship: Ship, limit: int) -> None:
    """Speed that is lost in mid-turn comes off what is left of the turn."""
    lost = max(0, abs(ship.speed) - limit)
    ship.speed += lost if ship.speed < 0 else -lost
    if ship.index == state.turn:
        state.sr_left = max(0, state.sr_left - lost)


@rule
def move(state: State, ship: Ship) -> None:
    way, before = -1 if ship.speed < 0 else 1, state.distance
    ship.q += way * STEP_Q[ship.facing]
    ship.r += way * STEP_R[ship.facing]
    measure(state)
    ship.hexes_fled = max(0, ship.hexes_fled + state.distance - before)
    state.sr_left -= 1
    state.turns_made = 0
    emit(state, Event.MOVES, ship, ship.q, ship.r, state.distance, way < 0)


@rule
def is_making_off(state: State, ship: Ship) -> bool:
    """Whether the ship whose turn it is has kept up its speed, on a course that would not bring it nearer."""
    enemy, way = enemy_of(state, ship), -1 if ship.speed < 0 else 1
    onward = length(enemy.q - ship.q - way * STEP_Q[ship.facing], enemy.r - ship.r - way * STEP_R[ship.facing])
    return ship.speed != 0 and not state.slowed and onward >= state.distance


@rule
def turns_freely(ship: Ship) -> bool:
    return ship.maneuverability == Maneuverability.A


@rule
def opening_turns(ship: Ship) -> int:
    """How many turns it may make before it has moved. Ruling: those of its last turn do not count against these."""
    return 0 if ship.maneuverability == Maneuverability.F else TURNS_PER_HEX[ship.maneuverability]


@rule
def turns_left(state: State, ship: Ship) -> int:
    """In this hex, for the ship whose turn it is."""
    allowed = opening_turns(ship) if state.sr_left == abs(ship.speed) else TURNS_PER_HEX[ship.maneuverability]
    return max(0, allowed - state.turns_made)


@rule
def can_turn(state: State, ship: Ship) -> bool:
    """Ruling: even a free turn needs a ship that could move."""
    if turns_freely(ship):
        return turns_left(state, ship) > 0 and top_speed(ship) > 0 and not state.grappled
    return turns_left(state, ship) > 0 and state.sr_left > 0


@rule
def turn(state: State, ship: Ship, sides: int) -> None:
    ship.facing = turned(ship.facing, sides)
    state.sr_left -= int(not turns_freely(ship))
    state.turns_made += 1
    emit(state, Event.TURNS, ship, sides, ship.facing)


@rule
def closing_speed(sides: int, speed: int) -> int:
    """What a target adds to relative SR, by the sides between the facings. Ruling: a half is rounded down."""
    halves = HALVES_OF_SPEED[sides] * speed
    return (halves + (halves < 0)) >> 1


@rule
def relative_sr(ship: Ship, target: Ship) -> int:
    return ship.speed + closing_speed(sides_between(ship.facing, target.facing), target.speed)
