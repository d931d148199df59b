"""TypeScript declarations of a sheet and of what a battle and a captain give, from their JSON Schemas."""

import json
from collections.abc import Iterable
from typing import Any

from pydantic import TypeAdapter

from naval_env.arena.duels import DuelResult
from naval_env.battles.results import Result
from naval_env.captains.advice import Advice, NotItsTurnError
from naval_env.captains.manifest import Manifest
from naval_env.core.errors import IllegalActionError, NavalError, SheetError
from naval_env.rules.hybrid import RULESET
from naval_env.rules.hybrid.text.menu import MENU
from naval_env.web.event_schemas import event_schemas
from naval_env.web.messages import AdviseRequest, Choice, Markable, Roll

ERRORS = (NavalError, SheetError, IllegalActionError, NotItsTurnError)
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
    if rule.get("type") == "array":
        return f"Array<{_type_of(rule['items'] if 'items' in rule else rule['prefixItems'][0])}>"
    if values := rule.get("additionalProperties"):
        return f"Record<string, {'unknown' if values is True else _type_of(values)}>"
    types = [rule["type"]] if isinstance(rule.get("type"), str) else rule.get("type", ())
    return " | ".join(_JSON_TYPES[each] for each in types) or "unknown"


def _interface(name: str, schema: dict[str, Any]) -> str:
    lines = [f"/** {schema['description']} */"] if "description" in schema else []
    lines += [f"export interface {name} {{"]
    for key, rule in schema["properties"].items():
        lines += [f"  /** {rule['description']} */"] if "description" in rule else []
        lines += [f"  {key}{'?' * (key not in schema.get('required', ()))}: {_type_of(rule)};"]
    lines += ["  [key: string]: unknown;"] if name == "Manifest" else []  # other keys are let through
    return "\n".join([*lines, "}\n"])


def _picked(model: type, keys: str) -> dict[str, Any]:
    schema = TypeAdapter[Any](model).json_schema()
    return {"properties": {key: schema["properties"][key] for key in keys.split()}, "required": schema["required"]}


def _union(name: str, members: Iterable[str]) -> str:
    return f"export type {name} =" + "".join(f"\n  | {each}" for each in members) + ";\n"


def sheet_types(schema: dict[str, Any]) -> str:
    tables = (_interface(name, each | {"required": ()}) for name, each in {"Sheet": schema, **schema["$defs"]}.items())
    return "\n".join(tables).replace("Array<", "ReadonlyArray<")


def _error(error: type) -> str:
    base = "Error" if error is NavalError else "NavalError"
    return f"/** {error.__doc__} */\nexport class {error.__name__} extends {base} {{}}\n"


def battle_types() -> str:
    _, *kinds = event_schemas(RULESET.name, RULESET.reports, RULESET.mark_table, "").values()
    events = {f"{each['properties']['kind']['const'].title().replace('-', '')}Event": each for each in kinds}
    answers = TypeAdapter(Roll | Choice | Markable | Result | Advice | Manifest).json_schema()["$defs"]
    answers["AdviceOptions"] = _picked(AdviseRequest, "ship seed likeliest worths")
    answers["Outcomes"] = _picked(DuelResult, "battles seed wins losses draws payoff endings")
    narrower = {  # than Python's, which serve every ruleset
        "Roll": events["RollEvent"]["properties"]["roll"].pop("properties"),
        "Choice": {"group": {"enum": list(dict.fromkeys(group for group, _ in MENU.values()))}},
        "Markable": {"name": {"enum": list(RULESET.mark_table)}},
        "Result": {"ending": {"enum": RULESET.endings[1:]}},
        "Advice": {"phase": {"anyOf": [{"enum": ["helm", "orders", "resolution"]}]}},
    }
    for name, rules in narrower.items():
        answers[name]["properties"] |= {key: answers[name]["properties"][key] | rule for key, rule in rules.items()}
    unions = [_union("BattleEvent", events), _union("Script", map(json.dumps, RULESET.captains))]
    return "\n".join([*map(_error, ERRORS), *unions, *(_interface(*each) for each in (answers | events).items())])
