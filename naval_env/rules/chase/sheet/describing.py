"""From a state to a sheet. Every order is given aloud, so all viewers get the same."""

from collections.abc import Iterable
from typing import Any

from naval_env.rules.chase.orders import LASTING, Order
from naval_env.rules.chase.sheet.models import (
    COMPONENT_KEYS,
    CONDITION_KEYS,
    FITTINGS,
    HEADINGS,
    OFFICER_CONDITION_KEYS,
    OFFICER_KEYS,
    POSTS,
    SHEET_KEYS,
    SHIP_KEYS,
    WEAPON_KEYS,
    Sheet,
    ShipSheet,
)
from naval_env.rules.chase.ships import officer_to_act
from naval_env.rules.chase.state import Officer, Ship, State
from naval_env.rules.chase.terms import NONE, UNROLLED, Arm, Ending, Fate, Hold, Part, Propulsion, Role, Way
from naval_env.sheets.base import SHEET_VERSION, labels_of
from naval_env.sheets.objectives import objective_of


def describe(state: State, sheet: Sheet | None, viewer: int | None) -> dict[str, Any]:
    """With every default spelled out. Names and `meta` come from the sheet that the state was built from."""
    table = {"version": SHEET_VERSION, "ruleset": "chase"} | labels_of(sheet) | _picked(state, SHEET_KEYS)
    table |= {"hold": Hold(state.hold).label, "parley": state.parley, "ending": Ending(state.ending).label}
    if not state.ending and state.turn != NONE:
        table |= {"to_move": state.to_move, "turn": Role(officer_to_act(state).role).label}
    table["ships"] = [_ship(ship, sheet.ships[ship.index] if sheet else None) for ship in state.ships]
    return table


def _picked(record: object, keys: Iterable[str]) -> dict[str, Any]:
    return {key: getattr(record, key) for key in keys}


def _ship(ship: Ship, entry: ShipSheet | None) -> dict[str, Any]:
    hull = ship.components[Part.HULL]
    table: dict[str, Any] = labels_of(entry) | {
        "objective": objective_of(ship.objective),
        "heading": HEADINGS[ship.fleeing],
    }
    table |= _picked(hull, COMPONENT_KEYS) | _picked(ship, SHIP_KEYS)
    table |= {"propelled_by": Propulsion(ship.propelled_by).label, "weapons": [], "officers": {}}
    if ship.challenge_rating != NONE:
        table["challenge_rating"] = ship.challenge_rating
    condition = {"hit_points": hull.hit_points, "fate": Fate(ship.fate).label, "way": Way(ship.way).label}
    condition |= _picked(ship, ("orders_left", "squadron", *CONDITION_KEYS))
    condition["in_force"] = [order.label for order in LASTING if ship.in_force[order]]
    if ship.cannibalizing != NONE:
        condition["cannibalizing"] = Part(ship.cannibalizing).label
    for key, part in FITTINGS.items():
        if ship.components[part].max_hit_points:
            table[key], condition[key] = (
                _picked(ship.components[part], COMPONENT_KEYS),
                ship.components[part].hit_points,
            )
    armed = [pair for pair in zip(ship.weapons, ship.components[Part.WEAPON_0 :], strict=True) if pair[0].count]
    for weapon, component in armed:
        kind = {"kind": Arm(weapon.kind).label}
        table["weapons"].append(kind | _picked(weapon, WEAPON_KEYS) | _picked(component, COMPONENT_KEYS))
    condition["weapons"] = [{"hit_points": part.hit_points, "volleys": weapon.volleys} for weapon, part in armed]
    for post, officer in zip(POSTS, ship.officers, strict=True):
        if officer.max_hit_points:
            table["officers"][post], condition[post] = _picked(officer, OFFICER_KEYS), _officer_condition(officer)
    return table | {"condition": condition}


def _officer_condition(officer: Officer) -> dict[str, Any]:
    table = _picked(officer, ("hit_points", *OFFICER_CONDITION_KEYS))
    if officer.initiative != UNROLLED:
        table["initiative"] = officer.initiative
    if officer.standing:
        table["standing"] = Order(officer.standing).label
    return table
