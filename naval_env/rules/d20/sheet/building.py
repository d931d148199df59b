"""From a sheet to a state. Compiled code checks nothing, so whatever could not be is refused here."""

from naval_env.core.errors import NavalError
from naval_env.core.state import NOBODY
from naval_env.rules.d20.actions import Action
from naval_env.rules.d20.chart import CHART, Step, next_step
from naval_env.rules.d20.endings import fate_of, judge
from naval_env.rules.d20.gunnery import rating_of
from naval_env.rules.d20.ratings import can_steer, is_drifting
from naval_env.rules.d20.repairs import repair_limit
from naval_env.rules.d20.sheet.models import Condition, Sheet, ShipSheet
from naval_env.rules.d20.special_damage import PRIMARY_FAILURE, SECONDARY_FAILURE
from naval_env.rules.d20.state import Ship, State
from naval_env.rules.d20.technology import LEAST_HIT_POINTS, MOST_HIT_POINTS, USUAL_HARDNESS
from naval_env.rules.d20.terms import (
    ARCS,
    CRIPPLING,
    NONE,
    TRACKS,
    WEAPONS,
    Artillery,
    Ending,
    Fate,
    Option,
    Phase,
    Quality,
    Range,
    Rating,
    Weapon,
)
from naval_env.sheets.base import at_most
from naval_env.sheets.objectives import payoff_table

# The keys that a sheet and a state have alike.
STATISTICS = (
    "armor_class",
    "ship_handling",
    "tactics",
    "piloting",
    "dedicated_pilot",
    "base_attack_bonus",
    "gunnery_proficiency",
)
QUALITIES = ("speed", "maneuver", "crew")
COUNTERS = ("ammunition", "repairs", "crew_repairs", "crew_hits", "base_damage", "unaware")

_COURSES = {Range.BOARDING: ("melee", "break-off"), Range.COMBAT: (), Range.OUT: ("close", "flee")}
_NEEDED: dict[int, tuple[str, ...]] = {Phase.OPTION: ("victor", "margin"), Phase.ENGAGEMENT: ("victor", "option")}


def build(sheet: Sheet) -> State:
    at_most("round", sheet.round, sheet.round_limit, "the round limit")
    state = State()
    state.ship_count, state.round, state.round_limit = 2, sheet.round, sheet.round_limit
    state.range, state.hazard, state.to_move = Range.of(sheet.range), sheet.hazard, sheet.to_move
    _set_phase(state, sheet)
    for index, (ship, entry) in enumerate(zip(state.ships, sheet.ships, strict=True)):
        ship.index, where = index, f"ships[{index}]"
        _equip(ship, entry)
        _set_condition(ship, entry.condition, f"{where}.condition")
        _check_crew_hits(state, ship, f"{where}.condition")
        _declare(state, ship, entry.declared, f"{where}.declared")
    if state.phase == Phase.OPTION and not can_steer(state.ships[state.victor]):
        raise NavalError(f"victor = {state.victor}: a ship at steering 4 or worse cannot win a Maneuver check.")
    _set_ending(state, sheet)
    return state


def _set_phase(state: State, sheet: Sheet) -> None:
    implied = Phase.ENGAGEMENT if sheet.option else Phase.OPTION if sheet.margin else Phase.MANEUVER
    phase = state.phase = Phase.of(sheet.phase) if sheet.phase else implied
    needed = _NEEDED.get(phase, ())
    for key in ("victor", "margin", "option"):
        value = getattr(sheet, key)
        if value is None and key in needed:
            raise NavalError(f"{key} is missing: the {phase.label} phase needs `{needed[0]}` and `{needed[1]}`.")
        if value is not None and key not in needed:
            raise NavalError(
                f"{key} = {value!r}: the {phase.label} phase has none. See `phase`, `margin` and `option`."
            )
    if needed and state.range != Range.COMBAT:
        raise NavalError(f"range = {sheet.range!r}: the {phase.label} phase is fought at range = 'combat'.")
    if not sheet.option and (sheet.step or sheet.arc):
        raise NavalError("option is missing: `step` and `arc` say how far one has come.")
    state.victor, state.margin, state.step = sheet.victor or 0, sheet.margin or 0, sheet.step
    state.option, state.arc = (
        Option.of(sheet.option) if sheet.option else 0,
        Weapon.of(sheet.arc) if sheet.arc else NONE,
    )
    at_most("step", sheet.step, len(CHART[Option(state.option)][1]), f"the steps of {sheet.option}")
    if next_step(state) == Step.ANSWER_SELECTED and not sheet.arc:
        raise NavalError("arc is missing: at this step the victor has selected the one that its enemy may fire from.")


def _equip(ship: Ship, entry: ShipSheet) -> None:
    for key in STATISTICS:
        setattr(ship, key, getattr(entry, key))
    for key in QUALITIES:
        setattr(ship, key, Quality.of(getattr(entry, key)))
    ship.objective = payoff_table(entry.objective)
    level = ship.technology = entry.technology - 1
    counts, calibres = [getattr(entry.weapons, arc) for arc in ARCS], [getattr(entry.artillery, key) for key in WEAPONS]
    ship.weapons = [*counts, entry.torpedoes]
    ship.artillery = [Artillery.of(name) if name else level for name in calibres]
    ship.size = Rating.of(entry.size) if entry.size else max(Rating.MINIMAL, rating_of(max(counts)))
    ship.max_hit_points = entry.max_hit_points or ship.size * (LEAST_HIT_POINTS[level] + MOST_HIT_POINTS[level]) // 2
    ship.hardness = USUAL_HARDNESS[level] if entry.hardness is None else entry.hardness
    if entry.hero:
        ship.max_hero_hit_points, ship.hero_repair = entry.hero.max_hit_points, entry.hero.repair


def _set_condition(ship: Ship, condition: Condition, where: str) -> None:
    hull, hero = condition.hit_points, condition.hero_hit_points
    at_most(f"{where}.hit_points", hull, ship.max_hit_points, "its max_hit_points")
    at_most(f"{where}.hero_hit_points", hero, ship.max_hero_hit_points, "the max_hit_points of its `hero`")
    if condition.ammunition and condition.cargo != CRIPPLING:
        raise NavalError(f"{where}.ammunition = {condition.ammunition}: it is counted only at cargo = {CRIPPLING}.")
    for key in COUNTERS:
        setattr(ship, key, getattr(condition, key))
    ship.repairs = min(ship.repairs, repair_limit(ship))
    ship.hit_points = ship.max_hit_points if hull is None else hull
    ship.hero_hit_points = ship.max_hero_hit_points if hero is None else hero
    ship.damage = [getattr(condition, track) for track in TRACKS]
    for key, level, usual in (
        ("failed_primary", PRIMARY_FAILURE, "port"),
        ("failed_secondary", SECONDARY_FAILURE, "bow"),
    ):
        given = getattr(condition, key)
        if given and condition.weapons < level:
            raise NavalError(f"{where}.{key} = {given!r}: that arc fails only at weapons = {level} or more.")
        setattr(ship, key, Weapon.of(given or usual) if condition.weapons >= level else NONE)
    ship.fate, made = Fate.of(condition.fate), Fate(fate_of(ship))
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


def _declare(state: State, ship: Ship, course: str | None, where: str) -> None:
    allowed = _COURSES[Range(state.range)] if state.phase == Phase.MANEUVER and not is_drifting(ship) else ()
    if course and not allowed:
        raise NavalError(f"{where} = {course!r}: only at a round's start, not at combat range, and not while drifting.")
    if course and course not in allowed:
        raise NavalError(f"{where} = {course!r}: at this range it is {allowed[0]!r} or {allowed[1]!r}.")
    ship.declared = Action.of(course) if course else NONE


def _set_ending(state: State, sheet: Sheet) -> None:
    judge(state)
    first, second = (Fate(ship.fate) for ship in state.ships)
    together = first == second == Fate.ESCAPED or {first, second} <= {Fate.SUNK, Fate.DISABLED}
    if (first and second and not together) or ((first or second) and not state.ending):
        raise NavalError(f"ships: no battle has one ship {first.label} and the other {second.label} in this position.")
    stated = Ending.of(sheet.ending)
    if stated == Ending.ROUND_LIMIT and not state.ending and state.round == state.round_limit:
        state.ending = stated
    if stated not in (Ending.NONE, state.ending):
        made = Ending(state.ending).label
        raise NavalError(f"ending = {sheet.ending!r}: the round and the ships' conditions make it {made!r}.")
    if state.ending and (state.phase != Phase.MANEUVER or any(ship.declared != NONE for ship in state.ships)):
        raise NavalError("ships: their conditions end the battle, which leaves no `phase` and nothing `declared`.")
    if state.ending:
        state.to_move = NOBODY
