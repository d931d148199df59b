"""`veteran` minds its objective, and is ahead of the captains that have one idea."""

import pytest
from support.spelljammer_positions import BALLISTA, armed, play, position

from naval_env import load_captain
from naval_env.arena import duel
from naval_env.rules.spelljammer.captains.contact import grapple_chance
from naval_env.rules.spelljammer.captains.courses import arrivals
from naval_env.rules.spelljammer.movement import opening_turns
from naval_env.rules.spelljammer.routes import route

TOGETHER = {"hex": [0, 0]}


@pytest.mark.parametrize(
    ("grade", "goal", "cost"),
    [
        ("D", (4, 0), 4),
        ("D", (2, 2), 5),
        ("D", (0, 1), 2),
        ("F", (0, 2), 5),  # move, turn, move, turn, move
        ("B", (-1, 1), 3),
        ("B", (-2, 1), 5),  # two turns, move, turn, move
        ("A", (-3, 0), 3),
    ],
)
def test_a_route_costs_its_hexes_and_its_turns(grade, goal, cost):
    anne = position({"maneuverability": grade}).state.ships[0]
    assert route(anne, *goal, 0, opening_turns(anne)) == cost


@pytest.mark.parametrize(
    ("grade", "goal", "sr", "facings"),
    [
        ("D", (3, 0), 2, set()),
        ("D", (3, 0), 3, {0}),
        ("D", (1, 1), 3, {1}),  # move, turn, move
        ("D", (1, 1), 4, {0, 1}),  # or turn, move, turn back, move
        ("F", (1, 1), 4, {1}),
        ("A", (1, 0), 2, {0, 1, 5}),
    ],
)
def test_spare_sr_gives_a_choice_of_sides_to_ram(grade, goal, sr, facings):
    anne = position({"maneuverability": grade}).state.ships[0]
    assert arrivals(anne, *goal, 0, opening_turns(anne), sr) == sum(1 << facing for facing in facings)


def test_the_chance_of_a_grapple_is_that_of_enough_hooks_holding():
    state = position({"hooks": 4}).state  # three must make AC 11
    assert grapple_chance(state, state.ships[0], -3) == pytest.approx(5 / 16, abs=0.001)


def test_veteran_ends_its_move_where_a_slow_ram_cannot_reach_it():
    ramship = {"hex": [7, 0], "ram": "blunt", "tons": 50, "speed": 4, "ship_rating": 4, "crew": 60}
    battle = position({"maneuverability": "C", "speed": 4, "weapons": [BALLISTA | {"range": 2}]}, ramship)
    while battle.sheet()["turn"] == 0:
        play(battle, " ".join(load_captain("veteran").move(battle, 0)))
    anne, bess = battle.state.ships
    assert route(bess, anne.q - bess.q, anne.r - bess.r, bess.facing, 1) > 4


@pytest.mark.parametrize(
    ("own", "enemy", "phase", "action"),
    [
        ({"crew": 60}, TOGETHER, "grapple", "grapple"),
        (armed(3), TOGETHER | {"crew": 60}, "grapple", "pass"),
        (armed() | {"objective": "hunt"}, {"hex": [1, 0], "hull": 4}, "fire", "fire"),
        (armed() | {"objective": "plunder"}, {"hex": [1, 0], "hull": 4}, "fire", "hold-fire"),
        ({"ram": "blunt", "speed": 4}, TOGETHER, "ram", "ram"),
        ({"ram": "blunt", "speed": 4, "hull": 3}, TOGETHER, "ram", "pass"),
        ({"ram": "blunt", "speed": 3}, {"hex": [4, 0], "crew": 60}, "orders", "faster:2"),
    ],
)
def test_veteran_chooses_by_its_objective_and_the_odds(own, enemy, phase, action):
    assert load_captain("veteran").move(position(own, enemy, phase=phase), 0)[0] == action


@pytest.mark.parametrize(("objective", "closes"), [("hunt", True), ("run", False)])
def test_veteran_makes_for_its_quarry_or_away_from_its_hunter(objective, closes):
    battle = position({"objective": objective, "maneuverability": "A", "crew": 30}, {"ship_rating": 3})
    while battle.to_move == 0:
        play(battle, " ".join(load_captain("veteran").move(battle, 0)))
    assert battle.sheet()["ships"][0]["hex"][0] > 0 if closes else "15 hexes apart" in battle.status()


@pytest.mark.parametrize("scenario", ["spelljammer-duel", "spelljammer-generated"])
@pytest.mark.parametrize("other", ["random", "gunner", "rammer", "boarder", "runner"])
def test_veteran_is_ahead_of_each_simpler_captain(scenario, other):
    assert duel("veteran", other, scenario, 2000, swap=True).payoff_ci[0] > 0


@pytest.mark.parametrize("scenario", ["duel", "pursuit", "siege", "generated"])
def test_veterans_seldom_reach_the_round_limit(scenario):
    assert duel("veteran", "veteran", f"spelljammer-{scenario}", 1000).endings.get("round-limit", 0) < 100
