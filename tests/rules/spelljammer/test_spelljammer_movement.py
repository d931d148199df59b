"""Initiative, speed, moving, turning and escape: a position, the dice and what follows."""

import pytest
from support.spelljammer_positions import play, position, ship, wait

# Initiative


@pytest.mark.parametrize(
    ("first", "second", "dice", "winner"),
    [
        ({}, {}, [11, 10], 0),
        ({}, {}, [10, 11], 1),
        ({"crew_quality": "green"}, {}, [11, 10], 1),
        ({"crew_quality": "green"}, {}, [13, 10], 0),
        ({"crew_quality": "green"}, {"maneuverability": "F"}, [12, 10], 1),  # tied: the crew counts before the MC
        ({}, {"crew_quality": "trained"}, [11, 10], 1),
        ({}, {"crew_quality": "trained"}, [12, 10], 0),
        ({"crew_quality": "crack"}, {}, [8, 10], 0),
        ({"crew_quality": "crack"}, {}, [7, 10], 1),
        ({}, {"maneuverability": "C"}, [10, 10], 1),
        ({}, {"maneuverability": "E"}, [10, 10], 0),
        ({}, {}, [10, 10, 4, 4, 3, 9], 1),
    ],
)
def test_initiative_adds_crew_quality_and_ties_go_by_crew_then_mc_then_a_roll(first, second, dice, winner):
    assert play(position(first, second, dice, initiative=None)).to_move == winner


def test_every_round_has_the_same_order():
    battle = position(dice=[3, 17], initiative=None)
    order = [(battle.round, battle.to_move)]
    order += [(play(battle, "hold-speed").round, battle.to_move) for _ in range(3)]
    assert order == [(1, 1), (1, 0), (2, 1), (2, 0)]


# Speed


@pytest.mark.parametrize(("helm", "level", "rating"), [("minor", 8, 2), ("minor", 9, 3), ("major", 9, 4)])
def test_the_helm_and_its_helmsman_make_the_ship_rating(helm, level, rating):
    assert ship(position({"ship_rating": None, "helm": helm, "helmsman_level": level}), 0, "ship_rating") == rating


@pytest.mark.parametrize(("grade", "change"), [("A", 3), ("B", 3), ("C", 3), ("D", 2), ("E", 2), ("F", 1)])
@pytest.mark.parametrize("helm", ["minor", "major"])
def test_mc_and_a_major_helm_set_how_far_speed_changes(grade, change, helm):
    most = change + (helm == "major")
    legal = position({"maneuverability": grade, "helm": helm, "ship_rating": 10, "speed": 5}).legal()
    assert (legal[0], legal[-1], len(legal)) == (f"slower:{most}", f"faster:{most}", 2 * most + 1)


@pytest.mark.parametrize(
    ("rating", "speed", "slowest", "fastest"),
    [(5, 4, "slower:2", "faster:1"), (5, -1, "slower:1", "faster:2"), (1, 0, "slower:1", "faster:1")],
)
def test_speed_stays_within_the_ship_rating_and_two_astern(rating, speed, slowest, fastest):
    legal = position({"ship_rating": rating, "speed": speed}).legal()
    assert (legal[0], legal[-1]) == (slowest, fastest)


# Moving and turning


@pytest.mark.parametrize(
    ("facing", "step"),
    [
        ("east", [1, 0]),
        ("south-east", [0, 1]),
        ("south-west", [-1, 1]),
        ("west", [-1, 0]),
        ("north-west", [0, -1]),
        ("north-east", [1, -1]),
    ],
)
def test_a_ship_moves_the_way_it_faces_or_backs_away_from_it(facing, step):
    assert ship(play(position({"facing": facing}), "faster:1 move"), 0, "hex") == step
    assert ship(play(position({"facing": facing}), "slower:1 move"), 0, "hex") == [-step[0], -step[1]]


def test_a_ship_spends_all_its_speed_and_a_turn_costs_one():
    battle = play(position({"speed": 3}), "hold-speed move")
    assert battle.legal() == ["port", "move", "starboard"]
    play(battle, "port")  # which leaves it only a move
    assert (*ship(battle, 0, "hex", "facing", "speed"), battle.to_move) == ([2, -1], "north-east", 3, 1)


@pytest.mark.parametrize(("grade", "turns"), [("B", 2), ("C", 2), ("D", 1), ("E", 1), ("F", 0)])
def test_mc_limits_the_turns_that_open_a_ships_move(grade, turns):
    battle = play(position({"maneuverability": grade, "speed": 5}), "hold-speed" + " starboard" * turns)
    assert battle.actions == ["hold-speed", *["starboard"] * turns, "move"]
    assert "starboard" in battle.legal()


def test_class_f_turns_once_in_each_later_hex():
    battle = play(position({"maneuverability": "F", "speed": 4}), "hold-speed starboard starboard")
    assert ship(battle, 0, "hex", "facing") == ([1, 1], "south-west")


@pytest.mark.parametrize(("turn", "end"), [("come-about", [-1, 0]), ("port:2", [0, -1]), ("starboard:2", [-1, 1])])
def test_class_a_takes_any_facing_for_nothing_once_a_hex(turn, end):
    battle = play(position({"maneuverability": "A", "speed": 1}), f"hold-speed {turn}")
    assert ship(battle, 0, "hex") == end
    assert {"end-turn", "come-about"} < set(battle.legal())


@pytest.mark.parametrize(("grade", "to_move"), [("A", 0), ("B", 1)])
def test_only_class_a_turns_when_still(grade, to_move):
    assert play(position({"maneuverability": grade}), "hold-speed").to_move == to_move


def test_a_ship_with_no_sr_has_no_turn_to_take():
    assert position({"maneuverability": "A", "shock": 2}).to_move == 1


# Escape


@pytest.mark.parametrize(
    ("start", "escapes"), [([23, 0], False), ([24, 0], True), ([12, 12], True), ([23, -23], False)]
)
def test_a_ship_that_ends_its_turn_25_hexes_away_escapes(start, escapes):
    result = play(position({}, {"hex": start, "facing": "east", "speed": 1}, initiative=1), "hold-speed move").result
    assert (result and (result.ending, result.payoffs)) == (("escaped", (0.5, -0.5)) if escapes else None)


def test_being_25_hexes_away_in_mid_turn_is_no_escape():
    battle = position({"maneuverability": "A", "facing": "west", "speed": 2}, {"hex": [24, 0]})
    assert play(battle, "hold-speed move come-about end-turn").result is None


@pytest.mark.parametrize(
    ("anne", "actions"),
    [
        ({"facing": "west", "speed": 2}, "slower:1 move"),
        ({"facing": "east", "speed": 1}, "hold-speed move"),
        ({"facing": "west"}, "hold-speed"),
    ],
    ids=["slowing", "heading-in", "lying-still"],
)
def test_a_ship_that_means_to_stay_does_not_escape(anne, actions):
    battle = play(position(anne, {"hex": [30, 0]}), actions)
    assert (battle.result, battle.to_move) == (None, 1)


def test_a_ship_may_escape_astern():
    assert play(position({}, {"hex": [24, 0]}), "slower:1 move").result.payoffs == (-0.5, 0.5)


def test_it_is_the_runner_that_escapes_when_a_braking_ship_widens_the_gap():
    battle = position({"facing": "west", "speed": 3}, {"hex": [24, 0], "facing": "east", "speed": 1})
    assert play(battle, "slower:2 move hold-speed move").result.payoffs == (0.5, -0.5)


def test_a_stern_chase_at_any_distance_ends_in_the_quarrys_escape():
    quarry = {"hex": [6, 0], "facing": "east", "speed": 5}
    battle = wait(position({"speed": 5}, quarry, round_limit=5), 5)
    assert (battle.result.ending, ship(battle, 1, "hexes_fled", "fate")) == ("escaped", (25, "escaped"))


@pytest.mark.parametrize(
    ("bess", "grappled"),
    [
        ({"hex": [0, 0]}, True),
        ({"hex": [0, 0]}, False),
        ({"condition": {"ship_rating": 0}}, False),
        ({"shock": 2}, False),
    ],
)
def test_a_ship_that_has_been_caught_or_cannot_move_has_not_escaped_at_the_round_limit(bess, grappled):
    battle = position({}, bess | {"hexes_fled": 50}, [10, 10], grappled=grappled, round_limit=1)
    assert wait(battle).result.ending == "round-limit"


@pytest.mark.parametrize(("facing", "before", "fled"), [("west", 0, 3), ("west", 5, 8), ("east", 5, 2), ("east", 2, 0)])
def test_each_hex_further_off_counts_as_fled_and_each_hex_back_undoes_one(facing, before, fled):
    battle = position({"speed": 3, "facing": facing, "hexes_fled": before}, {"hex": [4, 0]})
    assert ship(play(battle, "hold-speed move move move"), 0, "hexes_fled") == fled


@pytest.mark.parametrize(("fled", "ending", "payoffs"), [(29, "round-limit", (0, 0)), (30, "escaped", (0.5, -0.5))])
def test_at_the_round_limit_a_ship_that_has_fled_25_hexes_more_has_escaped(fled, ending, payoffs):
    result = wait(position({"hexes_fled": 5}, {"hexes_fled": fled}, round_limit=1)).result
    assert (result.ending, result.payoffs) == (ending, payoffs)


def test_the_round_limit_is_paid_by_the_objective():
    result = wait(position({"objective": "hunt"}, {"objective": "run"}, round_limit=2), 2).result
    assert (result.ending, result.payoffs, result.rounds) == ("round-limit", (-1, 1), 2)
