"""A curriculum is the scenarios that an environment draws its battles from, each with a weight."""

import math
import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from numbers import Real
from pathlib import Path
from typing import Any, NamedTuple

from naval_env.battles.battle import Battle
from naval_env.battles.scenarios import (
    Scenario,
    ScenarioLike,
    generator_name,
    is_name,
    load_scenario,
    load_scenarios,
    stock_scenarios,
)
from naval_env.battles.suites import load_suite, stock_suites
from naval_env.core.errors import NavalError, brief, match_name, nearest, spelled
from naval_env.rules import DEFAULT_RULESET, load_ruleset, ruleset_names
from naval_env.sheets.files import read_data


class Curriculum(NamedTuple):
    scenarios: list[Scenario]
    weights: list[float]


# A scenario, a suite or a battle's position; a list of these, perhaps each in a pair with its weight; or a table.
CurriculumLike = ScenarioLike | Battle | Sequence[Any] | Mapping[Any, float]


def check_weights(weights: Sequence[Any], whose: str) -> None:
    if not all(isinstance(weight, Real) and 0 <= float(weight) < math.inf for weight in weights) or sum(weights) == 0:
        raise NavalError(f"{whose} weights should be numbers of 0 or more, and not all 0: {brief(weights)}.")


def load_curriculum(given: CurriculumLike) -> Curriculum:
    """A suite shares its weight evenly among its scenarios. Sheets in a list are named by their places: "sheet-0"."""
    if isinstance(given, Curriculum):
        return given
    entries, scenarios, weights = _entries(given), list[Scenario](), list[float]()
    if entries:
        check_weights([weight for _, weight in entries], "the scenarios'")
    for place, (entry, weight) in enumerate(entries):
        members = _members(entry)
        if len(entries) > 1 and isinstance(entry, Mapping | Battle):
            members = [replace(members[0], name=f"sheet-{place}")]
        scenarios += members
        weights += [weight / len(members)] * len(members)
    return Curriculum(load_scenarios(scenarios), weights)


def _entries(given: Any) -> list[tuple[Any, Any]]:
    if isinstance(given, Mapping) and _is_table(given):
        return list(given.items())
    listed = [given] if _is_pair(given) or not isinstance(given, list | tuple) else given
    return [tuple(each) if _is_pair(each) else (each, 1.0) for each in listed]


def _is_pair(entry: Any) -> bool:
    return isinstance(entry, list | tuple) and len(entry) == 2 and isinstance(entry[1], Real)


def _stock_names() -> list[str]:
    return [*stock_scenarios(), *map(generator_name, ruleset_names()), *stock_suites()]


def _is_table(given: Mapping[Any, Any]) -> bool:
    """Or else it is a sheet. A misspelt key goes with whichever it is nearer to, so that the error suits it."""
    sheet_keys = list(load_ruleset(DEFAULT_RULESET).sheet.model_fields)
    if any(spelled(key, sheet_keys) for key in given):
        return False
    names = _stock_names()
    texts = [key for key in given if isinstance(key, str | os.PathLike)]
    return any(not is_name(key) or spelled(key, names) or nearest(key, sheet_keys + names) in names for key in texts)


def _members(entry: Any) -> list[Scenario]:
    if isinstance(entry, Battle):
        return [entry.as_scenario()]
    if is_name(entry):
        entry = match_name(entry, _stock_names(), "scenario")
        is_suite = entry in stock_suites()
    else:
        is_suite = isinstance(entry, str | os.PathLike) and any(
            spelled(key, ["scenarios"]) for key in read_data(Path(entry))
        )
    return load_suite(entry).scenarios if is_suite else [load_scenario(entry)]
