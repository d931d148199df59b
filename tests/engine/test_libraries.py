import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import gymnasium as gym
import numpy as np
import pytest
from support.stepping import play_on_vector

from naval_env import Battle
from naval_env.battles.scenarios import default_scenario
from naval_env.captains.batch import CaptainedBatch
from naval_env.core.stock import PACKAGE
from naval_env.core.views import DECISIONS
from naval_env.engine import batch as batches
from naval_env.engine.batch import Batch
from naval_env.engine.batch_records import CaptainKind
from naval_env.engine.libraries import Library, sources
from naval_env.rules import load_ruleset, ruleset_names

GUNNERY = Path("naval_env/rules/lite/gunnery.py")
DUEL = "from naval_env.arena import duel; print(duel('veteran', 'veteran', 'lite-duel', 200).payoff_ci)"
EDIT = f"p = __import__('pathlib').Path({str(GUNNERY)!r}); p.write_text(p.read_text().replace('DIE = 10', 'DIE = 4'))"


def run(folder, script):
    settings = os.environ | {"PYTHONPATH": str(folder)}
    return subprocess.run([sys.executable, "-c", script], cwd=folder, env=settings, capture_output=True, text=True)


def test_in_a_checkout_an_edited_rule_is_built_again_and_a_stale_library_is_never_used(tmp_path):
    exec(DUEL)  # so that there is a library to copy
    for folder in ("naval_env", "configs"):
        shutil.copytree(PACKAGE.parent / folder, tmp_path / folder, ignore=shutil.ignore_patterns(".*", "*.pyc"))
    before = run(tmp_path, DUEL)
    assert (before.returncode, before.stderr) == (0, "")

    meanwhile = run(tmp_path, f"import naval_env.rules.lite; {EDIT}; {DUEL}")
    assert "the rules were edited after this program began" in meanwhile.stderr

    after, again = run(tmp_path, DUEL), run(tmp_path, DUEL)
    assert after.stderr.startswith("Building lite_")
    assert again.stderr == ""
    assert before.stdout != after.stdout == again.stdout
    built = after.stderr.split()[1]
    assert [path.name for path in tmp_path.rglob(f"{built.partition('-')[0]}-*")] == [built]


@pytest.mark.parametrize("name", ruleset_names())
def test_every_translated_file_is_in_the_digest(name):
    ruleset = load_ruleset(name)
    translated = set(re.findall(r'#line \d+ "(.*\.py)"', Library(ruleset).c_source()))
    assert len(translated) > 10
    assert {PACKAGE.parent / path for path in translated} <= set(sources(ruleset))


@pytest.mark.parametrize("scenario", ["generated", default_scenario("chase")])
def test_a_processor_without_avx2_plays_the_same_battles(scenario, monkeypatch):
    def played():
        envs = gym.make_vec(DECISIONS, 64, scenario=scenario, shaping=0.3, gamma=0.9)
        envs.reset(seed=3)
        steps = play_on_vector(envs, 100)
        return [each.tobytes() for seen, rewards, _, _, info in steps for each in (seen, rewards, info["action_mask"])]

    best = played()
    monkeypatch.setattr(batches, "best_variant", lambda: "baseline")
    assert played() == best


@pytest.mark.parametrize("ship", [-1, 3])
def test_the_checked_build_names_the_line_of_a_bad_index(ship):
    battle = Battle("lite-duel")
    batch = Batch(battle.ruleset, [battle.state], 1, checked=True)
    battle.state.to_move = ship
    batch.place(0, battle.state)
    with pytest.raises(IndexError, match=rf"naval_env/rules/lite/\w+\.py:\d+: an index is {ship}, and not from 0 to"):
        batch.decide(CaptainKind.SCRIPT, 0, np.zeros(1))


def test_the_checked_build_plays_battles_out_with_no_learner():
    assert CaptainedBatch("lite-duel", 4, learner=None, checked=True).play_out().endings.all()


def test_playing_needs_neither_the_translator_nor_torch():
    script = f"{DUEL}; import sys; print({{'naval_env.compiler.translator', 'ziglang', 'torch'}} & {{*sys.modules}})"
    exec(DUEL)
    assert run(PACKAGE.parent, script).stdout.splitlines()[-1] == "set()"
