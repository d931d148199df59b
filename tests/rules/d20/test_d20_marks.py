from support.d20_positions import ANNE, BESS, CREW, DRIVE, condition, damaged, play, position, won_by


def test_0_hit_points_in_mid_round_ends_the_battle():
    battle = play(won_by(22), "swift-attack")
    battle.mark(BESS, hit_points=0)
    assert (battle.result.ending, condition(battle, BESS, "fate")) == ("sunk", "sunk")


def test_marked_weapons_damage_fails_an_arc_until_it_is_mended():
    battle = won_by(22, dice=[2])
    battle.mark(BESS, weapons=2)
    assert condition(battle, BESS, "failed_primary") == "starboard"
    battle.mark(BESS, weapons=1)
    assert condition(battle, BESS, "failed_primary") is None


def test_ammunition_that_is_marked_as_detonated_brings_three_effects():
    battle = won_by(22, None, damaged(cargo=4, ammunition=3), dice=[DRIVE, DRIVE, CREW])
    battle.mark(BESS, cargo=5)
    assert condition(battle, BESS, "drive", "crew", "ammunition") == (2, 1, 0)


def test_a_sound_hold_that_is_marked_as_detonated_rolls_for_no_ammunition():
    battle = won_by(22, dice=[DRIVE, DRIVE, CREW])
    battle.mark(BESS, cargo=5)
    assert condition(battle, BESS, "drive", "crew", "ammunition") == (2, 1, 0)


def test_a_new_range_ends_the_engagement_and_the_repairs_follow():
    battle = won_by(22, damaged(hit_points=100))
    battle.mark(BESS, range="out")
    assert (battle.round, battle.legal()) == (1, ["no-repair", "repair:structure"])


def test_a_victor_that_can_no_longer_steer_has_an_exchange_of_fire():
    battle = won_by(22, dice=[2])
    battle.mark(ANNE, steering=4)
    assert (battle.sheet()["option"], battle.to_move) == ("exchange-of-fire", BESS)


def test_a_course_lapses_with_the_range_that_it_was_for():
    battle = play(position(range="out"), "close")
    battle.mark(BESS, range="boarding")
    assert (battle.legal(), ["declared" in ship for ship in battle.sheet()["ships"]]) == (
        ["melee", "break-off"],
        [False] * 2,
    )
