"""Runs jobs in local processes, or on a Ray cluster, with the same results."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterable, Iterator, Sized
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from itertools import islice
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from naval_env.captains.batch import checked_count
from naval_env.core.errors import NavalError, brief, install_hint

Job = TypeVar("Job")
Result = TypeVar("Result")
Submit = Callable[[Any], Future[Any]]

MAX_WORKERS = 256
MAX_WINDOWS_WORKERS = 61  # all that its pool of processes can wait on
MAX_WAITING = 2048  # jobs that are handed out at one time
_WHY = "It was killed, crashed or ran out of memory."


def _give_up(job: Any, reason: str) -> Any:
    raise NavalError(reason)


def run_jobs(
    function: Callable[[Job], Result],
    jobs: Iterable[Job],
    *,
    workers: int | None = None,
    ray: str | None = None,
    lost: Callable[[Job, str], Result] = _give_up,
) -> Iterator[tuple[Job, Result]]:
    """Each job with its `function(job)`, as they finish. What a job raises is raised here, and stops the others.

    `workers` is the number of local processes: one for each core by default, and with 1 the jobs run in this process.
    With `ray`, the address of a running cluster, each job takes one of its CPUs. A job is run again if its worker dies,
    and if that goes on happening, `lost` gives its result from the reason.
    An iterator of `jobs` is asked again after each result, so one job may lead to another.
    """
    count, waiting = worker_count(workers), iter(jobs)
    if ray is not None:
        with _cluster(function, ray) as (submit, deaths):
            for job, future in _finished(submit, waiting, MAX_WAITING):
                died = isinstance(future.exception(), deaths)
                yield job, lost(job, f"its worker on the Ray cluster kept dying. {_WHY}") if died else future.result()
    elif count == 1:
        yield from ((job, function(job)) for job in waiting)
    else:
        # One death breaks a whole pool. What it was running is tried again one job at a time, to find the cause.
        while suspects := (yield from _until_a_death(function, waiting, count, 4 * count)):
            each = iter(suspects)
            while guilty := (yield from _until_a_death(function, each, 1, 1)):
                yield guilty[0], lost(guilty[0], f"a worker process died, and died again on the same job. {_WHY}")


def _finished(
    submit: Submit, waiting: Iterator[Job], window: int, stopped: Sized = ()
) -> Iterator[tuple[Job, Future[Any]]]:
    """No more jobs are begun once anything is in `stopped`."""
    running: dict[Future[Any], Job] = {}
    while running := running | {submit(job): job for job in islice(waiting, 0 if stopped else window - len(running))}:
        done = wait(running, return_when=FIRST_COMPLETED).done
        for future in [each for each in running if each in done]:  # in the order given
            yield running.pop(future), future


def _until_a_death(
    function: Callable[[Job], Result], waiting: Iterator[Job], count: int, window: int
) -> Generator[tuple[Job, Result], None, list[Job]]:
    """In a pool of its own. Returns the jobs that a worker's death left unfinished."""
    unfinished: list[Job] = []
    with _local(function, count) as submit:
        for job, future in _finished(submit, waiting, window, unfinished):
            if isinstance(future.exception(), BrokenProcessPool):
                unfinished.append(job)
            else:
                yield job, future.result()
    return unfinished


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(usable, MAX_WORKERS)


def worker_count(workers: int | None) -> int:
    count = cores() if workers is None else checked_count("workers", workers, MAX_WORKERS)
    return min(count, MAX_WINDOWS_WORKERS) if sys.platform == "win32" else count


@contextmanager
def _local(function: Callable[[Any], Any], count: int) -> Iterator[Submit]:
    context = multiprocessing.get_context("spawn")  # a fork would inherit torch's and onnxruntime's locks
    lifeline, held = context.Pipe(duplex=False)
    with ProcessPoolExecutor(count, context, _start_worker, (lifeline,)) as pool, lifeline:

        def submit(job: Any) -> Future[Any]:
            try:
                return pool.submit(function, job)
            except BrokenProcessPool as error:
                (failed := Future[Any]()).set_exception(error)
                return failed

        try:
            yield submit
            pool.shutdown()
        finally:
            held.close()


def _start_worker(lifeline: Connection) -> None:
    """A worker ends as soon as its parent lets go of the lifeline, be it by an error, Ctrl-C or being killed."""

    def watch() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _cluster(function: Callable[[Any], Any], address: str) -> Iterator[tuple[Submit, tuple[type, ...]]]:
    """With the errors that mean that Ray has given up on a job's workers."""
    try:
        import ray
    except ModuleNotFoundError:
        raise NavalError(f"this needs ray. {install_hint('ray')}") from None

    try:
        ray.init(address=address, logging_level="error", log_to_driver=False)
    except (ConnectionError, ValueError) as error:
        raise NavalError(f"cannot join a Ray cluster at {brief(address)}: {error}") from None
    try:
        remote = ray.remote(num_cpus=1)(lambda job: function(job))
        deaths = ray.exceptions.WorkerCrashedError, ray.exceptions.NodeDiedError, ray.exceptions.OutOfMemoryError
        yield (lambda job: remote.remote(job).future()), deaths
    except ray.exceptions.RayTaskError as error:
        raise error.cause from None
    except ray.exceptions.RayError as error:
        raise NavalError(f"the Ray cluster gave up on a job: {error}") from None
    finally:
        ray.shutdown()
