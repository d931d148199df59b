"""A whole round as one plan: a declaration, an allocation of Orders by count, and what to shoot at."""

from itertools import product

import numpy as np

from naval_env.core.masks import allow, limit
from naval_env.core.rule import Mask, rule
from naval_env.rules.hybrid.actions import (
    DONE,
    FIRE,
    HELM_NAMES,
    HELMS,
    ORDER,
    SHOT_NAMES,
    SHOTS,
    TARGET_SECOND,
    Helm,
    Order,
    Shot,
)
from naval_env.rules.hybrid.helm import legal_declarations
from naval_env.rules.hybrid.orders import boxes_left, can_aim, can_call, can_patch, can_reload, is_firing
from naval_env.rules.hybrid.routines import answer_hazard, next_duty, next_repair, repair_jobs
from naval_env.rules.hybrid.ships import (
    contact_of,
    first_enemy,
    has,
    has_second_enemy,
    hull_damage,
    is_fighting,
    is_working,
    orders_this_round,
    reaches,
    target_of,
    total_salvo,
)
from naval_env.rules.hybrid.state import Ship, State
from naval_env.rules.hybrid.stations import holder
from naval_env.rules.hybrid.terms import MAX_BATTERIES, NONE, STATIONS, Hazard, Phase, Range, Stance, Station

ALLOCATED = 4  # a ship's Orders beyond this many are spent by the standing priority
KINDS = ("fire", "aim", "reload", "repair", "patch", "brace")
_COUNTS = range(ALLOCATED + 1)
_ALLOCATIONS = [
    counts
    for counts in product(_COUNTS, _COUNTS, _COUNTS, _COUNTS, (0, 1), (0, 1))
    if sum(counts) <= ALLOCATED and counts[1] <= counts[0]
]
FIRES, AIMS, RELOADS, REPAIRS, PATCHES, BRACES = np.array(_ALLOCATIONS).T.copy()
TOTALS = np.array(_ALLOCATIONS).sum(axis=1)
ALLOCATIONS = len(_ALLOCATIONS)

# The mask is made of ready rows. By the batteries that fire, how many of them can Aim, and their Reload boxes:
FIRING = np.array(
    [
        [[(fire == FIRES) & (aim >= AIMS) & (boxes <= RELOADS) for boxes in _COUNTS] for aim in _COUNTS]
        for fire in _COUNTS
    ],
    np.int8,
)
# and by the ship's Orders, all its Reload boxes, its repair jobs, and whether it can make its Emergency Repair.
AFFORDABLE = np.array(
    [
        (orders >= TOTALS) & (boxes >= RELOADS) & (jobs >= REPAIRS) & (patch >= PATCHES)
        for orders, boxes, jobs, patch in product(_COUNTS, _COUNTS, _COUNTS, (0, 1))
    ],
    np.int8,
).reshape(ALLOCATED + 1, ALLOCATED + 1, ALLOCATED + 1, 2, ALLOCATIONS)

_AIMS_AT = (*SHOT_NAMES[: Shot.OFFICER], "officer")
MARKS = len(_AIMS_AT)
PLAN_HEADS = {
    "helm": HELM_NAMES,
    "orders": tuple(
        ",".join(f"{kind}={count}" for kind, count in zip(KINDS, counts, strict=True) if count) or "none"
        for counts in _ALLOCATIONS
    ),
    "shot": (*_AIMS_AT, *(f"{mark}:second" for mark in _AIMS_AT)),
}
FIRST_MARK = HELMS + ALLOCATIONS


@rule
def bears(state: State, ship: Ship, index: int) -> bool:
    """Whether the battery reaches an enemy that the ship can still give Orders against."""
    if reaches(state, ship, ship.batteries[index], target_of(state, ship)):
        return True
    return has_second_enemy(state, ship) and reaches(state, ship, ship.batteries[index], state.ships[2])


@rule
def able_to_fire(state: State, ship: Ship) -> int:
    """A bit for each battery that could yet fire this round, given enough Reload Orders."""
    able = 0
    for index in range(ship.battery_count):
        battery = ship.batteries[index]
        loads = (battery.reload_boxes == 0) | (not battery.crew_wounded)
        able |= (loads & is_working(battery) & (not is_firing(ship, index)) & bears(state, ship, index)) << index
    return able


@rule
def shot_for(target: Ship, mark: int) -> int:
    """`officer` means the captain, or else the next station that is still held."""
    if mark != Shot.OFFICER:
        return mark
    for turn in range(STATIONS if target.officer_count > 0 else 0):
        if holder(target, (Station.CAPTAIN + turn) % STATIONS) != NONE:
            return Shot.OFFICER + (Station.CAPTAIN + turn) % STATIONS
    return NONE


@rule
def legal_marks(state: State, ship: Ship, target: Ship, first: int, mask: Mask) -> None:
    mask[first + Shot.HULL] = True
    if contact_of(state, ship, target).range == Range.SHORT:
        for mark in range(Shot.RIGGING, MARKS):
            shot = shot_for(target, mark)
            mask[first + mark] = shot != NONE and can_call(state, ship, target, shot)


@rule
def legal_allocations(state: State, ship: Ship, mask: Mask) -> None:
    able = chosen = able_to_fire(state, ship)
    while True:  # over every subset of those batteries
        fire, aim, boxes = 0, 0, 0
        for index in range(ship.battery_count):
            fire += has(chosen, index)
            aim += has(chosen, index) & (not ship.batteries[index].crew_wounded)
            boxes += has(chosen, index) * ship.batteries[index].reload_boxes
        if boxes <= ALLOCATED:
            allow(mask, HELMS, FIRING[fire, aim, boxes], ALLOCATIONS)
        if chosen == 0:
            break
        chosen = (chosen - 1) & able
    boxes = 0
    for index in range(ship.battery_count):
        battery = ship.batteries[index]
        if not (battery.scattered | battery.crew_wounded) and battery.crewed_weapons > 0:
            boxes += battery.reload_boxes
    orders = min(orders_this_round(state, ship) if state.phase == Phase.HELM else ship.budget, ALLOCATED)
    boxes, jobs, patch = min(boxes, ALLOCATED), min(repair_jobs(state, ship), ALLOCATED), int(can_patch(ship))
    limit(mask, HELMS, AFFORDABLE[orders, boxes, jobs, patch], ALLOCATIONS)


@rule
def legal_plans(state: State, index: int, mask: Mask) -> None:
    ship = state.ships[index]
    if state.phase == Phase.HELM:
        legal_declarations(state, ship, mask)
    else:
        mask[Helm.NO_MANEUVER if ship.declared == NONE else ship.declared] = True
    legal_allocations(state, ship, mask)
    legal_marks(state, ship, first_enemy(state, ship), FIRST_MARK, mask)
    if has_second_enemy(state, ship):
        legal_marks(state, ship, state.ships[2], FIRST_MARK + MARKS, mask)


@rule
def batteries_to_fire(state: State, ship: Ship, fire: int, aim: int, reload: int) -> int:
    """A bit for each: as many as are wanted and can be loaded, with as many that can Aim, of the greatest Salvo."""
    able = chosen = able_to_fire(state, ship)
    best, best_score = 0, 0
    while chosen != 0:
        count, aiming, boxes, salvo = 0, 0, 0, 0
        for index in range(ship.battery_count):
            if has(chosen, index):
                count += 1
                aiming += not ship.batteries[index].crew_wounded
                boxes += boxes_left(ship, index)
                salvo += total_salvo(ship.batteries[index])
        score = (count << 24) + (min(aiming, max(aim, 0)) << 20) + salvo
        fits = (count <= fire) & (boxes <= max(reload, 0)) & (count + boxes <= ship.plan.orders_left)
        if fits & (score > best_score):
            best, best_score = chosen, score
        chosen = (chosen - 1) & able
    return best


@rule
def fire_at(state: State, ship: Ship, index: int, mark: int) -> int:
    """A battery too light for the Hull fires grape instead, if it can."""
    target = target_of(state, ship)
    shot = shot_for(target, mark)
    if shot == Shot.HULL and hull_damage(ship.batteries[index], target) == 0 and not ship.batteries[index].harpoon:
        shot = Shot.CREW_GRAPE
    return FIRE + index * SHOTS + (shot if shot > Shot.HULL and can_call(state, ship, target, shot) else Shot.HULL)


@rule
def next_volley(state: State, ship: Ship, chosen: int, mark: int) -> int:
    """Load the chosen batteries and fire them. One that cannot reach the marked enemy fires at the other."""
    for index in range(ship.battery_count):
        if has(chosen, index) and boxes_left(ship, index) > 0:
            return ORDER + Order.RELOAD + index
    prefers_second = mark >= MARKS and has_second_enemy(state, ship) and not ship.plan.at_second
    for index in range(ship.battery_count):
        battery = ship.batteries[index]
        waits = prefers_second and reaches(state, ship, battery, state.ships[2])
        if has(chosen, index) and not waits and reaches(state, ship, battery, target_of(state, ship)):
            return fire_at(state, ship, index, mark % MARKS if (mark >= MARKS) == ship.plan.at_second else Shot.HULL)
    return TARGET_SECOND


@rule
def gains_by_aim(state: State, ship: Ship, index: int) -> bool:
    """Advantage does not stack, so after Hold Steady or Parting Shot an Aim helps Artillery alone."""
    exposed = max(ship.effects.stance, target_of(state, ship).effects.stance) >= Stance.STEADY
    return can_aim(ship, index) and (ship.batteries[index].artillery or not exposed)


@rule
def gains_by_brace(state: State, ship: Ship) -> bool:
    """Whether anybody could ram next round."""
    for index in range(1, state.ship_count):
        contact = state.contacts[index - 1]
        alongside = contact.range + contact.moves[0] + contact.moves[1] <= Range.SHORT and not contact.grappled
        if alongside and (ship.index == 0 or ship.index == index) and is_fighting(state.ships[index]):
            return ship.plan.orders[Order.BRACE] == 0
    return False


@rule
def heaviest(state: State, ship: Ship, order: int) -> int:
    """The action that gives this Aim or Reload to the heaviest battery that it would help, or NONE."""
    best, most = NONE, 0
    for index in range(ship.battery_count):
        battery = ship.batteries[index]
        helps = gains_by_aim(state, ship, index) if order == Order.AIM else can_reload(ship, index)
        if helps and not battery.scattered and total_salvo(battery) > most:
            best, most = ORDER + order + index, total_salvo(battery)
    return best


@rule
def next_allocated(state: State, ship: Ship, allocation: int, surplus: int, mark: int) -> int:
    """The next Order of the allocation, with `surplus` more of each kind, or NONE."""
    plan = ship.plan
    given = plan.orders
    aims, reloads = 0, 0
    for index in range(MAX_BATTERIES):
        aims += given[Order.AIM + index]
        reloads += given[Order.RELOAD + index]
    repairs = plan.support_orders - aims - reloads - given[Order.BRACE] - given[Order.EMERGENCY_REPAIR]
    fire = FIRES[allocation] + surplus - (ship.budget - plan.orders_left - plan.support_orders)
    aim, reload = AIMS[allocation] + surplus - aims, RELOADS[allocation] + surplus - reloads
    action = next_repair(state, ship) if repairs < REPAIRS[allocation] + surplus else NONE
    if action == NONE and PATCHES[allocation] > given[Order.EMERGENCY_REPAIR] and can_patch(ship):
        action = ORDER + Order.EMERGENCY_REPAIR
    if action == NONE and fire > 0:
        chosen = batteries_to_fire(state, ship, fire, aim, reload)
        action = next_volley(state, ship, chosen, mark) if chosen != 0 else NONE
    if action == NONE and aim > 0:
        action = heaviest(state, ship, Order.AIM)
    if action == NONE and reload > 0:
        action = heaviest(state, ship, Order.RELOAD)
    if action == NONE and BRACES[allocation] + surplus > 0 and gains_by_brace(state, ship):
        action = ORDER + Order.BRACE
    return action


@rule
def follow_plan(state: State, declaration: int, allocation: int, mark: int) -> int:
    """The next decision of the ship to move. Standing routines answer hazards and direct the officers."""
    ship = state.ships[state.to_move]
    if state.phase == Phase.HELM:
        return declaration
    if ship.hazard != Hazard.NONE:
        return answer_hazard(ship)
    if state.phase == Phase.RESOLUTION:
        return DONE
    action, surplus = NONE, max(0, ship.budget - ALLOCATED)
    if ship.plan.orders_left > 0 and ship.budget - ship.plan.orders_left < TOTALS[allocation] + surplus:
        action = next_allocated(state, ship, allocation, 0, mark)
        if action == NONE:  # a surplus Order, or one that the dice have made moot
            action = next_allocated(state, ship, allocation, ship.budget, mark)
    return next_duty(state, ship, mark % MARKS != Shot.HULL) if action == NONE else action
