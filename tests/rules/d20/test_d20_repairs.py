"""Damage control, and its limits."""

import pytest
from support.d20_positions import ANNE, BESS, CREW, DRIVE, FIRE, STEERING, condition, damaged, play, position

WAITS = damaged(hit_points=1)  # Bess, so that the battle stops at its turn to repair
EXPERT = {"hero": {"repair": 20}}


def repairing(ship, *dice, phase="repair"):
    return position(ship, WAITS, dice, phase=phase)


def offered(ship, phase="repair"):
    battle = repairing(ship, phase=phase)
    return [action.removeprefix("repair:") for action in battle.legal()[1:]] if battle.to_move == ANNE else []


def dc(ship, track):
    return play(repairing(EXPERT | ship, phase="hero-repair"), f"repair:{track}").pending_roll.dc


@pytest.mark.parametrize(("level", "expected"), [(1, 25), (2, 25), (3, 30), (4, 35)])
def test_the_dc_goes_by_the_level(level, expected):
    assert dc(damaged(drive=level), "drive") == expected


@pytest.mark.parametrize(("crew", "natural", "left"), [("average", 15, 1), ("average", 14, 2), ("astounding", 10, 1)])
def test_the_crew_adds_10_and_its_rating_and_a_success_removes_one_level(crew, natural, left):
    battle = play(repairing({"crew": crew} | damaged(steering=2), natural), "repair:steering")
    assert condition(battle, ANNE, "steering", "repairs") == (left, 2 - left)


def test_the_hero_tries_another_repair_after_the_crew():
    battle = play(repairing(EXPERT | damaged(drive=2), 15, 5), "repair:drive repair:drive")
    assert (condition(battle, ANNE, "drive", "repairs"), battle.to_move) == ((0, 2), BESS)


@pytest.mark.parametrize(("before", "after"), [(300, 317), (390, 400)])
def test_a_structural_repair_restores_what_was_rolled(before, after):
    battle = play(repairing(damaged(hit_points=before), 7), "repair:structure")
    assert condition(battle, ANNE, "hit_points", "repairs") == (after, 1)


def test_cargo_and_a_fifth_level_cannot_be_repaired():
    assert offered(EXPERT | damaged(cargo=1, drive=5, steering=5, weapons=5), "hero-repair") == []


def test_a_repair_that_no_roll_could_make_is_not_offered():
    ship = damaged(drive=3, steering=4)
    assert [offered(ship | {"crew": crew}) for crew in ("inferior", "average", "astounding")] == [
        [],
        ["drive"],
        ["drive", "steering"],
    ]


@pytest.mark.parametrize("level", [1, 5])
def test_instruments_always_count_as_level_two(level):
    assert dc(damaged(instruments=level), "instruments") == 25


def test_only_two_levels_of_crew_damage_are_repaired_in_a_battle():
    battle = play(repairing(EXPERT | damaged(crew=2, crew_repairs=1), 20), "repair:crew")
    assert (condition(battle, ANNE, "crew", "crew_repairs"), battle.to_move) == ((1, 2), BESS)


def test_wreckage_at_the_fourth_level_blocks_every_other_repair():
    ship = {"hit_points": 300, "drive": 1}
    assert offered(EXPERT | damaged(wreckage=4, **ship), "hero-repair") == ["wreckage"]
    assert offered(EXPERT | damaged(wreckage=3, **ship), "hero-repair") == ["structure", "drive", "wreckage"]


def test_a_fire_goes_out_whole_and_each_level_falls_elsewhere():
    battle = play(repairing(damaged(fire=2), 15, FIRE, DRIVE, FIRE, FIRE, STEERING), "repair:fire")
    assert condition(battle, ANNE, "fire", "drive", "steering") == (0, 1, 1)


def test_the_hero_cannot_take_what_a_fire_leaves_to_the_crew():
    battle = play(repairing(EXPERT | damaged(fire=1), 15, CREW), "repair:fire")
    assert condition(battle, ANNE, "crew", "crew_hits") == (1, 0)


def test_putting_out_a_fire_can_cost_the_ship():
    result = play(repairing(damaged(fire=1, crew=2), 20, CREW), "repair:fire").result
    assert (result.ending, result.payoffs) == ("disabled", (-1, 1))


@pytest.mark.parametrize(("level", "failed"), [(4, ("starboard", "stern")), (3, ("starboard", None))])
def test_arcs_come_back_in_the_reverse_order(level, failed):
    ship = EXPERT | damaged(weapons=level, failed_primary="starboard", failed_secondary="stern")
    battle = play(repairing(ship, 20, phase="hero-repair"), "repair:weapons")
    assert condition(battle, ANNE, "failed_primary", "failed_secondary") == failed


@pytest.mark.parametrize(("size", "limit"), [("minimal", 4), ("military", 8), ("capital", 12)])
def test_after_twice_its_size_and_two_repairs_get_harder_and_patching_stops(size, limit):
    before, after = ({"size": size} | damaged(hit_points=300, drive=1, repairs=made) for made in (limit - 1, limit))
    assert (dc(before, "drive"), offered(before)) == (25, ["structure", "drive"])
    assert (dc(after, "drive"), offered(after)) == (30, ["drive"])
