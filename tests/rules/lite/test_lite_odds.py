"""The compiled rules' frequencies, and the captains' odds, against arithmetic done here."""

from itertools import product
from math import comb

import numpy as np
import pytest
from scipy.stats import binomtest
from support.lite_positions import position, sheet

from naval_env.captains.batch import CaptainedBatch
from naval_env.rules.lite.odds import mean_damage

BATTLES = 50_000
PAIRS = list(product(range(1, 21), repeat=2))


def one_round(first_captain, second_captain, first=None, second=None, **keys):
    batch = CaptainedBatch(sheet(first, second, round=30, round_limit=30, **keys), BATTLES, learner=None)
    batch.set_captains(first_captain, [0])
    batch.set_captains(second_captain, [1])
    batch.seed(1)
    return batch.play_out()


def assert_frequency(happened, chance):
    assert binomtest(int(happened.sum()), len(happened), chance).pvalue > 1e-4


def wins(lead):
    return sum(own + lead > other for own, other in PAIRS) / 400


def totals(guns, hit):
    """The chance of each total of damage."""
    chances = np.zeros(10 * guns + 1)
    for struck in range(guns + 1):
        for faces in product(range(1, 11), repeat=struck):
            chances[sum(faces)] += comb(guns, struck) * hit**struck * (1 - hit) ** (guns - struck) / 10**struck
    return chances


@pytest.mark.parametrize("lead", [0, 4, -3])
def test_escapes_are_as_frequent_as_won_vehicle_checks(lead):
    assert_frequency(one_round("runner", "boarder", {"helm": lead}, range="out").payoffs[:, 0] == -0.5, wins(lead))


def test_captures_are_as_frequent_as_won_boarding_rolls():
    payoffs = one_round("boarder", "boarder", {"crew": 80}, range="boarding").payoffs[:, 0]
    assert_frequency(payoffs == 1, wins(5))
    assert_frequency(payoffs == -1, wins(-5))


@pytest.mark.parametrize(("band", "hit"), [("short", 0.5), ("long", 0.25)])
def test_each_total_of_a_broadside_is_as_frequent_as_it_should_be(band, hit):
    ship = {"main_deck_guns": 1, "guns_per_side": 3, "intelligence": 4, "in_position": True}
    lost = one_round("gunner", "gunner", ship, {"damage_threshold": 15}, range=band).tallies[:, 1, 0]
    chances = totals(4, hit)
    assert_frequency(lost == 0, chances[:15].sum())
    for total in range(15, 41):
        assert_frequency(lost == total, chances[total])


@pytest.mark.parametrize(("distant", "threshold"), [(False, 0), (False, 15), (True, 15), (False, 41)])
def test_mean_damage_is_exact(distant, threshold):
    ships = position({"main_deck_guns": 1, "guns_per_side": 3}, {"damage_threshold": threshold}).state.ships
    expected = (totals(4, 0.09 if distant else 0.3) * np.arange(41))[threshold:].sum()
    assert mean_damage(*ships, True, distant) == pytest.approx(expected, abs=1e-5)


def test_mean_damage_holds_for_the_most_guns_and_the_highest_threshold():
    ships = position(
        {"main_deck_guns": 20, "guns_per_side": 60, "crew": 80, "intelligence": 30}, {"damage_threshold": 100}
    ).state.ships
    assert mean_damage(*ships, True, False) == pytest.approx(80 * 0.95 * 5.5)
