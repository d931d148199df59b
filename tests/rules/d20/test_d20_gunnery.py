"""Armament, the attack roll, hardness, the table of special effects, torpedoes and the hero."""

import pytest
from support.d20_positions import (
    ANNE,
    BESS,
    CREW,
    CRITICAL,
    DRIVE,
    HIT,
    INSTRUMENTS,
    MISS,
    NO_EFFECTS,
    WRECKAGE,
    condition,
    damaged,
    effect,
    play,
    position,
    shot,
    won_by,
)

HERO = {"hero": {"max_hit_points": 50, "repair": 0}}
SCRATCHED = damaged(hit_points=399)  # so that the battle waits at its repair


def guns(count):
    return {"weapons": {"port": count}}


@pytest.mark.parametrize(
    ("count", "multiplier"), [(1, 1), (4, 1), (5, 2), (8, 2), (9, 3), (16, 3), (17, 4), (32, 4), (33, 5), (1000, 5)]
)
def test_an_arcs_weapons_multiply_both_damage_and_hardness(count, multiplier):
    battle = shot([HIT, 20, NO_EFFECTS], firer=guns(count))
    assert condition(battle, BESS, "hit_points") == 400 - (20 * multiplier - 6 * multiplier)


def test_an_arc_with_no_weapons_cannot_fire():
    assert play(won_by(22, guns(3)), "swift-attack").legal() == ["hold-fire", "fire:port"]


@pytest.mark.parametrize(
    ("firer", "natural", "hit"),
    [
        ({}, 14, False),
        ({}, 15, True),
        ({"base_attack_bonus": 5, "crew": "superior"}, 8, True),
        ({"base_attack_bonus": 5, "crew": "superior"}, 7, False),
        ({"gunnery_proficiency": False}, 18, False),
        ({"gunnery_proficiency": False}, 19, True),
        ({"base_attack_bonus": 30}, 1, False),
        ({"base_attack_bonus": -5, "crew": "hopeless"}, 20, True),
    ],
)
def test_an_attack_is_base_attack_and_crew_against_armor_class(firer, natural, hit):
    battle = shot([natural, *[16, NO_EFFECTS] * hit], SCRATCHED, firer)
    assert condition(battle, BESS, "hit_points") == 399 - 30 * hit


@pytest.mark.parametrize(
    ("count", "effects"),
    [(1, "000012"), (5, "001122"), (9, "011223"), (17, "012234"), (33, "012345")],
)
def test_the_table_of_special_effects(count, effects):
    for face, expected in enumerate(map(int, effects), 1):
        battle = shot([HIT, 21, face, *[INSTRUMENTS] * expected], firer=guns(count))
        assert condition(battle, BESS, "instruments") == expected


def test_special_effects_follow_a_hit_that_hardness_stops():
    battle = shot([HIT, 21, 2, DRIVE], {"hardness": 25})
    assert condition(battle, BESS, "hit_points", "drive") == (400, 1)


@pytest.mark.parametrize(
    ("level", "dice", "hardness", "hit_points"), [(1, 6, 6, 140), (2, 8, 10, 165), (3, 10, 12, 215), (4, 15, 15, 350)]
)
def test_a_technology_level_sets_dice_hardness_and_hit_points(level, dice, hardness, hit_points):
    ship = {"technology": level, "hardness": None, "max_hit_points": None, "size": None} | guns(20)
    battle = shot([HIT], firer=ship)
    entry = battle.opening["ships"][ANNE]
    assert (battle.pending_roll.dice, entry["hardness"], entry["max_hit_points"]) == (
        f"{dice}d6",
        hardness,
        4 * hit_points,
    )


def test_an_arc_may_have_artillery_of_its_own():
    firer = {"artillery": {"bow": "ultraheavy"}}
    assert [shot([HIT], firer=firer, weapon=arc).pending_roll.dice for arc in ("bow", "port")] == ["10d6", "6d6"]


def test_a_torpedo_is_a_capital_hit_whose_effects_fall_on_one_track():
    battle = shot([HIT, 21, 5, DRIVE], firer={"torpedoes": 2}, weapon="torpedo")
    assert condition(battle, BESS, "hit_points", "drive") == (400 - 15 * 5, 4)
    assert battle.sheet()["ships"][ANNE]["torpedoes"] == 1


def test_weapons_damage_tells_on_a_torpedo_as_on_the_bow_arc():
    weakened = shot([HIT, 21, NO_EFFECTS], firer={"torpedoes": 1, "condition": {"weapons": 1}}, weapon="torpedo")
    assert condition(weakened, BESS, "hit_points") == 400 - 15 * 4
    silenced = won_by(22, {"torpedoes": 1, "condition": {"weapons": 3, "failed_secondary": "bow"}})
    assert "fire:torpedo" not in play(silenced, "swift-attack").legal()


def test_one_torpedo_can_break_a_ship_up():
    assert shot([HIT, 21, 6, WRECKAGE], firer={"torpedoes": 1}, weapon="torpedo").result.ending == "sunk"


def test_a_torpedo_is_launched_only_where_the_bow_bears():
    battle = won_by(10, None, {"torpedoes": 1}, [MISS])
    battle.play("close-under-both")
    assert "fire:torpedo" not in battle.legal()
    assert "fire:torpedo" in play(battle, "fire:port").legal()


# The hero


def test_a_critical_hit_does_no_more_to_the_ship_and_strikes_the_hero_for_its_base_damage():
    assert condition(shot([CRITICAL, 21, NO_EFFECTS], HERO), BESS, "hit_points", "hero_hit_points") == (355, 29)


@pytest.mark.parametrize(("choice", "after"), [("shield-crew", (29, 0)), ("stand-aside", (50, 1))])
def test_the_hero_may_take_a_crew_hit_for_its_base_damage(choice, after):
    battle = effect(CREW, target=HERO)
    assert (battle.to_move, battle.legal()) == (BESS, ["stand-aside", "shield-crew"])
    assert condition(play(battle, choice), BESS, "hero_hit_points", "crew") == after


def test_once_the_hero_falls_the_crew_takes_the_rest():
    battle = play(shot([HIT, 21, 4, CREW, CREW], HERO | damaged(hero_hit_points=5)), "shield-crew")
    assert condition(battle, BESS, "hero_hit_points", "crew", "crew_hits") == (0, 1, 0)


def test_a_hero_felled_by_the_critical_hit_has_no_choice():
    battle = shot([CRITICAL, 21, 2, CREW], HERO | damaged(hero_hit_points=21))
    assert (condition(battle, BESS, "crew"), battle.sheet()["phase"]) == (1, "repair")


def test_the_answer_waits_for_the_hero_and_is_then_given():
    battle = play(won_by(1, None, HERO, [HIT, 21, 2, CREW]), "victor-fires-first fire:port shield-crew")
    assert (battle.to_move, "fire:port" in battle.legal()) == (BESS, True)


def test_a_fallen_hero_repairs_nothing():
    hero = HERO | damaged(hit_points=300, hero_hit_points=0)
    assert play(position(hero, dice=[15, 10], phase="repair"), "no-repair").round == 2
