"""Giving Orders. Ruling: each ship commits its whole plan in secret, and only then are dice rolled."""

from naval_env.core.events import emit
from naval_env.core.rule import Mask, rare, rule
from naval_env.rules.hybrid.actions import FIRE, ORDER, ORDERS, SHOTS, WITHDRAW, WITHDRAW_FIRE, Duty, Order, Shot
from naval_env.rules.hybrid.events import Event
from naval_env.rules.hybrid.ships import contact_of, fires_aboard, reaches, target_of, volley_at
from naval_env.rules.hybrid.state import Ship, State
from naval_env.rules.hybrid.stations import holder
from naval_env.rules.hybrid.terms import HELM_DISABLED, NONE, STATIONS, Component, Coordination, Damage, Range


@rule
def is_planned(ship: Ship, duty: int) -> bool:
    for index in range(ship.officer_count):
        if ship.plan.tasks[index].duty == duty:
            return True
    return False


@rule
def is_firing(ship: Ship, index: int) -> bool:
    return volley_at(ship, index, 1).ordered | volley_at(ship, index, 2).ordered


@rule
def is_served(ship: Ship, index: int) -> bool:
    """Whether the battery will have both crew and ammunition."""
    battery = ship.batteries[index]
    collected = ship.plan.orders[Order.COLLECT_AMMUNITION + index] > 0
    return (battery.crewed_weapons > 0) & (collected | (not battery.scattered))


@rule
def boxes_left(ship: Ship, index: int) -> int:
    """The Reload boxes that the Orders given so far will leave."""
    return ship.batteries[index].reload_boxes - ship.plan.orders[Order.RELOAD + index]


@rule
def can_reload(ship: Ship, index: int) -> bool:
    return (boxes_left(ship, index) > 0) & (not ship.batteries[index].crew_wounded) & is_served(ship, index)


@rule
def can_fire(state: State, ship: Ship, index: int, target: Ship) -> bool:
    """Ruling: a battery may fire in the round that it is reloaded or repaired. If that fails, the Order is lost."""
    battery = ship.batteries[index]
    boxes = boxes_left(ship, index)
    if boxes > 1 or (boxes == 1 and not is_planned(ship, Duty.DRIVE_THE_CREWS + index)):
        return False
    if battery.damage != Damage.SOUND and ship.plan.orders[Order.REPAIR_BATTERY + index] == 0:
        return False
    # Ruling: once a round, but it may split its weapons between two enemies for an Order each.
    if is_firing(ship, index) and (volley_at(ship, index, target.index).ordered or battery.crewed_weapons < 2):
        return False
    return is_served(ship, index) and reaches(state, ship, battery, target)


@rule
def can_aim(ship: Ship, index: int) -> bool:
    """Ruling: Aim lasts this round alone, so it follows a Fire Order."""
    unaimed = ship.plan.orders[Order.AIM + index] == 0
    return is_firing(ship, index) & unaimed & (not ship.batteries[index].crew_wounded)


@rule
def can_call(state: State, ship: Ship, target: Ship, shot: int) -> bool:
    """Whether there is anything for this called shot to strike."""
    if contact_of(state, ship, target).range != Range.SHORT:
        return False
    if shot >= Shot.OFFICER:
        return holder(target, shot - Shot.OFFICER) != NONE
    if shot >= Shot.BATTERY:
        index = shot - Shot.BATTERY
        return index < target.battery_count and target.batteries[index].damage != Damage.DISABLED
    if shot >= Shot.CREW:
        return target.active_crew > 0
    return shot == Shot.HELM or not target.rigging_disabled


@rule
def can_patch(ship: Ship) -> bool:
    return (ship.supply > 0) & (not ship.emergency_repair_used) & (0 < ship.integrity < ship.max_integrity)


@rule
def rigging_needs_repair(ship: Ship) -> bool:
    return (ship.rigging_damaged | ship.rigging_tangled) & (not ship.rigging_disabled)


@rule
def helm_needs_repair(ship: Ship) -> bool:
    return (ship.helm_damage > 0) & (ship.helm_damage < HELM_DISABLED)


@rule
def stations_to_clear(ship: Ship) -> int:
    blocked = 0
    for station in range(STATIONS):
        blocked += ship.blocked_stations >> station & 1
    return blocked - ship.plan.orders[Order.CLEAR_STATION]


@rule
def fires_to_contain(ship: Ship) -> int:
    return fires_aboard(ship) - ship.plan.orders[Order.CONTAIN_FIRE]


@rule
def can_guard_flooding(ship: Ship) -> bool:
    """Ruling: pumps and shoring give the same advantage, and it covers a breach opened later in the round."""
    return ship.plan.orders[Order.SHORE_UP] + ship.plan.orders[Order.BILGE_PUMPS] == 0


@rule
def legal_orders(state: State, ship: Ship, mask: Mask) -> None:
    target, given = target_of(state, ship), ship.plan.orders
    first_to_fire = NONE
    for index in range(ship.battery_count):
        battery = ship.batteries[index]
        if can_fire(state, ship, index, target):
            legal_shots(state, ship, index, first_to_fire, mask)
            first_to_fire = index
        mask[ORDER + Order.AIM + index] = can_aim(ship, index)
        mask[ORDER + Order.RELOAD + index] = can_reload(ship, index)
        mask[ORDER + Order.REPAIR_BATTERY + index] = battery.damage == Damage.DAMAGED
        uncollected = battery.scattered & (given[Order.COLLECT_AMMUNITION + index] == 0)
        mask[ORDER + Order.COLLECT_AMMUNITION + index] = uncollected & (battery.damage != Damage.DISABLED)
    mask[ORDER + Order.BRACE] = given[Order.BRACE] == 0
    mask[ORDER + Order.REPAIR_BREACH] = ship.breaches > 0
    mask[ORDER + Order.REPAIR_RIGGING] = rigging_needs_repair(ship)
    mask[ORDER + Order.REPAIR_HELM] = helm_needs_repair(ship)
    mask[ORDER + Order.EMERGENCY_REPAIR] = can_patch(ship) & (given[Order.EMERGENCY_REPAIR] == 0)
    mask[ORDER + Order.CONTAIN_FIRE] = fires_to_contain(ship) > 0
    mask[ORDER + Order.EXTINGUISH_FIRE] = state.extinguish & (fires_aboard(ship) > 0)
    mask[ORDER + Order.SHORE_UP] = can_guard_flooding(ship)
    mask[ORDER + Order.BILGE_PUMPS] = ship.bilge_pumps & can_guard_flooding(ship)
    mask[ORDER + Order.RAISE_NETS] = ship.deck_nets & (not ship.nets_raised) & (given[Order.RAISE_NETS] == 0)
    mask[ORDER + Order.LOWER_NETS] = ship.nets_raised & (given[Order.LOWER_NETS] == 0)
    mask[ORDER + Order.RESCUE] = ship.overboard > 0
    mask[ORDER + Order.CLEAR_STATION] = ship.blocked_stations != 0 and stations_to_clear(ship) > 0


@rule
def legal_shots(state: State, ship: Ship, index: int, like: int, mask: Mask) -> None:
    """`like` is a battery whose shots are already in the mask, or NONE: all have the same ones."""
    target = target_of(state, ship)
    mask[FIRE + index * SHOTS + Shot.HULL] = True
    if contact_of(state, ship, target).range == Range.SHORT:
        for shot in range(Shot.RIGGING, SHOTS):
            known = like != NONE
            legal = mask[FIRE + like * SHOTS + shot] == 1 if known else can_call(state, ship, target, shot)
            mask[FIRE + index * SHOTS + shot] = legal


@rule
def give_order(state: State, ship: Ship, action: int) -> None:
    plan = ship.plan
    plan.orders_left -= 1
    if action >= ORDER:
        plan.orders[action - ORDER] += 1
        plan.support_orders += 1
    else:
        volley = volley_at(ship, (action - FIRE) // SHOTS, target_of(state, ship).index)
        volley.ordered = True
        volley.shot = (action - FIRE) % SHOTS


@rule
def unresolved_orders(ship: Ship) -> int:
    orders = ship.plan.support_orders
    for index in range(2 * ship.battery_count):
        orders += ship.plan.volleys[index].ordered
    return orders


@rule
def is_offered(ship: Ship) -> bool:
    """Whether its captain is now asked about Coordinating."""
    return (ship.effects.coordination == Coordination.OFFERED) | (ship.effects.coordination == Coordination.LAST_OFFER)


@rare
def legal_withdrawals(ship: Ship, mask: Mask) -> None:
    for index in range(ship.battery_count):
        mask[WITHDRAW_FIRE + index] = is_firing(ship, index)
    resolved = int(ship.effects.coordination == Coordination.LAST_OFFER)
    for order in range(ORDERS):
        mask[WITHDRAW + order] = ship.plan.orders[order] > 0 and ship.plan.support_orders > resolved


@rare
def withdraw_order(state: State, ship: Ship, action: int) -> None:
    emit(state, Event.WITHDRAWS, ship)
    ship.plan.orders_left = 1
    if action >= WITHDRAW:
        ship.plan.orders[action - WITHDRAW] -= 1
        ship.plan.support_orders -= 1
        if action == WITHDRAW + Order.BRACE:  # Secure the Ship goes with it
            ship.effects.secured = Component.NONE
    else:
        index = action - WITHDRAW_FIRE
        volley = volley_at(ship, index, 2 if volley_at(ship, index, 2).ordered else 1)
        volley.ordered = False
        volley.shot = Shot.HULL
