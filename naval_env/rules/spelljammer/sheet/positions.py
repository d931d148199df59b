"""Between a sheet and a state. Compiled code checks nothing, so whatever could not be is refused here."""

from naval_env.core.errors import NavalError
from naval_env.rules.spelljammer.crews import missing, post_spare_hands, spare_hands
from naval_env.rules.spelljammer.endings import ending_of
from naval_env.rules.spelljammer.hexes import HEAD_ON
from naval_env.rules.spelljammer.movement import top_speed
from naval_env.rules.spelljammer.odds import take_stock
from naval_env.rules.spelljammer.ramming import tens_of_tons
from naval_env.rules.spelljammer.sequence import begin_turn, enter, is_for_both
from naval_env.rules.spelljammer.sheet.models import MAP_EDGE, Condition, Sheet, ShipSheet, WeaponCondition
from naval_env.rules.spelljammer.state import MAX_SHIP_RATING, NONE, Ending, Fate, Phase, Ship, State, Weapon
from naval_env.sheets.base import MAX_ROUND_LIMIT
from naval_env.sheets.copying import at_most, copy_in, copy_out, seat_ships, sheet_of, take_ending
from naval_env.sheets.ship_files import Table

LEVELS_PER_SR = {"minor": 3, "major": 2}
MINOR_HELM_TONS = 50
USUAL_DISTANCE = 12
_OF_A_TURN = ("turn", "phase", "to_move", "sr_left", "turns_made", "slowed", "may_ram")


def build(sheet: Sheet) -> State:
    state = State()
    copy_in(state, sheet)
    for ship, entry, where in seat_ships(state, sheet):
        _build_ship(ship, entry, where)
        _take_condition(ship, entry.condition, f"{where}.condition")
        _post_crews(ship, entry.condition.weapons, f"{where}.condition.weapons")
        if abs(ship.speed) > top_speed(ship):
            raise NavalError(f"{where}.speed = {ship.speed}: is beyond its SR, which is now {top_speed(ship)}.")
    take_stock(state)
    _take_grapple(state, sheet)
    _take_turn(state, sheet)
    fates = [Fate(ship.fate) for ship in state.ships]
    if all(fates) and Fate.ESCAPED in fates:
        raise NavalError(f"ships: no battle ends with one ship {fates[0].label} and the other {fates[1].label}.")
    take_ending(state, Ending.of(sheet.ending), ending_of(state), "the round and the ships' fates make")
    if not state.ending:
        for ship in state.ships:
            _check_room(state, ship)
    return state


def _given(value: int | None, usual: int) -> int:
    return usual if value is None else value


def _build_ship(ship: Ship, entry: ShipSheet, where: str) -> None:
    if entry.helm == "minor":
        at_most(f"{where}.tons", entry.tons, MINOR_HELM_TONS, "which is all that helm = 'minor' can move")
    # These stand unless the sheet gives others.
    ship.max_ship_rating = entry.helmsman_level // LEVELS_PER_SR[entry.helm]
    ship.proficiency, ship.hooks = 2 + (entry.helmsman_level - 1) // 4, 1 + tens_of_tons(entry.tons)
    ship.q, ship.facing = USUAL_DISTANCE * ship.index, HEAD_ON * ship.index
    copy_in(ship, entry, where)


def _take_condition(ship: Ship, condition: Condition, where: str) -> None:
    copy_in(ship, condition, where)
    at_most(f"{where}.casualties", condition.casualties, ship.max_crew, "its crew")
    ship.crew = ship.max_crew - condition.casualties
    if ship.maneuverability < ship.best_maneuverability:
        raise NavalError(
            f"{where}.maneuverability = {condition.maneuverability!r}: is better than the ship's own class."
        )
    ship.fate = Fate.DESTROYED if ship.hull == 0 else Fate.CAPTURED if ship.crew == 0 else ship.fate
    if ship.fate == Fate.DESTROYED and ship.hull > 0:
        raise NavalError(f"{where}.fate = 'destroyed': a ship breaks up at 0 hull points, so give hull = 0.")


def _post_crews(ship: Ship, stated: list[WeaponCondition], where: str) -> None:
    if len(stated) > ship.weapon_count:
        raise NavalError(f"{where}: has {len(stated)} entries, and the ship's `weapons` has {ship.weapon_count}.")
    for index, condition in enumerate(stated):
        _take_weapon_condition(ship.weapons[index], condition, f"{where}[{index}]")
    post_spare_hands(ship)
    for weapon, condition in zip(ship.weapons, stated, strict=False):
        weapon.hands = _given(condition.hands, weapon.hands)
        is_loading = weapon.rounds_loading > 0 and weapon.hands > 0
        weapon.short_by = _given(condition.short_by, missing(weapon) if is_loading else 0)
    if (excess := -spare_hands(ship)) > 0:
        raise NavalError(f"{where}: the weapons have {excess} more `hands` than the crew can spare. Give each its own.")


def _take_weapon_condition(weapon: Weapon, condition: WeaponCondition, where: str) -> None:
    copy_in(weapon, condition)
    at_most(f"{where}.hands", condition.hands, weapon.crew, "its crew")
    at_most(f"{where}.short_by", condition.short_by, weapon.crew, "its crew")
    if condition.damaged and (condition.loaded or condition.rounds_loading):
        raise NavalError(f"{where}.damaged = true: a damaged weapon is neither loaded nor loading.")
    if condition.damaged and condition.hands and not condition.fired:
        raise NavalError(f"{where}.damaged = true: a damaged weapon has no hands, unless they fired it this round.")
    if condition.loaded + condition.fired + (condition.rounds_loading > 0) > 1:
        raise NavalError(f"{where}: give only one of `loaded`, `fired` and `rounds_loading`.")


def _take_grapple(state: State, sheet: Sheet) -> None:
    state.first_clash = sheet.grappled if sheet.first_clash is None else sheet.first_clash
    if state.grappled and (state.distance > 0 or any(ship.speed for ship in state.ships)):
        raise NavalError("grappled = true: grappled ships have the same `hex`, and speed = 0.")
    if state.first_clash and not state.grappled:
        raise NavalError("first_clash = true: the crews fight only once grappled = true.")


def _take_turn(state: State, sheet: Sheet) -> None:
    if sheet.initiative is None:
        if stated := [key for key in _OF_A_TURN if getattr(sheet, key) != Sheet.model_fields[key].default]:
            raise NavalError(f"{stated[0]}: no turn has begun until `initiative` names the ship that won it.")
        return
    begin_turn(state, _given(sheet.turn, _given(sheet.to_move, 0) if _names_mover(sheet) else sheet.initiative))
    enter(state, Phase.of(sheet.phase))
    if sheet.to_move not in (None, state.to_move) and not is_for_both(state.phase):
        raise NavalError(f"to_move = {sheet.to_move}: in this phase of ship {state.turn}'s turn, it is the other ship.")
    state.to_move = _given(sheet.to_move, state.to_move)
    at_most("sr_left", sheet.sr_left, state.sr_left, f"the speed of ship {state.turn}, whose turn it is")
    has_spent = sheet.sr_left not in (None, state.sr_left)
    if state.phase <= Phase.SPEED and (has_spent or sheet.turns_made or sheet.slowed):
        raise NavalError(f"phase = {sheet.phase!r}: a ship neither moves nor turns until its speed is set.")
    state.sr_left, state.turns_made = _given(sheet.sr_left, state.sr_left), sheet.turns_made
    state.slowed = sheet.slowed
    usual = state.may_ram or state.phase == Phase.RAM or (has_spent and state.phase == Phase.FIRE)
    state.may_ram = usual if sheet.may_ram is None else sheet.may_ram


def _check_room(state: State, ship: Ship) -> None:
    """A ship must have room for all the moves that are left, so that every position it reaches can be stated."""
    this_round = MAX_SHIP_RATING
    if state.initiative != NONE and ship.index == state.turn and state.phase > Phase.SPEED:
        this_round = state.sr_left
    elif ship.index == state.initiative != state.turn:
        this_round = 0
    most = MAP_EDGE - this_round - MAX_SHIP_RATING * (MAX_ROUND_LIMIT - state.round)
    where, why = f"ships[{ship.index}]", "which leaves it room to move"
    if max(abs(ship.q), abs(ship.r)) > most:
        raise NavalError(f"{where}.hex = [{ship.q}, {ship.r}]: each should be from -{most} to {most}, {why}.")
    at_most(f"{where}.condition.hexes_fled", ship.hexes_fled, most, why)


def _names_mover(sheet: Sheet) -> bool:
    """Whether `to_move` shows whose turn it is."""
    return sheet.to_move is not None and sheet.phase in ("orders", "speed", "ram", "move")


def describe(state: State, sheet: Sheet | None, viewer: int | None) -> Table:
    """Nothing is secret."""
    without = _OF_A_TURN if state.initiative == NONE or state.ending else ()
    return sheet_of("spelljammer", state, Sheet, sheet, _described, without=without)


def _described(ship: Ship, entry: ShipSheet | None) -> Table:
    return copy_out(ship, ShipSheet, entry, condition=copy_out(ship, Condition, casualties=ship.max_crew - ship.crew))
