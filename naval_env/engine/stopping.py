"""Lets whoever started some work call it off from another thread."""

from contextvars import ContextVar
from threading import Event

# Once the event is set, batches in this context raise `Abandoned`.
abandoned: ContextVar[Event | None] = ContextVar("abandoned", default=None)


class Abandoned(Exception):
    """Nobody is waiting for the result any more."""


def raise_if_abandoned() -> None:
    if (event := abandoned.get()) and event.is_set():
        raise Abandoned
