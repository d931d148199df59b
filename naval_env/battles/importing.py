"""A ship as a table holds it, as a ship's file."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from naval_env.battles.authoring import check_ship
from naval_env.battles.scenarios import is_name
from naval_env.core.errors import NavalError, brief
from naval_env.core.wording import listed
from naval_env.rules import DEFAULT_RULESET, load_ruleset
from naval_env.sheets.base import Bases, with_bases
from naval_env.sheets.files import read_data
from naval_env.sheets.importers import Importer, Source
from naval_env.sheets.ship_files import ShipFile, Table, ship_text

MAX_EXPORT_BYTES = 10_000_000  # a spellcaster's export holds the text of every spell

Given = str | os.PathLike[str] | Mapping[str, Any]


@dataclass(frozen=True)
class ImportedShip(ShipFile):
    assumed: list[str]
    left_out: list[str]

    @property
    def notes(self) -> dict[str, list[str]]:
        return {"Assumed": self.assumed, "Left out": self.left_out}


def importer() -> Importer:
    found = load_ruleset(DEFAULT_RULESET).importer
    assert found is not None
    return found


def import_ship(ship: Given, *characters: Given) -> ImportedShip:
    """From a Foundry VTT vehicle or a typed 5e stat block, with Foundry characters as its officers.

    Each is a file or its content as a dict. The ship may also be a hybrid one, which gains the officers.
    """
    given = (ship, *characters)
    sources = [_source(each, f"characters[{at - 1}]" if at else "ship") for at, each in enumerate(given)]
    files = (each for each, source in zip(given, sources, strict=True) if not importer().is_officer(source.table))
    own = next(files, {})
    return import_sources(sources, Path() if isinstance(own, Mapping) else Path(own).parent)


def _source(given: Given, name: str) -> Source:
    if isinstance(given, Mapping):
        return Source(name, given)
    if not isinstance(given, str | os.PathLike):
        raise NavalError(f"{name} = {brief(given)}: should be a file's path, or its content as a dict.")
    if is_name(given) and not Path(given).is_file():
        return Source(str(given), {"base": given})
    return Source(str(given), read_data(Path(given), MAX_EXPORT_BYTES))


def import_sources(sources: Sequence[Source], bases: Bases) -> ImportedShip:
    """One ship and its officers, in any order."""
    rules = load_ruleset(DEFAULT_RULESET)
    officers = [source for source in sources if importer().is_officer(source.table)]
    ships = [source for source in sources if not importer().is_officer(source.table)]
    if not ships:
        names = listed([source.name for source in officers])
        raise NavalError(f"{names}: characters need a ship. Give a vehicle, a stat block or a stock ship with them.")
    if len(ships) > 1:
        names = listed([source.name for source in ships])
        raise NavalError(f"{names}: only one may be a ship, and the others should be characters from Foundry.")

    def spell_out(source: Source) -> Table:
        check_ship(dict(source.table), source.name, rules, bases)
        return dict(with_bases(source.table, rules.ship, rules.name, source.name, bases))

    draft = importer().convert(ships[0], officers, spell_out)
    warnings = check_ship(draft.ship, f"{ships[0].name}, once converted", rules, None).warnings
    text = ship_text(draft.ship, {"Assumed": draft.assumed, "Left out": draft.left_out}, draft.remarks)
    return ImportedShip(draft.ship, text, warnings, draft.assumed, draft.left_out)
