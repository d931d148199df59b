"""Each rule of the lite game: a position, the dice and what follows."""

import pytest
from support.lite_positions import FIRST_WINS, HIT, MISS, SECOND_WINS, TIED, condition, play, position

from naval_env import IllegalActionError

# The chase


@pytest.mark.parametrize(
    ("courses", "dice", "after"),
    [
        ("close close", [], "short"),
        ("open open", [], "out"),
        ("position position", [], "long"),
        ("close open", FIRST_WINS, "short"),
        ("close open", SECOND_WINS, "out"),
        ("close open", TIED, "long"),
        ("close position", FIRST_WINS, "short"),
        ("close position", SECOND_WINS, "long"),
        ("position open", FIRST_WINS, "long"),
        ("position open", SECOND_WINS, "out"),
        ("position open", TIED, "long"),
    ],
)
def test_the_winner_of_a_contest_has_its_way_and_ships_that_agree_roll_nothing(courses, dice, after):
    assert play(position(range="long", dice=dice), courses).sheet()["range"] == after


def test_each_vehicle_check_adds_its_own_helm():
    battle = position(first={"helm": 5}, second={"helm": -1}, dice=[7, 12])
    assert play(battle, "close open").sheet()["range"] == "boarding"  # 12 against 11


@pytest.mark.parametrize(("ranges", "passed"), [(3, ["firing", "boarding"]), (4, ["long", "short", "boarding"])])
def test_the_chase_passes_through_each_range_in_turn(ranges, passed):
    battle = position(ranges=ranges, range="out")
    assert [play(battle, "close close").sheet()["range"] for _ in passed] == passed


def test_a_win_at_the_furthest_range_escapes():
    result = play(position(range="out", dice=SECOND_WINS), "close open").result
    assert (result.ending, result.payoffs) == ("escaped", (0.5, -0.5))


@pytest.mark.parametrize(("courses", "dice"), [("position open", FIRST_WINS), ("close open", TIED)])
def test_there_is_no_escape_without_a_win(courses, dice):
    assert play(position(range="out", dice=dice), courses).result is None


def test_ships_that_both_open_at_the_furthest_range_part():
    result = play(position(range="out"), "open open").result
    assert (result.ending, result.payoffs) == ("both-escaped", (0, 0))


# Speed, weather and oars


@pytest.mark.parametrize(("fast", "after"), [("first", "boarding"), ("second", "out")])
def test_a_ship_that_is_a_third_faster_wins_without_a_roll(fast, after):
    assert play(position(**{fast: {"top_speed": 32}}), "close open").sheet()["range"] == after


def test_a_ship_that_is_less_than_a_third_faster_must_roll():
    assert play(position(first={"top_speed": 31}, dice=SECOND_WINS), "close open").sheet()["range"] == "out"


def test_a_ship_at_half_its_hit_points_is_outsailed_by_an_equal():
    assert play(position(second={"hit_points": 50}), "close open").sheet()["range"] == "boarding"


def test_a_ship_just_above_half_keeps_its_speed():
    assert play(position(second={"hit_points": 51}, dice=SECOND_WINS), "close open").sheet()["range"] == "out"


def test_a_slowed_very_fast_ship_is_as_fast_as_an_average_one():
    battle = position(first={"top_speed": 32, "hit_points": 50}, dice=TIED)
    assert play(battle, "close open").sheet()["range"] == "firing"


def test_this_rounds_damage_does_not_undo_this_rounds_contest():
    battle = position(first={"main_deck_guns": 1}, second={"hit_points": 51}, dice=[*SECOND_WINS, HIT, 5])
    play(battle, "close open")
    assert (battle.sheet()["range"], condition(battle, 1, "hit_points")) == ("out", 46)


@pytest.mark.parametrize(("weather", "miles"), [("ideal", 24), ("poor", 18), ("rough", 12), ("storm", 6)])
def test_weather_slows_both_ships_alike(weather, miles):
    battle = position(weather=weather, first={"oars": True}, dice=SECOND_WINS)
    assert battle.status().count(f" {miles} miles a day") == 2
    assert play(battle, "close open").sheet()["range"] == "out"


def test_in_a_calm_only_oars_move():
    battle = position(weather="calm", first={"oars": True}, second={"top_speed": 32})
    assert " 12 miles a day" in battle.status()
    battle.play("close")
    assert (battle.actions, battle.sheet()["range"]) == (["close", "position"], "boarding")


def test_an_exhausted_crew_cannot_row():
    battle = position(weather="calm", first={"oars": True, "exhausted": True}, second={"oars": True})
    assert (battle.to_move, battle.actions) == (1, ["position"])


def test_an_exhausted_crew_can_still_sail():
    assert position(first={"exhausted": True}).legal() == ["position", "close", "open"]


# Firing position

BROADSIDE = {"main_deck_guns": 1, "guns_per_side": 2}


def test_the_gun_deck_fires_only_after_a_round_spent_getting_into_position():
    battle = position(first=BROADSIDE, dice=[MISS] * (1 + 3))
    battle.play("position", "position")
    assert (len(battle.unused_dice), condition(battle, 0, "in_position")) == (3, True)
    play(battle, "position position")


@pytest.mark.parametrize("course", ["close", "open"])
def test_any_other_course_fires_the_main_deck_alone_and_gives_up_the_position(course):
    battle = position(first=BROADSIDE | {"in_position": True}, dice=[*TIED, MISS])
    assert condition(play(battle, f"{course} position"), 0, "in_position") is False


def test_a_ship_gains_its_position_though_it_loses_the_contest():
    assert condition(play(position(dice=SECOND_WINS), "position close"), 0, "in_position") is True


def test_no_position_is_gained_from_out_of_range():
    battle = play(position(range="out", dice=SECOND_WINS), "position close")
    assert (battle.sheet()["range"], condition(battle, 0, "in_position")) == ("firing", False)


def test_a_broadside_follows_an_enemy_that_draws_out_of_range_and_then_the_position_is_lost():
    battle = position(first=BROADSIDE | {"in_position": True}, dice=[*SECOND_WINS, MISS, MISS, HIT, 4])
    play(battle, "position open")
    assert (condition(battle, 1, "hit_points"), condition(battle, 0, "in_position")) == (96, False)


# Guns


def test_no_gun_fires_in_a_round_that_begins_out_of_range():
    assert play(position(range="out", first=BROADSIDE), "close close").sheet()["range"] == "firing"


def test_each_gunner_fires_one_gun():
    battle = position(first=BROADSIDE | {"gunners": 2, "in_position": True}, dice=[HIT, HIT, (3, 4)])
    assert condition(play(battle, "position position"), 1, "hit_points") == 93


@pytest.mark.parametrize(
    ("intelligence", "armor_class", "natural", "hits"),
    [(3, 15, 12, True), (3, 15, 11, False), (-5, 40, 20, True), (30, 5, 1, False)],
)
def test_an_attack_is_a_d20_and_intelligence_against_armor_class(intelligence, armor_class, natural, hits):
    gun = {"main_deck_guns": 1, "intelligence": intelligence}
    battle = position(first=gun, second={"armor_class": armor_class}, dice=[natural] + [6] * hits)
    assert condition(play(battle, "position position"), 1, "hit_points") == 100 - 6 * hits  # no more for a 20


def test_long_firing_range_gives_disadvantage():
    battle = position(range="long", first={"main_deck_guns": 2}, dice=[(HIT, MISS), (HIT, HIT), 6])
    assert condition(play(battle, "position position"), 1, "hit_points") == 94


@pytest.mark.parametrize("band", ["boarding", "short", "firing"])
def test_guns_fire_with_one_die_at_the_nearer_ranges(band):
    battle = position(range=band, first={"main_deck_guns": 1})
    battle.play("position", "position")
    assert (battle.pending_roll.dice, battle.pending_roll.edge) == ("d20", 0)


@pytest.mark.parametrize(("faces", "left"), [((7, 7), 100), ((7, 8), 85), ((10, 10), 80)])
def test_the_damage_threshold_is_set_against_the_total_and_takes_nothing_off(faces, left):
    battle = position(first={"main_deck_guns": 3}, second={"damage_threshold": 15}, dice=[HIT, MISS, HIT, faces])
    assert condition(play(battle, "position position"), 1, "hit_points") == left


# Endings

WRECK = {"main_deck_guns": 1, "hit_points": 5}


def test_a_ship_at_no_hit_points_sinks_but_fires_first():
    result = play(position(first={"main_deck_guns": 1}, second=WRECK, dice=[HIT, 9, HIT, 2]), "close close").result
    assert (result.ending, result.payoffs) == ("sunk", (1, -1))
    assert result.tallies == ({"hit_points_lost": 2}, {"hit_points_lost": 100})


def test_ships_that_sink_each_other_draw():
    result = play(position(first=WRECK, second=WRECK, dice=[HIT, 5, HIT, 5]), "position position").result
    assert (result.ending, result.payoffs) == ("both-sunk", (0, 0))


def test_a_ship_that_is_sunk_as_it_comes_alongside_does_not_board():
    battle = position(range="boarding", first=WRECK, second={"main_deck_guns": 1}, dice=[MISS, HIT, 5])
    assert play(battle, "close close").result.payoffs == (-1, 1)


@pytest.mark.parametrize(("dice", "payoffs"), [([8, 10], (1, -1)), ([6, 10], (-1, 1))])
def test_a_win_at_boarding_range_leads_to_one_opposed_roll_with_a_point_for_each_ten_crew(dice, payoffs):
    battle = position(range="boarding", first={"crew": 50}, second={"crew": 29}, dice=FIRST_WINS + dice)
    result = play(battle, "close open").result
    assert (result.ending, result.payoffs) == ("captured", payoffs)


def test_ships_that_both_close_at_boarding_range_board_at_once():
    assert play(position(range="boarding", dice=SECOND_WINS), "close close").result.ending == "captured"


def test_a_tied_boarding_roll_captures_nobody():
    battle = play(position(range="boarding", dice=TIED), "close close")
    assert (battle.result, battle.round, battle.sheet()["range"]) == (None, 2, "boarding")


def test_a_ship_that_holds_the_range_keeps_boarders_off():
    assert play(position(range="boarding", dice=SECOND_WINS), "close position").result is None


def test_the_round_limit_ends_the_battle_once_its_round_is_played():
    battle = position(round_limit=2, first={"objective": "hunt"}, second={"objective": "run"})
    assert play(battle, "position position").result is None
    result = play(battle, "position position").result
    assert (result.ending, result.payoffs, result.rounds) == ("round-limit", (-1, 1), 2)


def to_the_limit(courses, **keys):
    """Anne is so much the faster that she wins every contest, and Bess always closes."""
    battle = position({"top_speed": 32}, range="out", round_limit=len(courses), **keys)
    for course in courses:
        play(battle, f"{course} close")
    return battle.result.ending, battle.result.payoffs


@pytest.mark.parametrize("courses", [["position"] * 6, ["close", "open"] * 3, ["position"] * 5 + ["close"]])
def test_a_ship_that_keeps_out_of_range_until_the_round_limit_has_escaped(courses):
    assert to_the_limit(courses) == ("escaped", (-0.5, 0.5))


def test_a_ship_that_keeps_away_for_a_third_of_the_battle_has_not():
    assert to_the_limit(["position"] * 2 + ["close"] + ["position"] * 3) == ("round-limit", (0, 0))


def test_ships_that_both_keep_away_draw():
    battle = position(range="out", round_limit=1)
    assert play(battle, "position position").result.ending == "round-limit"


def test_a_ship_with_no_crew_neither_moves_nor_takes_position():
    battle = position(second={"crew": 0})
    play(battle, "position")
    assert (battle.round, condition(battle, 0, "in_position"), condition(battle, 1, "in_position")) == (2, True, False)


def test_a_ship_with_no_crew_is_taken_without_a_roll():
    assert play(position({"crew": 1}, {"crew": 0}, range="boarding"), "close").result.payoffs == (1, -1)


def test_the_log_does_not_slow_a_ship_that_was_not_moving():
    battle = position({"main_deck_guns": 1}, {"hit_points": 51}, [HIT, 5], weather="calm", round_limit=1)
    assert (condition(battle, 1, "hit_points"), [line for line in battle.log if "slows" in line]) == (46, [])


def test_an_escape_in_the_last_round_is_an_escape():
    assert play(position(range="out", round_limit=1, dice=FIRST_WINS), "open close").result.ending == "escaped"


def test_a_plunderer_is_paid_for_a_prize_and_not_for_a_wreck():
    pirate = {"objective": "plunder", "main_deck_guns": 1}
    taken = position(range="boarding", first=pirate, dice=[MISS, *FIRST_WINS])
    sunk = position(range="boarding", first=pirate, second={"hit_points": 1}, dice=[HIT, 1])
    assert [play(battle, "close close").result.payoffs[0] for battle in (taken, sunk)] == [1, -0.5]


def test_nothing_is_played_after_the_end():
    with pytest.raises(IllegalActionError, match="over"):
        play(position(range="out"), "open open").play("close")
