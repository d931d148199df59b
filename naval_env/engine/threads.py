"""Shares calls that release the GIL among threads, with less delay than an executor's futures have."""

import os
import threading
import weakref
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any

from naval_env.engine.stopping import raise_if_abandoned

_GLANCE = 0.05  # seconds. Windows delivers no Ctrl-C to a thread that waits without end.


def _serve(jobs: SimpleQueue[Any], results: SimpleQueue[Any]) -> None:
    for function, argument in iter(jobs.get, None):
        try:
            results.put(function(argument))
        except Exception as error:
            results.put(error)


def _dismiss(helpers: list[tuple[SimpleQueue[Any], SimpleQueue[Any], threading.Thread]]) -> None:
    while helpers:
        helpers.pop()[0].put(None)


def _takes_back(jobs: SimpleQueue[Any]) -> bool:
    with suppress(Empty):
        return bool(jobs.get_nowait())
    return False


def _wait_for(results: SimpleQueue[Any]) -> Any:
    while True:
        with suppress(Empty):
            return results.get(timeout=_GLANCE)
        raise_if_abandoned()


class Helpers:
    """Threads start when first needed, and again in a copy or a forked child."""

    def __init__(self) -> None:
        self._helpers: list[tuple[SimpleQueue[Any], SimpleQueue[Any], threading.Thread]] = []
        self._process = os.getpid()
        weakref.finalize(self, _dismiss, self._helpers)

    def __reduce__(self) -> tuple[Any, ...]:
        return Helpers, ()

    def share(
        self, function: Callable[[Any], Any], arguments: Sequence[Any], joins_in: bool, stop: Callable[[], None]
    ) -> list[Any]:
        """Make each call in a thread of its own. This one makes the first if it `joins_in`, and is then deaf to Ctrl-C.

        The calls share their work, so when its own is done, it takes back any that has not begun.
        On any exception, `stop` is to end the calls early. None of them outlasts this method.
        """
        if self._process != os.getpid():
            self._process = os.getpid()
            self._helpers.clear()
        while len(self._helpers) < len(arguments) - joins_in:
            queues = SimpleQueue[Any](), SimpleQueue[Any]()
            (thread := threading.Thread(target=_serve, args=queues, daemon=True)).start()
            self._helpers.append((*queues, thread))
        busy = self._helpers[: len(arguments) - joins_in]
        try:
            for (jobs, _, _), argument in zip(busy, arguments[joins_in:], strict=True):
                jobs.put((function, argument))
            results = [*map(function, arguments[:joins_in])]
            results += [_wait_for(done) for jobs, done, _ in busy if not (joins_in and _takes_back(jobs))]
        except BaseException:
            stop()
            self.close()  # or an answer to this call could be taken for the next one's
            for _, _, thread in busy:
                thread.join()
            raise
        for result in results:
            if isinstance(result, Exception):
                raise result
        return results

    def close(self) -> None:
        _dismiss(self._helpers)
