import pytest
from support.hybrid_positions import (
    HIT,
    THEM,
    US,
    attack,
    break_test,
    condition,
    emergency_repair,
    guns,
    helm,
    play_round,
    position,
    result,
)


def wavering(integrity, salvo=25, **them):
    return position(guns(salvo, reload=0), {"breaks": True, "integrity": integrity} | them)


@pytest.mark.parametrize("holds", [True, False])
@pytest.mark.parametrize(("integrity", "salvo", "dc"), [(3, 25, 12), (2, 25, 15), (3, 50, 15)])
def test_battered_and_crippled_each_force_a_test_and_a_drop_past_both_only_one(integrity, salvo, dc, holds):
    battle = wavering(integrity, salvo)
    play_round(battle, "fire:0", dice=[HIT, break_test(THEM, dc - 4 + holds, modifier=3, dc=dc)])
    assert (condition(battle, THEM, "broken"), result(battle)) == (not holds, None)


@pytest.mark.parametrize(
    ("integrity", "keys"), [(4, {}), (3, {"breaks": False}), (1, {})], ids=["sound", "steadfast", "defeated"]
)
def test_no_other_ship_tests(integrity, keys):
    assert not condition(play_round(wavering(integrity, **keys), "fire:0", dice=[HIT]), THEM, "broken")


def test_each_threshold_tests_once_a_battle():
    battle = play_round(wavering(3), "fire:0", dice=[HIT, break_test(THEM, 20)])
    play_round(battle, them="emergency-repair", dice=[emergency_repair(THEM, 12)])
    assert condition(play_round(battle, "fire:0", dice=[HIT]), THEM, "integrity") == 2


def test_fire_damage_forces_the_test_in_the_same_round():
    assert condition(play_round(wavering(3, fires=["new"]), dice=[break_test(THEM, 8)]), THEM, "broken")


def test_a_broken_ship_may_only_run_evade_or_surrender():
    legal = position({"breaks": True, "integrity": 2, "broken": True}).legal()
    assert {name.split(":")[0] for name in legal} == {"flee", "parting-shot", "evade", "surrender"}


def test_a_second_failure_is_a_surrender():
    battle = play_round(wavering(3), "fire:0", dice=[HIT, break_test(THEM, 8)])
    play_round(battle, "fire:0", "evade", dice=[helm(THEM, 1), HIT, break_test(THEM, 11)])
    assert result(battle) == ("surrendered", 1, -1)


def test_a_ship_that_cannot_move_surrenders_at_its_first_failure():
    assert result(play_round(wavering(3, speed=0), "fire:0", dice=[HIT, break_test(THEM, 8)])) == ("surrendered", 1, -1)


def test_a_grappled_ship_surrenders_at_its_first_failure():
    battle = play_round(wavering(3), "grapple fire:0", dice=[helm(US, 11), helm(THEM, 10), HIT, break_test(THEM, 8)])
    assert result(battle) == ("captured", 1, -1)


def test_a_ship_whose_enemy_is_defeated_takes_no_test():
    battle = position({"integrity": 1}, {"breaks": True, "integrity": 3})
    assert result(play_round(battle, "fire:0", "fire:0", dice=[HIT, attack(THEM, 12)])) == ("struck", -1, 1)
