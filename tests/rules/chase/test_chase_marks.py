import pytest
from support.chase_positions import now, play, position

from naval_env import NavalError


def turn(battle):
    return battle.to_move, battle.sheet()["turn"]


def test_a_hull_that_is_marked_to_0_must_save_at_the_rounds_end():
    battle = position(dice=[14], to_move=1, turn="surgeon")
    battle.mark(0, hit_points=0)
    assert battle.result is None
    assert play(battle, "pass").result.ending == "sunk"


def test_a_ship_with_no_hands_is_lost_at_once():
    battle = position()
    battle.mark(1, casualties=40)
    assert battle.result.ending == "captured"


@pytest.mark.parametrize("values", [{"hit_points_captain": 0}, {"orders_left": 0}])
def test_a_turn_lapses_with_its_officer_or_the_ships_orders(values):
    battle = position()
    battle.mark(0, fire=1)
    assert turn(battle) == (0, "captain")
    battle.mark(0, **values)
    assert turn(battle) == (1, "captain")


def test_a_greater_distance_frees_held_ships_and_sends_boarders_home():
    battle = position(now(in_force=["board"]), distance=0, hold="grappled")
    battle.mark(1, distance=100, heading="toward", way="slow")
    sheet = battle.sheet()
    assert (sheet["distance"], sheet["hold"], sheet["ships"][0]["condition"]["in_force"]) == (100, "free", [])
    assert (sheet["ships"][1]["heading"], sheet["ships"][1]["condition"]["way"]) == ("toward", "slow")


def test_only_the_underwater_tracker_has_10_feet():
    battle = position({"submersible": True})
    with pytest.raises(NavalError, match="Allowed: 0, 50, 100, 200, 300, 400, 800"):
        battle.mark(0, distance=10)
    battle.mark(0, distance=10, submerged=True)
    assert battle.sheet()["distance"] == 10


def test_a_new_depth_frees_held_ships():
    battle = position({"submersible": True}, distance=0, hold="grappled")
    battle.mark(0, submerged=True)
    assert battle.sheet()["hold"] == "free"


def test_a_ship_that_is_marked_as_stalled_must_be_got_moving_afterwards():
    battle = position()
    battle.mark(0, stalled=1)
    while battle.round == 1:
        battle.play("pass")
    assert "get-us-moving" in battle.legal()
