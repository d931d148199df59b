"""The part of a ruleset that is compiled."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from naval_env.core.marks import Entry, Mark, MarkKind
from naval_env.core.records import Record, flatten, leaves
from naval_env.core.rule import Choice, Mask, rule
from naval_env.core.state import BaseState
from naval_env.core.streams import Stream


@rule
def _no_generator(state: BaseState, stream: Stream) -> None:
    pass


@rule
def _no_plans(state: BaseState, ship: int, mask: Mask) -> None:
    pass


@rule
def _no_plan_to_follow(state: BaseState, first: int, second: int, third: int) -> int:
    return 0


@dataclass(frozen=True, eq=False, kw_only=True)
class Mechanics:
    """A state machine over decisions, and the names of what it takes and gives."""

    name: str
    version: int  # of the observation and action layouts
    state: type[BaseState]  # with `ships`, which extend `Combatant`
    observation: type[Record]  # of `int` fields alone, each scaled by its `Per`
    actions: tuple[str, ...]
    endings: tuple[str, ...]  # by `state.ending`; the first stands for none yet
    tallies: tuple[str, ...]  # what a battle costs a ship
    captains: Mapping[str, str]  # the scripted ones, in the order that `script` numbers them, each with a description

    # Rules, which also run compiled. `start` and `apply` run on through dice until a ship must decide or the battle
    # ends, and leave that in `state.to_move`. Their callers take a decision with one legal answer without asking.
    start: Callable[[Any], None]  # from any position that a sheet can state
    legal: Callable[[Any, Mask], None]  # sets the entries for the ship to move, in a cleared mask: at least one
    apply: Callable[[Any, int], None]
    harmless: Callable[[Mask], int]  # the legal action that stands in for an illegal one
    observe: Callable[[Any, int, Any, bool], None]  # state, ship, a cleared observation, whether for the round view
    outcome: Callable[[Any, int], int]  # a finished state and an enemy of ship 0: ship 0's Outcome against it
    payoff: Callable[[Any, int], float]
    tally: Callable[[Any, int, int], int]  # state, ship, an index into `tallies`
    potential: Callable[[Any], float]  # a guess at side 0's lead, for shaping
    script: Callable[[Any, int, Stream], int]  # what a script does for the ship to move. It never uses the dice.
    redraw: Callable[[Any, int], None]  # forgets what this ship may not know, so that the enemy decides it afresh
    generate: Callable[[Any, Stream], None] = _no_generator  # makes a random scenario in a cleared state

    # What a table may settle until the end. `mark` answers an entry with its value and limits, and writes it if asked.
    # It also takes a copy of the state from before the first of the entries that go together, and a mask. After the
    # last it works in those two, and runs on as `apply` does.
    marks: type[MarkKind]
    mark: Callable[[Any, Entry, Any, Mask], None]

    # Fields that hold these values in most battles, and then do to the end. A batch of such battles runs a copy of the
    # rules that is compiled for them. A range begins at 0.
    specialise_on: Mapping[str, int | range] = field(default_factory=dict)

    # The round view, where there is one: a plan of three heads that `follow_plan` turns into decisions.
    plan_heads: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    plan_fields: int = 0  # it sees this many of the observation's first fields
    legal_plans: Callable[[Any, int, Mask], None] = _no_plans
    follow_plan: Callable[[Any, int, int, int], int] = _no_plan_to_follow

    @property
    def has_generator(self) -> bool:
        return self.generate is not _no_generator

    @cached_property
    def mark_table(self) -> dict[str, Mark]:
        return self.marks.table()

    @property
    def mask_width(self) -> int:
        """Of a mask to work in, which has room for any view's."""
        return max(len(self.actions), sum(map(len, self.plan_heads.values())))

    @cached_property
    def _specialised_leaves(self) -> list[tuple[int, int, range | tuple[int]]]:
        """Each one's place in a flattened state, the ship that must be in play for it to count, and its values."""
        allowed = {name: each if isinstance(each, range) else (each,) for name, each in self.specialise_on.items()}
        paths = enumerate(path.split(".") for path, _ in leaves(self.state))
        return [(at, int(p[1]) if p[0] == "ships" else 0, allowed[p[-1]]) for at, p in paths if p[-1] in allowed]

    def fits_specialisation(self, state: Any) -> bool:
        values, count = flatten(state), state.ship_count
        return count > 0 and all(values[at] in may for at, ship, may in self._specialised_leaves if ship < count)

    def mask(self, state: BaseState) -> Mask:
        mask = np.zeros(len(self.actions), np.int8)
        if state.to_move >= 0:
            self.legal(state, mask)
        return mask

    def follow(self, state: BaseState, plan: Choice) -> int:
        return self.follow_plan(state, *map(int, plan))
