"""The way into a compiled driver."""

import ctypes
from typing import Any

import numpy as np
from numpy.typing import NDArray

from naval_env.engine.batch_records import SHARE
from naval_env.engine.libraries import Library, load_driver
from naval_env.engine.threads import Helpers

Array = NDArray[Any]
_NONE = np.zeros(0, np.int64)


def _words(*arrays: Array) -> list[int]:
    """As an entry point takes them: each array's address and shape."""
    if not all(array.flags.c_contiguous for array in arrays):
        raise ValueError("compiled code takes contiguous arrays.")
    return [word for array in arrays for word in (array.ctypes.data, *array.shape)]


class Caller:
    """Calls `driver.drive` on one batch's arrays, with a context for each thread."""

    def __init__(self, library: Library, contexts: Array, *arrays: Array) -> None:
        self.library, self.contexts, self.arrays = library, contexts, arrays
        self.searches = False  # and so may take hours
        self._drive, self._helpers = load_driver(library), Helpers()
        self._claimed = np.zeros(len(contexts), np.int64)
        self._heads = [_words(contexts[thread:], *arrays) for thread in range(len(contexts))]
        self._tails = _words(_NONE), _words(self._claimed)
        self._latest: tuple[Any, ...] = (None,) * 5

    def __call__(self, rows: Array, choices: Array, floats: Array, masks: Array, saved: Array = _NONE) -> int:
        # Finding the addresses takes longer than one battle's step, and a single environment's never change.
        last_rows, last_choices, last_floats, last_masks, words = self._latest
        if last_rows is rows and last_choices is choices and last_floats is floats and last_masks is masks:
            return self._drive(words)
        threads = max(1, min(len(self.contexts), len(rows) // SHARE))
        rest = _words(rows, choices, floats, masks, saved) + self._tails[threads > 1]
        calls = [(ctypes.c_int64 * (len(head) + len(rest)))(*head, *rest) for head in self._heads[:threads]]
        if len(rows) == 1 and not self.searches and saved is _NONE:
            self._latest = rows, choices, floats, masks, calls[0]
        if threads == 1 and not self.searches:
            return self._drive(calls[0])
        self._claimed.fill(0)
        try:
            return sum(self._helpers.share(self._drive, calls, not self.searches, self._stop))
        except BaseException:
            self.contexts["stopped"] = False
            raise

    def _stop(self) -> None:
        self.contexts["stopped"] = True

    def close(self) -> None:
        self._helpers.close()
