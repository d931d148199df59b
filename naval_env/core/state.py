"""The part of a battle's state that every ruleset has."""

from typing import TYPE_CHECKING, Any, ClassVar

from naval_env.core.records import Int8, Record
from naval_env.core.rule import rule
from naval_env.core.streams import Stream
from naval_env.core.table import Table

MAX_SHIPS = 3
NOBODY = -1


class BaseState(Record):
    dice: Stream
    round: int
    ship_count: Int8
    to_move: Int8  # NOBODY once the battle is over
    ending: Int8  # an index into the ruleset's endings; 0 while the battle goes on

    if TYPE_CHECKING:  # each ruleset declares them, as records that begin with a `Combatant`
        ships: list[Any]

    # Set on an instance while a Battle plays it, to collect events and supply dice. Never in a batch.
    table: ClassVar[Table | None] = None


@rule
def side_of(ship: int) -> int:
    """Ship 0 is side 0, and fights side 1: the other one or two."""
    return min(ship, 1)
