"""Gives names and types to the bare integers that the rules report.

The declarations are data alone, so that schemas, tables and other languages' types can be made from them.
"""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from naval_env.core.records import Code, Worded


@dataclass(frozen=True)
class Detail:
    """How one field of an event follows from one integer. A ship, battery, officer or weapon is an index."""

    type: Literal["number", "flag", "label", "ship", "battery", "officer", "weapon", "weapons"]
    values: Mapping[int, Any] | None = None  # what each integer stands for, unless that is itself or its truth
    null: int | None = None  # the integer that stands for nothing
    source: str | None = None  # the field whose integer it reads, if it has none of its own

    def or_null(self, null: int = -1) -> Self:
        return replace(self, null=null)

    def of(self, source: str, values: Iterable[Any] | None = None) -> Self:
        """A further reading of another field's integer, by a table that starts at 0."""
        return replace(self, source=source, values=self.values if values is None else dict(enumerate(values)))

    @property
    def is_nullable(self) -> bool:
        return self.null is not None or None in (self.values or {}).values()

    @property
    def labels(self) -> list[str]:
        return list(dict.fromkeys(value for value in (self.values or {}).values() if isinstance(value, str)))

    def read(self, number: int) -> Any:
        if number == self.null:
            return None
        value = number if self.values is None else self.values[number]
        return bool(value) if self.type == "flag" else copy(value)


NUMBER = Detail("number")
FLAG = Detail("flag")
SHIP = Detail("ship")
BATTERY = Detail("battery")
OFFICER = Detail("officer")
WEAPON = Detail("weapon")


def label(names: Iterable[str | None] | Mapping[int, str], first: int = 0) -> Detail:
    """One of these names, which are numbered from `first` unless they come with their numbers."""
    return Detail("label", dict(names) if isinstance(names, Mapping) else dict(enumerate(names, first)))


def member(members: Iterable[Code]) -> Detail:
    """The label of one of these members of an enum."""
    return label({int(each): each.label for each in members})


def kind(meaning: str, /, **details: Detail) -> Any:
    """Declares a member of `EventKind`. `emit` takes an integer for each detail with no `source`, in this order."""
    return meaning, details


class EventKind(Code):
    """The kinds of event of one ruleset, numbered from 1."""

    meaning: str
    details: Mapping[str, Detail]
    emitted: tuple[str, ...]  # the names of the integers that `emit` takes

    def __new__(cls, meaning: str, details: Mapping[str, Detail]) -> Self:
        self = int.__new__(cls, len(cls.__members__) + 1)
        self._value_, self.meaning, self.details = int(self), meaning, details
        self.emitted = tuple(name for name, detail in details.items() if detail.source is None)
        return self

    @property
    def sentence(self) -> str:
        """Its meaning with a place for the ship's name, for a log that has no other words for it."""
        return self.meaning.replace("The ship ", "{ship} ").replace("the ship ", "{ship} ")

    def named(self, numbers: Sequence[int]) -> dict[str, int]:
        return dict(zip(self.emitted, numbers, strict=True))

    def read(self, numbers: Sequence[int]) -> dict[str, Any]:
        """The fields of an event of this kind."""
        named = self.named(numbers)
        return {name: detail.read(named[detail.source or name]) for name, detail in self.details.items()}


@dataclass(frozen=True)
class Reports:
    """All that a ruleset reports."""

    kinds: type[EventKind]
    purposes: type[Worded]  # each reads like "a Helm Check" or "to hit"
    reasons: type[Worded]
    # A reason with no amount gives advantage, or names who rolls, or else gives disadvantage.
    advantages: frozenset[Code] = frozenset()
    rollers: frozenset[Code] = frozenset()
    attacks: Mapping[Code, EventKind] = field(default_factory=dict)  # for a roll's purpose, the kind that announces it
