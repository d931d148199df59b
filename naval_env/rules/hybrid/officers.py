"""Officer Stations. Ruling: Officer Actions are planned with the Orders, and resolved before them."""

from naval_env.core.dice import FLAT, check
from naval_env.core.events import emit
from naval_env.core.records import clear
from naval_env.core.rule import Mask, rule
from naval_env.rules.hybrid.actions import ATTACK, DUTY, DUTY_NAMES, Duty, Order
from naval_env.rules.hybrid.characters import can_attack
from naval_env.rules.hybrid.checks import cited_modifier, gunner_of
from naval_env.rules.hybrid.events import DUTY_HAS_TARGET, Event, Purpose
from naval_env.rules.hybrid.morale import contenders, roll_break_test
from naval_env.rules.hybrid.orders import is_firing, is_planned
from naval_env.rules.hybrid.ships import (
    contact_of,
    has,
    is_battered,
    is_boarding,
    is_grappled,
    take_stock,
    target_of,
)
from naval_env.rules.hybrid.state import Ship, State
from naval_env.rules.hybrid.stations import holds
from naval_env.rules.hybrid.terms import (
    DIFFICULT_DC,
    NONE,
    RALLY_DC,
    STATIONS,
    Component,
    Coordination,
    RallyDie,
    Range,
    Station,
)

_FIRST_DUTIES = {
    Station.CAPTAIN: Duty.NONE,
    Station.GUNNERY: Duty.SPOT_THE_FALL,
    Station.BOSUN: Duty.SECURE_THE_SHIP,
    Station.LOOKOUT: Duty.ASSESS,
}
STATION_OF = tuple(max(key for key, first in _FIRST_DUTIES.items() if first <= at) for at in range(len(DUTY_NAMES)))
# By a bit for each Station, a bit for each Duty of theirs. Mending belongs to no station.
DUTIES_OF = tuple(
    sum(1 << duty for duty, station in enumerate(STATION_OF) if stations >> station & 1 and duty != Duty.MEND)
    for stations in range(1 << STATIONS)
)
PROTECTS = (Station.HELM, Station.GUNNERY, Station.BOSUN)  # from Duty.PROTECT_HELM


@rule
def is_free(ship: Ship, index: int) -> bool:
    officer = ship.officers[index]
    return (officer.hit_points > 0) & (not officer.acted) & (ship.plan.tasks[index].duty == Duty.NONE)


@rule
def free_holder(ship: Ship, station: int) -> int:
    if not has(ship.blocked_stations, station):
        for index in range(ship.officer_count):
            if is_free(ship, index) and holds(ship.officers[index], station):
                return index
    return NONE


@rule
def who_would(ship: Ship, duty: int) -> int:
    """The officer who would take on this Duty, or NONE."""
    if duty == Duty.MEND:
        for index in range(ship.officer_count):
            if is_free(ship, index) and ship.officers[index].mending:
                return index
        return NONE
    if STATION_OF[duty] == Station.GUNNERY:  # the battery's own officer, if that one is free
        gunner = gunner_of(ship, (duty - Duty.SPOT_THE_FALL) & 3)
        if gunner != NONE and is_free(ship, gunner):
            return gunner
    return free_holder(ship, STATION_OF[duty])


@rule
def plans_any(ship: Ship, first: int, after_last: int) -> bool:
    for index in range(ship.officer_count):
        if first <= ship.plan.tasks[index].duty < after_last:
            return True
    return False


@rule
def can_rally(ship: Ship) -> bool:
    return not ship.rally_used and not plans_any(ship, Duty.RALLY_CREW_QUALITY, Duty.COORDINATE)


@rule
def can_be_cowed(target: Ship) -> bool:
    """Ruling: only a ship that is Battered or worse."""
    return target.breaks and is_battered(target)


@rule
def makes_sense(state: State, ship: Ship, duty: int) -> bool:
    """Whether the Duty could do anything, with the Orders given so far."""
    target, given = target_of(state, ship), ship.plan.orders
    if duty == Duty.RALLY_CREW_QUALITY:
        return can_rally(ship) and (ship.morale_shaken or ship.overboard > 0)
    if duty < Duty.COORDINATE:
        return can_rally(ship) and (duty != Duty.RALLY_BREAK or can_be_cowed(target))
    if duty == Duty.PRESS_THE_ADVANTAGE:  # Ruling: a signal carries to Long range.
        return can_be_cowed(target) and not target.pressed and contact_of(state, ship, target).range <= Range.LONG
    if Duty.SPOT_THE_FALL <= duty < Duty.SECURE_THE_SHIP:
        index = (duty - Duty.SPOT_THE_FALL) & 3
        if not (is_firing(ship, index) if duty < Duty.RANGE_THE_GUNS else given[Order.AIM + index] > 0):
            return False
        return not (is_planned(ship, Duty.SPOT_THE_FALL + index) or is_planned(ship, Duty.RANGE_THE_GUNS + index))
    if Duty.SECURE_THE_SHIP <= duty < Duty.DRIVE_THE_CREWS:
        exists = duty - Duty.SECURE_THE_SHIP + Component.RIGGING < Component.BATTERY + ship.battery_count
        return exists and given[Order.BRACE] > 0 and not plans_any(ship, Duty.SECURE_THE_SHIP, Duty.DRIVE_THE_CREWS)
    if Duty.DRIVE_THE_CREWS <= duty < Duty.ASSESS:
        index = duty - Duty.DRIVE_THE_CREWS
        helps = given[Order.RELOAD + index] > 0 and ship.batteries[index].reload_boxes >= 2
        return helps and not plans_any(ship, Duty.DRIVE_THE_CREWS, Duty.ASSESS)
    if duty == Duty.ASSESS:
        return ship.assessed != target.index
    if duty == Duty.PREPARE_FOR_CONTACT:  # Ruling: in the round that the Grapple succeeds.
        return is_grappled(state, ship)
    if duty == Duty.MEND:
        return ship.rigging_damaged and not ship.rigging_disabled
    return True


@rule
def open_duties(ship: Ship) -> int:
    """A bit for each Duty that is not yet planned, and that a free officer would take on."""
    planned, stations, mending = 0, 0, 0
    for index in range(ship.officer_count):
        planned |= 1 << ship.plan.tasks[index].duty
        stations |= ship.officers[index].holding * is_free(ship, index)
        mending |= ship.officers[index].mending & is_free(ship, index)
    return (DUTIES_OF[stations & ~ship.blocked_stations] | mending << Duty.MEND) & ~planned


@rule
def can_do(state: State, ship: Ship, duties: int, duty: int) -> bool:
    """`duties` are the ship's open ones."""
    return has(duties, duty) and makes_sense(state, ship, duty)


@rule
def has_free_officer(state: State, ship: Ship) -> bool:
    """Ruling: officers have their hands full in a boarding round."""
    for index in range(ship.officer_count):
        if is_free(ship, index):
            return not is_boarding(state, ship)
    return False


@rule
def legal_duties(state: State, ship: Ship, mask: Mask) -> None:
    duties = open_duties(ship)
    for duty in range(Duty.RALLY_CREW_QUALITY, Duty.ATTACK):
        mask[DUTY + duty] = can_do(state, ship, duties, duty)
    for index in range(ship.officer_count):
        mask[ATTACK + index] = is_free(ship, index) and can_attack(state, ship, index, target_of(state, ship))


@rule
def assign(state: State, ship: Ship, action: int) -> None:
    duty = min(action - DUTY, Duty.ATTACK)
    task = ship.plan.tasks[action - ATTACK if duty == Duty.ATTACK else who_would(ship, duty)]
    task.duty = duty
    task.target = target_of(state, ship).index


@rule
def resolve_officer_actions(state: State, ship: Ship) -> None:
    """All but Drive the Crews, which goes with its Order, and attacks, which have their own phase."""
    for index in range(ship.officer_count):
        task = ship.plan.tasks[index]
        duty = task.duty
        if duty != Duty.NONE and duty != Duty.ATTACK and not Duty.DRIVE_THE_CREWS <= duty < Duty.ASSESS:
            emit(state, Event.DUTY, ship, index, duty, task.target if DUTY_HAS_TARGET[duty] else NONE)
            passed = passes(state, ship, index, duty)
            if passed:
                take_effect(state, ship, duty, state.ships[task.target])
            ship.officers[index].acted = True
            if not (passed and cows(duty)):  # which stays for `force_break_tests`
                clear(task)


@rule
def cows(duty: int) -> bool:
    return (duty == Duty.RALLY_BREAK) | (duty == Duty.PRESS_THE_ADVANTAGE)


@rule
def force_break_tests(state: State) -> None:
    """Ruling: they are taken together, once every ship's officers have acted, so that neither captain speaks first."""
    standing = contenders(state)
    for index in range(state.ship_count):
        ship = state.ships[index]
        for officer in range(ship.officer_count):
            task = ship.plan.tasks[officer]
            if cows(task.duty):
                target, presses = state.ships[task.target], task.duty == Duty.PRESS_THE_ADVANTAGE
                if not (presses and target.pressed):  # an ally may just have done it
                    target.pressed |= presses
                    roll_break_test(state, target, standing, True)
                clear(task)


@rule
def passes(state: State, ship: Ship, officer: int, duty: int) -> bool:
    no_check = duty == Duty.COORDINATE or Duty.RANGE_THE_GUNS <= duty < Duty.SECURE_THE_SHIP
    if no_check or duty >= Duty.PREPARE_FOR_CONTACT:
        return True
    rallies = duty < Duty.COORDINATE
    ship.rally_used |= rallies  # Ruling: a failure spends it too.
    dc = RALLY_DC if rallies else DIFFICULT_DC
    return check(state, Purpose.OFFICER_ACTION, ship.index, FLAT, cited_modifier(state, ship, officer), dc)


@rule
def rally(state: State, ship: Ship, duty: int) -> None:
    if ship.morale_shaken:  # Ruling: any successful Rally ends it.
        ship.morale_shaken = False
        emit(state, Event.MORALE_RESTORED, ship)
    if duty == Duty.RALLY_CREW_QUALITY:
        ship.overboard = max(0, ship.overboard - 1)
    elif duty != Duty.RALLY_BREAK:
        ship.rally_die = duty - Duty.RALLY_HELM + RallyDie.HELM


@rule
def take_effect(state: State, ship: Ship, duty: int, target: Ship) -> None:
    effects = ship.effects
    if duty < Duty.COORDINATE:
        rally(state, ship, duty)
    elif duty == Duty.COORDINATE:
        effects.coordination = Coordination.READY
    elif duty == Duty.PRESS_THE_ADVANTAGE:
        return  # see `force_break_tests`
    elif duty < Duty.RANGE_THE_GUNS:
        effects.spotted |= 1 << (duty - Duty.SPOT_THE_FALL)
    elif duty < Duty.SECURE_THE_SHIP:
        effects.ranged |= 1 << (duty - Duty.RANGE_THE_GUNS)
    elif duty < Duty.DRIVE_THE_CREWS:
        effects.secured = duty - Duty.SECURE_THE_SHIP + Component.RIGGING
    elif duty == Duty.ASSESS:
        ship.assessed = target.index
    elif duty == Duty.WATCH_THEIR_HELM:
        ship.watching = target.index
    elif duty == Duty.PREPARE_FOR_CONTACT:
        ship.prepared_for_contact = True
    elif duty == Duty.MEND:
        ship.rigging_damaged = False
        take_stock(state, ship)
    else:
        effects.protected |= 1 << PROTECTS[duty - Duty.PROTECT_HELM]
