"""Sheets to test with: those that random play reaches, and those that only a person would type."""

import copy
import random
from functools import cache

import pytest

from naval_env import Battle, NavalError, SheetError
from naval_env.battles.authoring import random_sheet, sheet_schema
from naval_env.battles.scenarios import load_scenario

KEEN = ("coordinate", "grapple", "target:second", "repair:breach", "emergency-repair", "cut-lines", "break-away")


def rich_sheet(seed):
    """Generated ships, with officers and damage aboard all of them. Every other seed gives three."""
    rng, ships = random.Random(seed), []
    while len(ships) < 2 + seed % 2:
        ships += [ship for ship in random_sheet(rng.randrange(2**32))["ships"] if ship["officers"]][:1]
    for ship in ships:
        del ship["condition"]
        ship.pop("range", None)
        ship.pop("contact", None)
        ship["condition"] = {"breaches": rng.randrange(2), "hazard_due": rng.random() < 0.5}
    return {"range": "short", "round_limit": 6, "extinguish": True, "ships": ships}


def random_action(battle, rng):
    """Mostly what leads to the rarer positions."""
    legal = battle.legal()
    keen = [action for action in legal if action in KEEN]
    staying = [action for action in legal if not action.startswith(("surrender", "flee", "parting"))]
    return rng.choice((keen if rng.random() < 0.3 else staying if rng.random() < 0.9 else legal) or legal)


def positions(scenario, seed):
    """One battle at each decision of random play, and once more when it is over."""
    battle, rng = Battle(scenario, seed), random.Random(seed)
    while True:
        yield battle
        if battle.result:
            return
        battle.play(random_action(battle, rng))


@cache
def schema(ruleset="hybrid"):
    """With each reference replaced by what it names."""
    whole = sheet_schema(ruleset)

    def inlined(rule):
        return whole["$defs"][rule["$ref"].split("/")[-1]] if "$ref" in rule else rule

    def walk(part):
        if isinstance(part, dict):
            return {key: walk(each) for key, each in inlined(part).items()}
        return [walk(each) for each in part] if isinstance(part, list) else part

    return walk(whole)


def _resolved(rule):
    options = rule.get("anyOf", [rule])
    return options[-1 if "enum" in options[0] and "properties" in options[-1] else 0]


def _extreme(rule, rng):
    """A value that the schema allows, mostly at one of its limits."""
    rule = _resolved(rule)
    if "enum" in rule:
        return rng.choice(rule["enum"])
    if rule.get("type") in ("integer", "number"):
        low, high = rule["minimum"], rule["maximum"]
        return rng.choice((low, high, high, low + 1, rng.randint(low, high)))
    if rule.get("type") == "array":
        return [_extreme(rule["items"], rng) for _ in range(min(rule["maxItems"], rng.choice((0, 1, 2, 7))))]
    if rule.get("type") == "object":
        return {key: _extreme(each, rng) for key, each in _keys(rule).items() if rng.random() < 0.3}
    return rng.choice(("99d99+99", "1d2-99")) if rule.get("type") == "string" else rng.random() < 0.5


def _keys(rule):
    words = ("$schema", "version", "ruleset", "base", "weapon", "name", "description", "meta")
    return {key: each for key, each in rule["properties"].items() if key not in words}


def places(table, rule):
    for key, each in _keys(rule).items():
        value, inner = table.get(key), _resolved(each)
        if key != "ships":
            yield table, key, each
        for item in value if isinstance(value, list) else [value]:
            if isinstance(item, dict):
                yield from places(item, _resolved(inner.get("items", inner)))


def strange_sheet(sheet, rng, edits):
    """The sheet after this many tries at a random edit. Each is either refused or kept."""
    for _ in range(edits):
        edited = copy.deepcopy(sheet)
        table, key, rule = rng.choice(list(places(edited, schema(sheet.get("ruleset", "hybrid")))))
        table[key] = _extreme(rule, rng)
        try:
            load_scenario(edited)
            sheet = edited
        except SheetError:
            pass
    return sheet


def typed(first=None, second=None, *more, **keys):
    """A sheet of plain ships, at Integrity 5 with 3 Orders and one battery of Salvo 60, but for what is given."""
    plain = {"batteries": [{"salvo": 30, "count": 2}]}
    return {"ships": [plain | (ship or {}) for ship in (first, second, *more)], **keys}


def refusal(scenario):
    with pytest.raises(NavalError) as raised:
        load_scenario(scenario)
    return str(raised.value)
