"""Writes what the JavaScript package takes from Python. Run it after a change to hybrid's sheet, ships or words."""

import json
from pathlib import Path
from typing import Any

from naval_env.battles.authoring import sheet_schema
from naval_env.battles.scenarios import default_ships
from naval_env.captains.manifest import FORMAT_VERSION
from naval_env.core.objectives import OUTCOMES, PAYOFF_UNIT, stock_objectives
from naval_env.core.views import DECISIONS, OBSERVATION_LIMIT
from naval_env.rules.hybrid import RULESET, terms
from naval_env.rules.hybrid.actions import DUTY_NAMES, HELM_NAMES, ORDER_NAMES, SHOT_NAMES, Duty
from naval_env.rules.hybrid.officers import STATION_OF
from naval_env.rules.hybrid.round_view import ALLOCATED
from naval_env.rules.hybrid.routines import USUAL_DUTIES
from naval_env.rules.hybrid.sheet.models import stock_weapons
from naval_env.rules.hybrid.text import explanations, names, phrases
from naval_env.sheets.base import stock_ships, with_bases
from naval_env.sheets.files import write_text

HEADING = "// Written by write_tables.py from the Python package. Do not edit.\n"
JSON_TYPES = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean", "null": "null"}


def entry_for(table: dict[Any, Any], number: int) -> Any:
    """An action that names a battery shares the words of the first of its kind."""
    return table[max(first for first in table if first <= number)]


def tables() -> dict[str, Any]:
    view = RULESET.view(DECISIONS)
    numbers = {name: value for name, value in vars(terms).items() if name.isupper() and isinstance(value, int)}
    return {
        "LAYOUT": {
            "format_version": FORMAT_VERSION,
            "ruleset": RULESET.name,
            "version": RULESET.version,
            "limit": OBSERVATION_LIMIT,
            "units": dict(zip(view.fields, view.units, strict=True)),
            "actions": RULESET.actions,
            "plan_fields": RULESET.plan_fields,
            "plan_heads": RULESET.plan_heads,
        },
        "SCHEMA": sheet_schema(RULESET.name),
        "STOCK_SHIPS": {
            name: with_bases({"base": name}, RULESET.ship, RULESET.name, name, None)
            for name in stock_ships(RULESET.name)
        },
        "STOCK_WEAPONS": stock_weapons(),
        "DEFAULT_SHIPS": default_ships(RULESET.name),
        "OBJECTIVES": {name: dict(zip(OUTCOMES, each, strict=True)) for name, each in stock_objectives().items()},
        "TERMS": numbers | {"ALLOCATED": ALLOCATED, "PAYOFF_UNIT": PAYOFF_UNIT, "SWIVEL_SALVO": names.SWIVEL_SALVO},
        "SHOTS": SHOT_NAMES,
        "MANEUVERS": {HELM_NAMES[maneuver]: words for maneuver, words in explanations._MANEUVERS.items()},
        "TASKS": {name: entry_for(names._ORDERS, order) for order, name in enumerate(ORDER_NAMES)},
        "DUTIES": {
            DUTY_NAMES[duty]: {"station": STATION_OF[duty].label, "aim": entry_for(phrases._DUTIES, duty)[1]}
            for duty in range(Duty.NONE + 1, Duty.ATTACK)
        },
        "USUAL_DUTIES": [DUTY_NAMES[duty] for duty in USUAL_DUTIES],
        "HAZARDS": {
            hazard.label: {"danger": danger, "consequence": consequence}
            for hazard, (danger, consequence) in phrases.HAZARDS.items()
        },
        "TITLES": {station.label: title for station, title in names.TITLES.items()},
    }


def literal(value: Any, indent: str = "") -> str:
    """JSON, with a line for each entry of a long table, so that a change makes a small diff."""
    text = json.dumps(value)
    if not isinstance(value, dict) or len(text) <= 400:
        return text
    entries = (f"{indent}  {json.dumps(key)}: {literal(item, indent + '  ')},\n" for key, item in value.items())
    return f"{{\n{''.join(entries)}{indent}}}"


def type_of(rule: dict[str, Any]) -> str:
    if "anyOf" in rule:
        return " | ".join(map(type_of, rule["anyOf"]))
    if "$ref" in rule:
        return rule["$ref"].rpartition("/")[2]
    if "enum" in rule or "const" in rule:
        return " | ".join(map(json.dumps, rule.get("enum") or [rule["const"]]))
    if "items" in rule:
        return f"ReadonlyArray<{type_of(rule['items'])}>"
    return JSON_TYPES[rule["type"]] if "type" in rule else "unknown"


def interface(name: str, schema: dict[str, Any]) -> str:
    lines = [f"export interface {name} {{"]
    for key, rule in schema["properties"].items():
        lines += [f"  /** {rule['description']} */"] if "description" in rule else []
        lines += [f"  {key}?: {type_of(rule)};"]
    return "\n".join([*lines, "}\n"])


def texts() -> dict[Path, str]:
    folder, every = Path(__file__).parent, tables()
    constants = (f"export const {name} = {literal(table)};\n" for name, table in every.items())
    interfaces = (interface(*each) for each in {"Sheet": every["SCHEMA"], **every["SCHEMA"]["$defs"]}.items())
    return {
        folder / "src" / "tables.js": "\n".join([HEADING, *constants]),
        folder / "sheet.d.ts": "\n".join([HEADING, *interfaces]),
    }


if __name__ == "__main__":
    for path, text in texts().items():
        write_text(path, text)
