"""Each of the nine tracks, level by level, and what spreads by itself."""

import pytest
from support.d20_positions import (
    ANNE,
    BESS,
    CARGO,
    CREW,
    DRIVE,
    ENVIRONMENT,
    FIRE,
    HIT,
    INSTRUMENTS,
    NO_EFFECTS,
    STEERING,
    WEAPONS,
    WRECKAGE,
    condition,
    damaged,
    effect,
    play,
    position,
    shot,
    won_by,
)

BY_D12 = "cargo drive drive fire instruments crew crew steering environment environment weapons wreckage"
NEXT_CHECK = [15, 10]


def modifier(ship, **keys):
    """Of Anne's first roll: its Maneuver check, or out of range its Speed check."""
    battle = position(ship, **keys)
    if keys:
        battle.play("flee", "close")
    return battle.pending_roll.modifier


def arcs(ship):
    return [action.removeprefix("fire:") for action in play(won_by(22, ship), "swift-attack").legal()[1:]]


def rounds_end(ship, *dice):
    """From after the last repair."""
    return position(ship, None, dice, phase="hero-repair", to_move=BESS)


@pytest.mark.parametrize(("face", "track"), list(enumerate(BY_D12.split(), 1)))
def test_a_d12_picks_the_track(face, track):
    battle = effect(face)
    assert {key for key in BY_D12.split() if condition(battle, BESS, key)} == {track}
    assert condition(battle, BESS, track) == 1


def test_a_result_past_the_fifth_level_does_nothing():
    assert condition(effect(INSTRUMENTS, target=damaged(instruments=5)), BESS, "instruments") == 5


def test_lesser_cargo_instrument_fire_and_wreckage_damage_costs_nothing_in_a_fight():
    ship = damaged(cargo=3, instruments=5, fire=4, wreckage=2, environment=1)
    assert (modifier(ship), modifier(ship, range="out"), len(arcs(ship))) == (0, 0, 4)


def test_destroyed_ammunition_lasts_a_d6_of_rounds():
    assert condition(effect(CARGO, 3, target=damaged(cargo=3)), BESS, "cargo", "ammunition") == (4, 3)


@pytest.mark.parametrize(("rounds", "fires"), [(2, True), (1, False)])
def test_ammunition_runs_out_at_a_rounds_end(rounds, fires):
    battle = rounds_end(damaged(cargo=4, ammunition=rounds), *NEXT_CHECK)
    assert play(battle, "victor-fires-first").to_move == (ANNE if fires else BESS)


def test_a_detonation_silences_the_guns_and_adds_three_effects():
    battle = effect(CARGO, DRIVE, CARGO, STEERING, target=damaged(cargo=4, ammunition=6))
    assert condition(battle, BESS, "cargo", "ammunition", "drive", "steering") == (5, 0, 1, 1)
    assert arcs(damaged(cargo=5) | {"torpedoes": 1}) == []


def test_ammunition_detonates_only_once():
    assert condition(effect(CARGO, target=damaged(cargo=5)), BESS, "cargo") == 5


@pytest.mark.parametrize(("level", "penalty"), [(1, -2), (2, -5), (3, -10)])
def test_drive_and_steering_penalties_replace_each_other(level, penalty):
    assert modifier({"speed": "superior"} | damaged(drive=level), range="out") == 2 + penalty
    assert modifier({"maneuver": "superior"} | damaged(steering=level)) == 2 + penalty


@pytest.mark.parametrize(("level", "rating"), [(0, 5), (1, 2), (2, 0), (3, -2), (4, -5)])
def test_crew_damage_steps_down_the_ladder(level, rating):
    assert modifier({"crew": "astounding"} | damaged(crew=level)) == rating


@pytest.mark.parametrize(("crew", "level"), [("hopeless", 0), ("average", 2), ("astounding", 4)])
def test_a_crew_below_hopeless_cannot_work_the_ship(crew, level):
    result = effect(CREW, target={"crew": crew} | damaged(crew=level)).result
    assert (result.ending, result.payoffs) == ("disabled", (1, -1))


@pytest.mark.parametrize(
    ("levels", "penalty"),
    [
        ({"environment": 2}, -1),
        ({"environment": 4}, -1),
        ({"wreckage": 3}, -1),
        ({"environment": 3, "wreckage": 4}, -2),
    ],
)
def test_pumping_and_entrapment_each_cost_a_point_of_crew(levels, penalty):
    assert modifier(damaged(**levels)) == penalty


@pytest.mark.parametrize(("face", "track"), [(FIRE, "fire"), (ENVIRONMENT, "environment"), (WRECKAGE, "wreckage")])
def test_three_tracks_destroy_a_ship_at_the_fifth_level(face, track):
    assert effect(face, target=damaged(**{track: 3})).result is None
    assert effect(face, target=damaged(**{track: 4})).result.ending == "sunk"


@pytest.mark.parametrize("track", ["fire", "environment"])
@pytest.mark.parametrize(("face", "after"), [(1, 3), (2, 2), (6, 2)])
def test_fires_and_leaks_worsen_on_one_in_six(track, face, after):
    assert condition(rounds_end(damaged(**{track: 2}), face, *NEXT_CHECK), ANNE, track) == after


def test_both_ships_can_be_lost_at_a_rounds_end():
    battle = position(damaged(fire=4), damaged(environment=4), [1, 1], phase="hero-repair", to_move=BESS)
    assert (battle.result.ending, battle.result.payoffs) == ("both-beaten", (0, 0))


def test_the_first_level_of_weapons_damage_lowers_every_rating():
    assert arcs(damaged(weapons=1)) == ["port", "starboard", "stern"]
    assert condition(shot([HIT, 21, NO_EFFECTS], firer=damaged(weapons=1)), BESS, "hit_points") == 400 - 15 * 2


@pytest.mark.parametrize(
    ("level", "face", "key", "arc"),
    [
        (1, 1, "failed_primary", "port"),
        (1, 2, "failed_primary", "starboard"),
        (2, 1, "failed_secondary", "bow"),
        (2, 2, "failed_secondary", "stern"),
    ],
)
def test_a_die_picks_the_arc_that_fails(level, face, key, arc):
    assert condition(effect(WEAPONS, face, target=damaged(weapons=level)), BESS, key) == arc


@pytest.mark.parametrize(
    ("level", "left"), [(2, ["port", "bow", "stern"]), (3, ["port", "stern"]), (4, ["stern"]), (5, [])]
)
def test_arcs_fail_one_after_another(level, left):
    ship = {"weapons": dict.fromkeys(("port", "starboard", "bow", "stern"), 12)}
    assert arcs(ship | damaged(weapons=level, failed_primary="starboard")) == left
