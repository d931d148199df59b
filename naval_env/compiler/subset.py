"""What a value in a rule may be: a number, a record, or an array of either."""

from dataclasses import dataclass
from typing import Any

Kind = Any  # bool, int, float, a Record class, an Array, or None for no value
NUMBERS = {bool: "_Bool", int: "Int", float: "double"}  # the narrowest first, each with its C type


class OutsideSubset(Exception):
    """Code that cannot be translated. Once it leaves the translator, its message begins with the file and line."""


@dataclass(frozen=True)
class Array:
    """A parameter, a record's list or a constant table. In C it is a pointer, with its shape beside it."""

    item: Kind
    holder: str  # the C struct of one item
    storage: str | None  # the C type of a number in it
    shape: tuple[str, ...]  # as C expressions


@dataclass(frozen=True)
class Value:
    code: str
    kind: Kind
    has_effects: bool = False  # it changes a record or an array, as a roll does
    is_fixed: bool = False  # a constant or a local variable, which no effect can change
    storage: str | None = None  # its C type, if it is a field or an item that can be assigned to


@dataclass(frozen=True)
class Signature:
    name: str  # in C
    parameters: tuple[Kind, ...]
    result: Kind
    has_effects: bool


def require(holds: object, reason: str) -> None:
    if not holds:
        raise OutsideSubset(reason)


def widest(*kinds: Kind) -> Kind:
    """The kind that holds a value of any of these."""
    if all(kind in NUMBERS for kind in kinds):
        return max(kinds, key=list(NUMBERS).index)
    require(len(set(kinds)) == 1, f"one value cannot be both {' and '.join(map(name_of, kinds))}")
    return kinds[0]


def require_fit(given: Kind, wanted: Kind) -> None:
    """C would narrow a number silently, where Python would keep it as it is."""
    if isinstance(given, Array) and isinstance(wanted, Array):
        fits = (given.holder, len(given.shape)) == (wanted.holder, len(wanted.shape))
    else:
        fits = widest(given, wanted) is wanted if given in NUMBERS and wanted in NUMBERS else given is wanted
    require(fits, f"{name_of(wanted)} is needed here, not {name_of(given)}")


def name_of(kind: Kind) -> str:
    return f"an array of {kind.holder}" if isinstance(kind, Array) else getattr(kind, "__name__", "None")
