"""`veteran` minds its objective, and is ahead of the captains that have one idea."""

import pytest
from support.lite_positions import position

from naval_env import load_captain
from naval_env.arena import duel

HEAVY = {"main_deck_guns": 2, "guns_per_side": 10, "intelligence": 4}
LIGHT = {"main_deck_guns": 1}


@pytest.mark.parametrize(
    ("own", "enemy", "band", "course"),
    [
        (HEAVY, LIGHT, "firing", "position"),
        (LIGHT | {"crew": 150}, HEAVY, "boarding", "close"),
        (LIGHT | {"objective": "run"}, HEAVY | {"crew": 150}, "firing", "open"),
        (HEAVY | {"objective": "run"}, LIGHT, "out", "open"),
        (LIGHT | {"objective": "hunt"}, HEAVY | {"crew": 150}, "out", "close"),
        (LIGHT, HEAVY | {"crew": 150}, "out", "open"),
        (HEAVY | {"objective": "plunder", "crew": 100}, LIGHT | {"hit_points": 20}, "firing", "close"),
        (HEAVY | {"objective": "hunt"}, LIGHT | {"hit_points": 20}, "firing", "position"),
    ],
)
def test_veteran_chooses_by_its_objective_and_the_odds(own, enemy, band, course):
    assert load_captain("veteran").move(position(own, enemy, range=band), 0) == [course]


@pytest.mark.parametrize("scenario", ["lite-pursuit", "lite-generated"])
@pytest.mark.parametrize("other", ["random", "gunner", "boarder", "runner"])
def test_veteran_is_ahead_of_each_simpler_captain(scenario, other):
    assert duel("veteran", other, scenario, 2000, swap=True).payoff_ci[0] > 0


@pytest.mark.parametrize("scenario", ["lite-duel", "lite-pursuit", "lite-galley", "lite-generated"])
def test_veterans_seldom_reach_the_round_limit(scenario):
    assert duel("veteran", "veteran", scenario, 2000).endings.get("round-limit", 0) < 40
