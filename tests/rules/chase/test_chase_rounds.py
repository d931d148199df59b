"""Turns, the trackers, fire, sinking and the endings."""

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
    sheet,
    speeds,
)

from naval_env import Battle

SUBMERGED = {"submersible": True} | now(submerged=True)


def turns(battle, count):
    taken = []
    for _ in range(count):
        taken.append((battle.to_move, battle.sheet()["turn"]))
        battle.play("pass")
    return taken


@pytest.mark.parametrize(("toss", "first"), [(1, 0), (2, 1)])
def test_initiative_is_rolled_once_and_ties_go_to_the_senior_post_and_then_to_a_toss(toss, first):
    anne = {"officers": {"captain": {"dexterity": 0}, "surgeon": {"dexterity": 3}}}
    bess = {"officers": {"captain": {"dexterity": 0}, "bosun": {"dexterity": 0}}}
    battle = Battle(sheet(anne, bess), dice=[4, 9, 4, 12, toss])
    assert turns(battle, 8) == [(1, "bosun"), (0, "surgeon"), (first, "captain"), (1 - first, "captain")] * 2
    assert Battle(battle.sheet()).sheet()["wins_ties"] == first


def test_a_fallen_officer_rolls_initiative_too():
    anne = {"officers": {"captain": {"dexterity": 0}, "surgeon": {"dexterity": 0}}} | now(captain={"hit_points": 0})
    battle = play(Battle(sheet(anne, {"officers": {"bosun": {"dexterity": 0}}}), dice=[4, 9, 2, 8]), "heal-up:captain")
    assert turns(battle, 2) == [(0, "captain"), (1, "bosun")]


def test_officers_are_skipped_once_the_orders_are_spent_and_the_next_round_restores_them():
    battle = give("brace", [MISS], {"orders": 1})
    assert {ship for ship, _ in turns(battle, 6)} == {1}
    assert (battle.round, battle.to_move, condition(battle, 0, "orders_left")) == (2, 0, 1)


@pytest.mark.parametrize(
    ("turn", "own"),
    [
        ("captain", {"focus-fire", "evasive", "faster"}),
        ("first-mate", {"focus-fire", "faster"}),
        ("bosun", {"wet-that"}),
        ("mage", {"wind"}),
        ("quartermaster", {"rig-for-speed"}),
        ("surgeon", {"insanity"}),
    ],
)
def test_each_officer_has_the_common_orders_and_those_of_the_post(turn, own):
    sample = {"fire", "brace", "focus-fire", "evasive", "faster", "wet-that", "wind", "rig-for-speed", "insanity"}
    assert {action.split(":")[0] for action in position(turn=turn).legal()} & sample == own | {"fire", "brace"}


@pytest.mark.parametrize(
    ("chaser", "quarry", "after"),
    [(20, 40, 400), (21, 40, 300), (40, 40, 200), (40, 21, 100), (40, 20, 50), (0, 0, 200), (0, 5, 400), (5, 0, 50)],
)
def test_the_tracker_moves_by_the_ratio_of_the_speeds(chaser, quarry, after):
    assert distance(end_round({"speed": chaser}, {"speed": quarry}, distance=200)) == after


@pytest.mark.parametrize(("heading", "after"), [("toward", 50), ("away", 400)])
def test_ships_that_head_at_each_other_or_apart_move_two_positions(heading, after):
    assert distance(end_round({"heading": heading}, {"heading": heading}, distance=200)) == after


@pytest.mark.parametrize(
    ("depth", "marks"), [({}, [50, 100, 200, 300, 400, 800]), (SUBMERGED, [10, 50, 100, 200])], ids=["surface", "under"]
)
def test_a_faster_quarry_passes_each_mark_and_escapes(depth, marks):
    quarry = {"speed": 45} | depth
    assert [distance(end_round(bess=quarry, distance=mark)) for mark in [0, *marks[:-1]]] == marks
    result = end_round(bess=quarry, distance=marks[-1]).result
    assert (result.ending, result.payoffs) == ("escaped", (0.5, -0.5))


def test_the_tracker_stops_at_zero():
    assert distance(end_round({"speed": 80}, distance=50)) == 0


def test_ships_that_both_run_both_escape():
    assert end_round({"heading": "away"}, distance=400).result.ending == "both-escaped"


def test_a_dive_beyond_the_underwater_tracker_ends_the_chase():
    battle = end_round(SUBMERGED, {"heading": "toward"}, distance=800)
    assert (condition(battle, 0, "fate"), condition(battle, 1, "fate")) == ("escaped", "fighting")


@pytest.mark.parametrize(("left", "feet"), [(76, 40), (75, 35), (50, 30), (1, 25), (0, 0)])
def test_damaged_propulsion_slows_a_ship(left, feet):
    assert speeds(position(now(propulsion=left)))[0] == feet


def test_a_ship_with_no_helm_cannot_turn_evade_or_ram():
    steered = {"club-hauling", "evasive", "ram-them"}
    assert steered <= set(position(distance=50).legal())
    assert not steered & set(position(now(helm=0), distance=50).legal())


@pytest.mark.parametrize(("save", "hull"), [(9, 285), (10, 293)])
def test_a_fire_burns_past_the_damage_threshold_and_a_save_halves_it(save, hull):
    assert hulls(end_round({"damage_threshold": 20} | now(fire=2), dice=[(7, 8), save]))[0] == hull


def test_wet_that_gives_advantage_against_fire():
    battle = before("wet-that", now(fire=1), dice=[8, (2, 10)])
    battle.play("wet-that")
    assert hulls(pass_until(battle, 2))[0] == 296


@pytest.mark.parametrize(("save", "ending"), [(12, "sunk"), (13, None)])
def test_a_holed_ship_saves_or_sinks(save, ending):
    result = end_round({"constitution": 2} | now(hit_points=0), dice=[save]).result
    assert (result and result.ending) == ending


def test_a_hull_that_is_patched_still_saves_that_round_but_not_the_next():
    battle = before("all-hands-on-deck", now(hit_points=0), dice=[11, 15])
    battle.play("all-hands-on-deck:1")
    assert play(pass_until(battle, 3)).result is None


def test_a_bucket_chain_needs_a_pump_and_gives_advantage_against_sinking():
    assert not allowed("bucket-chain")
    battle = before("bucket-chain", {"bilge_pump": True} | now(hit_points=0), dice=[(3, 15)])
    battle.play("bucket-chain")
    assert play(pass_until(battle, 2)).result is None


def test_both_ships_may_sink():
    result = end_round(now(hit_points=0), now(hit_points=0), [2, 2]).result
    assert (result.ending, result.payoffs) == ("both-beaten", (0, 0))


def test_a_ship_with_no_hands_is_lost_at_any_distance():
    battle = give("kill-them-all:0", [HIT, 12], bess={"crew": 5})
    assert (battle.result.ending, battle.result.payoffs, casualties(battle)) == ("captured", (1, -1), (0, 5))


def test_the_round_limit_favours_a_ship_that_runs():
    result = end_round({"objective": "hunt"}, {"objective": "run"}, round=30).result
    assert (result.ending, result.payoffs) == ("round-limit", (-1, 1))


def test_the_tallies_count_casualties_and_every_components_damage():
    result = end_round(armed("cannon") | now(hit_points=290, helm=45, casualties=3), round=30).result
    assert result.tallies[0] == {"casualties": 3, "hit_points_lost": 15}


def test_the_log_says_when_an_order_lapses():
    battle, line = give("faster", [2]), "The effect of Faster! by Anne ends."
    assert line not in pass_until(battle, 1, 1, "surgeon").log
    assert pass_until(battle, 2).log[-2:] == ["Round 2.", line]
