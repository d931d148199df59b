"""Whom the learner meets in a segment: the recipe's opponents and its own selves, the more often the worse it does."""

import math
from collections.abc import Mapping, Sequence

from naval_env.captains.base import Captain
from naval_env.captains.exported import ExportedCaptain
from naval_env.captains.manifest import Manifest
from naval_env.learning.devices import Sparring
from naval_env.learning.export import captain_from_model
from naval_env.learning.ppo import BatchPPO
from naval_env.learning.recipes import ResolvedRecipe

PRESENT = "self"


def pool_for(resolved: ResolvedRecipe, model: BatchPPO) -> dict[Captain, float]:
    """The present self is frozen for the segment, so that it answers in batches like any exported captain."""
    league, pool = resolved.recipe.league, resolved.pool
    if league.share:
        view, total = resolved.ruleset.view(resolved.env_id), sum(pool.values())
        kept = [ExportedCaptain(Manifest.for_view(view, name=name), network) for name, network in model.selves]
        kept.append(_frozen(resolved, model, PRESENT))
        selves: Sequence[Captain] = (
            kept if model.device.type == "cpu" else [Sparring(each, model.policy) for each in kept]
        )
        pool = {captain: (1 - league.share) * weight / total for captain, weight in pool.items()}
        pool |= dict.fromkeys(selves, league.share / len(selves))
    return focused(pool, model.history, league.focus)


def focused(pool: dict[Captain, float], history: Sequence[Mapping[str, float]], focus: float) -> dict[Captain, float]:
    """By the learner's latest payoff against each. One that it has not met counts as its equal."""

    def payoff(key: str) -> float:
        latest = next((row[key] for row in reversed(history) if key in row), 0.0)
        return min(max(latest, -1.0), 1.0)  # a sheet's own payoffs may be of any size

    return {captain: weight * math.exp(-focus * payoff(f"payoff/{captain.name}")) for captain, weight in pool.items()}


def keep_self(resolved: ResolvedRecipe, model: BatchPPO, began: float, ended: float) -> None:
    """After a segment between these shares of the run. Earlier selves are spaced evenly over it."""
    league = resolved.recipe.league
    parts = league.selves + 1
    if league.share and int(began * parts) < int(ended * parts) < parts:
        name = f"{PRESENT}-{model.num_timesteps}"
        model.selves = [*model.selves, (name, _frozen(resolved, model, name).network)][-league.selves :]


def _frozen(resolved: ResolvedRecipe, model: BatchPPO, name: str) -> ExportedCaptain:
    return captain_from_model(model, resolved.env_id, resolved.ruleset.name, name=name)
