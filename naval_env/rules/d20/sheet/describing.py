"""From a state to a sheet, with every default spelled out."""

from typing import Any

from naval_env.rules.d20.actions import ACTIONS
from naval_env.rules.d20.sheet.building import COUNTERS, QUALITIES, STATISTICS
from naval_env.rules.d20.sheet.models import Sheet, ShipSheet
from naval_env.rules.d20.state import Ship, State
from naval_env.rules.d20.terms import (
    ARCS,
    NONE,
    TRACKS,
    WEAPONS,
    Artillery,
    Ending,
    Fate,
    Phase,
    Quality,
    Range,
    Rating,
    Weapon,
)
from naval_env.sheets.base import SHEET_VERSION, labels_of
from naval_env.sheets.objectives import objective_of


def describe(state: State, sheet: Sheet | None, viewer: int | None) -> dict[str, Any]:
    """Names and `meta` come from the sheet that the state was built from."""
    table = {"version": SHEET_VERSION, "ruleset": "d20"} | labels_of(sheet)
    table |= {"range": Range(state.range).label, "hazard": bool(state.hazard)}
    table |= {"round": state.round, "round_limit": state.round_limit, "phase": Phase(state.phase).label}
    if state.phase == Phase.OPTION:
        table |= {"victor": state.victor, "margin": state.margin}
    if state.phase == Phase.ENGAGEMENT:
        table |= {"victor": state.victor, "option": ACTIONS[state.option], "step": state.step}
        table |= {} if state.arc == NONE else {"arc": ARCS[state.arc]}
    table |= {"ending": Ending(state.ending).label} | ({} if state.ending else {"to_move": state.to_move})
    table["ships"] = [_ship(ship, sheet.ships[ship.index] if sheet else None, viewer) for ship in state.ships]
    return table


def _ship(ship: Ship, entry: ShipSheet | None, viewer: int | None) -> dict[str, Any]:
    table = labels_of(entry) | {"objective": objective_of(ship.objective)}
    table |= {"technology": int(ship.technology) + 1, "size": Rating(ship.size).label}
    table |= {"max_hit_points": ship.max_hit_points, "hardness": ship.hardness}
    table |= {key: Quality(getattr(ship, key)).label for key in QUALITIES}
    table |= {key: getattr(ship, key) for key in STATISTICS}
    table |= {"weapons": dict(zip(ARCS, ship.weapons, strict=False)), "torpedoes": int(ship.weapons[Weapon.TORPEDO])}
    table["artillery"] = {key: Artillery(kind).label for key, kind in zip(WEAPONS, ship.artillery, strict=True)}
    if ship.max_hero_hit_points:
        table["hero"] = {"max_hit_points": ship.max_hero_hit_points, "repair": ship.hero_repair}
    table["condition"] = _condition(ship)
    if ship.declared != NONE and viewer in (None, ship.index):
        table["declared"] = ACTIONS[ship.declared]
    return table


def _condition(ship: Ship) -> dict[str, Any]:
    table: dict[str, Any] = {"hit_points": ship.hit_points, **dict(zip(TRACKS, ship.damage, strict=True))}
    table |= {key: ARCS[arc] for key in ("failed_primary", "failed_secondary") if (arc := getattr(ship, key)) != NONE}
    table |= {key: getattr(ship, key) for key in ("hero_hit_points", *COUNTERS)}
    return table | {"fate": Fate(ship.fate).label}
