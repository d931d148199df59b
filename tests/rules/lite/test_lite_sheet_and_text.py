"""Lite's sheet, its secrets and its words."""

import pytest
from support.lite_positions import FIRST_WINS, HIT, MISS, play, position, sheet

from naval_env import Battle, SheetError
from naval_env.battles.scenarios import load_scenario
from naval_env.core.table import Happening, Roll
from naval_env.rules.lite import RULESET
from naval_env.rules.lite.events import Event, Purpose
from naval_env.sheets.base import stock_ships

COURSES = ("position", "close", "open")


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"ruleset": "lite", "ships": [{}, {}, {}]}, "one ship against one, so give 2 ships, not 3"),
        ({"ruleset": "lite", "ships": [{}]}, "give 2 ships, not 1"),
        (sheet(range="long", ranges=3), "range = 'long'.*boarding, firing, out"),
        (sheet(range="firing", ranges=4), "range = 'firing'.*boarding, short, long, out"),
        (sheet(weather="clam"), "Did you mean 'calm'"),
        (sheet(round=31), "round = 31: should be at most 30"),
        (sheet({"guns_per_sid": 2}), "Did you mean 'guns_per_side'"),
        (sheet({"guns_per_side": 61}), r"ships\[0\].guns_per_side = 61: .* 0 to 60"),
        (sheet({"main_deck_guns": 21}), "0 to 20"),
        (sheet({"damage_threshold": 101}), "0 to 100"),
        (sheet(None, {"hit_points": 101}), r"ships\[1\].condition.hit_points = 101: should be at most 100"),
        (sheet({"gunners": 31}), "gunners = 31: should be at most 30"),
        (sheet({"in_position": True}, range="out"), "no ship is in position"),
        (sheet({"declared": "open"}, weather="calm"), "cannot move"),
        (sheet({"fate": "sunk"}), "give hit_points = 0"),
        (sheet({"fate": "captured"}, {"fate": "captured"}), "no battle ends with"),
        (sheet({"fate": "escaped"}, {"hit_points": 0}), "no battle ends with"),
        (sheet(ending="round-limit"), "make it 'none'"),
        (sheet({"hit_points": 0}, ending="captured"), "make it 'sunk'"),
        (sheet({"hit_points": 0}, {"declared": "open"}), "once the battle is over"),
    ],
)
def test_a_position_that_cannot_be_is_refused_with_its_cause(given, message):
    with pytest.raises(SheetError, match=message):
        Battle(given)


@pytest.mark.parametrize(("band", "ranges"), [("Firing", 3), ("OUT", 3), ("boarding", 3), ("short", 4), ("Long", 4)])
def test_the_number_of_ranges_follows_from_the_range(band, ranges):
    assert position(range=band).sheet()["ranges"] == ranges


@pytest.mark.parametrize(("crew", "gunners"), [(30, 7), (5, 5)])
def test_gunners_default_to_a_broadsides_worth_of_the_crew(crew, gunners):
    assert position({"main_deck_guns": 2, "guns_per_side": 5, "crew": crew}).sheet()["ships"][0]["gunners"] == gunners


@pytest.mark.parametrize("name", stock_ships("lite"))
def test_each_stock_ship_is_a_sound_match_for_itself(name):
    scenario = load_scenario({"ruleset": "lite", "ships": [{"base": name}] * 2})
    assert RULESET.warnings(scenario.state, scenario.sheet) == []


def test_a_sheet_with_both_courses_plays_the_round_at_once():
    battle = position({"declared": "close"}, {"declared": "open"}, FIRST_WINS)
    assert (battle.round, battle.sheet()["range"]) == (2, "boarding")


def test_a_ship_that_has_declared_is_not_asked():
    assert [position({"declared": "close"}).to_move, position(None, {"declared": "open"}, to_move=1).to_move] == [1, 0]


def test_nothing_shown_to_the_second_ship_tells_of_the_firsts_course():
    shown = []
    for course in COURSES:
        battle = Battle("lite-duel", seed=1)
        battle.play(course)
        assert battle.sheet()["ships"][0]["declared"] == battle.sheet(viewer=0)["ships"][0]["declared"] == course
        picture = battle.picture(battle.log).tobytes()
        explained = [RULESET.explain(battle.state, None, action) for action in COURSES]
        shown.append((battle.sheet(viewer=1), battle.log, battle.status(), battle.stat_block(0), picture, explained))
    assert shown[0] == shown[1] == shown[2]


def test_on_the_second_ships_own_sheet_it_moves_and_the_first_then_chooses_afresh():
    battle = Battle("lite-duel", seed=1)
    battle.play("open")
    resumed = Battle(battle.sheet(viewer=1))
    assert resumed.to_move == 1
    resumed.play("close")
    assert (resumed.to_move, resumed.round) == (0, 1)


def test_the_log_shows_each_roll_and_modifier():
    anne = {"helm": 2, "intelligence": 3, "main_deck_guns": 1, "guns_per_side": 1, "in_position": True}
    dice = [9, 12, (HIT, 12), (HIT, HIT), (4, 6)]
    battle = position(anne, {"hit_points": 55}, dice, range="long")
    assert play(battle, "position close").log == [
        "Round 1.",
        "Anne chooses Position.",
        "Bess chooses to Close.",
        "Anne rolls a vehicle check: 9 + 2 helm = 11.",
        "Bess rolls a vehicle check: 12.",
        "Bess wins the contest.",
        "Anne fires 1 main-deck gun and 1 gun-deck gun.",
        "Anne rolls to hit with disadvantage (long range): 12 (the lower of 19 and 12) + 3 Intelligence = 15 "
        "against AC 15, a hit.",
        "Anne rolls to hit with disadvantage (long range): 19 (the lower of 19 and 19) + 3 Intelligence = 22 "
        "against AC 15, a hit.",
        "Anne rolls damage: 10 on 2d10 (4, 6).",
        "Bess takes 10 damage, which leaves it 45 of 100 hit points.",
        "Bess is down to half its hit points, and slows to three-quarter speed.",
        "The ships close to short firing range.",
        "Round 2.",
    ]


def test_the_log_of_a_capture():
    battle = position({"main_deck_guns": 1}, {"crew": 10}, [MISS, 8, 9], range="boarding")
    assert play(battle, "close close").log[-5:] == [
        "No shot of Anne hits.",
        "The ships come alongside, and their crews fight.",
        "Anne rolls for the deck: 8 + 3 crew = 11.",
        "Bess rolls for the deck: 9 + 1 crew = 10.",
        "Bess is captured.",
    ]


def test_every_kind_of_event_and_roll_has_words():
    labels = load_scenario("lite-duel").sheet
    for kind in Event:
        details = (1,) * len(kind.emitted)
        assert RULESET.narrate(Happening(kind, 0, details), labels).endswith(".")
    for purpose in Purpose:
        assert RULESET.narrate(Roll(purpose, 0, 1, 20, 0, 0, None), labels).startswith("Resolute must roll")


ARMED = {"main_deck_guns": 4}


@pytest.mark.parametrize(
    ("given", "warning"),
    [
        (sheet(ARMED, ARMED, weather="calm", range="out"), "Nobody can win"),
        (sheet(weather="calm"), "Nobody can win"),
        (sheet(None, ARMED), "ships[0]: has no guns"),
        (sheet(ARMED, ARMED | {"damage_threshold": 41}), "cannot reach the Damage Threshold of Bess, 41"),
        (sheet(ARMED, ARMED | {"damage_threshold": 30}), "less than 1 damage a round"),
        (sheet(ARMED | {"gunners": 3}, ARMED), "ships[0].gunners = 3: too few for a broadside of 4 guns"),
        (sheet(ARMED | {"oars": True}, ARMED, weather="calm"), "ships[1]: cannot move"),
        (sheet(ARMED, ARMED | {"top_speed": 32}), "ships[1]: is at least a third faster than Anne"),
    ],
)
def test_a_lopsided_fight_is_warned_of(given, warning):
    scenario = load_scenario(given)
    assert warning in " ".join(RULESET.warnings(scenario.state, scenario.sheet))
