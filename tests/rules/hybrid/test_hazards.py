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
    deck_hazard,
    guns,
    hazard_response,
    helm,
    officer,
    officers,
    orders_of,
    play_round,
    play_until,
    position,
    which_battery,
    which_station,
)

from naval_env.core.dice import DISADVANTAGE

WE_WIN = (helm(US, 11), helm(THEM, 10))


def due(us=None, **keys):
    return position((us or {}) | {"hazard_due": True}, hazards=True, **keys)


def facing(hazard, us=None, dice=()):
    """At our first decision after the hazard is rolled."""
    return play_until(due(us), US, "orders", dice=[deck_hazard(US, hazard), *dice])


@pytest.mark.parametrize(
    ("us", "them", "actions", "dice", "troubled"),
    [
        ({}, {}, "fire:0", [HIT], []),
        ({}, {}, "fire:0:rigging", [attack(US, 12, DISADVANTAGE)], []),
        ({}, {}, "fire:0", [NATURAL_20, critical(US, 5)], [THEM]),
        ({"ram_salvo": 10}, {}, "ram", WE_WIN, [THEM]),
        ({}, {}, "ram", WE_WIN, [US, THEM]),
        ({"fires": ["new"]}, {}, "contain-fire", [], []),
    ],
)
def test_a_hazard_follows_a_critical_or_a_ram(us, them, actions, dice, troubled):
    battle = play_round(position(us, them, hazards=True), actions, dice=dice)
    play_round(battle, dice=[deck_hazard(side, 1) for side in troubled])


def test_a_ship_has_one_hazard_for_all_of_a_rounds_fire_damage_and_it_does_not_carry_over():
    battle = play_round(position({"fires": ["new", "new"]}, hazards=True))
    play_round(battle, "contain-fire contain-fire", dice=[deck_hazard(US, 5)])
    assert condition(play_round(battle, "contain-fire contain-fire"), US, "overboard") == 1


def test_the_hazards_switch():
    battle = play_round(position(hazards=False), "fire:0", dice=[NATURAL_20, critical(US, 5)])
    assert play_round(battle).round == 3


def test_a_boarding_round_has_no_hazard():
    battle = due(them={"contact": {"grappled": True}})
    assert "fire:0" in choices(battle)


def test_any_standing_officer_may_respond_even_the_helmsperson():
    crew = [officer("helm"), officer("helm", "captain"), officer("bosun", condition={"hit_points": 0}), officer()]
    assert set(facing(5, {"officers": crew}).legal()) == {"respond:0", "respond:1", "respond:3", "ignore-hazard"}


@pytest.mark.parametrize(("first", "second"), [(US, THEM), (THEM, US)])
def test_officers_answer_hazards_in_the_declaration_order(first, second):
    troubled = officers("bosun") | {"hazard_due": True}
    battle = position(troubled, troubled, hazards=True, declares_first=first)
    dice = [deck_hazard(US, 5), deck_hazard(THEM, 5), hazard_response(first, 12), hazard_response(second, 11)]
    play_round(battle, "respond:0", "respond:0", dice=dice)


@pytest.mark.parametrize(("face", "overboard"), [(9, 0), (8, 1)])
def test_a_response_is_one_check_and_costs_the_officers_action(face, overboard):
    battle = facing(5, {"officers": [officer("captain"), officer("lookout", modifier=6)]})
    legal = choices(battle, "respond:1", dice=[hazard_response(US, face, modifier=6)])
    assert (condition(battle, US, "overboard"), "assess" in legal, "coordinate" in legal) == (overboard, False, True)


def test_an_ignored_hazard_takes_effect():
    battle = facing(5, officers("lookout"))
    assert "assess" in choices(battle, "ignore-hazard")
    assert condition(battle, US, "overboard") == 1


@pytest.mark.parametrize("hazard", [1, 7], ids=["loose cannon", "crew panic"])
def test_two_hazards_cost_an_order_next_round(hazard):
    battle = facing(hazard)
    assert [orders_of(battle), orders_of(play_round(battle)), orders_of(play_round(battle))] == [3, 2, 3]


@pytest.mark.parametrize(("orders", "left"), [("", (5, ["spreading"])), ("contain-fire", (6, ["new"]))])
def test_burning_wadding_burns_this_round_unless_contained(orders, left):
    assert condition(play_round(facing(2), orders), US, "integrity", "fires") == left


@pytest.mark.parametrize("tangled", [False, True])
def test_a_whipping_line_is_a_rigging_result(tangled):
    battle = facing(3, {"rigging_tangled": tangled})
    assert condition(battle, US, "rigging_damaged", "rigging_disabled") == (not tangled, tangled)


@pytest.mark.parametrize(("boxes", "given", "order"), [(1, "", "reload:1"), (0, "fire:1", "aim:1")])
def test_a_wounded_gun_crew_cannot_aim_or_reload_next_round(boxes, given, order):
    battle, allowed = facing(4, guns(25, 25, reload_boxes=boxes), [which_battery(US, 2, dice="d2")]), []
    for _ in range(3):
        allowed.append(order in choices(battle.clone(), given))
        play_round(battle)
    assert allowed == [True, False, True]


def test_a_crew_member_overboard_costs_crew_quality():
    play_round(facing(5), "fire:0", dice=[attack(US, 2, modifier=2)])


def test_a_jammed_hoist_adds_a_box_even_to_a_loaded_battery():
    battle = facing(6, guns(25, 25), [which_battery(US, 2)])
    assert [battery(battle, US, index, "reload_boxes") for index in (0, 1)] == [0, 1]


@pytest.mark.parametrize(("face", "station"), list(enumerate(["helm", "captain", "gunnery", "bosun", "lookout"], 1)))
def test_a_falling_spar_blocks_a_station_until_an_order_clears_it(face, station):
    battle = play_round(facing(8, dice=[which_station(US, face)]))
    assert condition(battle, US, "blocked_stations") == [station]
    assert battle.to_move == (THEM if station == "helm" else US)
    assert condition(play_round(battle, "clear-station"), US, "blocked_stations") == []


def test_the_crew_shoots_for_a_hero_whose_station_is_blocked():
    battle = facing(8, {"officers": [officer("gunnery", modifier=9)]})
    play_round(battle, "fire:0", dice=[which_station(US, 3), attack(US, 2, modifier=3)])
