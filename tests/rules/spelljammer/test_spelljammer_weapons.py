"""Loading, short crews, reaction fire, damage and critical hits: a position, the dice and what follows."""

import pytest
from support.spelljammer_positions import BALLISTA, HIT, HOLED, MISS, armed, play, position, ship, wait, weapons

from naval_env import Battle

NEAR = {"hex": [3, 0]}


def rounds_of_fire(first, rounds):
    """The rounds in which a ship fires, if it does whenever it can."""
    battle, fired = position(first, NEAR, [MISS] * rounds, round_limit=rounds), []
    while not battle.result:
        can_fire = "fire" in battle.legal()
        fired += [battle.round] * can_fire
        battle.play("fire" if can_fire else "hold-speed")
    return fired


# Loading


@pytest.mark.parametrize(("rate", "rounds"), [("1/1", [1, 2, 3, 4, 5, 6]), ("1/2", [2, 4, 6]), ("1/3", [3, 6])])
def test_weapons_start_unloaded_and_fire_at_their_rate(rate, rounds):
    assert rounds_of_fire({"weapons": [BALLISTA | {"rate_of_fire": rate}]}, 6) == rounds


@pytest.mark.parametrize(
    ("rate", "hands", "rounds"), [("1/3", 2, [4, 8]), ("1/3", 1, [5, 10]), ("1/3", 0, []), ("1/1", 1, [3, 6, 9])]
)
def test_each_missing_hand_adds_a_round(rate, hands, rounds):
    weapon = BALLISTA | {"rate_of_fire": rate, "crew": 3}
    assert rounds_of_fire({"weapons": [weapon], "sailors": 20 - hands}, 10) == rounds


def test_a_shaken_ship_loses_a_round_of_loading():
    assert rounds_of_fire({"weapons": [BALLISTA], "shaken": True}, 7) == [4, 7]


def test_a_loaded_weapon_keeps_until_it_is_fired():
    assert "fire" in play(wait(position(armed(), NEAR), 3), "hold-speed").legal()


def test_a_loaded_weapon_needs_a_hand_to_fire_it():
    assert rounds_of_fire(armed() | {"sailors": 20}, 2) == []


# Crews


@pytest.mark.parametrize(("hands", "shares"), [(9, [3, 1, 3]), (6, [3, 1, 2]), (4, [2, 1, 1]), (2, [1, 1, 0])])
def test_hands_are_spread_evenly(hands, shares):
    battery = [BALLISTA | {"crew": crew} for crew in (3, 1, 3)]
    assert weapons(position({"weapons": battery, "sailors": 20 - hands}), 0, "hands") == shares


def test_a_captain_may_make_up_one_weapons_crew_from_the_others_each_turn():
    battle = position({"weapons": [BALLISTA | {"crew": 3}] * 3, "sailors": 16})
    assert weapons(play(battle, "crew:2"), 0, "hands") == [1, 0, 3]
    assert not any(action.startswith("crew") for action in battle.legal())


@pytest.mark.parametrize(("done", "more"), [(0, 3), (1, 3), (2, 2), (3, 2), (4, 1)])
def test_a_crew_that_is_made_up_late_keeps_only_the_share_of_the_loading_that_it_had_done(done, more):
    """Two short, it needs 5 rounds, and whole it needs 3: so 3/5 of its rounds count, rounded down."""
    catapults = [BALLISTA | {"rate_of_fire": "1/4", "crew": 4}] * 2
    begun = {"weapons": [{"hands": 2, "rounds_loading": done}] * 2}
    battle = play(position({"sailors": 16, "weapons": catapults, "condition": begun}), "crew:0")
    assert [weapons(wait(battle), 0, "loaded")[0] for _ in range(more)] == [False] * (more - 1) + [True]


def test_a_crew_that_is_thinned_keeps_its_share_too():
    """Whole, it had done 2 rounds of 3. Three short, that is 4 of 6."""
    catapult = BALLISTA | {"rate_of_fire": "1/4", "crew": 4}
    begun = {"weapons": [{"hands": 1, "short_by": 0, "rounds_loading": 2}]}
    assert rounds_of_fire({"sailors": 19, "weapons": [catapult], "condition": begun}, 3) == [3]


def test_a_crew_that_has_fired_cannot_be_sent_to_another_weapon():
    condition = {"weapons": [{"fired": True, "hands": 1}, {"loaded": True, "hands": 0}]}
    assert "crew:1" not in position({"weapons": [BALLISTA] * 2, "sailors": 19, "condition": condition}).legal()


# Reaction fire


def test_a_ship_may_fire_at_each_hex_of_its_enemys_move_once_in_range():
    battle = position({"speed": 4}, armed() | {"hex": [8, 0]}, [HIT, 7])
    battle.play("hold-speed", "move")
    assert battle.to_move == 0  # 7 hexes
    battle.play("move")
    assert (battle.to_move, battle.legal()) == (1, ["fire", "hold-fire"])
    play(battle, "hold-fire move fire")
    assert (*ship(battle, 0, "hull", "hex"), battle.to_move, battle.sheet()["sr_left"]) == (93, [3, 0], 0, 1)


@pytest.mark.parametrize("initiative", [0, 1])
def test_the_higher_initiative_fires_first_and_may_leave_nothing_to_reply(initiative):
    frail = armed() | {"hull": 5}
    result = play(position(frail, frail | NEAR, [HIT, 5], initiative=initiative, turn=0), "hold-speed fire").result
    assert (result.ending, result.payoffs[initiative], result.payoffs[1 - initiative]) == ("destroyed", 1, -1)


def test_weapons_fire_together_or_one_at_a_time():
    assert ship(play(position(armed(3), NEAR, [HIT, 4, MISS, HIT, 9]), "hold-speed fire"), 1, "hull") == 87
    battle = play(position(armed(3), NEAR, [MISS]), "hold-speed fire:1")
    assert battle.legal() == ["fire", "hold-fire", "fire:0", "fire:2"]


@pytest.mark.parametrize(
    ("quality", "specialist", "natural", "hull"),
    [
        ("average", 0, 15, 90),
        ("average", 0, 14, 100),
        ("crack", 3, 10, 90),
        ("green", 3, 13, 100),
        ("crack", 12, 1, 100),
    ],
)
def test_an_attack_adds_crew_quality_and_the_weapons_specialist(quality, specialist, natural, hull):
    first = armed(specialist=specialist, damage="2d6+3") | {"crew_quality": quality}
    assert ship(play(position(first, NEAR, [natural] + [7] * (hull < 100)), "hold-speed fire"), 1, "hull") == hull


@pytest.mark.parametrize(("place", "edge"), [([1, 0], -1), ([0, 0], 0)])
def test_groundlings_have_disadvantage_beyond_their_own_hex(place, edge):
    battle = position(armed() | {"groundlings": True}, {"hex": place})
    battle.play("hold-speed", "fire")
    assert battle.pending_roll.edge == edge


# Critical hits


@pytest.mark.parametrize(("natural", "armor_class", "holed"), [(18, 15, False), (19, 15, True), (20, 40, True)])
def test_a_hit_in_the_critical_range_is_a_critical_hit(natural, armor_class, holed):
    battle = position(armed(critical=19), NEAR | {"armor_class": armor_class}, [natural, 2] + [HOLED] * holed)
    assert ship(play(battle, "hold-speed fire"), 1, "holed") == holed


def test_a_miss_in_the_critical_range_is_nothing():
    battle = position(armed(critical=19), NEAR | {"armor_class": 20}, [19])
    assert ship(play(battle, "hold-speed fire"), 1, "hull") == 100


@pytest.mark.parametrize(("hull", "holed"), [(55, False), (54, True), (50, True), (49, False)])
def test_falling_below_half_hull_is_a_critical_hit(hull, holed):
    battle = position(armed(), NEAR | {"hull": hull}, [HIT, 5] + [HOLED] * holed)
    assert ship(play(battle, "hold-speed fire"), 1, "holed") == holed


def critical(*dice, **target):
    """Anne's shot does 2 damage and a critical hit."""
    return play(position(armed(), NEAR | target, [20, 2, *dice]), "hold-speed fire")


TABLE = [
    ((1,), "hull", 93),
    ((9, 18), "hull", 88),
    ((2, 3, 6, 13), "casualties", 1),
    ((4, 10, 15), "shaken", True),
    ((7, 16), "holed", True),
    ((8, 17), "maneuverability", "E"),
    ((11,), "burning", True),
    ((12, 19), "ship_rating", 4),
]


@pytest.mark.parametrize(("face", "key", "value"), [(face, *effect) for faces, *effect in TABLE for face in faces])
def test_the_critical_table(face, key, value):
    assert ship(critical(face), 1, key) == value


@pytest.mark.parametrize("face", [5, 14])
def test_a_random_working_weapon_is_damaged_and_its_crew_goes_to_the_others(face):
    battle = critical(face, 2, weapons=[BALLISTA] * 3, sailors=18, condition={"weapons": [{"damaged": True}]})
    assert (weapons(battle, 1, "damaged"), weapons(battle, 1, "hands")) == ([True, False, True], [0, 2, 0])


def test_hands_who_have_fired_stay_at_their_damaged_weapon_until_the_round_ends():
    loaded = [{"loaded": True, "hands": 2}, {"loaded": True, "hands": 0}, {"hands": 0}]
    anne = {"weapons": [BALLISTA] * 3, "sailors": 18, "speed": 1, "condition": {"weapons": loaded}}
    battle = play(position(anne, armed() | NEAR, [MISS, 20, 2, 5, 1]), "hold-speed fire fire")
    assert (weapons(battle, 0, "damaged"), weapons(battle, 0, "hands")) == ([True, False, False], [2, 0, 0])
    assert Battle(battle.sheet()).sheet() == battle.sheet()
    assert (weapons(wait(battle), 0, "hands"), weapons(battle, 0, "rounds_loading")) == ([0, 1, 1], [0, 0, 0])


def test_a_casualty_leaves_a_weapon_short_once_there_are_no_spare_hands():
    assert weapons(critical(2, weapons=[BALLISTA] * 2, sailors=15), 1, "hands") == [2, 2]
    assert weapons(critical(2, weapons=[BALLISTA] * 2, sailors=16), 1, "hands") == [2, 1]


def test_a_ship_with_nobody_left_is_captured():
    assert critical(2, casualties=19).result.ending == "captured"


@pytest.mark.parametrize(
    ("face", "target", "key", "value"),
    [
        (5, {}, "casualties", 1),  # no weapons
        (7, {"holed": True}, "maneuverability", "E"),
        (8, {"maneuverability": "F"}, "hull", 88),
        (10, {"shaken": True, "burning": True}, "ship_rating", 4),
        (20, {"shock": 5}, "hull", 93),
        (19, {"ship_rating": 0}, "hull", 93),
    ],
)
def test_a_result_that_does_not_apply_gives_way_to_the_next(face, target, key, value):
    assert ship(critical(face, **target), 1, key) == value


def test_a_critical_hits_own_damage_can_bring_another():
    assert ship(critical(9, HOLED, hull=55), 1, "hull", "holed") == (43, True)


def test_spelljammer_shock_stops_a_ship_for_d8_rounds():
    battle = critical(20, 3, speed=4)
    assert (ship(battle, 1, "speed"), battle.round) == (0, 2)
    assert (play(battle, "hold-speed hold-speed hold-speed hold-fire").round, battle.to_move) == (4, 1)


def test_sr_that_is_lost_in_mid_turn_shortens_the_move():
    battle = play(position({"speed": 5}, armed() | {"hex": [7, 0]}, [20, 2, 12]), "hold-speed move fire")
    assert (ship(battle, 0, "speed"), battle.sheet()["sr_left"]) == (4, 3)


def test_a_ship_that_its_fire_shakes_loses_that_rounds_loading():
    battle = wait(position({"hull": 50, "burning": True, "weapons": [BALLISTA]}, dice=[4, 20]))
    assert (ship(battle, 0, "shaken"), weapons(battle, 0, "rounds_loading")) == (False, [0])


def test_fire_takes_a_hull_point_a_round_until_the_crew_makes_dc_15():
    battle = wait(position({"burning": True, "crew_quality": "trained"}, dice=[13, 14]), 3)
    assert ship(play(battle), 0, "hull", "burning") == (98, False)


def test_both_ships_can_burn_to_nothing():
    result = wait(position({"burning": True, "hull": 1}, {"burning": True, "hull": 1})).result
    assert (result.ending, result.payoffs) == ("both-beaten", (0, 0))
