"""The orders that change a ship's speed, heading or depth."""

from naval_env.core.dice import die
from naval_env.core.events import emit
from naval_env.core.rule import rule
from naval_env.rules.chase.checks import d10s, fools, officer_check
from naval_env.rules.chase.damage import cut_down, end_concentration, strain, wound
from naval_env.rules.chase.events import Event
from naval_env.rules.chase.orders import CARGO, Order
from naval_env.rules.chase.ships import is_underwater, speed
from naval_env.rules.chase.state import Ship, State
from naval_env.rules.chase.terms import CONCENTRATION, MARKS, MAX_STORES, ROLES, Part, Purpose, Way
from naval_env.rules.chase.tracker import recall_boarders


@rule
def club_haul(state: State, ship: Ship, passed: bool) -> None:
    """Ruling: it reverses the ship's heading, and the hull suffers whether or not it works."""
    if passed:
        ship.fleeing = not ship.fleeing
        emit(state, Event.TURNS, ship, ship.fleeing)
    strain(state, ship, Part.HULL, d10s(state, Purpose.STRAIN, ship, 2))


@rule
def dead_stop(state: State, ship: Ship, passed: bool) -> None:
    """Ruling: every officer makes the players' Acrobatics check, and one who falls is up again at once."""
    if not passed:
        cut_down(state, ship, die(state, Purpose.CASUALTIES, ship.index, 4))
    dice = speed(state, ship) // 10
    if dice > 0:
        strain(state, ship, Part.HULL, d10s(state, Purpose.STRAIN, ship, dice))
    for role in range(ROLES):
        officer = ship.officers[role]
        if officer.hit_points > 0 and not officer_check(state, ship, officer, Purpose.ACROBATICS, 14):
            wound(state, ship, officer, die(state, Purpose.DAMAGE, ship.index, 6))
    ship.way = Way.STOPPED


@rule
def change_depth(state: State, ship: Ship, passed: bool) -> None:
    """Ruling: 10 feet becomes 50 on the surface tracker, and boarders cannot follow a ship to another depth."""
    ship.submerged = not ship.submerged
    emit(state, Event.CHANGES_DEPTH, ship, ship.submerged)
    recall_boarders(state)
    if state.distance == MARKS[1] and not is_underwater(state):
        state.distance = MARKS[2]
    if not passed:
        ship.disordered = True
        emit(state, Event.DISORDERED, ship)


@rule
def lighten_the_load(state: State, ship: Ship, detail: int) -> None:
    """House rule: what goes overboard leaves a store of flotsam."""
    if detail == CARGO:
        ship.cargo -= 2
    else:
        ship.supplies -= 2
    state.flotsam = min(MAX_STORES, state.flotsam + 1)


@rule
def collect_flotsam(state: State, ship: Ship) -> None:
    state.flotsam -= 1
    ship.supplies = min(MAX_STORES, ship.supplies + 1)
    emit(state, Event.SALVAGES, ship, ship.supplies)


@rule
def concentrate(state: State, ship: Ship, order: int) -> None:
    """The mage keeps up one working at a time."""
    end_concentration(state, ship)
    ship.concentration = CONCENTRATION
    if order == Order.WIND:
        ship.winds -= 1
    else:
        ship.workforces -= 1


@rule
def maneuver(state: State, ship: Ship, order: int, detail: int, passed: bool) -> bool:
    """Whether the order takes effect."""
    if order == Order.GET_US_MOVING:
        ship.way = Way.STARTING
    elif order == Order.REDUCE_SPEED:  # Ruling: all the way to 10 feet.
        ship.way = Way.STOPPED if ship.way == Way.SLOW else Way.SLOWING
    elif order == Order.CLUB_HAULING:
        club_haul(state, ship, passed)
    elif order == Order.DEAD_STOP:
        dead_stop(state, ship, passed)
    elif order == Order.GNOME_IT:
        return passed and fools(state, ship)
    elif order == Order.SURFACE or order == Order.DIVE:
        change_depth(state, ship, passed)
    elif order == Order.FASTER:  # Ruling: it is kept up by giving it again each round.
        strain(state, ship, Part.HULL, d10s(state, Purpose.STRAIN, ship, 2))
    elif order == Order.LIGHTEN_THE_LOAD and passed:
        lighten_the_load(state, ship, detail)
    elif order == Order.COLLECT_FLOTSAM and passed:
        collect_flotsam(state, ship)
    elif order == Order.INSANITY:  # Ruling: this round is the first.
        ship.insanity = die(state, Purpose.ROUNDS, ship.index, 8)
        ship.orders_left += 1
        emit(state, Event.INSANITY, ship, ship.insanity)
    elif order == Order.WIND or order == Order.INVISIBLE_WORKFORCE:
        concentrate(state, ship, order)
    return passed or order == Order.DEAD_STOP or order == Order.COLLECT_FLOTSAM
