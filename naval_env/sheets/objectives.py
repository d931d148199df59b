"""An objective as a sheet states it: by name, or as a table of payoffs."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from naval_env.core.errors import match_name
from naval_env.core.objectives import OUTCOMES, PAYOFF_UNIT, Combatant, stock_objectives
from naval_env.sheets.links import Form
from naval_env.sheets.models import Model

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


def _read_objective(given: Any) -> Any:
    if isinstance(given, dict | Payoffs):
        return Payoffs.model_validate(given)
    return match_name(given, stock_objectives(), "objective")


Objective = Annotated[str | Payoffs, BeforeValidator(_read_objective), Form.OBJECTIVE]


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
