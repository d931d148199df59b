"""Officer Stations. Ruling: Officer Actions are planned with the Orders, and resolved before them."""

from naval_env.core.bits import members
from naval_env.core.dice import FLAT, check
from naval_env.core.events import emit
from naval_env.core.records import clear
from naval_env.core.rule import Mask, rule
from naval_env.rules.hybrid.actions import ATTACK, DUTY, DUTY_NAMES, Duty, Order
from naval_env.rules.hybrid.characters import can_attack
from naval_env.rules.hybrid.checks import cited_modifier, gunner_of, modifier_of
from naval_env.rules.hybrid.events import DUTY_HAS_TARGET, Event, Purpose
from naval_env.rules.hybrid.morale import contenders, roll_break_test
from naval_env.rules.hybrid.orders import is_firing
from naval_env.rules.hybrid.ships import contact_of, has, is_battered, is_boarding, is_grappled, take_stock, target_of
from naval_env.rules.hybrid.state import Ship, State
from naval_env.rules.hybrid.stations import holders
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
RALLIES = (1 << Duty.COORDINATE) - (1 << Duty.RALLY_CREW_QUALITY)
RALLY_DICE = (1 << Duty.RALLY_BREAK) - (1 << Duty.RALLY_HELM)
SECURING = (1 << Duty.DRIVE_THE_CREWS) - (1 << Duty.SECURE_THE_SHIP)
DRIVING = (1 << Duty.ASSESS) - (1 << Duty.DRIVE_THE_CREWS)
ALWAYS_USEFUL = 1 << Duty.COORDINATE | 1 << Duty.WATCH_THEIR_HELM | (1 << Duty.MEND) - (1 << Duty.PROTECT_HELM)
PROTECTS = (Station.HELM, Station.GUNNERY, Station.BOSUN)  # from Duty.PROTECT_HELM


@rule
def is_free(ship: Ship, index: int) -> bool:
    officer = ship.officers[index]
    return (officer.hit_points > 0) & (not officer.acted) & (ship.plan.tasks[index].duty == Duty.NONE)


@rule
def free_holder(ship: Ship, station: int) -> int:
    """The best of those at the station who have yet to act, or NONE."""
    best = NONE
    for index in members(holders(ship, station)):
        if is_free(ship, index) and (best == NONE or modifier_of(ship, index) > modifier_of(ship, best)):
            best = index
    return NONE if has(ship.blocked_stations, station) else best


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
def can_be_cowed(target: Ship) -> bool:
    """Ruling: only a ship that is Battered or worse."""
    return target.breaks & is_battered(target)


@rule
def duties_at_the_guns(ship: Ship, planned: int) -> int:
    """A bit for each Duty that would help an Order given so far. `planned` has one for each that is assigned."""
    given, duties = ship.plan.orders, 0
    for index in range(ship.battery_count):
        unhelped = not (has(planned, Duty.SPOT_THE_FALL + index) | has(planned, Duty.RANGE_THE_GUNS + index))
        duties |= (unhelped & is_firing(ship, index)) << Duty.SPOT_THE_FALL + index
        duties |= (unhelped & (given[Order.AIM + index] > 0)) << Duty.RANGE_THE_GUNS + index
        is_slow = (given[Order.RELOAD + index] > 0) & (ship.batteries[index].reload_boxes >= 2)
        duties |= (is_slow & (planned & DRIVING == 0)) << Duty.DRIVE_THE_CREWS + index
    return duties


@rule
def useful_duties(state: State, ship: Ship, planned: int) -> int:
    """A bit for each Duty that could do anything."""
    target, duties = target_of(state, ship), ALWAYS_USEFUL | duties_at_the_guns(ship, planned)
    if not ship.rally_used and planned & RALLIES == 0:
        duties |= RALLY_DICE | can_be_cowed(target) << Duty.RALLY_BREAK
        duties |= (ship.morale_shaken | (ship.overboard > 0)) << Duty.RALLY_CREW_QUALITY
    in_sight = contact_of(state, ship, target).range <= Range.LONG  # Ruling: a signal carries to Long range.
    duties |= (can_be_cowed(target) & (not target.pressed) & in_sight) << Duty.PRESS_THE_ADVANTAGE
    if ship.plan.orders[Order.BRACE] > 0 and planned & SECURING == 0:
        components = Component.BATTERY - Component.RIGGING + ship.battery_count
        duties |= (1 << components) - 1 << Duty.SECURE_THE_SHIP
    duties |= (ship.assessed != target.index) << Duty.ASSESS
    duties |= is_grappled(state, ship) << Duty.PREPARE_FOR_CONTACT  # Ruling: in the round that the Grapple succeeds.
    return duties | (ship.rigging_damaged & (not ship.rigging_disabled)) << Duty.MEND


@rule
def open_duties(state: State, ship: Ship) -> int:
    """A bit for each useful Duty that is not yet planned, and that a free officer would take on."""
    planned, stations, mending = 0, 0, 0
    for index in range(ship.officer_count):
        planned |= 1 << ship.plan.tasks[index].duty
        stations |= ship.officers[index].holding * is_free(ship, index)
        mending |= ship.officers[index].mending & is_free(ship, index)
    offered = DUTIES_OF[stations & ~ship.blocked_stations] | mending << Duty.MEND
    return offered & ~planned & useful_duties(state, ship, planned)


@rule
def has_free_officer(state: State, ship: Ship) -> bool:
    """Ruling: officers have their hands full in a boarding round."""
    for index in range(ship.officer_count):
        if is_free(ship, index):
            return not is_boarding(state, ship)
    return False


@rule
def legal_duties(state: State, ship: Ship, mask: Mask) -> None:
    for duty in members(open_duties(state, ship)):
        mask[DUTY + duty] = True
    for index in members(ship.attackers):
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
