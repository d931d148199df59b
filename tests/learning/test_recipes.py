import pytest

from naval_env import NavalError
from naval_env.learning.recipes import load_recipe, load_resolved, stock_recipes


@pytest.mark.parametrize("name", stock_recipes())
def test_a_stock_recipe_loads_and_describes_itself(name):
    assert load_resolved(load_recipe(name)).recipe.description


def test_a_recipe_as_typed_changes_only_what_it_gives(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_bytes(b'\xef\xbb\xbfEnv = "navaldecisions-V0"\r\nopponents = "gunner"\r\n[PPO]\r\nGAE-Lambda = 0.25\r\n')
    recipe, default = load_recipe(path), load_recipe("Default")
    assert (recipe.name, recipe.env, recipe.opponents) == ("mine", "NavalDecisions-v0", {"gunner": 1})
    assert recipe.ppo == default.ppo.model_copy(update={"gae_lambda": 0.25})


def test_a_batch_size_that_is_left_out_fits_the_rollout(tmp_path):
    (path := tmp_path / "mine.toml").write_text("ppo = { n_envs = 64, n_steps = 24 }")
    assert load_recipe(path).ppo.batch_size == 512


def test_paths_are_from_the_recipe_s_folder(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('scenario = ["duel", "a.toml"]\nopponents = ["kiter", "old/captain@greedy", "b.py:c", "d.e:f"]')
    recipe = load_recipe(path)
    assert recipe.scenario == ["duel", str(tmp_path / "a.toml")]
    assert list(recipe.opponents) == ["kiter", f"{tmp_path}/old/captain@greedy", f"{tmp_path}/b.py:c", "d.e:f"]


def test_a_scenario_s_weight_is_how_often_it_is_drawn(tmp_path):
    (path := tmp_path / "mine.toml").write_text("scenario = { duel = 1, pursuit = 2, piracy = 0 }")
    resolved = load_resolved(load_recipe(path))
    assert [each.name for each in resolved.scenarios] == ["duel", "pursuit", "pursuit"]
    assert [each.name for each in resolved.distinct_scenarios] == ["duel", "pursuit"]


def test_the_view_and_the_pool_follow_the_ruleset():
    hybrid, lite = (load_resolved(load_recipe().changed(scenario=name)) for name in ("duel", "lite-duel"))
    assert (hybrid.env_id, lite.env_id) == ("NavalCombat-v0", "NavalDecisions-v0")
    weights = {captain.name: weight for captain, weight in lite.pool.items()}
    assert set(weights) == {"random", *lite.ruleset.captains}
    assert weights["veteran"] == sum(weights.values()) / 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("stpes = 5", "Did you mean 'steps'"),
        ("steps = 0", "steps = 0"),
        ("version = 2\nnovelty = 1", "version = 2: needs a newer naval-env"),
        ("battles = 7", "should be even"),
        ("ship = 2", "ship = 2"),
        ("minutes = nan", "minutes = nan"),
        ("ppo = 3", "should be a table"),
        ("[ppo]\nlearning_rate = 0", "ppo.learning_rate = 0"),
        ("[ppo]\nbatch_size = 1000", "should divide"),
        ("[ppo]\nn_envs = 65536\nn_steps = 65536", "the limit is"),
        ("[ppo]\ngamma = 1\nGamma = 1", "given twice"),
        ("[network]\nlayers = []", "network.layers"),
        ('opponents = "gunnr"', "Did you mean 'gunner'"),
        ("opponents = { gunner = 0 }", "not all 0"),
        ("opponents = []", "number of captains"),
        ("scenario = { duel = 0.5 }", "whole number"),
        ('[imitation]\nweight = 1\nteacher = "lite-captain"', "plays the lite rules"),
        ("reward = { rams = 1 }", "Did you mean 'ram'"),
        ('scenario = ["duel", "lite-duel"]', "same ruleset"),
        ('scenario = "lite-duel"\nenv = "NavalCombat-v0"', "environment for the lite rules"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, message):
    (path := tmp_path / "mine.toml").write_text(text)
    with pytest.raises(NavalError, match=f"mine.*{message}"):
        load_resolved(load_recipe(path))
