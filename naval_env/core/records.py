"""State is declared once, as annotated classes: plain instances uncompiled, C structs compiled."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from typing import Annotated, Any, ClassVar, NamedTuple, Self, get_args, get_origin, get_type_hints

import numpy as np

from naval_env.core.rule import intrinsic

# A plain `int` field is 16 bits.
Int8 = Annotated[int, np.int8]
Int32 = Annotated[int, np.int32]
Int64 = Annotated[int, np.int64]

_SCALARS: dict[Any, Any] = {int: np.int16, bool: np.bool_, float: np.float64}


class Code(IntEnum):
    """An enum that compiled rules see as plain integers."""

    @property
    def label(self) -> str:
        return self.name.lower().replace("_", "-")

    @classmethod
    def labels(cls) -> tuple[str, ...]:
        return tuple(member.label for member in cls)

    @classmethod
    def of(cls, label: str) -> Self:
        return cls[label.upper().replace("-", "_")]


class Worded(Code):
    """Each member is declared by the words that people read for it. They are numbered from 0."""

    words: str

    def __new__(cls, words: Any) -> Self:  # not `str`, since calling the class finds a member by its number
        self = int.__new__(cls, len(cls.__members__))
        self._value_, self.words = int(self), words
        return self


@dataclass(frozen=True)
class Per:
    """Marks an observation field that a policy sees divided by `unit`."""

    unit: int


class Field(NamedTuple):
    name: str
    kind: Any  # int, bool, float or a Record class
    scalar: Any  # its NumPy type, unless it is a Record
    length: int  # 0 for a single value
    unit: int
    labels: tuple[str, ...]  # names for a list's items


class Record:
    """A fixed set of annotated fields, all zero at first.

    A list field is `Annotated[list[X], n]`, where `n` is its length or a tuple that names its items.
    """

    def __init__(self) -> None:
        (zeros, parts), own = _layout(type(self)), self.__dict__
        own.update(zeros)
        for name, kind, scalar, length, _, _ in parts:
            own[name] = [kind()] * length if scalar else [kind() for _ in range(length)] if length else kind()

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and as_tuple(self) == as_tuple(other)

    def __repr__(self) -> str:
        shown = (f"{field.name}={getattr(self, field.name)!r}" for field in fields(type(self)))
        return f"{type(self).__name__}({', '.join(shown)})"

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = own = self.__dict__.copy()
        for name, _, scalar, length, _, _ in _layout(type(self))[1]:
            own[name] = [item.copy() for item in own[name]] if length and not scalar else own[name].copy()
        return twin


@intrinsic
def clear(record: Record) -> None:
    """Set every field back to zero."""
    Record.__init__(record)


@intrinsic
def overwrite(record: Record, source: Record) -> None:
    """Make `record` a copy of `source`."""
    record.__dict__.update(source.copy().__dict__)


def _fields(cls: type) -> tuple[Field, ...]:
    hints = get_type_hints(cls, include_extras=True)
    return tuple(_field(name, hint) for name, hint in hints.items() if get_origin(hint) is not ClassVar)


fields: Callable[[type], tuple[Field, ...]] = cache(_fields)


def _split(cls: type) -> tuple[dict[str, Any], tuple[Field, ...]]:
    """The single numbers at zero, which are set and copied in one go; and the lists and records, which are not."""
    zeros = {field.name: field.kind() for field in fields(cls) if field.scalar and not field.length}
    return zeros, tuple(field for field in fields(cls) if field.name not in zeros)


_layout: Callable[[type], tuple[dict[str, Any], tuple[Field, ...]]] = cache(_split)


def _field(name: str, hint: Any) -> Field:
    kind, note = get_args(hint) if get_origin(hint) is Annotated else (hint, None)
    if get_origin(kind) is list:
        labels = note if isinstance(note, tuple) else tuple(map(str, range(note)))
        return _field(name, get_args(kind)[0])._replace(length=len(labels), labels=labels)
    if isinstance(note, Per):
        return Field(name, kind, _SCALARS[kind], 0, note.unit, ())
    return Field(name, kind, note or _SCALARS.get(kind), 0, 1, ())


def dtype_of(cls: type[Record], concrete: Mapping[type, type] | None = None) -> np.dtype[Any]:
    """The class as a NumPy record, laid out as in C. `concrete` puts other records in place of generic ones."""
    layout: list[Any] = []
    concrete = concrete or {}
    for field in fields(concrete.get(cls, cls)):
        item = field.scalar or dtype_of(field.kind, concrete)
        layout.append((field.name, item, (field.length,)) if field.length else (field.name, item))
    return np.dtype(layout, align=True)


def as_tuple(record: Record) -> tuple[Any, ...]:
    """The form that NumPy turns into a record."""
    values = []
    for field in fields(type(record)):
        value = getattr(record, field.name)
        if field.scalar is None:
            value = [as_tuple(item) for item in value] if field.length else as_tuple(value)
        values.append(value)
    return tuple(values)


def from_numpy(cls: type[Any], packed: Any) -> Any:
    """A plain instance with the values of a NumPy record."""
    record = cls()
    for field in fields(cls):
        value = packed[field.name]
        if field.scalar is not None:
            value = value.tolist()
        elif field.length:
            value = [from_numpy(field.kind, item) for item in value]
        else:
            value = from_numpy(field.kind, value)
        setattr(record, field.name, value)
    return record


def leaves(cls: type[Record], prefix: str = "") -> Iterator[tuple[str, int]]:
    """The dotted name and the unit of every number in the class, in memory order."""
    for field in fields(cls):
        names = [f"{field.name}.{label}" for label in field.labels] or [field.name]
        for name in names:
            if field.scalar is None:
                yield from leaves(field.kind, f"{prefix}{name}.")
            else:
                yield prefix + name, field.unit


def flatten(record: Record) -> list[int]:
    """Every number in the record, in the order of `leaves`."""
    numbers: list[int] = []
    own = record.__dict__
    for name, _, scalar, length, _, _ in fields(type(record)):
        if scalar and not length:
            numbers.append(own[name])
        elif scalar:
            numbers += own[name]
        else:
            for item in own[name] if length else (own[name],):
                numbers += flatten(item)
    return numbers
