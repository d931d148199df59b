"""Sheets as people type them: the package takes and refuses what Python does."""

import copy
import random
from collections import Counter
from itertools import islice

import pytest
from support.javascript import ask_node, assert_same_advice, cadet, needs_node, wreck

from naval_env import NavalError, sheet_schema
from naval_env.battles.scenarios import load_scenario
from naval_env.captains.vectors import positions
from naval_env.core.views import COMBAT, DECISIONS
from naval_env.rules.hybrid.sheet.models import stock_weapons
from naval_env.sheets.base import stock_ships

pytestmark = needs_node

SCHEMA = sheet_schema()
WORDS = {"base": stock_ships("hybrid"), "weapon": [*stock_weapons()], "damage": ["8 D6", "d20-3", "12d12+9", "3d1"]}


def resolved(rule, luck):
    rule = luck.choice([each for each in rule["anyOf"] if each != {"type": "null"}]) if "anyOf" in rule else rule
    return SCHEMA["$defs"][rule["$ref"].rpartition("/")[2]] if "$ref" in rule else rule


def any_value(key, rule, luck):
    """One that fits the schema, and is often small, as real ones are."""
    rule = resolved(rule, luck)
    match rule:
        case {"properties": properties}:
            return {each: any_value(each, properties[each], luck) for each in luck.sample([*properties], 2)}
        case {"items": items}:
            return [any_value(key, items, luck) for _ in range(luck.randint(1, 3))]
        case {"enum": names}:
            return luck.choice([str, str, str.upper, lambda name: name.replace("-", " ")])(luck.choice(names))
        case {"type": "integer", "minimum": lowest, "maximum": highest}:
            return luck.randint(lowest, luck.choice([highest, min(highest, max(lowest, 0) + 3)]))
        case {"type": "number"}:
            return luck.choice([-0.0625, 0.1875, 0.3, 7])
        case {"type": "boolean"}:
            return luck.random() < 0.7
    return rule.get("const") or luck.choice(WORDS.get(key, ["élan", " <b>$& {target} "]))


def tables_in(table, rule, luck):
    yield table, rule["properties"]
    for key, value in table.items():
        for item in value if isinstance(value, list) else [value]:
            inner = rule["properties"][key]
            inner = inner.get("items") or next((each for each in inner.get("anyOf", ()) if "$ref" in each), inner)
            if isinstance(item, dict) and "$ref" in inner:
                yield from tables_in(item, resolved(inner, luck), luck)


def retyped(sheet, luck):
    """With a few keys changed, and more left to their defaults."""
    sheet = copy.deepcopy(sheet)
    for changes, times in ((False, luck.randint(0, 6)), (True, luck.randint(1, 5))):
        slots = [(table, *each) for table, rules in tables_in(sheet, SCHEMA, luck) for each in rules.items()]
        for table, key, rule in luck.sample(slots, times):
            table.pop(key, None)
            table |= {key: any_value(key, rule, luck)} if changes else {}
    return sheet


def from_stock(luck):
    ships = [{"base": luck.choice(WORDS["base"]), "condition": {}} for _ in range(luck.choice([2, 2, 3]))]
    return {"phase": luck.choice(["helm", "orders"]), "ships": ships}


def in_python(captain, sheet, options):
    try:
        return {"advice": captain.advise(sheet, **options).as_dict()}
    except NavalError as error:
        return {"error": type(error).__name__, "message": str(error)}


def compare_on_retyped_sheets(captain, folder, count, seed):
    luck, asked, outcomes = random.Random(seed), [], Counter()
    scenarios = [load_scenario(each) for _ in range(count // 20) for each in (wreck(luck), "generated")]
    for _, battle in islice(positions(scenarios, seed), count):
        sheet = retyped(battle.sheet() if luck.random() < 0.7 else from_stock(luck), luck)
        ship = luck.choice([None, battle.to_move, battle.to_move, luck.randrange(2)])
        options = {"ship": ship, "seed": luck.getrandbits(luck.choice([4, 53])), "worths": len(asked) % 10 == 0}
        asked.append((folder, sheet, options))
    for (_, sheet, options), answer in zip(asked, ask_node(asked), strict=True):
        expected = in_python(captain, sheet, options)
        assert answer.get("error") == expected.get("error"), (answer.get("message"), expected, sheet)
        if "advice" in expected:
            assert_same_advice(answer["advice"], expected["advice"])
        outcomes[expected.get("error", "advice")] += 1
    return outcomes


@pytest.mark.parametrize("env_id", [DECISIONS, COMBAT])
def test_a_retyped_sheet_and_a_seed_give_the_same_sample_or_the_same_kind_of_error(env_id, tmp_path):
    outcomes = compare_on_retyped_sheets(cadet(env_id), cadet(env_id).save(tmp_path / "cadet"), 100, len(env_id))
    assert outcomes["advice"] > 25
    assert outcomes["SheetError"] > 10


def test_what_is_supposed_or_passed_over_is_as_in_python(tmp_path):
    captain, brig = cadet(DECISIONS), {"base": "brig"}
    adrift, idle = brig | {"condition": {"helm_lost": True}}, brig | {"budget": 0}
    beaten = brig | {"condition": {"integrity": 0}}
    asked = [
        ({"declares_first": 0, "ships": [adrift, brig]}, 1),
        ({"declares_first": 1, "ships": [brig, adrift, adrift]}, 0),
        ({"ships": [brig, adrift, brig]}, 2),
        ({"ships": [brig, beaten, brig]}, 2),
        ({"phase": "orders", "ships": [idle, brig]}, None),
        ({"phase": "orders", "ships": [brig | {"plan": ["fire:0", "brace"]}, brig, brig]}, 2),
    ]
    folder = captain.save(tmp_path / "cadet")
    answers = ask_node((folder, sheet, {"ship": ship, "seed": 1}) for sheet, ship in asked)
    for (sheet, ship), answer in zip(asked, answers, strict=True):
        assert_same_advice(answer["advice"], captain.advise(sheet, ship, seed=1).as_dict())
