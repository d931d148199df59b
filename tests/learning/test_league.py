import math

import pytest
from support.tiny_runs import last_checkpoint, tiny_recipe

from naval_env import load_captain
from naval_env.learning.league import focused, pool_for
from naval_env.learning.recipes import load_recipe, load_resolved
from naval_env.learning.segments import Segment, run_segment


def test_those_that_it_loses_to_weigh_more():
    pool = dict.fromkeys(map(load_captain, ("gunner", "kiter", "boarder", "rammer")), 3.0)
    history = [{"payoff/gunner": 0.9, "payoff/kiter": 0.5}, {"payoff/gunner": -0.5, "payoff/rammer": -500}]
    assert list(focused(pool, history, 2).values()) == pytest.approx([3 * math.e, 3 / math.e, 3, 3 * math.e**2])
    assert focused(pool, history, 0) == pool


def test_the_learner_meets_its_present_and_earlier_selves(tmp_path):
    path = tiny_recipe(tmp_path, 'opponents = "gunner"\nleague = { share = 0.75, selves = 2, focus = 0 }')
    resolved = load_resolved(load_recipe(path))
    checkpoint, model = last_checkpoint(resolved)
    pool = pool_for(resolved, model)
    names = "gunner", "self-512", "self-1024", "self"
    assert {captain.name: weight for captain, weight in pool.items()} == dict.fromkeys(names, 0.25)
    assert {f"payoff/{name}" for name in names} <= model.history[-1].keys()
    *earlier, present = (captain.network for captain in list(pool)[1:])
    assert len({*earlier, present}) == 3
    assert present == run_segment(Segment(resolved, checkpoint)).network
    # A segment depends on its checkpoint alone, so this is also what a resumed run would have kept.
    assert last_checkpoint(resolved)[1].selves == model.selves
