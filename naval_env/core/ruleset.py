"""All that the rest of the package knows about a game."""

import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from naval_env.core.drawing import Scene
from naval_env.core.errors import match_name
from naval_env.core.events import Happening, Roll
from naval_env.core.records import Record, flatten, leaves
from naval_env.core.rule import Choice, Mask, rule
from naval_env.core.sheets import BaseSheet, BaseShip
from naval_env.core.state import BaseState
from naval_env.core.streams import Stream
from naval_env.core.views import COMBAT, DECISIONS, FLAT, View


@rule
def _no_generator(state: BaseState, stream: Stream) -> None:
    pass


@rule
def _no_plans(state: BaseState, ship: int, mask: Mask) -> None:
    pass


@rule
def _no_plan_to_follow(state: BaseState, first: int, second: int, third: int) -> int:
    return 0


def _no_explanation(state: BaseState, sheet: BaseSheet, action: str) -> str:
    return ""


@dataclass(frozen=True, eq=False, kw_only=True)
class Ruleset:
    """A state machine over decisions, with the names and sheets that go with it."""

    name: str
    version: int  # of the observation and action layouts
    state: type[BaseState]
    observation: type[Record]  # of `int` fields alone
    actions: tuple[str, ...]
    endings: tuple[str, ...]  # by `state.ending`; the first stands for none yet
    tallies: tuple[str, ...]  # what a battle costs a ship
    captains: Mapping[str, str]  # the scripted ones, in the order that `script` numbers them, each with a description

    # Rules, which also run compiled. `start` and `apply` run on through dice until a ship must decide or the battle
    # ends, and leave that in `state.to_move`. Their callers take a decision with one legal answer without asking.
    start: Callable[[Any], None]
    legal: Callable[[Any, Mask], None]  # sets the entries for the ship to move, in a cleared mask
    apply: Callable[[Any, int], None]
    harmless: Callable[[Mask], int]  # the legal action that stands in for an illegal one
    observe: Callable[[Any, int, Any, bool], None]  # state, ship, a cleared observation, whether for the round view
    payoff: Callable[[Any, int], float]
    tally: Callable[[Any, int, int], int]  # state, ship, an index into `tallies`
    potential: Callable[[Any], float]  # a guess at side 0's lead, for shaping
    script: Callable[[Any, int, Stream], int]  # what a scripted captain does for the ship to move
    redraw: Callable[[Any, int], None]  # forgets what this ship may not know, so that the enemy decides it afresh
    generate: Callable[[Any, Stream], None] = _no_generator  # makes a random scenario in a cleared state

    # Fields that hold these values in most battles, and then do to the end. A batch of such battles runs a copy of the
    # rules that is compiled for them. A range begins at 0.
    usual: Mapping[str, int | range] = field(default_factory=dict)

    # The round view, where there is one: a plan of three heads that `follow_plan` turns into decisions.
    plan_heads: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    plan_fields: int = 0  # it sees this many of the observation's first fields
    legal_plans: Callable[[Any, int, Mask], None] = _no_plans
    follow_plan: Callable[[Any, int, int, int], int] = _no_plan_to_follow

    # For people.
    sheet: type[BaseSheet]
    ship: type[BaseShip]
    build: Callable[[Any], Any]  # a validated sheet to a state; raises NavalError for a position that cannot be
    describe: Callable[[Any, Any, int | None], dict[str, Any]]  # state, the sheet with its names or None, viewer
    narrate: Callable[[Happening | Roll, Any], str]  # an event and the sheet to a sentence, or "" for none
    stat_block: Callable[[Any, Any, int], str]  # state, sheet, ship
    status: Callable[[Any, Any], str]  # the position in a few lines of text
    warnings: Callable[[Any, Any], list[str]]  # what is allowed but probably not meant
    scene: Callable[[Any, Any], Scene]  # the position with no secrets, for the picture and for front ends
    explain: Callable[[Any, Any, str], str] = _no_explanation  # state, sheet, a legal action: what it does, in a line

    def __reduce__(self) -> tuple[Any, ...]:
        return pkgutil.resolve_name, (f"naval_env.rules.{self.name}:RULESET",)

    @property
    def has_generator(self) -> bool:
        return self.generate is not _no_generator

    @cached_property
    def views(self) -> dict[str, View]:
        """By environment id."""
        views = [View(self, DECISIONS, {"action": self.actions})]
        if self.plan_heads:
            views += [View(self, COMBAT, self.plan_heads), View(self, FLAT, self.plan_heads)]
        return {view.env_id: view for view in views}

    def view(self, env_id: str) -> View:
        return self.views[match_name(env_id, self.views, f"environment for the {self.name} rules:")]

    def is_usual(self, state: Any) -> bool:
        allowed = {name: each if isinstance(each, range) else (each,) for name, each in self.usual.items()}
        in_play = [f"ships.{ship}." for ship in range(state.ship_count)]
        for (path, _), value in zip(leaves(self.state), flatten(state), strict=True):
            name = path.rpartition(".")[2]
            if name in allowed and value not in allowed[name] and (path[:6] != "ships." or path[:8] in in_play):
                return False
        return state.ship_count > 0

    def mask(self, state: BaseState) -> Mask:
        mask = np.zeros(len(self.actions), np.int8)
        if state.to_move >= 0:
            self.legal(state, mask)
        return mask

    def follow(self, state: BaseState, plan: Choice) -> int:
        return self.follow_plan(state, *map(int, plan))
