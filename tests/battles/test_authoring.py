"""The JSON Schema, and the page that lists the keys."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
from support.positions import positions, rich_sheet, typed

from naval_env import Battle
from naval_env.battles.authoring import sheet_schema
from naval_env.core.stock import stock
from naval_env.rules import ruleset_names
from naval_env.sheets.files import read_data

DOCS = Path(__file__).parents[2] / "docs"


def validator(ruleset, model=None):
    schema = sheet_schema(ruleset)
    return jsonschema.Draft202012Validator({"$defs": schema["$defs"], "$ref": f"#/$defs/{model}"} if model else schema)


@pytest.mark.parametrize("ruleset", ruleset_names())
def test_the_published_schema_is_current(ruleset):
    """If not: naval schema RULESET > docs/schemas/RULESET.json"""
    published = json.loads((DOCS / "schemas" / f"{ruleset}.json").read_text("utf-8"))
    assert published == sheet_schema(ruleset)
    jsonschema.Draft202012Validator.check_schema(published)


@pytest.mark.parametrize("ruleset", ruleset_names())
def test_every_stock_file_fits_the_schema(ruleset):
    sheets, ships = validator(ruleset), validator(ruleset, "ShipSheet")
    own = [sheet for sheet in map(read_data, stock().glob("scenarios/*.toml")) if Battle(sheet).ruleset.name == ruleset]
    for sheet in own:
        sheets.validate(sheet)
        sheets.validate(Battle(sheet).sheet())
    for path in (stock() / ruleset / "ships").iterdir():
        ships.validate(read_data(path))
    assert own


def test_a_battles_sheet_fits_the_schema_in_every_phase():
    by_phase = {}
    for seed in range(4):
        by_phase |= {(seed, battle.state.phase): battle.clone() for battle in positions(rich_sheet(seed), seed)}
    sheets = validator("hybrid")
    for battle in by_phase.values():
        sheets.validate(battle.sheet())
    assert len({phase for _, phase in by_phase}) == 4


@pytest.mark.parametrize(
    "ship", [{"sped": 1}, {"speed": 1001}, {"objective": "flee"}, {"upgrades": ["sails"]}, {"batteries": [{}] * 5}]
)
def test_the_schema_refuses_what_the_loader_does(ship):
    assert not validator("hybrid").is_valid(typed(ship))


def test_the_manual_has_every_key():
    schema, page = sheet_schema("hybrid"), (DOCS / "sheets.md").read_text("utf-8")
    keys = {key for table in (schema, *schema["$defs"].values()) for key in table["properties"]}
    assert keys - set(re.findall(r"`([$\w]+)`", page)) == set()


def test_the_manuals_examples_run(tmp_path):
    blocks = re.findall(r"```(toml|python)\n(.*?)```", (DOCS / "sheets.md").read_text("utf-8"), re.DOTALL)
    for language, text in blocks:
        if language == "python":
            exec(text, {})
        else:
            (tmp_path / "fight.toml").write_text(text, "utf-8")
            assert Battle(tmp_path / "fight.toml").legal()
    assert {language for language, _ in blocks} == {"toml", "python"}
