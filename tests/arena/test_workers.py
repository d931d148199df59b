import multiprocessing
import os
import time
from functools import partial
from operator import call

import pytest

from naval_env import NavalError
from naval_env.arena.workers import run_jobs


def test_a_job_that_raises_stops_the_others_at_once():
    with pytest.raises(ValueError, match="non-negative"):
        list(run_jobs(time.sleep, [3600, -1], workers=2))
    assert not multiprocessing.active_children()


def test_a_dead_worker_gives_a_message_and_costs_only_the_job_that_ended_it():
    results = run_jobs(call, [partial(abs, -1), partial(os._exit, 1)], workers=2)
    assert next(results)[1] == 1
    with pytest.raises(NavalError, match="a worker process died"):
        next(results)
