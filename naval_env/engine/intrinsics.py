"""What the driver calls that is written in C, in compiler/rules.h: vectors, caches and threads."""

from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from naval_env.core.rule import Choice, intrinsic
from naval_env.engine.batch_records import Observed, Slot, ThreadContext

Floats = Annotated[NDArray[np.float32], np.float32, 1]


@intrinsic
def scale(seen: Observed, scales: Floats, observation: Floats, count: int, limit: float) -> None:
    """An observation's first 16-bit fields, times their scales and clipped."""


@intrinsic
def claim(claimed: Choice, part: int, count: int) -> int:
    """Add to `claimed[part]`, and return what it was, while no other thread does."""
    claimed[part] += count
    return int(claimed[part]) - count


@intrinsic
def prefetch(start: int, stop: int, row: Any) -> None:
    """Have the processor fetch these bytes of a record or an array ahead of their use."""


@intrinsic
def overwrite_start(slot: Slot, source: Slot, count: int) -> None:
    """Copy the first bytes of a record. `count` is a constant."""


@intrinsic
def is_stopped(context: ThreadContext) -> bool:
    """Read afresh each time, since another thread sets it."""
    return context.stopped
