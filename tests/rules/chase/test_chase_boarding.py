"""The boarding orders, the officers' fights and the crew battle."""

import pytest
from support.chase_positions import (
    HIT,
    MISS,
    allowed,
    casualties,
    condition,
    end_round,
    give,
    now,
    pass_until,
    position,
    quality,
    speeds,
    statistic,
)

BOARDED = now(in_force=["board"])
DOWN = {"hit_points": 0}


def melee(anne, bess, dice):
    """The last officer misses, and the crews fight."""
    return end_round(anne, bess, [MISS, *dice], distance=0)


def test_boarding_orders_are_for_the_ranking_officer_at_0_feet():
    assert allowed("board", distance=0)
    assert not allowed("board", distance=50)
    assert not allowed("board", distance=0, turn="first-mate")
    assert allowed("board", now(captain=DOWN, first_mate=DOWN), distance=0, turn="bosun")
    assert not allowed("board", bess={"submersible": True} | now(submerged=True), distance=0)


def test_boarding_takes_a_check_unless_the_ships_are_held():
    assert condition(give("board", [11], distance=0), 0, "in_force") == []
    assert condition(give("board", [12, MISS], distance=0), 0, "in_force") == ["board"]
    assert condition(give("board", [MISS], distance=0, hold="grappled"), 0, "in_force") == ["board"]


def test_boarders_return_if_the_gap_opens():
    assert condition(melee(BOARDED, {"speed": 45}, [12, 10]), 0, "in_force") == []


@pytest.mark.parametrize(("check", "feet"), [(12, (0, 0)), (11, (40, 40))])
def test_a_grapple_is_strength_against_the_hulls_armor_class(check, feet):
    assert speeds(give("grapple", [check], {"strength": 3}, distance=0)) == feet


@pytest.mark.parametrize(
    ("hold", "dice", "after"),
    [
        ("grappled", [11, 10], "free"),
        ("grappled", [10, 10], "grappled"),
        ("locked", [18], "free"),
        ("locked", [17], "locked"),
    ],
)
def test_pulling_away_is_opposed_or_against_dc_18_from_a_ram(hold, dice, after):
    assert give("pull-away", dice, distance=0, hold=hold).sheet()["hold"] == after


@pytest.mark.parametrize(("action", "other"), [("repel-boarders", "have-at-em"), ("have-at-em", "repel-boarders")])
def test_a_speech_adds_2_and_rules_out_the_other(action, other):
    assert quality(give(action, [13], distance=0)) == 0
    battle = pass_until(give(action, [14], distance=0), 2)
    assert (quality(battle), {action, other} & set(battle.legal())) == (2, set())


def test_strafing_hits_friends_once_the_crews_are_mixed():
    assert casualties(give("strafe-the-decks:0", [15, 7], distance=0)) == (0, 7)
    assert casualties(give("strafe-the-decks:0", [15, 7, MISS], BOARDED, distance=0)) == (3, 4)


@pytest.mark.parametrize(("guards", "temporary"), [(0, 20), (1, 30), (5, 40)])
def test_protectors_give_temporary_hit_points(guards, temporary):
    battle = give("protect:mage", [], {"guards": guards}, distance=0)
    assert (condition(battle, 0, "mage")["temporary_hit_points"], condition(battle, 0, "detached")) == (temporary, 2)
    assert statistic(battle, 0, "guards") == max(0, guards - 2)


def test_an_officer_attacks_the_same_post_or_else_the_ranking_officer():
    battle = give("pass", [14, 15], BOARDED, now(bosun={"temporary_hit_points": 10}), distance=0, turn="bosun")
    assert condition(battle, 1, "bosun")["hit_points"] == 25
    battle = give("pass", [14, 15], BOARDED, now(bosun=DOWN), distance=0, turn="bosun")
    assert condition(battle, 1, "captain")["hit_points"] == 15
    assert "The bosun of Anne attacks the captain of Bess." in battle.log


def test_an_order_that_is_a_standard_action_leaves_no_attack():
    battle = position(now(in_force=["board"], hit_points=100), dice=[7], distance=0, turn="mage")
    battle.play("ship-mending:hull")
    assert (battle.pending_roll, battle.to_move) == (None, 1)


@pytest.mark.parametrize(
    ("anne", "lost"),
    [
        ({}, (0, 2)),  # the boarders are on unfamiliar ground
        ({"crew_quality": 3}, (0, 5)),
        ({"crew": 59}, (0, 3)),
        ({"crew": 60}, (0, 4)),
        ({"guards": 20}, (0, 4)),
        ({"mounts": 10}, (0, 2)),
        ({"mounts": 10} | now(in_force=["launch-attack"]), (0, 4)),
        (now(captain=DOWN), (1, 0)),
        (now(bosun=DOWN, mage=DOWN), (0, 0)),
    ],
)
def test_the_loser_of_the_crew_battle_loses_the_difference(anne, lost):
    assert casualties(melee(anne, BOARDED, [10, 10])) == lost


@pytest.mark.parametrize(("roll", "ending"), [(10, None), (11, "captured")])
def test_a_crew_surrenders_to_more_than_three_times_its_number(roll, ending):
    result = melee({"crew": 30}, {"crew": 13} | BOARDED, [roll, 10]).result  # +1 for numbers against -2
    assert (result and result.ending) == ending


def test_a_ship_surrenders_with_its_last_officer():
    bess = {"officers": {"surgeon": {"max_hit_points": 5}}}
    assert give("pass", [HIT, 5], BOARDED, bess, distance=0).result.payoffs == (1, -1)


def test_the_log_says_why_a_ship_surrenders():
    outnumbered = melee({"crew": 30}, {"crew": 13} | BOARDED, [11, 10])
    leaderless = give("pass", [HIT, 5], BOARDED, {"officers": {"surgeon": {"max_hit_points": 5}}}, distance=0)
    emptied = give("kill-them-all:0", [HIT, [3, 3]], bess={"crew": 6})
    assert "Bess surrenders, outnumbered by more than three to one: 9 hands against 30." in outnumbered.log
    assert "Bess surrenders, with all its officers down." in leaderless.log
    assert "Bess has no hands left, and is lost." in emptied.log


def test_an_undead_crew_collapses_with_its_mage():
    bess = {"undead": True} | now(mage={"hit_points": 5})
    assert give("pass", [HIT, 5], BOARDED, bess, distance=0, turn="mage").result.ending == "captured"


def test_a_crew_that_is_beaten_gives_up_before_a_fire_can_sink_its_captor():
    anne = {"crew": 30} | now(hit_points=1, fire=1)
    assert melee(anne, {"crew": 13} | BOARDED, [11, 10]).result.payoffs == (1, -1)


def test_neither_ship_takes_the_other_when_a_ram_leaves_both_with_no_hands():
    result = give("ram-them", [15, 16, 20, 5, 5], {"crew": 5}, {"crew": 5}, distance=50).result
    assert (result.ending, result.payoffs) == ("both-beaten", (0, 0))
