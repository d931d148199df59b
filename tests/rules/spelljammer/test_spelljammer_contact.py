"""Ramming, crashes, grappling and boarding: a position, the dice and what follows."""

import pytest
from support.spelljammer_positions import BALLISTA, HIT, HOLED, MISS, armed, play, position, ship, wait, weapons

RAM = {"ram": "blunt", "hooks": 0}


def meeting(first=None, second=None, dice=(), **keys):
    """Anne has just entered Bess's hex, head-on at speed 4 against 3, unless told otherwise. Neither has hooks."""
    bess = {"hex": [1, 0], "speed": 3, "hooks": 0} | (second or {})
    battle = position({"speed": 4, "hooks": 0} | (first or {}), bess, dice, **keys)
    battle.play("hold-speed", "move")
    return battle


# Ramming


@pytest.mark.parametrize(
    ("facing", "relative_sr"),
    [("west", 7), ("north-west", 5), ("south-west", 5), ("north-east", 3), ("south-east", 3), ("east", 1)],
)
def test_a_ram_does_a_tenth_of_its_tons_rounded_up_times_the_relative_sr(facing, relative_sr):
    battle = play(meeting(RAM | {"tons": 31}, {"facing": facing}, [HIT, HOLED]), "ram")
    assert ship(battle, 1, "hull") == 100 - 4 * relative_sr


@pytest.mark.parametrize(("facing", "hull"), [("west", 95), ("north-west", 100)])
def test_head_on_the_rammer_takes_a_quarter_rounded_down(facing, hull):
    assert ship(play(meeting(RAM, {"facing": facing}, [HIT, HOLED]), "ram"), 0, "hull") == hull  # of 21


@pytest.mark.parametrize(("natural", "hull"), [(10, 79), (9, 100)])
def test_a_ram_adds_the_helmsmans_proficiency_and_crew_quality(natural, hull):
    first = RAM | {"proficiency": None, "helmsman_level": 9, "crew_quality": "trained"}
    assert ship(play(meeting(first, {}, [natural] + [HOLED] * (hull < 100)), "ram"), 1, "hull") == hull


@pytest.mark.parametrize(("ram", "shaken", "holed"), [("blunt", True, False), ("piercing", False, True)])
def test_a_blunt_ram_shakes_and_a_piercing_one_holes_and_each_adds_a_critical_hit(ram, shaken, holed):
    battle = play(meeting({"ram": ram}, {}, [HIT, 2]), "ram")
    assert ship(battle, 1, "shaken", "holed", "casualties") == (shaken, holed, 1)


def test_a_hit_ends_the_move_and_a_miss_lets_it_go_on():
    hit, missed = play(meeting(RAM, {}, [HIT, HOLED]), "ram"), play(meeting(RAM, {}, [MISS]), "ram")
    assert (ship(hit, 0, "speed"), ship(hit, 1, "speed"), hit.to_move) == (4, 3, 1)
    assert (missed.to_move, missed.sheet()["sr_left"]) == (0, 3)


@pytest.mark.parametrize(("speed", "may"), [(4, True), (5, False)])
def test_there_is_no_ram_below_relative_sr_0(speed, may):
    assert ("ram" in meeting(RAM, {"facing": "east", "speed": speed}).legal()) == may


def test_there_is_no_ram_going_astern():
    assert "ram" not in meeting(RAM | {"speed": -2, "facing": "west"}, {"facing": "east"}).legal()


def test_a_ship_whose_helmsman_is_in_shock_neither_rams_nor_rams_back():
    struck = play(meeting(RAM, armed(range=0), [20, 2, 20, 5]), "fire")
    assert (ship(struck, 0, "shock"), struck.sheet()["turn"]) == (5, 1)
    rammed = play(meeting(RAM, RAM | {"speed": 0, "shock": 3}, [MISS]), "ram")
    assert (rammed.to_move, rammed.legal()) == (0, ["port", "move", "starboard"])


@pytest.mark.parametrize(
    ("facing", "attempt", "blow"),
    [
        ("west", "head-on, at relative SR 7: its speed 4 + 3 for the other's speed 3", "21:"),
        ("south-east", "on the rear quarter, at relative SR 3: its speed 4 - 1 for half the other's speed 3", "9:"),
    ],
)
def test_the_log_gives_a_rams_arithmetic(facing, attempt, blow):
    log = play(meeting(RAM, {"facing": facing}, [HIT, HOLED]), "ram").log
    at = log.index(f"Anne tries to ram Bess {attempt}.")
    assert log[at + 2].startswith(f"Anne deals {blow}")
    assert log[at + 2].endswith(", times 3 for its 30 tons.")


def test_the_log_tells_of_no_critical_hit_on_a_ship_that_the_ram_breaks_up():
    battle = play(meeting(RAM, {"hull": 21}, [HIT]), "ram")
    assert (battle.result.ending, [line for line in battle.log if "critical" in line.lower()]) == ("destroyed", [])


def test_the_log_says_why_the_rammer_is_hurt():
    log = play(meeting(RAM, {}, [HIT, HOLED]), "ram").log
    at = log.index("Anne rammed head-on, so a quarter of the blow comes back on it.")
    assert log[at + 1] == "Anne takes 5 damage, which leaves it 95 of 100 hull points."


@pytest.mark.parametrize(("answer", "dice", "again"), [("ram", [MISS], False), ("pass", [], True)])
def test_a_ship_rams_once_a_turn(answer, dice, again):
    battle = play(meeting(RAM | {"maneuverability": "A"}, {"speed": 0}, dice), f"{answer} move come-about")
    assert (ship(battle, 0, "hex"), "ram" in battle.legal()) == ([1, 0], again)


def test_a_ship_that_began_its_turn_in_the_targets_hex_cannot_ram():
    battle = position(RAM | {"maneuverability": "A", "speed": 3}, {"hex": [0, 0], "hooks": 0})
    assert "ram" not in play(battle, "hold-speed move come-about").legal()
    assert ship(battle, 0, "hex") == [0, 0]


def test_weapons_fire_before_the_ram():
    battle = play(meeting(RAM | {"hull": 3}, armed(range=0), [HIT, 3]), "fire")
    assert battle.result.payoffs == (-1, 1)


def test_a_head_on_ram_can_destroy_both():
    assert play(meeting(RAM | {"hull": 5}, {"hull": 21}, [HIT]), "ram").result.ending == "both-beaten"


# The counter-ram


def test_a_missed_head_on_ram_may_be_answered():
    battle = play(meeting(RAM, RAM | {"tons": 50}, [MISS, HIT, HOLED]), "ram ram")
    assert (ship(battle, 0, "hull"), ship(battle, 1, "hull")) == (100 - 35, 100 - 8)
    assert (battle.sheet()["turn"], battle.log[-1]) == (1, "The blow ends the move of Anne, with 3 SR unspent.")


@pytest.mark.parametrize(
    ("facing", "actions", "dice"),
    [("north-west", "ram", [MISS]), ("west", "pass", []), ("west", "ram ram", [MISS] * 2)],
)
def test_there_is_no_answer_from_another_side_or_without_a_miss_or_to_an_answer(facing, actions, dice):
    battle = play(meeting(RAM, RAM | {"facing": facing}, dice), actions)
    assert (battle.to_move, battle.legal()) == (0, ["port", "move", "starboard"])


# Crashes


@pytest.mark.parametrize(
    ("first", "tons", "action"), [({}, 30, "crash"), (RAM | {"tons": 9}, 46, "crash"), (RAM | {"tons": 9}, 45, "ram")]
)
def test_no_ram_or_a_target_of_over_five_times_the_tons_makes_a_crash_which_is_optional(first, tons, action):
    assert meeting(first, {"tons": tons}, crashes=True).legal() == [action, "pass"]
    assert ("pass" in meeting(first, {"tons": tons}).legal()) == (action == "ram")


def test_a_crash_deals_the_crashers_hull_and_costs_half_of_its_whole():
    battle = play(meeting({"max_hull": 41, "hull": 40}, {}, [HIT, HOLED], crashes=True), "crash")
    assert "Anne deals 47: relative SR 7 + its 40 hull points." in battle.log
    assert ship(battle, 1, "hull", "shaken") == (100 - 7 - 40, True)
    assert ship(battle, 0, "hull", "holed") == (40 - 7 - 20, True)


# Grappling


@pytest.mark.parametrize(("facing", "speed", "armor_class"), [("west", 3, 15), ("east", 4, 8), ("east", 5, 9)])
def test_hooks_are_thrown_against_ac_8_plus_the_relative_sr(facing, speed, armor_class):
    battle = meeting({}, {"hooks": 4, "facing": facing, "speed": speed, "crew_quality": "crack"})
    battle.play("grapple")
    assert (battle.pending_roll.ship, battle.pending_roll.dc, battle.pending_roll.modifier) == (1, armor_class, 2)


@pytest.mark.parametrize(("dice", "grappled"), [([HIT, MISS, HIT, HIT], True), ([HIT, MISS, HIT, MISS], False)])
def test_a_grapple_needs_a_hit_for_each_ten_tons_of_the_smaller_ship(dice, grappled):
    battle = play(meeting({"hooks": 4, "tons": 50}, {"tons": 21}, dice, boarding="ends"), "grapple")
    assert battle.sheet()["grappled"] == grappled
    assert (battle.result and battle.result.ending) == ("grappled" if grappled else None)


def test_hooks_that_follow_a_ram_are_thrown_against_its_relative_sr():
    battle = play(meeting(RAM, {"hooks": 4}, [HIT, HOLED]), "ram")
    battle.play("grapple")
    assert battle.pending_roll.dc == 8 + 7


def test_either_ship_may_grapple_in_order_of_initiative():
    battle = meeting({"hooks": 3}, {"hooks": 3}, initiative=1, turn=0)
    assert (battle.to_move, play(battle, "pass").to_move, battle.legal()) == (1, 0, ["grapple", "pass"])


def test_a_ship_tries_to_grapple_once_a_round():
    battle = play(position({"hooks": 3}, {"hex": [0, 0], "hooks": 0}, [1]), "hold-speed grapple hold-speed")
    assert (battle.round, play(battle, "hold-speed").legal()) == (2, ["grapple", "pass"])


def test_grapplers_are_lost_to_the_weapons_for_the_round():
    first = {"hooks": 3, "sailors": 17, "weapons": [BALLISTA]}
    battle = play(position(first, {"hex": [0, 0], "hooks": 0}, [1]), "hold-speed grapple")
    assert weapons(battle, 0, "hands") == [0]
    assert (weapons(wait(battle), 0, "hands"), weapons(battle, 0, "rounds_loading")) == ([2], [0])


@pytest.mark.parametrize(("actions", "dice", "may"), [("fire", [MISS], False), ("hold-fire", [], True)])
def test_a_crew_that_has_fired_throws_no_hooks(actions, dice, may):
    battle = meeting(armed(range=0) | {"hooks": 3, "sailors": 16}, {}, dice)
    assert ("grapple" in play(battle, actions).legal()) == may


# Boarding


def test_grappled_ships_stop_and_the_crews_fight_after_the_ships_round():
    battle = meeting({"hooks": 3}, {}, [HIT] * 3 + [12, 9])
    battle.play("grapple")
    assert battle.log[-3:-1] == ["Bess rolls for the crew battle: 9.", "Bess loses 3 of its crew, which leaves 17."]
    assert (battle.log[-1], battle.request) == ("Round 2.", "Anne must roll for the crew battle: d20.")
    battle.roll(20)
    battle.roll(1)
    assert [ship(battle, index, "hex", "speed") for index in range(2)] == [([1, 0], 0)] * 2


def melee(first=None, second=None, dice=(), **keys):
    return position(first, {"hex": [0, 0]} | (second or {}), dice, grappled=True, **({"round_limit": 1} | keys))


@pytest.mark.parametrize(
    ("first", "dice", "casualties"),
    [
        ({}, [10, 10], [0, 0]),
        ({}, [6, 10], [4, 0]),
        ({"crew_quality": "crack"}, [10, 10], [0, 2]),
        ({"crew": 29}, [10, 10], [0, 0]),
        ({"crew": 40}, [10, 10], [0, 2]),
    ],
)
def test_the_lower_roll_loses_the_difference(first, dice, casualties):
    assert [tally["casualties"] for tally in play(melee(first, {}, dice)).result.tallies] == casualties


@pytest.mark.parametrize(("lead", "ending", "payoffs"), [(12, "round-limit", (0, 0)), (13, "captured", (1, -1))])
def test_a_crew_that_is_outnumbered_3_to_1_surrenders(lead, ending, payoffs):
    result = play(melee({"crew": 21}, {}, [1 + lead, 1])).result
    assert (result.ending, result.payoffs) == (ending, payoffs)


def test_groundlings_have_disadvantage_in_the_first_crew_battle_alone():
    battle = melee({"groundlings": True}, round_limit=2)
    assert battle.pending_roll.edge == -1
    battle.roll(10)
    battle.roll(10)
    assert battle.pending_roll.edge == 0


def test_grappled_ships_still_fire():
    assert ship(play(melee(armed(), {}, [HIT, 6, 10, 10]), "fire"), 1, "hull") == 94
