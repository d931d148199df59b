import pytest
from support.hybrid_positions import (
    HIT,
    MISS,
    NATURAL_20,
    THEM,
    US,
    attack,
    battery,
    choices,
    condition,
    critical,
    damage_control,
    flooding_save,
    gun,
    guns,
    helm,
    helm_shock_save,
    officer,
    orders_of,
    play_round,
    position,
    which_battery,
    who_falls,
)

from naval_env.core.dice import DISADVANTAGE, FLAT

SAVE_PASSED = flooding_save(US, 12)


def struck_by(face, us=None, dice=(), **keys):
    """Our ship after a critical from a gun too light to cost it Integrity."""
    return strike(position(us, guns(5, reload=0), **keys), face, dice)


def strike(battle, face, dice=()):
    return play_round(battle, them="fire:0", dice=[attack(THEM, 20), critical(THEM, face), *dice])


def steers(battle, modifier, edge=FLAT, their_lead=0, dice=()):
    """A round in which we contest the range, at this modifier and against this Speed Edge."""
    rolls = [helm(US, 10, edge, modifier), helm(THEM, 20, modifier=5 + their_lead), *dice]
    return play_round(battle, "flee", dice=rolls)


def test_the_criticals_switch_leaves_a_20_its_extra_integrity():
    assert condition(play_round(position(criticals=False), "fire:0", dice=[NATURAL_20]), THEM, "integrity") == 4


def test_ammunition_scattered_takes_the_largest_working_battery():
    battle = struck_by(1, {"batteries": [gun(30), gun(20, count=2, reload_boxes=1), gun(90, damage="damaged")]})
    assert [battery(battle, US, index, "scattered") for index in range(3)] == [False, True, False]


@pytest.mark.parametrize("boxes", [0, 1])
def test_scattered_ammunition_stops_reloading_and_firing_until_an_order_collects_it(boxes):
    battle = struck_by(1, guns(25, reload_boxes=boxes))
    assert not {"fire:0", "reload:0"} & choices(battle)
    play_round(battle, f"collect-ammunition:0 {'reload:0' * boxes} fire:0", dice=[MISS])
    assert not battery(battle, US, 0, "scattered")


@pytest.mark.parametrize("face", [1, 10])
@pytest.mark.parametrize("us", [guns(), guns(25, damage="disabled")])
def test_a_critical_with_no_battery_to_strike_does_nothing(face, us):
    assert struck_by(face, us).sheet()["ships"][US]["batteries"] == position(us).sheet()["ships"][US]["batteries"]


def test_a_fire_critical_first_burns_next_round():
    battle = struck_by(2)
    assert condition(battle, US, "integrity", "fires") == (6, ["new"])
    assert condition(play_round(battle), US, "integrity") == 5


def test_a_breach_critical_costs_handling_until_it_is_repaired():
    battle = steers(struck_by(3, dice=[SAVE_PASSED]), 4, dice=[SAVE_PASSED])
    steers(play_round(battle, "repair:breach", dice=[damage_control(US, 12)]), 5)


def test_a_second_breach_critical_floods_and_costs_handling_again():
    battle = strike(struck_by(3, dice=[SAVE_PASSED]), 3, [SAVE_PASSED])
    assert condition(battle, US, "breaches", "flooding") == (2, 1)
    steers(battle, 3, their_lead=1, dice=[SAVE_PASSED])


def test_other_breaches_cost_no_handling_and_are_repaired_last():
    battle = position({"breaches": 2, "critical_breaches": 1})
    play_round(battle, "repair:breach", dice=[damage_control(US, 12), SAVE_PASSED])
    steers(battle, 5, dice=[SAVE_PASSED])


@pytest.mark.parametrize(("grade", "knocked", "usual"), [("A", 0, 4), ("F", -1, -1)])
def test_knocked_off_course_makes_a_ship_class_e_or_worse_for_one_helm_phase(grade, knocked, usual):
    steers(steers(struck_by(4, {"maneuverability": grade}), 3 + knocked), 3 + usual)


def test_morale_shaken_costs_one_crew_quality_and_does_not_stack():
    battle = steers(strike(struck_by(5), 5), 4)
    assert condition(play_round(battle, "fire:0", dice=[attack(US, 19, modifier=2)]), US, "morale_shaken")


def test_a_ships_own_critical_ends_morale_shaken():
    battle = play_round(struck_by(5), "fire:0", dice=[NATURAL_20, critical(US, 4)])
    assert not condition(battle, US, "morale_shaken")


def test_a_20_against_the_crew_is_a_critical_hit_like_any_other():
    battle = play_round(struck_by(5), "fire:0:crew:grape", dice=[NATURAL_20, who_falls(THEM), critical(US, 6)])
    assert not condition(battle, US, "morale_shaken")
    assert condition(battle, THEM, "sailors", "integrity", "rigging_damaged") == (18, 6, True)


def test_criticals_in_the_same_round_leave_both_crews_shaken():
    dice = [NATURAL_20, attack(THEM, 20), critical(US, 5), critical(THEM, 5)]
    battle = play_round(position(), "fire:0", "fire:0", dice=dice)
    assert [condition(battle, side, "morale_shaken") for side in (US, THEM)] == [True, True]


def test_rigging_damaged_costs_speed():
    steers(struck_by(6), 5, their_lead=1)


@pytest.mark.parametrize(("grade", "handling"), [("A", 2), ("C", 0), ("E", -1)])
def test_rigging_tangled_costs_two_classes(grade, handling):
    steers(struck_by(7, {"maneuverability": grade}), 3 + handling)


@pytest.mark.parametrize("second", [6, 7])
@pytest.mark.parametrize(("first", "modifier", "their_lead"), [(6, 5, 3), (7, 3, 2)])
def test_any_second_rigging_result_disables_it_and_the_first_remains(first, second, modifier, their_lead):
    battle = position(them=guns(5, reload=0) | {"speed": 45})  # against our 15 or 20
    steers(strike(strike(battle, first), second), modifier, DISADVANTAGE, their_lead)
    assert "repair:rigging" not in choices(battle)


def test_a_repaired_result_does_not_count_toward_disabling():
    battle = strike(play_round(struck_by(6), "repair:rigging", dice=[damage_control(US, 12)]), 6)
    assert condition(battle, US, "rigging_damaged", "rigging_disabled") == (True, False)


def test_ship_shaken_costs_an_order_next_round_only():
    battle = struck_by(8)
    assert [orders_of(battle), orders_of(play_round(battle))] == [2, 3]


def test_two_ship_shaken_results_cost_two_orders():
    dice = [attack(THEM, 20), attack(THEM, 20), critical(THEM, 8), critical(THEM, 8)]
    assert orders_of(play_round(position(them=guns(5, 5)), them="fire:0 fire:1", dice=dice)) == 1


@pytest.mark.parametrize(("face", "steerer"), [(9, US), (8, THEM)])
def test_helm_shock_costs_the_next_helm_action_on_a_failed_save(face, steerer):
    battle = struck_by(9, dice=[helm_shock_save(US, face, modifier=3)])
    assert battle.to_move == steerer
    steers(play_round(battle), 5)


def test_a_hero_at_the_helm_makes_the_helm_shock_save():
    struck_by(9, {"officers": [officer("helm", modifier=6)]}, [helm_shock_save(US, 6, modifier=6)])


@pytest.mark.parametrize(("before", "after", "repairable"), [(1, 2, True), (2, 3, False), (3, 3, False)])
def test_further_helm_shocks_cost_two_handling_and_then_make_that_lasting(before, after, repairable):
    battle = steers(struck_by(9, {"helm_damage": before}, [helm_shock_save(US, 9)]), 3)
    assert condition(battle, US, "helm_damage") == after
    assert ("repair:helm" in choices(battle)) == repairable


@pytest.mark.parametrize(
    ("face", "damage"), [(1, ["disabled", "damaged", "damaged"]), (2, ["disabled", "sound", "disabled"])]
)
def test_weapon_damaged_picks_among_batteries_that_are_not_disabled(face, damage):
    us = {"batteries": [gun(damage="disabled"), gun(), gun(damage="damaged")]}
    battle = struck_by(10, us, [which_battery(US, face, dice="d2")])
    assert [battery(battle, US, index, "damage") for index in range(3)] == damage


def test_a_repaired_battery_fires_again():
    battle = play_round(struck_by(10), "repair:battery:0", dice=[damage_control(US, 12)])
    assert condition(play_round(battle, "fire:0", dice=[HIT]), THEM, "integrity") == 5


def test_penalties_to_handling_stack_without_a_floor():
    us = {"integrity": 1, "rigging_tangled": True, "helm_damage": 2, "breaches": 1, "critical_breaches": 1}
    steers(position(us), 3 - 1 - 2 - 1, dice=[SAVE_PASSED])
