"""TypeScript declarations of a sheet and of the events, from their JSON Schemas."""

import json
from typing import Any

from naval_env.rules.ruleset import Ruleset
from naval_env.web.event_schemas import event_schemas

_JSON_TYPES = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean", "null": "null"}


def _type_of(rule: dict[str, Any]) -> str:
    if "anyOf" in rule:
        return " | ".join(map(_type_of, rule["anyOf"]))
    if "properties" in rule:
        return "{ " + "; ".join(f"{key}: {_type_of(each)}" for key, each in rule["properties"].items()) + " }"
    if "$ref" in rule:
        return rule["$ref"].rpartition("/")[2]
    if "enum" in rule or "const" in rule:
        return " | ".join(map(json.dumps, rule.get("enum") or [rule["const"]]))
    if "items" in rule:
        return f"ReadonlyArray<{_type_of(rule['items'])}>"
    types = [rule["type"]] if isinstance(rule.get("type"), str) else rule.get("type", ())
    return " | ".join(_JSON_TYPES[each] for each in types) or "unknown"


def _interface(name: str, schema: dict[str, Any], mark: str = "") -> str:
    lines = [f"/** {schema['description']} */"] if "description" in schema else []
    lines += [f"export interface {name} {{"]
    for key, rule in schema["properties"].items():
        lines += [f"  /** {rule['description']} */"] if "description" in rule else []
        lines += [f"  {key}{mark}: {_type_of(rule)};"]
    return "\n".join([*lines, "}\n"])


def _union(name: str, members: Any) -> str:
    return f"export type {name} =" + "".join(f"\n  | {each}" for each in members) + ";\n"


def sheet_types(schema: dict[str, Any]) -> str:
    return "\n".join(_interface(*each, "?") for each in {"Sheet": schema, **schema["$defs"]}.items())


def event_types(ruleset: Ruleset, groups: list[str]) -> str:
    _, *kinds = event_schemas(ruleset.name, ruleset.reports, ruleset.mark_table, "").values()
    named = {f"{each['properties']['kind']['const'].title().replace('-', '')}Event": each for each in kinds}
    roll = named["RollEvent"]["properties"]["roll"]["properties"]
    named["RollEvent"]["properties"]["roll"] = {"$ref": "Roll"}
    return "\n".join(
        [
            'import type { Roll } from "../index.js";\n',
            _union("BattleEvent", named),
            *(_interface(*each) for each in named.items()),
            _union("Purpose", map(json.dumps, ruleset.reports.purposes.labels())),
            _union("Reason", map(json.dumps, ruleset.reports.reasons.labels())),
            _union("Attack", map(_type_of, roll["attack"]["anyOf"])),
            _union("Ending", map(json.dumps, ruleset.endings[1:])),
            _union("Script", map(json.dumps, ruleset.captains)),
            _union("Group", map(json.dumps, groups)),
        ]
    )
