"""The orders that mend components and fight fires."""

from naval_env.core.events import emit
from naval_env.core.rule import rule
from naval_env.rules.chase.checks import d10s
from naval_env.rules.chase.damage import strain
from naval_env.rules.chase.events import Event
from naval_env.rules.chase.orders import Order
from naval_env.rules.chase.ships import damage_to, most_damaged
from naval_env.rules.chase.state import Officer, Ship, State
from naval_env.rules.chase.terms import NONE, Part, Purpose


@rule
def mend(state: State, ship: Ship, part: int, amount: int) -> None:
    regained = min(amount, damage_to(ship, part))
    ship.components[part].hit_points += regained
    emit(state, Event.REPAIRED, ship, part, regained, ship.components[part].hit_points)


@rule
def finish_cannibalizing(state: State, ship: Ship) -> None:
    """Ruling: what is stripped goes to the component that has lost the most, and is no more than its source had."""
    source, ship.cannibalizing = ship.cannibalizing, NONE
    part = most_damaged(ship, source)
    if part != NONE:
        amount = min(d10s(state, Purpose.REPAIR, ship, 5), ship.components[source].hit_points)
        strain(state, ship, source, amount)
        mend(state, ship, part, amount)


@rule
def repair(state: State, ship: Ship, officer: Officer, order: int, detail: int, passed: bool) -> None:
    if order == Order.PUT_THAT_OUT and passed:
        ship.fire -= 1
        emit(state, Event.FIRE if ship.fire > 0 else Event.FIRE_OUT, ship, ship.fire)
    elif order == Order.JURY_RIG:
        ship.supplies -= 1
        if passed:
            mend(state, ship, detail, d10s(state, Purpose.REPAIR, ship, 5))
    elif order == Order.ALL_HANDS_ON_DECK:
        ship.supplies -= detail + 1
        ship.orders_left -= detail  # besides the one that any order takes
        mend(state, ship, Part.HULL, d10s(state, Purpose.REPAIR, ship, 2 * (detail + 1)))
    elif order == Order.CANNIBALIZE:
        ship.cannibalizing, officer.busy = detail, True
    elif order == Order.SHIP_MENDING:
        ship.mendings -= 1
        mend(state, ship, detail, d10s(state, Purpose.REPAIR, ship, 1))
