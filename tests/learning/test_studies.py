import json
import re
import shutil
import tomllib
from pathlib import Path

import numpy as np
import pytest
from scipy import stats
from support.stepping import sure_payoffs
from support.tiny_runs import tiny_recipe

from naval_env import NavalError, load_captain
from naval_env.arena import intervals
from naval_env.arena.intervals import interquartile_mean
from naval_env.cli import main
from naval_env.learning import study, train
from naval_env.learning.recipes import load_recipe, load_resolved
from naval_env.learning.sweeps import combinations, parse_setting, sweep_of

LIMITS = (-100, 100)
BRIEF = {"steps": 1, "battles": 4, "scenario": "lite-duel"}


def naval(capsys, *arguments, status=0):
    with pytest.raises(SystemExit) as exit:
        main(["train", *map(str, arguments)])
    assert exit.value.code == status
    return "".join(capsys.readouterr())


def settled(*texts):
    ((_, settings),) = combinations(sweep_of(map(parse_setting, texts)), 1)
    return load_recipe().with_settings(settings)


@pytest.fixture(scope="module")
def swept(tmp_path_factory):
    recipe = tiny_recipe(tmp_path_factory.mktemp("study"))
    sweep = {"ppo.learning_rate": np.array([0.001, 0.01])}
    return recipe, study(recipe, BRIEF, sweep=sweep, seeds=range(2), out=recipe.parent / "out")


def test_the_interquartile_mean_leaves_out_a_quarter_at_each_end():
    assert interquartile_mean([90, 2, -70, 1, 6], LIMITS)[0] == 3
    assert interquartile_mean([9, 1, 2, 3, 4, 7, 8, 50], LIMITS)[0] == 5.5
    assert interquartile_mean([4], LIMITS) == (4, LIMITS)
    assert interquartile_mean([-0.9, 0.9], (-1, 1)) == (0, (-1, 1))


def test_with_nothing_to_leave_out_the_interval_is_students():
    expected = stats.ttest_1samp([1, 2, 6], 0).confidence_interval()
    assert interquartile_mean([1, 2, 6], LIMITS)[1] == pytest.approx(expected, abs=0.15)


@pytest.mark.parametrize("seeds", [3, 5, 10])
def test_the_interval_covers_the_truth(seeds, monkeypatch):
    monkeypatch.setattr(intervals, "RESAMPLES", 300)
    found = [interquartile_mean(scores, LIMITS)[1] for scores in np.random.default_rng(0).normal(size=(600, seeds))]
    assert 0.93 < np.mean([low < 0 < high for low, high in found]) < 0.985


def test_settings_are_read_as_people_type_them(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    recipe = settled("PPO.Learning-Rate = .5", "steps=1e6", "network.layers=[8, 4]", "league={ selves = 2 }", "ship=1")
    assert (recipe.ppo.learning_rate, recipe.steps, recipe.network.layers, recipe.ship) == (0.5, 10**6, [8, 4], 1)
    assert (recipe.league.selves, recipe.league.focus) == (2, load_recipe().league.focus)
    assert settled("scenario=my fight.toml").scenario == [str(tmp_path / "my fight.toml")]
    joined = settled("opponents={ kiter = 1 }", "opponents.Old/captain=2")
    assert joined.opponents == {"kiter": 1, str(tmp_path / "Old/captain"): 2}
    with pytest.raises(NavalError, match="lists no opponents"):
        settled("opponents.gunner=2")
    assert settled("ppo.n_envs=3", "ppo.n_steps=4").ppo.batch_size == 4
    assert settled("minutes=2").with_settings({"steps": 5}).minutes is None


def test_a_label_tells_values_apart_and_holds_no_path():
    values = ["/home/me/a/captain", "/home/me/b/captain", -0.1, 0.1, [64, 64], {"/home/me/c": 1}]
    labels = [label for label, _ in combinations({"key": values, "other": [1], "seed": [0]}, 1)]
    assert len(set(labels)) == len(values)
    assert labels[2:5] == ["key=-0.1", "key=0.1", "key=64+64"]
    assert not any("home" in label for label in labels)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--set", "steps"], "should be KEY=VALUE"),
        (["--set", "ppo.learning_rat=1"], "Did you mean 'learning_rate'?"),
        (["--set", "learning_rate=1"], "That key goes in `ppo`"),
        (["--set", "ppo.n_epochs=1", "--set", "ppo.n_epochs=many"], "ppo.n_epochs = 'many'"),
        (["--set", "ppo=3", "--set", "ppo.n_envs=4"], "not a table"),
        (["--set", "seed.x=1"], "seed"),
        (["--set", "scenario=[duel,pursuit]"], "Keep its quotes from the shell"),
        (["--set", "steps=5", "--steps", 6], "both by --set and by an option"),
        (["--set", "minutes=5", "--steps", 6], "not both"),
        (["--seeds", ",".join(map(str, range(129))), "--set", "muon=1", "--set", "muon=2"], "258 runs"),
        (["quick", "default", "--set", "name=same"], "would share a folder"),
    ],
)
def test_a_bad_setting_is_named_before_anything_is_written(tmp_path, capsys, options, message):
    assert message in naval(capsys, *options, "--out", tmp_path / "out", status=2)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    "options", [{"seeds": 5}, {"seeds": []}, {"sweep": {"scenario": "duel"}}, {"seeds": [1], "settings": {"seed": 2}}]
)
def test_a_study_refuses_what_is_no_list_of_values(tmp_path, options):
    with pytest.raises(NavalError, match=r"should be a list|both set and swept"):
        study("quick", out=tmp_path, **options)


def test_a_sweep_trains_each_value_on_each_seed(swept):
    _, report = swept
    trained = [load_captain(run["captain"]).manifest.training for run in report["runs"]]
    expected = [(0.001, 0), (0.001, 1), (0.01, 0), (0.01, 1)]
    assert [(each["ppo"]["learning_rate"], each["seed"]) for each in trained] == expected
    assert [row["recipe"] for row in report["table"]] == ["tiny ppo.learning_rate=0.001", "tiny ppo.learning_rate=0.01"]
    payoffs = [run["scores"][-1]["payoff"] for run in report["runs"][2:]]
    assert report["table"][1]["against"]["veteran"]["payoffs"] == payoffs
    assert report["table"][1]["against"]["veteran"]["iqm"] == pytest.approx(sum(payoffs) / 2)
    assert json.loads(Path(report["folder"], "study.json").read_text()) == report


def test_the_command_resumes_the_same_study_into_one_table(swept, tmp_path, capsys):
    recipe, report = swept
    out = shutil.copytree(report["folder"], tmp_path / "out")
    settings = [f"{key}={value}" for key, value in BRIEF.items()] + ["ppo.learning_rate=1e-3", "ppo.learning_rate=1e-2"]
    again = recipe, "--seeds", "0,1", *(f"--set={each}" for each in settings)
    for options in (again, ()):
        printed = naval(capsys, *options, "--out", out, "--resume")
        assert (printed.count("95% interval"), printed.count("Training")) == (1, 0)
        assert json.loads((out / "study.json").read_text())["table"] == report["table"]
        assert re.search(rf" 2 +{re.escape(format(report['table'][0]['against']['veteran']['iqm'], '+.3f'))}", printed)
    assert study(out=out, resume=True)["table"] == report["table"]
    assert "muon was 5.0 and is now 1.0" in naval(capsys, "--out", out, "--resume", "--set", "muon=1", status=2)


def test_one_run_from_python_is_that_of_a_study(swept, tmp_path):
    recipe, report = swept
    run = train(recipe, BRIEF | {"ppo": {"learning_rate": 0.01}, "seed": np.int64(1)}, out=tmp_path)
    assert run["scores"] == report["runs"][3]["scores"]
    assert load_captain(run["captain"]).network == load_captain(report["runs"][3]["captain"]).network
    with pytest.raises(NavalError, match="holds a study"):
        train(out=report["folder"], resume=True)


def test_a_score_is_the_mean_over_scenarios_in_the_seat_that_trained(tmp_path):
    for name, payoff in (("a", -0.75), ("b", 0.25)):
        (tmp_path / f"{name}.json").write_text(json.dumps(sure_payoffs(1, payoff)))
    settings = BRIEF | {"ship": 1, "scenario": [tmp_path / "a.json", tmp_path / "b.json"]}
    (row,) = study(tiny_recipe(tmp_path), settings, out=tmp_path / "out")["table"]
    assert row["against"]["veteran"]["payoffs"] == [-0.25]


def test_the_citation_names_this_release():
    root = Path(__file__).parents[2]
    project, lines = (
        tomllib.loads((root / "pyproject.toml").read_text())["project"],
        (root / "CITATION.cff").read_text(),
    )
    assert {f"version: {project['version']}", f"license: {project['license']}"} <= set(lines.splitlines())


def test_a_study_grows_by_seeds_and_values_and_trains_nothing_twice(tmp_path, capsys):
    recipe, out = tiny_recipe(tmp_path), tmp_path / "out"

    def grown(*arguments, **options):
        table = study(*arguments, out=out, resume=True, **options)["table"]
        return [row["seeds"] for row in table], capsys.readouterr().err.count("Training in")

    assert grown(recipe, BRIEF, sweep={"ppo.n_epochs": [1]}, seeds=[0]) == ([[0]], 1)
    with pytest.raises(NavalError, match="not empty"):
        study(recipe, BRIEF, seeds=[5], out=out)
    with pytest.raises(NavalError, match="another recipe"):
        grown(sweep={"ppo.n_epochs": [1, 2]})
    longer = BRIEF | {"steps": 2}
    assert grown(recipe, longer, sweep={"ppo.n_epochs": [1, 2]}, seeds=[0, 1]) == ([[0, 1], [0, 1]], 3)
    assert grown(seeds=[0, 1, 2]) == ([[0, 1, 2], [0, 1, 2]], 2)
    assert grown() == ([[0, 1, 2], [0, 1, 2]], 0)


def test_a_suite_shares_its_weight_among_its_scenarios(tmp_path):
    for name, payoff in (("a", -0.75), ("b", 0.25), ("c", 0.5)):
        (tmp_path / f"{name}.json").write_text(json.dumps(sure_payoffs(1, payoff)))
    (tmp_path / "suite.toml").write_text('scenarios = ["a.json", "b.json"]')
    weights = {str(tmp_path / "suite.toml"): 1, str(tmp_path / "c.json"): 3}
    (row,) = study(tiny_recipe(tmp_path), BRIEF | {"ship": 1, "scenario": weights}, out=tmp_path / "out")["table"]
    assert row["against"]["veteran"]["payoffs"] == [pytest.approx((-0.25 + 3 * 0.5) / 4)]
    assert load_resolved(load_recipe().with_settings({"scenario": weights})).curriculum.weights == [0.5, 0.5, 1, 1, 1]


def test_a_run_that_holds_another_is_still_resumed_and_an_exploit_is_of_one_scenario(tmp_path, capsys):
    recipe, out = tiny_recipe(tmp_path), tmp_path / "out"
    first = train(recipe, BRIEF, out=out)
    train(recipe, BRIEF, out=out / "exploit")
    assert train(out=out, resume=True) == first
    with pytest.raises(SystemExit):
        main(["exploit", "gunner", "--scenario", "tactics-v1", "--recipe", str(recipe), "--out", str(tmp_path / "x")])
    assert "a best response is to one" in capsys.readouterr().err


def test_a_fine_tuned_captain_says_what_its_start_never_did(tmp_path):
    settings = {"start_from": "commodore", "never": ["ram"], "steps": 1, "battles": 2}
    captain = load_captain(train(tiny_recipe(tmp_path), settings, out=tmp_path / "out")["captain"])
    assert captain.manifest.training["never"] == ["hold-steady", "parting-shot", "brace", "ram"]
