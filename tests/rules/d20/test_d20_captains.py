"""`veteran` minds its objective, and is ahead of the captains that have one idea."""

import pytest
from support.d20_positions import ANNE, damaged, position, won_by

from naval_env import Battle, load_captain
from naval_env.arena import duel

HEAVY = {"weapons": {"port": 40, "starboard": 40, "bow": 10, "stern": 10}, "base_attack_bonus": 10}
LIGHT = {"weapons": {"port": 2}}


def choice(battle):
    return load_captain("veteran").move(battle, 0)[0]


@pytest.mark.parametrize(
    ("margin", "own", "enemy", "option"),
    [
        (3, HEAVY, LIGHT, "victor-fires-first"),
        (3, LIGHT, HEAVY, "no-opportunity"),
        (8, HEAVY, LIGHT, "double-fire"),
        (8, LIGHT, HEAVY, "evasive-maneuver"),
        (8, HEAVY | {"objective": "run"}, LIGHT, "evasive-maneuver"),
        (8, LIGHT | {"objective": "hunt"}, HEAVY, "no-opportunity"),
        (13, {}, {"weapons": {"port": 12, "starboard": 12}}, "selective-fire"),
        (16, LIGHT | {"crew": "astounding"}, LIGHT, "close-under-primary"),
        (25, {"objective": "run"}, {}, "evasive-strike"),
    ],
)
def test_veteran_chooses_by_its_objective_and_the_odds(margin, own, enemy, option):
    assert choice(won_by(margin, own, enemy)) == option


@pytest.mark.parametrize(("objective", "action"), [("hunt", "ram"), ("plunder", "board")])
def test_veteran_does_not_sink_a_prize(objective, action):
    own = {"objective": objective, "size": "capital"}
    assert choice(position(own, damaged(hit_points=40), victor=ANNE, option="close-under-primary", step=1)) == action


def test_veteran_stops_a_bad_leak_before_it_mends_its_instruments():
    assert choice(position(damaged(environment=2, instruments=2, drive=1), phase="repair")) == "repair:environment"


def test_veteran_does_not_flee_from_a_better_commander_whom_it_outguns():
    sheet = Battle("d20-underdog", dice="manual").opening | {"range": "out", "to_move": 1}
    assert choice(Battle(sheet)) == "close"


@pytest.mark.parametrize("scenario", ["d20-duel", "d20-generated"])
@pytest.mark.parametrize("other", ["random", "gunner", "boarder", "runner"])
def test_veteran_is_ahead_of_each_simpler_captain(scenario, other):
    assert duel("veteran", other, scenario, 6000, swap=True).payoff_ci[0] > 0


@pytest.mark.parametrize("scenario", ["d20-duel", "d20-pursuit", "d20-underdog", "d20-generated"])
def test_veterans_seldom_reach_the_round_limit(scenario):
    assert duel("veteran", "veteran", scenario, 2000).endings.get("round-limit", 0) < 100
