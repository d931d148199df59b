from itertools import product

import pytest
from support.hybrid_positions import (
    THEM,
    US,
    attack,
    band,
    condition,
    contact,
    guns,
    helm,
    initiative,
    officer,
    play_round,
    play_until,
    position,
    result,
)

from naval_env.core.dice import ADVANTAGE, DISADVANTAGE, FLAT

MANEUVERS = ("close", "flee", "evade", "hold-steady", "parting-shot", "ram", "grapple", "hold-range")
# How the row ship resolves against the column ship. 12: its own check. O: a contest, and OS one with Speed Edge.
# R: it resists in that contest. -: no roll. x: the two need different ranges.
MATRIX = """
    12  OS  12  12  OS  x     x     OS
    OS  12  12  12  12  OS    OS    OS
    12  12  12  12  12  12+R  12+R  12
    12  12  12  12  12  12+R  12+R  12
    OS  12  12  12  12  OS    OS    OS
    x   OS  O   O   OS  O     O     O
    x   OS  O   O   OS  O     O     O
    OS  OS  -   -   OS  R     R     -
"""
CELLS = dict(zip(product(MANEUVERS, MANEUVERS), MATRIX.split(), strict=True))
STANCES = {"evade": "evading", "hold-steady": "steady"}
MOVES = {"close": -1, "flee": 1, "parting-shot": 1}


@pytest.mark.parametrize("luckier", [US, THEM, None], ids=["ours", "theirs", "level"])
@pytest.mark.parametrize("declared", [pair for pair, cell in CELLS.items() if cell != "x"], ids="/".join)
def test_each_maneuver_against_each_other(declared, luckier):
    """With level luck a contest is tied and both checks succeed. Otherwise the luckier ship alone succeeds."""
    cells = (CELLS[declared], CELLS[declared[::-1]])
    dice, succeeded = [], {US: None, THEM: None}
    if "O" in cells[US] + cells[THEM]:
        edge = int("OS" in cells)
        dice += [helm(US, 10 - edge + (luckier == US), modifier=5 + edge), helm(THEM, 10 + (luckier == THEM), FLAT, 5)]
        if luckier is not None and "O" in cells[luckier]:
            succeeded[luckier] = declared[luckier]
    grappled = "grapple" in succeeded.values()
    for side in sorted((US, THEM), key=lambda side: declared[side] in STANCES):
        if "12" in cells[side] and not (grappled and declared[side] == "evade"):
            passes = luckier in (side, None)
            dice.append(helm(side, 7 if passes else 6, modifier=5, dc=12))
            succeeded[side] = declared[side] if passes else None

    battle = position(us={"speed": 50}, range="short" if {"ram", "grapple"} & set(declared) else "long")
    play_until(battle, US, "orders", *declared, dice=dice)

    assert contact(battle, "enemy_move", "move") == (MOVES.get(succeeded[US], 0), MOVES.get(succeeded[THEM], 0))
    assert contact(battle, "rammed", "enemy_rammed") == (succeeded[US] == "ram", succeeded[THEM] == "ram")
    assert contact(battle, "grappled") == grappled
    for side, entry in enumerate(battle.sheet()["ships"]):
        assert entry["effects"]["stance"] == (STANCES | {"parting-shot": "parting"}).get(succeeded[side], "none")


@pytest.mark.parametrize(("ours", "theirs", "first"), [(11, 10, THEM), (10, 11, US)])
def test_the_winner_of_initiative_declares_second_in_every_round(ours, theirs, first):
    battle = position(us={"speed": 70}, declares_first=None)
    play_until(battle, first, "helm", dice=[initiative(US, ours, modifier=5), initiative(THEM, theirs, modifier=5)])
    assert not any("declared" in entry for entry in battle.sheet()["ships"])
    assert play_round(battle).to_move == first


def test_tied_initiative_is_rolled_again():
    battle = position(us={"maneuverability": "A"}, declares_first=None)
    dice = [initiative(US, 10, modifier=7), initiative(THEM, 12), initiative(US, 10), initiative(THEM, 11)]
    assert play_round(battle, dice=dice).to_move == THEM


def test_the_second_ship_declares_having_seen_the_first_and_before_any_roll():
    battle = position(range="long")
    battle.play("close")
    assert (battle.to_move, battle.sheet(viewer=THEM)["ships"][US]["declared"]) == (THEM, "close")


ANYWHERE = {"flee", "evade", "hold-steady", "parting-shot", "hold-range"}
ALONGSIDE = {"grapple", "grapple:prepared"}


@pytest.mark.parametrize(
    ("at", "us", "legal"),
    [
        ("extreme", {}, ANYWHERE | {"close", "close:one-band"}),
        ("long", {}, ANYWHERE | {"close"}),
        ("short", {}, ANYWHERE | ALONGSIDE | {"ram", "flee:one-band", "parting-shot:one-band"}),
        ("long", {"speed": 0}, {"evade", "hold-steady", "hold-range"}),
        ("short", {"speed": 10, "flooding": 1}, {"evade", "hold-steady", "hold-range"} | ALONGSIDE),
        ("long", {"integrity": 3}, ANYWHERE | {"close"}),
        ("long", {"integrity": 2}, ANYWHERE | {"close", "surrender"}),
        ("long", {"integrity": 2, "helm_lost": True}, {"no-maneuver", "surrender"}),
    ],
)
def test_which_maneuvers_are_legal(at, us, legal):
    assert set(position(us, range=at).legal()) == legal


@pytest.mark.parametrize(("grade", "handling"), list(zip("ABCDEF", (4, 3, 2, 1, 0, -1), strict=True)))
def test_a_helm_check_adds_crew_quality_and_handling(grade, handling):
    battle = position({"maneuverability": grade, "crew_quality": 2}, range="long")
    assert band(play_round(battle, "close", "evade", dice=[helm(US, 15, FLAT, 2 + handling), helm(THEM, 1)])) == "short"


def test_a_hero_at_the_helm_ignores_lost_crew_quality():
    battle = position({"officers": [officer("helm", modifier=7)], "morale_shaken": True})
    play_round(battle, "evade", dice=[helm(US, 3, modifier=9)])


def test_the_crew_steers_for_a_fallen_helmsperson():
    battle = position({"officers": [officer("helm", modifier=7, condition={"hit_points": 0})]})
    play_round(battle, "evade", dice=[helm(US, 3, modifier=5)])


@pytest.mark.parametrize(("quality", "face", "reached"), [(-10, 20, "short"), (-10, 19, "long"), (9, 1, "short")])
def test_only_the_total_of_a_helm_check_counts(quality, face, reached):
    battle = position({"crew_quality": quality}, range="long")
    assert band(play_round(battle, "close", "evade", dice=[helm(US, face), helm(THEM, 1)])) == reached


@pytest.mark.parametrize(
    ("us", "them", "ours", "theirs"),
    [
        ({"speed": 49}, {}, 0, 0),
        ({"speed": 50}, {}, 1, 0),
        ({"speed": 69}, {}, 2, 0),
        ({"speed": 100}, {}, 3, 0),
        ({}, {"speed": 60}, 0, 2),
        ({"speed": 100, "rigging_damaged": True}, {}, 0, 0),
        ({"rigging_damaged": True}, {}, 0, 1),
        ({"flooding": 1}, {}, 0, 1),
        ({"rigging_damaged": True, "flooding": 1}, {}, 0, 2),
    ],
)
def test_speed_edge(us, them, ours, theirs):
    dice = [helm(US, 10, modifier=5 + ours), helm(THEM, 10, modifier=5 + theirs)]
    play_round(position(us, them, range="long"), "close", "flee", dice=dice)


def test_speed_is_reduced_first_and_halved_afterwards():
    battle = position({"speed": 90, "rigging_damaged": True, "rigging_disabled": True}, {"speed": 60}, range="long")
    play_round(battle, "close", "flee", dice=[helm(US, 10, DISADVANTAGE, 5), helm(THEM, 10, modifier=5 + 2)])


@pytest.mark.parametrize(("wind", "oars", "edge"), [("fair", True, 0), ("foul", True, 1), ("foul", False, 0)])
def test_a_foul_wind_slows_sails_but_not_oars(wind, oars, edge):
    battle = position({"oars": oars}, range="long", wind=wind)
    play_round(battle, "close", "flee", dice=[helm(US, 10, modifier=5 + edge), helm(THEM, 10, modifier=5)])


@pytest.mark.parametrize(
    ("start", "ours", "theirs", "margin", "end"),
    [
        ("extreme", "close", "flee", 4, "long"),
        ("extreme", "close", "flee", 5, "short"),
        ("extreme", "close", "hold-range", 5, "short"),
        ("extreme", "close:one-band", "flee", 9, "long"),
        ("long", "close", "flee", 5, "short"),
        ("short", "flee", "ram", 4, "long"),
        ("short", "flee", "grapple", 5, "extreme"),
        ("short", "parting-shot", "hold-range", 5, "extreme"),
        ("short", "flee:one-band", "hold-range", 9, "long"),
        ("short", "parting-shot:one-band", "hold-range", 9, "long"),
        ("long", "flee", "close", 9, "extreme"),
        ("long", "hold-range", "close", 9, "long"),
    ],
)
def test_a_win_by_five_may_move_two_bands_but_never_escapes(start, ours, theirs, margin, end):
    battle = play_round(position(range=start), ours, theirs, dice=[helm(US, 10 + margin), helm(THEM, 10)])
    assert (band(battle), result(battle)) == (end, None)


def test_an_unopposed_maneuver_moves_one_band_however_well_it_is_rolled():
    assert band(play_round(position(range="extreme"), "close", "evade", dice=[helm(US, 20), helm(THEM, 1)])) == "long"


@pytest.mark.parametrize(
    ("start", "both", "end"), [("extreme", "close", "short"), ("long", "close", "short"), ("short", "flee", "extreme")]
)
def test_two_ships_moves_add_up(start, both, end):
    assert band(play_round(position(range=start), both, both, dice=[helm(US, 7), helm(THEM, 7)])) == end


@pytest.mark.parametrize(
    ("maneuver", "at", "end", "grappled"),
    [("close", "long", "short", False), ("flee", "short", "long", False), ("grapple", "short", "short", True)],
)
def test_a_ship_with_no_helm_action_cannot_resist(maneuver, at, end, grappled):
    battle = position(them={"helm_lost": True}, range=at)
    play_round(battle, maneuver, dice=[helm(US, 7, dc=12)])
    assert (band(battle), contact(battle, "grappled")) == (end, grappled)
    assert not condition(battle, THEM, "helm_lost")


@pytest.mark.parametrize(
    ("maneuver", "face", "ours", "theirs"),
    [
        ("evade", 7, FLAT, DISADVANTAGE),
        ("hold-steady", 7, ADVANTAGE, ADVANTAGE),
        ("parting-shot", 7, ADVANTAGE, ADVANTAGE),
        ("flee", 7, FLAT, FLAT),
        ("evade", 6, FLAT, FLAT),
        ("hold-steady", 6, FLAT, FLAT),
        ("parting-shot", 6, FLAT, FLAT),
    ],
)
def test_what_a_maneuver_does_to_this_rounds_attacks(maneuver, face, ours, theirs):
    dice = [helm(US, face), helm(THEM, 1), attack(US, 2, ours), attack(THEM, 2, theirs)]
    play_round(position(), f"{maneuver} fire:0", "evade fire:0", dice=dice)


@pytest.mark.parametrize("maneuver", ["evade", "hold-steady"])
def test_a_stance_ends_with_its_round(maneuver):
    battle = play_round(position(guns(25)), maneuver, dice=[helm(US, 7)])
    play_round(battle, "fire:0", "fire:0", dice=[attack(US, 2, FLAT), attack(THEM, 2, FLAT)])
