import copy
import random
from pathlib import Path

import pytest
from support.positions import places, positions, refusal, rich_sheet, schema, typed

from naval_env import Battle, NavalError, SheetError
from naval_env.battles.scenarios import load_scenario, load_scenarios, stock_scenarios

JUNK = (None, True, -1, 2.5, 10**5000, float("inf"), "", "\x00", "brig", b"x", [], [[]], [None], {}, {1: 2}, object())


def test_the_example_sheet_loads_as_written():
    battle = Battle(Path(__file__).with_name("example_sheet.toml"))
    wolf, patience = battle.sheet()["ships"]
    assert (battle.names, battle.to_move, wolf["declared"]) == (["Sea Wolf", "Patience"], 1, "close")
    assert [wolf["condition"][key] for key in ("integrity", "flooding", "breaches")] == [2, 1, 1]
    assert [(each["name"], each["count"]) for each in patience["batteries"]] == [("Cannon", 2), ("Long nines", 2)]
    assert (patience["batteries"][1]["salvo"], patience["meta"]) == (30, {"token": "a1"})


@pytest.mark.parametrize("name", stock_scenarios())
def test_a_stock_scenario_loads_by_any_spelling(name):
    assert load_scenario(name.replace("-", " ").title()).name == name


def test_whatever_is_left_out_has_a_default():
    assert load_scenario({}).state == load_scenario("duel").state
    assert Battle({"ships": [{}, {}]}).names == ["Ship 0", "Ship 1"]


def test_keys_and_names_match_whatever_their_case_or_spacing():
    loose = {"Round Limit": "9", "RANGE": "Short", "$schema": "hybrid.json"}
    loose["Ships"] = [{"Base": "BRIG", "maxIntegrity": 4.0, "declared": "Hold Steady", "upgrades": ["Naval Ram"]}, {}]
    ship = {"base": "brig", "max_integrity": 4, "declared": "hold-steady", "upgrades": ["naval-ram"]}
    assert load_scenario(loose).state == load_scenario({"round_limit": 9, "range": "short", "ships": [ship, {}]}).state


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("dual", "unknown scenario 'dual'. Did you mean 'duel'?"),
        ("absent.toml", "absent.toml: No such file"),
        (7, "a name, a path or a sheet"),
        ({"ruleset": "hybird"}, "Did you mean 'hybrid'?"),
        ({"version": 2, "tide": "ebb"}, "version = 2: needs a newer naval-env"),
        ({"ships": [{}]}, "at least 2"),
        ({"ships": [{"base": "brig"}] * 100_000}, "limit of 3"),
        ({"round_limit": 5, "Round-Limit": 6}, "'round_limit' is given twice"),
    ],
)
def test_what_is_no_scenario_is_refused(given, message):
    assert message in refusal(given)


def test_a_list_of_scenarios_is_of_one_ruleset():
    for given in ([], ["duel", "lite-duel"]):
        with pytest.raises(NavalError, match="same ruleset"):
            load_scenarios(given)


def test_the_callers_sheet_is_left_as_it_is():
    sheet = typed({"base": "brig", "Condition": {"integrity": 1}})
    before = copy.deepcopy(sheet)
    load_scenario(sheet)
    assert sheet == before


def test_junk_under_any_key_is_refused_by_name_or_is_harmless():
    sheet = next(battle.sheet() for battle in positions(rich_sheet(1), 1) if battle.sheet()["phase"] == "orders")
    rng, refused = random.Random(0), 0
    every = {(id(rule), key): (table, key) for table, key, rule in places(sheet, schema())}.values()
    words = [(sheet["ships"][0], key) for key in ("base", "name", "description", "meta", "ruleset", "version")]
    for table, key in (*every, *words, (sheet, "ships"), (sheet["ships"][0]["batteries"][0], "weapon")):
        whole = dict(table)
        for table[key] in rng.sample(JUNK, 4):
            try:
                Battle(sheet).sheet()
            except SheetError as error:
                refused += key in str(error)
        table.clear()
        table.update(whole)
    assert refused > 3 * len(every)
