"""Who holds a station, and who rolls for it."""

import pytest
from support.hybrid_positions import (
    THEM,
    US,
    attack,
    choices,
    damage_control,
    fallen,
    guns,
    helm,
    hit_points,
    officer,
    officer_action,
    play_round,
    position,
    rally,
    said,
)

from naval_env import Battle
from naval_env.core.dice import DISADVANTAGE


def test_an_officer_steps_into_the_station_of_one_who_falls():
    battle = position({"officers": [officer("helm", modifier=8), officer("lookout", modifier=6)]}, guns(30))
    play_round(battle, them="fire:0:officer:helm", dice=[attack(THEM, 12, DISADVANTAGE)])
    assert said(battle, "steps") == ["Aboard Ship 0, the Lookout steps into the helm station."]
    for each in (Battle(battle.sheet(), dice="manual"), battle):
        play_round(each, "evade", dice=[helm(US, 1, modifier=6 + 2)])
        assert said(each, "6 from the officer who stepped in")


def test_the_successor_has_the_actions_of_both_stations_but_takes_one():
    battle = position({"officers": [fallen("captain"), officer("lookout")]})
    assert {"coordinate", "assess"} <= choices(battle)
    assert choices(battle, "coordinate") == choices(position())


@pytest.mark.parametrize(
    ("standing", "successor"),
    [
        ([officer("bosun", modifier=9), officer(modifier=5)], 5),
        ([officer("bosun", modifier=9), officer("gunnery", modifier=5), officer("gunnery", modifier=6)], 6),
        ([officer("bosun", "captain", modifier=9), officer("lookout", modifier=5)], 5),
        ([officer("bosun", modifier=5), officer("lookout", modifier=7)], 7),
    ],
    ids=["no station", "a shared station", "fewer stations", "the ablest"],
)
def test_the_freest_officer_steps_in(standing, successor):
    play_round(position({"officers": [fallen("helm"), *standing]}), "evade", dice=[helm(US, 1, modifier=successor + 2)])


@pytest.mark.parametrize(("modifier", "rolled"), [(7, 7), (1, 3)])
def test_a_successor_rolls_only_if_better_than_the_crew(modifier, rolled):
    us = {"officers": [fallen("helm", "gunnery", "bosun"), officer(modifier=modifier)], "helm_damage": 1}
    dice = [helm(US, 1, modifier=rolled + 2), damage_control(US, 1, modifier=rolled), attack(US, 1, modifier=rolled)]
    play_round(position(us), "evade repair:helm fire:0", dice=dice)


def test_a_station_that_nobody_held_stays_with_the_crew():
    battle = position({"officers": [fallen("bosun"), officer("lookout", modifier=9)]})
    assert "coordinate" not in choices(battle, "evade", dice=[helm(US, 1, modifier=3 + 2)])


def test_a_shot_at_a_station_strikes_whoever_has_stepped_in():
    battle = position(guns(12), {"officers": [fallen("captain"), officer("bosun")]})
    assert hit_points(play_round(battle, "fire:0:officer:captain", dice=[attack(US, 12, DISADVANTAGE)]), THEM) == [
        0,
        18,
    ]


@pytest.mark.parametrize("place", [0, 1])
def test_a_mate_with_no_modifier_takes_no_roll_from_a_better_hero(place):
    crew = [officer("helm", "gunnery", "bosun", modifier=7)]
    crew.insert(place, officer("helm", "gunnery", "bosun"))
    dice = [helm(US, 1, modifier=7 + 2), damage_control(US, 1, modifier=7), *[attack(US, 1, modifier=7)] * 2]
    us = guns(25, 25) | {"officers": crew, "helm_damage": 1}
    play_round(position(us), "evade repair:helm fire:0 fire:1", dice=dice)


@pytest.mark.parametrize("place", [0, 1])
def test_the_best_free_officer_at_a_station_takes_its_action(place):
    crew = [officer("captain", "lookout", modifier=7)]
    crew.insert(place, officer("captain", "lookout"))
    dice = [officer_action(US, 1, modifier=3)]
    dice.insert(1 - place, rally(US, 1, modifier=7))
    play_round(position({"officers": crew}), "rally:helm assess", dice=dice)


@pytest.mark.parametrize("mate", [officer(), officer(modifier=3)])
def test_an_idle_mate_keeps_no_better_hero_from_a_vacant_stations_rolls(mate):
    crew = [fallen("helm", "gunnery", "bosun", "captain"), mate, officer("lookout", modifier=7)]
    dice = [helm(US, 1, modifier=7 + 2), rally(US, 1, modifier=3)]  # the mate still has an action to give
    dice += [damage_control(US, 1, modifier=7), attack(US, 1, modifier=7)]
    play_round(position({"officers": crew, "helm_damage": 1}), "evade rally:attack repair:helm fire:0", dice=dice)


def test_a_hero_steers_and_shoots_at_their_own_station_though_the_crew_is_better():
    us = {"officers": [officer("helm", "gunnery", "bosun", modifier=1)], "helm_damage": 1}
    dice = [helm(US, 1, modifier=1 + 2), damage_control(US, 1, modifier=3), attack(US, 1, modifier=1)]
    play_round(position(us), "evade repair:helm fire:0", dice=dice)


def test_the_log_tells_of_no_shot_at_a_fallen_officer():
    battle = position(guns(12), {"officers": [fallen("captain"), officer("bosun")]})
    play_round(battle, "fire:0:officer:captain", dice=[attack(US, 12, DISADVANTAGE)])
    assert said(battle, "the officer at Ship 1's captain station")
    assert not said(battle, "Captain")
