"""What comes with the package, by the names that sheets, commands and the service take."""

import importlib
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from naval_env.battles.scenarios import default_scenario, generator_name, stock_scenarios
from naval_env.captains import shipped_captains
from naval_env.captains.compiled import Navigator, RandomCaptain
from naval_env.captains.lookahead import FleetAdmiral
from naval_env.captains.manifest import MANIFEST_FILE, Manifest
from naval_env.core.stock import stock
from naval_env.rules import DEFAULT_RULESET
from naval_env.rules.ruleset import Ruleset
from naval_env.sheets.base import stock_ships
from naval_env.sheets.files import read_data
from naval_env.sheets.objectives import TEMPERAMENTS

Entries = Iterator[dict[str, Any]]


def _rulesets(rules: Ruleset) -> Entries:
    summary = importlib.import_module(f"naval_env.rules.{rules.name}").__doc__ or ""
    facts = {"layout_version": rules.version, "default_scenario": default_scenario(rules.name)}
    yield {"name": rules.name, "description": summary.partition("\n")[0], **facts}


def _environments(rules: Ruleset) -> Entries:
    for name, view in rules.views.items():
        step, sizes = "round" if view.by_round else "decision", " x ".join(map(str, view.sizes))
        about = f"A step is one {step}: {len(view.fields)} fields observed, {sizes} actions."
        yield {"name": name, "description": about, "fields": view.fields, "actions": view.heads}


def _scenarios(rules: Ruleset) -> Entries:
    for name in stock_scenarios():
        sheet = read_data(stock() / "scenarios" / f"{name}.toml")
        if sheet.get("ruleset", DEFAULT_RULESET) == rules.name:
            yield {"name": name, "description": sheet.get("description", ""), "sheet": sheet}
    if rules.has_generator:
        yield {"name": generator_name(rules.name), "description": "Random ships and positions, drawn from the seed."}


def _captains(rules: Ruleset) -> Entries:
    every = {"random": RandomCaptain.description, **rules.captains, "navigator": Navigator.description}
    for name, folder in shipped_captains().items():
        if (manifest := Manifest.read(folder / MANIFEST_FILE)).ruleset == rules.name:
            every[name] = (manifest.training or {}).get("description") or f"A network trained in {manifest.env_id}."
    if FleetAdmiral().plays(rules):
        every[FleetAdmiral.name] = FleetAdmiral.description
    return ({"name": name, "description": about} for name, about in every.items())


def _ships(rules: Ruleset) -> Entries:
    for name in stock_ships(rules.name):
        ship = read_data(stock() / rules.name / "ships" / f"{name}.toml")
        yield {"name": name, "description": ship.get("description", ""), "stats": ship}


def _weapons(rules: Ruleset) -> Entries:
    path = stock() / rules.name / "weapons.toml"
    for name, weapon in (read_data(path) if path.exists() else {}).items():
        yield {"name": name, "description": _facts(weapon), "stats": weapon}


def _objectives(rules: Ruleset) -> Entries:
    for name, payoffs in read_data(stock() / "objectives.toml").items():
        worths = sorted(set(payoffs.values()) - {0}, reverse=True)
        outcomes = [", ".join(key for key in payoffs if payoffs[key] == worth).replace("_", " ") for worth in worths]
        about = "; ".join(f"{worth:+g} {each}" for worth, each in zip(worths, outcomes, strict=True))
        yield {"name": name, "description": f"{about}.", "payoffs": payoffs}


def _temperaments(rules: Ruleset) -> Entries:
    return ({"name": name, "description": temper.description} for name, temper in TEMPERAMENTS.items())


def _facts(table: dict[str, Any]) -> str:
    values = {key: " and ".join(value) if isinstance(value, list) else value for key, value in table.items()}
    return ", ".join(f"{key.replace('_', ' ')} {value}" for key, value in values.items() if key != "name")


KINDS: dict[str, Callable[[Ruleset], Entries]] = {
    "rulesets": _rulesets,
    "environments": _environments,
    "scenarios": _scenarios,
    "captains": _captains,
    "ships": _ships,
    "weapons": _weapons,
    "objectives": _objectives,
    "temperaments": _temperaments,
}


def listing(of: Callable[[Ruleset], Iterable[dict[str, Any]]], rulesets: Iterable[Ruleset]) -> list[dict[str, Any]]:
    """The entries of one kind, each with its `rulesets`. What several of them share is listed once."""
    entries: list[dict[str, Any]] = []
    for rules in rulesets:
        for entry in of(rules):
            if entry not in (same := [{key: old.get(key) for key in entry} for old in entries]):
                entries.append(entry | {"rulesets": [rules.name]})
            else:
                entries[same.index(entry)]["rulesets"].append(rules.name)
    return entries
