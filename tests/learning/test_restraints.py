import numpy as np
import pytest
from support.tiny_runs import last_checkpoint, tiny_recipe

from naval_env import Battle, NavalError
from naval_env.learning.export import captain_from_model
from naval_env.learning.recipes import load_recipe, load_resolved

DECISIONS = 'env = "NavalDecisions-v0"\n'


def test_a_captain_takes_what_its_recipe_forbids_only_for_want_of_anything_else(tmp_path):
    recipe = tiny_recipe(tmp_path, DECISIONS + 'never = ["Close", "fire:*:crew", "evade"]\nimitation.weight = 1')
    resolved = load_resolved(load_recipe(recipe))
    captain, battle = captain_from_model(last_checkpoint(resolved)[1]), Battle("duel", 0)
    names, view = np.array(battle.ruleset.actions), captain.view(battle.ruleset)
    assert {"close", "close:one-band", "fire:1:crew:grape"} < {*names[resolved.shunned]}
    seen = view.observe(battle.state, battle.to_move)
    chances = captain.probabilities(seen, view.mask(battle.state))
    assert chances[resolved.shunned].sum() < 1e-12
    assert chances[names == "flee"] > 0.001
    cornered = captain.probabilities(seen, np.isin(names, ["close", "evade"]).astype(np.int8))
    assert cornered[np.isin(names, ["close", "evade"])] == pytest.approx([0.5, 0.5])


@pytest.mark.parametrize(
    ("extra", "message"),
    [(DECISIONS + 'never = "evaed"', "Did you mean 'evade'"), ('never = "ram"', "needs env")],
)
def test_a_restraint_that_cannot_hold_is_refused(extra, message, tmp_path):
    with pytest.raises(NavalError, match=message):
        load_resolved(load_recipe(tiny_recipe(tmp_path, extra)))
