"""Takes the decisions that a sheet says were made, so that each is known to be legal."""

import numpy as np

from naval_env.core.errors import NavalError, choices
from naval_env.core.rule import Mask
from naval_env.core.state import side_of
from naval_env.rules.hybrid.actions import ACTION_NAMES, DUTY_NAMES, HELM_NAMES, Duty
from naval_env.rules.hybrid.helm import declare, legal_declarations, next_to_declare
from naval_env.rules.hybrid.orders import give_order, legal_orders
from naval_env.rules.hybrid.positions import could_act, could_order, giving_order, settle_plan
from naval_env.rules.hybrid.sheet.models import ShipSheet
from naval_env.rules.hybrid.ships import first_enemy, has_second_enemy, is_fighting
from naval_env.rules.hybrid.state import Ship, State
from naval_env.rules.hybrid.terms import NONE
from naval_env.sheets.copying import at_most, require


def take_declarations(state: State) -> None:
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


def _action_of(order: str) -> int:
    return ACTION_NAMES.index(order.removesuffix(":second"))


def take_plan(state: State, ship: Ship, entry: ShipSheet) -> None:
    """Give the sheet's Officer Actions and Orders again."""
    where, plan, trial = f"ships[{ship.index}]", ship.plan, ship.copy()
    for task, officer in zip(plan.tasks, entry.officers, strict=False):
        task.duty = DUTY_NAMES.index(officer.action)
        if task.duty != Duty.NONE:
            task.target = first_enemy(state, ship).index if officer.target is None else officer.target
    at_most(f"the length of {where}.plan", len(entry.plan), ship.budget, "the ship's Orders this round")
    for name in sorted(entry.plan, key=lambda order: giving_order(_action_of(order))):
        action, plan.at_second = _action_of(name), name.endswith(":second")
        require(has_second_enemy(state, ship) or not plan.at_second, f"{where}.plan: {name!r} has no second enemy.")
        if not could_order(state, ship, action, trial, _empty_mask()):
            legal_orders(state, ship, mask := _empty_mask())
            allowed = choices("", (ACTION_NAMES[at] for at in np.flatnonzero(mask)))
            raise NavalError(f"{where}.plan: {name!r} is not a legal Order here. {allowed}")
        give_order(state, ship, action)
    for index in range(ship.officer_count):
        task = plan.tasks[index]
        require(
            task.duty == Duty.NONE or could_act(state, ship, index, trial, _empty_mask()),
            f"{where}.officers[{index}].action = {DUTY_NAMES[task.duty]!r}: this officer cannot do that here.",
        )
    require(has_second_enemy(state, ship) or not entry.at_second, f"{where}.at_second: there is no second enemy.")
    plan.at_second = entry.at_second
    require(settle_plan(ship, len(entry.plan)), f"{where}.plan: 'reassigning' needs one Order withdrawn.")


def _empty_mask() -> Mask:
    return np.zeros(len(ACTION_NAMES), np.int8)
