import json
import math

import numpy as np
import pytest
import torch
from support.tiny_runs import last_checkpoint, tiny_recipe

from naval_env import Battle
from naval_env.core.objectives import OUTCOMES
from naval_env.learning.derived import Derived, derivation_for
from naval_env.learning.recipes import load_recipe, load_resolved
from naval_env.learning.segments import Segment, run_segment
from naval_env.rules.hybrid import RULESET
from naval_env.sheets.objectives import payoff_table

VIEW = RULESET.view("NavalCombat-v0")


def sheet(scale=1, shift=0, **ship):
    objective = {key: each / 1000 * scale + shift for key, each in zip(OUTCOMES, payoff_table("fight"), strict=True)}
    return {"ships": [{"base": "brig", "objective": objective, **ship}, {"base": "brig"}]}


def position(scenario):
    state = Battle(scenario | {"declares_first": 0}, 1).state
    return VIEW.observe(state, 0), VIEW.mask(state)


def trained(folder, scenario, steps=512):
    recipe = load_recipe(tiny_recipe(folder)).changed(scenario=scenario, steps=steps, ship=0, opponents={"gunner": 1})
    resolved = load_resolved(recipe)
    return run_segment(Segment(resolved, last_checkpoint(resolved)[0]))


def test_it_derives_the_payoffs_shares_logarithms_and_who_has_more():
    seen = np.array([position(sheet(4, 2, max_integrity=integrity))[0] for integrity in (1, 15)])
    derived = Derived(**derivation_for(VIEW, seen, ratios=True))(torch.from_numpy(seen))[:, len(VIEW.fields) :]
    fight = [each / 1000 for each in payoff_table("fight")]
    # Integrity and its maximum vary widely, and the enemy brig's lie between the two.
    expected = [[*fight, *[math.log(1 + integrity)] * 2, lead, lead] for integrity, lead in ((1, -1), (15, 1))]
    np.testing.assert_allclose(derived, expected, atol=1e-5)


def test_payoffs_that_are_all_alike_are_no_division_by_zero():
    seen = position(sheet(0, 3))[0][None]
    assert Derived(**derivation_for(VIEW, seen, ratios=False))(torch.from_numpy(seen)).isfinite().all()


@pytest.fixture(scope="module")
def captain(tmp_path_factory):
    return trained(tmp_path_factory.mktemp("recipe"), "generated")


@pytest.mark.parametrize(("scale", "shift"), [(10, 0), (0.1, 0), (2, -5)])
def test_the_scale_of_the_payoffs_changes_the_value_and_no_choice(captain, scale, shift):
    usual, scaled = position(sheet()), position(sheet(scale, shift))
    np.testing.assert_allclose(captain.probabilities(*scaled), captain.probabilities(*usual), atol=1e-5)
    assert captain.value(*scaled) == pytest.approx(captain.value(*usual) * scale + shift, abs=1e-4)
    assert captain.warnings(Battle(sheet(scale, shift)), 0) == []


def test_the_shape_of_the_payoffs_does_change_its_choices(captain):
    fights, runs = (captain.probabilities(*position(sheet(objective=each))) for each in ("fight", "run"))
    assert not np.array_equal(fights, runs)


def test_it_learns_the_same_at_any_scale(tmp_path):
    chances = []
    for scale in (1, 8):
        (path := tmp_path / f"{scale}.json").write_text(json.dumps(sheet(scale)))
        chances.append(trained(tmp_path, str(path)).probabilities(*position(sheet())))
    np.testing.assert_allclose(*chances, atol=1e-5)
