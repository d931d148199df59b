"""Marks the functions that run both as plain Python and compiled."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

import numpy as np
from numpy.typing import NDArray

F = TypeVar("F", bound=Callable[..., Any])

SUPPLIED: Any = object()  # as a global's value: the compiler gives it one for each ruleset

# An array parameter of a rule names its item type and its number of dimensions.
Mask = Annotated[NDArray[np.int8], np.int8, 1]
Choice = Annotated[NDArray[np.int64], np.int64, 1]  # one entry for each head of an action


def rule(function: F) -> F:
    """Mark a function as compilable. Its annotations are its compiled signature, so it takes no default arguments."""
    function.compiled_from = function  # type: ignore[attr-defined]
    return function


def noinline(function: F) -> F:
    """Mark a rule that is never to be inlined: it would make every call of its caller pay for its setting up."""
    function.c_attributes = "noinline"  # type: ignore[attr-defined]
    return rule(function)


def rare(function: F) -> F:
    """Mark a rule that few rounds reach. Its code is kept out of the way of the rest."""
    function.c_attributes = "noinline, cold"  # type: ignore[attr-defined]
    return rule(function)


def intrinsic(function: F) -> F:
    """Mark a function that compiler/rules.h has in C, as `py_` and its name."""
    function.is_intrinsic = True  # type: ignore[attr-defined]
    return function


def compiled_as(stand_in: Callable[..., Any]) -> Callable[[F], F]:
    """Mark a function that does more for people than for batches: compiled code calls `stand_in` instead."""

    def mark(function: F) -> F:
        function.compiled_from = stand_in  # type: ignore[attr-defined]
        return function

    return mark
