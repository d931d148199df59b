import pytest
from support.hybrid_positions import (
    HIT,
    NATURAL_20,
    THEM,
    US,
    attack,
    battery,
    choices,
    condition,
    critical,
    damage_control,
    emergency_repair,
    flooding_save,
    guns,
    helm,
    orders_of,
    play_round,
    position,
    result,
    who_falls,
)

from naval_env.core.dice import DISADVANTAGE
from naval_env.rules.hybrid.ships import speed

SAVE_PASSED, SAVE_FAILED = flooding_save(THEM, 12), flooding_save(THEM, 11)


@pytest.mark.parametrize(("armor", "left"), [(3, (1, 6)), (2, (0, 6)), (1, (0, 5))])
def test_armor_integrity_goes_first_and_does_not_recover(armor, left):
    battle = play_round(position(guns(50), {"max_armor_integrity": armor}), "fire:0", dice=[HIT])
    assert condition(play_round(battle), THEM, "armor_integrity", "integrity") == left


def test_losing_armor_alone_brings_no_state():
    battle = position(guns(100), {"max_integrity": 2, "max_armor_integrity": 3, "breaks": True})
    play_round(battle, "fire:0", dice=[HIT]).play("hold-range")
    assert "surrender" not in battle.legal()


def test_armor_does_not_stop_a_critical():
    battle = play_round(position(them={"max_armor_integrity": 5}), "fire:0", dice=[NATURAL_20, critical(US, 2)])
    assert condition(battle, THEM, "integrity", "fires") == (6, ["new"])


@pytest.mark.parametrize(
    ("us", "modifier", "orders"),
    [
        ({"integrity": 2}, 5, 3),
        ({"integrity": 1}, 4, 2),
        ({"integrity": 1, "maneuverability": "F"}, 2, 2),
        ({"max_integrity": 1}, 5, 3),
    ],
)
def test_battered_costs_nothing_and_crippled_an_order_and_a_class(us, modifier, orders):
    assert orders_of(position(us), US, "evade", dice=[helm(US, 1, modifier=modifier)]) == orders


def test_three_damage_opens_a_breach_only_after_armor():
    battle = play_round(position(guns(100), {"max_armor_integrity": 1}), "fire:0", dice=[HIT])
    assert condition(battle, THEM, "integrity", "breaches") == (4, 0)


def test_three_damage_from_two_hits_opens_no_breach():
    battle = play_round(position(guns(50, 25)), "fire:0 fire:1", dice=[HIT, HIT])
    assert condition(battle, THEM, "integrity", "breaches") == (3, 0)


@pytest.mark.parametrize(("salvos", "dice"), [((25, 100), [SAVE_PASSED]), ((100, 25), [])])
def test_hits_land_in_the_order_of_the_batteries(salvos, dice):
    battle = play_round(position(guns(*salvos), {"max_armor_integrity": 1}), "fire:0 fire:1", dice=[HIT, HIT, *dice])
    assert condition(battle, THEM, "breaches") == len(dice)


def test_three_damage_opens_a_breach_in_a_ship_with_less_to_lose():
    battle = play_round(position(guns(100), {"integrity": 1}), "fire:0", dice=[HIT, SAVE_PASSED])
    assert condition(battle, THEM, "integrity", "breaches") == (0, 1)


@pytest.mark.parametrize(("face", "flooding"), [(10, 0), (9, 1)])
def test_a_breach_forces_a_constitution_save_at_once(face, flooding):
    battle = position(guns(100), {"constitution": 5})
    play_round(battle, "fire:0", dice=[HIT, flooding_save(THEM, face, modifier=5)])
    assert condition(battle, THEM, "flooding") == flooding


def test_a_second_breach_floods_at_once():
    battle = play_round(position(guns(100), {"breaches": 1}), "fire:0", dice=[HIT, SAVE_PASSED])
    assert condition(battle, THEM, "breaches", "flooding") == (2, 1)


def test_a_third_breach_adds_no_flooding_and_no_further_save():
    battle = play_round(position(guns(100), {"breaches": 2, "flooding": 1}), "fire:0", dice=[HIT, SAVE_PASSED])
    assert condition(battle, THEM, "breaches", "flooding") == (3, 1)


def test_a_second_open_breach_floods_again_after_a_repair():
    battle = position(guns(100), {"breaches": 2, "flooding": 1})
    play_round(battle, "fire:0", "repair:breach", dice=[damage_control(THEM, 12), HIT])
    assert result(battle) == ("foundered", 1, -1)


def test_a_heavy_hit_and_its_breach_critical_are_two_breaches():
    battle = play_round(position(guns(50)), "fire:0", dice=[NATURAL_20, critical(US, 3), SAVE_PASSED])
    assert condition(battle, THEM, "breaches", "critical_breaches", "flooding") == (2, 1, 1)


def test_a_foundering_ship_has_no_integrity_or_speed_whatever_its_armor():
    battle = position(them={"breaches": 1, "max_armor_integrity": 3})
    assert result(play_round(battle, dice=[SAVE_FAILED])) is None
    assert result(play_round(battle, dice=[SAVE_FAILED])) == ("foundered", 1, -1)
    assert condition(battle, THEM, "flooding", "integrity") == (2, 0)
    assert speed(battle.state, battle.state.ships[THEM]) == 0


def test_a_fire_left_alone_escalates_and_then_opens_one_breach():
    battle = position(them={"max_integrity": 20, "damage_threshold": 25})
    play_round(battle, "fire:0", dice=[NATURAL_20, critical(US, 2)])
    course = [condition(battle, THEM, "integrity", "breaches")]
    for dice in ([], [], [SAVE_PASSED], [SAVE_PASSED]):
        course.append(condition(play_round(battle, dice=dice), THEM, "integrity", "breaches"))
    assert course == [(18, 0), (17, 0), (16, 0), (14, 1), (12, 1)]


@pytest.mark.parametrize("stage", ["new", "spreading", "escalated", "burned-through"])
def test_a_contained_fire_does_nothing_and_stays_as_it_is(stage):
    battle = play_round(position({"fires": [stage]}), "contain-fire")
    assert condition(battle, US, "integrity", "breaches", "fires") == (6, 0, [stage])


def test_containment_lasts_one_round():
    battle = play_round(play_round(position({"fires": ["new"]}), "contain-fire"))
    assert condition(battle, US, "integrity", "fires") == (5, ["spreading"])


def test_fires_are_separate_and_the_worst_is_contained_first():
    battle = play_round(position({"fires": ["new", "spreading", "escalated"]}), "contain-fire")
    assert condition(battle, US, "integrity", "fires") == (4, ["spreading", "escalated", "escalated"])


def test_an_old_fire_burns_in_the_round_that_a_new_one_is_lit():
    battle = play_round(position(guns(5), {"fires": ["new"]}), "fire:0", dice=[NATURAL_20, critical(US, 2)])
    assert condition(battle, THEM, "integrity", "fires") == (5, ["new", "spreading"])


def test_a_ship_has_three_fires_at_most():
    battle = position(guns(5), {"fires": ["new"] * 3})
    play_round(battle, "fire:0", "contain-fire " * 3, dice=[NATURAL_20, critical(US, 2)])
    assert condition(battle, THEM, "fires") == ["new"] * 3


def test_armor_absorbs_fire():
    battle = play_round(position({"fires": ["new"], "max_armor_integrity": 1}))
    assert condition(battle, US, "armor_integrity", "integrity") == (0, 6)


def test_by_the_book_a_fire_cannot_be_put_out():
    assert "extinguish-fire" not in choices(position({"fires": ["new"]}))


@pytest.mark.parametrize(("face", "left"), [(12, (5, ["spreading"])), (11, (4, ["spreading", "escalated"]))])
def test_the_extinguish_switch_lets_a_crew_put_out_its_worst_fire(face, left):
    battle = position({"fires": ["new", "spreading"]}, extinguish=True)
    play_round(battle, "extinguish-fire", dice=[damage_control(US, face)])
    assert condition(battle, US, "integrity", "fires") == left


def _survivors(salvo, face):
    battle = position(guns(salvo), {"sailors": 50, "marines": 30} | guns(25, count=10, crew=2))
    play_round(battle, "fire:0:crew", dice=[attack(US, 12, DISADVANTAGE), who_falls(THEM, face=face)])
    return (*condition(battle, THEM, "sailors", "marines"), battery(battle, THEM, 0, "gunners"))


@pytest.mark.parametrize("face", [1, 100])
def test_casualties_fall_in_proportion(face):
    assert _survivors(100, face) == (45, 27, 18)


@pytest.mark.parametrize(
    ("faces", "left"), [((1, 20), (50, 30, 19)), ((21, 50), (50, 29, 20)), ((51, 100), (49, 30, 20))]
)
def test_a_single_casualty_falls_on_each_part_of_the_crew_with_its_share_of_the_d100(faces, left):
    assert [_survivors(10, face) for face in faces] == [left, left]


def test_each_lost_point_is_owed_in_hull_segments_even_if_patched():
    battle = position({"integrity": 3}, {"max_armor_integrity": 1, "hull_segment": 70}, round_limit=1)
    battle = play_round(battle, "emergency-repair fire:0", dice=[emergency_repair(US, 12), NATURAL_20, critical(US, 4)])
    ours, theirs = battle.result.tallies
    assert (ours["integrity_lost"], ours["repair_liability"], theirs["repair_liability"]) == (2, 3 * 50, 70)


def test_a_ship_never_owes_more_than_its_whole_hull():
    battle = position(guns(50), {"integrity": 1})
    play_round(battle, "fire:0", "emergency-repair", dice=[emergency_repair(THEM, 12), HIT])
    assert battle.result.tallies[THEM]["repair_liability"] == 6 * 50
