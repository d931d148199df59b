"""Shares calls that release the GIL among threads, with less delay than an executor's futures have."""

import os
import threading
import weakref
from collections.abc import Callable, Sequence
from queue import SimpleQueue
from typing import Any


def _serve(jobs: SimpleQueue[Any], results: SimpleQueue[Any]) -> None:
    for function, arguments in iter(jobs.get, None):
        try:
            result = function(*arguments)
        except Exception as error:
            result = error
        del arguments  # before the caller goes on, so that it alone decides when its arrays are let go
        results.put(result)


def _dismiss(queues: list[tuple[SimpleQueue[Any], SimpleQueue[Any]]]) -> None:
    while queues:
        queues.pop()[0].put(None)


class Helpers:
    """Threads start when first needed, and again in a copy or a forked child."""

    def __init__(self) -> None:
        self._queues: list[tuple[SimpleQueue[Any], SimpleQueue[Any]]] = []
        self._process = os.getpid()
        weakref.finalize(self, _dismiss, self._queues)

    def __reduce__(self) -> tuple[Any, ...]:
        return Helpers, ()

    def share(self, function: Callable[..., Any], calls: Sequence[tuple[Any, ...]]) -> list[Any]:
        """Make the first call in this thread, and each other in one of its own."""
        if self._process != os.getpid():
            self._process = os.getpid()
            self._queues.clear()
        while len(self._queues) < len(calls) - 1:
            self._queues.append((SimpleQueue(), SimpleQueue()))
            threading.Thread(target=_serve, args=self._queues[-1], daemon=True).start()
        busy = self._queues[: len(calls) - 1]
        try:
            for (jobs, _), arguments in zip(busy, calls[1:], strict=True):
                jobs.put((function, arguments))
            results = [function(*calls[0]), *(done.get() for _, done in busy)]
        except BaseException:
            self.close()  # or an answer to this call could be taken for the next one's
            raise
        for result in results:
            if isinstance(result, Exception):
                raise result
        return results

    def close(self) -> None:
        _dismiss(self._queues)
