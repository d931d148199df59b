"""The round view's plan that is most like a round's decisions. This is never compiled."""

import numpy as np
from numpy.typing import NDArray

from naval_env.rules.hybrid.actions import (
    ACTION_NAMES,
    FIRE,
    HELMS,
    ORDER,
    ORDERS,
    SHOTS,
    TARGET_SECOND,
    Order,
    Shot,
)
from naval_env.rules.hybrid.round_view import AIMS, BRACES, FIRES, FIRST_MARK, KINDS, MARKS, PATCHES, RELOADS, REPAIRS
from naval_env.rules.hybrid.terms import MAX_BATTERIES

_ALLOCATIONS = np.array([FIRES, AIMS, RELOADS, REPAIRS, PATCHES, BRACES], np.float32)  # by kind

# By action: the kind of Order that it is, and what it shoots at.
_KIND, _MARK = (np.zeros((len(ACTION_NAMES), width), np.float32) for width in (len(KINDS), MARKS))
for _action in range(FIRE, ORDER):
    _KIND[_action, KINDS.index("fire")] = _MARK[_action, min((_action - FIRE) % SHOTS, Shot.OFFICER)] = 1
_NAMED = {Order.EMERGENCY_REPAIR.value: "patch", Order.BRACE.value: "brace"}
for _battery in range(MAX_BATTERIES):
    _NAMED |= {Order.AIM + _battery: "aim", Order.RELOAD + _battery: "reload"}
for _order in range(ORDERS):
    _KIND[ORDER + _order, KINDS.index(_NAMED.get(_order, "repair"))] = 1


def nearest_plans(taken: NDArray[np.float32], masks: NDArray[np.int8]) -> NDArray[np.int64]:
    """A legal plan for each row. `taken` is how often the ship takes each action in the round, on average."""
    nearness = 2 * (taken @ _KIND) @ _ALLOCATIONS - (_ALLOCATIONS**2).sum(axis=0)  # by least squares
    shots, turns = taken @ _MARK, taken[:, [TARGET_SECOND]] > 0.5
    merits = np.hstack([taken[:, :HELMS], nearness, shots * ~turns, shots * turns])
    heads = np.split(np.where(masks, merits, -np.inf), [HELMS, FIRST_MARK], axis=1)
    return np.stack([head.argmax(axis=1) for head in heads], axis=1)
