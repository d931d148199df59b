"""What follows when the table marks something. The test ship has Integrity 6, 3 Orders and Crew Quality +3."""

import pytest
from support.hybrid_positions import (
    HIT,
    THEM,
    THIRD,
    US,
    attack,
    band,
    battery,
    boarding,
    break_test,
    condition,
    contact,
    deck_hazard,
    fates,
    flooding_save,
    guns,
    helm,
    mark,
    officer,
    officers,
    orders_of,
    play_round,
    play_until,
    position,
    result,
    said,
    who_falls,
)

from naval_env import Battle

NPC = {"breaks": True}


def giving_orders(us=None, them=None, third=None, plan="", **keys):
    """Ship 0 has given these Orders, and may give more."""
    return play_until(position(us, them, third, **keys), US, "orders", plan)


def reloaded(battle):
    return Battle(battle.sheet(), dice="manual")


def plan_of(battle, ship=US):
    return sorted(battle.sheet()["ships"][ship]["plan"])


@pytest.mark.parametrize("opening", [position, giving_orders])
def test_integrity_2_and_then_1_bring_break_tests_at_dc_12_and_15(opening):
    battle = mark(opening(None, NPC), THEM, break_test(THEM, 9, dc=12), integrity=2)
    mark(battle, THEM, break_test(THEM, 11, dc=15), integrity=1)
    assert condition(battle, THEM, "broken", "fate") == (True, "fighting")
    play_round(battle, them="evade" if opening is position else "", dice=[helm(THEM, 2)] * (opening is position))


def test_integrity_that_is_changed_on_a_sheet_brings_them_at_the_rounds_end():
    battle = position(None, NPC)
    for integrity, dc in ((2, 12), (1, 15)):
        sheet = battle.sheet()
        sheet["ships"][THEM]["condition"]["integrity"] = integrity
        battle = play_round(Battle(sheet, dice="manual"), dice=[break_test(THEM, 20, dc=dc)])


def test_a_drop_past_both_thresholds_is_one_test_and_healing_does_not_bring_it_back():
    battle = mark(position(None, NPC), THEM, break_test(THEM, 12, dc=15), integrity=1)
    mark(mark(battle, THEM, integrity=6), THEM, integrity=1)


def test_a_break_test_that_the_table_rolled_is_not_rolled_again():
    battle = mark(position(None, NPC), THEM, integrity=2, battered_tested=True, broken=True)
    assert condition(play_round(battle, them="evade", dice=[helm(THEM, 2)]), THEM, "broken")


def test_a_second_breach_floods_the_ship_and_a_third_does_not():
    battle = position()
    flooding = [condition(mark(battle, THEM, breaches=breaches), THEM, "flooding") for breaches in (1, 2, 3, 1, 2)]
    assert flooding == [0, 1, 1, 1, 2]
    assert result(battle) == ("foundered", 1, -1)


def test_a_marked_breach_is_saved_against_and_flooding_that_is_marked_with_it_stands():
    battle = mark(giving_orders(), THEM, flooding=0, breaches=2)
    assert condition(play_round(battle, dice=[flooding_save(THEM, 11)]), THEM, "flooding") == 1


def test_a_fire_from_this_rounds_hit_waits_a_round_and_an_earlier_one_burns():
    battle = mark(giving_orders(None, {"fires": ["new"]}), THEM, fires=2)
    for each in (battle, reloaded(battle))[::-1]:
        assert condition(play_round(each), THEM, "integrity") == 5
        assert sorted(condition(each, THEM, "fires")) == ["new", "spreading"]
    assert condition(play_round(mark(position(), THEM, fires=1)), THEM, "integrity") == 5


def test_the_newest_fire_is_the_one_that_is_taken_back():
    battle = mark(giving_orders(None, {"fires": ["escalated"]}), THEM, fires=2)
    assert condition(mark(battle, THEM, fires=1), THEM, "fires") == ["escalated"]


def test_a_fires_stage_is_marked_by_its_place_in_the_list():
    battle = mark(position(), THEM, fires=2, fire_stage_1="escalated")
    assert [each["value"] for each in battle.marks(THEM) if "stage" in each["name"]] == ["escalated", "new"]
    mark(battle, THEM, fire_stage_1="spreading")
    assert condition(mark(battle, THEM, fire_stage_0="new", fire_stage_1="new"), THEM, "fires") == ["new", "new"]


def test_skipping_the_helm_rolls_a_hazard_that_is_due():
    battle = mark(position(None, {"hazard_due": True}, hazards=True), US, deck_hazard(THEM, 5), skip_helm=True)
    assert (battle.sheet()["phase"], condition(battle, THEM, "overboard")) == ("orders", 1)


def test_skipping_the_orders_carries_none_out_and_the_rest_of_the_round_follows():
    battle = play_until(
        position(None, {"fires": ["new"]}, range="long"),
        US,
        "orders",
        "close fire:0",
        "evade",
        dice=[helm(US, 7), helm(THEM, 2)],
    )
    mark(battle, US, skip_orders=True)
    assert (battle.round, band(battle), condition(battle, THEM, "integrity")) == (2, "short", 5)
    assert battery(battle, US, 0, "reload_boxes") == 0


def test_a_hazard_that_is_skipped_past_takes_effect():
    battle = mark(
        position(officers("bosun") | {"hazard_due": True}, hazards=True), US, deck_hazard(US, 5), skip_helm=True
    )
    assert condition(mark(battle, US, skip_orders=True), US, "overboard") == 1


def test_one_of_two_enemies_at_0_leaves_at_the_end_of_a_round_that_goes_on():
    battle = mark(giving_orders(None, None, {"breaches": 1}, "target:second fire:0"), THEM, integrity=0)
    for each in (reloaded(battle), battle):
        play_round(each, them="fire:0", dice=[HIT, attack(THEM, 12), flooding_save(THIRD, 12)])
        assert (each.round, fates(each)) == (2, ["fighting", "struck", "fighting"])
        assert [condition(each, ship, "integrity") for ship in (US, THIRD)] == [5, 5]


def test_in_a_duel_the_losers_simultaneous_hits_can_still_be_entered():
    battle = mark(giving_orders(), THEM, integrity=0)
    assert battle.result is None
    mark(mark(battle, US, integrity=0), US, skip_orders=True)
    assert result(battle)[0] == "both-beaten"


def test_a_defeated_ship_makes_no_emergency_repair():
    battle = mark(giving_orders({"integrity": 3}, plan="emergency-repair"), US, integrity=0)
    assert result(play_round(battle)) == ("struck", -1, 1)


def test_in_the_helm_phase_a_beaten_ship_leaves_at_once_and_the_others_declare_again():
    assert result(mark(position(), THEM, integrity=0)) == ("struck", 1, -1)
    assert result(mark(position(), US, surrendering=True)) == ("surrendered", -1, 1)
    battle = mark(position({"declared": "ram"}, None, {}), THEM, integrity=0)
    assert (battle.to_move, battle.round, fates(battle)[THEM]) == (US, 1, "struck")


def test_a_declaration_that_is_no_longer_possible_is_made_again_with_those_after_it():
    battle = position({"declared": "ram"}, {"declared": "evade"}, {})
    assert mark(battle, THIRD, range="long").to_move == THIRD
    assert mark(battle, THEM, range="long").to_move == US
    assert len(said(battle, "declares again")) == 2


def test_a_crippled_ship_loses_one_of_three_orders():
    battle = giving_orders(guns(25, 25))
    battle.play("fire:0", "fire:1", "brace")
    assert plan_of(mark(battle, US, integrity=1)) == ["fire:0", "fire:1"]
    assert said(battle, "Order to Brace")
    play_round(battle, dice=[HIT, HIT])


def test_orders_that_are_yet_to_be_given_fall_and_rise_with_the_ships():
    battle = giving_orders(plan="fire:0")
    assert orders_of(mark(battle, US, integrity=1)) == 1
    assert orders_of(mark(battle, US, integrity=6)) == 2


def test_extreme_range_takes_a_fire_order_and_its_aim_and_the_officers_part():
    battle = giving_orders(officers("gunnery", "lookout"), plan="fire:0 aim:0 range-the-guns:0")
    assert (plan_of(mark(battle, THEM, range="extreme")), orders_of(battle)) == ([], 3)
    assert battle.sheet()["ships"][US]["officers"][0].get("action", "none") == "none"
    assert len(said(battle, "comes to nothing")) == 3


def test_casualties_fall_in_proportion_and_the_healed_return_to_the_sails_first():
    battle = mark(position({"marines": 20}), US, who_falls(US), casualties=10)
    assert condition(battle, US, "sailors", "marines") == (15, 15)
    assert condition(mark(battle, US, crew=37), US, "sailors", "marines") == (20, 17)


def test_an_officer_steps_in_for_one_who_is_marked_down():
    battle = position({"officers": [officer("helm"), officer("lookout")]})
    assert said(mark(battle, US, hit_points_0=0), "steps into the helm station")


def test_a_marked_grapple_makes_a_boarding_round_and_a_new_range_ends_it():
    battle = mark(position(range="long"), US, grappled=True)
    assert (band(battle), "fight" in battle.legal(), battle.sheet()["boarding_rounds"]) == ("short", True, 1)
    mark(battle, THEM, range="long")
    assert (contact(battle, "grappled"), "close" in battle.legal(), battle.sheet()["boarding_rounds"]) == (
        False,
        True,
        0,
    )
    assert result(mark(position(boarding="ends"), THEM, grappled=True))[0] == "grappled"


@pytest.mark.parametrize(("maneuver", "lost"), [("evade", "Evade"), ("parting-shot", "Parting Shot"), ("flee", "Flee")])
def test_a_marked_grapple_undoes_what_a_grappled_ship_cannot_do(maneuver, lost):
    battle = play_until(position(), US, "orders", maneuver, "hold-steady", dice=[helm(US, 7), helm(THEM, 1)])
    mark(battle, THEM, grappled=True)
    assert said(battle, "comes to nothing") == [f"Ship 0 is Grappled, so its {lost} comes to nothing."]
    assert band(play_round(battle, "fire:0", "fire:0", dice=[attack(US, 2), attack(THEM, 2)])) == "short"


def test_a_grappled_ship_that_breaks_gives_up():
    battle = mark(boarding(None, NPC), THEM, break_test(THEM, 8, dc=12), integrity=2)
    assert result(battle) == ("captured", 1, -1)


def test_a_critical_that_is_marked_in_the_orders_phase_bears_on_the_next_round():
    battle = reloaded(mark(giving_orders(), THEM, helm_lost=True, orders_lost=1))
    assert orders_of(battle, THEM) == 3
    assert orders_of(play_round(battle), THEM) == 2
    assert said(play_round(battle), "nobody at the helm")
