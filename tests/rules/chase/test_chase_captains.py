"""`veteran` minds its objective, and is ahead of the captains that have one idea."""

import pytest
from support.chase_positions import armed, now, position

from naval_env import load_captain
from naval_env.arena import duel

SCENARIOS = ["chase-duel", "chase-pursuit", "chase-deep", "chase-generated"]
HEAVY = armed("cannon", 6)


@pytest.mark.parametrize(
    ("anne", "bess", "keys", "action"),
    [
        ({"objective": "run", "heading": "toward"}, {"heading": "toward"}, {}, "club-hauling"),
        ({"objective": "hunt", "heading": "away"}, HEAVY, {}, "club-hauling"),
        (HEAVY, {"heading": "toward"}, {"distance": 400}, "fire:0"),
        (HEAVY | {"objective": "plunder"}, {"heading": "toward"}, {}, "kill-them-all:0"),
        ({"objective": "hunt"}, {"speed": 45}, {"turn": "mage"}, "wind"),
        ({"objective": "hunt"}, {}, {"distance": 0}, "grapple"),
        ({"crew": 80}, {}, {"distance": 0, "hold": "grappled"}, "board"),
        ({"objective": "hunt"} | now(orders_left=1), {"speed": 45}, {"turn": "bosun"}, "pass"),  # for the mage's Wind!
    ],
)
def test_veteran_chooses_by_its_objective_and_the_odds(anne, bess, keys, action):
    assert load_captain("veteran").move(position(anne, bess, **keys), 0) == [action]


@pytest.mark.parametrize("scenario", SCENARIOS)
@pytest.mark.parametrize("other", ["random", "gunner", "boarder", "runner"])
def test_veteran_is_ahead_of_each_simpler_captain(scenario, other):
    assert duel("veteran", other, scenario, 1000, swap=True).payoff_ci[0] > 0


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_veterans_seldom_reach_the_round_limit(scenario):
    assert duel("veteran", "veteran", scenario, 1000).endings.get("round-limit", 0) < 30
