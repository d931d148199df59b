import pytest
from support.hybrid_positions import (
    HIT,
    THEM,
    US,
    attack,
    band,
    battery,
    choices,
    condition,
    damage_control,
    guns,
    helm,
    officer_action,
    officers,
    play_round,
    play_until,
    position,
    result,
)

from naval_env.core.dice import DISADVANTAGE, FLAT
from naval_env.rules.hybrid.sequence import redraw


def test_a_round_rolls_helm_then_officers_then_orders_then_attacks():
    battle = position(officers("lookout") | {"helm_damage": 1})
    dice = [helm(US, 1), officer_action(US, 1), damage_control(US, 1), HIT]
    assert play_round(battle, "evade fire:0 repair:helm assess", dice=dice).round == 2


def test_attacks_use_the_range_at_the_start_of_the_round():
    dice = [helm(US, 12), helm(THEM, 10), attack(US, 2, DISADVANTAGE)]
    battle = play_round(position(range="long"), "close fire:0", dice=dice)
    assert band(battle) == "short"
    play_round(battle, "flee", "fire:0", dice=[helm(US, 12), helm(THEM, 10), attack(THEM, 2, FLAT)])
    assert band(battle) == "long"


def test_closing_to_short_allows_no_called_shot_in_the_same_round():
    assert "fire:0:rigging" not in choices(position(range="long"), "close", dice=[helm(US, 12), helm(THEM, 10)])


def test_a_ship_that_is_defeated_still_fires():
    battle = play_round(position(them={"integrity": 1}), "fire:0", "fire:0", dice=[HIT, attack(THEM, 12)])
    assert (condition(battle, US, "integrity"), result(battle)) == (5, ("struck", 1, -1))


def test_a_battery_that_is_hit_still_fires():
    dice = [attack(US, 12, DISADVANTAGE), attack(THEM, 12)]
    battle = play_round(position(), "fire:0:battery:0", "fire:0", dice=dice)
    assert (battery(battle, THEM, 0, "damage"), condition(battle, US, "integrity")) == ("damaged", 5)


def _after_our_plan(plan):
    battle = position(officers("captain", "lookout") | guns(25, 25) | {"helm_damage": 1})
    return play_until(battle, THEM, "orders", plan)


@pytest.mark.parametrize("plan", ["fire:0 aim:0 fire:1:helm", "repair:helm brace", "assess rally:attack"])
def test_the_enemy_learns_nothing_of_a_plan_before_it_commits(plan):
    idle, busy = _after_our_plan(""), _after_our_plan(plan)
    assert busy.sheet(viewer=US) != idle.sheet(viewer=US)
    assert busy.sheet(viewer=THEM) == idle.sheet(viewer=THEM)
    assert (busy.history, busy.legal()) == (idle.history, idle.legal())
    for battle in (idle, busy):
        redraw(battle.state, THEM)
    assert busy.state == idle.state


def test_a_search_keeps_its_own_plan():
    battle = _after_our_plan("fire:0 brace")
    redraw(battle.state, US)
    assert sorted(battle.sheet()["ships"][US]["plan"]) == ["brace", "fire:0"]
