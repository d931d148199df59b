"""What Foundry VTT's dnd5e actors and items have in common, in the system's old and new forms."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NoReturn

from naval_env.core.errors import SheetError, bare_name, brief
from naval_env.rules.hybrid.sheet.importing import phrases
from naval_env.rules.hybrid.sheet.importing.blocks import Roll

_ATTACKS = ("attack", "save", "damage")
MAX_ENTRIES = 2000


@dataclass(frozen=True)
class Document:
    """A part of an export. What is missing or blank reads as nothing, and what is of the wrong kind is refused."""

    value: Any
    source: str
    path: str = ""

    def __getitem__(self, path: str) -> "Document":
        value = self.value
        for key in path.split("."):
            value = value.get(key) if isinstance(value, Mapping) else None
        return Document(value, self.source, f"{self.path}.{path}".lstrip("."))

    def __bool__(self) -> bool:
        return bool(self.value) and self.value != "0"  # some versions keep a number as text

    def __iter__(self) -> Iterator["Document"]:
        """The entries of a list, or of a table that is keyed by their ids."""
        if self.value and (not isinstance(self.value, list | Mapping) or len(self.value) > MAX_ENTRIES):
            self.refuse(f"should be a list of at most {MAX_ENTRIES:,}")
        entries = self.value.values() if isinstance(self.value, Mapping) else self.value or ()
        return (Document(each, self.source, f"{self.path}[{at}]") for at, each in enumerate(entries))

    @property
    def system(self) -> "Document":
        return self["system"] or self["data"]

    @property
    def name(self) -> str:
        return phrases.one_line(self["name"].text)

    @property
    def kind(self) -> str:
        return bare_name(self["type"].text).rstrip(".")

    @property
    def text(self) -> str:
        if isinstance(self.value, list | Mapping):
            self.refuse("should be text")
        return "" if self.value is None else str(self.value).strip()

    @property
    def amount(self) -> float | None:
        if not self.text:
            return None
        try:
            amount = float(self.value)
        except (ValueError, OverflowError):
            amount = math.nan
        if not abs(amount) <= phrases.MAX_FIGURE:
            self.refuse("should be a number")
        return amount

    @property
    def number(self) -> int | None:
        if (amount := self.amount) is not None and not amount.is_integer():
            self.refuse("should be a whole number")
        return None if amount is None else int(amount)

    @property
    def words(self) -> list[str]:
        """A set, which older versions keep as a table of true and false."""
        if isinstance(self.value, Mapping):
            return [str(word) for word, held in self.value.items() if held]
        return [each.text for each in self]

    def refuse(self, problem: str) -> NoReturn:
        raise SheetError(f"{self.source}: {self.path} = {brief(self.value)}: {problem}.")


def check_system(actor: Document) -> None:
    system = actor["_stats.systemId"] or actor["_stats.exportSource.systemId"] or actor["flags.exportSource.system"]
    if system and system.text != "dnd5e":
        system.refuse("only actors of the dnd5e system can be imported")


def attack_of(item: Document) -> Document:
    """From version 4, the activity that does the item's damage."""
    activities = [each for each in item.system["activities"] if each.kind in _ATTACKS]
    return min(activities, key=lambda each: _ATTACKS.index(each.kind), default=item.system["activities.none"])


def damage_of(item: Document, terms: Mapping[str, int]) -> tuple[Roll, list[str]]:
    """An item's damage and its types, or a ValueError for a formula that only Foundry can work out."""
    total, types, attack = Roll({}), list[str](), attack_of(item)
    base = item.system["damage.base"]
    has_base = base and attack["damage.includeBase"].value is not False
    for part in [*[base] * bool(has_base), *attack["damage.parts"]]:
        dice = f"{part['number'].number or 1}d{part['denomination'].number}" * bool(part["denomination"])
        stated = part["custom.formula"].text if part["custom.enabled"] else f"{dice}+{part['bonus'].text}"
        total, types = total.plus(phrases.formula(stated, terms)), types + part["types"].words
    for old in item.system["damage.parts"] if not (base or attack) else ():
        stated, kind, *_ = [*(each.text for each in old), "", ""]
        total, types = total.plus(phrases.formula(stated, terms)), [*types, kind]
    return total.plus(Roll({}, item.system["magicalBonus"].number or 0)), types


def long_range_of(item: Document) -> int | None:
    """In feet. None for a touch, or a range that is not given as a distance."""
    attack = attack_of(item)
    reach = attack["range"] if attack["range.override"] else item.system["range"]
    stated = [reach[key] for key in ("value", "long") if "@" not in reach[key].text]  # a spell's may be a formula
    farthest = max((each.amount or 0 for each in stated), default=0)
    return phrases.rounded(farthest * phrases.FEET.get(reach["units"].text or "ft", 0)) or None
