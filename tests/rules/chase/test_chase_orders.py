"""The orders that move, protect and mend a ship."""

import pytest
from support.chase_positions import (
    HIT,
    MISS,
    allowed,
    before,
    casualties,
    condition,
    distance,
    end_round,
    give,
    hulls,
    now,
    pass_until,
    play,
    position,
    quality,
    speeds,
    statistic,
)

DIVER = {"submersible": True}
SUBMERGED = DIVER | now(submerged=True)
QUARRY, PURSUER = {"heading": "away"}, {"heading": "toward"}
SURE_FOOTED = [14] * 6

# Movement


@pytest.mark.parametrize(
    ("action", "dc", "anne", "gain", "later"),
    [
        ("rig-for-speed", 10, {}, 5, 5),
        ("lighten-the-load:cargo", 12, {"cargo": 2}, 5, 5),
        ("launch-scout", 14, {"mounts": 2}, 5, 0),
        ("read-the-wind", 10, {}, 10, 0),
        ("control-currents", 10, SUBMERGED, 10, 0),
    ],
)
def test_a_check_adds_speed_for_its_time(action, dc, anne, gain, later):
    assert speeds(give(action, [dc - 1], anne))[0] == 40
    battle = give(action, [dc], anne)
    assert speeds(battle)[0] == 40 + gain
    assert speeds(pass_until(battle, 2, 1, "surgeon"))[0] == 40 + later
    assert distance(battle) == 50


@pytest.mark.parametrize(
    ("action", "anne"),
    [
        ("rig-for-speed", now(in_force=["rig-for-speed"])),
        ("lighten-the-load:cargo", {"cargo": 1}),
        ("lighten-the-load:supplies", {"supplies": 1}),
        ("launch-scout", {"mounts": 1}),
        ("read-the-wind", {"propelled_by": "oars"}),
        ("control-currents", DIVER),
        ("invisible-workforce", {}),
        ("wind", {"winds": 0}),
        ("insanity", now(insanity=2)),
        ("dive", {}),
        ("surface", DIVER),
        ("get-us-moving", {}),
        ("collect-flotsam", {}),
        ("gnome-it", {}),
        ("hide", {}),
        ("hoist-the-colors", {"charisma": 2}),
        ("rally-for-pay:5", {"gold": 199}),
        ("rally-for-pay:10", {"gold": 400} | now(rally=1)),
        ("invigorating-tonic", {"medical": 0}),
        ("invigorating-tonic", now(in_force=["invigorating-tonic"])),
        ("butchers-work:3", now(casualties=2)),
        ("lay-on-hands", {"lay_on_hands": 4} | now(casualties=2)),
        ("heal-up:captain", {}),
        ("heal-up:captain", {"officers": {"surgeon": {}}}),
        ("rest-in-a-bottle", {}),
        ("disrupting-hex", {}),
        ("put-that-out", {}),
        ("faster", now(hit_points=0)),
        ("jury-rig:hull", {"supplies": 0} | now(hit_points=1)),
        ("all-hands-on-deck:3", {"supplies": 2} | now(hit_points=1)),
        ("all-hands-on-deck:3", now(hit_points=1, orders_left=2)),
        ("ship-mending:hull", {"mendings": 0} | now(hit_points=1)),
    ],
)
def test_an_order_is_refused_without_what_it_needs(action, anne):
    assert not allowed(action, anne)


def test_lightening_the_load_leaves_flotsam_which_costs_speed_to_collect():
    battle = give("lighten-the-load:supplies", [12])
    assert (statistic(battle, 0, "supplies"), battle.sheet()["flotsam"]) == (2, 1)
    for check, supplies in ((12, 5), (11, 4)):
        battle = give("collect-flotsam", [check], flotsam=1)
        assert (statistic(battle, 0, "supplies"), speeds(battle)[0]) == (supplies, 20)


def test_faster_strains_the_hull_past_its_threshold():
    battle = give("faster", [(1, 2)], {"damage_threshold": 15})
    assert (speeds(battle)[0], hulls(battle)[0]) == (45, 297)
    assert speeds(pass_until(battle, 2))[0] == 40


def test_the_mage_keeps_up_one_working_for_ten_rounds():
    battle = give("wind")
    assert (speeds(battle)[0], statistic(battle, 0, "winds"), condition(battle, 0, "concentration")) == (50, 1, 10)
    assert speeds(give("invisible-workforce", [], {"propelled_by": "oars"} | now(in_force=["wind"])))[0] == 60
    assert [speeds(end_round(now(in_force=["wind"], concentration=left)))[0] for left in (2, 1)] == [50, 40]


def test_insanity_adds_speed_and_an_order_and_then_kills():
    battle = before("insanity", dice=[2, 7])
    battle.play("insanity")
    assert (speeds(battle)[0], condition(battle, 0, "orders_left")) == (45, 4)
    assert condition(pass_until(battle, 2), 0, "orders_left", "casualties") == (5, 0)
    assert (condition(pass_until(battle, 3), 0, "orders_left", "casualties"), speeds(battle)[0]) == ((4, 7), 40)


def test_a_stopped_ship_makes_10_feet_and_then_full_speed():
    battle = give("get-us-moving", [], now(way="stopped"))
    assert (speeds(battle)[0], speeds(pass_until(battle, 2))[0]) == (10, 40)


def test_a_slowed_ship_may_stop_in_the_next_round():
    battle = play(position(), "reduce-speed", "pass")
    assert (speeds(battle)[0], "reduce-speed" in battle.legal()) == (10, False)
    assert speeds(play(pass_until(battle, 2), "reduce-speed"))[0] == 0


@pytest.mark.parametrize(("check", "heading"), [(8, "away"), (7, "toward")])
def test_club_hauling_turns_the_ship_and_hurts_either_way(check, heading):
    battle = give("club-hauling", [check, (5, 6)], {"dexterity": 2})
    assert (statistic(battle, 0, "heading"), hulls(battle)[0]) == (heading, 289)


def test_a_dead_stop_hurts_hull_crew_and_officers_and_breaks_concentration():
    battle = give("dead-stop", [13, 3, [2] * 5, 14, 14, 14, 13, 6, 14, 14], now(in_force=["wind"]))
    assert (speeds(battle)[0], condition(battle, 0, "hit_points", "casualties", "in_force")) == (0, (290, 3, []))
    assert condition(battle, 0, "mage")["hit_points"] == 24


def test_a_dead_stop_hinders_the_pursuer_who_gains_three_positions():
    battle = before("dead-stop", QUARRY, PURSUER, [14, 4, *SURE_FOOTED, (HIT, MISS), (HIT, MISS)], distance=200)
    assert distance(pass_until(play(battle, "dead-stop", "fire:0"), 2)) == 0
    battle = before("dead-stop", QUARRY, PURSUER, [14, 4, *SURE_FOOTED] * 2, distance=200)
    assert distance(pass_until(play(battle, "dead-stop", "dead-stop"), 2)) == 200


@pytest.mark.parametrize(("dice", "fooled"), [([15, 13], True), ([15, 14], False), ([14], False)])
def test_a_feint_needs_deception_and_a_failed_insight(dice, fooled):
    shots = [(HIT, MISS) if fooled else MISS] * 2
    assert hulls(play(before("gnome-it", QUARRY, PURSUER, dice + shots), "gnome-it", "fire:0"))[0] == 300


@pytest.mark.parametrize(
    ("action", "anne"), [("dive", DIVER | {"strength": 3}), ("surface", SUBMERGED | {"dexterity": 3})]
)
@pytest.mark.parametrize(("check", "orders"), [(7, 4), (6, 0)])
def test_a_bungled_change_of_depth_costs_the_next_rounds_orders(action, anne, check, orders):
    battle = pass_until(give(action, [check], anne), 2, 1, "surgeon")
    assert condition(battle, 0, "submerged", "orders_left") == (action == "dive", orders)


def test_10_feet_underwater_is_50_on_the_surface():
    assert distance(give("surface", [10], SUBMERGED, distance=10)) == 50


# Buffs


@pytest.mark.parametrize(("dice", "lost"), [([12, HIT, 9, (5, 5)], 7), ([11, HIT, 9], 9)])
def test_brace_takes_2d10_off_damage_to_the_crew(dice, lost):
    assert casualties(play(position(dice=dice), "brace", "kill-them-all:0")) == (lost, 0)


def test_evasive_adds_armor_and_hinders_the_ships_own_shots_until_the_captains_next_turn():
    battle = position(dice=[14, 16, 17, 10, (HIT, MISS), (HIT, MISS), 15, 10, MISS])
    battle.play("evasive", "fire:0", "fire:0")
    assert hulls(battle) == (290, 300)
    assert hulls(play(pass_until(battle, 2, 1), "fire:0")) == (280, 300)


def test_a_hidden_ship_freezes_the_battle_once():
    battle = give("hide", [15, 2], bess={"speed": 45}, hiding_spot=True)
    assert "fire:0" not in battle.legal()
    assert (distance(pass_until(battle, 3)), "fire:0" in battle.legal(), "hide" in battle.legal()) == (100, True, False)
    assert condition(give("hide", [14], hiding_spot=True), 0, "hidden") == 0


def test_only_the_ranking_officer_hides_and_from_an_aquatic_ship_only_in_a_storm():
    assert not allowed("hide", turn="first-mate", hiding_spot=True)
    assert allowed("hide", now(captain={"hit_points": 0}), turn="first-mate", hiding_spot=True)
    assert [allowed("hide", bess=DIVER, hiding_spot=True, storm=storm) for storm in (False, True)] == [False, True]


def test_false_colors_hold_the_enemys_fire_until_the_ship_attacks():
    battle = position(dice=[13, MISS, MISS])
    battle.play("hoist-the-colors")
    assert "fire:0" not in battle.legal()
    assert "fire:0" in play(battle, "pass", "fire:0").legal()
    assert "fire:0" in give("hoist-the-colors", [14]).legal()
    assert "hoist-the-colors" not in give("fire:0", [MISS, MISS]).legal()


@pytest.mark.parametrize(
    ("action", "dice", "gain", "store", "left"),
    [
        ("rally-for-pay:5", [], 1, "gold", 300),
        ("rally-for-pay:10", [], 2, "gold", 100),
        ("invigorating-tonic", [], 1, "medical", 1),
        ("protection-of-magics", [13], 1, "medical", 2),
        ("protection-of-magics", [12], 0, "medical", 2),
    ],
)
def test_crew_quality_is_bought_for_the_battle(action, dice, gain, store, left):
    battle = pass_until(give(action, dice, {"gold": 500}), 2, 1, "surgeon")
    assert (quality(battle), statistic(battle, 0, store)) == (gain, left)


@pytest.mark.parametrize(("check", "lost"), [(14, 2), (13, 6)])
def test_butchers_work_is_harder_for_each_hand(check, lost):
    battle = give("butchers-work:4", [check], now(casualties=6))
    assert (casualties(battle)[0], statistic(battle, 0, "medical")) == (lost, 1)


def test_a_paladin_restores_a_d4_but_no_more_than_were_lost():
    battle = give("lay-on-hands", [4], {"lay_on_hands": 12} | now(casualties=3))
    assert (casualties(battle)[0], statistic(battle, 0, "lay_on_hands"), statistic(battle, 0, "medical")) == (0, 7, 2)


def test_heal_up_heals_an_officer():
    assert condition(give("heal-up:bosun", [8], now(bosun={"hit_points": 5})), 0, "bosun")["hit_points"] == 13


def test_heal_up_brings_back_a_fallen_officer_who_then_gives_orders():
    battle = give("heal-up:captain", [6], now(captain={"hit_points": 0}))
    assert condition(battle, 0, "captain")["hit_points"] == 6
    assert "evasive" in pass_until(battle, 2).legal()


def test_exhaustion_hinders_checks_until_rest_in_a_bottle():
    tired = now(overexerted=True, captain={"exhaustion": 2})
    for action in ("brace", "evasive"):
        assert "standing" not in condition(give(action, [(HIT, MISS)], tired), 0, "captain")
    battle = give("rest-in-a-bottle", [], tired)
    assert (condition(battle, 0, "overexerted"), condition(battle, 0, "captain")["exhaustion"]) == (False, 2)
    assert condition(give("rest-in-a-bottle", [], now(captain={"exhaustion": 2})), 0, "captain")["exhaustion"] == 1


def test_a_disrupting_hex_gives_advantage_against_a_lasting_spell():
    assert quality(end_round(now(lasting_spell=15), dice=[16])) == -2
    battle = before("disrupting-hex", now(lasting_spell=15), dice=[15, (MISS, 17)])
    battle.play("disrupting-hex")
    assert quality(pass_until(battle, 2)) == 0


# Repairs


@pytest.mark.parametrize(("check", "level"), [(5, 3), (4, 4)])
def test_put_that_out_takes_a_level_off_a_fire(check, level):
    assert condition(give("put-that-out", [check], now(fire=4)), 0, "fire") == level


@pytest.mark.parametrize(("dice", "helm"), [([14, [4] * 5], 30), ([14, 50], 50), ([13], 10)])
def test_a_jury_rig_spends_a_supply_whether_or_not_it_works(dice, helm):
    battle = give("jury-rig:helm", dice, now(helm=10))
    assert (condition(battle, 0, "helm"), statistic(battle, 0, "supplies")) == (helm, 3)


def test_all_hands_spends_an_order_and_a_supply_for_each_2d10():
    battle = give("all-hands-on-deck:3", [[5] * 6], now(hit_points=100))
    assert (condition(battle, 0, "hit_points", "orders_left"), statistic(battle, 0, "supplies")) == ((130, 1), 1)


@pytest.mark.parametrize(("helm", "moved"), [(50, 30), (20, 20)])
def test_cannibalize_takes_two_turns_and_moves_no_more_than_there_is(helm, moved):
    battle = before("cannibalize", now(hit_points=100, helm=helm), dice=[[6] * 5])
    battle.play("cannibalize:helm")
    assert hulls(pass_until(battle, 2, 1, "first-mate"))[0] == 100
    play(battle, "pass")
    assert (battle.to_move, condition(battle, 0, "hit_points", "helm")) == (1, (100 + moved, helm - moved))


def test_ship_mending_repairs_a_d10():
    battle = give("ship-mending:propulsion", [7], now(propulsion=0))
    assert (condition(battle, 0, "propulsion"), statistic(battle, 0, "mendings")) == (7, 2)
