"""What a ship keeps from one battle to the next.

A key is named by its path in a spelled-out ship, without the indices of lists, as in "batteries.condition.damage".
"""

import copy
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from naval_env.core.errors import NavalError
from naval_env.sheets.ship_files import Table


class Bill(NamedTuple):
    figures: dict[str, int]
    text: str


def hit_points_owed(lost: int) -> Bill:
    """The bill under rules that name no price."""
    return Bill({"hit_points": lost}, f"{lost:,} hit points. These rules set no price on one.")


@dataclass(frozen=True, kw_only=True)
class Upkeep:
    lost: tuple[str, ...]  # the fates that no ship comes back from
    taken: tuple[str, ...] = ("captured",)  # and those that leave it to its enemy
    position: tuple[str, ...]  # the keys outside `condition` that hold for one battle only
    seat: tuple[str, ...] = ()  # those of them that say where a scenario puts a ship, whichever it is
    lasting: tuple[str, ...]  # the keys within a `condition` that outlast it
    patches: tuple[tuple[str, str], ...] = ()  # in the ship's `condition`: a mark, and the track that loses 1 with it
    fires: tuple[str, ...] = ()  # the marks of a ship's `condition` that say that it burns
    rested: tuple[str, ...] = ()  # spent in a battle, and back by the next
    stores: tuple[str, ...] = ()  # spent in a battle, and restocked in port
    at_sea: Callable[[Table], None] | None = None  # makes the repairs that need no port
    bill: Callable[[Table, Mapping[str, int]], Bill]  # from the ship and its tallies

    def carried(self, ship: Table) -> Table:
        """The ship of a finished battle, as it begins another."""
        condition = ship.get("condition", {})
        if condition.get("fate") in self.lost:
            raise NavalError(
                f"{ship.get('name') or 'the ship'} was lost ({condition['fate']}), so it has no next battle."
            )
        passing = ("after_battle", *self.position)
        kept = pruned(ship, lambda path: path in passing or (_is_mark(path) and not _leads_to(path, self.lasting)))
        for mark, track in self.patches:
            if condition.get(mark) and condition.get(track):
                kept["condition"][track] -= 1
        return kept


def _is_mark(path: str) -> bool:
    return "condition" in path.split(".")


def _leads_to(path: str, paths: tuple[str, ...]) -> bool:
    return any(f"{each}.".startswith(f"{path}.") for each in paths)


def pruned(value: Any, goes: Callable[[str], bool], path: str = "") -> Any:
    """A copy without the keys whose paths go. What is in `meta` is a front end's own."""
    if isinstance(value, list):
        return [pruned(each, goes, path) for each in value]
    if not isinstance(value, dict) or path.endswith("meta"):
        return copy.deepcopy(value)
    paths = {key: f"{path}.{key}".lstrip(".") for key in value}
    return {key: pruned(each, goes, paths[key]) for key, each in value.items() if not goes(paths[key])}


def paired(ours: Any, theirs: Any, path: str, owner: str = "") -> Iterator[tuple[str, Table, Table, str]]:
    """Each place of that key in two copies of a ship: whose it is, the table that holds it in each, and the key."""
    key, _, rest = path.partition(".")
    if not rest:
        yield owner, ours, theirs, key
    elif isinstance(inner := ours.get(key), list):
        for at, (one, other) in enumerate(zip(inner, theirs[key], strict=True)):
            yield from paired(one, other, rest, one.get("name") or f"{key}[{at}]")
    elif inner is not None:
        whose = owner if key == "condition" else inner.get("name") or key.replace("_", " ")
        yield from paired(inner, theirs.get(key, {}), rest, whose)
