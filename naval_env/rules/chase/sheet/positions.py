"""Between a sheet and a state. Compiled code checks nothing, so whatever could not be is refused here."""

from naval_env.core.errors import NavalError
from naval_env.rules.chase.endings import ending_of, settle
from naval_env.rules.chase.orders import Order
from naval_env.rules.chase.sequence import sort_initiative
from naval_env.rules.chase.sheet.models import (
    POSTS,
    Condition,
    OfficerCondition,
    OfficerSheet,
    Sheet,
    ShipSheet,
    WeaponCondition,
    WeaponSheet,
)
from naval_env.rules.chase.ships import is_boarded, is_underwater, officer_to_act, ranking_officer, weapon_of, works
from naval_env.rules.chase.state import Ship, State, Weapon
from naval_env.rules.chase.terms import (
    CONCENTRATION,
    DAMAGE_DICE,
    LONG_RANGES,
    MARKS,
    NONE,
    NORMAL_RANGES,
    ROLES,
    UNROLLED,
    Arm,
    Ending,
    Fate,
    Hold,
    Part,
    Role,
)
from naval_env.sheets.copying import at_most, copy_in, copy_out, refuse, seat_ships, sheet_of, take_ending
from naval_env.sheets.ship_files import Table


def build(sheet: Sheet) -> State:
    state = State()
    state.turn, state.parley = NONE, sheet.round == 1
    copy_in(state, sheet)
    for ship, entry, where in seat_ships(state, sheet):
        _build_ship(ship, entry, where)
    _check_distance(state)
    _end(state, sheet)
    if sheet.turn and not state.ending:
        _seat(state, sheet.to_move, Role.of(sheet.turn))
    else:
        refuse(state.to_move == 1, "to_move = 1: officers take turns, so also say whose it is, as in turn = 'bosun'.")
    return state


def _build_ship(ship: Ship, entry: ShipSheet, where: str) -> None:
    stated, within = entry.condition.weapons, f"{where}.condition"
    ship.fleeing = entry.objective == "run"
    copy_in(ship, entry, where)
    refuse(len(stated) > len(entry.weapons), f"{within}.weapons: has more entries than the ship's weapons.")
    for slot, weapon in enumerate(entry.weapons):
        for record in (ship.components[Part.WEAPON_0 + slot], ship.weapons[slot]):  # each has some of its keys
            copy_in(record, weapon)
            copy_in(record, stated[slot] if slot < len(stated) else WeaponCondition(), f"{within}.weapons[{slot}]")
        _arm(ship.weapons[slot], weapon, f"{where}.weapons[{slot}]")
    for role in Role:
        _appoint(ship, role, entry, f"{within}.{POSTS[role]}")
    _follow_through(ship)
    _check_ship(ship, where)


def _arm(weapon: Weapon, entry: WeaponSheet, where: str) -> None:
    weapon.damage_dice = entry.damage_dice or DAMAGE_DICE[weapon.kind]
    if entry.ammunition is None:
        weapon.ammunition = 10 * weapon.count
    if entry.long_range is None:
        weapon.long_range = max(LONG_RANGES[weapon.kind], weapon.normal_range)
    if entry.normal_range is None:
        weapon.normal_range = min(NORMAL_RANGES[weapon.kind], weapon.long_range)
    at_most(f"{where}.normal_range", weapon.normal_range, weapon.long_range, "its long_range")


def _appoint(ship: Ship, role: Role, entry: ShipSheet, key: str) -> None:
    stated, condition = getattr(entry.officers, POSTS[role]), getattr(entry.condition, POSTS[role])
    refuse(condition and not stated, f"{key}: the ship has no such officer.")
    officer, condition = ship.officers[role], condition or OfficerCondition()
    officer.role = role
    if stated:
        copy_in(officer, stated)
    copy_in(officer, condition, key)
    if officer.standing:
        refuse(ship.in_force[officer.standing], f"{key}.standing: another officer has given {condition.standing!r}.")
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
        refuse(wrong, where + message)


def _check_distance(state: State) -> None:
    marks = [mark for mark in MARKS if mark != MARKS[1] or is_underwater(state)]
    refuse(state.distance not in marks, f"distance = {state.distance}: the marks are {', '.join(map(str, marks))}.")
    refuse(state.hold and state.distance, f"hold = {Hold(state.hold).label!r}: ships are held only at distance = 0.")
    refuse(is_boarded(state) and state.distance, "ships: 'board' is in force only at distance = 0.")
    refuse(all(ship.in_force[Order.BOARD] for ship in state.ships), "ships: only one crew can have boarded.")


def _end(state: State, sheet: Sheet) -> None:
    fates = [Fate(ship.fate) for ship in state.ships]
    if all(fates) and fates.count(Fate.ESCAPED) == 1:
        raise NavalError(f"ships: no battle ends with one ship {fates[0].label} and the other {fates[1].label}.")
    state.ending = ending_of(state)
    if not state.ending:
        settle(state)
    take_ending(state, Ending.of(sheet.ending), state.ending, "the position makes")


def _seat(state: State, index: int, role: Role) -> None:
    """In the middle of a round nothing is rolled, so an officer with no initiative takes 10."""
    ship, key = state.ships[index], f"turn = {role.label!r}"
    officer, ranking = ship.officers[role], Role(ranking_officer(ship)).label
    refuse(not officer.hit_points, f"{key}: ship {index} has no such officer up. It has its {ranking!r}.")
    refuse(officer.busy, f"{key}: that officer is busy, and gives no order this turn.")
    refuse(officer.standing, f"{key}: that officer's `standing` order lapsed as the turn began, so leave it out.")
    refuse(not ship.orders_left, f"{key}: ship {index} has no Orders left, so there is nothing to decide.")
    for each in (each for side in state.ships for each in side.officers):
        if each.max_hit_points and each.initiative == UNROLLED:
            each.initiative = 10 + each.dexterity
    sort_initiative(state)
    state.to_move, state.turn = index, state.initiative.index(index * ROLES + role)


def describe(state: State, sheet: Sheet | None, viewer: int | None) -> Table:
    """Every order is given aloud, so all viewers get the same."""
    turn = None if state.ending or state.turn == NONE else Role(officer_to_act(state).role).label
    return sheet_of("chase", state, Sheet, sheet, _described, without=[] if turn else ["to_move"], turn=turn)


def _described(ship: Ship, entry: ShipSheet | None) -> Table:
    armed = [pair for pair in zip(ship.weapons, ship.components[Part.WEAPON_0 :], strict=True) if pair[0].count]
    weapons = [copy_out(weapon, WeaponSheet) | copy_out(part, WeaponSheet) for weapon, part in armed]
    used = [copy_out(part, WeaponCondition) | copy_out(weapon, WeaponCondition) for weapon, part in armed]
    posts = {post: officer for post, officer in zip(POSTS, ship.officers, strict=True) if officer.max_hit_points}
    officers = {post: copy_out(officer, OfficerSheet) for post, officer in posts.items()}
    conditions: Table = {post: copy_out(officer, OfficerCondition) for post, officer in posts.items()}
    condition = copy_out(ship, Condition, weapons=used, **conditions)
    return copy_out(ship, ShipSheet, entry, weapons=weapons, officers=officers, condition=condition)
