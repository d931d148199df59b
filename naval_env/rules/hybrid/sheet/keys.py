"""Moves values between a sheet's tables and the state's records, whose fields have the same names."""

from collections.abc import Callable
from functools import cache
from typing import Any

from pydantic import BaseModel

from naval_env.core.records import Record, fields
from naval_env.rules.hybrid.sheet.models import COMPONENTS
from naval_env.rules.hybrid.terms import (
    MAX_BATTERIES,
    NONE,
    Coordination,
    Damage,
    DamageType,
    Ending,
    Fate,
    Hazard,
    Maneuverability,
    Phase,
    RallyDie,
    Range,
    Stance,
    Station,
)

# A sheet gives one of these names, and the state its number.
NAMED: dict[str, tuple[Any, ...]] = {
    "coordination": Coordination.labels(),
    "damage": Damage.labels(),
    "ending": Ending.labels(),
    "fate": Fate.labels(),
    "hazard": Hazard.labels(),
    "maneuverability": tuple(Maneuverability.__members__),
    "max_range": Range.labels(),
    "phase": Phase.labels(),
    "rally_die": RallyDie.labels(),
    "secured": COMPONENTS,
    "stance": Stance.labels(),
}
# A sheet gives a list of these, and the state a bit for each.
LISTED: dict[str, tuple[Any, ...]] = {
    "blocked_stations": Station.labels(),
    "immunities": DamageType.labels(),
    "protected": Station.labels(),
    "ranged": tuple(range(MAX_BATTERIES)),
    "resistances": DamageType.labels(),
    "spotted": tuple(range(MAX_BATTERIES)),
    "stations": Station.labels(),
}
OPTIONAL = ("assessed", "watching", "declares_first")  # left out for NONE


def _find_shared(kind: type, model: type[BaseModel], *skip: str) -> dict[str, Any]:
    """The keys that both have, each with its type in the record."""
    kinds = {field.name: field.kind for field in fields(kind) if field.scalar and not field.length}
    return {key: kinds[key] for key in model.model_fields if key in kinds and key not in skip}


_shared: Callable[..., dict[str, Any]] = cache(_find_shared)


def copy_in(record: Record, table: BaseModel, *skip: str) -> None:
    """Set each field that the table gives a value for."""
    for key in _shared(type(record), type(table), *skip):
        value = getattr(table, key)
        if key in NAMED:
            value = NAMED[key].index(value)
        elif key in LISTED:
            value = sum(1 << at for at, name in enumerate(LISTED[key]) if name in value)
        if value is not None or key in OPTIONAL:
            setattr(record, key, NONE if value is None else value)


def copy_out(record: Record, model: type[BaseModel], *skip: str) -> dict[str, Any]:
    """The keys of `model` that the record has a field for."""
    table: dict[str, Any] = {}
    for key, kind in _shared(type(record), model, *skip).items():
        value = kind(getattr(record, key))
        if key in NAMED:
            table[key] = NAMED[key][value]
        elif key in LISTED:
            table[key] = [name for at, name in enumerate(LISTED[key]) if value >> at & 1]
        elif key not in OPTIONAL or value != NONE:
            table[key] = value
    return table
