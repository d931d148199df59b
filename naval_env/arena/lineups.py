"""The party and the enemies that an encounter is built from, and the sheet of each fight between them."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from naval_env.battles.authoring import check, check_ship, check_table, files_in
from naval_env.battles.replay_format import FORMAT
from naval_env.battles.scenarios import is_name, read_sheet, stock_scenarios
from naval_env.core.errors import NavalError, SheetError, brief
from naval_env.core.stock import stock
from naval_env.rules import DEFAULT_RULESET, load_ruleset
from naval_env.rules.ruleset import Ruleset
from naval_env.sheets.base import Bases, stock_ships, with_bases
from naval_env.sheets.dials import adjusted
from naval_env.sheets.files import read_data
from naval_env.sheets.models import plain_keys
from naval_env.sheets.ship_files import Table
from naval_env.sheets.upkeep import pruned

PartyLike = str | os.PathLike[str] | Mapping[str, Any]
Ships = str | os.PathLike[str] | Sequence[Mapping[str, Any]]  # a folder, or a list


@dataclass(frozen=True)
class Party:
    rules: Ruleset
    ship: Table  # with no base, so that it can be written anywhere
    spelled_out: Table
    setting: Table  # the other keys of its sheet, such as the range
    seats: list[Table]  # where that sheet has each enemy
    warnings: list[str]


def load_party(given: PartyLike, bases: Bases) -> Party:
    """From a ship, or from a sheet whose first ship it is: a stock name, a file, or a dict that finds these `bases`."""
    if isinstance(given, Mapping):
        data, checked = given, check_table(given, "party", load_ruleset(DEFAULT_RULESET), bases)
    elif not isinstance(given, str | os.PathLike):
        raise NavalError(f"the party is a stock ship's name, a path or a dict, not {brief(given)}.")
    else:
        checked, path = check(os.fspath(given)), Path(given)
        if not is_name(given):
            data, bases = read_data(path), path.parent
        elif checked.kind == "ship":
            data = {"base": checked.source}
        elif checked.source in stock_scenarios():
            data = read_data(stock() / "scenarios" / f"{checked.source}.toml")
        else:
            data = checked.spelled_out
    rules, spelled_out = load_ruleset(checked.ruleset), checked.spelled_out
    setting, seats, warnings = {}, [Table()], checked.warnings
    if checked.kind == "sheet":
        if _has_begun(spelled_out, rules):
            raise NavalError(f"{checked.source}: this battle has begun. `naval aftermath` takes a ship out of one.")
        setting = plain_keys(data, rules.sheet)
        data = setting.get("ships", spelled_out["ships"])[0]
        seats = [_without({key: enemy.get(key) for key in rules.upkeep.seat}) for enemy in spelled_out["ships"][1:]]
        setting = _without(setting, "ships", "ruleset", "description")
        setting, lost = _for_any_enemy(setting, rules)
        spelled_out, warnings = spelled_out["ships"][0], [each for each in warnings if each.startswith("ships[0]")]
        warnings += [f"The sheet's {key} suits only its own ships, so these fights have the usual one." for key in lost]
    ship = _without(with_bases(data, rules.ship, rules.name, checked.source, bases), "ruleset", "version")
    return Party(rules, {"name": "The party"} | ship, spelled_out, setting, seats, warnings)


def _has_begun(sheet: Table, rules: Ruleset) -> bool:
    usual = check_table({"ruleset": rules.name, "round": 1}, "party", rules, None).spelled_out
    has_moved_on = any(sheet.get(key) != usual.get(key) for key in ("round", "phase", "turn", "to_move", "ending"))
    return has_moved_on or any(ship.get("declared") for ship in sheet["ships"])


def _for_any_enemy(setting: Table, rules: Ruleset) -> tuple[Table, list[str]]:
    """Less a key that hangs on the sheet's own ships, such as a distance that needs one of them under water."""
    for lost in ([], *([key] for key in setting)):
        with suppress(SheetError):
            read_sheet({"ruleset": rules.name} | (kept := _without(setting, *lost)), "party", None)
            return kept, lost
    return {}, list(setting)


def _without(table: Table, *keys: str) -> Table:
    return {key: value for key, value in table.items() if key not in keys and value is not None}


@dataclass(frozen=True, eq=False)
class Enemy:
    name: str
    given: Table  # as it goes in a sheet
    whole: Table  # with no base
    spelled_out: Table


def _enemy(ship: Table, name: str, rules: Ruleset, is_stock: bool) -> Enemy:
    """It comes fresh, wherever its file had it and whatever it had suffered."""
    passing = ("after_battle", "temperament", "ruleset", "version", *rules.upkeep.position)
    whole = pruned(_without(ship), lambda path: path in passing or path.endswith("condition"))
    own = f"SRD {whole['name'].lower()}" if is_stock and name.startswith("srd-") else whole.get("name", name)
    given = {"base": name} if is_stock else whole
    return Enemy(own, given, whole, check_ship(whole, name, rules, None).spelled_out)


def enemies_of(party: Party, ships: Ships | None, bases: Bases) -> list[Enemy]:
    return _stock_enemies(party.rules) if ships is None else _own_enemies(ships, party, bases)


@cache
def _stock_enemies(rules: Ruleset) -> list[Enemy]:
    ships = {name: with_bases({"base": name}, rules.ship, rules.name, name, None) for name in stock_ships(rules.name)}
    return [_enemy(ship, name, rules, True) for name, ship in ships.items()]


def _own_enemies(given: Ships, party: Party, bases: Bases) -> list[Enemy]:
    """Those of a folder or a list that are ships of the party's rules, and not the party's own."""
    rules, tables = party.rules, {}
    if isinstance(given, str | os.PathLike):
        bases, where = Path(given), str(given)
        for path in files_in(Path(given)):
            if (data := read_data(path)).get("format") == FORMAT:
                continue
            checked = check_table(data, str(path), load_ruleset(DEFAULT_RULESET), bases)
            if (checked.kind, checked.ruleset) == ("ship", rules.name):
                tables[path.stem] = with_bases(data, rules.ship, rules.name, str(path), bases)
    elif not isinstance(given, Sequence):
        raise NavalError(f"ships = {brief(given)}: should be a folder, or a list of ships.")
    else:
        where = "ships"
        for at, ship in enumerate(given):
            if not isinstance(ship, Mapping):
                raise NavalError(f"ships[{at}] = {brief(ship)}: should be a ship, as a dict.")
            check_ship(dict(ship), f"ships[{at}]", rules, bases)
            tables[f"Enemy {at + 1}"] = with_bases(ship, rules.ship, rules.name, f"ships[{at}]", bases)
    others = {name: ship for name, ship in tables.items() if ship.get("name") != party.ship["name"]}
    others = {name: ship for name, ship in others.items() if {"name": party.ship["name"]} | ship != party.ship}
    if not others:
        raise NavalError(f"{where}: there is no ship of the {rules.name} rules but the party's.")
    names = [ship.get("name") for ship in others.values()]  # two of one class have its name, unless given their own
    return [
        _enemy(ship | {"name": key[:90]} if names.count(ship.get("name")) > 1 else ship, key[:90], rules, False)
        for key, ship in others.items()
    ]


Lineup = tuple[Enemy, ...]


def pairs_of(by_strength: list[Enemy], rules: Ruleset) -> list[Lineup]:
    """Two of each, and each with the next, if the rules have room for a third ship."""
    return [*((each, each) for each in by_strength), *pairwise(by_strength)] if rules.state().ships[2:] else []


def sheet_of(party: Party, lineup: Lineup, temperament: str, steps: int) -> tuple[Table, list[str]]:
    """The fight, with each enemy made that many steps stronger, and what those changed."""
    ships, changes = [party.ship], {}
    for at, enemy in enumerate(lineup):
        keys, told = adjusted(enemy.whole, enemy.spelled_out, party.rules.ship.dials, steps)
        name = f"{enemy.name[:90]} {at + 1}" if lineup.count(enemy) > 1 else enemy.name
        seat = party.seats[min(at, len(party.seats) - 1)]
        ships.append(enemy.given | seat | {"name": name, "temperament": temperament} | keys)
        if told:
            changes[enemy] = f"{enemy.name}: {', '.join(told)}."
    return {"ruleset": party.rules.name, **party.setting, "ships": ships}, list(changes.values())


def title_of(lineup: Lineup, temperament: str) -> str:
    names = [enemy.name for enemy in lineup]
    return f"{f'2 × {names[0]}' if lineup.count(lineup[0]) > 1 else ' and '.join(names)}, {temperament}"
