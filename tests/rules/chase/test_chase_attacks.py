"""Gunnery, and the attacks that need no volley."""

import pytest
from support.chase_positions import (
    HIT,
    MISS,
    allowed,
    armed,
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

SQUADRON = {"mounts": 5} | now(in_force=["launch-attack"])
HARPOONED = armed("harpoon", 2) | now(harpoons=2)
GALLEY = {"propelled_by": "oars", "ram": {"max_hit_points": 100}}
QUARRY, PURSUER = {"heading": "away"}, {"heading": "toward"}


def test_fire_attacks_with_each_weapon_and_spends_its_shot():
    battle = give("fire:0", [12, 17, 11], {"crew_quality": 2} | armed("ballista", 2, attack_bonus=1))
    assert (hulls(battle), statistic(battle, 0, "weapons")[0]["ammunition"]) == ((300, 283), 18)


def test_a_natural_20_doubles_the_dice():
    assert hulls(give("fire:0", [20, [10] * 6, 1]))[1] == 240


def test_each_hit_must_reach_the_damage_threshold():
    assert hulls(give("fire:0", [HIT, 14, HIT, 15], bess={"damage_threshold": 15}))[1] == 285


def test_long_range_gives_disadvantage_and_nothing_reaches_beyond_it():
    assert hulls(give("fire:0", [(HIT, MISS), (HIT, 15), 9], distance=400))[1] == 291
    assert not allowed("fire:0", distance=800)


def test_shots_across_the_surface_have_disadvantage():
    assert hulls(give("fire:0", [(HIT, MISS)] * 2, bess={"submersible": True} | now(submerged=True)))[1] == 300


def test_a_weapon_needs_ammunition_and_hit_points():
    assert hulls(give("fire:0", [HIT, 9], armed("ballista", 2, ammunition=1)))[1] == 291
    assert not allowed("fire:0", armed("ballista", ammunition=0))
    assert not allowed("fire:0", now(weapons=[{"hit_points": 0}]))


def test_focus_fire_is_one_attack_with_advantage():
    assert hulls(give("focus-fire:0", [(MISS, HIT), 20]))[1] == 280


def test_only_reload_fires_a_component_again_and_it_takes_a_second_officers_turn():
    battle = position(dice=[MISS, MISS, HIT, 10, MISS])
    assert "reload:0" not in battle.legal()
    battle.play("fire:0", "pass")
    assert "fire:0" not in battle.legal()
    play(battle, "reload:0", *["pass"] * 7)
    assert (hulls(battle)[1], battle.to_move, battle.sheet()["turn"]) == (290, 1, "surgeon")
    assert not allowed("reload:0", now(weapons=[{"volleys": 2}]))
    assert not allowed("reload:0", {"officers": {"captain": {}}} | now(weapons=[{"volleys": 1}]))


def test_split_your_targets_shares_a_volley_with_the_squadron():
    battle = give("split-your-targets:0", [13, 12, HIT, 9, MISS], armed("ballista", 3), SQUADRON)
    assert condition(battle, 1, "squadron", "hit_points") == (38, 291)
    assert not allowed("split-your-targets:0")
    assert not allowed("split-your-targets:0", armed("ballista"), SQUADRON)


def test_target_squadron_adds_two_dice_and_needs_a_ballista_or_a_harpoon():
    battle = give("target-squadron:0", [13, [10] * 5], bess=SQUADRON, distance=800)
    assert condition(battle, 1, "squadron", "in_force") == (0, [])
    assert not allowed("target-squadron:0", armed("catapult"), SQUADRON)


@pytest.mark.parametrize(("dice", "lost"), [([17], 0), ([18, (6, 3)], 9)])
def test_kill_them_all_is_against_the_helms_armor_class(dice, lost):
    assert casualties(give("kill-them-all:0", dice)) == (0, lost)


def test_maximum_casualties_kills_one_for_every_5_damage():
    assert casualties(give("maximum-casualties:0", [18, 19])) == (0, 3)


def test_target_component_has_advantage_or_else_hits_the_hull_with_disadvantage():
    battle = give("target-component:0:propulsion", [10, (MISS, 12), 25, (MISS, MISS)])
    assert (condition(battle, 1, "propulsion", "hit_points"), speeds(battle)) == ((75, 300), (40, 35))
    battle = give("target-component:0:propulsion", [9, (HIT, 15), 25, (HIT, 14)])
    assert condition(battle, 1, "propulsion", "hit_points") == (100, 275)
    assert not allowed("target-component:0:ram")


@pytest.mark.parametrize(("check", "faces"), [(14, 4), (13, 3)])
def test_weighted_shot_adds_a_die_on_a_check(check, faces):
    assert hulls(give("weighted-shot:0", [check, HIT, [10] * faces, MISS]))[1] == 300 - 10 * faces


@pytest.mark.parametrize(
    ("action", "furthest", "beyond", "anne", "bess"),
    [
        ("kill-them-all:0", 100, 200, {}, {}),
        ("maximum-casualties:0", 100, 200, {}, {}),
        ("target-component:0:helm", 300, 400, {}, {}),
        ("weighted-shot:0", 200, 300, {}, {}),
        ("fire:0", 400, 800, armed("catapult", ammunition=0) | now(improvised_shots=1), {}),
        ("sacrifice-to-the-gods", 200, 300, {}, {}),
        ("ram-them", 50, 100, {}, {}),
        ("ramming-speed", 100, 200, GALLEY, {}),
        ("a-little-surprise", 400, 800, QUARRY, PURSUER),
        ("distraction", 100, 200, {}, {}),
        ("strafe-the-decks:0", 0, 50, {}, {}),
    ],
)
def test_an_order_has_its_reach(action, furthest, beyond, anne, bess):
    assert [allowed(action, anne, bess, distance=feet) for feet in (furthest, beyond)] == [True, False]


def test_improvised_shot_finds_two_of_3d10():
    battle = before("improvised-shot", armed("catapult", ammunition=0), dice=[12, HIT, (10, 10, 10)])
    play(battle, "improvised-shot", "pass", "fire:0")
    assert (hulls(battle)[1], condition(battle, 0, "improvised_shots")) == (270, 1)
    assert not allowed("improvised-shot")


def test_old_sea_bones_helps_one_attack_on_a_sea_creature():
    creature = {"challenge_rating": 9}
    assert condition(give("old-sea-bones", [13], bess=creature), 0, "in_force") == []
    assert condition(give("old-sea-bones", [14], bess=creature), 0, "in_force") == ["old-sea-bones"]
    battle = give("fire:0", [(MISS, HIT), [10] * 5, HIT, [10] * 3], now(in_force=["old-sea-bones"]), creature)
    assert hulls(battle)[1] == 220
    assert not allowed("old-sea-bones")


def test_old_sea_bones_is_not_spent_on_the_creatures_squadron_or_crew():
    anne, creature = (
        now(in_force=["old-sea-bones"]),
        {"challenge_rating": 9, "mounts": 9} | now(in_force=["launch-attack"]),
    )
    battle = give("split-your-targets:0", [HIT, [10] * 3, (MISS, HIT), [10] * 5], anne, creature)
    assert condition(battle, 1, "squadron", "hit_points") == (60, 250)
    for action, dice in (("target-squadron:0", [MISS, MISS]), ("kill-them-all:0", [MISS])):
        assert condition(give(action, dice, anne, creature), 0, "in_force") == ["old-sea-bones"]


def test_no_surgeon_restores_sacrificed_hands():
    battle = pass_until(give("sacrifice-to-the-gods", [15, [5] * 8], now(casualties=1)), 1, turn="surgeon")
    assert [action for action in battle.legal() if action.startswith("butchers-work")] == ["butchers-work:1"]


def test_a_sacrifice_costs_two_hands_and_quality_and_starts_a_large_fire():
    battle = give("sacrifice-to-the-gods", [15, [5] * 8])
    assert (condition(battle, 1, "hit_points", "fire"), quality(battle)) == ((260, 4), -1)
    assert "Two hands of Anne are lost with the rowboat, which leaves 38." in battle.log
    battle = give("sacrifice-to-the-gods", [14])
    assert (condition(battle, 0, "casualties", "detached"), quality(battle)) == ((0, 2), -1)
    assert not allowed("sacrifice-to-the-gods", now(sacrifices=1))


def test_a_harpoon_embeds_even_below_the_threshold_and_comes_free_if_the_gap_grows():
    assert condition(give("fire:0", [HIT, 2], armed("harpoon"), {"damage_threshold": 10}), 0, "harpoons") == 1
    assert [condition(end_round(HARPOONED, {"speed": feet}), 0, "harpoons") for feet in (35, 40, 45)] == [2, 2, 0]
    assert not allowed("rip-it-open", armed("harpoon"))


def test_rip_it_open_is_against_the_targets_size():
    battle = give("rip-it-open", [13, [10] * 4], HARPOONED, {"size": 8})
    assert (hulls(battle)[1], condition(battle, 0, "harpoons")) == (260, 0)
    battle = give("rip-it-open", [12, (9, 9)], HARPOONED, {"size": 8})
    assert (hulls(battle)[1], condition(battle, 0, "weapons")[0]["hit_points"]) == (300, 32)


def test_drag_it_down_slows_both_ships_for_a_round():
    battle = give("drag-it-down", [11, 10], HARPOONED | {"speed": 45})
    assert speeds(battle) == (5, 0)
    assert (distance(pass_until(battle, 2)), speeds(battle)) == (0, (45, 40))
    battle = give("drag-it-down", [10, 10, 20], HARPOONED)
    assert (speeds(battle), condition(battle, 0, "weapons")[0]["hit_points"]) == ((40, 40), 30)


def test_the_drag_ends_when_the_harpoons_come_out():
    battle = play(position(HARPOONED, dice=[11, 10, HIT, 5]), "drag-it-down", "pass", "rip-it-open")
    assert speeds(battle) == (40, 40)
    assert "standing" not in condition(battle, 0, "captain")


@pytest.mark.parametrize(("strength", "hull"), [(13, 260), (12, 220)])
def test_ram_them_hurts_both_ships_and_both_crews(strength, hull):
    battle = give("ram-them", [15, [5] * 16, strength, 7, 4], bess={"size": 8}, distance=50)
    assert (hulls(battle), casualties(battle), speeds(battle), distance(battle)) == ((hull, 220), (4, 7), (0, 20), 0)


def test_a_ram_may_miss_and_needs_a_ship_that_heads_in():
    assert hulls(give("ram-them", [14], distance=50)) == (300, 300)
    assert not allowed("ram-them", QUARRY, distance=50)


def test_a_ram_takes_full_speed_a_hull_and_clear_decks():
    assert allowed("ram-them", now(hit_points=1), distance=0)
    for hindrance in (now(hit_points=0), now(way="starting"), now(in_force=["board"])):
        assert not allowed("ram-them", hindrance, distance=0)


def test_ramming_speed_strikes_from_50_feet_and_locks_the_ships():
    battle = before("ramming-speed", GALLEY, dice=[15, [5] * 20, [5] * 10])
    battle.play("ramming-speed")
    assert speeds(battle) == (70, 40)
    play(pass_until(battle, 2))
    assert (hulls(battle), condition(battle, 0, "ram"), speeds(battle)) == ((300, 200), 50, (0, 0))
    assert (distance(battle), battle.sheet()["hold"]) == (0, "locked")
    assert not allowed("ramming-speed", GALLEY | {"propelled_by": "sails"})
    assert not allowed("ramming-speed", GALLEY | {"ram": None})


def test_a_charge_that_misses_or_never_arrives_stops_the_ship():
    battle = end_round(GALLEY | now(ramming_speed=2), dice=[14, 2])
    assert (speeds(battle)[0], condition(battle, 0, "stalled"), "get-us-moving" in battle.legal()) == (0, 2, False)
    assert condition(end_round(GALLEY | now(ramming_speed=2), {"speed": 70}), 0, "ramming_speed") == 1
    assert condition(end_round(GALLEY | now(ramming_speed=1), {"speed": 70}, [3]), 0, "stalled") == 3


@pytest.mark.parametrize("wrecked", [{"propulsion": 0}, {"helm": 0}, {"ram": 0}, {"way": "stopped"}])
def test_a_charge_fails_if_the_ship_can_no_longer_ram(wrecked):
    battle = end_round(GALLEY | now(ramming_speed=1, **wrecked), PURSUER, [3], distance=50)
    assert (hulls(battle), condition(battle, 0, "stalled")) == ((300, 300), 3)


def test_a_charge_fails_with_a_hull_at_0_or_a_fight_on_the_decks():
    holed = end_round(GALLEY | now(ramming_speed=1, hit_points=0), dice=[20, 3], distance=50)
    boarded = end_round(GALLEY | now(ramming_speed=1), now(in_force=["board"]), [MISS, 10, 12, 3], distance=0)
    assert [(hulls(battle)[1], condition(battle, 0, "stalled")) for battle in (holed, boarded)] == [(300, 3)] * 2


def test_a_crew_that_its_frenzy_has_killed_does_not_ram():
    battle = end_round(GALLEY | {"crew": 4} | now(ramming_speed=2, insanity=1), dice=[4], distance=50)
    assert (hulls(battle), battle.result.payoffs) == ((300, 300), (-1, 1))


@pytest.mark.parametrize(
    ("dice", "left"),
    [
        ([HIT, 100, 50, HIT, 120, 50], (180, 200)),
        ([HIT, 100, 50, MISS, 1], (300, 200)),
        ([MISS, 1, HIT, 100, 50], (200, 300)),
    ],
)
def test_ships_that_charge_each_other_both_strike(dice, left):
    galley = GALLEY | PURSUER | now(ramming_speed=2)
    battle = end_round(galley, galley, dice)
    assert (hulls(battle), battle.sheet()["hold"]) == (left, "locked")


@pytest.mark.parametrize(
    ("anne", "bess"),
    [
        ({}, {"submersible": True} | now(submerged=True)),
        (now(first_mate={"standing": "evasive"}), {}),
        ({}, now(captain={"standing": "gnome-it"})),
        ({}, now(captain={"standing": "dead-stop"})),
    ],
    ids=["depth", "evasive", "gnome-it", "dead-stop"],
)
def test_what_hinders_an_attack_hinders_a_ram(anne, bess):
    battle = before("ram-them", anne, bess, [(HIT, MISS)], distance=50)
    assert "9%" in battle.explain("ram-them")  # 6 faces in 20, twice over
    assert hulls(play(battle, "ram-them")) == (300, 300)


def test_debris_slows_a_pursuer_until_the_distance_changes():
    battle = give("debris", [], QUARRY, PURSUER | {"speed": 45})
    assert (speeds(pass_until(battle, 2)), statistic(battle, 0, "supplies")) == ((40, 40), 3)
    assert speeds(end_round(QUARRY | now(in_force=["debris"]), PURSUER)) == (40, 40)
    assert not allowed("debris")


def test_a_little_surprise_is_the_bosuns_own_attack():
    bosun = {"officers": {"bosun": {"modifier": 5}}, "crew_quality": -5}
    assert hulls(give("a-little-surprise", [10, [6] * 4], QUARRY | bosun, PURSUER))[1] == 276


@pytest.mark.parametrize(("check", "left"), [(12, 3), (13, 4)])
def test_a_distraction_costs_the_enemy_an_order(check, left):
    assert condition(give("distraction", [check]), 1, "orders_left") == left


def test_a_squadron_attacks_each_round_for_a_d6_a_mount():
    assert condition(give("launch-attack", anne={"mounts": 5}), 0, "in_force") == ["launch-attack"]
    assert hulls(end_round({"mounts": 5} | now(in_force=["launch-attack"], squadron=31), dice=[15, [6] * 4]))[1] == 276
    assert not allowed("launch-attack")


def test_sparkling_lights_take_mounts_out_of_the_attack():
    battle = before("sparkling-lights", bess=SQUADRON, dice=[3, HIT, (6, 6)])
    battle.play("sparkling-lights")
    assert hulls(pass_until(battle, 2))[0] == 288


def test_a_mage_with_a_free_action_casts_an_attack_spell():
    battle = give("pass", [15, [5] * 4], {"attack_spells": 1}, turn="mage")
    assert (condition(battle, 1, "hit_points", "fire"), statistic(battle, 0, "attack_spells")) == ((280, 1), 0)
    assert statistic(give("wind", [], {"attack_spells": 1}), 0, "attack_spells") == 1  # a standard action


def test_a_ward_hinders_the_next_spell_attack():
    battle = play(before("ward", bess={"attack_spells": 2}, dice=[14, (HIT, MISS)]), "ward", "pass")
    assert condition(battle, 0, "hit_points", "in_force") == (300, [])
    assert not allowed("ward")
