"""How a ruleset takes in ships that were written for something else."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from naval_env.sheets.ship_files import Table, as_toml


@dataclass(frozen=True)
class Source:
    """The table in a file, with what messages call it."""

    name: str
    table: Mapping[str, Any]


@dataclass
class Draft:
    """A ship that is being converted, with the account of how."""

    ship: Table = field(default_factory=dict)
    remarks: dict[str, str] = field(default_factory=dict)  # by key, such as "speed" or "batteries[0]"
    assumed: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    def take(self, key: str, value: Any, origin: str = "") -> None:
        self.ship[key], self.remarks[key] = value, origin

    def assume(self, key: str, value: Any, reason: str) -> None:
        if key not in self.ship:
            self.take(key, value, f"assumed: {reason}")
            self.assumed.append(f"{key} = {as_toml(value)}: {reason}.")


@dataclass(frozen=True)
class Importer:
    is_foreign: Callable[[Mapping[str, Any]], bool]  # whether a file's table is one that it converts
    is_officer: Callable[[Mapping[str, Any]], bool]  # and of those, whether it is a character and not a ship
    convert: Callable[[Source, Sequence[Source], Callable[[Source], Table]], Draft]
