"""Compiling the real rules takes half a minute, so these compile a small ruleset, in processes of their own."""

import os
import subprocess
import sys

import pytest

from naval_env.engine import compiler
from naval_env.rules import load_ruleset

PRIZE = "PRIZE = {}\n"
RULES = """
import dataclasses
from typing import Annotated

from naval_env.core import compiler, driver
from naval_env.core.objectives import Combatant
from naval_env.core.records import Record
from naval_env.core.rule import Choice, rule
from naval_env.rules import load_ruleset
from prize import PRIZE


class State(Record):
    ships: Annotated[list[Combatant], 1]


@rule
def look_up(rows: Choice, at: int) -> int:
    return rows[at] + PRIZE


def drive(rows: Choice, at: int) -> int:
    return look_up(rows, at)


driver.drive = drive
RULESET = dataclasses.replace(load_ruleset("hybrid"), name="toy", state=State)
"""
RUN = "import numpy, toy; print(toy.compiler.kernel(toy.RULESET)(numpy.arange(4)[:2], {}))"


@pytest.fixture
def run(tmp_path, tmp_path_factory):
    cache = tmp_path_factory.mktemp("cache")
    (tmp_path / "toy.py").write_text(RULES)
    (tmp_path / "prize.py").write_text(PRIZE.format(10))

    def run(at=1, **settings):
        settings = os.environ | {"NUMBA_CACHE_DIR": str(cache), "PYTHONDONTWRITEBYTECODE": "1"} | settings
        command = [sys.executable, "-c", RUN.format(at)]
        return subprocess.run(command, cwd=tmp_path, env=settings, capture_output=True, text=True)

    return run


def test_the_cache_serves_later_processes_until_any_rule_file_changes(run, tmp_path):
    first, second = run(), run()
    (tmp_path / "prize.py").write_text(PRIZE.format(20))
    edited = run()
    assert [each.stdout.strip() for each in (first, second, edited)] == ["11", "11", "21"]
    assert ["Compiling the toy rules" in each.stderr for each in (first, second, edited)] == [True, False, True]


def test_bounds_checks_reach_the_rules_even_after_a_compile_without_them(run):
    assert run(at=3).stdout.strip() == "13"
    assert "IndexError" in run(at=3, NUMBA_BOUNDSCHECK="1").stderr


def test_it_runs_with_no_writable_cache(run, tmp_path):
    done = run(NUMBA_CACHE_DIR=str(tmp_path / "toy.py" / "cache"))
    assert done.stdout.strip() == "11"
    assert "Cannot write" in done.stderr


def test_a_start_from_the_cache_does_not_ready_the_compiler(run):
    imports = [run(PYTHONPROFILEIMPORTTIME="1").stderr for _ in range(2)]
    assert ["numba.np.arraymath" in each for each in imports] == [True, False]


def test_a_battle_needs_neither_numba_nor_torch():
    script = "import sys, naval_env; naval_env.Battle('duel').play('close'); print({'numba', 'torch'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


def test_no_source_that_the_hash_leaves_out_holds_a_rule():
    hybrid = load_ruleset("hybrid")
    hashed = {str(path) for path in compiler.compiled_sources(hybrid)}
    modules = [
        module for name, module in sys.modules.items() if name.startswith(("naval_env.core", "naval_env.rules.hy"))
    ]
    rules = [value for module in modules for value in vars(module).values() if hasattr(value, "compiled_from")]
    assert len(rules) > 100
    assert {rule.__code__.co_filename for rule in rules} <= hashed


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_forked_child_steps_a_threaded_batch():
    script = """
import os, gymnasium, naval_env
envs = gymnasium.make_vec("NavalDecisions-v0", num_envs=4096, threads=2)
before = envs.reset(seed=1)[0]
if os.fork() == 0:
    os._exit(7 if (envs.reset(seed=1)[0] == before).all() else 1)
print(os.waitstatus_to_exitcode(os.wait()[1]))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True, timeout=300).strip() == "7"
