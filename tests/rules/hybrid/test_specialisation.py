"""Two ships with no officers are played by a copy of the rules that is compiled for them."""

import numpy as np
import pytest
from support.hybrid_positions import officers, sheet
from support.invariants import random_choices

from naval_env.battles.scenarios import load_scenario, stock_scenarios
from naval_env.captains.batch import CaptainedBatch
from naval_env.core.views import COMBAT, DECISIONS
from naval_env.rules.hybrid import RULESET

STOCK = [each for each in map(load_scenario, stock_scenarios()) if each.ruleset is RULESET]


@pytest.mark.parametrize(
    "other",
    [sheet(them=officers("captain")), sheet(third={}), sheet(them={"rally_die": "helm"}), "generated"],
    ids=["an officer", "a third ship", "what an officer left behind", "generated"],
)
def test_one_unusual_scenario_makes_a_batch_unusual(other):
    assert CaptainedBatch(sheet(), 1).is_specialised
    assert not CaptainedBatch([sheet(), other], 1).is_specialised


def test_so_does_an_unusual_position_that_is_placed_in_it():
    batch = CaptainedBatch(sheet(), 1)
    batch.place(0, load_scenario(sheet(us={"breaches": 1})).state)
    assert batch.is_specialised
    batch.place(0, load_scenario(sheet(third={})).state)
    assert not batch.is_specialised


@pytest.mark.parametrize("env_id", [DECISIONS, COMBAT])
def test_both_copies_play_usual_battles_alike(env_id):
    usual, rng = [each for each in STOCK if RULESET.fits_specialisation(each.state)], np.random.default_rng(0)
    assert len(usual) >= 5
    batches = [CaptainedBatch(usual, 256, env_id, "random") for _ in range(2)]
    batches[1].is_specialised = False
    shown = [batch.buffers() for batch in batches]
    for batch, buffers in zip(batches, shown, strict=True):
        batch.set_captains([*RULESET.captains, "random"])
        batch.seed(0)
        batch.begin(*buffers)
    for _ in range(100):
        choices = random_choices(batches[0].view, shown[0][1], rng)
        for batch, buffers in zip(batches, shown, strict=True):
            batch.answer(choices, *buffers)
        assert all(map(np.array_equal, *shown))
    assert batches[0].states().tobytes() == batches[1].states().tobytes()
