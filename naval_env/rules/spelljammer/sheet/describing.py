"""From a state to a sheet, with every default spelled out. Nothing in it is secret."""

from typing import Any

from naval_env.rules.spelljammer.sheet.building import CONDITIONS, STATISTICS, WEAPON_CONDITIONS, WEAPON_STATISTICS
from naval_env.rules.spelljammer.sheet.models import CLASSES, Sheet, ShipSheet
from naval_env.rules.spelljammer.state import (
    FACINGS,
    NONE,
    Boarding,
    Ending,
    Fate,
    Helm,
    Phase,
    Quality,
    Ram,
    Ship,
    State,
)
from naval_env.rules.spelljammer.text.phrases import damage_dice, weapons_of
from naval_env.sheets.base import SHEET_VERSION, labels_of
from naval_env.sheets.objectives import objective_of


def describe(state: State, sheet: Sheet | None, viewer: int | None) -> dict[str, Any]:
    """Names and `meta` come from the sheet that the state was built from."""
    table = {"version": SHEET_VERSION, "ruleset": "spelljammer"} | labels_of(sheet)
    table |= {"boarding": Boarding(state.boarding).label} | _values(state, "crashes", "round", "round_limit")
    if state.initiative != NONE:
        table["initiative"] = state.initiative
    if state.initiative != NONE and not state.ending:
        table["phase"] = Phase(state.phase).label
        table |= _values(state, "turn", "to_move", "sr_left", "turns_made", "may_ram")
    table |= _values(state, "grappled", "first_clash") | {"ending": Ending(state.ending).label}
    table["ships"] = [_ship(ship, sheet.ships[ship.index] if sheet else None) for ship in state.ships]
    return table


def _values(record: object, *keys: str) -> dict[str, Any]:
    return {key: getattr(record, key) for key in keys}


def _ship(ship: Ship, entry: ShipSheet | None) -> dict[str, Any]:
    table = labels_of(entry) | {"objective": objective_of(ship.objective)} | _values(ship, *STATISTICS)
    table |= {"helm": Helm(ship.helm).label, "ship_rating": ship.max_ship_rating, "proficiency": ship.proficiency}
    table |= {"maneuverability": CLASSES[ship.best_maneuverability], "ram": Ram(ship.ram).label}
    table |= {"crew": ship.max_crew, "hooks": ship.hooks, "crew_quality": Quality(ship.quality).label}
    table["weapons"] = [
        labels_of(entry.weapons[index] if entry else None)
        | {"damage": damage_dice(weapon), "rate_of_fire": f"1/{weapon.rate_of_fire}"}
        | _values(weapon, *WEAPON_STATISTICS)
        for index, weapon in enumerate(weapons_of(ship))
    ]
    table |= {"hex": [ship.q, ship.r], "facing": FACINGS[ship.facing], "speed": ship.speed}
    condition = {"hull": ship.hull, "casualties": ship.max_crew - ship.crew, "ship_rating": ship.ship_rating}
    condition |= _values(ship, *CONDITIONS)
    weapons = [_values(weapon, "hands", *WEAPON_CONDITIONS) for weapon in weapons_of(ship)]
    named = {"maneuverability": CLASSES[ship.maneuverability], "weapons": weapons, "fate": Fate(ship.fate).label}
    return table | {"condition": condition | named}
