"""How the scripted captains spend their Orders: each goes where it is worth the most.

Worth is in points of the enemy's Integrity. `care` is what a point of the ship's own is worth beside that.
"""

from naval_env.core.dice import ADVANTAGE, edge_of
from naval_env.core.odds import with_edge
from naval_env.core.rule import rule
from naval_env.core.streams import Stream
from naval_env.rules.hybrid.actions import DONE, FIRE, ORDER, SHOTS, TARGET_SECOND, Order
from naval_env.rules.hybrid.captains.estimates import hit_chance, is_leaving
from naval_env.rules.hybrid.captains.maneuvers import choose_declaration, chosen_enemy
from naval_env.rules.hybrid.captains.shots import choose_shot, hull_worth
from naval_env.rules.hybrid.captains.styles import Style
from naval_env.rules.hybrid.orders import boxes_left, can_aim, can_fire, can_patch, can_reload, is_firing, is_offered
from naval_env.rules.hybrid.routines import answer_hazard, next_duty, next_repair
from naval_env.rules.hybrid.ships import (
    contact_of,
    has_second_enemy,
    hull_damage,
    is_battered,
    ram_blow,
    reaches,
    target_of,
    total_salvo,
)
from naval_env.rules.hybrid.state import Ship, State
from naval_env.rules.hybrid.terms import NONE, Damage, Hazard, Phase, Range, Stance

STEADY_NERVE = 5.0  # keeps `care` moderate when either ship is nearly finished

# Each of these is multiplied by `care`.
CONTAIN_FIRE = 0.91
PLUG_BREACH = 0.85
PLUG_AGAIN = 0.32  # of that, for a second try and for the pumps
TAKING_WATER = 2.3  # times as much, when one more failed save sinks the ship
PATCH = 0.24
PATCH_BATTERED = 0.54
BRACE_FOR_BLOW = 0.051
BRACE_FOR_BREACH = 0.39

BRACE_TO_RAM = 0.068
BRACE_TO_HOLE = 0.63  # for a ram that opens a breach
BRACE_FOR_RAMMER = 0.6
CLEAR_DECK = 0.46
MEND_RIGGING = 0.17
MEND_RIGGING_IN_CHASE = 0.3
RAISE_NETS = 0.22
ODD_JOB = 0.23
LIGHT_GUNS = 0.47  # a called shot by a battery that cannot hurt the Hull

# Each of these is a share of one hit by that battery.
REPAIR_BATTERY = 0.13
REPAIR_AGAIN = 0.29  # of that
COLLECT_AMMUNITION = 0.26
RELOAD_NOW = 1.6  # as it will fire this round; shared between the Orders that this takes
RELOAD_AHEAD = 0.68
RELOAD_OUT_OF_REACH = 0.25
AIM_TO_COME = 0.87
SPENT_LOAD = 0.053  # for each Reload box that firing brings
SPENT_LOAD_CLOSING = 0.12  # likewise, when next round's shot would be a better one


@rule
def repair_worth(ship: Ship, enemy: Ship, order: int, care: float) -> float:
    """Batteries are weighed with the guns."""
    if order == Order.CONTAIN_FIRE:
        return CONTAIN_FIRE * care
    if order == Order.REPAIR_BREACH or order == Order.SHORE_UP or order == Order.BILGE_PUMPS:
        first_try = ship.plan.orders[Order.REPAIR_BREACH] < ship.breaches
        return PLUG_BREACH * care * (1.0 if first_try else PLUG_AGAIN) * (TAKING_WATER if ship.flooding else 1.0)
    if order == Order.EXTINGUISH_FIRE or order == Order.CLEAR_STATION:
        return CLEAR_DECK
    if order == Order.REPAIR_RIGGING:
        return MEND_RIGGING_IN_CHASE if is_leaving(ship) or is_leaving(enemy) else MEND_RIGGING
    return RAISE_NETS if order == Order.RAISE_NETS else ODD_JOB


@rule
def brace_worth(ship: Ship, enemy: Ship, style: int, care: float) -> float:
    """Brace guards against next round's ram, the enemy's or the ship's own."""
    threat = ram_blow(enemy, ship)
    worth = care * (BRACE_FOR_BREACH if threat >= 2 else BRACE_FOR_BLOW * threat)
    if ship.ram_recoil > 0:
        blow = ram_blow(ship, enemy)
        worth += BRACE_TO_HOLE if blow >= 2 else blow * (BRACE_FOR_RAMMER if style == Style.RAMMER else BRACE_TO_RAM)
    return worth


@rule
def best_order(state: State, ship: Ship, enemy: Ship, style: int) -> int:
    contact, given, orders = contact_of(state, ship, enemy), ship.plan.orders, ship.plan.orders_left
    care = (enemy.integrity + STEADY_NERVE) / (ship.integrity + STEADY_NERVE)
    next_range = contact.range + contact.moves[0] + contact.moves[1]

    best, most = next_repair(state, ship), 0.0
    if best != NONE:
        most = repair_worth(ship, enemy, best - ORDER, care)
    if can_patch(ship) and given[Order.EMERGENCY_REPAIR] == 0:
        worth = care * (PATCH_BATTERED if is_battered(ship) else PATCH)
        if worth > most:
            best, most = ORDER + Order.EMERGENCY_REPAIR, worth
    if given[Order.BRACE] == 0 and not contact.grappled and next_range <= Range.SHORT:
        worth = brace_worth(ship, enemy, style, care)
        if worth > most:
            best, most = ORDER + Order.BRACE, worth

    flat = hit_chance(ship, enemy.armor_class)
    advantage = (ship.effects.stance >= Stance.STEADY) | (enemy.effects.stance >= Stance.STEADY)
    disadvantage = (contact.range > Range.SHORT) | (enemy.effects.stance == Stance.EVADING)
    aimed = with_edge(flat, ADVANTAGE - disadvantage)
    spent = SPENT_LOAD_CLOSING if next_range < contact.range else SPENT_LOAD
    for index in range(ship.battery_count):
        battery, boxes = ship.batteries[index], boxes_left(ship, index)
        unaimed = with_edge(flat, edge_of(advantage, disadvantage | battery.artillery))
        tries = given[Order.REPAIR_BATTERY + index]
        if battery.damage == Damage.DAMAGED:
            action, share = ORDER + Order.REPAIR_BATTERY + index, REPAIR_BATTERY * (REPAIR_AGAIN if tries else 1.0)
            if boxes == 0 and unaimed > 2 * share and can_fire(state, ship, index, enemy):
                action, share = FIRE + index * SHOTS, unaimed / 2  # if the repair succeeds
        elif battery.scattered and given[Order.COLLECT_AMMUNITION + index] == 0:
            action, share = ORDER + Order.COLLECT_AMMUNITION + index, COLLECT_AMMUNITION
        elif boxes > 0 and can_reload(ship, index):
            now = boxes < orders and reaches(state, ship, battery, enemy)
            share = RELOAD_NOW * (aimed if boxes + 1 < orders else unaimed) if now else 0.0
            share = max(share, flat * (RELOAD_AHEAD if next_range <= battery.max_range else RELOAD_OUT_OF_REACH))
            action, share = ORDER + Order.RELOAD + index, share / (boxes + 1)
        elif is_firing(ship, index):
            action, share = ORDER + Order.AIM + index, (aimed - unaimed) * can_aim(ship, index)
        elif can_fire(state, ship, index, enemy):
            share = max(unaimed, AIM_TO_COME * aimed * (orders > 1))
            action, share = FIRE + index * SHOTS, max(share - spent * battery.reload, 0.01)
        else:
            continue
        worth = hull_worth(hull_damage(battery, enemy), enemy)
        worth = share * (max(worth, LIGHT_GUNS) if contact.range == Range.SHORT else worth) * (total_salvo(battery) > 0)
        if worth > most:
            best, most = action, worth
    if FIRE <= best < ORDER:
        return best + choose_shot(state, ship, (best - FIRE) // SHOTS, enemy, style, care)
    return best


@rule
def script(state: State, style: int, stream: Stream) -> int:
    ship = state.ships[state.to_move]
    if state.phase == Phase.HELM:
        return choose_declaration(state, ship, style)
    if ship.hazard != Hazard.NONE:
        return answer_hazard(ship)
    if is_offered(ship):
        return DONE
    if has_second_enemy(state, ship) and not ship.plan.at_second and chosen_enemy(state, ship).index == 2:
        return TARGET_SECOND
    order = best_order(state, ship, target_of(state, ship), style) if ship.plan.orders_left > 0 else NONE
    return order if order != NONE else next_duty(state, ship, False)
