import pytest
from support.hybrid_positions import (
    THEM,
    US,
    character_attack,
    character_damage,
    choices,
    condition,
    flooding_save,
    helm,
    officer,
    play_round,
    position,
)

from naval_env.core.dice import ADVANTAGE, DISADVANTAGE, FLAT


def mage(station="lookout", **attack):
    return {"officers": [officer(station, attack={"damage": "12d10", "type": "fire"} | attack)]}


@pytest.mark.parametrize(("damage", "left"), [(14, 6), (15, 5), (49, 5), (50, 4), (100, 3)])
def test_a_spells_damage_is_its_salvo(damage, left):
    dice = [character_damage(US, damage, dice="12d10")] + [flooding_save(THEM, 12)] * (left == 3)
    assert condition(play_round(position(mage()), "attack:0", dice=dice), THEM, "integrity") == left


@pytest.mark.parametrize(("face", "left"), [(10, 6), (11, 5)])
def test_the_damage_bonus_counts(face, left):
    battle = play_round(position(mage(damage="2d8+4")), "attack:0", dice=[character_damage(US, face, modifier=4)])
    assert condition(battle, THEM, "integrity") == left


@pytest.mark.parametrize(
    ("kind", "them", "left"),
    [
        ("poison", {}, 6),
        ("psychic", {}, 6),
        ("poison", {"immunities": []}, 4),
        ("fire", {"immunities": ["fire"]}, 6),
        ("fire", {"resistances": ["fire"]}, 5),
        ("thunder", {"resistances": ["fire"]}, 4),
    ],
)
def test_immunities_and_resistances_apply(kind, them, left):
    battle = play_round(position(mage(type=kind), them), "attack:0", dice=[character_damage(US, 99)])
    assert condition(battle, THEM, "integrity") == left


@pytest.mark.parametrize(("face", "left"), [(7, 6), (8, 5), (20, 5)])
def test_an_attack_roll_is_against_the_hull_and_never_a_critical(face, left):
    dice = [character_attack(US, face, modifier=7, dc=15)] + [character_damage(US, 20, dice="12d10")] * (left < 6)
    assert condition(play_round(position(mage(to_hit=7)), "attack:0", dice=dice), THEM, "integrity") == left


@pytest.mark.parametrize(
    ("ours", "theirs", "edge"),
    [
        ("evade", "evade", DISADVANTAGE),
        ("evade", "parting-shot", ADVANTAGE),
        ("hold-steady", "hold-steady", FLAT),
        ("parting-shot", "hold-steady", FLAT),
    ],
)
def test_only_evade_and_the_targets_parting_shot_reach_beyond_batteries(ours, theirs, edge):
    steering = [helm(US, 7), helm(THEM, 7)][:: -1 if theirs == "parting-shot" else 1]
    play_round(position(mage(to_hit=0)), f"{ours} attack:0", theirs, dice=[*steering, character_attack(US, 2, edge)])


def test_assess_helps_a_characters_attack():
    battle = position(mage(to_hit=0) | {"assessed": THEM})
    for edge in (ADVANTAGE, FLAT):
        play_round(battle, "attack:0", dice=[character_attack(US, 2, edge)])


@pytest.mark.parametrize(
    ("at", "longest", "legal"), [("long", "short", False), ("long", "long", True), ("extreme", "long", False)]
)
def test_an_attack_needs_short_range_unless_its_entry_says_long(at, longest, legal):
    assert ("attack:0" in choices(position(mage(max_range=longest), range=at))) == legal


def test_a_miss_spends_a_use():
    battle = position(mage(to_hit=0, uses=2))
    for _ in range(2):
        play_round(battle, "attack:0", dice=[character_attack(US, 2)])
    assert "attack:0" not in choices(battle)


@pytest.mark.parametrize(("taken", "forgone"), [("attack:0", "assess"), ("assess", "attack:0")])
def test_an_attack_takes_the_place_of_an_officer_action(taken, forgone):
    assert forgone not in choices(position(mage()), taken)


def test_a_helmsperson_steers_and_attacks_without_an_order():
    battle = position(mage("helm") | {"orders": 1})
    play_round(battle, "evade brace attack:0", dice=[helm(US, 7), character_damage(US, 20)])
    assert condition(battle, THEM, "integrity") == 5


MENDER = {"officers": [officer("captain", mending=True)]}


def test_mending_clears_rigging_damaged_for_the_officers_action():
    battle = position(MENDER | {"rigging_damaged": True})
    assert "coordinate" not in choices(battle, "mend")
    assert not condition(play_round(battle), US, "rigging_damaged")


@pytest.mark.parametrize(
    "us",
    [
        MENDER | {"integrity": 3, "helm_damage": 1, "rigging_tangled": True},
        MENDER | {"rigging_damaged": True, "rigging_disabled": True},
        {"officers": [officer("captain")], "rigging_damaged": True},
    ],
)
def test_nothing_else_is_mended_and_by_nobody_else(us):
    assert "mend" not in choices(position(us))
