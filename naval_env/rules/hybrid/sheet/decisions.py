"""Takes the decisions that a sheet says were made, so that each is known to be legal."""

import numpy as np

from naval_env.core.errors import NavalError, choices
from naval_env.core.rule import Mask
from naval_env.core.state import side_of
from naval_env.rules.hybrid.actions import (
    ACTION_NAMES,
    ATTACK,
    DUTY,
    DUTY_NAMES,
    FIRE,
    HELM_NAMES,
    ORDER,
    SHOTS,
    Duty,
    Order,
)
from naval_env.rules.hybrid.checks import holds
from naval_env.rules.hybrid.helm import declare, legal_declarations, next_to_declare
from naval_env.rules.hybrid.officers import STATION_OF, legal_duties
from naval_env.rules.hybrid.orders import give_order, legal_orders
from naval_env.rules.hybrid.sheet.consistency import is_enemy, require
from naval_env.rules.hybrid.sheet.models import Sheet, ShipSheet
from naval_env.rules.hybrid.ships import has_second_enemy, is_fighting
from naval_env.rules.hybrid.state import Ship, State
from naval_env.rules.hybrid.terms import NONE, Coordination, Damage, Phase
from naval_env.sheets.base import at_most


def take_declarations(state: State, sheet: Sheet) -> None:
    """Make the sheet's declarations again, in turn."""
    declared = {ship.index: ship.declared for ship in state.ships[: state.ship_count] if ship.declared != NONE}
    if declared and state.declares_first == NONE:
        state.declares_first = side_of(min(declared))
    for index in declared:
        state.ships[index].declared = NONE
    while declared:
        index = next_to_declare(state)
        if index not in declared:
            early = min(declared)
            why = f"ship {index} declares before it. Give that one's `declared` too, or change `declares_first`."
            why = why if is_fighting(state.ships[early]) else "the ship has left the battle."
            raise NavalError(f"ships[{early}].declared = {HELM_NAMES[declared[early]]!r}: {why}")
        mask, declaration = np.zeros(len(HELM_NAMES), np.int8), declared.pop(index)
        legal_declarations(state, state.ships[index], mask)
        if not mask[declaration]:
            allowed = choices("", (HELM_NAMES[at] for at in np.flatnonzero(mask)))
            raise NavalError(f"ships[{index}].declared = {HELM_NAMES[declaration]!r}: is not legal here. {allowed}")
        declare(state, state.ships[index], declaration)


def _giving_order(name: str) -> int:
    """Sorts Orders so that each comes after those that it depends on."""
    action = ACTION_NAMES.index(name.removesuffix(":second"))
    return action + 1000 * (action < ORDER) + 2000 * (ORDER + Order.AIM <= action < ORDER + Order.BRACE)


def take_plan(state: State, ship: Ship, entry: ShipSheet) -> None:
    """Give the sheet's Orders again."""
    where, plan = f"ships[{ship.index}]", ship.plan
    at_most(f"the length of {where}.plan", len(entry.plan), ship.budget, "the ship's Orders this round")
    for name in sorted(entry.plan, key=_giving_order):
        plan.at_second = name.endswith(":second")
        action = ACTION_NAMES.index(name.removesuffix(":second"))
        require(has_second_enemy(state, ship) or not plan.at_second, f"{where}.plan: {name!r} has no second enemy.")
        if not _could_order(state, ship, action):
            allowed = choices("", (ACTION_NAMES[at] for at in np.flatnonzero(_orders_mask(state, ship))))
            raise NavalError(f"{where}.plan: {name!r} is not a legal Order here. {allowed}")
        give_order(state, ship, action)
    for index in range(ship.officer_count):
        task = plan.tasks[index]
        require(
            task.duty == Duty.NONE or _could_act(state, ship, index),
            f"{where}.officers[{index}].action = {DUTY_NAMES[task.duty]!r}: this officer cannot do that here.",
        )
    require(has_second_enemy(state, ship) or not entry.at_second, f"{where}.at_second: there is no second enemy.")
    plan.at_second = entry.at_second
    reassigning = ship.effects.coordination == Coordination.REASSIGNING
    plan.orders_left = int(reassigning) if ship.effects.committed else ship.budget - len(entry.plan)
    require(len(entry.plan) + reassigning <= ship.budget, f"{where}.plan: 'reassigning' needs one Order withdrawn.")


def _could_order(state: State, ship: Ship, action: int) -> bool:
    if state.phase == Phase.RESOLUTION:
        # Dice and Coordinate may since have made an Order moot, so ask only whether it could ever have been given.
        if ORDER <= action < ORDER + Order.BRACE:
            order = action - ORDER
            return order < Order.REPAIR_BATTERY or (order - Order.REPAIR_BATTERY) % 4 < ship.battery_count
        if action in (ORDER + Order.CONTAIN_FIRE, ORDER + Order.CLEAR_STATION):
            return True
        if action < ORDER:
            ship = ship.copy()
            battery = ship.batteries[(action - FIRE) // SHOTS]
            battery.reload_boxes, battery.scattered = 0, False
            battery.damage = Damage.SOUND if battery.damage == Damage.DAMAGED else battery.damage
    return bool(_orders_mask(state, ship)[action])


def _orders_mask(state: State, ship: Ship) -> Mask:
    mask = np.zeros(len(ACTION_NAMES), np.int8)
    legal_orders(state, ship, mask)
    return mask


def _could_act(state: State, ship: Ship, index: int) -> bool:
    duty, target, officer = ship.plan.tasks[index].duty, ship.plan.tasks[index].target, ship.officers[index]
    able = officer.mending if duty == Duty.MEND else duty == Duty.ATTACK or holds(officer, STATION_OF[duty])
    if not (able and is_enemy(state, ship, target) and is_fighting(state.ships[target])):
        return False
    drives = Duty.DRIVE_THE_CREWS <= duty < Duty.ASSESS
    if state.phase == Phase.RESOLUTION and duty != Duty.ATTACK:
        return drives
    before = ship.copy()
    before.plan.tasks[index].duty = Duty.NONE
    before.plan.at_second = target == 2 and has_second_enemy(state, ship)
    mask = np.zeros(len(ACTION_NAMES), np.int8)
    legal_duties(state, before, mask)
    return bool(mask[ATTACK + index if duty == Duty.ATTACK else DUTY + duty]) and not officer.acted
