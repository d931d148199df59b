"""Work that would take hours is called off. A failure here shows as a timeout, which is far longer than is needed."""

import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from naval_env.arena import duel
from naval_env.engine import threads
from naval_env.engine.stopping import Abandoned, abandoned

PATIENCE = 120  # seconds
STALEMATE = {"round_limit": 200, "ships": [{"base": "brig", "armor_class": 30, "batteries": []}] * 2}


def test_ctrl_c_stops_a_search():
    script = f"""
from naval_env.arena import duel
from naval_env.engine import threads
duel("veteran", "veteran", {STALEMATE}, 2)
threads.raise_if_abandoned = lambda: print("searching", flush=True)
duel("navigator@1000000", "veteran", {STALEMATE}, 2)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        try:
            assert child.stdout.readline().strip() == b"searching"
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=PATIENCE)[1].endswith(b"KeyboardInterrupt\n")
        finally:
            child.kill()


def test_an_abandoned_search_stops(monkeypatch):
    hung_up, glance = threading.Event(), threads.raise_if_abandoned
    monkeypatch.setattr(threads, "raise_if_abandoned", lambda: (hung_up.set(), glance()))

    def search():
        abandoned.set(hung_up)
        duel("navigator@1000000", "veteran", STALEMATE, 2)

    with pytest.raises(Abandoned):
        ThreadPoolExecutor(1).submit(search).result(PATIENCE)


def test_a_forked_child_steps_a_threaded_batch():
    script = """
import os, gymnasium, naval_env
envs = gymnasium.make_vec("NavalDecisions-v0", num_envs=4096, threads=2)
before = envs.reset(seed=1)[0]
if os.fork() == 0:
    os._exit(7 if (envs.reset(seed=1)[0] == before).all() else 1)
print(os.waitstatus_to_exitcode(os.wait()[1]))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True, timeout=PATIENCE).strip() == "7"
