"""What a network works out from an observation before its first layer. It is exported with the network."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from naval_env.captains.base import Observations
from naval_env.core.views import View

DERIVATION = "objective", "logged", "logged_units", "own", "enemy", "rival_units"  # the arguments of a `Derived`
FEW_VALUES = 4  # a field whose whole numbers span no more than this has no logarithm


class Derived(nn.Module):
    """Appends three kinds of field, in this order.

    - The objective's payoffs from -1, the least, to 1, so that scaling or shifting them all changes no choice.
    - Logarithms. Odds turn on ratios, such as of guns to hull, and these make them sums, on a ship of any size.
    - Whether the ship has less, as much or more of a thing than its enemy: many rules ask just that.
    """

    objective: Tensor
    logged: Tensor
    logged_units: Tensor
    own: Tensor
    enemy: Tensor
    rival_units: Tensor

    def __init__(self, **derivation: Sequence[float]) -> None:
        super().__init__()
        for name in DERIVATION:
            values = torch.tensor(derivation.get(name, []), dtype=torch.float32 if "units" in name else torch.int64)
            self.register_buffer(name, values, persistent=bool(len(values)))

    def stakes(self, observations: Tensor) -> tuple[Tensor, Tensor]:
        """As columns: the middle of each position's payoffs, and how far they reach from it."""
        if not self.objective.numel():  # a network that reads payoffs as they are
            return torch.zeros_like(observations[:, :1]), torch.ones_like(observations[:, :1])
        payoffs = observations.index_select(1, self.objective)
        least, most = payoffs.amin(1, keepdim=True), payoffs.amax(1, keepdim=True)
        return (most + least) / 2, (most - least) / 2 + (most == least)

    def forward(self, observations: Tensor) -> Tensor:
        middle, reach = self.stakes(observations)
        parts = [observations, (observations.index_select(1, self.objective) - middle) / reach]
        if self.logged.numel():
            parts.append((observations.index_select(1, self.logged).clamp(min=0) * self.logged_units + 1).log())
        if self.own.numel():
            lead = observations.index_select(1, self.own) - observations.index_select(1, self.enemy)
            parts.append((lead * self.rival_units).clamp(-1, 1))
        return torch.cat(parts, 1)


def objective_fields(view: View) -> list[int]:
    return [at for at, field in enumerate(view.fields) if field.startswith("objective.")]


def derivation_for(view: View, observations: Observations, ratios: bool) -> dict[str, Any]:
    """The arguments of a `Derived`. With `ratios`, it compares the fields that vary widely in these positions."""
    objective, units = objective_fields(view), np.array(view.units, float)
    spans = np.ptp(observations, axis=0) * units
    wide = [at for at, span in enumerate(spans) if ratios and span > FEW_VALUES + 0.5 and at not in objective]
    logged = [at for at in wide if observations[:, at].min() >= 0]
    rivals = {at: view.fields[at].replace("own.", "enemy.", 1) for at in wide if view.fields[at].startswith("own.")}
    own = [at for at, rival in rivals.items() if rival in view.fields]
    enemy = [view.fields.index(rivals[at]) for at in own]
    parts = objective, logged, units[logged].tolist(), own, enemy, units[own].tolist()
    return dict(zip(DERIVATION, parts, strict=True))
