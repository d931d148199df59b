"""A suite is a named list of scenarios."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field

from naval_env.battles.scenarios import Scenario, ScenarioLike, load_scenario
from naval_env.core.errors import NavalError, brief, match_name
from naval_env.core.stock import stock, stock_names
from naval_env.sheets.files import read_data
from naval_env.sheets.models import Model, refuse_newer, validate, within

DEFAULT_SUITE = "standard-v1"
SUITE_VERSION = 1
MAX_SCENARIOS = 64

SuiteLike = str | os.PathLike[str] | Sequence[ScenarioLike]


class _SuiteFile(Model):
    version: Annotated[int, within(1, SUITE_VERSION)] = SUITE_VERSION
    description: Annotated[str, Field(max_length=1000)] = ""
    scenarios: list[str]


@dataclass(frozen=True)
class Suite:
    name: str
    description: str
    scenarios: list[Scenario]


def stock_suites() -> list[str]:
    return stock_names(stock() / "suites")


def load_suite(given: SuiteLike) -> Suite:
    """From a stock name, the path of a TOML or JSON file, or a list of scenarios."""
    if not isinstance(given, str | os.PathLike):
        return Suite("custom", "", _scenarios(given))
    path = Path(given)
    if isinstance(given, str) and not _is_file(given):
        path = stock() / "suites" / f"{match_name(given, stock_suites(), 'suite')}.toml"
    refuse_newer(table := read_data(path), SUITE_VERSION, path)
    suite = validate(_SuiteFile, table, str(path))
    try:
        listed = [path.parent / each.replace("\\", "/") if _is_file(each) else each for each in suite.scenarios]
        return Suite(path.stem, suite.description, _scenarios(listed))
    except NavalError as error:
        raise NavalError(f"{path}: {error}") from None


def _is_file(name: str) -> bool:
    return bool(Path(name).suffix) or len(Path(name).parts) > 1


def _scenarios(listed: Sequence[ScenarioLike]) -> list[Scenario]:
    if not 1 <= len(listed) <= MAX_SCENARIOS:
        raise NavalError(f"a suite has from 1 to {MAX_SCENARIOS} scenarios, not {len(listed):,}.")
    scenarios: dict[str, Scenario] = {}
    for scenario in map(load_scenario, listed):
        if scenarios.setdefault(scenario.name, scenario) is not scenario:
            raise NavalError(f"two scenarios are called {brief(scenario.name)}. Each needs a file name of its own.")
    return list(scenarios.values())
