"""The people's side of a battle: what happened, the rolls, and their own dice."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from naval_env.core.event_kinds import EventKind
from naval_env.core.records import Worded

Term = tuple[Worded, int | None]  # a named part of a modifier, or with None a reason for advantage or disadvantage
Thrown = int | Sequence[int]  # the die that counts (or the sum), or every face


@dataclass(frozen=True)
class Happening:
    kind: EventKind
    ship: int
    details: tuple[int, ...] = ()
    terms: tuple[Term, ...] = ()

    @property
    def fields(self) -> dict[str, int]:
        """The details by name, still as integers."""
        return self.kind.named(self.details)


@dataclass(frozen=True)
class Roll:
    """A roll that the rules ask for. Once it is made, it has its `faces` and its `result`."""

    purpose: Worded
    ship: int
    count: int
    sides: int
    edge: int  # 1 for advantage, -1 for disadvantage
    modifier: int
    dc: int | None
    terms: tuple[Term, ...] = ()
    faces: tuple[int, ...] = ()
    result: int = 0  # before the modifier

    @property
    def dice(self) -> str:
        return f"{self.count if self.count > 1 else ''}d{self.sides}"


@dataclass(frozen=True)
class Marked:
    """What the table settled by itself. What follows from it comes as further events."""

    ship: int
    mark: str
    value: int | bool | str
    before: int | bool | str


Occurrence = Happening | Roll | Marked


@dataclass
class Table:
    """The people's side of a battle: the events so far, and their own dice if they roll them."""

    supplied: list[Thrown] | None = None
    events: list[Occurrence] = field(default_factory=list)
    terms: list[Term] = field(default_factory=list)

    def take_terms(self) -> tuple[Term, ...]:
        terms, self.terms = tuple(self.terms), []
        return terms
