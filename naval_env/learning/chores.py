"""Work that one thread leaves for later, and that another does if it would otherwise wait."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any

MOST_WAITING = 8  # each holds its arguments in memory

Chore = tuple[Future[Any], Callable[[], Any]]


def _do(chore: Chore) -> None:
    future, call = chore
    try:
        future.set_result(call())
    except BaseException as error:  # Ctrl-C too, or the other thread would wait for ever
        future.set_exception(error)
        raise


class Chores:
    """The owner adds chores and then finishes. A helper may call `help` once, at any time."""

    def __init__(self) -> None:
        self._waiting = SimpleQueue[Chore | None]()

    def add(self, call: Callable[[], Any]) -> Future[Any]:
        self._waiting.put((future := Future[Any](), call))
        self._reduce_to(MOST_WAITING)
        return future

    def finish(self) -> None:
        """Do those that are left, and let the helper go."""
        try:
            self._reduce_to(0)
        finally:
            self._waiting.put(None)

    def help(self) -> None:
        while chore := self._waiting.get():
            _do(chore)

    def _reduce_to(self, count: int) -> None:
        with suppress(Empty):
            while self._waiting.qsize() > count and (chore := self._waiting.get_nowait()):
                _do(chore)
