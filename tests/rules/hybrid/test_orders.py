import pytest
from support.hybrid_positions import (
    HIT,
    MISS,
    THEM,
    US,
    attack,
    battery,
    choices,
    condition,
    damage_control,
    emergency_repair,
    flooding_save,
    guns,
    helm,
    officer,
    orders_of,
    play_round,
    play_until,
    position,
    rescue,
)

from naval_env.core.dice import ADVANTAGE, DISADVANTAGE, FLAT


def test_a_sound_ship_at_long_range_has_only_these_orders():
    assert choices(position(range="long")) == {"fire:0", "brace", "shore-up", "done"}


def test_orders_are_a_hard_limit():
    battle = play_until(position(guns(25, 25, 25, 25)), US, "orders", "fire:0 fire:1")
    battle.play("fire:2")
    assert battle.to_move == THEM


def test_unspent_orders_are_lost():
    assert orders_of(play_round(position())) == 3


@pytest.mark.parametrize(
    ("us", "orders"),
    [
        ({"integrity": 2}, 4),
        ({"integrity": 1}, 3),
        ({"integrity": 1, "orders": 1}, 1),
        ({"max_integrity": 1}, 4),
        ({"sailors": 100}, 4),
        ({"sailors": 99}, 3),
        ({"sailors": 75}, 3),
        ({"sailors": 74}, 2),
        ({"sailors": 50}, 2),
        ({"sailors": 49}, 1),
        ({"sailors": 40, "automation": 60}, 4),
        ({"sailors": 29, "automation": 60}, 2),
        ({"sailors": 49, "marines": 100}, 1),
        ({"sailors": 50, "integrity": 1, "orders": 3}, 1),
        ({"sailors": 99, "integrity": 1, "orders_lost": 1}, 1),
    ],
)
def test_how_many_orders_a_ship_has(us, orders):
    assert orders_of(position({"orders": 4, "sailing_crew": 100} | us)) == orders


def test_lost_orders_can_leave_none_but_only_for_a_round():
    battle = position({"orders": 1, "orders_lost": 2})
    battle.play("hold-range", "hold-range")
    assert battle.to_move == THEM
    assert orders_of(play_round(battle)) == 1


@pytest.mark.parametrize(
    ("sailors", "edge", "their_lead"), [(15, FLAT, 0), (14, DISADVANTAGE, 0), (9, DISADVANTAGE, 2)]
)
def test_an_undercrewed_ship_steers_badly_and_then_slows(sailors, edge, their_lead):
    dice = [helm(US, 10, edge, 5), helm(THEM, 10, modifier=5 + their_lead)]
    play_round(position({"sailors": sailors}), "flee", dice=dice)


@pytest.mark.parametrize(("sailors", "mounts", "fires"), [(10, 3, True), (9, 3, False), (9, 2, True)])
def test_under_half_its_sailors_a_ship_cannot_work_a_three_mount_weapon(sailors, mounts, fires):
    assert ("fire:0" in choices(position({"sailors": sailors} | guns(25, mounts=mounts)))) == fires


@pytest.mark.parametrize("boxes", [0, 1])
def test_a_battery_without_crew_for_one_weapon_does_nothing_whatever_the_automation(boxes):
    us = guns(25, crew=3, reload_boxes=boxes, condition={"gunners": 2}) | {"automation": 20}
    assert not {"fire:0", "reload:0", "aim:0"} & choices(position(us))


@pytest.mark.parametrize(("gunners", "left"), [(6, 4), (5, 5)])
def test_a_battery_fires_the_weapons_that_it_can_crew(gunners, left):
    battle = position(guns(25, count=2, crew=3, condition={"gunners": gunners}))
    assert condition(play_round(battle, "fire:0", dice=[HIT]), THEM, "integrity") == left


def test_a_battery_gains_its_reload_boxes_and_clears_one_an_order():
    battle = play_round(position(guns(25, reload=3)), "fire:0", dice=[MISS])
    assert battery(battle, US, 0, "reload_boxes") == 3
    assert "fire:0" not in choices(battle, "reload:0 reload:0")
    assert battery(play_round(battle), US, 0, "reload_boxes") == 1


def test_a_battery_fires_in_the_round_that_it_is_reloaded():
    battle = play_round(position(guns(25, reload_boxes=2)), "reload:0 reload:0 fire:0", dice=[HIT])
    assert condition(battle, THEM, "integrity") == 5


def test_a_battery_fires_once_a_round_even_with_no_reload():
    assert not {"fire:0", "fire:0:helm", "reload:0"} & choices(position(guns(25, count=2, reload=0)), "fire:0")


@pytest.mark.parametrize(
    ("traits", "gunners", "reload", "boxes"),
    [(["efficient"], 8, 2, 1), (["efficient"], 7, 2, 2), ([], 8, 2, 2), (["efficient"], 8, 0, 0)],
)
def test_an_efficient_battery_with_twice_its_crew_gains_a_box_less(traits, gunners, reload, boxes):
    battle = position(
        guns(25, count=2, crew=2, reload=reload, traits=traits, gunners=8, condition={"gunners": gunners})
    )
    assert battery(play_round(battle, "fire:0", dice=[MISS]), US, 0, "reload_boxes") == boxes


def test_aim_helps_one_battery_for_one_round():
    battle = position(guns(25, 25, reload=0))
    play_round(battle, "fire:0 fire:1 aim:1", dice=[attack(US, 2, FLAT), attack(US, 2, ADVANTAGE)])
    play_round(battle, "fire:1", dice=[attack(US, 2, FLAT)])


@pytest.mark.parametrize(("given", "legal"), [("", False), ("fire:0", True), ("fire:0 aim:0", False)])
def test_aim_follows_a_fire_order_and_does_not_stack(given, legal):
    assert ("aim:0" in choices(position(), given)) == legal


@pytest.mark.parametrize(("face", "repaired"), [(12, True), (11, False)])
@pytest.mark.parametrize(
    ("order", "key", "before", "after"),
    [
        ("repair:rigging", "rigging_damaged", True, False),
        ("repair:rigging", "rigging_tangled", True, False),
        ("repair:helm", "helm_damage", 1, 0),
        ("repair:helm", "helm_damage", 2, 1),
    ],
)
def test_damage_control_clears_one_result(order, key, before, after, face, repaired):
    battle = play_round(position({key: before}), order, dice=[damage_control(US, face, modifier=3)])
    assert condition(battle, US, key) == (after if repaired else before)


@pytest.mark.parametrize(("dice", "left"), [([damage_control(US, 12), HIT], 5), ([damage_control(US, 11)], 6)])
def test_a_damaged_battery_fires_only_if_its_repair_succeeds(dice, left):
    battle = position(guns(25, damage="damaged"))
    assert "fire:0" not in choices(battle)
    assert condition(play_round(battle, "repair:battery:0 fire:0", dice=dice), THEM, "integrity") == left


def test_a_damaged_battery_may_reload():
    assert "reload:0" in choices(position(guns(25, damage="damaged", reload_boxes=1)))


def test_nothing_disabled_or_merely_shaken_can_be_repaired():
    us = {"rigging_damaged": True, "rigging_disabled": True, "helm_damage": 3, "morale_shaken": True}
    assert choices(position(us | guns(25, damage="disabled", reload_boxes=1))) == {"brace", "shore-up", "done"}


def test_a_repair_may_be_ordered_several_times_and_the_spare_tries_are_lost():
    battle = position({"breaches": 1, "flooding": 1})
    play_round(battle, "repair:breach " * 3, dice=[damage_control(US, 11), damage_control(US, 12)])
    assert condition(battle, US, "breaches", "flooding") == (0, 1)


@pytest.mark.parametrize(("bosun", "modifier"), [(6, 6), (1, 3)])
def test_the_better_of_bosun_and_crew_makes_repairs(bosun, modifier):
    battle = position({"officers": [officer("bosun", modifier=bosun)], "helm_damage": 1, "integrity": 4})
    dice = [emergency_repair(US, 2, modifier=modifier), damage_control(US, 2, modifier=modifier)]
    play_round(battle, "repair:helm emergency-repair", dice=dice)


@pytest.mark.parametrize("order", ["shore-up", "bilge-pumps"])
def test_shoring_or_pumps_give_advantage_on_this_rounds_flooding_save(order):
    battle = position({"breaches": 1, "upgrades": ["bilge-pumps"]})
    assert not {"shore-up", "bilge-pumps"} & choices(battle, order)
    play_round(battle, dice=[flooding_save(US, 12, ADVANTAGE)])
    play_round(battle, dice=[flooding_save(US, 12, FLAT)])


def test_bilge_pumps_need_the_upgrade():
    assert "bilge-pumps" not in choices(position({"breaches": 1}))


@pytest.mark.parametrize(("face", "integrity"), [(12, 4), (11, 3)])
def test_emergency_repair_has_one_try_a_battle_and_costs_a_supply(face, integrity):
    battle = position({"integrity": 3, "supply": 2})
    play_round(battle, "emergency-repair", dice=[emergency_repair(US, face, modifier=3)])
    assert (condition(battle, US, "integrity"), battle.sheet()["ships"][US]["supply"]) == (integrity, 1)
    assert "emergency-repair" not in choices(battle)


@pytest.mark.parametrize(
    ("us", "given"),
    [({}, ""), ({"integrity": 3, "supply": 0}, ""), ({"integrity": 3, "supply": 2}, "emergency-repair")],
)
def test_emergency_repair_needs_damage_and_supply_and_is_ordered_once(us, given):
    assert "emergency-repair" not in choices(position(us), given)


def test_a_patch_lifts_the_crippled_penalties():
    battle = position({"integrity": 1})
    play_round(battle, "evade emergency-repair", dice=[helm(US, 1, modifier=4), emergency_repair(US, 12)])
    assert orders_of(battle, US, "evade", dice=[helm(US, 1, modifier=5)]) == 3


@pytest.mark.parametrize(("face", "overboard"), [(10, 0), (9, 1)])
def test_a_rescue_is_a_routine_check_at_the_lowered_crew_quality(face, overboard):
    battle = play_round(position({"overboard": 1}), "rescue", dice=[rescue(US, face, modifier=2)])
    assert condition(battle, US, "overboard") == overboard


def test_raised_deck_nets_keep_a_ship_from_grappling_until_they_are_lowered():
    battle = play_round(position({"upgrades": ["deck-nets"]}), "raise-nets")
    assert not {"grapple", "grapple:prepared"} & set(battle.legal())
    assert "grapple" in play_round(battle, "lower-nets").legal()
