"""Help for those who write sheets: a check, the JSON Schema and random examples."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from naval_env.battles.battle import Battle
from naval_env.battles.scenarios import Scenario, default_ships, generator_name, is_name, read_sheet, stock_scenarios
from naval_env.core.errors import NavalError, SheetError, match_name
from naval_env.core.objectives import stock_objectives
from naval_env.core.stock import stock
from naval_env.rules import DEFAULT_RULESET, load_ruleset, ruleset_names
from naval_env.rules.ruleset import Ruleset
from naval_env.sheets.base import Bases, BaseShip, stock_ships, with_bases
from naval_env.sheets.files import read_data
from naval_env.sheets.misreadings import misreadings
from naval_env.sheets.models import SCHEMA_KEY, plain_keys, validate

_FIRST_SHIP = re.compile(r"ships\[0\](\.|: )")


@dataclass(frozen=True)
class Checked:
    source: str
    kind: str  # "sheet" or "ship"
    ruleset: str
    warnings: list[str]
    stat_blocks: list[str]
    spelled_out: dict[str, Any]


def random_sheet(seed: int | None = None, ruleset: str = DEFAULT_RULESET) -> dict[str, Any]:
    """The sheet that the scenario "generated" starts from with this seed."""
    return Battle(generator_name(load_ruleset(ruleset).name), seed).opening


def check(given: str, ruleset: str | None = None, seed: int | None = None) -> Checked:
    """A sheet or a lone ship, from a file or by a stock name. `ruleset` is for one that does not name its own."""
    rules = load_ruleset(ruleset or DEFAULT_RULESET)
    if not is_name(given):
        return _check_file(Path(given), given, rules)
    # Where two rulesets have a ship of one name, the earlier wins.
    names = [rules.name] if ruleset else ruleset_names()
    ships = {ship: name for name in reversed(names) for ship in stock_ships(name)}
    generators = {generator_name(name): name for name in ruleset_names()}
    name = match_name(given, [*stock_scenarios(), *generators, *sorted(ships)], "scenario or ship")
    if name in generators:
        return _check_sheet(read_sheet(random_sheet(seed, generators[name]), name, None), name)
    if name in stock_scenarios():
        return _check_file(stock() / "scenarios" / f"{name}.toml", name, load_ruleset(DEFAULT_RULESET))
    return _check_file(stock() / ships[name] / "ships" / f"{name}.toml", name, load_ruleset(ships[name]))


def files_in(folder: Path) -> list[Path]:
    """Those of a folder of ships and sheets."""
    if not folder.is_dir():
        raise NavalError(f"{folder} is not a folder.")
    files = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    if not (paths := [path for path in files if path.suffix.lower() in (".toml", ".json")]):
        raise NavalError(f"{folder} has no ships: no .toml or .json file is in it.")
    return paths


def _check_file(path: Path, source: str, rules: Ruleset) -> Checked:
    return check_table(read_data(path), source, rules, path.parent)


def check_table(data: Mapping[str, Any], source: str, rules: Ruleset, bases: Bases) -> Checked:
    """A sheet or a lone ship. `rules` is for one that does not name its own."""
    try:
        table = {"ruleset": rules.name} | plain_keys(data, BaseShip)
        rules = load_ruleset(table["ruleset"])
        as_ship, as_sheet = plain_keys(table, rules.ship), plain_keys(table, rules.sheet)
    except ValueError as error:
        raise SheetError(f"{source}: {error}") from None
    ship_keys, sheet_keys = as_ship.keys() & rules.ship.model_fields, as_sheet.keys() & rules.sheet.model_fields
    if "ships" not in as_sheet and len(ship_keys) > len(sheet_keys):
        return check_ship(table, source, rules, bases)
    checked = _check_sheet(read_sheet(table, source, bases), source)
    if "ships" not in as_sheet:
        checked.warnings.insert(0, "It gives no ships, so those of the duel are used.")
    return checked


def _check_sheet(scenario: Scenario, source: str) -> Checked:
    rules, state, sheet = scenario.ruleset, scenario.state, scenario.sheet
    blocks = [rules.stat_block(state, sheet, ship) for ship in range(state.ship_count)]
    slips = ["The battle is already over."] if state.ending else rules.warnings(state, sheet)
    warnings = [*misreadings(sheet), *slips]
    return Checked(source, "sheet", rules.name, warnings, blocks, rules.describe(state, sheet, None))


def check_ship(table: dict[str, Any], source: str, rules: Ruleset, bases: Bases) -> Checked:
    """A ship is tried against the enemy in its ruleset's duel."""
    ship = with_bases(table, rules.ship, rules.name, source, bases)
    validate(rules.ship, ship, source)
    enemy = default_ships(rules.name)[1] | {"name": "a typical enemy"}
    try:
        duel = _check_sheet(read_sheet({"ruleset": rules.name, "ships": [ship, enemy]}, source, bases), source)
    except NavalError as error:
        raise SheetError(_FIRST_SHIP.sub("", str(error))) from None
    own = [_FIRST_SHIP.sub("", warning, count=1) for warning in duel.warnings if _FIRST_SHIP.match(warning)]
    return Checked(source, "ship", rules.name, own, duel.stat_blocks[:1], duel.spelled_out["ships"][0])


class _Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def sheet_schema(ruleset: str = DEFAULT_RULESET) -> dict[str, Any]:
    """The JSON Schema of a ruleset's sheets, in the usual spelling of each key and name."""
    rules = load_ruleset(ruleset)
    schema = rules.sheet.model_json_schema(schema_generator=_Untitled)
    ship = schema["$defs"][rules.ship.__name__]
    ship["properties"]["objective"]["anyOf"][0]["enum"] = list(stock_objectives())
    for table in (schema, ship):  # either may be a file
        table["properties"] |= {"ruleset": {"const": rules.name}, SCHEMA_KEY: {"type": "string"}}
    schema["required"] = [] if rules.name == DEFAULT_RULESET else ["ruleset"]
    return {SCHEMA_KEY: _Untitled.schema_dialect} | schema | {"title": f"A naval-env sheet for the {rules.name} rules"}
