import base64
import io
import json
import os
import pickle
import re
import runpy
import shutil
import subprocess
import sys
import time
import zipfile
from contextlib import redirect_stdout
from pathlib import Path

import pytest
import torch
from filelock import FileLock
from PIL import Image
from support.javascript import assert_the_advice_example_runs, needs_node
from support.stepping import sure_payoffs
from support.tiny_runs import tiny_recipe
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from naval_env import load_captain
from naval_env.arena import duel, tournament
from naval_env.cli import main
from naval_env.core.stock import stock
from naval_env.learning.checkpoints import read_history


def naval(*arguments, status=0):
    with redirect_stdout(io.StringIO()) as printed, pytest.raises(SystemExit) as exit:
        main([str(each) for each in arguments])
    assert exit.value.code == status
    return printed.getvalue()


def captain_in(folder):
    return {path.name: path.read_bytes() for path in (folder / "captain").iterdir()}


def logged_steps(folder):
    return [event.step for event in EventAccumulator(str(folder / "tensorboard")).Reload().Scalars("rollout/payoff")]


@pytest.fixture(scope="module")
def recipe(tmp_path_factory):
    return tiny_recipe(tmp_path_factory.mktemp("recipe"))


@pytest.fixture(scope="module")
def whole(recipe):
    """The folder of a run that nothing disturbed."""
    naval("train", recipe, "--out", recipe.parent / "whole")
    return recipe.parent / "whole"


@pytest.fixture
def copy(whole, tmp_path):
    return shutil.copytree(whole, tmp_path / "copy")


@needs_node
def test_a_fresh_captain_gives_the_same_advice_in_javascript(whole, tmp_path):
    assert_the_advice_example_runs(tmp_path, load_captain(whole / "captain"))


def test_a_run_leaves_a_scored_captain_a_curve_and_a_log(whole):
    captain = load_captain(whole / "captain")
    assert (captain.manifest.training["steps"], captain.manifest.training["seed"]) == (1536, 0)
    scores = {each["opponent"]: each for each in captain.manifest.scores}
    assert set(scores) == {"random", "gunner", "boarder", "rammer", "kiter", "runner", "veteran"}
    again = duel(captain, "veteran", "duel", 20, scores["veteran"]["seed"], swap=True)
    assert (again.payoff, list(again.payoff_ci)) == (scores["veteran"]["payoff"], scores["veteran"]["payoff_ci"])
    assert Image.open(whole / "learning-curve.png").width > 500
    assert logged_steps(whole) == [512, 1024, 1536]


def test_the_checkpoint_exports_to_the_same_network(whole, tmp_path):
    naval("export", whole / "checkpoint.zip", "--out", tmp_path / "captain")
    assert captain_in(tmp_path)["captain.onnx"] == captain_in(whole)["captain.onnx"]
    assert load_captain(tmp_path).manifest.known == load_captain(whole).manifest.known


@pytest.mark.parametrize(
    ("ship", "table", "named"),
    [
        ({"objective": "run"}, {}, "objective.escaped is 1, and it knows only -0.5"),
        ({"max_armor_integrity": 20}, {}, "own.armor_integrity is 20, and it knows only 0"),
        ({}, {"boarding": "ends"}, "boarding_ends is 1, and it knows only 0"),
    ],
)
def test_what_a_captain_never_met_is_named_in_advice_a_duel_and_the_arena(whole, tmp_path, ship, table, named):
    (path := tmp_path / "odd.json").write_text(
        json.dumps({"ships": [{"base": "brig"} | ship, {"base": "brig"}]} | table)
    )
    captain = load_captain(whole)
    assert duel(captain, "veteran", "duel", 2, swap=True).warnings == []
    assert named in captain.advise(path, 0).warnings[-1]
    assert named in duel(captain, "veteran", path, 2).warnings[0]
    assert named in tournament([captain], [path], 4, out=tmp_path / "arena")["warnings"][0]
    assert named in (tmp_path / "arena/report.html").read_text("utf-8")


def test_a_captain_of_the_duel_warns_of_generated_ships(whole):
    assert duel(whole, "veteran", "generated", 2).warnings


def test_one_seat_trains_and_each_has_its_score(recipe, tmp_path):
    (path := tmp_path / "sure.json").write_text(json.dumps(sure_payoffs(0.25, -0.75)))
    options = "--scenario", path, "--ship", 1, "--out", tmp_path / "run"
    assert "as ship 1, the seat that it trained in" in (printed := naval("train", recipe, *options))
    assert re.search(r"veteran +10 .* -0\.750 ", printed)
    score = load_captain(tmp_path / "run").manifest.scores[-1]
    assert [(each["battles"], each["payoff"]) for each in (score, *score["seats"])] == [
        (20, -0.25),
        (10, 0.25),
        (10, -0.75),
    ]
    assert read_history((tmp_path / "run/checkpoint.zip").read_bytes())[-1]["rollout/payoff"] == pytest.approx(-0.75)


@pytest.mark.parametrize("lost", [["checkpoint.zip"], ["checkpoint.zip", "results.json"]])
def test_a_finished_captain_is_not_replaced_by_a_new_one(copy, capsys, lost):
    for name in lost:
        (copy / name).unlink()
    before = {path: path.read_bytes() for path in copy.rglob("*") if path.is_file()}
    naval("train", "--out", copy, "--resume", "--steps", 512, status=2)
    assert "holds a finished captain" in capsys.readouterr().err
    assert {path: path.read_bytes() for path in before} == before


@pytest.mark.parametrize(("part", "status"), [("data", 0), ("policy.pth", 2)])
def test_resuming_runs_no_pickle(copy, part, status):
    class Trap:
        def __reduce__(self):
            return os.mkdir, (str(copy / "sprung"),)

    with zipfile.ZipFile(copy / "checkpoint.zip") as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    data, trap = json.loads(parts["data"]), {":serialized:": base64.b64encode(pickle.dumps(Trap())).decode()}
    torch.save(Trap(), weights := io.BytesIO())
    trapped = {"data": json.dumps(data | {"policy_class": trap, "extra": trap}), "policy.pth": weights.getvalue()}
    with zipfile.ZipFile(copy / "checkpoint.zip", "w") as archive:
        for name, content in (parts | {part: trapped[part]}).items():
            archive.writestr(name, content)
    naval("train", "--out", copy, "--resume", "--steps", 2048, status=status)
    assert not (copy / "sprung").exists()


def test_a_python_opponent_leaves_no_path_in_the_captain_and_is_resumed_only_on_trust(tmp_path, capsys):
    (tmp_path / "bots.py").write_text("def first(observations, masks):\n    return masks.argmax(axis=1)\n")
    extra = 'env = "NavalDecisions-v0"\nopponents = ["bots.py:first"]\n'
    extra += 'imitation = { teacher = "bots.py:first", weight = 1 }'
    naval("train", recipe := tiny_recipe(tmp_path, extra), "--out", run := tmp_path / "run", "--steps", 1)
    training = load_captain(run).manifest.training
    assert training["opponents"][0]["captain"] == training["imitation"]["teacher"] == "bots.py:first"
    assert tmp_path.name not in (run / "captain/captain.json").read_text()
    naval("train", "--out", run, "--resume", status=2)
    assert "--trust-code" in capsys.readouterr().err
    naval("train", "--out", run, "--resume", "--trust-code")
    naval("train", recipe, "--out", run, "--resume", "--steps", 1)


def test_resuming_a_finished_run_reports_it_again(copy):
    before = (copy / "checkpoint.zip").read_bytes()
    assert "95% interval" in naval("train", "--out", copy, "--resume")
    assert (copy / "checkpoint.zip").read_bytes() == before


def test_a_run_can_be_made_longer(copy):
    assert json.loads(naval("train", "--out", copy, "--resume", "--steps", 2048, "--json"))["steps"] == 2048
    assert logged_steps(copy) == [512, 1024, 1536, 2048]
    assert load_captain(copy / "captain").manifest.training["steps"] == 2048


def test_a_killed_run_resumes_to_the_same_captain(recipe, whole, tmp_path):
    command = [sys.executable, "-m", "naval_env", "train", recipe, "--out", tmp_path]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as process:
        while not (tmp_path / "checkpoint.zip").exists():
            assert process.poll() is None
            time.sleep(0.005)
        process.kill()
    assert not (tmp_path / "results.json").exists()
    naval("train", "--out", tmp_path, "--resume")
    assert captain_in(tmp_path) == captain_in(whole)
    assert logged_steps(tmp_path) == [512, 1024, 1536]


@pytest.mark.parametrize("name", ["run.json", "checkpoint.zip", "captain.json", "results.json"])
def test_a_run_stopped_in_the_middle_of_a_write_resumes(recipe, whole, tmp_path, monkeypatch, capsys, name):
    replace = Path.replace

    def stop(scratch, path):
        if Path(path).name == name:
            (tmp_path / f".partial-{os.getpid() + 1}-{name}").write_bytes(scratch.read_bytes()[:50])
            raise KeyboardInterrupt
        return replace(scratch, path)

    with monkeypatch.context() as patched:
        patched.setattr(Path, "replace", stop)
        naval("train", recipe, "--out", tmp_path, status=130)
    assert "--resume" in capsys.readouterr().err
    naval("train", recipe, "--out", tmp_path, "--resume")
    assert captain_in(tmp_path) == captain_in(whole)
    assert not list(tmp_path.rglob(".partial-*"))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ([], "already holds a run"),
        (["--resume", "--seed", 4], "seed was 0 and is now 4"),
        (["--resume", "--scenario", "pursuit"], "scenario was ['duel'] and is now ['pursuit']"),
        (["--resume", "quick"], "holds a single run"),
        (["--seeds", "1,2"], "holds a single run"),
        (["--seeds", "1,x"], "such as 0,1,2"),
        (["--seeds", "1,2", "--seed", 3], "not both"),
        (["--steps", 5, "--minutes", 1], "not both"),
    ],
)
def test_a_refusal_changes_nothing(recipe, copy, capsys, options, message):
    def contents():
        return {path: path.is_file() and path.read_bytes() for path in copy.rglob("*")}

    before = contents()
    naval("train", recipe, "--out", copy, *options, status=2)
    assert message in capsys.readouterr().err
    assert contents() == before


def test_a_folder_is_not_taken_from_other_files_another_run_or_a_damaged_one(recipe, copy, capsys):
    naval("train", recipe, "--out", copy / "captain", "--resume", status=2)
    assert "holds no run" in capsys.readouterr().err
    with FileLock(copy / ".lock"):
        naval("train", "--out", copy, "--resume", status=2)
    assert "in use" in capsys.readouterr().err
    os.truncate(copy / "checkpoint.zip", 1000)
    naval("train", "--out", copy, "--resume", status=2)
    assert "checkpoint.zip is damaged" in capsys.readouterr().err


def test_own_sheets_and_captains_train_and_may_not_change_before_a_resume(whole, tmp_path, capsys):
    shutil.copytree(whole / "captain", tmp_path / "old")
    (sheet := tmp_path / "near.toml").write_text('range = "short"')
    recipe = tiny_recipe(tmp_path, 'scenario = ["near.toml", "pursuit"]\nopponents = { old = 2, gunner = 1 }')
    report = json.loads(naval("train", recipe, "--out", tmp_path / "run", "--steps", 1, "--from", whole, "--json"))
    assert {each["scenario"] for each in report["scores"]} == {"near", "pursuit"}
    assert load_captain(report["captain"]).manifest.training["start_from"] == "tiny"
    assert str(tmp_path.parent) not in (tmp_path / "run/captain/captain.json").read_text()
    sheet.write_text('range = "extreme"')
    naval("train", "--out", tmp_path / "run", "--resume", status=2)
    assert "has changed since" in capsys.readouterr().err


def test_each_run_without_a_folder_gets_a_fresh_one_for_any_ruleset(recipe, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for number, scenario, env_id in ((1, "duel", "NavalCombat-v0"), (2, "lite-duel", "NavalDecisions-v0")):
        report = json.loads(naval("train", recipe, "--minutes", 0.001, "--scenario", scenario, "--json"))
        assert Path(report["folder"]) == Path(f"runs/tiny-{number}")
        assert load_captain(report["captain"]).env_id == env_id


def test_seeds_on_workers_give_the_captains_that_single_runs_do(recipe, whole, tmp_path):
    reports = json.loads(naval("train", recipe, "--seeds", "0,1", "--workers", 2, "--out", tmp_path, "--json"))
    assert captain_in(tmp_path / "tiny-seed0") == captain_in(whole)
    assert captain_in(tmp_path / "tiny-seed1")["captain.onnx"] != captain_in(whole)["captain.onnx"]
    assert json.loads(naval("train", "--out", tmp_path, "--resume", "--json")) == reports


def test_the_starting_script_s_checkpoint_exports(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["train_sb3.py", "4096"])
    runpy.run_path(str(stock("training") / "train_sb3.py"), run_name="__main__")
    naval("export", "captain.zip", "--out", "mine")
    assert load_captain("mine").manifest.training["steps"] == 4096


def test_exploit_finds_what_random_gives_away(tmp_path):
    options = "--steps", 100_000, "--battles", 400, "--out", tmp_path
    report = json.loads(naval("exploit", "random", *options, "--json"))
    assert report["gain_ci"][0] > 0
    assert report["gain"] == pytest.approx(report["payoff"] - report["self_play_payoff"])
    seed = load_captain(tmp_path / "captain").manifest.scores[0]["seed"]
    assert report["self_play_payoff"] == duel("random", "random", "duel", 400, seed, swap=True).payoff
    assert "random can be exploited for at least" in naval("exploit", "random", *options, "--resume")


def test_exploit_claims_nothing_for_a_response_that_is_weaker(recipe, tmp_path):
    printed = naval("exploit", "veteran", "--recipe", recipe, "--battles", 200, "--out", tmp_path)
    assert "No exploit was found: the response is still weaker" in printed
