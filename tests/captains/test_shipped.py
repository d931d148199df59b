"""A change to the rules or the observation must not quietly weaken a captain that ships."""

from collections import defaultdict
from itertools import cycle
from statistics import mean

import pytest

from naval_env import Battle, load_captain
from naval_env.arena import duel
from naval_env.battles.scenarios import default_scenario
from naval_env.captains import shipped_captains
from naval_env.captains.exported import ExportedCaptain
from naval_env.core.objectives import OUTCOMES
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
    assert len(captain.network) < 4_000_000
    recipe = load_recipe(next(each for each in (name, name.removesuffix("-captain")) if each in stock_recipes()))
    assert captain.manifest.training["ppo"] == recipe.ppo.model_dump()
    assert captain.manifest.training["network"] == recipe.network.model_dump()
    assert captain.manifest.training.get("never") == recipe.never
    assert captain.manifest.training["steps"] == pytest.approx(recipe.steps, abs=recipe.ppo.rollout)


def test_the_admiral_warns_only_of_a_ship_beyond_its_range():
    admiral, giant = load_captain("admiral"), {"base": "brig", "max_integrity": 30}
    assert admiral.warnings(Battle("heroes"), 0) == []
    (warning,) = admiral.warnings(Battle({"ships": [giant, {"base": "brig"}]}), 0)
    assert "own.max_integrity is 30" in warning


@pytest.mark.parametrize("name", shipped_captains())
def test_it_knows_the_stock_duel_and_any_objective_at_any_scale(name):
    captain = load_captain(name)
    usual = Battle(default_scenario(captain.manifest.ruleset), 0)
    sheet = usual.opening
    while not usual.result:
        assert captain.warnings(usual, usual.to_move) == []
        usual.play(*captain.move(usual, 0))
    battles = []
    for scale in (1, 10, 0.1):
        objective = {outcome: scale * payoff for outcome, payoff in zip(OUTCOMES, cycle([1, -0.5, 0.25, -1, 0]))}
        battle = Battle(sheet | {"ships": [ship | {"objective": objective} for ship in sheet["ships"]]}, 0)
        assert captain.warnings(battle, 0) == []
        while not battle.result:
            battle.play(*captain.move(battle, len(battle.actions)))
        battles.append(battle.actions)
    assert battles[0] == battles[1] == battles[2]


@pytest.mark.parametrize("name", ["midshipman", "lieutenant", "commodore", "admiral"])
def test_a_temperament_gives_each_level_its_character(name):
    def fought(own, enemy, temperament):
        return duel(name, "veteran", {"ships": [{"base": own, "temperament": temperament}, {"base": enemy}]}, 600, 1)

    yielding, fanatic = (fought("merchantman", "frigate", each) for each in ("yielding", "fanatic"))
    assert yielding.habits[0].get("surrender", 0) > 0.1 > 5 * fanatic.habits[0].get("surrender", 0)
    cautious, fanatic = (fought("brig", "frigate", each) for each in ("cautious", "fanatic"))
    assert cautious.deeds[0]["escapes"] > fanatic.deeds[0]["escapes"] + 0.1


def test_a_merciless_admiral_sinks_what_it_could_take():
    sheets = (
        {"ships": [{"base": "frigate", "temperament": each}, {"base": "merchantman"}]} for each in ("merciless", "none")
    )
    merciless, plain = (duel("admiral", "veteran", sheet, 1000, 1).deeds[0] for sheet in sheets)
    assert merciless["sinks"] > plain["sinks"] + 0.05
    assert merciless["captures"] < plain["captures"] / 2
    assert merciless["escapes"] < 0.01
