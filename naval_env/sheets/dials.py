"""How a ship is made stronger or weaker, a small step at a time. A ruleset's ship lists its dials."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

TURNS = 10  # the most that any dial is turned, either way


@dataclass(frozen=True)
class Dial:
    """A turn adds to a figure or multiplies it, and never takes it further beyond `least` or `most`."""

    key: str  # as in "speed", or "batteries.salvo" for that of every battery
    label: str
    least: int
    most: int
    plus: int = 0
    times: float = 1
    unit: int = 1  # it comes to a multiple of this
    is_modifier: bool = False

    def turned(self, value: int, turns: int) -> int:
        wanted = (round(value * self.times**turns) + self.plus * turns) // self.unit * self.unit if turns else value
        return min(max(wanted, min(self.least, value)), max(self.most, value))


def adjusted(
    ship: dict[str, Any], spelled_out: dict[str, Any], dials: Sequence[Dial], steps: int
) -> tuple[dict[str, Any], list[str]]:
    """The keys of `ship` that change, and each change in words. Each step turns the next dial, down if negative."""
    keys: dict[str, Any] = {}
    told = []
    for at, dial in enumerate(dials):
        turns = len(range(at, abs(steps), len(dials))) * (1 if steps > 0 else -1)
        listed, _, key = dial.key.rpartition(".")
        before = [table[key] for table in (spelled_out[listed] if listed else [spelled_out])]
        if (after := [dial.turned(value, turns) for value in before]) == before:
            continue
        if listed:
            keys[listed] = [table | {key: value} for table, value in zip(ship[listed], after, strict=True)]
        else:
            keys[key] = after[0]
        now, was = (
            "/".join(f"{each:+}" if dial.is_modifier else f"{each:,}" for each in row) for row in (after, before)
        )
        told.append(f"{dial.label} {now} (was {was})")
    return keys, told
