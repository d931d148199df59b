"""Gymnasium's seeds and generator, for environments whose luck is in a compiled batch."""

from collections.abc import Callable
from typing import Any

from gymnasium.utils import seeding

from naval_env.captains.batch import CaptainedBatch, plain_seed
from naval_env.engine.batch import Rows

_ASSIGNED = -1  # Gymnasium's seed for a generator that the user put in place


def seed_for_reset(
    env: Any, batch: CaptainedBatch, seed: Any, rows: Rows | None = None, by_battle: Callable[[Any], Any] = plain_seed
) -> None:
    # An environment with no seed draws one only now, so that copies of a new one differ, as SuperSuit expects.
    if seed is None and not env._was_reset and env._masks is None and env.np_random_seed != _ASSIGNED:
        seed = env.np_random_seed
    env._was_reset = True
    if seed is not None:
        batch.seed(by_battle(seed), rows)
        if isinstance(seed := plain_seed(seed), int):
            env._np_random, env._np_random_seed = seeding.np_random(seed)
    elif env._np_random_seed == _ASSIGNED:
        batch.seed(env.np_random.integers(2**53), rows)
