"""A duel of simultaneous rounds, written out as tables of chances, so that it can be solved exactly.

A position is a round, a stance, a lead and each ship's hit points. The stance is whatever else bears on a round, and
the lead is a count that bears only on the round limit. A grid has a number for each pair of the ships' hit points.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from naval_env.core.dice import ADVANTAGE, FLAT, RollNeeded
from naval_env.core.errors import NavalError
from naval_env.core.state import BaseState
from naval_env.core.table import Roll, Table

Grid = NDArray[np.float32]
States = NDArray[Any]  # as `Batch.states` gives them


class Unsolvable(NavalError):
    """The scenario and the captains are sound, but no exact figure can be had for them."""


class Onward(NamedTuple):
    chance: Grid  # if both ships stay afloat
    stance: int
    lead: int  # its change


@dataclass(frozen=True, eq=False)
class Move:
    """What comes of one pair of choices."""

    fire: tuple[int, int]  # that each ship takes, as an index into its `Tables.damage`
    payoff: Grid  # ship 0's from the ways in which the battle may end now, each times its chance
    onward: tuple[Onward, ...]


@dataclass(frozen=True)
class Tables:
    rounds: range
    stance: int  # at the start, which is also the first cell of a grid
    lead: int
    hit_points: tuple[NDArray[np.int64], ...]  # by ship: all that it can have afloat, the most first
    damage: tuple[Sequence[Grid], ...]  # by ship and fire: the chance of going from each of those to each other
    moves: dict[int, list[list[Move]]]  # by stance and each ship's action. An illegal one is the harmless one.
    at_limit: Callable[[int, int], float]  # ship 0's payoff, by the stance and lead that the last round leaves


class Coordinates(NamedTuple):
    """Of positions. Each part is a number or an array."""

    round: Any
    stance: Any
    lead: Any
    hit_points: tuple[Any, Any]


class Tabulation(NamedTuple):
    """What a ruleset provides if its duels can be solved."""

    tabulate: Callable[[Any], Tables]  # from the opening state. Raises Unsolvable.
    locate: Callable[[States], Coordinates]
    place: Callable[[States, Coordinates], None]  # puts them at the start of those rounds, whatever they were


class Throw(NamedTuple):
    chance: float
    dice: tuple[int, ...]


def chances_of(roll: Roll) -> NDArray[np.float64]:
    """By result, from 0."""
    die = np.r_[0, np.full(roll.sides, 1 / roll.sides)]
    if roll.edge == FLAT:
        return reduce(np.convolve, [die] * roll.count)
    at_most = die.cumsum()
    return np.diff(at_most**2 if roll.edge == ADVANTAGE else 1 - (1 - at_most) ** 2, prepend=0)


def with_dice(state: BaseState, dice: Sequence[int]) -> Any:
    """A copy that rolls these, and then raises RollNeeded."""
    trial: Any = state.copy()
    trial.table = Table(list(dice))
    return trial


def every_throw(state: BaseState, play: Callable[[Any], Hashable]) -> dict[Any, Throw]:
    """Each result that `play` can have on a copy of the state: its chance, and one set of dice that gives it."""
    found: dict[Any, list[Throw]] = defaultdict(list)
    waiting = [Throw(1.0, ())]
    while waiting:
        chance, dice = throw = waiting.pop()
        try:
            result = play(with_dice(state, dice))
        except RollNeeded as needed:
            results = enumerate(chances_of(needed.roll).tolist())
            waiting += [Throw(chance * each, (*dice, result)) for result, each in results if each]
        else:
            found[result].append(throw)
    return {result: Throw(sum(each.chance for each in throws), throws[0].dice) for result, throws in found.items()}
