"""Writes agents/js/generated from the Python package. With --check it only names what is stale."""

import json
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import webassembly
from declarations import event_types, sheet_types
from module import Module

from naval_env.battles.authoring import sheet_schema
from naval_env.battles.battle import Battle, checked_seed
from naval_env.battles.scenarios import Scenario, default_ships, load_scenario, scenario_of, stock_scenarios
from naval_env.captains import shipped_captains
from naval_env.captains.advice import NotItsTurnError, at_turn
from naval_env.captains.base import Captain, Opinion
from naval_env.captains.compiled import Navigator, RandomCaptain, ScriptedCaptain
from naval_env.captains.manifest import FORMAT_VERSION, MANIFEST_FILE, Manifest
from naval_env.core import errors, events
from naval_env.core.objectives import stock_objectives
from naval_env.core.stock import stock
from naval_env.core.streams import Use, seed_stream
from naval_env.core.views import DECISIONS, OBSERVATION_LIMIT
from naval_env.engine import driver, search
from naval_env.engine.batch import Batch
from naval_env.engine.batch_records import NO_SIDE, Slot, ThreadContext
from naval_env.engine.libraries import concrete_records
from naval_env.rules.hybrid import RULESET
from naval_env.rules.hybrid.sheet.models import stock_weapons
from naval_env.rules.hybrid.state import Contact, Ship
from naval_env.rules.hybrid.text.menu import MENU
from naval_env.sheets import links, models
from naval_env.sheets.base import MAX_META_BYTES, stock_ships, with_bases
from naval_env.sheets.files import read_data, write_text
from naval_env.sheets.objectives import Payoffs

FOLDER = Path(__file__).parents[1] / "generated"
HEADING = "// Written from the Python package by `python agents/js/generator`. Do not edit.\n"

# What needs files, pydantic, NumPy or regular expressions is written by hand, in src/stand-ins.js.
STAND_INS = [
    *(errors.NavalError, errors.SheetError, errors.IllegalActionError, NotItsTurnError, ValueError),
    *(errors.brief, errors.nearest, errors.plain_name, errors.bare_name, checked_seed, np.random.default_rng),
    *(load_scenario, stock_objectives, links.links_of, links.place_of, links.described_order, models.dice_in, Batch),
]
# What src/ imports, and then what it reads of those objects.
IMPORTED: list[Any] = [
    *(Battle, Scenario, scenario_of, Captain, Opinion, Navigator, RandomCaptain, ScriptedCaptain, at_turn),
    *(Slot, ThreadContext, Use, seed_stream, driver.begin, driver.run, driver.judge, search.decide),
    *(events.emit, *webassembly.AT_TABLE),
]
ATTRIBUTES = """actions endings captains build reports kinds purposes reasons observation observe payoff plan_heads
    legal_plans follow_plan mask_width move advise kind rollouts pending_event pending_action request log
    events opening choices explain explanations clone result marks"""


def _links(model: Any, kind: Any) -> Iterator[tuple[Any, Any]]:
    """Each model of a sheet, with its links to its record."""
    yield model, links.links_of(model, kind)
    for link in links.links_of(model, kind):
        if link.table and link.table is not Payoffs:
            placed_by_hand = {"ships": Ship, "contact": Contact}
            yield from _links(link.table, link.places[0].kind if link.places else placed_by_hand[link.key])


def exports() -> dict[str, Any]:
    tables = {
        "RULESET": replace(RULESET, warnings=None),  # type: ignore[arg-type]  # only a captain's are read
        "LINKS": dict(_links(RULESET.sheet, RULESET.state)),
        "OBJECTIVES": stock_objectives(),
        "NO_SIDE": NO_SIDE,
    }
    return {each.__name__: each for each in IMPORTED} | tables


def tables() -> dict[str, Any]:
    view, name = RULESET.view(DECISIONS), RULESET.name
    scenarios = (each for each in stock_scenarios() if load_scenario(each).ruleset is RULESET)
    manifests = {each: Manifest.read(folder / MANIFEST_FILE) for each, folder in shipped_captains().items()}
    return {
        "LAYOUT": {
            "format_version": FORMAT_VERSION,
            "ruleset": name,
            "version": RULESET.version,
            "limit": OBSERVATION_LIMIT,
            "units": dict(zip(view.fields, view.units, strict=True)),
            "plan_fields": RULESET.plan_fields,
        },
        "SCHEMA": sheet_schema(name),
        "MAX_META_BYTES": MAX_META_BYTES,
        "STOCK_SHIPS": {each: with_bases({"base": each}, RULESET.ship, name, each, None) for each in stock_ships(name)},
        "STOCK_WEAPONS": stock_weapons(),
        "STOCK_SCENARIOS": {each: read_data(stock() / "scenarios" / f"{each}.toml") for each in scenarios},
        "DEFAULT_SHIPS": default_ships(name),
        "SHIPPED_CAPTAINS": [each for each, manifest in manifests.items() if manifest.ruleset == name],
    }


def literal(value: Any, indent: str = "") -> str:
    """JSON, with a line for each entry of a long table, so that a change makes a small diff."""
    text = json.dumps(value)
    if not isinstance(value, dict) or len(text) <= 400:
        return text
    entries = (f"{indent}  {json.dumps(key)}: {literal(item, indent + '  ')},\n" for key, item in value.items())
    return f"{{\n{''.join(entries)}{indent}}}"


def main(only_check: bool) -> None:
    module = Module(STAND_INS, webassembly.AT_TABLE, concrete_records(RULESET))
    texts = {
        "engine.js": "// @ts-nocheck\n" + module.source(exports(), ATTRIBUTES.split()),
        "tables.js": "\n".join(f"export const {name} = {literal(table)};\n" for name, table in tables().items()),
        "sheet.d.ts": sheet_types(sheet_schema(RULESET.name)),
        "events.d.ts": event_types(RULESET, list(dict.fromkeys(group for group, _ in MENU.values()))),
    }
    held = {path.name: path.read_bytes() for path in FOLDER.glob("*")}
    stale = [name for name, text in texts.items() if held.get(name) != f"{HEADING}\n{text}".encode()]
    source = webassembly.c_source(RULESET, module.rules)
    stale += ["rules.wasm"] * (webassembly.digest_of(source).encode() not in held.get("rules.wasm", b""))
    if only_check and stale:
        sys.exit(f"Stale in agents/js/generated: {', '.join(stale)}. Run: python agents/js/generator")
    for name in stale:
        if name in texts:
            write_text(FOLDER / name, f"{HEADING}\n{texts[name]}")
        else:
            webassembly.build(source, FOLDER / name)
        print(f"Wrote {name}")


if __name__ == "__main__":
    main("--check" in sys.argv)
