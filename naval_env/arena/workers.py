"""Runs jobs in local processes, or on a Ray cluster, with the same results."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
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
MAX_WAITING = 2048  # jobs that are handed out at one time


def run_jobs(
    function: Callable[[Job], Result], jobs: Iterable[Job], *, workers: int | None = None, ray: str | None = None
) -> Iterator[tuple[Job, Result]]:
    """Each job with its `function(job)`, as they finish. What a job raises is raised here, and stops the others.

    `workers` is the number of local processes: one for each core by default, and with 1 the jobs run in this process.
    With `ray`, the address of a running cluster, each job takes one of its CPUs, and is run again if its worker dies.
    An iterator of `jobs` is asked again after each result, so one job may lead to another.
    """
    count = worker_count(workers)
    if ray is None and count == 1:
        yield from ((job, function(job)) for job in jobs)
        return
    with _local(function, count) if ray is None else _cluster(function, ray) as submit:
        waiting, running = iter(jobs), dict[Future[Result], Job]()
        window = 4 * count if ray is None else MAX_WAITING
        while running := running | {submit(job): job for job in islice(waiting, window - len(running))}:
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                yield running.pop(future), future.result()


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(usable, MAX_WORKERS)


def worker_count(workers: int | None) -> int:
    return cores() if workers is None else checked_count("workers", workers, MAX_WORKERS)


@contextmanager
def _local(function: Callable[[Any], Any], count: int) -> Iterator[Submit]:
    context = multiprocessing.get_context("spawn")  # a fork would inherit torch's and onnxruntime's locks
    lifeline, held = context.Pipe(duplex=False)
    with ProcessPoolExecutor(count, context, _start_worker, (lifeline,)) as pool, lifeline:
        try:
            yield lambda job: pool.submit(function, job)
            pool.shutdown()
        except BrokenProcessPool:
            raise NavalError("a worker process died: it was killed, crashed or ran out of memory.") from None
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
def _cluster(function: Callable[[Any], Any], address: str) -> Iterator[Submit]:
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
        yield lambda job: remote.remote(job).future()
    except ray.exceptions.RayTaskError as error:
        raise error.cause from None
    except ray.exceptions.RayError as error:
        raise NavalError(f"the Ray cluster gave up on a job: {error}") from None
    finally:
        ray.shutdown()
