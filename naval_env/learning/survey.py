"""What random play shows of some scenarios: which fields vary, and over what range."""

from contextlib import closing
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import torch

from naval_env.captains.base import Masks, Observations
from naval_env.core.views import View
from naval_env.envs.sb3 import make_vec_env
from naval_env.envs.spaces import sample_legal
from naval_env.learning.derived import Derived

BATTLES, TURNS = 1024, 64
LEAST_SPREAD = 0.1  # so that a rare event is not blown up out of all proportion
COUNTDOWN = "rounds_left"

Ranges = dict[str, tuple[float, float]]


@dataclass(frozen=True)
class Survey:
    view: View
    observations: Observations  # by turn, battle and field
    masks: Masks

    @classmethod
    def of(cls, env_id: str, seed: int, battles: int = BATTLES, turns: int = TURNS, **options: Any) -> Self:
        """`options` are the environment's."""
        with closing(make_vec_env(env_id, battles, seed, **options)) as env:
            env.gives_infos, rng = False, np.random.default_rng(seed)
            observations, masks = list[Any]([env.reset()]), [env.action_masks()]
            for _ in range(turns):
                observations.append(env.step(sample_legal(env.action_space, masks[-1], rng))[0])
                masks.append(env.action_masks())
        return cls(env.view, np.stack(observations), np.stack(masks))

    @property
    def positions(self) -> tuple[Observations, Masks]:
        return self.observations.reshape(-1, len(self.view.fields)), self.masks.reshape(-1, sum(self.view.sizes))

    def inputs(self, derivation: dict[str, Any]) -> dict[str, Any]:
        """For a `Trunk`: the fields that vary, with their means and spreads. The rest would only cost time."""
        every = Derived(**derivation)(torch.from_numpy(self.positions[0])).numpy()
        varies = np.ptp(every, axis=0) > 0
        varies[derivation.get("objective", [])] = False  # it reads their derived form
        fields = np.flatnonzero(varies) if varies.any() else np.arange(len(self.view.fields))
        mean, spread = every.mean(axis=0)[fields], np.maximum(every.std(axis=0)[fields], LEAST_SPREAD)
        return {"fields": fields.tolist(), "mean": mean.tolist(), "spread": spread.tolist(), **derivation}

    def known(self, before: Ranges | None = None) -> Ranges:
        """The range of each field that a battle begins with or that never changed, widened by what was known `before`.

        What only a fight brings about is left out, since good play takes it further than random play does.
        """
        every, _ = self.positions
        ends = np.rint(np.stack([every.min(axis=0), every.max(axis=0)]) * self.view.units) + 0.0
        first, ranges = self.observations[0], {}
        # Such as a lead in a chase, which has a value at the start only because the enemy has moved.
        drifts = (
            (every.min(0) < first.min(0)) & (every.max(0) > first.max(0)) & (np.ptp(every, 0) > 2 * np.ptp(first, 0))
        )
        for field, (low, high), is_set in zip(self.view.fields, ends.T.tolist(), first.any(0) & ~drifts, strict=True):
            if before and field in before:
                ranges[field] = min(low, before[field][0]), max(high, before[field][1])
            elif is_set or low == high:
                ranges[field] = 0.0 if field == COUNTDOWN else low, high
        return ranges
