"""`base` and `meta`."""

import datetime
import json

import pytest
from support.positions import refusal, typed

from naval_env import Battle, SheetError
from naval_env.battles.scenarios import read_sheet
from naval_env.sheets.base import MAX_BASES


def write(folder, files):
    for name, table in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(json.dumps(table))
    return folder / "fight.json"


def test_a_ship_overrides_its_bases_key_by_key_and_finds_them_beside_its_own_file(tmp_path):
    files = {
        "fight.json": typed({"base": "ships\\wolf.json", "Speed": 35, "condition": {"Flooding": 1}}),
        "ships/wolf.json": {"base": "hull.json", "maxIntegrity": 8, "condition": {"flooding": 0, "breaches": 1}},
        "ships/hull.json": {"version": 1, "ruleset": "hybrid", "max_integrity": 4, "speed": 20, "orders": 4},
    }
    ship = Battle(write(tmp_path, files)).state.ships[0]
    assert (ship.max_integrity, ship.speed, ship.orders, ship.flooding, ship.breaches) == (8, 35, 4, 1, 1)


@pytest.mark.parametrize(
    ("ship", "message"),
    [
        ({"speed": -1}, "wolf.json: speed = -1"),
        ({"version": 2, "sails": 3}, "wolf.json: version = 2: needs a newer naval-env"),
        ({"ruleset": "lite"}, "wolf.json: ruleset = 'lite': a ship of the hybrid rules"),
        ({"base": "wolf.json"}, "Is it a loop?"),
        ({"base": "absent.toml"}, "absent.toml: No such file"),
        ({"base": "brgi"}, "wolf.json: unknown base 'brgi'. Did you mean 'brig'?"),
    ],
)
def test_a_mistake_in_a_base_is_reported_in_the_file_that_holds_it(tmp_path, ship, message):
    assert message in refusal(write(tmp_path, {"fight.json": typed({"base": "wolf.json"}), "wolf.json": ship}))


def test_a_chain_of_bases_has_a_limit(tmp_path):
    chain = {f"{at}.json": {"base": f"{at - 1}.json"} for at in range(2, MAX_BASES + 2)} | {"1.json": {"orders": 7}}
    longest = write(tmp_path, chain | {"fight.json": typed({"base": f"{MAX_BASES}.json"})})
    assert Battle(longest).state.ships[0].orders == 7
    assert "8 long at most" in refusal(write(tmp_path, {"fight.json": typed({"base": f"{MAX_BASES + 1}.json"})}))


def test_a_sheet_with_no_folder_reads_no_file(tmp_path):
    write(tmp_path, {"wolf.json": {"speed": 10}})
    with pytest.raises(SheetError, match="only a stock ship"):
        read_sheet(typed({"base": str(tmp_path / "wolf.json")}), "request", None)


@pytest.mark.parametrize("meta", [{"Token ID": ["a1", {"x": 1.5, "$schema": None}]}, {}, 0, False, ""])
def test_meta_comes_back_untouched(meta):
    ship = {"meta": meta, "batteries": [{"meta": meta}], "officers": [{"meta": meta}]}
    battle = Battle(typed(ship, meta=meta))
    battle.play("evade")
    sheet = battle.sheet(viewer=1)
    tables = (sheet, sheet["ships"][0], sheet["ships"][0]["batteries"][0], sheet["ships"][0]["officers"][0])
    assert [json.dumps(table["meta"]) for table in tables] == [json.dumps(meta)] * 4


def test_meta_is_shared_with_nobody():
    meta = {"tokens": [1]}
    battle = Battle(typed(meta=meta))
    meta["tokens"].append(2)
    battle.sheet()["meta"]["tokens"].append(3)
    assert battle.sheet()["meta"] == {"tokens": [1]}


def test_meta_that_could_not_be_saved_is_refused():
    loop = []
    loop += [loop, loop]
    for meta in (datetime.date(1805, 10, 21), float("nan"), "\ud800"):
        assert "not data that JSON can hold" in refusal(typed(meta=[meta]))
    assert "limit of 32 levels" in refusal(typed(meta=loop))
    assert "limit of 100,000 bytes" in refusal(typed(meta="x" * 100_001))
