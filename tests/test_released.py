"""What a release promised still holds. The files in released/ are never written again: mend the code instead."""

import json
import pickle
import shutil
from pathlib import Path

import cloudpickle
import pytest
import torch
from support.public_surface import promised, surface

from naval_env import Battle, NavalError, load_captain, load_replay
from naval_env.arena import duel, tournament
from naval_env.battles.replays import _first_change
from naval_env.battles.suites import load_suite
from naval_env.cli import main
from naval_env.learning.checkpoints import read_history
from naval_env.learning.export import export_checkpoint
from naval_env.learning.ppo import BatchPPO
from naval_env.learning.recipes import load_recipe, load_resolved
from naval_env.learning.runs import Run, read_record, train
from naval_env.learning.segments import load_model

FILES = Path(__file__).parent / "released" / "0.1"
SECOND = FILES.with_name("0.2")


def each(folder):
    return pytest.mark.parametrize("path", sorted((FILES / folder).iterdir()), ids=lambda path: path.stem)


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_all_that_was_public_still_is():
    now = surface()
    lost = {label: set(words) - set(now.get(label, ())) for label, words in promised().items()}
    assert {label: words for label, words in lost.items() if words or label not in now} == {}


def test_typed_files_mean_what_they_did():
    heron, otter = Battle(FILES / "typed" / "ambush.toml").sheet()["ships"]
    assert (heron["name"], heron["max_integrity"], heron["condition"]["integrity"]) == ("Heron", 6, 2)
    assert (heron["objective"]["escaped"], heron["officers"][0]["attack"]["damage"]) == (0.25, "8d6")
    assert (otter["max_integrity"], otter["meta"]) == (5, {"token": "a1"})
    assert [scenario.name for scenario in load_suite(FILES / "typed" / "suite.toml").scenarios] == ["duel", "ambush"]
    recipe = load_recipe(FILES / "typed" / "recipe.toml")
    assert [Path(name).name for name in recipe.scenario] == ["duel", "duel", "ambush.toml"]
    assert (recipe.opponents["veteran"], recipe.ppo.rollout, recipe.league.selves) == (2, 16 * 32, 2)


@each("sheets")
def test_a_position_saved_in_mid_battle_is_the_same(path):
    battle = Battle(path, dice="manual")
    assert battle.legal()
    assert _first_change(json.loads(path.read_text()), battle.sheet(), "sheet") is None


def test_an_arena_is_kept_whole_and_resumed_under_todays_rules(tmp_path, capsys):
    out = shutil.copytree(FILES / "arena", tmp_path / "arena")
    with pytest.raises(NavalError, match="it has seed = 0, not 1"):
        tournament(["boarder"], ["lite-duel"], 20, 1, out=out, resume=True)
    assert not (out / "earlier-1").exists()
    resumed = tournament(["boarder"], ["lite-duel"], 20, out=out, resume=True)
    assert f"kept whole in {out / 'earlier-1'}" in capsys.readouterr().err
    assert contents(out / "earlier-1") == contents(FILES / "arena")
    assert resumed == tournament(["boarder"], ["lite-duel"], 20)
    recorded = json.loads((FILES / "arena" / "results.json").read_text())
    assert resumed.keys() >= recorded.keys()
    assert resumed["matches"][0].keys() >= recorded["matches"][0].keys()


def test_a_captain_gives_the_advice_that_it_did():
    recorded = json.loads((FILES / "advice.json").read_text())
    advice = load_captain(FILES / "captain").advise(FILES / "sheets" / "lite.json", seed=1)
    assert advice.actions == recorded["actions"]
    chances = {each["action"]: each["probability"] for each in recorded["alternatives"]}
    assert {each.action: each.probability for each in advice.alternatives} == pytest.approx(chances, abs=1e-5)


def test_a_stopped_run_is_exported_and_resumed(tmp_path, monkeypatch):
    folder = shutil.copytree(FILES / "run", tmp_path / "run")
    stopped = load_captain(export_checkpoint(folder / "checkpoint.zip", tmp_path / "stopped"))
    assert stopped.manifest.training["steps"] == 512
    for module in (pickle, cloudpickle):
        monkeypatch.delattr(module, "loads")
    run = Run(load_resolved(read_record(folder).recipe), folder, resume=True)
    recorded = read_history((folder / "checkpoint.zip").read_bytes())
    train([run], workers=1)
    assert (run.history[:1], run.results["steps"]) == (recorded, 1024)
    assert "payoff/self-512" in run.history[-1]


def test_a_stopped_run_goes_on_from_the_weights_and_selves_that_its_pickles_hold():
    path = FILES / "run" / "checkpoint.zip"
    ours, theirs = load_model(load_resolved(read_record(path.parent).recipe), path.read_bytes()), BatchPPO.load(path)
    assert (ours.selves, ours.num_timesteps) == (theirs.selves, 512)
    for name in ("policy", "policy.optimizer"):
        got, wanted = (model.get_parameters()[name] for model in (ours, theirs))
        torch.testing.assert_close(got.get("state", got), wanted.get("state", wanted), rtol=0, atol=0)


@pytest.mark.filterwarnings("ignore:.*Today's rules part from this replay")
@pytest.mark.parametrize("path", sorted((SECOND / "replays").iterdir()), ids=lambda path: path.stem)
def test_a_replay_of_version_2_opens_whole(path):
    battle, recorded = load_replay(path), json.loads(path.read_text())
    assert (battle.rolls, battle.result.text) == (recorded["rolls"], recorded["result"]["text"])
    assert _first_change(recorded["closing"], battle.sheet(), "closing") is None
    assert len(battle.log) > len(battle.rolls)


def test_an_arena_of_version_2_is_resumed_or_kept_whole(tmp_path):
    out = shutil.copytree(SECOND / "arena", tmp_path / "arena")
    resumed = tournament(["boarder"], ["lite-duel"], 20, out=out, resume=True)
    if (out / "earlier-1").exists():
        assert contents(out / "earlier-1") == contents(SECOND / "arena")
    else:
        assert resumed["matches"] == json.loads((SECOND / "arena" / "results.json").read_text())["matches"]


def test_the_second_releases_captains_play_and_its_run_goes_on(tmp_path):
    sheet = json.loads((SECOND / "perfect" / "solution.json").read_text())["sheet"]
    result = duel(SECOND / "captain", SECOND / "perfect", sheet, 50)
    assert (result.illegal_choices, "open" in result.habits[0]) == ((0, 0), False)
    folder = shutil.copytree(SECOND / "run", tmp_path / "run")
    with pytest.raises(SystemExit, match="0"):
        main(["train", "--out", str(folder), "--resume", "--steps", "1024"])
    assert [row["steps"] for row in read_history((folder / "checkpoint.zip").read_bytes())] == [512, 1024]


@pytest.mark.parametrize(
    ("name", "read"), [("suite.json", load_suite), ("run.json", lambda at: read_record(at.parent))]
)
def test_a_newer_format_is_refused_as_such(name, read, tmp_path):
    (tmp_path / name).write_text('{"version": 2, "novelty": 1}')
    with pytest.raises(NavalError, match="version = 2: needs a newer naval-env"):
        read(tmp_path / name)
