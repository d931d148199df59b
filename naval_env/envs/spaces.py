"""A view's Gymnasium spaces, and sampling within a mask."""

from typing import Any

import numpy as np
from gymnasium import spaces

from naval_env.core.errors import NavalError
from naval_env.core.views import OBSERVATION_LIMIT, View


def observation_space(view: View) -> spaces.Box:
    return spaces.Box(-OBSERVATION_LIMIT, OBSERVATION_LIMIT, (len(view.fields),), np.float32)


def batched_observation_space(view: View, count: int) -> spaces.Box:
    """Its bounds are views of one row's: as copies they would take more memory than the battles do."""
    space = observation_space(view)
    space._shape = (count, *space.shape)
    for name in ("low", "high", "bounded_below", "bounded_above"):
        setattr(space, name, np.broadcast_to(getattr(space, name), space.shape))
    return space


def action_space(view: View) -> spaces.Space[Any]:
    return spaces.Discrete(view.sizes[0]) if len(view.sizes) == 1 else spaces.MultiDiscrete(list(view.sizes))


def sample_legal(space: spaces.Space[Any], mask: Any, rng: np.random.Generator | int | None = None) -> Any:
    """A random legal action for a flat mask, or one for each row of a batch of masks.

    `space` is an environment's action space, single or batched. Without `rng`, it draws as `space.sample` does.
    """
    masks = np.atleast_2d(mask) != 0
    sizes = _head_sizes(space, masks.shape[1])
    rng, heads, start = np.random.default_rng(space.np_random if rng is None else rng), [], 0
    for size in sizes:
        head = masks[:, start : start + size]
        counts = np.count_nonzero(head, axis=1)
        if not counts.all():
            raise NavalError("the mask allows no action.")
        heads.append(np.flatnonzero(head)[np.cumsum(counts) - 1 - rng.integers(counts)] % size)
        start += size
    actions = heads[0] if len(sizes) == 1 else np.stack(heads, axis=1)
    return actions if np.ndim(mask) == 2 else actions[0]


def _head_sizes(space: spaces.Space[Any], width: int) -> list[int]:
    """Gymnasium batches a Discrete into a MultiDiscrete, and a MultiDiscrete into a Box."""
    sizes: list[int] = []
    if isinstance(space, spaces.Discrete):
        sizes = [int(space.n)]
    elif isinstance(space, spaces.MultiDiscrete):
        sizes = [width] if space.nvec.flat[0] == width else np.atleast_2d(space.nvec)[0].tolist()
    elif isinstance(space, spaces.Box) and len(space.shape) == 2:
        sizes = (space.high[0] + 1).tolist()
    if sum(sizes) != width:
        raise NavalError(f"a mask of {width} entries does not fit the action space {space}.")
    return sizes
