"""Every die goes through `roll`, which is told what it is for, so that a test or a person can supply it."""

from dataclasses import replace
from numbers import Integral

from naval_env.core.errors import NavalError, brief
from naval_env.core.rule import compiled_as, rule
from naval_env.core.state import BaseState
from naval_env.core.streams import below
from naval_env.core.table import Roll, Thrown

ADVANTAGE = 1
FLAT = 0
DISADVANTAGE = -1
NO_DC = -1000


class RollNeeded(Exception):
    """The supplied dice ran out at this roll."""

    def __init__(self, roll: Roll) -> None:
        self.roll = roll


def _roll_unseen(
    state: BaseState, purpose: int, ship: int, count: int, sides: int, edge: int, modifier: int, dc: int
) -> int:
    result = count
    for _ in range(count):
        result += below(state.dice, sides)
    if edge == FLAT:
        return result
    second = below(state.dice, sides) + 1
    return max(result, second) if edge == ADVANTAGE else min(result, second)


@compiled_as(_roll_unseen)
def roll(state: BaseState, purpose: int, ship: int, count: int, sides: int, edge: int, modifier: int, dc: int) -> int:
    """The dice alone, without `modifier`: that and `dc` are for the log and for whoever rolls."""
    table = state.table
    if table is None:
        return _roll_unseen(state, purpose, ship, count, sides, edge, modifier, dc)
    target = None if dc == NO_DC else int(dc)
    is_bare = sides != 20 and modifier == 0 and dc == NO_DC  # such as a bonus die: what is cited awaits its own roll
    terms = () if is_bare else table.take_terms()
    asked = Roll(purpose, ship, count, sides, edge, int(modifier), target, terms)  # type: ignore[arg-type]
    if table.supplied is None:
        made = settle(asked, [below(state.dice, sides) + 1 for _ in range(count + abs(edge))])
    elif table.supplied:
        made = settle(asked, table.supplied.pop(0))
    else:
        raise RollNeeded(asked)
    table.events.append(made)
    return made.result


def settle(asked: Roll, thrown: Thrown) -> Roll:
    """The roll as made with these dice: every face, or just the one number that counts."""
    faces = tuple(thrown) if isinstance(thrown, list | tuple) else (thrown,)
    whole = all(isinstance(face, Integral) and not isinstance(face, bool) for face in faces)
    numbers: tuple[int, ...] = tuple(map(int, faces)) if whole else ()
    low, high, needed = asked.count, asked.count * asked.sides, asked.count + abs(asked.edge)
    if len(numbers) == 1 and low <= numbers[0] <= high:
        return replace(asked, faces=numbers, result=numbers[0])
    if len(numbers) == needed and all(1 <= face <= asked.sides for face in numbers):
        kept = sum(numbers) if asked.edge == FLAT else max(numbers) if asked.edge == ADVANTAGE else min(numbers)
        return replace(asked, faces=numbers, result=kept)
    every_face = f", or all {needed} faces" if needed > 1 else ""
    raise NavalError(f"{brief(thrown)} is not a roll of {asked.dice}: give a number from {low} to {high}{every_face}.")


@rule
def edge_of(advantage: bool, disadvantage: bool) -> int:
    """Any advantage and any disadvantage cancel, however many there are of each."""
    return int(advantage) - int(disadvantage)


@rule
def die(state: BaseState, purpose: int, ship: int, sides: int) -> int:
    return roll(state, purpose, ship, 1, sides, FLAT, 0, NO_DC)


@rule
def pick(state: BaseState, purpose: int, ship: int, count: int) -> int:
    """One of `count` things, from 0. No die is rolled for a single one."""
    return die(state, purpose, ship, count) - 1 if count > 1 else 0


@rule
def d20(state: BaseState, purpose: int, ship: int, edge: int, modifier: int, dc: int) -> int:
    """The total of a d20 roll."""
    return roll(state, purpose, ship, 1, 20, edge, modifier, dc) + modifier


@rule
def check(state: BaseState, purpose: int, ship: int, edge: int, modifier: int, dc: int) -> bool:
    return d20(state, purpose, ship, edge, modifier, dc) >= dc


@rule
def hits(natural: int, modifier: int, armor_class: int) -> bool:
    """An attack always hits on a natural 20 and misses on a natural 1."""
    return natural == 20 or (natural != 1 and natural + modifier >= armor_class)
