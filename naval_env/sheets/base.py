"""The part of a sheet that every ruleset shares, and the `base` that a ship builds on."""

import copy
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, Field, field_validator

from naval_env.core.errors import NavalError, SheetError, bare_name, brief, match_name
from naval_env.core.state import MAX_SHIPS
from naval_env.core.stock import stock, stock_names
from naval_env.sheets.dials import Dial
from naval_env.sheets.files import is_deeper, read_data
from naval_env.sheets.links import Form, Kept
from naval_env.sheets.models import Model, Name, Prose, plain_keys, refuse_newer, validate, within
from naval_env.sheets.objectives import Objective, Temperament

SHEET_VERSION = 1
MAX_BASES = 8
MAX_ROUND_LIMIT = 200
MAX_META_BYTES = 100_000
MAX_META_DEPTH = 32
HIT_POINT_WORDS = "hit_points hp max_hp max_hit_points hull hull_points hull_hp max_hull"


def _carried_whole(meta: Any) -> Any:
    """Whatever is accepted here can be copied and saved with the battle."""
    if is_deeper(meta, MAX_META_DEPTH):
        raise ValueError(f"is nested deeper than the limit of {MAX_META_DEPTH} levels.")
    try:
        size = len(json.dumps(meta, ensure_ascii=False, allow_nan=False).encode())
    except (TypeError, ValueError, RecursionError):
        raise ValueError(f"{brief(meta)} is not data that JSON can hold. Put a date, say, in quotes.") from None
    if size > MAX_META_BYTES:
        raise ValueError(f"is larger than the limit of {MAX_META_BYTES:,} bytes.")
    return copy.deepcopy(meta)


_UNTOUCHED = Field(description="A front end's own data, returned untouched.")
Meta = Annotated[Any, AfterValidator(_carried_whole), _UNTOUCHED, Form.LABEL]
# Where a `base` that is no stock ship is looked for: in files from a folder, or, with no file read, among ships that
# are already spelled out, by their ruleset and name. None allows stock ships alone.
Bases = Path | Mapping[str, Mapping[str, Mapping[str, Any]]] | None
Version = Annotated[int, within(1, SHEET_VERSION)]
Round = Annotated[int, within(1, MAX_ROUND_LIMIT), Kept(most="round_limit", why="the round limit")]


class BaseShip(Model):
    dials: ClassVar[tuple[Dial, ...]] = ()  # by which an encounter makes it stronger or weaker
    version: Version = Field(default=SHEET_VERSION, description="For a ship in a file of its own.")
    ruleset: str | None = Field(default=None, description="For a ship in a file of its own.")
    base: str | None = Field(default=None, description="A stock ship or a file. Any other key overrides it.")
    name: Name | None = None
    description: Prose = ""
    objective: Objective = "fight"
    temperament: Temperament | None = Field(default=None, description="Its character, which changes the objective.")
    meta: Meta = None
    after_battle: bool = Field(default=False, description="As a battle left it. Into another it takes only what lasts.")


class BaseSheet(Model):
    version: Version = SHEET_VERSION
    ruleset: str = "hybrid"
    description: Prose = ""
    round_limit: Annotated[int, within(1, MAX_ROUND_LIMIT)] = 30
    meta: Meta = None
    ships: list[Any] = Field(min_length=2, max_length=MAX_SHIPS)


class DuelSheet(BaseSheet):
    @field_validator("ships", mode="before")
    @classmethod
    def _one_against_one(cls, ships: Any) -> Any:
        if isinstance(ships, list | tuple) and len(ships) != 2:
            raise ValueError(f"these rules are for one ship against one, so give 2 ships, not {len(ships)}.")
        return ships


def is_foundry_export(table: Mapping[str, Any]) -> bool:
    """Before version 10, Foundry VTT called `system` `data`."""
    return isinstance(table.get("type"), str) and isinstance(table.get("system", table.get("data")), Mapping)


def refuse_other_formats(table: Mapping[str, Any]) -> None:
    refuse_newer(table, SHEET_VERSION)
    if is_foundry_export(table):
        raise NavalError("this is an export from Foundry VTT. `naval import` makes a ship for the hybrid rules of it.")


def ship_names(sheet: BaseSheet) -> list[str]:
    """A name for each ship that tells it from the others."""
    names = [ship.name or f"Ship {index}" for index, ship in enumerate(sheet.ships)]
    return [f"{name} ({index})" if names.count(name) > 1 else name for index, name in enumerate(names)]


def stock_ships(ruleset: str) -> list[str]:
    return stock_names(stock() / ruleset / "ships")


def with_bases(ship: Any, model: type[BaseShip], ruleset: str, where: str, bases: Bases, depth: int = 0) -> Any:
    """The ship with everything that it takes from its `base` spelled out."""
    if not isinstance(ship, Mapping):
        return ship
    try:
        own = plain_keys(ship, model)
        refuse_other_formats(own)
        if isinstance(own.get("ruleset"), str) and bare_name(own["ruleset"]) != bare_name(ruleset):
            raise NavalError(f"ruleset = {brief(own['ruleset'])}: a ship of the {ruleset} rules is needed here.")
        base = own.pop("base", None)
        if base is None:
            return own
        data, source, further = _find_base(base, ruleset, bases, depth)
    except ValueError as error:
        raise SheetError(f"{where}: {error}") from None
    inherited = with_bases(data, model, ruleset, source, further, depth + 1)
    whole = validate(model, inherited, source)  # so that a mistake is reported in the file that holds it
    if isinstance(own.get("condition"), Mapping) and isinstance(inherited.get("condition"), Mapping):
        own["condition"] = _merged(inherited["condition"], own["condition"], type(dict(whole)["condition"]))
    return inherited | own


def _merged(under: Mapping[str, Any], over: Mapping[str, Any], model: type[Model]) -> Mapping[str, Any]:
    try:
        return plain_keys(under, model) | plain_keys(over, model)
    except ValueError:
        return over  # validation reports the repeated key


def _find_base(base: Any, ruleset: str, bases: Bases, depth: int) -> tuple[Mapping[str, Any], str, Bases]:
    """Its table, its name for errors, and where its own base is looked for."""
    if depth >= MAX_BASES:
        raise NavalError(f"base = {brief(base)}: a chain of bases may be {MAX_BASES} long at most. Is it a loop?")
    if isinstance(base, str) and base.strip().lower().endswith((".toml", ".json")):
        if not isinstance(bases, Path):
            raise NavalError(f"base = {brief(base)}: only a stock ship is allowed here, not a file.")
        path = bases / base.strip().replace("\\", "/")
    else:
        known = bases.get(ruleset, {}) if isinstance(bases, Mapping) else {}
        try:
            name = match_name(base, dict.fromkeys([*known, *stock_ships(ruleset)]), "base")
        except NavalError as error:
            raise NavalError(str(error) + " So is a .toml or .json file." * isinstance(bases, Path)) from None
        if name in known:
            return known[name], name, None
        path = stock() / ruleset / "ships" / f"{name}.toml"
    return read_data(path), str(path), path.parent
