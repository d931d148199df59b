"""Between a sheet and a state. Compiled code checks nothing, so whatever could not be is refused here."""

from naval_env.core.errors import NavalError
from naval_env.rules.d20.chart import CHART, Step, next_step
from naval_env.rules.d20.endings import fate_of, judge
from naval_env.rules.d20.gunnery import rating_of
from naval_env.rules.d20.ratings import can_steer, is_drifting
from naval_env.rules.d20.repairs import repair_limit
from naval_env.rules.d20.sheet.models import Condition, Sheet, ShipSheet
from naval_env.rules.d20.special_damage import PRIMARY_FAILURE, SECONDARY_FAILURE
from naval_env.rules.d20.state import Ship, State
from naval_env.rules.d20.technology import LEAST_HIT_POINTS, MOST_HIT_POINTS, USUAL_HARDNESS
from naval_env.rules.d20.terms import CRIPPLING, NONE, Ending, Fate, Option, Phase, Range, Rating, Weapon
from naval_env.sheets.copying import at_most, copy_in, copy_out, refuse, seat_ships, sheet_of, take_ending
from naval_env.sheets.ship_files import Table

_COURSES = {Range.BOARDING: ("melee", "break-off"), Range.COMBAT: (), Range.OUT: ("close", "flee")}
_FAILURES = {"failed_primary": (PRIMARY_FAILURE, Weapon.PORT), "failed_secondary": (SECONDARY_FAILURE, Weapon.BOW)}
_NEEDED: dict[int, tuple[str, ...]] = {Phase.OPTION: ("victor", "margin"), Phase.ENGAGEMENT: ("victor", "option")}


def build(sheet: Sheet) -> State:
    state = State()
    copy_in(state, sheet)
    _set_phase(state, sheet)
    for ship, entry, where in seat_ships(state, sheet):
        _equip(ship, entry)
        _set_condition(ship, entry.condition, f"{where}.condition")
        _check_crew_hits(state, ship, f"{where}.condition")
        _check_course(state, ship, entry.declared, f"{where}.declared")
    if state.phase == Phase.OPTION and not can_steer(state.ships[state.victor]):
        raise NavalError(f"victor = {state.victor}: a ship at steering 4 or worse cannot win a Maneuver check.")
    _set_ending(state, sheet)
    return state


def _set_phase(state: State, sheet: Sheet) -> None:
    if not sheet.phase:
        state.phase = Phase.ENGAGEMENT if sheet.option else Phase.OPTION if sheet.margin else Phase.MANEUVER
    phase, needed = f"the {Phase(state.phase).label} phase", _NEEDED.get(state.phase, ())
    for key in ("victor", "margin", "option"):
        value = getattr(sheet, key)
        if value is None and key in needed:
            raise NavalError(f"{key} is missing: {phase} needs `{needed[0]}` and `{needed[1]}`.")
        if value is not None and key not in needed:
            raise NavalError(f"{key} = {value!r}: {phase} has none. See `phase`, `margin` and `option`.")
    refuse(needed and state.range != Range.COMBAT, f"range = {sheet.range!r}: {phase} is fought at range = 'combat'.")
    if (sheet.step or sheet.arc) and not sheet.option:
        raise NavalError("option is missing: `step` and `arc` say how far one has come.")
    at_most("step", sheet.step, len(CHART[Option(state.option)][1]), f"the steps of {sheet.option}")
    if next_step(state) == Step.ANSWER_SELECTED and not sheet.arc:
        raise NavalError("arc is missing: at this step the victor has selected the one that its enemy may fire from.")


def _equip(ship: Ship, entry: ShipSheet) -> None:
    copy_in(ship, entry)
    level = ship.technology
    ship.size = ship.size or max(Rating.MINIMAL, rating_of(max(ship.weapons[: Weapon.TORPEDO])))
    ship.max_hit_points = entry.max_hit_points or ship.size * (LEAST_HIT_POINTS[level] + MOST_HIT_POINTS[level]) // 2
    ship.hardness = USUAL_HARDNESS[level] if entry.hardness is None else entry.hardness


def _set_condition(ship: Ship, condition: Condition, where: str) -> None:
    copy_in(ship, condition, where)
    if condition.ammunition and condition.cargo != CRIPPLING:
        raise NavalError(f"{where}.ammunition = {condition.ammunition}: it is counted only at cargo = {CRIPPLING}.")
    ship.repairs = min(ship.repairs, repair_limit(ship))
    for key, (level, usual) in _FAILURES.items():
        given, has_failed = getattr(condition, key), condition.weapons >= level
        if given and not has_failed:
            raise NavalError(f"{where}.{key} = {given!r}: that arc fails only at weapons = {level} or more.")
        if has_failed and not given:
            setattr(ship, key, usual)
    made = Fate(fate_of(ship))
    if ship.fate not in (Fate.FIGHTING, made, {Fate.FIGHTING: Fate.ESCAPED, Fate.DISABLED: Fate.CAPTURED}.get(made)):
        raise NavalError(f"{where}.fate = {condition.fate!r}: its hit points and damage leave it {made.label}.")


def _check_crew_hits(state: State, ship: Ship, where: str) -> None:
    if bool(ship.crew_hits) != bool(ship.base_damage):
        raise NavalError(f"{where}: give both `crew_hits` and their `base_damage`, or neither.")
    if ship.crew_hits and (state.phase != Phase.ENGAGEMENT or not ship.hero_hit_points or fate_of(ship)):
        raise NavalError(
            f"{where}.crew_hits = {ship.crew_hits}: they wait only during an `option`, on a ship that is still in the "
            "fight and has a hero on their feet."
        )


def _check_course(state: State, ship: Ship, course: str | None, where: str) -> None:
    allowed = _COURSES[Range(state.range)] if state.phase == Phase.MANEUVER and not is_drifting(ship) else ()
    if course and not allowed:
        raise NavalError(f"{where} = {course!r}: only at a round's start, not at combat range, and not while drifting.")
    if course and course not in allowed:
        raise NavalError(f"{where} = {course!r}: at this range it is {allowed[0]!r} or {allowed[1]!r}.")


def _set_ending(state: State, sheet: Sheet) -> None:
    judge(state)
    first, second = (Fate(ship.fate) for ship in state.ships)
    together = first == second == Fate.ESCAPED or {first, second} <= {Fate.SUNK, Fate.DISABLED}
    if (first and second and not together) or ((first or second) and not state.ending):
        raise NavalError(f"ships: no battle has one ship {first.label} and the other {second.label} in this position.")
    take_ending(state, Ending.of(sheet.ending), state.ending, "the round and the ships' conditions make")
    if state.ending and (state.phase != Phase.MANEUVER or any(ship.declared != NONE for ship in state.ships)):
        raise NavalError("ships: their conditions end the battle, which leaves no `phase` and nothing `declared`.")


def describe(state: State, sheet: Sheet | None, viewer: int | None) -> Table:
    def described(ship: Ship, entry: ShipSheet | None) -> Table:
        return copy_out(ship, ShipSheet, entry, without=[] if viewer in (None, ship.index) else ["declared"])

    without = {"victor", "margin", "option"} - {*_NEEDED.get(state.phase, ())}
    without |= {"step", "arc"} if "option" in without else set()
    return sheet_of("d20", state, Sheet, sheet, described, without=[*without, "to_move"] if state.ending else without)
