"""From a sheet to a state. Compiled code checks nothing, so whatever could not be is refused here."""

from naval_env.core.errors import NavalError
from naval_env.core.state import NOBODY, side_of
from naval_env.rules.hybrid.actions import DUTY_NAMES, HELM_NAMES, Duty, Helm
from naval_env.rules.hybrid.characters import UNLIMITED
from naval_env.rules.hybrid.damage import muster
from naval_env.rules.hybrid.sheet.consistency import check_position, is_touching
from naval_env.rules.hybrid.sheet.decisions import take_declarations, take_plan
from naval_env.rules.hybrid.sheet.keys import copy_in
from naval_env.rules.hybrid.sheet.models import (
    TRAITS,
    UPGRADES,
    BatterySheet,
    ContactSheet,
    OfficerSheet,
    Sheet,
    ShipSheet,
)
from naval_env.rules.hybrid.ships import (
    first_enemy,
    is_battered,
    is_boarding,
    is_crippled,
    is_fighting,
    maneuver_of,
    orders_this_round,
    take_stock,
)
from naval_env.rules.hybrid.state import Battery, Officer, Ship, State
from naval_env.rules.hybrid.terms import FOUNDERING, NONE, Blaze, DamageType, Fate, Phase, Range
from naval_env.sheets.base import at_most
from naval_env.sheets.models import dice_in
from naval_env.sheets.objectives import payoff_table

_WHOLE = {
    "integrity": "max_integrity",
    "armor_integrity": "max_armor_integrity",
    "sailors": "sailors",
    "marines": "marines",
}


def build(sheet: Sheet) -> State:
    state = State()
    copy_in(state, sheet)
    state.ship_count, state.to_move = len(sheet.ships), NOBODY
    state.boarding_ends, state.foul_wind = sheet.boarding == "ends", sheet.wind == "foul"
    state.declares_first = NONE if sheet.declares_first is None else side_of(sheet.declares_first)
    if sheet.ships[0].range is not None or sheet.ships[0].contact is not None:
        raise NavalError("ships[0]: `range` and `contact` are measured from ship 0, so they go on ships 1 and 2.")
    for index, entry in enumerate(sheet.ships):
        state.ships[index].index = index
        _build_ship(state.ships[index], entry, f"ships[{index}]")
        if index > 0:
            _build_contact(state, state.ships[index], sheet)
    for ship in state.ships[: state.ship_count]:
        muster(state, ship)
    if sheet.boarding_rounds is None:
        state.boarding_rounds = int(is_boarding(state, state.ships[0]))
    check_position(state, sheet)
    if state.phase == Phase.HELM:
        take_declarations(state, sheet)
    elif state.phase != Phase.OVER:
        for ship, entry in zip(state.ships, sheet.ships, strict=False):
            _resume_round(state, ship, entry)
    return state


def _build_ship(ship: Ship, entry: ShipSheet, where: str) -> None:
    copy_in(ship, entry, "declared", "budget")
    ship.objective = payoff_table(entry.objective)
    for upgrade in UPGRADES:
        setattr(ship, upgrade.replace("-", "_"), upgrade in entry.upgrades)
    needed = max(0, entry.sailing_crew - entry.automation)
    ship.sailors = ship.full_sailors = needed if entry.sailors is None else entry.sailors
    ship.full_marines = entry.marines
    ship.integrity, ship.armor_integrity = entry.max_integrity, entry.max_armor_integrity
    ship.declared = NONE if entry.declared is None else HELM_NAMES.index(entry.declared)

    condition = entry.condition
    for key, whole in _WHOLE.items():
        at_most(f"{where}.condition.{key}", getattr(condition, key), getattr(ship, key), f"the ship's `{whole}`")
    at_most(f"{where}.condition.critical_breaches", condition.critical_breaches, condition.breaches, "its breaches")
    copy_in(ship, condition)
    copy_in(ship.effects, entry.effects)
    ship.fires = [condition.fires.count(blaze) for blaze in Blaze.labels()]
    if ship.flooding == FOUNDERING or ship.fate == Fate.FOUNDERED:
        ship.flooding, ship.integrity = FOUNDERING, 0
    # A ship that is typed in as already Battered has had its test.
    ship.battered_tested = is_battered(ship) if condition.battered_tested is None else condition.battered_tested
    ship.crippled_tested = is_crippled(ship) if condition.crippled_tested is None else condition.crippled_tested

    ship.battery_count, ship.officer_count = len(entry.batteries), len(entry.officers)
    for index, battery in enumerate(entry.batteries):
        _build_battery(ship.batteries[index], battery, f"{where}.batteries[{index}]")
    for index, officer in enumerate(entry.officers):
        _build_officer(ship.officers[index], officer, f"{where}.officers[{index}]")


def _build_battery(battery: Battery, entry: BatterySheet, where: str) -> None:
    battery.gunners = entry.count * entry.crew
    copy_in(battery, entry)
    battery.full_gunners = battery.gunners
    for trait in TRAITS:
        setattr(battery, trait, trait in entry.traits)
    at_most(f"{where}.condition.gunners", entry.condition.gunners, battery.gunners, "the battery's full crew")
    copy_in(battery, entry.condition)


def _build_officer(officer: Officer, entry: OfficerSheet, where: str) -> None:
    copy_in(officer, entry)
    officer.hero, officer.max_hit_points = entry.modifier is not None, entry.hit_points
    at_most(f"{where}.condition.hit_points", entry.condition.hit_points, entry.hit_points, "the officer's hit points")
    copy_in(officer, entry.condition)
    if attack := entry.attack:
        officer.attack_dice, officer.attack_sides, officer.attack_plus = dice_in(attack.damage)
        officer.attack_rolls, officer.attack_bonus = attack.to_hit is not None, attack.to_hit or 0
        officer.attack_type, officer.attack_range = DamageType.of(attack.type), Range.of(attack.max_range)
        officer.attack_uses = UNLIMITED if attack.uses is None else attack.uses


def _began_grappled(state: State, ship: Ship, entry: ContactSheet) -> bool:
    """Whether this is a boarding round, as far as the other keys tell."""
    if state.phase == Phase.HELM or entry.lines_cut:
        return entry.grappled
    if ship.declared != NONE:
        return entry.grappled and maneuver_of(ship) in (Helm.FIGHT, Helm.CUT_LINES, Helm.BREAK_AWAY)
    return entry.grappled and state.boarding_rounds > 0


def _build_contact(state: State, ship: Ship, sheet: Sheet) -> None:
    contact, own = state.contacts[ship.index - 1], sheet.ships[ship.index]
    entry = own.contact or ContactSheet()
    contact.boarding = _began_grappled(state, ship, entry)
    contact.first_clash = entry.grappled and not entry.lines_cut
    copy_in(contact, entry)
    contact.first_clash &= contact.grappled
    contact.moves = [entry.enemy_move, entry.move]
    contact.ram_damage = [entry.enemy_ram_damage, entry.ram_damage]
    contact.harpoons = [entry.enemy_harpoon, entry.harpoon]
    contact.rammed = [entry.enemy_rammed, entry.rammed]
    if not any(contact.rammed):
        contact.rammed = [damage > 0 for damage in contact.ram_damage]
    usual = "short" if is_touching(contact) and "range" not in sheet.model_fields_set else sheet.range
    contact.range = Range.of(own.range or usual)


def usual_budget(state: State, ship: Ship) -> int:
    return orders_this_round(state, ship) if is_fighting(ship) else 0


def _resume_round(state: State, ship: Ship, entry: ShipSheet) -> None:
    """The Helm Phase is over, so what waited for it or for this Orders Phase has had its effect."""
    ship.budget = usual_budget(state, ship) if entry.budget is None else entry.budget
    if is_fighting(ship):
        ship.helm_lost = ship.knocked_off_course = ship.braced = False
        take_stock(state, ship)
        ship.orders_lost *= entry.budget is not None
        ship.watching = NONE if state.phase == Phase.ORDERS else ship.watching
    if is_fighting(ship) and state.phase == Phase.RESOLUTION:
        ship.effects.committed = True
    for task, officer in zip(ship.plan.tasks, entry.officers, strict=False):
        task.duty = DUTY_NAMES.index(officer.action)
        if task.duty != Duty.NONE:
            task.target = first_enemy(state, ship).index if officer.target is None else officer.target
    take_plan(state, ship, entry)
