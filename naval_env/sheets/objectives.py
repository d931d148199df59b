"""An objective as a sheet states it: by name, or as a table of payoffs, and as a temperament changes it."""

from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator, Field

from naval_env.core.errors import match_name
from naval_env.core.objectives import OUTCOMES, PAYOFF_UNIT, stock_objectives
from naval_env.sheets.links import Form
from naval_env.sheets.models import Model, one_of

PAYOFF_LIMIT = 10  # which is also that of an observation
Payoff = Annotated[float, Field(ge=-PAYOFF_LIMIT, le=PAYOFF_LIMIT, allow_inf_nan=False)]


class Temper(NamedTuple):
    description: str
    # The least and the most that an outcome is worth, where 0 is the objective's lowest payoff and 1 its highest.
    bounds: dict[str, tuple[float, float]]


NO_TEMPERAMENT = "none"
TEMPERAMENTS = {
    "cautious": Temper("Breaks off when it is losing.", {"escaped": (0.5, 1), "both_escaped": (0.5, 1)}),
    "yielding": Temper("Strikes its colours sooner than be sunk.", {"captured": (0.4, 1)}),
    "fanatic": Temper(
        "Neither flees nor surrenders.",
        {"escaped": (-0.25, -0.25), "both_escaped": (-0.25, -0.25), "captured": (-0.25, -0.25)},
    ),
    "merciless": Temper(
        "Sinks what it could take.",
        {
            "enemy_sunk": (1, 1),
            "enemy_defeated": (0, 0.75),
            "enemy_captured": (0, 0.5),
            "enemy_escaped": (0, 0.25),
            "both_escaped": (0, 0.25),  # or it would run as its quarry does
        },
    ),
}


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


def _read_objective(given: Any) -> Any:
    if isinstance(given, dict | Payoffs):
        return Payoffs.model_validate(given)
    return match_name(given, stock_objectives(), "objective")


Objective = Annotated[str | Payoffs, BeforeValidator(_read_objective), Form.OBJECTIVE]
Temperament = Annotated[str, one_of("temperament", [NO_TEMPERAMENT, *TEMPERAMENTS]), Form.LABEL]


def payoff_table(objective: str | Payoffs) -> list[int]:
    if isinstance(objective, str):
        return list(stock_objectives()[objective])
    given = (getattr(objective, key) for key in OUTCOMES)
    defaults = stock_objectives()["fight"]
    return [usual if own is None else round(own * PAYOFF_UNIT) for own, usual in zip(given, defaults, strict=True)]


def has_temperament(ship: Any) -> bool:
    return ship.temperament in TEMPERAMENTS


def tempered(table: list[int], temperament: str | None) -> list[int]:
    """A table that would pass the limit is scaled down as a whole, which keeps what it prefers and by how much."""
    if temperament is None or temperament == NO_TEMPERAMENT:
        return table
    lowest, span = min(table), max(table) - min(table)
    payoffs: list[float] = [*table]
    for outcome, (least, most) in TEMPERAMENTS[temperament].bounds.items():
        at = OUTCOMES.index(outcome)
        payoffs[at] = min(max(table[at], lowest + least * span), lowest + most * span)
    excess = max(1, max(abs(payoff) for payoff in payoffs) / (PAYOFF_LIMIT * PAYOFF_UNIT))
    return [round(payoff / excess) for payoff in payoffs]


def objective_of(table: list[int]) -> str | dict[str, float]:
    """The table as a sheet states it: by name if it is a stock objective."""
    names = [name for name, payoffs in stock_objectives().items() if list(payoffs) == table]
    return names[0] if names else {key: value / PAYOFF_UNIT for key, value in zip(OUTCOMES, table, strict=True)}


def objective_name(ship: Any) -> str:
    """Of a ship in a sheet, with its temperament."""
    objective = objective_of(payoff_table(ship.objective))
    if not has_temperament(ship):
        return objective if isinstance(objective, str) else "its own payoffs"
    return f"{ship.temperament} {objective}" if isinstance(objective, str) else f"its own payoffs, {ship.temperament}"
