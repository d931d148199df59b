"""Who is beaten, and who takes whom, when a crew is lost or both ships are in trouble at once."""

import pytest
from support.hybrid_positions import (
    EVEN_CLASH,
    HIT,
    THEM,
    THIRD,
    US,
    attack,
    boarding,
    break_test,
    clash,
    condition,
    crew_battle,
    fallen,
    fates,
    guns,
    officer_action,
    officers,
    play_round,
    position,
    result,
    said,
    who_falls,
)

from naval_env.core.dice import DISADVANTAGE

FRAIL = {"integrity": 1}
WAVERING = {"breaks": True, "integrity": 3}
LEADERLESS = {"officers": [fallen("captain"), fallen("bosun")]}
AUTOMATON = {"automation": 20}
GRAPPLED = {"contact": {"grappled": True}}


def test_a_ship_with_nobody_aboard_is_defeated_from_the_start():
    battle = position({"condition": {"sailors": 0}}, FRAIL)
    assert (result(battle), battle.result.tallies[US]["integrity_lost"]) == (("struck", -1, 1), 0)
    assert said(battle, "Defeated") == ["Ship 0 is Defeated, and drifts with nobody aboard."]


@pytest.mark.parametrize(
    ("them", "ending"), [({}, ("struck", 1, -1)), (officers("helm"), None), (AUTOMATON | {"marines": 20}, None)]
)
def test_losing_the_last_hand_defeats_a_ship_that_needs_a_crew_and_has_no_officer(them, ending):
    battle = position(guns(400), them)
    assert result(play_round(battle, "fire:0:crew:grape", dice=[HIT, who_falls(THEM)])) == ending


def test_the_last_hands_fire_as_they_fall():
    battle = position(guns(400) | FRAIL)
    play_round(battle, "fire:0:crew:grape", "fire:0", dice=[HIT, attack(THEM, 12), who_falls(THEM)])
    assert result(battle) == ("both-beaten", 0, 0)


def test_a_crew_of_none_takes_no_prize():
    battle = boarding({"sailors": 8}, FRAIL)
    play_round(battle, "fire:0", dice=[HIT, *clash(2, 15), who_falls(US)])
    assert (fates(battle), result(battle)) == (["struck", "struck"], ("both-beaten", 0, 0))


def test_a_ship_that_needs_no_crew_takes_no_prize_and_fights_no_crew_battle():
    assert fates(play_round(boarding(AUTOMATON, FRAIL), "fire:0", dice=[HIT])) == ["fighting", "struck"]
    assert fates(play_round(boarding(AUTOMATON))) == ["captured", "fighting"]
    assert result(play_round(boarding(AUTOMATON, AUTOMATON))) is None


@pytest.mark.parametrize("sailors", [8, 20], ids=["wiped out", "outnumbered"])
def test_the_winner_of_a_boarding_takes_no_break_test(sailors):
    battle = boarding({"sailors": sailors}, WAVERING)
    play_round(battle, "fire:0", dice=[HIT, *clash(1, 16), who_falls(US)])
    assert (fates(battle), result(battle)) == (["captured", "fighting"], ("captured", -1, 1))


@pytest.mark.parametrize(
    ("both", "actions", "dice", "fate"),
    [
        (FRAIL, "fire:0", [HIT, attack(THEM, 12), *EVEN_CLASH], "struck"),
        (
            WAVERING,
            "fire:0",
            [HIT, attack(THEM, 12), *EVEN_CLASH, break_test(US, 1), break_test(THEM, 1)],
            "surrendered",
        ),
        ({}, "surrender", [], "surrendered"),
    ],
)
def test_ships_that_are_beaten_together_do_not_take_each_other(both, actions, dice, fate):
    battle = play_round(boarding(both, both), actions, actions, dice=dice)
    assert (fates(battle), result(battle)) == ([fate, fate], ("both-beaten", 0, 0))


def test_two_leaderless_crews_fight_on():
    assert result(play_round(boarding(LEADERLESS, LEADERLESS), dice=EVEN_CLASH)) is None


def test_a_leaderless_crew_still_takes_one_that_it_outnumbers():
    battle = boarding(LEADERLESS | {"sailors": 60})
    assert fates(play_round(battle, dice=EVEN_CLASH)) == ["fighting", "captured"]


@pytest.mark.parametrize("third", [None, {"range": "extreme"}])
def test_a_crew_does_not_surrender_to_the_ship_that_it_has_just_defeated(third):
    battle = boarding({"sailors": 9}, FRAIL | {"sailors": 27}, third=third)
    play_round(battle, "fire:0", dice=[HIT, *clash(11, 10)])
    assert fates(battle)[:2] == ["fighting", "captured"]


def test_its_own_prize_does_not_hold_a_ship_whose_nerve_fails():
    battle = boarding(WAVERING, FRAIL, third={})
    play_round(battle, "fire:0", third="fire:0", dice=[HIT, attack(THIRD, 12), *EVEN_CLASH, break_test(US, 1)])
    assert (fates(battle), condition(battle, US, "broken")) == (["fighting", "captured", "fighting"], True)


def test_a_ship_that_is_overrun_by_one_enemy_does_not_take_the_other():
    battle = boarding(them={"sailors": 6}, third=GRAPPLED | {"sailors": 60})
    play_round(battle, dice=[*clash(10, 11), crew_battle(US, 14), crew_battle(THIRD, 10)])
    assert fates(battle) == ["captured", "fighting", "fighting"]


def test_a_ship_pressed_into_surrender_by_one_enemy_does_not_fight_the_others_crew():
    battle = boarding({"breaks": True, "integrity": 2}, third=officers("captain"))
    dice = [officer_action(THIRD, 12), break_test(US, 1, DISADVANTAGE)]
    assert fates(play_round(battle, "fire:0", third="press-the-advantage", dice=dice))[US] == "captured"
