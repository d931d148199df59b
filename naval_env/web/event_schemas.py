"""Each ruleset's kinds of event as JSON Schemas, for the OpenAPI document."""

from collections.abc import Iterable
from typing import Any

from naval_env.core.event_kinds import Detail, EventKind, Reports

_TYPES: dict[str, dict[str, Any]] = {
    "number": {"type": "integer"},
    "flag": {"type": "boolean"},
    "label": {"type": "string"},
    "weapons": {"type": "array", "items": {"type": "integer"}, "description": "Weapons' indices."},
    **{
        each: {"type": "integer", "description": f"The {each}'s index."}
        for each in ("ship", "battery", "officer", "weapon")
    },
}


def event_schemas(name: str, reports: Reports, marks: Iterable[str], within: str) -> dict[str, Any]:
    """By name: `NAME.Event`, which is one of those that follow, such as `NAME.Event.fires`. `within` begins a $ref."""
    kinds = {kind.label: _event(kind.label, kind.meaning, _fields(kind)) for kind in reports.kinds}
    attacks = [_object(_fields(kind)) for kind in dict.fromkeys(reports.attacks.values())]
    reason = {"type": "string", "enum": list(reports.reasons.labels())}
    roll = {
        "purpose": {"type": "string", "enum": list(reports.purposes.labels())},
        "terms": {"type": "array", "items": _object({"reason": reason})},
        **{edge: {"type": "array", "items": reason} for edge in ("advantages", "disadvantages")},
        "attack": {"anyOf": [*attacks, {"type": "null"}]},
    }
    kinds["roll"] = _event("roll", "Dice are rolled.", {"roll": {"$ref": f"{within}Roll", **_object(roll)}})
    value = {"type": ["integer", "boolean", "string"]}
    marked = {"mark": {"type": "string", "enum": list(marks)}, "value": value, "before": value}
    kinds["marked"] = _event("marked", "The table marks what it settled by itself.", marked)
    refs = {kind: f"{within}{name}.Event.{kind}" for kind in kinds}
    union = {
        "oneOf": [{"$ref": ref} for ref in refs.values()],
        "discriminator": {"propertyName": "kind", "mapping": refs},
    }
    return {f"{name}.Event": union} | {f"{name}.Event.{kind}": schema for kind, schema in kinds.items()}


def _event(kind: str, meaning: str, fields: dict[str, Any]) -> dict[str, Any]:
    shared = {
        "kind": {"type": "string", "const": kind},
        "ship": _TYPES["ship"],
        "text": {"type": "string"},
        "roll": {"type": "null"},
    }
    return {"description": meaning, **_object(shared | fields)}


def _object(properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties)}


def _fields(kind: EventKind) -> dict[str, Any]:
    return {name: _field(detail) for name, detail in kind.details.items()}


def _field(detail: Detail) -> dict[str, Any]:
    schema = _TYPES[detail.type] | ({"enum": detail.labels} if detail.labels else {})
    return {"anyOf": [schema, {"type": "null"}]} if detail.is_nullable else schema
