"""An objective is a table of payoffs, one for each way that a battle can turn out for a ship."""

import tomllib
from functools import cache
from typing import Annotated

from naval_env.core.records import Code, Int8, Record
from naval_env.core.rule import rule
from naval_env.core.stock import stock

PAYOFF_UNIT = 1000  # the state keeps payoffs in thousandths


class Outcome(Code):
    ENEMY_CAPTURED = 0
    ENEMY_DEFEATED = 1
    ENEMY_SUNK = 2
    CAPTURED = 3
    DEFEATED = 4
    SUNK = 5
    BOTH_BEATEN = 6
    ESCAPED = 7
    ENEMY_ESCAPED = 8
    BOTH_ESCAPED = 9
    GRAPPLED = 10
    ROUND_LIMIT = 11


# The same outcome, as the other side sees it.
MIRRORED = (3, 4, 5, 0, 1, 2, 6, 8, 7, 9, 10, 11)
OUTCOMES = tuple(outcome.name.lower() for outcome in Outcome)
OUTCOME_COUNT = len(OUTCOMES)


class Combatant(Record):
    """What the record of every ruleset's ship begins with."""

    index: Int8
    objective: Annotated[list[int], OUTCOMES]


@rule
def worth(ship: Combatant, outcome: int) -> float:
    return ship.objective[outcome] / PAYOFF_UNIT


def outcomes_of(endings: type[Code], **others: Outcome) -> tuple[int, ...]:
    """By ending, the Outcome for the ship that has left the battle: that of the ending's name, unless given."""
    known = {"NONE": 0, **Outcome.__members__, **others}
    return tuple(known[ending.name] for ending in endings)


@rule
def duel_outcome(outcome: int, remains: bool) -> int:
    """`outcome` is that of the ship which left the battle. One that `remains` has its mirror."""
    return MIRRORED[outcome] if remains else outcome


@rule
def duel_payoff(ship: Combatant, outcome: int, remains: bool) -> float:
    return worth(ship, duel_outcome(outcome, remains))


@cache
def stock_objectives() -> dict[str, tuple[int, ...]]:
    tables = tomllib.loads((stock() / "objectives.toml").read_text("utf-8"))
    return {name: tuple(round(table[key] * PAYOFF_UNIT) for key in OUTCOMES) for name, table in tables.items()}


# For generators: the stock objectives' tables, end to end.
FIGHT, HUNT, RUN, PLUNDER = range(4)
PAYOFFS = tuple(payoff for name in ("fight", "hunt", "run", "plunder") for payoff in stock_objectives()[name])
