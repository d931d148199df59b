"""From a sheet to a state. Compiled code checks nothing, so whatever could not be is refused here."""

from naval_env.core.errors import NavalError
from naval_env.core.state import NOBODY
from naval_env.rules.spelljammer.crews import post_spare_hands, spare_hands
from naval_env.rules.spelljammer.endings import ending_of
from naval_env.rules.spelljammer.hexes import HEAD_ON
from naval_env.rules.spelljammer.movement import top_speed
from naval_env.rules.spelljammer.odds import take_stock
from naval_env.rules.spelljammer.ramming import tens_of_tons
from naval_env.rules.spelljammer.sequence import begin_turn, enter, is_for_both
from naval_env.rules.spelljammer.sheet.models import (
    RATES_OF_FIRE,
    Condition,
    Sheet,
    ShipSheet,
    WeaponCondition,
    WeaponSheet,
)
from naval_env.rules.spelljammer.state import (
    FACINGS,
    NONE,
    Boarding,
    Ending,
    Fate,
    Helm,
    Maneuverability,
    Phase,
    Quality,
    Ram,
    Ship,
    State,
    Weapon,
)
from naval_env.sheets.base import at_most
from naval_env.sheets.models import dice_in
from naval_env.sheets.objectives import payoff_table

LEVELS_PER_SR = {"minor": 3, "major": 2}
MINOR_HELM_TONS = 50
USUAL_DISTANCE = 12

# The keys that a sheet and a state have alike.
STATISTICS = ("tons", "max_hull", "armor_class", "sailors", "groundlings")
CONDITIONS = ("grapplers", "shock", "shaken", "holed", "burning", "hexes_fled")
WEAPON_STATISTICS = ("range", "critical", "crew", "specialist")
WEAPON_CONDITIONS = ("loaded", "rounds_loading", "fired", "damaged")
_WITHIN_A_ROUND = ("turn", "phase", "to_move", "sr_left", "turns_made", "may_ram")


def build(sheet: Sheet) -> State:
    state = State()
    at_most("round", sheet.round, sheet.round_limit, "the round limit")
    state.ship_count, state.round, state.round_limit = 2, sheet.round, sheet.round_limit
    state.crashes, state.boarding = sheet.crashes, Boarding.of(sheet.boarding)
    for index, (ship, entry) in enumerate(zip(state.ships, sheet.ships, strict=True)):
        ship.index, where = index, f"ships[{index}]"
        _build_ship(ship, entry, where)
        _take_condition(ship, entry.condition, f"{where}.condition")
        _arm(ship, entry, f"{where}.condition.weapons")
        _place(ship, entry, where)
    take_stock(state)
    _take_grapple(state, sheet)
    _take_turn(state, sheet)
    state.ending = _ending(state, sheet)
    if state.ending:
        state.to_move = NOBODY
    return state


def _given(value: int | None, usual: int) -> int:
    return usual if value is None else value


def _copy(record: object, entry: object, keys: tuple[str, ...]) -> None:
    for key in keys:
        setattr(record, key, getattr(entry, key))


def _build_ship(ship: Ship, entry: ShipSheet, where: str) -> None:
    if entry.helm == "minor":
        at_most(f"{where}.tons", entry.tons, MINOR_HELM_TONS, "which is all that helm = 'minor' can move")
    at_most(f"{where}.sailors", entry.sailors, entry.crew, "its crew")
    _copy(ship, entry, STATISTICS)
    ship.objective = payoff_table(entry.objective)
    ship.helm, ship.ram, ship.quality = Helm.of(entry.helm), Ram.of(entry.ram), Quality.of(entry.crew_quality)
    ship.max_ship_rating = _given(entry.ship_rating, entry.helmsman_level // LEVELS_PER_SR[entry.helm])
    ship.proficiency = _given(entry.proficiency, 2 + (entry.helmsman_level - 1) // 4)
    ship.best_maneuverability = Maneuverability.of(entry.maneuverability)
    ship.max_crew, ship.hooks = entry.crew, _given(entry.hooks, 1 + tens_of_tons(entry.tons))


def _take_condition(ship: Ship, condition: Condition, where: str) -> None:
    at_most(f"{where}.hull", condition.hull, ship.max_hull, "its max_hull")
    at_most(f"{where}.casualties", condition.casualties, ship.max_crew, "its crew")
    at_most(f"{where}.grapplers", condition.grapplers, ship.hooks, "its hooks")
    at_most(f"{where}.ship_rating", condition.ship_rating, ship.max_ship_rating, "its rating when sound")
    _copy(ship, condition, CONDITIONS)
    ship.hull, ship.crew = _given(condition.hull, ship.max_hull), ship.max_crew - condition.casualties
    ship.ship_rating = _given(condition.ship_rating, ship.max_ship_rating)
    stated = condition.maneuverability
    ship.maneuverability = Maneuverability.of(stated) if stated else ship.best_maneuverability
    if ship.maneuverability < ship.best_maneuverability:
        raise NavalError(f"{where}.maneuverability = {stated!r}: is better than the ship's own class.")
    ship.fate = Fate.DESTROYED if ship.hull == 0 else Fate.CAPTURED if ship.crew == 0 else Fate.of(condition.fate)
    if ship.fate == Fate.DESTROYED and ship.hull > 0:
        raise NavalError(f"{where}.fate = 'destroyed': a ship breaks up at 0 hull points, so give hull = 0.")


def _arm(ship: Ship, entry: ShipSheet, where: str) -> None:
    ship.weapon_count, stated = len(entry.weapons), entry.condition.weapons
    if len(stated) > ship.weapon_count:
        raise NavalError(f"{where}: has {len(stated)} entries, and the ship's `weapons` has {ship.weapon_count}.")
    for index, each in enumerate(entry.weapons):
        condition = stated[index] if index < len(stated) else WeaponCondition()
        _build_weapon(ship.weapons[index], each, condition, f"{where}[{index}]")
    post_spare_hands(ship)
    for weapon, condition in zip(ship.weapons, stated, strict=False):
        weapon.hands = _given(condition.hands, weapon.hands)
    if (excess := -spare_hands(ship)) > 0:
        raise NavalError(f"{where}: the weapons have {excess} more `hands` than the crew can spare. Give each its own.")


def _build_weapon(weapon: Weapon, entry: WeaponSheet, condition: WeaponCondition, where: str) -> None:
    _copy(weapon, entry, WEAPON_STATISTICS)
    _copy(weapon, condition, WEAPON_CONDITIONS)
    weapon.dice, weapon.sides, weapon.bonus = dice_in(entry.damage)
    weapon.rate_of_fire = RATES_OF_FIRE.index(entry.rate_of_fire) + 1
    at_most(f"{where}.hands", condition.hands, entry.crew, "its crew")
    if condition.damaged and (condition.loaded or condition.rounds_loading):
        raise NavalError(f"{where}.damaged = true: a damaged weapon is neither loaded nor loading.")
    if condition.damaged and condition.hands and not condition.fired:
        raise NavalError(f"{where}.damaged = true: a damaged weapon has no hands, unless they fired it this round.")
    if condition.loaded + condition.fired + (condition.rounds_loading > 0) > 1:
        raise NavalError(f"{where}: give only one of `loaded`, `fired` and `rounds_loading`.")


def _place(ship: Ship, entry: ShipSheet, where: str) -> None:
    ship.q, ship.r = entry.hex or (USUAL_DISTANCE * ship.index, 0)
    ship.facing = FACINGS.index(entry.facing) if entry.facing else HEAD_ON * ship.index
    ship.speed = entry.speed
    if abs(ship.speed) > top_speed(ship):
        raise NavalError(f"{where}.speed = {ship.speed}: is beyond its SR, which is now {top_speed(ship)}.")


def _take_grapple(state: State, sheet: Sheet) -> None:
    state.grappled = sheet.grappled
    state.first_clash = sheet.grappled if sheet.first_clash is None else sheet.first_clash
    if state.grappled and (state.distance > 0 or any(ship.speed for ship in state.ships)):
        raise NavalError("grappled = true: grappled ships have the same `hex`, and speed = 0.")
    if state.first_clash and not state.grappled:
        raise NavalError("first_clash = true: the crews fight only once grappled = true.")


def _take_turn(state: State, sheet: Sheet) -> None:
    state.initiative = _given(sheet.initiative, NONE)
    if sheet.initiative is None:
        if stated := [key for key in _WITHIN_A_ROUND if getattr(sheet, key) != Sheet.model_fields[key].default]:
            raise NavalError(f"{stated[0]}: no turn has begun until `initiative` names the ship that won it.")
        return
    begin_turn(state, _given(sheet.turn, _given(sheet.to_move, 0) if _names_mover(sheet) else sheet.initiative))
    enter(state, Phase.of(sheet.phase))
    if sheet.to_move not in (None, state.to_move) and not is_for_both(state.phase):
        raise NavalError(f"to_move = {sheet.to_move}: in this phase of ship {state.turn}'s turn, it is the other ship.")
    state.to_move = _given(sheet.to_move, state.to_move)
    at_most("sr_left", sheet.sr_left, state.sr_left, f"the speed of ship {state.turn}, whose turn it is")
    has_spent = sheet.sr_left not in (None, state.sr_left)
    if state.phase <= Phase.SPEED and (has_spent or sheet.turns_made):
        raise NavalError(f"phase = {sheet.phase!r}: a ship neither moves nor turns until its speed is set.")
    state.sr_left, state.turns_made = _given(sheet.sr_left, state.sr_left), sheet.turns_made
    usual = state.may_ram or state.phase == Phase.RAM or (has_spent and state.phase == Phase.FIRE)
    state.may_ram = usual if sheet.may_ram is None else sheet.may_ram


def _names_mover(sheet: Sheet) -> bool:
    """Whether `to_move` shows whose turn it is."""
    return sheet.to_move is not None and sheet.phase in ("orders", "speed", "ram", "move")


def _ending(state: State, sheet: Sheet) -> int:
    fates = [Fate(ship.fate) for ship in state.ships]
    if all(fates) and Fate.ESCAPED in fates:
        raise NavalError(f"ships: no battle ends with one ship {fates[0].label} and the other {fates[1].label}.")
    stated, ending = Ending.of(sheet.ending), ending_of(state)
    if stated == Ending.ROUND_LIMIT and ending == Ending.NONE and state.round == state.round_limit:
        ending = stated
    if stated not in (Ending.NONE, ending):
        raise NavalError(f"ending = {sheet.ending!r}: the round and the ships' fates make it {Ending(ending).label!r}.")
    return ending
