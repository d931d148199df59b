"""A ship's ratings as special damage leaves them, and the checks that use them."""

from naval_env.core.dice import FLAT, NO_DC, d20
from naval_env.core.events import cite
from naval_env.core.rule import rule
from naval_env.rules.d20.events import Purpose, Reason
from naval_env.rules.d20.state import Ship, State
from naval_env.rules.d20.terms import CRIPPLING, QUALITY_MODIFIERS, WORST, Track

PENALTIES = (0, -2, -5, -10, -10, -10)  # by level of drive or steering damage. Ruling: each replaces the last.
PATCH_AND_PUMP = 2  # a level of environmental damage
ENTRAPMENT = 3  # a level of wreckage


@rule
def enemy_of(state: State, ship: Ship) -> Ship:
    return state.ships[1 - ship.index]


@rule
def crew_levels(ship: Ship) -> int:
    """How many more levels of crew damage would take it below Hopeless."""
    return max(0, ship.crew + 1 - ship.damage[Track.CREW])


@rule
def crew_rating(ship: Ship) -> int:
    """Ruling: crew damage steps down the ladder, while pumping and entrapment cost a point each until repaired."""
    pumping, trapped = ship.damage[Track.ENVIRONMENT] >= PATCH_AND_PUMP, ship.damage[Track.WRECKAGE] >= ENTRAPMENT
    return QUALITY_MODIFIERS[max(0, crew_levels(ship) - 1)] - pumping - trapped


@rule
def speed_rating(ship: Ship) -> int:
    return QUALITY_MODIFIERS[ship.speed] + PENALTIES[ship.damage[Track.DRIVE]]


@rule
def maneuver_rating(ship: Ship) -> int:
    return QUALITY_MODIFIERS[ship.maneuver] + PENALTIES[ship.damage[Track.STEERING]]


@rule
def is_drifting(ship: Ship) -> bool:
    return ship.damage[Track.DRIVE] >= CRIPPLING


@rule
def can_steer(ship: Ship) -> bool:
    return ship.damage[Track.STEERING] < CRIPPLING


@rule
def is_destroyed(ship: Ship) -> bool:
    worst = max(ship.damage[Track.FIRE], ship.damage[Track.ENVIRONMENT], ship.damage[Track.WRECKAGE])
    return ship.hit_points == 0 or worst == WORST


@rule
def command(ship: Ship) -> int:
    """The lowest of three skills. Ruling: a dedicated pilot's bonus counts double, and a penalty only once."""
    return min(ship.ship_handling, ship.tactics, ship.piloting + max(0, ship.piloting) * ship.dedicated_pilot)


@rule
def maneuver_modifier(ship: Ship) -> int:
    return command(ship) + crew_rating(ship) + maneuver_rating(ship)


@rule
def maneuver_check(state: State, ship: Ship) -> int:
    modifier = cite(state, Reason.COMMAND, command(ship)) + cite(state, Reason.CREW, crew_rating(ship))
    modifier += cite(state, Reason.MANEUVER, maneuver_rating(ship))
    return d20(state, Purpose.MANEUVER_CHECK, ship.index, FLAT, modifier, NO_DC)


@rule
def speed_modifier(ship: Ship) -> int:
    return ship.piloting + crew_rating(ship) + speed_rating(ship)


@rule
def speed_check(state: State, ship: Ship) -> int:
    modifier = cite(state, Reason.PILOTING, ship.piloting) + cite(state, Reason.CREW, crew_rating(ship))
    modifier += cite(state, Reason.SPEED, speed_rating(ship))
    return d20(state, Purpose.SPEED_CHECK, ship.index, FLAT, modifier, NO_DC)
