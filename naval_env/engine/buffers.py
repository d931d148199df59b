"""Large result arrays that are fresh to the caller, without the cost of fresh memory."""

import weakref
from collections import deque
from typing import Any

import numpy as np
from numpy.typing import NDArray

_HUGE_PAGE = 2**21
_WORTHWHILE = 2**18  # below this many bytes, the allocator does as well
_REMEMBERED = 4  # blocks of memory, the latest


class Recycler:
    """Makes arrays of one shape. An array's memory is used again only once it and every view of it are gone."""

    def __init__(self, shape: tuple[int, ...], dtype: type) -> None:
        self.shape, self.dtype = shape, np.dtype(dtype)
        self.size = int(np.prod(shape)) * self.dtype.itemsize
        self._lent: deque[tuple[memoryview, weakref.ref[Any]]] = deque(maxlen=_REMEMBERED)

    def __reduce__(self) -> tuple[Any, ...]:
        return Recycler, (self.shape, self.dtype)

    def __call__(self) -> NDArray[Any]:
        if self.size < _WORTHWHILE:
            return np.empty(self.shape, self.dtype)
        memory = self._spare() or whole_pages(self.size).data
        owner = np.frombuffer(memory, self.dtype)  # NumPy makes this the base of every view
        self._lent.append((memory, weakref.ref(owner)))
        return owner.reshape(self.shape)

    def _spare(self) -> memoryview | None:
        for at, (memory, owner) in enumerate(self._lent):
            if owner() is None:
                del self._lent[at]
                return memory
        return None


def zeros(shape: tuple[int, ...], dtype: Any) -> NDArray[Any]:
    """`np.zeros`, on huge pages if it is large: a pass over it then looks up fewer addresses."""
    size = int(np.prod(shape)) * np.dtype(dtype).itemsize
    return np.zeros(shape, dtype) if size < _WORTHWHILE else whole_pages(size).view(dtype).reshape(shape)


def whole_pages(size: int) -> NDArray[np.uint8]:
    """Zeros that begin on a huge page. NumPy asks for such pages for an array of two or more."""
    block = np.zeros(size + 2 * _HUGE_PAGE, np.uint8)
    start = -block.ctypes.data % _HUGE_PAGE
    return block[start : start + size]
