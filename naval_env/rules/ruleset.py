"""All that the rest of the package knows about a game."""

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from naval_env.core.errors import match_name
from naval_env.core.event_kinds import Reports
from naval_env.core.mechanics import Mechanics
from naval_env.core.table import Happening, Roll
from naval_env.core.views import COMBAT, DECISIONS, FLAT, View
from naval_env.drawing import Scene
from naval_env.rules.tabular import Tabulation
from naval_env.sheets.base import BaseSheet, BaseShip
from naval_env.sheets.importers import Importer
from naval_env.sheets.upkeep import Upkeep


class Sign(NamedTuple):
    """What a round may bring, by which advice can say why one move beats another."""

    field: str  # of the observation
    direction: int  # in which that changes: 1 or -1
    words: str  # of `{own}` or `{enemy}`. With an `{amount}` its mean is told, and without one its chance.
    favours: int = 0  # the ship to move: 1 if it helps, -1 if it harms, and 0 if that depends


def for_both(field: str, direction: int, words: str, *, helps: bool = False) -> tuple[Sign, Sign]:
    """`words` follow the name of either ship, which it harms unless it `helps`."""
    favours = 1 if helps else -1
    own = Sign(f"own.{field}", direction, f"{{own}} {words}", favours)
    return own, Sign(f"enemy.{field}", direction, f"{{enemy}} {words}", -favours)


def _numbered_part(sheet: BaseSheet, ship: int, kind: str, index: int) -> str:
    return f"{kind} {index}"


@dataclass(frozen=True, eq=False, kw_only=True)
class Ruleset(Mechanics):
    """A game's mechanics, with the sheets, words and pictures that people meet it by."""

    sheet: type[BaseSheet]
    ship: type[BaseShip]
    build: Callable[[Any], Any]  # a validated sheet to a state; raises NavalError for a position that cannot be
    describe: Callable[[Any, Any, int | None], dict[str, Any]]  # state, the sheet with its names or None, viewer
    reports: Reports  # the kinds of event with their fields, and what rolls are for
    narrate: Callable[[Happening | Roll, Any], str]  # an event and the sheet to a sentence, or "" for none
    stat_block: Callable[[Any, Any, int], str]  # state, sheet, ship
    status: Callable[[Any, Any], str]  # the position in a few lines of text
    warnings: Callable[[Any, Any], list[str]]  # in a battle that goes on: what is allowed but probably not meant
    scene: Callable[[Any, Any], Scene]  # the position with no secrets, for the picture and for front ends
    menu_entry: Callable[[Any, Any, str], tuple[str, str]]  # state, sheet, a legal action: its group and short label
    upkeep: Upkeep  # what a ship keeps for its next battle
    explain: Callable[[Any, Any, str], str]  # state, sheet, a legal action: what it does, in a line
    sinkings: tuple[str, ...] = ("sunk",)  # the endings in which the loser is destroyed
    captures: tuple[str, ...] = ("captured",)  # and those in which it is taken whole
    # With a round view: by row, how often a ship takes each action in a round, and its mask; to the likest plan.
    nearest_plans: Callable[[Any, Any], Any] | None = None
    importer: Importer | None = None  # of ships that were written for something else
    phases: tuple[str, ...] = ()  # by `state.phase`, where a sheet has one
    signs: tuple[Sign, ...] = ()  # advice takes its reasons from these
    tabulation: Tabulation | None = None  # for the solver
    part_name: Callable[[Any, int, str, int], str] = _numbered_part  # for marks: sheet, ship, kind of part, its index

    def __reduce__(self) -> tuple[Any, ...]:
        return pkgutil.resolve_name, (f"naval_env.rules.{self.name}:RULESET",)

    @cached_property
    def views(self) -> dict[str, View]:
        """By environment id."""
        views = [View(self, DECISIONS, {"action": self.actions})]
        if self.plan_heads:
            views += [View(self, COMBAT, self.plan_heads), View(self, FLAT, self.plan_heads)]
        return {view.env_id: view for view in views}

    def view(self, env_id: str) -> View:
        return self.views[match_name(env_id, self.views, f"environment for the {self.name} rules:")]
