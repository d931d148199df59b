"""An objective is a table of payoffs, one for each way that a battle can turn out for a ship."""

from functools import cache
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from naval_env.core.errors import match_name
from naval_env.core.files import read_data, stock
from naval_env.core.models import Model
from naval_env.core.records import Code, Int8, Record
from naval_env.core.rule import rule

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


@rule
def duel_payoff(ship: Combatant, outcome: int, remains: bool) -> float:
    """`outcome` is that of the ship which left the battle. One that `remains` has its mirror."""
    return worth(ship, MIRRORED[outcome] if remains else outcome)


Payoff = Annotated[float, Field(ge=-10, le=10, allow_inf_nan=False)]


class Payoffs(Model):
    """What each outcome is worth to a ship. One that is left out is worth what it is under `fight`."""

    enemy_captured: Payoff | None = None
    enemy_defeated: Payoff | None = None
    enemy_sunk: Payoff | None = None
    captured: Payoff | None = None
    defeated: Payoff | None = None
    sunk: Payoff | None = None
    both_beaten: Payoff | None = None
    escaped: Payoff | None = None
    enemy_escaped: Payoff | None = None
    both_escaped: Payoff | None = None
    grappled: Payoff | None = None
    round_limit: Payoff | None = None


@cache
def stock_objectives() -> dict[str, tuple[int, ...]]:
    tables = read_data(stock() / "objectives.toml")
    return {name: tuple(round(table[key] * PAYOFF_UNIT) for key in OUTCOMES) for name, table in tables.items()}


# For generators: the stock objectives' tables, end to end.
FIGHT, HUNT, RUN, PLUNDER = range(4)
PAYOFFS = tuple(payoff for name in ("fight", "hunt", "run", "plunder") for payoff in stock_objectives()[name])


def _read_objective(given: Any) -> Any:
    if isinstance(given, dict | Payoffs):
        return Payoffs.model_validate(given)
    return match_name(given, stock_objectives(), "objective")


Objective = Annotated[str | Payoffs, BeforeValidator(_read_objective)]


def payoff_table(objective: str | Payoffs) -> list[int]:
    if isinstance(objective, str):
        return list(stock_objectives()[objective])
    given = (getattr(objective, key) for key in OUTCOMES)
    defaults = stock_objectives()["fight"]
    return [usual if own is None else round(own * PAYOFF_UNIT) for own, usual in zip(given, defaults, strict=True)]


def objective_of(table: list[int]) -> str | dict[str, float]:
    """The table as a sheet states it: by name if it is a stock objective."""
    names = [name for name, payoffs in stock_objectives().items() if list(payoffs) == table]
    return names[0] if names else {key: value / PAYOFF_UNIT for key, value in zip(OUTCOMES, table, strict=True)}


def objective_name(ship: Combatant) -> str:
    objective = objective_of(ship.objective)
    return objective if isinstance(objective, str) else "its own payoffs"
