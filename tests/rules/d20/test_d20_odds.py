"""The source's worked example, and the compiled rules' frequencies against arithmetic done here."""

from itertools import product

import numpy as np
import pytest
from scipy.stats import binomtest
from support.d20_positions import BESS, sheet

from naval_env import Battle
from naval_env.captains.batch import CaptainedBatch
from naval_env.rules.d20.odds import mean_damage, mean_effects
from naval_env.rules.d20.terms import Artillery, Rating

BATTLES = 40_000
PAIRS = list(product(range(1, 21), repeat=2))


def wins(lead):
    return sum(own + lead > other for own, other in PAIRS) / 400


def one_round(given, first_captain, second_captain):
    batch = CaptainedBatch(given | {"round_limit": 1}, BATTLES, learner=None)
    batch.set_captains(first_captain, [0])
    batch.set_captains(second_captain, [1])
    batch.seed(1)
    return batch.play_out(), batch.states()["ships"]


def test_the_worked_example_averages_65_points_and_two_and_a_half_effects_a_hit():
    """A first-rate's 44 light guns, 6d6 x 5, against hardness 8. Its target can repair nothing."""
    target = {"base": "first-rate", "condition": {"repairs": 12}, "crew": "inferior"}
    ships = [{"base": "first-rate"}, target]
    _, after = one_round({"ruleset": "d20", "victor": 0, "option": "swift-attack", "ships": ships}, "gunner", "gunner")
    lost, levels = 700 - after["hit_points"][:, BESS], after["damage"][:, BESS]
    hit = lost > 0
    assert binomtest(int(hit.sum()), BATTLES, 17 / 20).pvalue > 1e-4  # +11 against AC 15
    assert lost[hit].mean() == pytest.approx(65, abs=0.4)  # 3.5 standard errors
    # Five of a d12's faces raise a track that does not spread by itself: cargo, drive, instruments and steering.
    steady = levels[hit][:, [0, 1, 3, 5]].sum(axis=1).mean() * 12 / 5
    assert steady == pytest.approx(2.5, abs=0.05)


def test_the_worked_example_as_the_stat_block_gives_it():
    battle = Battle({"ruleset": "d20", "victor": 0, "option": "swift-attack", "ships": [{"base": "first-rate"}] * 2})
    assert mean_damage(battle.state.ships[BESS], Artillery.LIGHT, Rating.CAPITAL) == pytest.approx(65, abs=0.01)
    assert mean_effects(Rating.CAPITAL) == 2.5
    assert "for 65 damage and 2.5 special effects on average" in battle.explain("fire:port")


@pytest.mark.parametrize("hardness", [0, 21, 35, 40])
def test_mean_damage_is_exact(hardness):
    totals = np.indices([6] * 6).sum(axis=0) + 6
    target = Battle(sheet(None, {"hardness": hardness}, range="out")).state.ships[BESS]
    expected = 3 * np.maximum(0, totals - hardness).mean()
    assert mean_damage(target, Artillery.LIGHT, Rating.MILITARY) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize("lead", [0, 4])
def test_escapes_are_as_frequent_as_won_speed_checks(lead):
    outcomes, _ = one_round(sheet({"piloting": lead}, range="out"), "runner", "gunner")
    assert binomtest(int((outcomes.payoffs[:, 0] == -0.5).sum()), BATTLES, wins(lead)).pvalue > 1e-4
