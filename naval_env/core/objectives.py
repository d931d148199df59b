"""An objective is a table of payoffs, one for each way that a battle can turn out for a ship."""

import tomllib
from functools import cache
from typing import Annotated

from naval_env.core.records import Code, Int8, Record
from naval_env.core.rule import rule
from naval_env.core.stock import stock
from naval_env.core.streams import Stream, below, between, chance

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
# Sets of outcomes that a table of payoffs tends to value alike, a bit for each.
KINDRED = tuple(
    sum(1 << Outcome[name.upper()] for name in names.split())
    for names in (
        *("escaped both_escaped", "captured", "enemy_captured enemy_defeated", "defeated sunk") * 2,
        *("escaped both_escaped captured", "captured defeated sunk", "enemy_defeated enemy_sunk", "enemy_sunk"),
        *("enemy_escaped both_escaped round_limit", "enemy_escaped", "round_limit", "grappled"),
    )
)
ODD_OBJECTIVES = 24  # of 100 generated ships


@rule
def draw_objective(ship: Combatant, stream: Stream, usual: int) -> None:
    """Most keep the usual one. The rest value a few outcomes otherwise, or all of them, from -1 to 1."""
    for outcome in range(OUTCOME_COUNT):
        ship.objective[outcome] = PAYOFFS[usual * OUTCOME_COUNT + outcome]
    if chance(stream, ODD_OBJECTIVES):
        wholly = chance(stream, 35)
        for change in range(OUTCOME_COUNT if wholly else between(stream, 1, 3)):
            changed = 1 << change if wholly else KINDRED[below(stream, len(KINDRED))]
            payoff = between(stream, -20, 20) * PAYOFF_UNIT // 20
            for outcome in range(OUTCOME_COUNT):
                if changed >> outcome & 1:
                    ship.objective[outcome] = payoff
