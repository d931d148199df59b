import pytest
from support.hybrid_positions import (
    HIT,
    NATURAL_20,
    THEM,
    US,
    attack,
    battery,
    choices,
    condition,
    critical,
    fallen,
    flooding_save,
    gun,
    guns,
    helm,
    helm_shock_save,
    hit_points,
    officer,
    officers,
    play_round,
    position,
    said,
    who_falls,
)

from naval_env.core.dice import ADVANTAGE, DISADVANTAGE, FLAT

CALLED_HIT = attack(US, 19, DISADVANTAGE)


@pytest.mark.parametrize(
    ("quality", "armor_class", "face", "hits"),
    [
        (3, 15, 12, True),
        (3, 15, 11, False),
        (0, 11, 11, True),
        (20, 15, 1, False),
        (20, 15, 2, True),
        (3, 30, 20, True),
    ],
)
def test_an_attack_hits_on_the_armor_class_always_on_a_20_and_never_on_a_1(quality, armor_class, face, hits):
    battle = position({"crew_quality": quality}, {"armor_class": armor_class}, criticals=False)
    play_round(battle, "fire:0", dice=[attack(US, face, modifier=quality, dc=armor_class)])
    assert (condition(battle, THEM, "integrity") < 6) == hits


@pytest.mark.parametrize(
    ("salvo", "threshold", "usual", "on_a_20"),
    [
        (14, 15, 0, 0),
        (15, 15, 1, 2),
        (49, 15, 1, 2),
        (50, 15, 2, 3),
        (99, 15, 2, 3),
        (100, 15, 3, 3),
        (500, 15, 3, 3),
        (59, 60, 0, 0),
        (60, 60, 2, 3),
        (1, 0, 1, 2),
        (0, 0, 0, 0),
    ],
)
def test_the_damage_table(salvo, threshold, usual, on_a_20):
    for roll, damage in ((HIT, usual), (NATURAL_20, on_a_20)):
        battle = position(guns(salvo), {"damage_threshold": threshold}, criticals=False)
        play_round(battle, "fire:0", dice=[roll] + [flooding_save(THEM, 12)] * (damage == 3))
        assert condition(battle, THEM, "integrity", "breaches") == (6 - damage, int(damage == 3))


def test_a_battery_rolls_once_for_the_salvo_of_all_its_weapons():
    assert condition(play_round(position(guns(10, count=5)), "fire:0", dice=[HIT]), THEM, "integrity") == 4


def test_two_batteries_never_add_their_salvos():
    assert condition(play_round(position(guns(10, 10)), "fire:0 fire:1", dice=[HIT, HIT]), THEM, "integrity") == 6


def test_a_20_below_the_threshold_still_scores_its_critical():
    battle = play_round(position(guns(5)), "fire:0", dice=[NATURAL_20, critical(US, 5)])
    assert condition(battle, THEM, "integrity", "morale_shaken") == (6, True)


@pytest.mark.parametrize(("at", "reaching"), [("short", "012"), ("long", "12"), ("extreme", "2")])
def test_a_weapon_fires_at_its_longest_band_and_any_nearer(at, reaching):
    us = {"batteries": [gun(max_range=longest) for longest in ("short", "long", "extreme")]}
    assert choices(position(us, range=at)) & {"fire:0", "fire:1", "fire:2"} == {f"fire:{each}" for each in reaching}


@pytest.mark.parametrize(
    ("at", "ours", "theirs", "edge"),
    [
        ("short", "fire:0", "", FLAT),
        ("long", "fire:0", "", DISADVANTAGE),
        ("extreme", "fire:0", "", DISADVANTAGE),
        ("long", "fire:0 aim:0", "", FLAT),
        ("long", "fire:0 aim:0", "evade", FLAT),
        ("long", "hold-steady fire:0 aim:0", "hold-steady", FLAT),
        ("short", "hold-steady fire:0 aim:0", "", ADVANTAGE),
        ("short", "fire:0:helm aim:0", "evade", FLAT),
    ],
)
def test_any_advantage_and_any_disadvantage_cancel(at, ours, theirs, edge):
    steering = [helm(US, 7)] * ours.startswith("hold") + [helm(THEM, 7)] * bool(theirs)
    play_round(position(guns(25, max_range="extreme"), range=at), ours, theirs, dice=[*steering, attack(US, 2, edge)])


@pytest.mark.parametrize(("orders", "left"), [("fire:0 aim:0", 5), ("fire:0:helm", 6)])
def test_advantage_keeps_the_higher_die_and_disadvantage_the_lower(orders, left):
    roll = attack(US, (2, 19), ADVANTAGE if "aim" in orders else DISADVANTAGE)
    battle = play_round(position(), orders, dice=[roll])
    assert condition(battle, THEM, "integrity", "helm_damage") == (left, 0)


@pytest.mark.parametrize(("orders", "edge"), [("fire:0", DISADVANTAGE), ("fire:0 aim:0", ADVANTAGE)])
def test_aim_removes_the_artillery_penalty(orders, edge):
    play_round(position(guns(25, traits=["artillery"])), orders, dice=[attack(US, 2, edge)])


@pytest.mark.parametrize(
    ("shot", "armor_class", "edge"),
    [
        ("rigging", 12, DISADVANTAGE),
        ("rigging:chain", 12, FLAT),
        ("battery:0", 15, DISADVANTAGE),
        ("helm", 18, DISADVANTAGE),
        ("crew", 12, DISADVANTAGE),
        ("crew:grape", 12, FLAT),
        ("officer:captain", 17, DISADVANTAGE),
    ],
)
def test_each_called_shot_has_its_own_armor_class(shot, armor_class, edge):
    battle = position(them={"armor_class": 5, "officers": [officer("captain", armor_class=17)]})
    before = battle.sheet()["ships"][THEM]
    play_round(battle, f"fire:0:{shot}", dice=[attack(US, armor_class - 4, edge, dc=armor_class)])
    assert battle.sheet()["ships"][THEM] == before


def test_a_called_shot_needs_something_to_strike():
    them = {"rigging_damaged": True, "rigging_disabled": True, "batteries": [gun(damage="disabled"), gun()]}
    them["officers"] = [officer("bosun")]
    shots = {name.removeprefix("fire:0:") for name in choices(position(them=them)) if name.startswith("fire:0:")}
    assert shots == {"helm", "crew", "crew:grape", "battery:1", "officer:bosun"}
    assert "fire:0:officer:bosun" not in choices(position(them={"officers": [fallen("bosun")]}))


def test_component_hits_ignore_the_damage_threshold():
    battle = position(guns(1, 1, 1), guns(25, 25))
    dice = [CALLED_HIT, CALLED_HIT, CALLED_HIT, helm_shock_save(THEM, 9)]
    play_round(battle, "fire:0:rigging fire:1:helm fire:2:battery:1", dice=dice)
    assert condition(battle, THEM, "integrity", "rigging_damaged", "helm_damage") == (6, True, 1)
    assert [battery(battle, THEM, index, "damage") for index in (0, 1)] == ["sound", "damaged"]


@pytest.mark.parametrize(
    ("salvo", "them", "left"),
    [(49, {}, 6), (50, {}, 5), (150, {}, 5), (50, {"damage_threshold": 51}, 6), (50, {"max_armor_integrity": 1}, 6)],
)
def test_a_heavy_component_hit_also_costs_one_integrity(salvo, them, left):
    battle = play_round(position(guns(salvo), them), "fire:0:rigging", dice=[CALLED_HIT])
    assert condition(battle, THEM, "integrity", "rigging_damaged") == (left, True)


@pytest.mark.parametrize(("salvo", "count", "left"), [(100, 1, 5), (99, 1, 6), (25, 4, 6)])
def test_chain_shot_halves_each_weapons_salvo(salvo, count, left):
    battle = play_round(position(guns(salvo, count=count)), "fire:0:rigging:chain", dice=[HIT])
    assert condition(battle, THEM, "integrity", "rigging_damaged") == (left, True)


@pytest.mark.parametrize(("salvo", "left"), [(14, 6), (15, 5), (50, 4)])
def test_a_20_on_a_component_adds_an_integrity_and_a_critical(salvo, left):
    battle = play_round(position(guns(salvo)), "fire:0:rigging", dice=[attack(US, 20, DISADVANTAGE), critical(US, 5)])
    assert condition(battle, THEM, "integrity", "rigging_damaged", "morale_shaken") == (left, True, True)


@pytest.mark.parametrize(
    ("salvo", "shot", "roll", "fallen"),
    [
        (5, "crew", CALLED_HIT, 1),
        (109, "crew", CALLED_HIT, 10),
        (109, "crew:grape", HIT, 5),
        (39, "crew", attack(US, 20, DISADVANTAGE), 6),
        (500, "crew", CALLED_HIT, 20),
    ],
)
def test_a_shot_at_the_crew_costs_lives_and_never_integrity(salvo, shot, roll, fallen):
    battle = play_round(position(guns(salvo), criticals=False), f"fire:0:{shot}", dice=[roll, who_falls(THEM)])
    assert condition(battle, THEM, "sailors", "integrity") == (20 - fallen, 6)


@pytest.mark.parametrize(("salvo", "face", "left"), [(12, 12, 18), (12, 20, 6), (100, 12, 0)])
def test_an_officer_takes_the_salvo_as_damage(salvo, face, left):
    battle = position(guns(salvo), officers("helm", "captain"))
    play_round(
        battle, "fire:0:officer:captain", dice=[attack(US, face, DISADVANTAGE), *[critical(US, 5)] * (face == 20)]
    )
    assert (hit_points(battle, THEM), condition(battle, THEM, "integrity")) == ([30, left], 6)


def test_two_shots_at_one_station_strike_the_same_officer():
    battle = position(guns(30, 30), officers("gunnery", "gunnery"))
    play_round(battle, "fire:0:officer:gunnery fire:1:officer:gunnery", dice=[CALLED_HIT, CALLED_HIT])
    assert hit_points(battle, THEM) == [0, 30]


def test_the_log_does_not_call_a_critical_hit_below_the_threshold_harmless():
    battle = play_round(position(guns(10)), "fire:0", dice=[NATURAL_20, critical(US, 5)])
    assert said(battle, "Threshold") == ["Salvo 10 is below Ship 1's Damage Threshold of 15, and costs no Integrity."]
