"""The scripted captains."""

from naval_env.core.records import Worded
from naval_env.core.rule import rule
from naval_env.core.streams import Stream
from naval_env.rules.chase.orders import CARGO, FIRST_ACTION, Order
from naval_env.rules.chase.requirements import (
    has,
    has_boarding_orders,
    may_give_boarding,
    possible_orders,
    volley_orders,
)
from naval_env.rules.chase.ships import enemy_of, officer_to_act
from naval_env.rules.chase.state import Officer, Ship, State
from naval_env.rules.chase.terms import MAX_WEAPONS
from naval_env.rules.chase.veteran import veteran


class Style(Worded):
    GUNNER = "Heads for the enemy, and fires everything at its hull."
    BOARDER = "Chases the enemy down, shoots at its crew, and boards."
    RUNNER = "Turns away, and gives every order that adds speed."
    VETERAN = "Weighs each order against its objective, and saves Orders for officers with better ones to give."


CAPTAINS = {style.label: style.words for style in Style}

# What the simple captains like, the best first.
SPEED = (
    *(Order.INVISIBLE_WORKFORCE, Order.WIND, Order.READ_THE_WIND, Order.CONTROL_CURRENTS, Order.DEBRIS),
    *(Order.LIGHTEN_THE_LOAD, Order.RIG_FOR_SPEED, Order.INSANITY, Order.LAUNCH_SCOUT, Order.FASTER),
)
BOARDING = (Order.BOARD, Order.GRAPPLE, Order.HAVE_AT_EM)


@rule
def first_volley(state: State, ship: Ship, orders: int, order: int) -> int:
    for slot in range(MAX_WEAPONS):
        if has(orders & volley_orders(state, ship, slot), order):
            return FIRST_ACTION[order] + slot
    return Order.PASS


@rule
def more_speed(ship: Ship, orders: int) -> int:
    for order in SPEED:
        moot = (order == Order.WIND and ship.concentration > 0) or (order == Order.LIGHTEN_THE_LOAD and ship.cargo < 2)
        if has(orders, order) and not moot:
            return FIRST_ACTION[order] + CARGO
    return Order.PASS


@rule
def boarder(state: State, ship: Ship, officer: Officer, orders: int) -> int:
    for at in range(len(BOARDING) * has_boarding_orders(state, ship, officer)):
        if may_give_boarding(state, ship, BOARDING[at]):
            return FIRST_ACTION[BOARDING[at]]
    if enemy_of(state, ship).fleeing and state.distance > 0:
        return more_speed(ship, orders)
    return max(
        first_volley(state, ship, orders, Order.KILL_THEM_ALL),
        first_volley(state, ship, orders, Order.MAXIMUM_CASUALTIES),
    )


@rule
def one_note(state: State, ship: Ship, officer: Officer, style: int) -> int:
    orders, runs = possible_orders(state, ship, officer), style == Style.RUNNER
    if has(orders, Order.GET_US_MOVING):
        return FIRST_ACTION[Order.GET_US_MOVING]
    if has(orders, Order.CLUB_HAULING) and ship.fleeing != runs:
        return FIRST_ACTION[Order.CLUB_HAULING]
    if style == Style.GUNNER:
        return max(first_volley(state, ship, orders, Order.FIRE), first_volley(state, ship, orders, Order.RELOAD))
    if style == Style.BOARDER:
        return boarder(state, ship, officer, orders)
    if has_boarding_orders(state, ship, officer) and may_give_boarding(state, ship, Order.PULL_AWAY):
        return FIRST_ACTION[Order.PULL_AWAY]
    return more_speed(ship, orders) if ship.fleeing else Order.PASS


@rule
def script(state: State, style: int, stream: Stream) -> int:
    ship, officer = state.ships[state.to_move], officer_to_act(state)
    return veteran(state, ship, officer) if style == Style.VETERAN else one_note(state, ship, officer, style)
