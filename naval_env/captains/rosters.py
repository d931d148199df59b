"""Compiled battles know their scenarios and captains by number."""

from collections.abc import Container, Iterable
from itertools import count
from typing import Protocol, TypeVar

import numpy as np


class Named(Protocol):
    @property
    def name(self) -> str: ...


T = TypeVar("T", bound=Named)


class Roster(dict[int, T]):
    """By number. A number is given out again once nothing uses it, but a name keeps its place among the `labels`."""

    def __init__(self) -> None:
        self.labels: dict[str, int] = {}  # every name so far, with its place
        self._index()

    def enrol(self, members: Iterable[T]) -> list[int]:
        """Their numbers. One that is here already keeps its own."""
        known, numbers = {id(each): number for number, each in self.items()}, []
        free, size = (number for number in count() if number not in self), len(self)
        for each in members:
            if id(each) not in known:
                self[known.setdefault(id(each), next(free))] = each
            numbers.append(known[id(each)])
        if len(self) > size:
            self._index()
        return numbers

    def keep(self, numbers: Container[int]) -> None:
        for number in [number for number in self if number not in numbers]:
            del self[number]
        self._index()

    def _index(self) -> None:
        self.has_one_name = len({each.name for each in self.values()}) == 1
        size = max(self, default=0) + 1
        self.names, self.places = np.full(size, "", object), np.zeros(size, np.int64)  # both by number
        for number, each in self.items():
            self.names[number], self.places[number] = each.name, self.labels.setdefault(each.name, len(self.labels))
