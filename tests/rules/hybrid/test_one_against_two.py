import pytest
from support.hybrid_positions import (
    EVEN_CLASH,
    HIT,
    MISS,
    THEM,
    THIRD,
    US,
    attack,
    band,
    battery,
    choices,
    condition,
    contact,
    crew_battle,
    cut_lines,
    guns,
    helm,
    initiative,
    officers,
    orders_of,
    play_round,
    play_until,
    position,
    result,
    watch_die,
)

from naval_env.core.dice import ADVANTAGE, DISADVANTAGE, FLAT

GRAPPLED = {"contact": {"grappled": True}}
LINES_CUT = {"contact": {"grappled": True, "lines_cut": True}}


def outnumbered(us=None, them=None, third=None, **keys):
    return position(us, them, third or {}, **keys)


def bands(battle):
    return band(battle, THEM), band(battle, THIRD)


def integrity(battle):
    return [condition(battle, side, "integrity") for side in (US, THEM, THIRD)]


@pytest.mark.parametrize(("best", "order"), [(11, [US, THEM, THIRD]), (9, [THEM, THIRD, US])])
def test_the_allies_declare_together_on_their_better_initiative(best, order):
    battle = outnumbered(declares_first=None)
    play_until(battle, order[0], "helm", dice=[initiative(US, 10), initiative(THEM, 1), initiative(THIRD, best)])
    for ship in order:
        assert battle.to_move == ship
        battle.play("hold-range")


def test_each_enemy_has_its_own_range():
    battle = outnumbered(guns(25, 25), third={"range": "long"})
    dice = [attack(US, 12, FLAT), attack(US, 2, DISADVANTAGE), attack(THEM, 2, FLAT), attack(THIRD, 12, DISADVANTAGE)]
    play_round(battle, "fire:0 target:second fire:1", "fire:0", "fire:0", dice)
    assert integrity(battle) == [5, 5, 6]


def test_one_roll_to_flee_meets_each_enemy_with_its_own_speed_edge():
    battle = outnumbered(them={"speed": 20}, range="long")
    play_round(battle, "flee", "close", "close", [helm(US, 10, modifier=7), helm(THEM, 11), helm(THIRD, 11)])
    assert bands(battle) == ("extreme", "short")


@pytest.mark.parametrize(("face", "reached"), [(7, "extreme"), (6, "long")])
def test_the_same_roll_is_a_plain_check_against_an_enemy_that_does_not_contest(face, reached):
    battle = outnumbered(range="long")
    play_round(battle, "flee", "hold-range", "evade", [helm(US, face), helm(THEM, 15), helm(THIRD, 1)])
    assert bands(battle) == ("long", reached)


def test_close_names_one_enemy_and_leaves_the_other_free():
    battle = outnumbered(range="long")
    play_round(battle, "close:second", "flee", "flee", [helm(THEM, 7, dc=12), helm(US, 11), helm(THIRD, 10)])
    assert bands(battle) == ("extreme", "short")


def test_evade_applies_to_both():
    dice = [helm(US, 7), attack(THEM, 2, DISADVANTAGE), attack(THIRD, 2, DISADVANTAGE)]
    play_round(outnumbered(), "evade", "fire:0", "fire:0", dice)


def test_the_lone_ship_resists_every_ram_and_grapple():
    battle = outnumbered()
    play_round(battle, "hold-range", "grapple", "ram", [helm(US, 10), helm(THEM, 9), helm(THIRD, 11)])
    assert (contact(battle, "grappled"), integrity(battle)) == (False, [5, 6, 5])


@pytest.mark.parametrize(
    ("token", "ours"),
    [("watching", [watch_die(US, 2), helm(US, 10, FLAT, 7)]), ("assessed", [helm(US, 12, ADVANTAGE)])],
)
def test_a_lookouts_help_against_the_second_enemy_reaches_the_one_roll(token, ours):
    battle = outnumbered({token: THIRD}, range="long")
    play_round(battle, "flee", "close", "close", [*ours, helm(THIRD, 11), helm(THEM, 13)])
    assert bands(battle) == ("short", "extreme")


def test_assess_helps_only_against_the_ship_that_was_assessed():
    battle = outnumbered(guns(25, 25) | {"assessed": THIRD})
    play_round(battle, "fire:0 target:second fire:1", dice=[MISS, attack(US, 2, ADVANTAGE)])


def test_a_battery_splits_its_weapons_for_an_order_each_and_reloads_as_one():
    battle = outnumbered(guns(25, count=3))
    play_round(battle, "fire:0 aim:0 target:second fire:0", dice=[attack(US, 12, ADVANTAGE), HIT])
    assert (integrity(battle), battery(battle, US, 0, "reload_boxes")) == ([6, 4, 5], 1)


def test_a_single_weapon_cannot_split():
    assert "fire:0" not in choices(outnumbered(), "fire:0 target:second")


def test_a_ship_grappled_by_one_enemy_gets_no_farther_from_the_other():
    battle = outnumbered(third={"range": "long"})
    dice = [helm(US, 10), helm(THEM, 11), helm(THIRD, 1), attack(US, 2, FLAT)]
    assert bands(play_round(battle, "parting-shot fire:0", "grapple", "hold-range", dice)) == ("short", "long")


def test_the_free_enemy_moves_unopposed_and_keeps_its_orders_during_a_boarding():
    battle = outnumbered(them=GRAPPLED, third={"range": "long"})
    assert [orders_of(battle, side) for side in (US, THEM, THIRD)] == [1, 1, 3]
    play_round(battle, third="close fire:0", dice=[helm(THIRD, 7, dc=12), attack(THIRD, 12, DISADVANTAGE), *EVEN_CLASH])
    assert (bands(battle), integrity(battle)) == (("short", "short"), [5, 6, 6])


def test_one_roll_breaks_away_from_one_enemy_and_resists_the_others_fresh_grapple():
    battle = outnumbered(them=LINES_CUT)
    play_round(battle, "break-away", "fight", "grapple", [helm(US, 10), helm(THEM, 9), helm(THIRD, 11)])
    assert [contact(battle, "grappled", ship=side) for side in (THEM, THIRD)] == [False, True]


@pytest.mark.parametrize(
    ("ours", "theirs", "dice", "held"),
    [
        ("break-away", "fight", [helm(US, 10), helm(THEM, 10), helm(THIRD, 9)], THEM),
        ("fight", "break-away", [helm(THEM, 11), helm(US, 10), helm(THIRD, 10)], THIRD),
    ],
)
def test_break_away_is_one_roll_against_both_enemies(ours, theirs, dice, held):
    battle = outnumbered(them=LINES_CUT, third=LINES_CUT)
    play_round(battle, ours, theirs, theirs, [*dice, crew_battle(US, 10), crew_battle(held, 10)])
    assert [side for side in (THEM, THIRD) if contact(battle, "grappled", ship=side)] == [held]


def test_cutting_the_lines_leaves_none_on_an_enemy_that_has_just_broken_away():
    dice = [helm(THIRD, 11), helm(US, 10), cut_lines(US, 12), crew_battle(US, 10, DISADVANTAGE), crew_battle(THEM, 10)]
    battle = play_round(outnumbered(them=GRAPPLED, third=LINES_CUT), "cut-lines", "fight", "break-away", dice)
    assert [contact(battle, "lines_cut", ship=side) for side in (THEM, THIRD)] == [True, False]


def test_cutting_one_enemys_lines_does_not_cut_the_others_fresh_ones():
    dice = [helm(US, 1), helm(THIRD, 10), cut_lines(US, 12), crew_battle(US, 10, DISADVANTAGE), crew_battle(THEM, 10)]
    battle = play_round(outnumbered(them=GRAPPLED), "cut-lines", "fight", "grapple", dice)
    assert [contact(battle, "lines_cut", ship=side) for side in (THEM, THIRD)] == [True, False]


def test_a_ship_boarded_by_both_fights_each_crew_in_turn():
    battle = outnumbered(them=GRAPPLED, third=GRAPPLED)
    play_round(battle, dice=[*EVEN_CLASH, crew_battle(US, 10, modifier=3), crew_battle(THIRD, 10, modifier=3)])


def test_prepare_for_contact_is_lost_if_no_boarding_follows():
    battle = outnumbered(officers("lookout"), {"integrity": 1})
    play_round(battle, "grapple fire:0 prepare-for-contact", dice=[helm(US, 11), helm(THEM, 10), HIT])
    play_round(battle, "grapple", dice=[helm(US, 11), helm(THIRD, 10)])
    play_round(battle, dice=[crew_battle(US, 10, FLAT), crew_battle(THIRD, 10)])


def test_the_battle_goes_on_against_the_remaining_enemy():
    battle = outnumbered(guns(25, reload=0), {"integrity": 1}, {"integrity": 1})
    assert result(play_round(battle, "fire:0", dice=[HIT])) is None
    assert result(play_round(battle, "fire:0", dice=[HIT])) == ("struck", 1, -1, -1)


def test_each_enemy_is_shaken_off_separately():
    battle = outnumbered(range="extreme")
    assert result(play_round(battle, "flee", dice=[helm(US, 10), helm(THEM, 9), helm(THIRD, 11)])) is None
    assert result(play_round(battle, "flee", dice=[helm(US, 10), helm(THIRD, 9)])) == ("escaped", -0.5, 0.5, 0.5)


def test_the_payoff_is_the_mean_over_both_enemies():
    battle = outnumbered(them={"integrity": 1}, third={"range": "extreme"})
    play_round(battle, "fire:0", third="flee", dice=[helm(THIRD, 7), HIT])
    assert result(battle) == ("escaped", (1 + 0.5) / 2, -0.75, -0.75)


def test_a_beaten_lone_ship_loses_whatever_it_did_before():
    battle = outnumbered({"integrity": 1}, {"integrity": 1})
    play_round(battle, "fire:0", third="fire:0", dice=[HIT, attack(THIRD, 12)])
    assert result(battle) == ("struck", -1, 1, 1)


def test_falling_together_with_the_last_enemy_is_a_draw():
    battle = outnumbered({"integrity": 1}, {"integrity": 1}, {"range": "extreme"})
    play_round(battle, third="flee", dice=[helm(THIRD, 7)])
    assert result(play_round(battle, "fire:0", "fire:0", dice=[HIT, attack(THEM, 12)])) == ("both-beaten", 0, 0, 0)


def test_a_grappled_ship_has_no_share_in_the_other_enemys_flight():
    battle = outnumbered(third={"range": "extreme"})
    play_round(battle, "flee", "grapple", "flee", [helm(US, 10), helm(THEM, 11), helm(THIRD, 7)])
    assert condition(battle, THIRD, "fate") == "escaped"


def test_allies_see_each_others_plans_but_not_the_enemys():
    battle = play_until(outnumbered(), THIRD, "orders", "fire:0", "brace")
    assert [entry.get("plan") for entry in battle.sheet(viewer=THIRD)["ships"]] == [None, ["brace"], []]
