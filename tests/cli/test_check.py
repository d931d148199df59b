"""naval check and naval schema."""

import json
import subprocess
import sys

import pytest
from support.positions import typed

from naval_env import Battle
from naval_env.battles.authoring import check, random_sheet, sheet_schema
from naval_env.battles.scenarios import stock_scenarios
from naval_env.cli import main
from naval_env.rules import ruleset_names
from naval_env.sheets.base import stock_ships


@pytest.fixture
def naval(tmp_path, monkeypatch, capsys):
    """Runs a command beside a.json, and gives its output, or its message if it is to fail."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, file=None, status=0):
        (tmp_path / "a.json").write_text(json.dumps(file))
        with pytest.raises(SystemExit) as stop:
            main(list(arguments))
        assert stop.value.code == status
        return capsys.readouterr()[bool(status)]

    return run


def test_a_sheet_gets_its_stat_blocks_and_its_warnings(naval):
    wall = {"name": "[red]Wall", "damage_threshold": 200}
    output = naval("check", "a.json", file=typed(wall, wall))
    assert output.count("Damage Threshold 200") == 2
    assert "[red]Wall (0)" in output
    assert "Warning: Nobody can win" in output


def test_a_lone_ship_is_checked_by_itself(naval):
    ship = {"name": "Wolf", "objective": "run", "constitution": 16, "batteries": [{"weapon": "cannon"}]}
    report = json.loads(naval("check", "a.json", "--json", file=ship))
    assert (report["kind"], len(report["stat_blocks"]), report["spelled_out"]["speed"]) == ("ship", 1, 40)
    assert report["warnings"] == ["constitution = 16: this is the modifier, not the score. A score of 16 gives +3."]


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (typed({"sped": 1}), "a.json: ships[0]: unknown key 'sped' = 1. Did you mean 'speed'?"),
        ({"name": "Wolf", "sped": 1}, "a.json: unknown key 'sped' = 1. Did you mean 'speed'?"),
        ({"condition": {"integrity": 6}}, "a.json: condition.integrity = 6: should be at most 5"),
        ({"name": "Wolf", "ruleset": 5}, "a.json: unknown ruleset 5."),
        ({"ship": [{}, {}]}, "Did you mean 'ships'?"),
        ([], "a.json: expected a table"),
    ],
)
def test_a_mistake_gets_one_message(naval, file, message):
    assert message in naval("check", "a.json", file=file, status=2)


def test_a_sheet_without_ships_says_whose_it_takes(naval):
    assert "those of the duel" in naval("check", "a.json", file={"range": "short"})


def test_a_misspelt_stock_name_gets_a_suggestion(naval):
    assert "Did you mean 'brig'?" in naval("check", "brgi", status=2)


def test_every_stock_file_is_valid():
    assert {check(name).kind for name in stock_scenarios()} == {"sheet"}
    for ruleset in ruleset_names():
        checked = [check(name, ruleset) for name in stock_ships(ruleset)]
        assert {(each.kind, each.ruleset) for each in checked} == {("ship", ruleset)}


def test_a_generated_scenario_is_shown_as_a_sheet(naval):
    sheet = json.loads(naval("check", "generated", "--seed", "3", "--json"))["spelled_out"]
    assert sheet == random_sheet(3)
    assert Battle(sheet, 3).state == Battle("generated", 3).state


def test_the_schema_is_printed(naval):
    assert json.loads(naval("schema")) == sheet_schema("hybrid")
    assert "Did you mean 'lite'?" in naval("schema", "lit", status=2)


def test_checking_loads_no_compiled_library():
    script = "from naval_env.engine import libraries; del libraries._load"
    script += "; from naval_env.cli import main; main(['check', 'duel'])"
    assert "The sheet is valid" in subprocess.check_output([sys.executable, "-c", script], text=True)
