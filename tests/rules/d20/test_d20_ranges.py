"""The Speed check, boarding, ramming and the endings."""

import pytest
from support.d20_positions import ANNE, BESS, CREW, MISS, NO_EFFECTS, condition, damaged, play, position, won_by

FIRST_WINS, SECOND_WINS, TIED = [15, 5], [5, 15], [10, 10]
WAITS = damaged(hit_points=399)  # so that the battle stops at a repair


def alongside(first=None, second=None, dice=()):
    """Anne has come through the enemy's fire, and may board or ram."""
    battle = won_by(16, first, second, [MISS, *dice])
    battle.play("close-under-primary", "fire:port")
    return battle


@pytest.mark.parametrize(
    ("courses", "dice", "after"),
    [("close close", [], "combat"), ("close flee", FIRST_WINS, "combat"), ("flee close", TIED, "out")],
)
def test_the_winner_of_the_speed_check_shifts_the_range(courses, dice, after):
    assert play(position(WAITS, None, dice, range="out"), courses).sheet()["range"] == after


@pytest.mark.parametrize(
    ("courses", "dice", "ending", "payoffs"),
    [("close flee", SECOND_WINS, "escaped", (0.5, -0.5)), ("flee flee", [], "both-escaped", (0, 0))],
)
def test_a_ship_that_flees_from_out_of_range_is_lost_to_sight(courses, dice, ending, payoffs):
    result = play(position(dice=dice, range="out"), courses).result
    assert (result.ending, result.payoffs) == (ending, payoffs)


def test_the_speed_check_is_piloting_crew_and_speed():
    anne = {"piloting": 4, "crew": "superior", "speed": "astounding"}
    assert play(position(anne, range="out"), "flee close").pending_roll.modifier == 4 + 2 + 5


def test_a_drifting_ship_has_no_say():
    battle = position(damaged(drive=4), range="out")
    assert battle.to_move == BESS
    assert play(battle, "flee").result.payoffs == (0.5, -0.5)


def test_two_drifting_ships_stay_apart_until_the_round_limit():
    result = position(damaged(drive=5), damaged(drive=5), range="out").result
    assert (result.ending, result.rounds, result.payoffs) == ("round-limit", 60, (0, 0))


@pytest.mark.parametrize(("dice", "crews"), [(FIRST_WINS, (0, 1)), (SECOND_WINS, (1, 0)), (TIED, (0, 0))])
def test_boarders_fight_at_once_and_the_loser_drops_a_crew_level(dice, crews):
    battle = play(alongside(WAITS, None, dice), "board")
    assert (condition(battle, ANNE, "crew"), condition(battle, BESS, "crew")) == crews
    assert battle.sheet()["range"] == "boarding"


def test_a_melee_adds_crew_and_twice_size():
    assert play(alongside({"crew": "superior", "size": "capital"}), "board").pending_roll.modifier == 2 + 10


def test_a_crew_that_loses_its_last_level_in_a_melee_is_captured():
    result = play(alongside({"objective": "plunder"}, damaged(crew=2), FIRST_WINS), "board").result
    assert (result.ending, result.payoffs) == ("captured", (1, -1))


@pytest.mark.parametrize(
    ("courses", "dice", "after"),
    [
        ("melee melee", FIRST_WINS, ("boarding", 1)),
        ("break-off break-off", [], ("combat", 0)),
        ("melee break-off", SECOND_WINS, ("combat", 0)),
        ("melee break-off", FIRST_WINS + FIRST_WINS, ("boarding", 1)),
        ("melee break-off", TIED + FIRST_WINS, ("boarding", 1)),
    ],
)
def test_the_crews_fight_unless_a_ship_breaks_off(courses, dice, after):
    battle = play(position(WAITS, None, dice, range="boarding"), courses)
    assert (battle.sheet()["range"], condition(battle, BESS, "crew")) == after


def test_in_a_ram_each_ship_takes_a_hit_of_the_others_size():
    battle = play(alongside({"size": "capital"}, {"size": "modest"}, [21, NO_EFFECTS, 16, NO_EFFECTS]), "ram")
    assert [condition(battle, ship, "hit_points") for ship in (ANNE, BESS)] == [400 - 10 * 2, 400 - 15 * 5]
    assert battle.sheet()["range"] == "combat"


def test_a_ram_can_sink_both_ships():
    wreck = damaged(hit_points=10)
    assert play(alongside(wreck, wreck, [21, 21]), "ram").result.ending == "both-beaten"


def test_a_ram_is_settled_only_once_the_hero_has_chosen():
    anne = {"hero": {}} | damaged(crew=2)
    battle = play(alongside(anne, damaged(hit_points=10), [21, 21, 2, CREW]), "ram")
    assert (
        position(*battle.sheet()["ships"], victor=ANNE, option="close-under-primary", step=2).legal() == battle.legal()
    )
    assert play(battle.clone(), "shield-crew").result.payoffs == (1, -1)
    assert play(battle, "stand-aside").result.ending == "both-beaten"


def test_a_prize_is_worth_less_disabled_and_less_again_sunk():
    plunderer = {"objective": "plunder"}
    assert position(plunderer, damaged(crew=3)).result.payoffs == (0.4, -1)
    assert position(plunderer, damaged(hit_points=0)).result.payoffs == (-0.5, -1)


def test_the_tallies():
    ship = {"hero": {"max_hit_points": 50}} | damaged(hit_points=0, drive=2, cargo=1, hero_hit_points=20)
    expected = {"hit_points_lost": 400, "special_damage_levels": 3, "hero_hit_points_lost": 30}
    assert position(ship).result.tallies[ANNE] == expected
