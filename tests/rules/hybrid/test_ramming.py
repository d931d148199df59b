import pytest
from support.hybrid_positions import (
    HIT,
    THEM,
    US,
    attack,
    band,
    condition,
    contact,
    flooding_save,
    guns,
    helm,
    orders_of,
    play_round,
    position,
)

WE_WIN = (helm(US, 11), helm(THEM, 10))
NAVAL_RAM = {"upgrades": ["naval-ram"]}


def ram(battle, holed=(), us="", them=""):
    """The Integrity that each ship has left after we ram. `holed` are the ships that must save against Flooding."""
    play_round(battle, f"ram {us}", them, dice=[*WE_WIN, *(flooding_save(side, 12) for side in holed)])
    return condition(battle, US, "integrity"), condition(battle, THEM, "integrity")


@pytest.mark.parametrize(
    ("salvo", "left", "holed"),
    [
        (14, (6, 6), []),
        (29, (6, 5), []),
        (30, (5, 5), []),
        (50, (5, 4), [THEM]),
        (99, (5, 4), [THEM]),
        (100, (4, 3), [US, THEM]),
    ],
)
def test_a_ram_deals_its_salvo_and_takes_half_and_two_damage_opens_one_breach(salvo, left, holed):
    battle = position({"ram_salvo": salvo})
    assert ram(battle, holed) == left
    assert [condition(battle, side, "breaches") for side in (US, THEM)] == [side in holed for side in (US, THEM)]
    assert (band(battle), contact(battle, "grappled")) == ("short", False)


@pytest.mark.parametrize(("salvo", "left"), [(30, (6, 6)), (50, (6, 5)), (100, (5, 5))])
def test_last_rounds_brace_halves_the_integrity_lost_by_either_ship(salvo, left):
    assert ram(play_round(position({"ram_salvo": salvo}), "brace", "brace")) == left


def test_a_brace_is_too_late_for_this_rounds_ram():
    assert ram(position(), us="brace", them="brace") == (5, 5)


def test_a_brace_covers_one_helm_phase():
    assert ram(play_round(play_round(position(), "brace", "brace"))) == (5, 5)


def test_a_brace_does_nothing_against_gunfire():
    battle = play_round(play_round(position(guns(50)), them="brace"), "fire:0", "brace", dice=[HIT])
    assert condition(battle, THEM, "integrity") == 4


def test_armor_counts_against_a_rams_breach():
    assert ram(position({"ram_salvo": 50}, {"max_armor_integrity": 1})) == (5, 5)


def test_a_ram_lands_before_the_rounds_hits():
    battle = position(guns(100), {"max_armor_integrity": 1})
    play_round(battle, "ram fire:0", dice=[*WE_WIN, HIT, flooding_save(THEM, 12)])
    assert condition(battle, THEM, "integrity", "breaches") == (3, 1)


def test_a_rammed_ship_keeps_this_rounds_orders_and_shots():
    battle = position({"ram_salvo": 20}, {"integrity": 2})
    assert orders_of(battle, THEM, "ram", dice=WE_WIN) == 3
    play_round(battle, "ram", "fire:0", dice=[*WE_WIN, attack(THEM, 12)])
    assert [condition(battle, side, "integrity") for side in (US, THEM)] == [5, 1]


def test_a_naval_ram_adds_thirty_until_it_absorbs_its_first_damage():
    battle = position(NAVAL_RAM)
    assert ram(battle, [THEM]) == (6, 4)
    assert condition(battle, US, "ram_disabled")
    assert ram(battle, [THEM]) == (5, 3)


@pytest.mark.parametrize("us", [{"ram_salvo": 29}, {"braced": True}])
def test_a_naval_ram_with_no_damage_to_absorb_survives(us):
    battle = position(NAVAL_RAM | us)
    assert ram(battle, [THEM]) == (6, 4)
    assert not condition(battle, US, "ram_disabled")


@pytest.mark.parametrize("nets", [False, True])
def test_a_grappling_ram_also_grapples_unless_its_own_nets_are_up(nets):
    battle = position({"upgrades": ["grappling-ram", "deck-nets"], "nets_raised": nets})
    assert ram(battle) == (5, 5)
    assert contact(battle, "grappled") != nets
