"""Between a sheet and a state. Compiled code checks nothing, so whatever could not be is refused here."""

from functools import partial

from naval_env.core.errors import NavalError
from naval_env.core.state import NOBODY, side_of
from naval_env.rules.hybrid.actions import DUTY_NAMES, FIRE_NAMES, ORDER_NAMES, SHOTS, Duty
from naval_env.rules.hybrid.positions import began_grappled, has_usual_budget, resume_round, settle_ships, usual_range
from naval_env.rules.hybrid.sheet.consistency import check_position
from naval_env.rules.hybrid.sheet.decisions import take_declarations, take_plan
from naval_env.rules.hybrid.sheet.models import ContactSheet, Sheet, ShipSheet
from naval_env.rules.hybrid.ships import has_second_enemy
from naval_env.rules.hybrid.state import Ship, State
from naval_env.rules.hybrid.terms import NONE, Phase, Range
from naval_env.sheets.copying import copy_in, copy_out, seat_ships, sheet_of
from naval_env.sheets.ship_files import Table


def build(sheet: Sheet) -> State:
    state, lone = State(), sheet.ships[0]
    copy_in(state, sheet)
    state.to_move, state.declares_first = NOBODY, side_of(state.declares_first)
    if lone.range or lone.contact:
        raise NavalError("ships[0]: `range` and `contact` are measured from ship 0, so they go on ships 1 and 2.")
    for ship, entry, where in seat_ships(state, sheet):
        copy_in(ship, entry, where)
        if ship.index > 0:
            _build_contact(state, ship, entry, sheet)
    settle_ships(state, NONE if sheet.boarding_rounds is None else sheet.boarding_rounds)
    check_position(state, sheet)
    if state.phase == Phase.HELM:
        take_declarations(state)
    elif state.phase != Phase.OVER:
        for ship, entry in zip(state.ships, sheet.ships, strict=False):
            resume_round(state, ship, NONE if entry.budget is None else entry.budget)
            take_plan(state, ship, entry)
    return state


def _build_contact(state: State, ship: Ship, entry: ShipSheet, sheet: Sheet) -> None:
    contact, given = state.contacts[ship.index - 1], entry.contact or ContactSheet()
    copy_in(contact, given)
    if given.boarding is None:
        contact.boarding = began_grappled(state, ship)
    stated = Range.of(sheet.range) if "range" in sheet.model_fields_set else NONE
    contact.range = Range.of(entry.range) if entry.range else usual_range(contact, stated)


def describe(state: State, sheet: Sheet | None, viewer: int | None) -> Table:
    described = partial(_described, state, viewer)
    return sheet_of("hybrid", state, Sheet, sheet, described, range=Range(state.contacts[0].range).label)


def _described(state: State, viewer: int | None, ship: Ship, entry: ShipSheet | None) -> Table:
    """What follows from other keys is left out, so that a front end can change those alone."""
    own: Table = {}
    if ship.index == 2:  # ship 1's range is the sheet's own
        own["range"] = Range(state.contacts[1].range).label
    if ship.index > 0:
        without = ["boarding"] if state.phase == Phase.HELM else []
        own["contact"] = copy_out(state.contacts[ship.index - 1], ContactSheet, without=without)
    if state.phase in (Phase.HELM, Phase.OVER):
        return copy_out(ship, ShipSheet, entry, without=["effects", "budget"], **own)
    without = ["budget"] if has_usual_budget(state, ship) else []
    table = copy_out(ship, ShipSheet, entry, without=without, **own)
    if viewer is None or side_of(viewer) == side_of(ship.index):
        _add_plan(state, ship, table)
    return table


def _add_plan(state: State, ship: Ship, table: Table) -> None:
    table["plan"] = [name for name, count in zip(ORDER_NAMES, ship.plan.orders, strict=True) for _ in range(count)]
    for at, volley in enumerate(ship.plan.volleys):
        if volley.ordered:
            second = at % 2 == 1 and has_second_enemy(state, ship)
            table["plan"].append(FIRE_NAMES[at // 2 * SHOTS + volley.shot] + ":second" * second)
    table["at_second"] = bool(ship.plan.at_second)
    for task, officer in zip(ship.plan.tasks, table["officers"], strict=False):
        if task.duty != Duty.NONE:
            officer |= {"action": DUTY_NAMES[task.duty], "target": int(task.target)}
