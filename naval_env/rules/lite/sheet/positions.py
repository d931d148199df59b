"""Between a sheet and a state. Compiled code checks nothing, so whatever could not be is refused here."""

from typing import Any

from naval_env.core.errors import NavalError
from naval_env.core.state import NOBODY
from naval_env.rules.lite.chase import is_out_of_range, speed
from naval_env.rules.lite.endings import ending_of
from naval_env.rules.lite.sheet.models import Sheet, ShipSheet
from naval_env.rules.lite.state import NONE, RANGES, Course, Ending, Fate, Ship, State, Weather
from naval_env.sheets.base import SHEET_VERSION, at_most, labels_of
from naval_env.sheets.objectives import objective_of, payoff_table

# The keys that a sheet and a state have alike.
STATISTICS = (
    "max_hit_points",
    "armor_class",
    "damage_threshold",
    "top_speed",
    "oars",
    "helm",
    "intelligence",
    "crew",
    "gunners",
    "main_deck_guns",
    "guns_per_side",
)


def build(sheet: Sheet) -> State:
    state, names = State(), sheet.range_names
    if sheet.range not in names:
        raise NavalError(f"range = {sheet.range!r}: with ranges = {len(names)}, it is one of: {', '.join(names)}.")
    at_most("round", sheet.round, sheet.round_limit, "the round limit")
    state.ship_count, state.round, state.round_limit = 2, sheet.round, sheet.round_limit
    state.ranges, state.range, state.weather = len(names), names.index(sheet.range), Weather.of(sheet.weather)
    for index, (ship, entry) in enumerate(zip(state.ships, sheet.ships, strict=True)):
        ship.index = index
        _build_ship(state, ship, entry, f"ships[{index}]")
    state.ending = _ending(state, sheet)
    state.to_move = NOBODY if state.ending else sheet.to_move
    return state


def _build_ship(state: State, ship: Ship, entry: ShipSheet, where: str) -> None:
    condition = entry.condition
    at_most(f"{where}.gunners", entry.gunners, entry.crew, "its crew")
    at_most(f"{where}.condition.hit_points", condition.hit_points, entry.max_hit_points, "its max_hit_points")
    for key in STATISTICS:
        setattr(ship, key, getattr(entry, key))
    if entry.gunners is None:
        ship.gunners = min(entry.crew, entry.main_deck_guns + entry.guns_per_side)
    ship.objective = payoff_table(entry.objective)
    ship.hit_points = entry.max_hit_points if condition.hit_points is None else condition.hit_points
    ship.in_position, ship.exhausted = condition.in_position, condition.exhausted
    ship.fate = Fate.SUNK if ship.hit_points == 0 else Fate.of(condition.fate)
    ship.declared = NONE if entry.declared is None else Course.of(entry.declared)
    if ship.fate == Fate.SUNK and ship.hit_points > 0:
        raise NavalError(f"{where}.condition.fate = 'sunk': a ship sinks at 0 hit points, so give hit_points = 0.")
    if ship.in_position and is_out_of_range(state):
        raise NavalError(f"{where}.condition.in_position = true: no ship is in position while range = 'out'.")
    if ship.declared > Course.POSITION and speed(state, ship) == 0:
        raise NavalError(f"{where}.declared = {entry.declared!r}: a ship that cannot move can only declare 'position'.")


def _ending(state: State, sheet: Sheet) -> int:
    fates = [Fate(ship.fate) for ship in state.ships]
    if all(fates) and (fates[0] != fates[1] or Fate.CAPTURED in fates):
        raise NavalError(f"ships: no battle ends with one ship {fates[0].label} and the other {fates[1].label}.")
    stated, ending = Ending.of(sheet.ending), ending_of(state)
    if stated == Ending.ROUND_LIMIT and ending == Ending.NONE and state.round == state.round_limit:
        ending = stated
    if stated not in (Ending.NONE, ending):
        raise NavalError(f"ending = {sheet.ending!r}: the round and the ships' fates make it {Ending(ending).label!r}.")
    if ending and any(ship.declared != NONE for ship in state.ships):
        raise NavalError("ships: nothing is `declared` once the battle is over.")
    return ending


def describe(state: State, sheet: Sheet | None, viewer: int | None) -> dict[str, Any]:
    """With every default spelled out. Names and `meta` come from the sheet that the state was built from."""
    table = {"version": SHEET_VERSION, "ruleset": "lite"} | labels_of(sheet)
    table |= {"ranges": int(state.ranges), "range": RANGES[state.ranges][state.range]}
    table |= {"weather": Weather(state.weather).label, "round": state.round, "round_limit": state.round_limit}
    table |= {"ending": Ending(state.ending).label} | ({} if state.ending else {"to_move": state.to_move})
    table["ships"] = [_ship(ship, sheet.ships[ship.index] if sheet else None, viewer) for ship in state.ships]
    return table


def _ship(ship: Ship, entry: ShipSheet | None, viewer: int | None) -> dict[str, Any]:
    table = labels_of(entry) | {"objective": objective_of(ship.objective)}
    table |= {key: getattr(ship, key) for key in STATISTICS}
    condition = {key: getattr(ship, key) for key in ("hit_points", "in_position", "exhausted")}
    table["condition"] = condition | {"fate": Fate(ship.fate).label}
    if ship.declared != NONE and viewer in (None, ship.index):
        table["declared"] = Course(ship.declared).label
    return table
