"""What becomes of declarations, Orders and Officer Actions that a mark has made impossible."""

from naval_env.core.events import emit
from naval_env.core.records import clear, overwrite
from naval_env.core.rule import Mask, rule
from naval_env.rules.hybrid.actions import FIRE, ORDER, ORDERS, SHOTS, Duty, Order
from naval_env.rules.hybrid.events import Event
from naval_env.rules.hybrid.helm import legal_declarations
from naval_env.rules.hybrid.orders import give_order, unresolved_orders
from naval_env.rules.hybrid.positions import could_act, could_order, giving_order
from naval_env.rules.hybrid.sequence import commit
from naval_env.rules.hybrid.ships import has_second_enemy, is_fighting, most_orders
from naval_env.rules.hybrid.state import Ship, State
from naval_env.rules.hybrid.terms import NONE, Component, Coordination

# Every Order but Fire, each after those that it depends on. Fire comes between the two groups.
_SUPPORT = sorted(range(ORDER, ORDER + ORDERS), key=giving_order)
BEFORE_FIRE = tuple(action for action in _SUPPORT if giving_order(action) < giving_order(FIRE))
AFTER_FIRE = tuple(_SUPPORT[len(BEFORE_FIRE) :])


@rule
def emptied(mask: Mask) -> None:
    for action in range(len(mask)):
        mask[action] = 0


@rule
def review_declarations(state: State, mask: Mask) -> None:
    """A ship whose declaration lapses declares again, and so do those that declared after it."""
    has_lapsed = False
    for turn in range(state.ship_count):
        ship = state.ships[(turn + state.declares_first) % state.ship_count]
        if ship.declared != NONE:
            emptied(mask)
            legal_declarations(state, ship, mask)
            has_lapsed = has_lapsed or not mask[ship.declared]
            if has_lapsed:
                ship.declared, ship.helm_target = NONE, 0
                emit(state, Event.DECLARES_AGAIN, ship)


@rule
def adjust_budget(state: State, ship: Ship, before: State) -> None:
    """Ruling: this round's Orders rise and fall with the ship's own."""
    if is_fighting(ship):
        most = most_orders(state, ship)
        ship.budget = min(max(0, ship.budget + most - most_orders(before, before.ships[ship.index])), most)


@rule
def review_plan(state: State, ship: Ship, scratch: State, mask: Mask) -> None:
    """One thing that lapses may take another with it, as a Fire Order does its Aim."""
    if not is_fighting(ship):
        return
    if ship.effects.coordination == Coordination.REASSIGNING and ship.budget == 0:
        commit(ship)
    reassigning, at_second = int(ship.effects.coordination == Coordination.REASSIGNING), ship.plan.at_second
    while True:
        give_orders_again(state, ship, scratch.ships[0], scratch.ships[1], mask)
        if unresolved_orders(ship) + reassigning > ship.budget:
            give_up_an_order(state, ship)
        elif not drop_a_task(state, ship, scratch.ships[1], mask):
            break
    ship.plan.at_second = at_second
    ship.plan.orders_left = reassigning if ship.effects.committed else ship.budget - unresolved_orders(ship)


@rule
def give_orders_again(state: State, ship: Ship, old: Ship, trial: Ship, mask: Mask) -> None:
    overwrite(old, ship)
    clear(ship.plan)
    for officer in range(ship.officer_count):
        overwrite(ship.plan.tasks[officer], old.plan.tasks[officer])
    for action in BEFORE_FIRE:
        for _ in range(old.plan.orders[action - ORDER]):
            give_again(state, ship, action, trial, mask)
    for at in range(2 * ship.battery_count):
        if old.plan.volleys[at].ordered:
            ship.plan.at_second = at % 2 == 1 and has_second_enemy(state, ship)
            give_again(state, ship, FIRE + at // 2 * SHOTS + old.plan.volleys[at].shot, trial, mask)
    for action in AFTER_FIRE:
        for _ in range(old.plan.orders[action - ORDER]):
            give_again(state, ship, action, trial, mask)


@rule
def give_again(state: State, ship: Ship, action: int, trial: Ship, mask: Mask) -> None:
    emptied(mask)
    if could_order(state, ship, action, trial, mask):
        give_order(state, ship, action)
    else:
        lapse(state, ship, action)


@rule
def lapse(state: State, ship: Ship, action: int) -> None:
    emit(state, Event.ORDER_LOST, ship, action if action >= ORDER else action - (action - FIRE) % SHOTS)
    if action == ORDER + Order.BRACE:  # Secure the Ship goes with it
        ship.effects.secured = Component.NONE


@rule
def drop_order(state: State, ship: Ship, first: int, last: int) -> bool:
    """The last of these Orders that the plan has. False if it has none."""
    for order in range(last, first - 1, -1):
        if ship.plan.orders[order] > 0:
            ship.plan.orders[order] -= 1
            ship.plan.support_orders -= 1
            lapse(state, ship, ORDER + order)
            return True
    return False


@rule
def give_up_an_order(state: State, ship: Ship) -> None:
    """Ruling: with too few Orders, Aim goes first, then Brace and its like, then Fire, and last Reload and repairs."""
    if drop_order(state, ship, Order.AIM, Order.BRACE - 1) or drop_order(state, ship, Order.BRACE, ORDERS - 1):
        return
    for at in range(2 * ship.battery_count - 1, -1, -1):
        if ship.plan.volleys[at].ordered:
            clear(ship.plan.volleys[at])
            lapse(state, ship, FIRE + at // 2 * SHOTS)
            return
    drop_order(state, ship, 0, Order.AIM - 1)


@rule
def drop_a_task(state: State, ship: Ship, trial: Ship, mask: Mask) -> bool:
    """False if every officer can still do what is planned."""
    for officer in range(ship.officer_count):
        task = ship.plan.tasks[officer]
        emptied(mask)
        if task.duty != Duty.NONE and not could_act(state, ship, officer, trial, mask):
            clear(task)
            emit(state, Event.DUTY_LOST, ship, officer)
            return True
    return False
