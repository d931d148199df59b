"""From a sheet to a state. Compiled code checks nothing, so whatever could not be is refused here."""

from collections.abc import Iterable

from naval_env.core.errors import NavalError
from naval_env.core.state import NOBODY
from naval_env.rules.chase.endings import ending_of, settle
from naval_env.rules.chase.orders import Order
from naval_env.rules.chase.sequence import sort_initiative
from naval_env.rules.chase.sheet.models import (
    COMPONENT_KEYS,
    CONDITION_KEYS,
    FITTINGS,
    OFFICER_CONDITION_KEYS,
    OFFICER_KEYS,
    POSTS,
    SHEET_KEYS,
    SHIP_KEYS,
    ComponentSheet,
    OfficerCondition,
    Sheet,
    ShipSheet,
    WeaponCondition,
    WeaponSheet,
)
from naval_env.rules.chase.ships import is_boarded, is_underwater, orders_a_round, ranking_officer, weapon_of, works
from naval_env.rules.chase.state import Component, Ship, State, Weapon
from naval_env.rules.chase.terms import (
    CONCENTRATION,
    DAMAGE_DICE,
    LONG_RANGES,
    MARKS,
    MOUNT_HIT_POINTS,
    NONE,
    NORMAL_RANGES,
    ROLES,
    UNROLLED,
    Arm,
    Ending,
    Fate,
    Hold,
    Part,
    Propulsion,
    Role,
    Way,
)
from naval_env.sheets.base import at_most
from naval_env.sheets.objectives import payoff_table


def build(sheet: Sheet) -> State:
    state = State()
    at_most("round", sheet.round, sheet.round_limit, "the round limit")
    _copy(sheet, state, SHEET_KEYS)
    state.ship_count, state.hold, state.turn = 2, Hold.of(sheet.hold), NONE
    state.parley = sheet.round == 1 if sheet.parley is None else sheet.parley
    for index, (ship, entry) in enumerate(zip(state.ships, sheet.ships, strict=True)):
        ship.index = index
        _build_ship(ship, entry, f"ships[{index}]")
    _check_distance(state)
    _end(state, sheet)
    if state.ending:
        state.to_move = NOBODY
    elif sheet.turn:
        _seat(state, sheet.to_move, Role.of(sheet.turn))
    else:
        _refuse(sheet.to_move != 0, "to_move = 1: officers take turns, so also say whose it is, as in turn = 'bosun'.")
    return state


def _refuse(wrong: object, message: str) -> None:
    if wrong:
        raise NavalError(message)


def _copy(source: object, record: object, keys: Iterable[str]) -> None:
    for key in keys:
        setattr(record, key, getattr(source, key))


def _left(key: str, given: int | None, most: int) -> int:
    at_most(key, given, most, "which is all that there is" if most else "since the ship has none")
    return most if given is None else given


def _build_ship(ship: Ship, entry: ShipSheet, where: str) -> None:
    condition, within = entry.condition, f"{where}.condition"
    _copy(entry, ship, SHIP_KEYS)
    _copy(condition, ship, CONDITION_KEYS)
    ship.objective, ship.propelled_by = payoff_table(entry.objective), Propulsion.of(entry.propelled_by)
    ship.challenge_rating = NONE if entry.challenge_rating is None else entry.challenge_rating
    ship.fleeing = entry.heading == "away" if entry.heading else entry.objective == "run"
    ship.fate, ship.way = Fate.of(condition.fate), Way.of(condition.way)
    ship.squadron = _left(f"{within}.squadron", condition.squadron, entry.mounts * MOUNT_HIT_POINTS)
    ship.orders_left = _left(f"{within}.orders_left", condition.orders_left, orders_a_round(ship))
    ship.cannibalizing = Part.of(condition.cannibalizing) if condition.cannibalizing else NONE
    for order in condition.in_force:
        ship.in_force[Order.of(order)] = True
    _fit(ship.components[Part.HULL], entry, condition.hit_points, f"{within}.hit_points")
    for key, part in FITTINGS.items():
        _fit(ship.components[part], getattr(entry, key), getattr(condition, key), f"{within}.{key}")
    _refuse(len(condition.weapons) > len(entry.weapons), f"{within}.weapons: has more entries than the ship's weapons.")
    for slot, weapon in enumerate(entry.weapons):
        used = condition.weapons[slot] if slot < len(condition.weapons) else WeaponCondition()
        _fit(ship.components[Part.WEAPON_0 + slot], weapon, used.hit_points, f"{within}.weapons[{slot}].hit_points")
        _arm(ship.weapons[slot], weapon, used, f"{where}.weapons[{slot}]")
    for role in Role:
        _appoint(ship, role, entry, within)
    _follow_through(ship)
    _check_ship(ship, where)


def _fit(component: Component, entry: ComponentSheet | ShipSheet | None, hit_points: int | None, key: str) -> None:
    _copy(entry, component, COMPONENT_KEYS if entry else ())
    component.hit_points = _left(key, hit_points, component.max_hit_points)


def _arm(weapon: Weapon, entry: WeaponSheet, used: WeaponCondition, where: str) -> None:
    weapon.kind, weapon.count, weapon.attack_bonus = Arm.of(entry.kind), entry.count, entry.attack_bonus
    weapon.damage_dice, weapon.volleys = entry.damage_dice or DAMAGE_DICE[weapon.kind], used.volleys
    weapon.ammunition = 10 * entry.count if entry.ammunition is None else entry.ammunition
    usual_long = max(LONG_RANGES[weapon.kind], entry.normal_range or 0)
    weapon.long_range = usual_long if entry.long_range is None else entry.long_range
    usual_normal = min(NORMAL_RANGES[weapon.kind], weapon.long_range)
    weapon.normal_range = usual_normal if entry.normal_range is None else entry.normal_range
    at_most(f"{where}.normal_range", weapon.normal_range, weapon.long_range, "its long_range")


def _appoint(ship: Ship, role: Role, entry: ShipSheet, within: str) -> None:
    officer, key = ship.officers[role], f"{within}.{POSTS[role]}"
    stated, condition = getattr(entry.officers, POSTS[role]), getattr(entry.condition, POSTS[role])
    officer.role, officer.initiative = role, UNROLLED
    if stated is None:
        _refuse(condition, f"{key}: the ship has no such officer.")
        return
    condition = condition or OfficerCondition()
    _copy(stated, officer, OFFICER_KEYS)
    _copy(condition, officer, OFFICER_CONDITION_KEYS)
    officer.hit_points = _left(f"{key}.hit_points", condition.hit_points, officer.max_hit_points)
    if condition.initiative is not None:
        officer.initiative = condition.initiative
    if condition.standing:
        officer.standing = Order.of(condition.standing)
        _refuse(ship.in_force[officer.standing], f"{key}.standing: another officer has given {condition.standing!r}.")
        ship.in_force[officer.standing] = True


def _follow_through(ship: Ship) -> None:
    """What one key implies of another need not be typed."""
    ship.holed |= not works(ship, Part.HULL)
    ship.officers[Role.BOSUN].busy |= ship.cannibalizing != NONE
    if ship.in_force[Order.WIND] or ship.in_force[Order.INVISIBLE_WORKFORCE]:
        ship.concentration = ship.concentration or CONCENTRATION


def _check_ship(ship: Ship, where: str) -> None:
    given, within = ship.in_force, f"{where}.condition"
    at_most(f"{where}.guards", ship.guards, ship.crew, "its crew")
    at_most(f"{within}.casualties", ship.casualties, ship.crew, "its crew")
    at_most(f"{within}.detached", ship.detached, ship.crew - ship.casualties, "its crew less its casualties")
    at_most(f"{within}.sacrifices", ship.sacrifices, ship.rowboats, "its rowboats")
    mage, workings = ship.officers[Role.MAGE], given[Order.WIND] + given[Order.INVISIBLE_WORKFORCE]
    manned, strips = any(officer.max_hit_points for officer in ship.officers), ship.cannibalizing != NONE
    for wrong, message in (
        (not manned, ".officers: a ship needs at least one."),
        (ship.undead and not mage.max_hit_points, ".undead = true: an undead crew needs a mage."),
        (ship.submerged and not ship.submersible, ".condition.submerged = true: the ship is not `submersible`."),
        (ship.harpoons and weapon_of(ship, Arm.HARPOON) == NONE, ".condition.harpoons: needs a working harpoon."),
        (given[Order.LAUNCH_ATTACK] and not ship.squadron, ".condition.in_force: 'launch-attack' needs mounts."),
        (workings and not mage.hit_points, ".condition.in_force: 'wind' and 'invisible-workforce' need a mage."),
        (workings > 1, ".condition.in_force: a mage keeps up only one of 'wind' and 'invisible-workforce'."),
        (ship.concentration and not workings, ".condition.concentration: `in_force` has nothing that needs it."),
        (
            given[Order.REPEL_BOARDERS] and given[Order.HAVE_AT_EM],
            ".condition.in_force: 'repel-boarders' and 'have-at-em' rule each other out.",
        ),
        (strips and not ship.officers[Role.BOSUN].max_hit_points, ".condition.cannibalizing: needs a bosun."),
        (strips and not ship.components[ship.cannibalizing].max_hit_points, ".condition.cannibalizing: no such part."),
    ):
        _refuse(wrong, where + message)


def _check_distance(state: State) -> None:
    marks = [mark for mark in MARKS if mark != MARKS[1] or is_underwater(state)]
    _refuse(state.distance not in marks, f"distance = {state.distance}: the marks are {', '.join(map(str, marks))}.")
    _refuse(state.hold and state.distance, f"hold = {Hold(state.hold).label!r}: ships are held only at distance = 0.")
    _refuse(is_boarded(state) and state.distance, "ships: 'board' is in force only at distance = 0.")
    _refuse(all(ship.in_force[Order.BOARD] for ship in state.ships), "ships: only one crew can have boarded.")


def _end(state: State, sheet: Sheet) -> None:
    fates = [Fate(ship.fate) for ship in state.ships]
    if all(fates) and fates.count(Fate.ESCAPED) == 1:
        raise NavalError(f"ships: no battle ends with one ship {fates[0].label} and the other {fates[1].label}.")
    state.ending, stated = ending_of(state), Ending.of(sheet.ending)
    if not state.ending:
        settle(state)
    if stated == Ending.ROUND_LIMIT and not state.ending and state.round == state.round_limit:
        state.ending = stated
    found = Ending(state.ending)
    _refuse(stated not in (Ending.NONE, found), f"ending = {sheet.ending!r}: the position makes it {found.label!r}.")


def _seat(state: State, index: int, role: Role) -> None:
    """In the middle of a round nothing is rolled, so an officer with no initiative takes 10."""
    ship, key = state.ships[index], f"turn = {role.label!r}"
    officer, ranking = ship.officers[role], Role(ranking_officer(ship)).label
    _refuse(not officer.hit_points, f"{key}: ship {index} has no such officer up. It has its {ranking!r}.")
    _refuse(officer.busy, f"{key}: that officer is busy, and gives no order this turn.")
    _refuse(officer.standing, f"{key}: that officer's `standing` order lapsed as the turn began, so leave it out.")
    _refuse(not ship.orders_left, f"{key}: ship {index} has no Orders left, so there is nothing to decide.")
    for each in (each for side in state.ships for each in side.officers):
        if each.hit_points and each.initiative == UNROLLED:
            each.initiative = 10 + each.dexterity
    sort_initiative(state)
    state.to_move, state.turn = index, state.initiative.index(index * ROLES + role)
