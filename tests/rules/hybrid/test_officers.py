import pytest
from support.hybrid_positions import (
    EVEN_CLASH,
    HIT,
    MISS,
    THEM,
    US,
    attack,
    battery,
    break_test,
    choices,
    condition,
    contact,
    crew_battle,
    critical,
    damage_control,
    flooding_save,
    gun,
    guns,
    helm,
    helm_shock_save,
    officer,
    officer_action,
    officers,
    play_round,
    play_until,
    position,
    rally,
    rally_die,
    result,
    watch_die,
)

from naval_env.core.dice import ADVANTAGE, DISADVANTAGE, FLAT

CAPTAIN, GUNNERY, BOSUN, LOOKOUT = (officers(station) for station in ("captain", "gunnery", "bosun", "lookout"))
PASSED, FAILED, RALLIED = officer_action(US, 12), officer_action(US, 11), rally(US, 10)
WAVERING = {"breaks": True, "integrity": 2}
CALLED_HIT = attack(THEM, 19, DISADVANTAGE)
ACTIONS = {
    "helm": set(),
    "captain": {"rally", "coordinate", "press-the-advantage"},
    "gunnery": {"spot-the-fall", "range-the-guns"},
    "bosun": {"secure-the-ship", "drive-the-crews"},
    "lookout": {"assess", "watch-their-helm", "prepare-for-contact", "protect-a-station"},
}


def officer_actions(us):
    """Those on offer in a position where each could do something."""
    battle = position({"orders": 5, "batteries": [gun(), gun(reload_boxes=2)]} | us, WAVERING)
    legal = choices(battle, "grapple fire:0 aim:0 reload:1 brace", dice=[helm(US, 11), helm(THEM, 10)])
    return {name.split(":")[0] for name in legal} & set().union(*ACTIONS.values())


@pytest.mark.parametrize("station", ACTIONS)
def test_each_station_has_its_own_actions(station):
    assert officer_actions(officers(station)) == ACTIONS[station]


@pytest.mark.parametrize(
    "us",
    [{}, {"officers": [officer("captain", condition={"hit_points": 0})]}, CAPTAIN | {"blocked_stations": ["captain"]}],
    ids=["no officers", "fallen", "blocked"],
)
def test_an_empty_station_has_none(us):
    assert officer_actions(us) == set()


def test_an_officer_with_several_stations_has_all_their_actions_but_takes_one():
    us = {"officers": [officer("helm", "captain", "lookout")]}
    assert officer_actions(us) == ACTIONS["captain"] | ACTIONS["lookout"]
    assert choices(position(us), "assess") == choices(position())


def test_officer_actions_cost_no_order_and_return_each_round():
    battle = position(LOOKOUT | guns(25, reload=0) | {"orders": 1})
    for _ in range(2):
        play_round(battle, "fire:0 assess", dice=[FAILED, MISS])


def test_a_hero_rolls_their_own_modifier_beside_officers_who_roll_crew_quality():
    us = {"officers": [officer("gunnery", modifier=8), officer("lookout")], "morale_shaken": True}
    dice = [officer_action(US, 2, modifier=8), officer_action(US, 2, modifier=2), attack(US, 2, modifier=8)]
    play_round(position(us), "fire:0 spot-the-fall:0 assess", dice=dice)


def test_gunnery_officers_take_the_batteries_in_turn():
    us = guns(25, 25, 25) | {"officers": [officer("gunnery", modifier=6), officer("gunnery", modifier=9)]}
    dice = [officer_action(US, 2, modifier=9), *(attack(US, 2, modifier=each) for each in (6, 9, 6))]
    play_round(position(us), "fire:0 fire:1 fire:2 spot-the-fall:1", dice=dice)


def test_a_battery_has_one_gunnery_action_a_round():
    battle = position(guns(25, 25) | officers("gunnery", "gunnery"))
    legal = choices(battle, "fire:0 aim:0 fire:1 spot-the-fall:0")
    assert legal == {"spot-the-fall:1", "done"}


@pytest.mark.parametrize(("face", "die"), [(10, "attack"), (9, "none")])
def test_rally_has_one_try_a_battle(face, die):
    battle = play_round(position(CAPTAIN), "rally:attack", dice=[rally(US, face, modifier=3)])
    assert condition(battle, US, "rally_die") == die
    assert not any(name.startswith("rally") for name in choices(battle))


def test_two_captains_share_the_one_rally():
    assert "rally:helm" not in choices(position(officers("captain", "captain")), "rally:attack")


def test_rally_restores_one_lost_crew_quality():
    assert "rally:crew-quality" not in choices(position(CAPTAIN))
    battle = play_round(position(CAPTAIN | {"overboard": 2}), "rally:crew-quality", dice=[rally(US, 12, modifier=1)])
    assert condition(battle, US, "overboard") == 1


@pytest.mark.parametrize(("face", "shaken"), [(11, False), (10, True)])
def test_any_successful_rally_ends_morale_shaken(face, shaken):
    battle = play_round(position(CAPTAIN | {"morale_shaken": True}), "rally:helm", dice=[rally(US, face)])
    assert condition(battle, US, "morale_shaken") == shaken


@pytest.mark.parametrize("kind", ["helm", "attack", "crew"])
def test_rallys_die_goes_to_the_next_roll_of_its_kind_alone(kind):
    battle = play_round(position(CAPTAIN | guns(25, reload=0) | {"helm_damage": 1}), f"rally:{kind}", dice=[RALLIED])
    for helped in (kind, None):
        dice = []
        for name, roll, modifier in (("helm", helm, 5), ("crew", damage_control, 3), ("attack", attack, 3)):
            dice += [rally_die(US, 4)] * (name == helped) + [roll(US, 2, modifier=modifier + 4 * (name == helped))]
        play_round(battle, "evade repair:helm fire:0", dice=dice)


def test_rallys_die_for_the_crew_does_not_help_a_bosuns_own_check():
    battle = position({"officers": [officer("bosun", modifier=6)], "helm_damage": 1, "rally_die": "crew"})
    assert (
        condition(play_round(battle, "repair:helm", dice=[damage_control(US, 2, modifier=6)]), US, "rally_die")
        == "crew"
    )


@pytest.mark.parametrize(("action", "check"), [("rally:break", RALLIED), ("press-the-advantage", PASSED)])
@pytest.mark.parametrize(("integrity", "dc"), [(2, 12), (1, 15)])
def test_a_captain_can_force_a_break_test_at_disadvantage(action, check, integrity, dc):
    battle = position(CAPTAIN, WAVERING | {"integrity": integrity})
    play_round(battle, action, dice=[check, break_test(THEM, dc - 4, DISADVANTAGE, 3, dc)])
    assert condition(battle, THEM, "broken")


@pytest.mark.parametrize(
    ("them", "at", "legal"),
    [
        (WAVERING, "long", {"rally:break", "press-the-advantage"}),
        (WAVERING, "extreme", {"rally:break"}),
        (WAVERING | {"integrity": 3}, "long", set()),
        (WAVERING | {"breaks": False}, "long", set()),
    ],
)
def test_only_a_battered_npc_ship_can_be_cowed(them, at, legal):
    assert choices(position(CAPTAIN, them, range=at)) & {"rally:break", "press-the-advantage"} == legal


def test_only_a_success_uses_up_press_the_advantage():
    battle = play_round(position(CAPTAIN, WAVERING), "press-the-advantage", dice=[FAILED])
    play_round(battle, "press-the-advantage", dice=[PASSED, break_test(THEM, 20, DISADVANTAGE)])
    assert "press-the-advantage" not in choices(battle)


def test_a_ship_pressed_into_surrender_neither_fires_nor_is_fired_on():
    them = WAVERING | {"broken": True, "officers": [officer(attack={"damage": "9d10"})]}
    battle = position(CAPTAIN | guns(50) | {"integrity": 1}, them)
    dice = [helm(THEM, 1), PASSED, break_test(THEM, 1, DISADVANTAGE)]
    play_round(battle, "fire:0 press-the-advantage", "evade fire:0 attack:0", dice=dice)
    assert result(battle) == ("surrendered", 1, -1)
    assert [condition(battle, side, "integrity") for side in (US, THEM)] == [1, 2]


def test_a_ship_pressed_into_surrender_does_not_win_when_its_enemy_burns():
    battle = position(CAPTAIN | {"integrity": 1, "fires": ["new"]}, WAVERING | {"broken": True})
    play_round(battle, "press-the-advantage", "evade", dice=[helm(THEM, 1), PASSED, break_test(THEM, 1, DISADVANTAGE)])
    assert result(battle) == ("both-beaten", 0, 0)


@pytest.mark.parametrize(("presser", "rallier"), [(US, THEM), (THEM, US)])
def test_a_forced_break_test_follows_every_ships_officer_actions(presser, rallier):
    sides = {presser: CAPTAIN, rallier: CAPTAIN | WAVERING | {"morale_shaken": True}}
    actions = {presser: "press-the-advantage", rallier: "rally:helm"}
    checks = {presser: officer_action(presser, 12), rallier: rally(rallier, 11)}
    dice = [checks[US], checks[THEM], break_test(rallier, 9, DISADVANTAGE, modifier=3)]
    play_round(position(sides[US], sides[THEM]), actions[US], actions[THEM], dice=dice)


def test_coordinate_is_offered_though_no_order_needs_a_roll():
    battle = position(CAPTAIN | guns(25, reload_boxes=1))
    play_until(battle, US, "resolution", "coordinate reload:0 brace")
    assert set(battle.legal()) == {"withdraw:reload:0", "withdraw:brace", "done"}
    play_round(battle, "withdraw:brace fire:0", dice=[HIT])
    assert (condition(battle, US, "braced"), condition(battle, THEM, "integrity")) == (False, 5)


def test_coordinate_cannot_take_back_the_order_that_was_resolved():
    battle = play_until(position(CAPTAIN), US, "resolution", "coordinate brace fire:0")
    assert set(battle.legal()) == {"withdraw:fire:0", "done"}
    battle.play("done")
    assert battle.pending_roll.purpose == HIT.purpose


@pytest.mark.parametrize("orders", ["brace", "fire:0 fire:1"])
def test_coordinate_needs_one_order_resolved_and_another_unresolved(orders):
    battle = position(CAPTAIN | guns(25, 25))
    battle.play("hold-range", "hold-range", "coordinate", *orders.split(), "done", "done")
    assert battle.round == 2 or battle.pending_roll.purpose == HIT.purpose


def test_a_captain_who_lets_the_last_roll_pass_is_not_asked_again():
    battle = position(CAPTAIN | {"helm_damage": 1})
    play_until(battle, US, "resolution", "coordinate repair:helm brace shore-up", dice=[damage_control(US, 11)])
    battle.play("done")
    assert battle.round == 2


def test_coordinate_reassigns_one_unresolved_order_after_a_roll():
    battle = position(CAPTAIN | {"helm_damage": 1})
    play_until(battle, US, "resolution", "coordinate repair:helm fire:0 brace", dice=[damage_control(US, 11)])
    assert set(battle.legal()) == {"withdraw:fire:0", "withdraw:brace", "done"}
    play_round(battle, "withdraw:fire:0 repair:helm", dice=[damage_control(US, 12)])
    assert condition(battle, US, "helm_damage", "braced") == (0, True)


def test_coordinate_may_wait_for_a_later_roll():
    battle = position(CAPTAIN | {"helm_damage": 2})
    play_until(battle, US, "resolution", "coordinate repair:helm repair:helm brace", dice=[damage_control(US, 12)])
    play_round(battle, "done withdraw:brace fire:0", dice=[damage_control(US, 12), HIT])
    assert (condition(battle, US, "braced"), condition(battle, THEM, "integrity")) == (False, 5)


def test_coordinate_is_used_once():
    battle = position(CAPTAIN | {"helm_damage": 1})
    play_until(battle, US, "resolution", "coordinate repair:helm fire:0 brace", dice=[damage_control(US, 11)])
    battle.play("withdraw:fire:0", "repair:helm")
    battle.roll(11)
    assert battle.round == 2


@pytest.mark.parametrize(
    ("traits", "orders", "evading", "at", "edge"),
    [
        ([], "fire:0:helm", False, "short", FLAT),
        ([], "fire:0", True, "short", FLAT),
        (["artillery"], "fire:0", False, "short", FLAT),
        ([], "fire:0:helm aim:0", False, "short", ADVANTAGE),
        ([], "fire:0:helm", True, "short", DISADVANTAGE),
        (["artillery"], "fire:0", True, "short", DISADVANTAGE),
        ([], "fire:0", False, "long", DISADVANTAGE),
    ],
)
def test_spot_the_fall_ignores_one_disadvantage_other_than_range(traits, orders, evading, at, edge):
    battle = position(GUNNERY | guns(25, traits=traits), range=at)
    dice = [helm(THEM, 7 if evading else 6), PASSED, attack(US, 2, edge)]
    play_round(battle, f"{orders} spot-the-fall:0", "evade", dice=dice)


def test_a_failed_spot_the_fall_does_nothing():
    play_round(position(GUNNERY), "fire:0:helm spot-the-fall:0", dice=[FAILED, attack(US, 2, DISADVANTAGE)])


@pytest.mark.parametrize(
    ("action", "evade", "edge"), [("", 6, FLAT), ("range-the-guns:0", 6, ADVANTAGE), ("range-the-guns:0", 7, FLAT)]
)
def test_range_the_guns_lets_aim_remove_a_called_shots_disadvantage(action, evade, edge):
    play_round(position(GUNNERY), f"fire:0:helm aim:0 {action}", "evade", dice=[helm(THEM, evade), attack(US, 2, edge)])


@pytest.mark.parametrize(
    ("given", "action"), [("fire:0", "range-the-guns:0"), ("", "spot-the-fall:0"), ("", "secure-the-ship:helm")]
)
def test_an_action_that_builds_on_an_order_follows_it(given, action):
    assert action not in choices(position(officers("gunnery", "bosun")), given)


def _components(battle):
    return (*condition(battle, US, "rigging_damaged", "helm_damage"), battery(battle, US, 0, "damage"))


@pytest.mark.parametrize(
    ("component", "dice", "after"),
    [
        ("rigging", [helm_shock_save(US, 9)], (False, 1, "damaged")),
        ("helm", [], (True, 0, "damaged")),
        ("battery:0", [helm_shock_save(US, 9)], (True, 1, "sound")),
    ],
)
def test_secure_the_ship_spares_one_component_but_no_integrity(component, dice, after):
    battle = position(BOSUN, guns(50, 50, 50))
    shots = "fire:0:rigging fire:1:helm fire:2:battery:0"
    play_round(battle, f"brace secure-the-ship:{component}", shots, dice=[PASSED, *[CALLED_HIT] * 3, *dice])
    assert (_components(battle), condition(battle, US, "integrity")) == (after, 3)


@pytest.mark.parametrize(("check", "disabled"), [(PASSED, False), (FAILED, True)])
def test_secure_the_ship_ignores_only_the_first_result(check, disabled):
    dice = [check, attack(THEM, 20, DISADVANTAGE), critical(THEM, 6)]
    battle = play_round(position(BOSUN), "brace secure-the-ship:rigging", "fire:0:rigging", dice=dice)
    assert condition(battle, US, "rigging_damaged", "rigging_disabled") == (True, disabled)


def test_secure_the_ship_lapses_after_its_round():
    battle = play_round(position(BOSUN), "brace secure-the-ship:rigging", dice=[PASSED])
    assert condition(play_round(battle, them="fire:0:rigging", dice=[CALLED_HIT]), US, "rigging_damaged")


def test_secure_the_ship_is_lost_if_its_brace_is_reassigned():
    battle = position(officers("captain", "bosun") | {"helm_damage": 1})
    plan = "coordinate repair:helm brace secure-the-ship:rigging withdraw:brace shore-up"
    play_round(battle, plan, "fire:0:rigging", dice=[PASSED, damage_control(US, 12), CALLED_HIT])
    assert condition(battle, US, "rigging_damaged")


@pytest.mark.parametrize(("check", "boxes"), [(PASSED, 2), (FAILED, 3)])
def test_drive_the_crews_doubles_one_reload_order(check, boxes):
    battle = play_round(position(BOSUN | guns(25, reload_boxes=5)), "reload:0 reload:0 drive-the-crews:0", dice=[check])
    assert battery(battle, US, 0, "reload_boxes") == boxes


@pytest.mark.parametrize(("dice", "left"), [([PASSED, HIT], 5), ([FAILED], 6)])
def test_a_fire_order_that_relies_on_a_failed_drive_is_lost(dice, left):
    battle = play_round(position(BOSUN | guns(25, reload_boxes=2)), "reload:0 drive-the-crews:0 fire:0", dice=dice)
    assert condition(battle, THEM, "integrity") == left


def test_a_captain_can_coordinate_after_a_failed_drive():
    battle = position(officers("captain", "bosun") | guns(25, reload_boxes=2))
    play_round(battle, "coordinate reload:0 drive-the-crews:0 brace fire:0 withdraw:brace reload:0", dice=[FAILED, HIT])
    assert condition(battle, THEM, "integrity") == 5


def test_a_ship_drives_its_crews_once_a_round():
    battle = position(officers("bosun", "bosun") | guns(25, 25, reload_boxes=2))
    assert "drive-the-crews:1" not in choices(battle, "reload:0 reload:1 drive-the-crews:0")


@pytest.mark.parametrize(("check", "edge"), [(PASSED, ADVANTAGE), (FAILED, FLAT)])
def test_assess_helps_the_next_attack(check, edge):
    play_round(position(LOOKOUT | guns(25, 25)), "assess fire:0 fire:1", dice=[check, attack(US, 2, edge), MISS])


def test_assess_waits_for_an_opposed_helm_check():
    battle = play_round(position(LOOKOUT), "assess", dice=[PASSED])
    play_round(battle, "evade", dice=[helm(US, 1, FLAT)])
    for edge in (ADVANTAGE, FLAT):
        play_round(battle, "flee", dice=[helm(US, 1, edge), helm(THEM, 10)])


def test_watch_their_helm_adds_a_d4_to_next_rounds_contest_even_in_defence():
    battle = play_round(position(LOOKOUT), "watch-their-helm", dice=[PASSED])
    play_round(battle, them="grapple", dice=[watch_die(US, 3), helm(US, 8, modifier=8), helm(THEM, 10)])
    assert not contact(battle, "grappled")


def test_watch_their_helm_lapses_unused():
    battle = play_round(position(LOOKOUT), "watch-their-helm", dice=[PASSED])
    play_round(battle, "evade", dice=[helm(US, 1, modifier=5)])
    play_round(battle, "flee", dice=[helm(US, 1, modifier=5), helm(THEM, 10)])


def test_one_officer_action_helps_a_contest_and_the_others_keep():
    battle = position({"watching": THEM, "assessed": THEM, "rally_die": "helm"})
    for ours in (
        [watch_die(US, 2), helm(US, 1, FLAT, 7)],
        [helm(US, 1, ADVANTAGE, 5)],
        [rally_die(US, 3), helm(US, 1, FLAT, 8)],
    ):
        play_round(battle, "flee", dice=[*ours, helm(THEM, 10)])


def test_one_officer_action_helps_an_attack_and_the_others_go_to_later_ones():
    battle = position(GUNNERY | guns(25, 25, 25) | {"assessed": THEM, "rally_die": "attack"})
    dice = [PASSED, attack(US, 2, FLAT, 3), attack(US, 2, ADVANTAGE, 3), rally_die(US, 5), attack(US, 2, FLAT, 8)]
    play_round(battle, "fire:0:helm fire:1 fire:2 spot-the-fall:0", dice=dice)


def test_prepare_for_contact_helps_the_first_crew_battle_roll_after_a_grapple():
    assert "prepare-for-contact" not in choices(position(LOOKOUT))
    battle = play_round(position(LOOKOUT), "prepare-for-contact", "grapple", dice=[helm(US, 1), helm(THEM, 10)])
    play_round(battle, dice=[crew_battle(US, 10, ADVANTAGE), crew_battle(THEM, 10)])
    play_round(battle, dice=EVEN_CLASH)


@pytest.mark.parametrize("protected", ["helm", "gunnery", "bosun"])
def test_protect_a_station_gives_its_officer_half_cover_for_a_round(protected):
    stations = ("helm", "gunnery", "bosun")
    battle = position(officers("lookout", *stations), guns(25, 25, 25, reload=0))
    shots = " ".join(f"fire:{index}:officer:{station}" for index, station in enumerate(stations))
    for action, covered in ((f"protect-a-station:{protected}", protected), ("", None)):
        dice = [attack(THEM, 2, DISADVANTAGE, dc=17 if station == covered else 15) for station in stations]
        play_round(battle, action, shots, dice=dice)


def test_half_cover_does_not_protect_the_helm_itself():
    dice = [attack(THEM, 15, DISADVANTAGE, dc=18), helm_shock_save(US, 9, modifier=3)]
    play_round(position(officers("lookout", "helm")), "protect-a-station:helm", "fire:0:helm", dice=dice)


def test_a_bosuns_repairs_leave_their_action_free():
    battle = position({"officers": [officer("bosun", modifier=6)], "breaches": 1})
    dice = [officer_action(US, 2, modifier=6), damage_control(US, 2, modifier=6), flooding_save(US, 12, modifier=3)]
    play_round(battle, "repair:breach brace secure-the-ship:helm", dice=dice)
