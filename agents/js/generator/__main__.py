"""Writes agents/js/generated from the Python package. With --check it only names what is stale."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import webassembly
from declarations import ERRORS, battle_types, sheet_types
from module import Module

from naval_env.battles.authoring import sheet_schema
from naval_env.battles.battle import Battle, checked_seed
from naval_env.battles.scenarios import Scenario, default_ships, load_scenario, scenario_of, stock_scenarios
from naval_env.captains import shipped_captains, trials
from naval_env.captains.advice import at_turn
from naval_env.captains.base import PolicyCaptain
from naval_env.captains.compiled import Navigator, RandomCaptain, ScriptedCaptain
from naval_env.captains.exported import ExportedCaptain
from naval_env.captains.manifest import FORMAT_VERSION, MANIFEST_FILE, Manifest, check_layout
from naval_env.core import errors, events
from naval_env.core.objectives import stock_objectives
from naval_env.core.stock import stock
from naval_env.core.streams import Use, seed_stream
from naval_env.core.views import OBSERVATION_LIMIT, View
from naval_env.engine import driver, search, stepping
from naval_env.engine.batch import Batch
from naval_env.engine.batch_records import NO_SIDE, Slot, ThreadContext
from naval_env.engine.libraries import concrete_records
from naval_env.engine.trials import Asked, Found
from naval_env.rules.hybrid import RULESET
from naval_env.rules.hybrid.sheet.models import stock_weapons
from naval_env.rules.hybrid.state import Contact, Ship
from naval_env.sheets import links, models
from naval_env.sheets.base import MAX_META_BYTES, stock_ships, with_bases
from naval_env.sheets.files import read_data, write_text
from naval_env.sheets.objectives import Payoffs

FOLDER = Path(__file__).parents[1] / "generated"
HEADING = "// Written from the Python package by `python agents/js/generator`. Do not edit.\n"

# What needs files, pydantic or NumPy is written by hand, in src/stand-ins.js.
STAND_INS = [
    *(errors.brief, errors.nearest, checked_seed, np.random.default_rng),
    *(load_scenario, stock_objectives, links.links_of, links.place_of, links.described_order, models.dice_in, Batch),
    trials.Trier,
]
# src/network.js has the members in the first line. The others are never used there, but have names that are.
LEFT_OUT = [
    *(View.observe, View.mask, PolicyCaptain._ask, ExportedCaptain._choose, ExportedCaptain._run),
    *(View.__init__, View.action, View.names, View.read, RULESET.warnings, type(RULESET).view),
    *(ExportedCaptain.__init__, ExportedCaptain.has_value, ExportedCaptain._gives_value, ExportedCaptain._write),
]
# What src/ imports, and then what it reads of those objects.
IMPORTED: list[Any] = [
    *(Battle, Scenario, scenario_of, at_turn, ExportedCaptain, Navigator, RandomCaptain, ScriptedCaptain),
    *(View, Manifest.warnings, check_layout),
    *(*ERRORS, errors.choices, errors.match_name, errors.spelled, errors.plain_name),
    *(Slot, ThreadContext, Use, seed_stream, search.decide),
    *(stepping.seed_battle, stepping.begin_from, stepping.run, driver.judge),
    *(driver.try_out, Asked, Found, trials.playouts_of),
    *(events.emit, *webassembly.AT_TABLE),
]
ATTRIBUTES = """endings captains build reports kinds purposes reasons observation payoff mask_width move advise kind
    rollouts pending_event pending_action request log events opening choices explain clone result marks sizes
    _driver_mask"""


def _links(model: Any, kind: Any) -> Iterator[tuple[Any, Any]]:
    """Each model of a sheet, with its links to its record."""
    yield model, links.links_of(model, kind)
    for link in links.links_of(model, kind):
        if link.table and link.table is not Payoffs:
            placed_by_hand = {"ships": Ship, "contact": Contact}
            yield from _links(link.table, link.places[0].kind if link.places else placed_by_hand[link.key])


def exports() -> dict[str, Any]:
    tables = {
        "RULESET": RULESET,
        "VIEWS": RULESET.views,
        "OBSERVATION_LIMIT": OBSERVATION_LIMIT,
        "LINKS": dict(_links(RULESET.sheet, RULESET.state)),
        "OBJECTIVES": stock_objectives(),
        "FINDINGS": len(Found),
        "MOST_WATCHED": trials.MOST_WATCHED,
        "NO_SIDE": NO_SIDE,
    }
    return {each.__name__: each for each in IMPORTED} | tables


def tables() -> dict[str, Any]:
    name = RULESET.name
    scenarios = (each for each in stock_scenarios() if load_scenario(each).ruleset is RULESET)
    manifests = {each: Manifest.read(folder / MANIFEST_FILE) for each, folder in shipped_captains().items()}
    return {
        "FORMAT_VERSION": FORMAT_VERSION,
        "SCHEMA": sheet_schema(name),
        "MAX_META_BYTES": MAX_META_BYTES,
        "STOCK_SHIPS": {each: with_bases({"base": each}, RULESET.ship, name, each, None) for each in stock_ships(name)},
        "STOCK_WEAPONS": stock_weapons(),
        "STOCK_SCENARIOS": {each: read_data(stock() / "scenarios" / f"{each}.toml") for each in scenarios},
        "DEFAULT_SHIPS": default_ships(name),
        "SHIPPED_CAPTAINS": [each for each, manifest in manifests.items() if manifest.ruleset == name],
    }


def main(only_check: bool) -> None:
    module = Module(STAND_INS, LEFT_OUT, concrete_records(RULESET))
    texts = {
        "engine.js": "// @ts-nocheck\n" + module.source(exports(), ATTRIBUTES.split()),
        "tables.js": "".join(f"export const {name} = {json.dumps(it, indent=1)};\n" for name, it in tables().items()),
        "sheet.d.ts": sheet_types(sheet_schema(RULESET.name)),
        "battle.d.ts": battle_types(),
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
