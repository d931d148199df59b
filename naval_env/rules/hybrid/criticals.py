"""The critical hit table, and the component damage that called shots and hazards share with it."""

from naval_env.core.dice import FLAT, check, die, pick
from naval_env.core.events import emit
from naval_env.core.rule import rare, rule
from naval_env.rules.hybrid.checks import roller, station_modifier
from naval_env.rules.hybrid.damage import catch_fire, muster, open_breach
from naval_env.rules.hybrid.events import Event, Purpose
from naval_env.rules.hybrid.ships import fires_aboard, is_grappled, is_working, maneuverability, take_stock, total_salvo
from naval_env.rules.hybrid.state import Ship, State
from naval_env.rules.hybrid.terms import (
    BOARDING_ORDERS,
    HELM_DISABLED,
    MAX_FIRES,
    NONE,
    ROUTINE_DC,
    Component,
    Critical,
    Damage,
    Maneuverability,
    Station,
)


@rule
def would_harm(state: State, ship: Ship, critical: int) -> bool:
    """Whether this result has anything left to strike."""
    if critical == Critical.AMMUNITION_SCATTERED:
        return largest_battery(ship) != NONE
    if critical == Critical.FIRE:
        return fires_aboard(ship) < MAX_FIRES
    if critical == Critical.KNOCKED_OFF_COURSE:
        return maneuverability(ship) < Maneuverability.E
    if critical == Critical.MORALE_SHAKEN:
        return not ship.morale_shaken
    if critical == Critical.RIGGING_DAMAGED or critical == Critical.RIGGING_TANGLED:
        return not ship.rigging_disabled
    if critical == Critical.SHIP_SHAKEN:
        return ship.orders_lost < (BOARDING_ORDERS if is_grappled(state, ship) else ship.max_orders)
    return critical != Critical.WEAPON_DAMAGED or active_batteries(ship) > 0


@rare
def roll_critical(state: State, attacker: Ship, ship: Ship) -> None:
    """Ruling: a result with nothing to strike has no effect."""
    critical = die(state, Purpose.CRITICAL, attacker.index, 10)
    emit(state, Event.CRITICAL, ship, critical, attacker.index, would_harm(state, ship, critical))
    ship.hazard_due = True
    if critical == Critical.AMMUNITION_SCATTERED:
        scatter_ammunition(state, ship)
    elif critical == Critical.FIRE:
        catch_fire(state, ship)
    elif critical == Critical.HULL_BREACH:
        open_breach(state, ship)
        ship.critical_breaches = min(ship.critical_breaches + 1, ship.breaches)
    elif critical == Critical.KNOCKED_OFF_COURSE:
        ship.knocked_off_course = True
    elif critical == Critical.MORALE_SHAKEN:
        ship.morale_shaken = True
    elif critical == Critical.RIGGING_DAMAGED or critical == Critical.RIGGING_TANGLED:
        hit_rigging(state, ship, critical)
    elif critical == Critical.SHIP_SHAKEN:
        ship.orders_lost += 1
    elif critical == Critical.HELM_SHOCK:
        shock_helm(state, ship)
    else:
        battery = random_battery(state, ship)
        if battery != NONE:
            damage_battery(state, ship, battery)
    take_stock(state, ship)


@rule
def largest_battery(ship: Ship) -> int:
    """Of those that work, or NONE."""
    largest, most = NONE, 0
    for index in range(ship.battery_count):
        battery = ship.batteries[index]
        salvo = total_salvo(battery)
        if is_working(battery) and salvo > most:
            largest, most = index, salvo
    return largest


@rule
def scatter_ammunition(state: State, ship: Ship) -> None:
    """Ruling: the attacker chooses, and takes the largest working battery."""
    index = largest_battery(ship)
    if index != NONE:
        ship.batteries[index].scattered = True
        emit(state, Event.AMMUNITION_SCATTERED, ship, index)


@rule
def active_batteries(ship: Ship) -> int:
    active = 0
    for index in range(ship.battery_count):
        active += ship.batteries[index].damage != Damage.DISABLED
    return active


@rule
def random_battery(state: State, ship: Ship) -> int:
    """Ruling: any that is not Disabled, or NONE."""
    skip = pick(state, Purpose.WHICH_BATTERY, ship.index, active_batteries(ship))
    for index in range(ship.battery_count):
        if ship.batteries[index].damage != Damage.DISABLED:
            if skip == 0:
                return index
            skip -= 1
    return NONE


@rule
def is_spared(state: State, ship: Ship, component: int) -> bool:
    """Secure the Ship ignores the first result against its component."""
    if ship.effects.secured != component:
        return False
    ship.effects.secured = Component.NONE
    emit(state, Event.SECURED, ship, component)
    return True


@rule
def hit_rigging(state: State, ship: Ship, result: int) -> None:
    """Ruling: any two unresolved results disable it, and the first one's penalties remain."""
    if ship.rigging_disabled or is_spared(state, ship, Component.RIGGING):
        return
    if ship.rigging_damaged or ship.rigging_tangled:
        ship.rigging_disabled = True
    elif result == Critical.RIGGING_DAMAGED:
        ship.rigging_damaged = True
    else:
        ship.rigging_tangled = True
    take_stock(state, ship)
    reported = 0 if ship.rigging_disabled else result
    emit(state, Event.RIGGING_HIT, ship, reported, ship.present_speed, maneuverability(ship))


@rule
def shock_helm(state: State, ship: Ship) -> None:
    """Ruling: every result forces the save and adds a step: marked, damaged, Disabled."""
    if is_spared(state, ship, Component.HELM):
        return
    ship.helm_damage = min(ship.helm_damage + 1, HELM_DISABLED)
    take_stock(state, ship)
    emit(state, Event.HELM_HIT, ship, ship.helm_damage)
    modifier = station_modifier(state, ship, roller(ship, Station.HELM), Station.HELM)
    if not check(state, Purpose.HELM_SHOCK_SAVE, ship.index, FLAT, modifier, ROUTINE_DC):
        ship.helm_lost = True
        emit(state, Event.HELM_LOST, ship)


@rule
def damage_battery(state: State, ship: Ship, index: int) -> None:
    battery = ship.batteries[index]
    if battery.damage != Damage.DISABLED and not is_spared(state, ship, Component.BATTERY + index):
        battery.damage += 1
        muster(state, ship)
        emit(state, Event.BATTERY_HIT, ship, index, battery.damage)
