"""The Attack Phase, and what its hits do in Consequences."""

from naval_env.core.dice import edge_of, hits, roll
from naval_env.core.events import because, cite, emit
from naval_env.core.records import clear
from naval_env.core.rule import rare, rule
from naval_env.core.state import side_of
from naval_env.rules.hybrid.actions import FIRE, SHOTS, Shot
from naval_env.rules.hybrid.checks import gunner_of, rally_bonus, station_modifier
from naval_env.rules.hybrid.criticals import damage_battery, hit_rigging, roll_critical, shock_helm
from naval_env.rules.hybrid.damage import hit_hull, integrity_damage, suffer_casualties, wound_officer
from naval_env.rules.hybrid.events import Cause, Event, Purpose, Reason
from naval_env.rules.hybrid.ships import contact_of, has, is_working, volley_at
from naval_env.rules.hybrid.state import Ship, State, Volley
from naval_env.rules.hybrid.stations import holder
from naval_env.rules.hybrid.terms import (
    BATTERY_AC,
    CREW_AC,
    HALF_COVER,
    HEAVY_SALVO,
    HELM_AC,
    MAX_HIT_DAMAGE,
    NONE,
    RIGGING_AC,
    SALVO_PER_CASUALTY,
    Critical,
    RallyDie,
    Range,
    Stance,
    Station,
)


@rule
def is_special_ammunition(shot: int) -> bool:
    """Ruling: chain and grape are unlimited, and remove the called shot's disadvantage at half Salvo."""
    return (shot == Shot.RIGGING_CHAIN) | (shot == Shot.CREW_GRAPE)


@rule
def is_at_creatures(shot: int) -> bool:
    return (shot == Shot.CREW) | (shot == Shot.CREW_GRAPE) | (shot >= Shot.OFFICER)


@rule
def armor_class(target: Ship, shot: int) -> int:
    if shot == Shot.HULL:
        return target.armor_class
    if shot >= Shot.OFFICER:
        officer = target.officers[holder(target, shot - Shot.OFFICER)]
        return officer.armor_class + HALF_COVER * (target.effects.protected & officer.holding != 0)
    if shot >= Shot.BATTERY:
        return BATTERY_AC
    if shot >= Shot.CREW:
        return CREW_AC
    return HELM_AC if shot == Shot.HELM else RIGGING_AC


@rule
def attack(state: State, ship: Ship, index: int, target: Ship, weapons: int) -> None:
    """Roll one battery's attack, and record a hit in its Volley."""
    battery, volley, effects = ship.batteries[index], volley_at(ship, index, target.index), ship.effects
    salvo = (battery.salvo >> int(is_special_ammunition(volley.shot))) * weapons
    emit(state, Event.FIRES, ship, index, target.index, volley.shot, salvo)

    aimed = has(effects.aimed, index)
    called = volley.shot != Shot.HULL and not is_special_ammunition(volley.shot)
    evaded = target.effects.stance == Stance.EVADING
    unwieldy = battery.artillery and not aimed
    # Ruling: one Officer Action to a roll: Gunnery, then Assess, then Rally.
    assessed, rally = False, 0
    if called and ((aimed and has(effects.ranged, index)) or has(effects.spotted, index)):
        called = False
    elif has(effects.spotted, index) and (evaded or unwieldy):
        unwieldy &= evaded
        evaded = False
    elif ship.assessed == target.index:
        ship.assessed = NONE
        assessed = True
    else:
        rally = rally_bonus(state, ship, RallyDie.ATTACK)
    effects.aimed &= ~(1 << index)  # these help the battery's next attack alone
    effects.spotted &= ~(1 << index)

    modifier = station_modifier(state, ship, gunner_of(ship, index), Station.GUNNERY)
    modifier += cite(state, Reason.RALLY, rally)
    advantage = because(state, Reason.AIM, aimed) | because(state, Reason.ASSESS, assessed)
    advantage |= because(state, Reason.HOLD_STEADY, effects.stance == Stance.STEADY)
    advantage |= because(state, Reason.PARTING_SHOT, effects.stance == Stance.PARTING)
    advantage |= because(state, Reason.EXPOSED_TARGET, target.effects.stance >= Stance.STEADY)
    disadvantage = because(state, Reason.RANGE, contact_of(state, ship, target).range > Range.SHORT)
    disadvantage |= because(state, Reason.CALLED_SHOT, called) | because(state, Reason.EVADE, evaded)
    disadvantage |= because(state, Reason.ARTILLERY, unwieldy)
    needed = armor_class(target, volley.shot)
    natural = roll(state, Purpose.ATTACK, ship.index, 1, 20, edge_of(advantage, disadvantage), modifier, needed)
    volley.hit = hits(natural, modifier, needed)
    volley.critical = natural == 20
    volley.salvo = salvo
    if volley.shot >= Shot.OFFICER:  # whoever holds the station now, though another hit may fell them first
        volley.officer = holder(target, volley.shot - Shot.OFFICER)


@rule
def fire_battery(state: State, ship: Ship, index: int) -> None:
    battery = ship.batteries[index]
    if battery.reload_boxes > 0 or not is_working(battery):
        emit(state, Event.ORDER_LOST, ship, FIRE + index * SHOTS)
        return
    weapons = battery.crewed_weapons
    if volley_at(ship, index, 2).ordered:
        # Split between two enemies, the odd weapon goes to the first.
        at_second = weapons // 2 if volley_at(ship, index, 1).ordered else weapons
        if at_second < weapons:
            attack(state, ship, index, state.ships[1], weapons - at_second)
        attack(state, ship, index, state.ships[2], at_second)
    else:
        attack(state, ship, index, state.ships[1 - side_of(ship.index)], weapons)
    battery.reload_boxes = battery.boxes_after_firing


@rule
def hit_damage(volley: Volley, target: Ship) -> int:
    """Ruling: nothing below the Damage Threshold costs Integrity, not even a natural 20."""
    damage = integrity_damage(volley.salvo, target)
    if damage == 0:
        return 0
    if volley.shot != Shot.HULL:
        damage = int(volley.salvo >= HEAVY_SALVO)
    return min(damage + volley.critical, MAX_HIT_DAMAGE)


@rule
def hit_creatures(state: State, volley: Volley, target: Ship) -> None:
    """A natural 20 doubles the harm."""
    if volley.shot < Shot.OFFICER:
        suffer_casualties(state, target, max(1, volley.salvo // SALVO_PER_CASUALTY) << int(volley.critical))
    elif target.officers[volley.officer].hit_points > 0:
        wound_officer(state, target, volley.officer, volley.salvo << int(volley.critical))


@rule
def hit_ship(state: State, ship: Ship, index: int, target: Ship) -> None:
    volley, contact = volley_at(ship, index, target.index), contact_of(state, ship, target)
    if ship.batteries[index].harpoon and contact.range == Range.SHORT and not contact.harpoons[side_of(ship.index)]:
        contact.harpoons[side_of(ship.index)] = True
        emit(state, Event.HARPOONS, ship, target.index)
    damage = hit_damage(volley, target)
    if damage == 0 and volley.shot == Shot.HULL:
        emit(state, Event.BELOW_THRESHOLD, target, volley.salvo)
    hit_hull(state, target, damage, Cause.BATTERY)
    # Ruling: the Damage Threshold guards the Hull, not its components.
    if volley.shot >= Shot.BATTERY:
        damage_battery(state, target, volley.shot - Shot.BATTERY)
    elif volley.shot == Shot.HELM:
        shock_helm(state, target)
    elif volley.shot != Shot.HULL:
        hit_rigging(state, target, Critical.RIGGING_DAMAGED)


@rule
def land_hit(state: State, ship: Ship, index: int, target: Ship) -> None:
    volley = volley_at(ship, index, target.index)
    emit(state, Event.SHOT_LANDS, ship, index, target.index, volley.shot, volley.salvo, volley.critical)
    if is_at_creatures(volley.shot):
        hit_creatures(state, volley, target)
    else:
        hit_ship(state, ship, index, target)
    if volley.critical and state.criticals:
        roll_critical(state, ship, target)


@rare
def cease_fire(state: State, ship: Ship, target: Ship) -> None:
    """The ship's attacks on this target lapse."""
    for index in range(ship.battery_count):
        if volley_at(ship, index, target.index).ordered:
            clear(volley_at(ship, index, target.index))
            emit(state, Event.ORDER_LOST, ship, FIRE + index * SHOTS)
    for officer in range(ship.officer_count):
        if ship.plan.tasks[officer].target == target.index:
            clear(ship.plan.tasks[officer])
