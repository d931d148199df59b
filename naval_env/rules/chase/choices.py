"""The mask of legal actions: each order that an officer may give, in each of its variants that is possible."""

from naval_env.core.rule import Mask, rule
from naval_env.rules.chase.buffs import reward
from naval_env.rules.chase.orders import CARGO, FIRST_ACTION, Order
from naval_env.rules.chase.requirements import (
    has,
    has_boarding_orders,
    may_give_boarding,
    possible_orders,
    volley_orders,
)
from naval_env.rules.chase.ships import damage_to, enemy_of, officer_to_act, total_damage, works
from naval_env.rules.chase.state import Ship, State
from naval_env.rules.chase.terms import MAX_ORDERS, MAX_RESTORED, MAX_WEAPONS, PARTS, ROLES, Part, Role


@rule
def offer(mask: Mask, orders: int, order: int, detail: int, possible: bool) -> None:
    mask[FIRST_ACTION[order] + detail] = has(orders, order) & possible


@rule
def offer_each(mask: Mask, orders: int, first: int, last: int) -> None:
    """Orders with no variants, whose actions therefore lie side by side."""
    for at in range(last + 1 - first):
        mask[FIRST_ACTION[first] + at] = has(orders, first + at)


@rule
def offer_volleys(state: State, ship: Ship, orders: int, mask: Mask) -> None:
    for slot in range(MAX_WEAPONS):
        volleys = orders & volley_orders(state, ship, slot)
        if volleys == 0:
            continue
        for order in range(Order.FIRE, Order.STRAFE_THE_DECKS + 1):
            offer(mask, volleys, order, slot, True)
        if has(volleys, Order.TARGET_COMPONENT):
            for part in range(Part.HELM, PARTS):
                detail = (part - Part.HELM) * MAX_WEAPONS + slot
                offer(mask, volleys, Order.TARGET_COMPONENT, detail, works(enemy_of(state, ship), part))


@rule
def offer_repairs(ship: Ship, orders: int, mask: Mask) -> None:
    lost = total_damage(ship)
    for part in range(PARTS):
        offer(mask, orders, Order.JURY_RIG, part, damage_to(ship, part) > 0)
        offer(mask, orders, Order.SHIP_MENDING, part, damage_to(ship, part) > 0)
        offer(mask, orders, Order.CANNIBALIZE, part, works(ship, part) & (lost > damage_to(ship, part)))
    most = min(ship.orders_left, ship.supplies) * (damage_to(ship, Part.HULL) > 0)
    for detail in range(MAX_ORDERS):
        offer(mask, orders, Order.ALL_HANDS_ON_DECK, detail, detail < most)


@rule
def offer_stores(ship: Ship, orders: int, mask: Mask) -> None:
    for detail in range(2):
        offer(mask, orders, Order.LIGHTEN_THE_LOAD, detail, (ship.cargo if detail == CARGO else ship.supplies) >= 2)
        offer(mask, orders, Order.RALLY_FOR_PAY, detail, ship.gold >= reward(ship, detail))


@rule
def offer_treatment(ship: Ship, orders: int, mask: Mask) -> None:
    for detail in range(MAX_RESTORED):
        offer(mask, orders, Order.BUTCHERS_WORK, detail, detail < ship.casualties)
    for role in range(ROLES):
        patient = ship.officers[role]
        offer(mask, orders, Order.HEAL_UP, role, patient.hit_points < patient.max_hit_points)


@rule
def offer_boarding(state: State, ship: Ship, mask: Mask) -> None:
    for order in range(Order.BOARD, Order.PROTECT):
        mask[FIRST_ACTION[order]] = may_give_boarding(state, ship, order)
    for role in range(ROLES):
        exposed = (ship.officers[role].hit_points > 0) & (ship.officers[role].temporary_hit_points == 0)
        mask[FIRST_ACTION[Order.PROTECT] + role] = exposed & may_give_boarding(state, ship, Order.PROTECT)


@rule
def legal(state: State, mask: Mask) -> None:
    ship, officer = state.ships[state.to_move], officer_to_act(state)
    orders = possible_orders(state, ship, officer)
    mask[Order.PASS] = 1
    offer_each(mask, orders, Order.SACRIFICE_TO_THE_GODS, Order.RIG_FOR_SPEED)
    offer_each(mask, orders, Order.COLLECT_FLOTSAM, Order.WET_THAT)
    offer_each(mask, orders, Order.LAY_ON_HANDS, Order.INVIGORATING_TONIC)
    offer_each(mask, orders, Order.REST_IN_A_BOTTLE, Order.PUT_THAT_OUT)
    offer_each(mask, orders, Order.BUCKET_CHAIN, Order.BUCKET_CHAIN)
    offer_volleys(state, ship, orders, mask)
    if officer.role == Role.BOSUN or officer.role == Role.MAGE:
        offer_repairs(ship, orders, mask)
    elif officer.role == Role.QUARTERMASTER:
        offer_stores(ship, orders, mask)
    elif officer.role == Role.SURGEON:
        offer_treatment(ship, orders, mask)
    if has_boarding_orders(state, ship, officer):
        offer_boarding(state, ship, mask)


@rule
def harmless(mask: Mask) -> int:
    return Order.PASS
