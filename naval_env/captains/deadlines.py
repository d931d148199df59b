"""Interrupts a user's policy that does not return. It stays in its caller's thread, on which its state may depend."""

import ctypes
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

_AGAIN = 1.0  # seconds until the next interruption, for a policy that catches one


class NoAnswer(Exception):
    """A policy took longer than its limit."""


class _Interruption(BaseException):
    """Not an Exception, which a policy might retry on."""


class _Limit:
    def __init__(self, seconds: float) -> None:
        self.seconds, self.lock = seconds, threading.Lock()
        self.due: float | None = None  # while a policy runs
        self.alarm: Callable[[float], object] = lambda seconds: None

    def call(self, function: Callable[[], Any]) -> Any:
        try:
            try:
                self.due = time.monotonic() + self.seconds
                self.alarm(self.seconds)
                return function()
            finally:
                with self.lock:
                    self.due = None
                self.alarm(0)
        except _Interruption as interruption:
            self.due = None
            late = NoAnswer(f"it gave no answer in {self.seconds:g} s. If it needs longer, raise --move-seconds.")
            raise late.with_traceback(interruption.__traceback__) from None


_limit: ContextVar[_Limit | None] = ContextVar("limit", default=None)


def within_limit(function: Callable[[], Any]) -> Any:
    """A policy that calls on another is timed as one."""
    limit = _limit.get()
    return limit.call(function) if limit and limit.due is None else function()


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """On each call `within_limit` in this thread."""
    is_main = threading.current_thread() is threading.main_thread()
    has_alarm = is_main and hasattr(signal, "setitimer") and not signal.getitimer(signal.ITIMER_REAL)[0]
    token = _limit.set(limit := _Limit(seconds))
    try:
        with (_by_alarm if has_alarm else _by_thread)(limit):
            yield
    finally:
        _limit.reset(token)


@contextmanager
def _by_alarm(limit: _Limit) -> Iterator[None]:
    """This also ends a wait in a system call."""

    def ring(*_: object) -> None:
        if limit.due is not None:
            raise _Interruption

    before = signal.signal(signal.SIGALRM, ring)
    limit.alarm = lambda seconds: signal.setitimer(signal.ITIMER_REAL, seconds, _AGAIN)
    try:
        yield
    finally:
        limit.alarm(0)
        signal.signal(signal.SIGALRM, before or signal.SIG_DFL)


@contextmanager
def _by_thread(limit: _Limit) -> Iterator[None]:
    """For Windows, and for other threads than the main one. It takes effect when the policy next runs Python."""
    thread, done = ctypes.c_ulong(threading.get_ident()), threading.Event()

    def watch() -> None:
        while not done.wait(min(limit.seconds, _AGAIN)):
            with limit.lock:
                if limit.due is not None and time.monotonic() > limit.due:
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(_Interruption))

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        done.set()
