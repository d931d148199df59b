"""A change to the rules or the observation must not quietly weaken a captain that ships."""

from collections import defaultdict
from statistics import mean

import pytest

from naval_env import Battle, load_captain
from naval_env.arena import duel
from naval_env.battles.scenarios import default_scenario
from naval_env.captains import shipped_captains
from naval_env.captains.exported import ExportedCaptain
from naval_env.learning.recipes import load_recipe, stock_recipes

BATTLES = 6000  # for each opponent, shared among the captain's scenarios
SLACK = 0.05  # over three standard errors of the difference from its record


@pytest.mark.parametrize("name", shipped_captains())
def test_it_still_scores_what_its_manifest_says(name):
    captain, recorded = load_captain(name), defaultdict(dict)
    for score in captain.manifest.scores:
        recorded[score["opponent"]][score["scenario"]] = score["payoff"]
    for opponent in ("veteran", "gunner" if "gunner" in recorded else "random"):
        each = BATTLES // len(recorded[opponent]) // 2 * 2
        now = [duel(captain, opponent, scenario, each, 1, swap=True).payoff for scenario in recorded[opponent]]
        assert mean(now) > mean(recorded[opponent].values()) - SLACK


@pytest.mark.parametrize("name", shipped_captains())
def test_it_is_small_and_was_trained_by_a_stock_recipe(name):
    captain = load_captain(name)
    assert isinstance(captain, ExportedCaptain)
    assert len(captain.network) < 2_000_000
    recipe = load_recipe(next(each for each in (name, name.removesuffix("-captain")) if each in stock_recipes()))
    assert captain.manifest.training["ppo"] == recipe.ppo.model_dump()
    assert captain.manifest.training["steps"] == pytest.approx(recipe.steps, abs=recipe.ppo.rollout)


def test_the_admiral_warns_only_of_a_ship_beyond_its_range():
    admiral, giant = load_captain("admiral"), {"base": "brig", "max_integrity": 30}
    assert admiral.warnings(Battle("heroes"), 0) == []
    (warning,) = admiral.warnings(Battle({"ships": [giant, {"base": "brig"}]}), 0)
    assert "own.max_integrity is 30" in warning


@pytest.mark.parametrize("name", shipped_captains())
def test_it_warns_of_an_objective_that_it_never_met_and_of_no_stock_duel(name):
    captain = load_captain(name)
    usual = Battle(default_scenario(captain.manifest.ruleset), 0)
    while not usual.result:
        assert captain.warnings(usual, usual.to_move) == []
        usual.play(*captain.move(usual, 0))
    sheet = usual.opening
    sheet["ships"][0]["objective"] = {"captured": 1}
    (warning,) = captain.warnings(Battle(sheet), 0)
    assert "objective.captured is 1, and it knows only -1." in warning
