"""A scenario is where battles start: a sheet, or a ruleset's generator."""

import os
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from naval_env.core.errors import NavalError, SheetError, brief, match_name
from naval_env.core.state import MAX_SHIPS, BaseState
from naval_env.core.stock import stock, stock_names
from naval_env.rules import DEFAULT_RULESET, load_ruleset, ruleset_names
from naval_env.rules.ruleset import Ruleset
from naval_env.sheets.base import Bases, BaseSheet, BaseShip, refuse_other_formats, with_bases
from naval_env.sheets.files import read_data
from naval_env.sheets.misreadings import misreadings
from naval_env.sheets.models import plain_keys, validate

DEFAULT_SCENARIO = "duel"
GENERATED = "generated"


@dataclass(frozen=True)
class Scenario:
    name: str
    ruleset: Ruleset
    sheet: BaseSheet | None  # None for the generator
    state: BaseState  # never played on; with no ships for the generator


ScenarioLike = str | os.PathLike[str] | Mapping[str, Any] | Scenario


def stock_scenarios() -> list[str]:
    """The sheets that ship with the package. The generators' names are not among them."""
    return stock_names(stock() / "scenarios")


def default_scenario(ruleset: str) -> str:
    return DEFAULT_SCENARIO if ruleset == DEFAULT_RULESET else f"{ruleset}-{DEFAULT_SCENARIO}"


def default_ships(ruleset: str) -> list[dict[str, Any]]:
    return read_data(stock() / "scenarios" / f"{default_scenario(ruleset)}.toml")["ships"]


def generator_name(ruleset: str) -> str:
    return GENERATED if ruleset == DEFAULT_RULESET else f"{ruleset}-{GENERATED}"


def is_name(given: object) -> bool:
    """Whether this stands for something of the package's own, and not for a file."""
    return isinstance(given, str) and not Path(given).suffix and "/" not in given and os.sep not in given


def load_scenario(given: ScenarioLike) -> Scenario:
    """From a stock name, "generated", the path of a TOML or JSON file, or a sheet as a dict."""
    if isinstance(given, Scenario):
        return given
    if isinstance(given, Mapping):
        return _warned_of(read_sheet(given, "sheet", Path()))
    if not isinstance(given, str | os.PathLike):
        raise NavalError(f"a scenario is a name, a path or a sheet as a dict, not {brief(given)}.")
    path = Path(given)
    if is_name(given):
        generators = {generator_name(ruleset): ruleset for ruleset in ruleset_names()}
        name = match_name(given, [*stock_scenarios(), *generators], "scenario")
        if name in generators:
            ruleset = load_ruleset(generators[name])
            if not ruleset.has_generator:
                raise NavalError(f"the {ruleset.name} rules have no generator of scenarios.")
            return Scenario(name, ruleset, None, ruleset.state())
        path = stock() / "scenarios" / f"{name}.toml"
    return _warned_of(read_sheet(read_data(path), str(path), path.parent, path.stem))


def _warned_of(scenario: Scenario) -> Scenario:
    for slip in misreadings(scenario.sheet):
        warnings.warn(slip, stacklevel=1)  # from one place, so that each is shown once
    return scenario


def load_scenarios(given: ScenarioLike | Sequence[ScenarioLike]) -> list[Scenario]:
    """One scenario, or a list of one ruleset's that battles are drawn from."""
    listed: Sequence[Any] = given if isinstance(given, list | tuple) else [given]
    scenarios = [load_scenario(each) for each in listed]
    if len({scenario.ruleset for scenario in scenarios}) != 1:
        raise NavalError("a list of scenarios needs at least one, and all of the same ruleset.")
    return scenarios


def read_sheet(data: Mapping[str, Any], source: str, bases: Bases, name: str = "sheet") -> Scenario:
    """`source` names the sheet in errors. Unless `bases` is a folder, no file that the sheet names is read."""
    try:
        shared = plain_keys(data, BaseSheet)
        refuse_other_formats(shared)
        ruleset = load_ruleset(shared.get("ruleset", DEFAULT_RULESET))
        table = plain_keys(shared, ruleset.sheet)
    except ValueError as error:
        raise SheetError(f"{source}: {error}") from None
    table["ruleset"] = ruleset.name
    if "ships" not in table:
        table["ships"] = default_ships(ruleset.name)
    if isinstance(table["ships"], list | tuple) and len(table["ships"]) <= MAX_SHIPS:  # or validation refuses them
        table["ships"] = [
            with_bases(ship, ruleset.ship, ruleset.name, f"{source}: ships[{index}]", bases)
            for index, ship in enumerate(table["ships"])
        ]
    return scenario_of(ruleset, validate(ruleset.sheet, table, source), source, name)


def scenario_of(ruleset: Ruleset, sheet: Any, source: str, name: str) -> Scenario:
    """From a sheet whose keys are known to fit."""
    try:
        if (sheet.round, sheet.ending) == (1, "none"):
            sheet.ships = [_afresh(ship, ruleset) for ship in sheet.ships]
        return Scenario(name, ruleset, sheet, ruleset.build(sheet))
    except NavalError as error:
        raise SheetError(f"{source}: {error}") from None


def _afresh(ship: BaseShip, ruleset: Ruleset) -> BaseShip:
    """A ship out of a finished battle begins the next with its lasting damage alone."""
    if not ship.after_battle:
        return ship
    return ruleset.ship.model_validate(ruleset.upkeep.carried(ship.model_dump(exclude_unset=True)))
