"""Marks: what a table settled by itself and enters in the books, such as a ship's Integrity or the range.

A ruleset declares its marks as data, and has one rule, `mark`, that reads or writes any of them by number.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal, Self

from naval_env.core.records import Code, Int32, Record
from naval_env.core.rule import rule

Value = int | bool | str


@dataclass(frozen=True)
class Parts:
    """Things of which a ship has several, such as batteries. Each has a mark of its own."""

    kind: str
    names: tuple[str, ...]  # as they stand in a mark's name

    @classmethod
    def numbered(cls, kind: str, count: int) -> Self:
        return cls(kind, tuple(map(str, range(count))))


@dataclass(frozen=True)
class Mark:
    type: Literal["number", "flag", "choice", "skip"]  # a skip is a flag that takes the battle past a phase
    label: str  # as on the ship's card; `{part}` stands for the part's name
    choices: tuple[int | str, ...] = ()  # the rule numbers them from 0
    parts: Parts | None = None
    name: str = ""  # the member's own, unless given; `{part}` is added for each of `parts`
    at_hand: bool = False  # it is among those that are marked most often
    between: bool = False  # it is about two ships, and so is listed on ship 0's enemy alone
    needs: str = ""  # what it takes for this to be marked at all
    about: str = ""
    told: str = ""  # a skip's line in the log
    number: int = 0
    part: int = 0

    def value_of(self, number: int) -> Value:
        return self.choices[number] if self.choices else int(number) if self.type == "number" else bool(number)


# These four declare a member of `MarkKind`.
number, flag, skip = partial(Mark, "number"), partial(Mark, "flag"), partial(Mark, "skip")


def choice(label: str, choices: Iterable[int | str], **more: Any) -> Any:
    return Mark("choice", label, tuple(choices), **more)


class MarkKind(Code):
    """The marks of one ruleset, numbered from 0. Several that are given together are written in this order."""

    declared: Mark

    def __new__(cls, declared: Mark) -> Self:
        self = int.__new__(cls, len(cls.__members__))
        self._value_, self.declared = int(self), declared
        return self

    @classmethod
    def table(cls) -> dict[str, Mark]:
        """Every mark by its name, with one for each part."""
        return {mark.name: mark for member in cls for mark in member._spelled_out()}

    def _spelled_out(self) -> Iterator[Mark]:
        mark = replace(self.declared, number=int(self))
        name = mark.name or self.name.lower() + "_{part}" * bool(mark.parts)
        for at, part in enumerate(mark.parts.names if mark.parts else [""]):
            yield replace(mark, name=name.format(part=part), part=at)


class Entry(Record):
    """One call of a ruleset's `mark`: what is asked, and then the rule's answer."""

    ship: int
    mark: int
    part: int
    wanted: Int32
    writes: bool  # otherwise it only reads, and nothing changes
    is_last: bool  # of those that are given together: the consequences follow it

    present: Int32
    least: Int32
    most: Int32  # it stays below `least` where this cannot be marked
    barred: int  # a bit for each choice between the two that is not allowed


@rule
def take(entry: Entry, present: int, least: int, most: int) -> int:
    """Answer with a mark's value and limits. Returns the value that it is to have."""
    entry.present, entry.least, entry.most = present, least, most
    is_barred = entry.barred != 0 and 0 <= entry.wanted <= most and entry.barred >> entry.wanted & 1 == 1
    return entry.wanted if entry.writes and least <= entry.wanted <= most and not is_barred else present


@rule
def take_left(entry: Entry, present: int, whole: int) -> int:
    """For what is left of something, which a ship that never had any cannot mark."""
    return take(entry, present, 0, whole if whole > 0 else -1)


@rule
def take_flag(entry: Entry, present: bool) -> bool:
    return take(entry, present, 0, 1) == 1
