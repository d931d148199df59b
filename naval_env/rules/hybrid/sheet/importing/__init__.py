"""A ship as 5e tables hold it, turned into a hybrid one. docs/importing.md has the conversion."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from naval_env.core.errors import NavalError, SheetError
from naval_env.rules.hybrid.sheet.importing.characters import read_character
from naval_env.rules.hybrid.sheet.importing.conversion import convert_vessel
from naval_env.rules.hybrid.sheet.importing.foundry import Document
from naval_env.rules.hybrid.sheet.importing.stations import appoint
from naval_env.rules.hybrid.sheet.importing.typed import is_stat_block, read_stat_block
from naval_env.rules.hybrid.sheet.importing.vehicles import read_vehicle
from naval_env.rules.hybrid.terms import MAX_OFFICERS
from naval_env.sheets.base import is_foundry_export
from naval_env.sheets.importers import Draft, Importer, Source
from naval_env.sheets.ship_files import Table


def is_foreign(table: Mapping[str, Any]) -> bool:
    return is_foundry_export(table) or is_stat_block(table)


def is_officer(table: Mapping[str, Any]) -> bool:
    return is_foundry_export(table) and Document(table, "").kind in ("character", "npc")


def convert(ship: Source, officers: Sequence[Source], spell_out: Callable[[Source], Table]) -> Draft:
    """`spell_out` reads a ship that is already a hybrid one, which then only gains the officers."""
    if len(officers) > MAX_OFFICERS:
        raise NavalError(f"a ship has room for {MAX_OFFICERS} officers, and there are {len(officers)} characters.")
    draft = Draft()
    if is_foundry_export(ship.table):
        convert_vessel(read_vehicle(Document(ship.table, ship.name), draft), draft)
    elif is_stat_block(ship.table):
        convert_vessel(read_stat_block(ship, draft), draft)
    elif officers or "base" in ship.table:
        draft.ship = spell_out(ship)
    else:
        raise SheetError(
            f"{ship.name}: this is no Foundry export, and a 5e stat block gives its hit points, as in `HP = 300`."
            " If it is a hybrid ship already, it needs no import."
        )
    heroes = [read_character(Document(each.table, each.name), draft) for each in officers]
    for at, hero in enumerate(heroes):
        if hero.name in (other.name for other in heroes[:at]):
            raise SheetError(f"{officers[at].name}: there are two characters called {hero.name}. Give each once.")
    if heroes:
        appoint(heroes, draft)
    return draft


IMPORTER = Importer(is_foreign, is_officer, convert)
