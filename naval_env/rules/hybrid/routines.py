"""Standing routines: the choices that scripted captains and the round view leave to the crew."""

from naval_env.core.bits import members
from naval_env.core.rule import rare, rule
from naval_env.rules.hybrid.actions import ATTACK, DONE, DUTY, IGNORE_HAZARD, ORDER, RESPOND, Duty, Order, Shot
from naval_env.rules.hybrid.characters import average_salvo, can_attack
from naval_env.rules.hybrid.checks import modifier_of
from naval_env.rules.hybrid.damage import integrity_damage
from naval_env.rules.hybrid.gunnery import is_special_ammunition
from naval_env.rules.hybrid.hazards import can_respond
from naval_env.rules.hybrid.officers import has_free_officer, is_free, open_duties
from naval_env.rules.hybrid.orders import (
    can_guard_flooding,
    fires_to_contain,
    helm_needs_repair,
    is_firing,
    rigging_needs_repair,
    stations_to_clear,
)
from naval_env.rules.hybrid.ships import fires_aboard, first_enemy, has, target_of, volley_at
from naval_env.rules.hybrid.state import Ship, State
from naval_env.rules.hybrid.terms import NONE, Damage, Phase, Stance, Station

# Tried in this order, once the characters have attacked and the gunners are seen to.
USUAL_DUTIES = (
    *(Duty.MEND, Duty.PRESS_THE_ADVANTAGE, Duty.RALLY_BREAK, Duty.RALLY_CREW_QUALITY, Duty.PREPARE_FOR_CONTACT),
    *(Duty.DRIVE_THE_CREWS + battery for battery in range(4)),
    *(Duty.RALLY_ATTACK, Duty.ASSESS, Duty.WATCH_THEIR_HELM, Duty.SECURE_THE_SHIP),
)


@rare
def answer_hazard(ship: Ship) -> int:
    """The officer with the best modifier responds."""
    best = NONE
    for index in range(ship.officer_count):
        if can_respond(ship.officers[index]) and (best == NONE or modifier_of(ship, index) > modifier_of(ship, best)):
            best = index
    return IGNORE_HAZARD if best == NONE else RESPOND + best


@rule
def next_duty(state: State, ship: Ship, spare_hull: bool) -> int:
    """The next Officer Action once the Orders are given, or DONE."""
    if state.phase != Phase.ORDERS or not has_free_officer(state, ship):
        return DONE
    target, duties = target_of(state, ship), open_duties(state, ship)
    for index in members(ship.attackers):
        able = not spare_hull and can_attack(state, ship, index, target) and is_free(ship, index)
        if able and integrity_damage(average_salvo(ship.officers[index], target), target) > 0:
            return ATTACK + index
    for index in range(ship.battery_count):
        if is_firing(ship, index):
            shot = volley_at(ship, index, target.index).shot
            called = shot != Shot.HULL and not is_special_ammunition(shot)
            if called and has(duties, Duty.RANGE_THE_GUNS + index):
                return DUTY + Duty.RANGE_THE_GUNS + index
            hindered = called or target.effects.stance == Stance.EVADING or ship.batteries[index].artillery
            if hindered and has(duties, Duty.SPOT_THE_FALL + index):
                return DUTY + Duty.SPOT_THE_FALL + index
    for duty in USUAL_DUTIES:
        if has(duties, duty):
            return DUTY + duty
    return DONE


@rule
def should_shift_nets(state: State, ship: Ship) -> bool:
    """Up against a larger crew, down against a smaller one."""
    return ship.deck_nets and ship.nets_raised != (first_enemy(state, ship).active_crew > ship.active_crew)


@rule
def is_shipshape(ship: Ship) -> bool:
    """Most ships are, and then there is no repair to look for."""
    troubles = fires_aboard(ship) | ship.breaches | ship.overboard | ship.blocked_stations | ship.helm_damage
    troubles |= ship.rigging_damaged | ship.rigging_tangled | ship.deck_nets
    for index in range(ship.battery_count):
        troubles |= ship.batteries[index].damage | ship.batteries[index].scattered
    return troubles == 0


@rule
def repair_jobs(state: State, ship: Ship) -> int:
    """How many Orders `next_repair` would give."""
    if is_shipshape(ship):
        return 0
    jobs = fires_aboard(ship) * (1 + state.extinguish) + ship.breaches + 2 * (ship.breaches > 0) + ship.overboard
    jobs += int(rigging_needs_repair(ship)) + int(helm_needs_repair(ship)) + int(should_shift_nets(state, ship))
    for index in range(ship.battery_count):
        battery = ship.batteries[index]
        jobs += int(battery.damage == Damage.DAMAGED) + int(battery.scattered & (battery.damage != Damage.DISABLED))
    return jobs + (stations_to_clear(ship) if ship.blocked_stations != 0 else 0)


@rule
def next_repair(state: State, ship: Ship) -> int:
    """The most pressing repair that is not yet ordered, as an action, or NONE."""
    given = ship.plan.orders
    if is_shipshape(ship):
        return NONE
    if fires_to_contain(ship) > 0:
        return ORDER + Order.CONTAIN_FIRE
    if given[Order.REPAIR_BREACH] < ship.breaches:
        return ORDER + Order.REPAIR_BREACH
    if has(ship.blocked_stations, Station.HELM) and given[Order.CLEAR_STATION] == 0:
        return ORDER + Order.CLEAR_STATION
    if ship.breaches > 0 and given[Order.REPAIR_BREACH] == ship.breaches:
        return ORDER + Order.REPAIR_BREACH  # a second try
    if state.extinguish and given[Order.EXTINGUISH_FIRE] < fires_aboard(ship):
        return ORDER + Order.EXTINGUISH_FIRE
    for index in range(ship.battery_count):
        battery = ship.batteries[index]
        if battery.scattered and battery.damage != Damage.DISABLED and given[Order.COLLECT_AMMUNITION + index] == 0:
            return ORDER + Order.COLLECT_AMMUNITION + index
        if battery.damage == Damage.DAMAGED and given[Order.REPAIR_BATTERY + index] == 0:
            return ORDER + Order.REPAIR_BATTERY + index
    if ship.breaches > 0 and can_guard_flooding(ship):
        return ORDER + (Order.BILGE_PUMPS if ship.bilge_pumps else Order.SHORE_UP)
    if rigging_needs_repair(ship) and given[Order.REPAIR_RIGGING] == 0:
        return ORDER + Order.REPAIR_RIGGING
    if given[Order.RESCUE] < ship.overboard:
        return ORDER + Order.RESCUE
    if should_shift_nets(state, ship) and given[Order.RAISE_NETS] + given[Order.LOWER_NETS] == 0:
        return ORDER + (Order.LOWER_NETS if ship.nets_raised else Order.RAISE_NETS)
    if helm_needs_repair(ship) and given[Order.REPAIR_HELM] == 0:
        return ORDER + Order.REPAIR_HELM
    return ORDER + Order.CLEAR_STATION if ship.blocked_stations != 0 and stations_to_clear(ship) > 0 else NONE
