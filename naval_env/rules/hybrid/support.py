"""Resolving every Order but Fire. One that has become moot is lost."""

from naval_env.core.dice import FLAT, check
from naval_env.core.events import emit
from naval_env.core.records import clear
from naval_env.core.rule import noinline, rare, rule
from naval_env.rules.hybrid.actions import ORDER, Duty, Order
from naval_env.rules.hybrid.checks import cited_modifier, crew_check, repairer
from naval_env.rules.hybrid.damage import put_out_fire
from naval_env.rules.hybrid.events import Event, Purpose
from naval_env.rules.hybrid.orders import can_patch, helm_needs_repair, is_planned, rigging_needs_repair
from naval_env.rules.hybrid.ships import fires_aboard, take_stock
from naval_env.rules.hybrid.state import Ship, State
from naval_env.rules.hybrid.terms import DIFFICULT_DC, MAX_BATTERIES, NONE, ROUTINE_DC, Damage


@rule
def take_order(ship: Ship, order: int) -> bool:
    """Take one such Order off the plan, if it has any."""
    if ship.plan.orders[order] == 0:
        return False
    ship.plan.orders[order] -= 1
    ship.plan.support_orders -= 1
    ship.budget -= 1
    return True


@rule
def is_needed(ship: Ship, order: int) -> bool:
    if order == Order.EXTINGUISH_FIRE:
        return fires_aboard(ship) > 0
    if order == Order.REPAIR_BREACH:
        return ship.breaches > 0
    if order == Order.EMERGENCY_REPAIR:
        return can_patch(ship)
    if order == Order.REPAIR_RIGGING:
        return rigging_needs_repair(ship)
    if order == Order.REPAIR_HELM:
        return helm_needs_repair(ship)
    if order == Order.RESCUE:
        return ship.overboard > 0
    return ship.batteries[order - Order.REPAIR_BATTERY].damage == Damage.DAMAGED


@rule
def attempt(state: State, ship: Ship, order: int) -> bool:
    if order == Order.RESCUE:
        return crew_check(state, ship, Purpose.RESCUE, NONE, ROUTINE_DC)
    if order == Order.EMERGENCY_REPAIR:  # Ruling: a failed try still spends the Supply and the one use.
        ship.supply -= 1
        ship.emergency_repair_used = True
    purpose = Purpose.EMERGENCY_REPAIR if order == Order.EMERGENCY_REPAIR else Purpose.DAMAGE_CONTROL
    return crew_check(state, ship, purpose, repairer(ship), DIFFICULT_DC)


@rule
def repair(ship: Ship, order: int) -> None:
    if order == Order.EXTINGUISH_FIRE:
        put_out_fire(ship)
    elif order == Order.REPAIR_BREACH:  # Ruling: those that cost Handling come first.
        ship.breaches -= 1
        ship.critical_breaches = max(0, ship.critical_breaches - 1)
    elif order == Order.EMERGENCY_REPAIR:
        ship.integrity += 1
        ship.patched = True
    elif order == Order.REPAIR_RIGGING:
        ship.rigging_damaged = ship.rigging_tangled = False
    elif order == Order.REPAIR_HELM:
        ship.helm_damage -= 1
    elif order == Order.RESCUE:
        ship.overboard -= 1
    else:
        ship.batteries[order - Order.REPAIR_BATTERY].damage = Damage.SOUND


@noinline
def try_repair(state: State, ship: Ship, order: int) -> bool:
    """Roll for one such Order. False if all of them are lost."""
    while take_order(ship, order):
        if is_needed(ship, order):
            emit(state, Event.ORDER, ship, order)
            if attempt(state, ship, order):
                repair(ship, order)
                take_stock(state, ship)
                emit(state, Event.ORDER_SUCCEEDS, ship, order)
                if order == Order.EMERGENCY_REPAIR:
                    emit(state, Event.REGAINS_INTEGRITY, ship, 1, ship.integrity)
            return True
        emit(state, Event.ORDER_LOST, ship, ORDER + order)
    return False


@rule
def has_rolled_orders(ship: Ship) -> bool:
    """Whether any Order that dice decide is still to be resolved."""
    for order in range(Order.COLLECT_AMMUNITION):
        if ship.plan.orders[order] > 0:
            return True
    for index in range(ship.battery_count):
        if ship.plan.orders[Order.RELOAD + index] > 0 and is_planned(ship, Duty.DRIVE_THE_CREWS + index):
            return True
    return False


@rule
def resolve_a_rolled_order(state: State, ship: Ship) -> bool:
    """Resolve the next Order that dice decide. False if none is left."""
    if ship.plan.support_orders == 0:
        return False
    for order in range(Order.COLLECT_AMMUNITION):
        if ship.plan.orders[order] > 0 and try_repair(state, ship, order):
            return True
    for officer in range(ship.officer_count):
        index = ship.plan.tasks[officer].duty - Duty.DRIVE_THE_CREWS
        if 0 <= index < MAX_BATTERIES and take_order(ship, Order.RELOAD + index):
            drive_the_crews(state, ship, officer, index)
            return True
    return False


@rare
def drive_the_crews(state: State, ship: Ship, officer: int, index: int) -> None:
    """Ruling: it is rolled with its Reload Order, so that a captain can Coordinate after a failure."""
    clear(ship.plan.tasks[officer])
    ship.officers[officer].acted = True
    collect_ammunition(state, ship, index)
    emit(state, Event.DUTY, ship, officer, Duty.DRIVE_THE_CREWS + index, NONE)
    driven = check(state, Purpose.OFFICER_ACTION, ship.index, FLAT, cited_modifier(state, ship, officer), DIFFICULT_DC)
    reload(state, ship, index, 2 if driven else 1)


@rule
def collect_ammunition(state: State, ship: Ship, index: int) -> None:
    if take_order(ship, Order.COLLECT_AMMUNITION + index):
        ship.batteries[index].scattered = False
        emit(state, Event.ORDER, ship, Order.COLLECT_AMMUNITION + index)


@rule
def reload(state: State, ship: Ship, index: int, boxes: int) -> None:
    battery = ship.batteries[index]
    if battery.scattered or battery.reload_boxes == 0:
        emit(state, Event.ORDER_LOST, ship, ORDER + Order.RELOAD + index)
    else:
        battery.reload_boxes = max(0, battery.reload_boxes - boxes)
        emit(state, Event.RELOADS, ship, index, battery.reload_boxes)


@rule
def resolve_routine_orders(state: State, ship: Ship) -> None:
    """The Orders that need no roll."""
    for index in range(ship.battery_count):
        collect_ammunition(state, ship, index)
        while take_order(ship, Order.RELOAD + index):
            reload(state, ship, index, 1)
        if take_order(ship, Order.AIM + index):
            ship.effects.aimed |= 1 << index
    if ship.plan.support_orders == 0:
        return
    for order in range(Order.BRACE, Order.CLEAR_STATION + 1):
        while take_order(ship, order):
            emit(state, Event.ORDER, ship, order)
            if order == Order.BRACE:
                ship.braced = True
            elif order == Order.CONTAIN_FIRE:
                ship.effects.contained_fires += 1
            elif order == Order.SHORE_UP or order == Order.BILGE_PUMPS:
                ship.effects.flooding_advantage = True
            elif order == Order.CLEAR_STATION:
                ship.blocked_stations &= ship.blocked_stations - 1  # the lowest bit, so the helm comes first
            else:
                ship.nets_raised = order == Order.RAISE_NETS
