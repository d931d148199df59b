"""What the rules report as they run. Compiled code drops all of it."""

from typing import Any

from naval_env.core.event_kinds import EventKind
from naval_env.core.records import Worded
from naval_env.core.rule import compiled_as, intrinsic
from naval_env.core.state import BaseState
from naval_env.core.table import Happening


@intrinsic
def emit(state: BaseState, kind: EventKind, ship: Any, *details: int) -> None:
    """Report that something happened to `ship`, a record with an `index`. `kind` declares the details."""
    if state.table is not None:
        state.table.events.append(Happening(kind, ship.index, tuple(map(int, details)), state.table.take_terms()))


def _cite_unseen(state: BaseState, reason: int, amount: int) -> int:
    return amount


@compiled_as(_cite_unseen)
def cite(state: BaseState, reason: Worded, amount: int) -> int:
    """Name one part of the next roll's modifier, and hand it back."""
    if state.table is not None and amount:
        state.table.terms.append((reason, int(amount)))
    return amount


def _because_unseen(state: BaseState, reason: int, holds: bool) -> bool:
    return holds


@compiled_as(_because_unseen)
def because(state: BaseState, reason: Worded, holds: bool) -> bool:
    """Name a source of advantage or disadvantage on the next roll, and hand back whether it holds."""
    if state.table is not None and holds:
        state.table.terms.append((reason, None))
    return holds
