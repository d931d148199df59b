"""Captains that hang, that end their worker, or that are edited between two runs."""

import sys
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial, reduce
from pathlib import Path
from types import FunctionType, SimpleNamespace

import numpy as np
import pytest
import torch
from torch import nn

from naval_env import NavalError, load_captain
from naval_env.arena import CaptainError, tournament
from naval_env.arena.resume import captain_digest
from naval_env.arena.workers import worker_count

SUITE = ["lite-duel", "lite-galley"]


def ranked(results):
    return {row["captain"] for row in results["standings"]}


def spinning(observations, masks):
    while True:
        try:  # noqa: SIM105
            time.sleep(0.001)
        except Exception:
            pass


class Waiting:
    def choose(self, turn):
        return threading.Event().wait() if turn.seen["own.in_position"] else "position"


def test_a_bot_that_never_returns_is_reported_and_the_others_are_ranked():
    results = tournament([Waiting, "gunner"], SUITE[:1], 16, move_seconds=0.2)
    (failure,) = results["failures"]
    assert ranked(results) == {"gunner", "veteran"}
    assert (failure["captain"], failure["matches"], failure["positions"]) == ("Waiting", 2, 1)
    assert failure["sheet"]["ships"][failure["ship"]]["condition"]["in_position"]
    assert "no answer in 0.2 s" in failure["error"]
    assert "in wait" in failure["traceback"]


def test_a_loop_is_broken_where_there_is_no_alarm_as_on_windows():
    with ThreadPoolExecutor(1) as thread:
        results = thread.submit(tournament, [spinning, "gunner"], SUITE, 4, move_seconds=0.05).result()
    assert [(each["captain"], each["matches"]) for each in results["failures"]] == [("spinning", 4)]
    assert ranked(results) == {"gunner", "veteran"}


@pytest.mark.parametrize("seconds", [0, -1, float("nan"), float("inf"), "5"])
def test_a_limit_that_is_no_time_is_refused(seconds):
    with pytest.raises(NavalError, match="move_seconds"):
        tournament(["gunner"], SUITE, 4, move_seconds=seconds)


def test_windows_gets_no_more_workers_than_it_can_wait_on(monkeypatch):
    assert worker_count(62) == 62 - (sys.platform == "win32")
    monkeypatch.setattr("naval_env.arena.workers.sys", SimpleNamespace(platform="win32"))
    assert (worker_count(62), worker_count(2)) == (61, 2)


def test_a_captain_whose_ray_workers_keep_dying_is_blamed_alone(monkeypatch, tmp_path):
    class Crashed(Exception):
        pass

    def remote(function):
        def run(job):
            future = Future()
            if "wrecker" in (job.match.a.name, job.match.b.name):
                future.set_exception(Crashed())
            else:
                future.set_result(function(job))
            return SimpleNamespace(future=lambda: future)

        return SimpleNamespace(remote=run)

    def bystander(observations, masks):
        return masks.argmax(axis=1)

    def wrecker(observations, masks):
        raise AssertionError

    errors = dict.fromkeys(("WorkerCrashedError", "NodeDiedError", "OutOfMemoryError", "RayError"), Crashed)
    ray = SimpleNamespace(init=lambda **_: None, shutdown=lambda: None, remote=lambda **_: remote)
    ray.exceptions = SimpleNamespace(RayTaskError=ZeroDivisionError, **errors)
    monkeypatch.setitem(sys.modules, "ray", ray)
    results = tournament([bystander, wrecker], SUITE[:1], 4, ray="a stand-in", out=tmp_path)
    (failure,) = results["failures"]
    assert ranked(results) == {"bystander", "veteran"}
    assert (failure["captain"], failure["opponent"], failure["matches"]) == ("wrecker", "veteran", 2)
    assert "wrecker failed in lite-duel: its worker on the Ray cluster kept dying" in str(CaptainError(failure))
    assert "kept dying" in (tmp_path / "report.html").read_text("utf-8")


BOTS = """
import functools
from tools.wrappers import logged

def choosing(action, observations, masks):
    return masks[:, 0] * action

partial = functools.partial(choosing, 0)
cached = functools.singledispatch(partial)

@logged
def decorated(observations, masks):
    return choosing(0, observations, masks)
"""


@pytest.mark.parametrize("edited", ["bots.py", "tools/wrappers.py", "tools/settings.py"])
@pytest.mark.parametrize("name", ["partial", "cached", "decorated"])
def test_editing_any_file_of_a_wrapped_policy_changes_what_its_results_are_filed_under(name, edited, tmp_path):
    (tmp_path / "tools").mkdir()
    wrappers = "from .settings import LOUD\ndef logged(function):\n    return lambda *given: function(*given)\n"
    for file, text in {"bots.py": BOTS, "tools/wrappers.py": wrappers, "tools/settings.py": "LOUD = 1\n"}.items():
        (tmp_path / file).write_text(text)
    try:
        captain = load_captain(f"{tmp_path / 'bots.py'}:{name}")
        before = captain_digest(captain)
        (tmp_path / "unrelated.py").write_text("pass\n")
        assert captain_digest(captain) == before
        (tmp_path / edited).write_text((tmp_path / edited).read_text() + "LOUD = 2\n")
        assert captain_digest(captain) != before
    finally:
        sys.path.remove(str(tmp_path))
        for module in ("tools", "tools.wrappers", "tools.settings"):
            del sys.modules[module]


def test_a_policy_that_is_given_other_settings_or_typed_again_is_played_afresh(tmp_path):
    def choosing(action, observations, masks):
        return masks[:, 0] * action

    def payoff(policy, resume):
        return tournament([policy], SUITE[:1], 20, out=tmp_path, resume=resume)["matches"][0]["payoff"]

    assert payoff(partial(choosing, 0), False) > payoff(partial(choosing, 2), True)  # it fights, and then it runs

    def typed(text):
        exec(text, names := {"__name__": "a prompt"})
        return captain_digest(load_captain(names["bot"]))

    for text in ("bot = lambda seen, masks: masks[:, 0] * {}", "class bot:\n def choose(self, turn): return {}"):
        assert typed(text.format(1)) == typed(text.format(1)) != typed(text.format(2))
    weighted = [captain_digest(load_captain(partial(choosing, np.full(5000, each)))) for each in (0, 0, 1)]
    assert weighted[0] == weighted[1] != weighted[2]


@dataclass(slots=True)
class Slotted:
    wish: str


def nested_network(wish):
    network = nn.Linear(1, 1, bias=False)
    nn.init.constant_(network.weight, len(wish))
    return reduce(lambda inner, _: nn.Sequential(inner), range(5), network)


def reading_a_global(wish):
    return FunctionType((lambda: SUITE).__code__, {"SUITE": nested_network(wish), "__name__": __name__})


@pytest.mark.parametrize(
    "held",
    [
        *(lambda wish: {wish: 1}, lambda wish: {wish, "done"}, Slotted, Path, nested_network, reading_a_global),
        lambda wish: {"flee": nn.Tanh, "close": nn.Sigmoid}[wish](),
        lambda wish: torch.jit.script(nested_network(wish)),
        lambda wish: (nn.UninitializedParameter(), torch.eye(len(wish)).to_sparse(), torch.ones(1).bfloat16()),
    ],
)
def test_whatever_a_policy_holds_decides_what_its_results_are_filed_under(held):
    def choosing(setting, observations, masks):
        return masks.argmax(axis=1)

    digests = [captain_digest(load_captain(partial(choosing, held(wish)))) for wish in ("flee", "flee", "close")]
    assert digests[0] == digests[1] != digests[2]
