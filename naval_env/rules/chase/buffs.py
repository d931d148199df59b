"""The orders that protect a ship or hearten its people. Most need no more than to be in force."""

from naval_env.core.dice import check, die, edge_of
from naval_env.core.events import because, emit
from naval_env.core.rule import rule
from naval_env.rules.chase.checks import crew_modifier, fools
from naval_env.rules.chase.damage import cut_short
from naval_env.rules.chase.events import Event, Reason
from naval_env.rules.chase.orders import Order
from naval_env.rules.chase.ships import hands
from naval_env.rules.chase.state import Officer, Ship, State
from naval_env.rules.chase.terms import NONE, ROLES, Purpose

LAY_ON_HANDS_COST = 5


@rule
def reward(ship: Ship, detail: int) -> int:
    """The gold that Rally for pay promises."""
    return 5 * (detail + 1) * hands(ship)


@rule
def restore(state: State, ship: Ship, count: int) -> None:
    """Ruling: only this battle's casualties come back."""
    restored = min(count, ship.casualties)
    ship.casualties -= restored
    emit(state, Event.RESTORED, ship, restored, hands(ship))


@rule
def heal(state: State, ship: Ship, patient: Officer) -> None:
    patient.hit_points = min(patient.max_hit_points, patient.hit_points + die(state, Purpose.HEALING, ship.index, 8))
    emit(state, Event.HEALED, ship, patient.role, patient.hit_points)


@rule
def exhausted_officer(ship: Ship) -> int:
    for role in range(ROLES):
        if ship.officers[role].exhaustion > 0 and ship.officers[role].hit_points > 0:
            return role
    return NONE


@rule
def rest_in_a_bottle(state: State, ship: Ship) -> None:
    """Ruling: once a battle, for the crew if it needs it, and otherwise for the most senior officer who does."""
    role = NONE if ship.overexerted else exhausted_officer(ship)
    ship.overexerted = False
    if role != NONE:
        ship.officers[role].exhaustion -= 1
    emit(state, Event.RESTED, ship, role)


@rule
def buff(state: State, ship: Ship, order: int, detail: int, passed: bool) -> bool:
    """Whether the order takes effect. Ruling: a store is used up even if the check fails."""
    ship.medical -= Order.BUTCHERS_WORK <= order <= Order.REST_IN_A_BOTTLE and order != Order.LAY_ON_HANDS
    if order == Order.HOIST_THE_COLORS:  # Ruling: the message is always a ruse, and one is all that a battle bears.
        state.parley = False
        return fools(state, ship)
    if order == Order.HIDE and passed:
        ship.hidden = die(state, Purpose.ROUNDS, ship.index, 6)
        emit(state, Event.HIDES, ship, ship.hidden)
    elif order == Order.RALLY_FOR_PAY:  # Ruling: the gold is set aside at once.
        ship.gold -= reward(ship, detail)
        ship.rally = detail + 1
    elif order == Order.BUTCHERS_WORK and passed:
        restore(state, ship, detail + 1)
    elif order == Order.LAY_ON_HANDS:
        ship.lay_on_hands -= LAY_ON_HANDS_COST
        restore(state, ship, die(state, Purpose.HEALING, ship.index, 4))
    elif order == Order.HEAL_UP:
        heal(state, ship, ship.officers[detail])
    elif order == Order.REST_IN_A_BOTTLE:
        rest_in_a_bottle(state, ship)
    return passed


@rule
def end_ruse(state: State, ship: Ship) -> None:
    """Ruling: a ship that attacks shows its true colors."""
    state.parley = False
    if ship.in_force[Order.HOIST_THE_COLORS]:
        cut_short(ship, Order.HOIST_THE_COLORS)
        emit(state, Event.RUSE_ENDS, ship)


@rule
def resist_spell(state: State, ship: Ship) -> None:
    """House rule: a crew under a lasting spell saves against it with Crew Quality at the end of each round."""
    if ship.lasting_spell > 0:
        edge = edge_of(because(state, Reason.DISRUPTING_HEX, ship.in_force[Order.DISRUPTING_HEX]), False)
        if check(state, Purpose.SPELL_SAVE, ship.index, edge, crew_modifier(state, ship), ship.lasting_spell):
            ship.lasting_spell = 0
            emit(state, Event.SPELL_ENDS, ship)
