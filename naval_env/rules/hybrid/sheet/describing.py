"""From a state to a sheet with every default spelled out. Names and `meta` come from the sheet it was built from."""

from typing import Any

from naval_env.core.state import side_of
from naval_env.rules.hybrid.actions import DUTY_NAMES, FIRE_NAMES, HELM_NAMES, ORDER_NAMES, SHOTS, Duty
from naval_env.rules.hybrid.characters import UNLIMITED
from naval_env.rules.hybrid.sheet.building import usual_budget
from naval_env.rules.hybrid.sheet.keys import copy_out
from naval_env.rules.hybrid.sheet.models import (
    TRAITS,
    UPGRADES,
    BatteryCondition,
    BatterySheet,
    Condition,
    ContactSheet,
    EffectsSheet,
    OfficerCondition,
    OfficerSheet,
    Sheet,
    ShipSheet,
)
from naval_env.rules.hybrid.ships import has_second_enemy, is_battered, is_crippled
from naval_env.rules.hybrid.state import Battery, Contact, Officer, Ship, State
from naval_env.rules.hybrid.terms import NONE, Blaze, DamageType, Phase, Range
from naval_env.sheets.base import SHEET_VERSION, labels_of
from naval_env.sheets.objectives import objective_of

Table = dict[str, Any]


def describe(state: State, sheet: Sheet | None, viewer: int | None) -> Table:
    table: Table = {"version": SHEET_VERSION, "ruleset": "hybrid"} | labels_of(sheet)
    table["range"] = Range(state.contacts[0].range).label
    table |= copy_out(state, Sheet)
    table["boarding"] = "ends" if state.boarding_ends else "crew-battle"
    table["wind"] = "foul" if state.foul_wind else "fair"
    table["ships"] = []
    for index, ship in enumerate(state.ships[: state.ship_count]):
        entry = _ship(state, ship, sheet.ships[index] if sheet else None)
        if state.phase in (Phase.ORDERS, Phase.RESOLUTION) and (viewer is None or side_of(viewer) == side_of(index)):
            _add_plan(state, ship, entry)
        table["ships"].append(entry)
    return table


def _ship(state: State, ship: Ship, entry: ShipSheet | None) -> Table:
    table = labels_of(entry) | {"objective": objective_of(ship.objective)}
    table |= copy_out(ship, ShipSheet, "declared", "budget")
    table |= {"sailors": ship.full_sailors, "marines": ship.full_marines}
    table["upgrades"] = [upgrade for upgrade in UPGRADES if getattr(ship, upgrade.replace("-", "_"))]
    batteries, officers = (
        enumerate(ship.batteries[: ship.battery_count]),
        enumerate(ship.officers[: ship.officer_count]),
    )
    table["batteries"] = [_battery(battery, entry.batteries[at] if entry else None) for at, battery in batteries]
    table["officers"] = [_officer(officer, entry.officers[at] if entry else None) for at, officer in officers]
    fires = [blaze.label for blaze in Blaze for _ in range(ship.fires[blaze])]
    # What follows from other keys is left out, so that a front end can change those alone.
    usual = {"battered_tested": is_battered(ship), "crippled_tested": is_crippled(ship)}
    derived = (key for key, value in usual.items() if getattr(ship, key) == value)
    table["condition"] = copy_out(ship, Condition, *derived) | {"fires": fires}
    if ship.index == 2:  # ship 1's range is the sheet's own, so that there is one place to change it
        table["range"] = Range(state.contacts[1].range).label
    if ship.index > 0:
        table["contact"] = _contact(state, state.contacts[ship.index - 1])
    if ship.declared != NONE:
        table["declared"] = HELM_NAMES[ship.declared]
    if state.phase in (Phase.ORDERS, Phase.RESOLUTION):
        table["effects"] = copy_out(ship.effects, EffectsSheet)
        if ship.budget != usual_budget(state, ship) or ship.orders_lost:
            table["budget"] = ship.budget
    return table


def _battery(battery: Battery, entry: BatterySheet | None) -> Table:
    table = labels_of(entry) | copy_out(battery, BatterySheet) | {"gunners": battery.full_gunners}
    table["traits"] = [trait for trait in TRAITS if getattr(battery, trait)]
    return table | {"condition": copy_out(battery, BatteryCondition)}


def _officer(officer: Officer, entry: OfficerSheet | None) -> Table:
    table = labels_of(entry) | copy_out(officer, OfficerSheet, *(() if officer.hero else ("modifier",)))
    table["hit_points"] = officer.max_hit_points
    if officer.attack_dice:
        plus = f"{officer.attack_plus:+}" if officer.attack_plus else ""
        table["attack"] = {
            "name": entry.attack.name if entry and entry.attack else "Attack",
            "damage": f"{officer.attack_dice}d{officer.attack_sides}{plus}",
            "type": DamageType(officer.attack_type).label,
            "max_range": Range(officer.attack_range).label,
        }
        if officer.attack_rolls:
            table["attack"]["to_hit"] = officer.attack_bonus
        if officer.attack_uses != UNLIMITED:
            table["attack"]["uses"] = officer.attack_uses
    return table | {"condition": copy_out(officer, OfficerCondition)}


def _contact(state: State, contact: Contact) -> Table:
    # In the Helm Phase `boarding` follows `grappled`, and without a grapple there is no clash to be the first.
    derived = ("boarding",) * (state.phase == Phase.HELM) + ("first_clash",) * (not contact.grappled)
    table = copy_out(contact, ContactSheet, *derived)
    for side, prefix in ((1, ""), (0, "enemy_")):
        table[f"{prefix}move"], table[f"{prefix}ram_damage"] = int(contact.moves[side]), int(contact.ram_damage[side])
        table[f"{prefix}rammed"], table[f"{prefix}harpoon"] = bool(contact.rammed[side]), bool(contact.harpoons[side])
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
