"""Between a sheet and a state. Compiled code checks nothing, so whatever could not be is refused here."""

from naval_env.core.errors import NavalError
from naval_env.rules.lite.chase import is_out_of_range, speed
from naval_env.rules.lite.endings import ending_of
from naval_env.rules.lite.sheet.models import Sheet, ShipSheet
from naval_env.rules.lite.state import NONE, RANGES, Course, Ending, Fate, Ship, State
from naval_env.sheets.copying import at_most, copy_in, copy_out, refuse, require, seat_ships, sheet_of, take_ending
from naval_env.sheets.ship_files import Table


def build(sheet: Sheet) -> State:
    state, names = State(), sheet.range_names
    allowed = f"with ranges = {len(names)}, it is one of: {', '.join(names)}."
    require(sheet.range in names, f"range = {sheet.range!r}: {allowed}")
    copy_in(state, sheet)
    state.ranges, state.range = len(names), names.index(sheet.range)
    for ship, entry, where in seat_ships(state, sheet):
        _build_ship(state, ship, entry, where)
    first, second = (Fate(ship.fate) for ship in state.ships)
    if first and second and (first != second or first == Fate.CAPTURED):
        raise NavalError(f"ships: no battle ends with one ship {first.label} and the other {second.label}.")
    take_ending(state, Ending.of(sheet.ending), ending_of(state), "the round and the ships' fates make")
    has_declared = any(ship.declared != NONE for ship in state.ships)
    refuse(state.ending and has_declared, "ships: nothing is `declared` once the battle is over.")
    return state


def _build_ship(state: State, ship: Ship, entry: ShipSheet, where: str) -> None:
    ship.gunners = min(entry.crew, entry.main_deck_guns + entry.guns_per_side)
    copy_in(ship, entry, where)
    at_most(f"{where}.condition.rounds_kept_away", ship.rounds_kept_away, state.round, "the round")
    if ship.hit_points == 0:
        ship.fate = Fate.SUNK
    elif ship.fate == Fate.SUNK:
        raise NavalError(f"{where}.condition.fate = 'sunk': a ship sinks at 0 hit points, so give hit_points = 0.")
    if ship.in_position and is_out_of_range(state):
        raise NavalError(f"{where}.condition.in_position = true: no ship is in position while range = 'out'.")
    if ship.declared > Course.POSITION and ship.crew == 0:  # there is nobody to carry it out
        ship.declared = Course.POSITION
    if ship.declared > Course.POSITION and speed(state, ship) == 0:
        raise NavalError(f"{where}.declared = {entry.declared!r}: a ship that cannot move can only declare 'position'.")


def describe(state: State, sheet: Sheet | None, viewer: int | None) -> Table:
    def described(ship: Ship, entry: ShipSheet | None) -> Table:
        return copy_out(ship, ShipSheet, entry, without=[] if viewer in (None, ship.index) else ["declared"])

    without = ["to_move"] if state.ending else []
    return sheet_of("lite", state, Sheet, sheet, described, without=without, range=RANGES[state.ranges][state.range])
