import pytest
from support.lite_positions import condition, play, position

from naval_env import Battle


def test_a_ship_that_is_marked_to_half_slows_and_to_0_sinks():
    battle = position()
    battle.play("close")
    battle.mark(1, hit_points=50)
    assert "slows to three-quarter speed" in battle.log[-1]
    battle.mark(1, hit_points=0)
    assert (battle.result.ending, condition(battle, 1, "fate")) == ("sunk", "sunk")


def test_out_of_range_no_ship_keeps_its_position():
    battle = position({"in_position": True}, ranges=4, range="long")
    assert [mark["choices"] for mark in battle.marks(1) if mark["name"] == "range"] == [
        ["boarding", "short", "long", "out"]
    ]
    battle.mark(1, range="out")
    assert (battle.sheet()["range"], condition(battle, 0, "in_position")) == ("out", False)


def test_a_ship_that_is_becalmed_after_choosing_keeps_to_position():
    battle = position(None, {"oars": True})
    battle.play("open")
    battle.mark(1, weather="calm")
    assert "Anne chooses Position." in play(battle, "position").log


@pytest.mark.parametrize(
    ("values", "ending"),
    [({"weather": "storm"}, "escaped"), ({"weather": "calm"}, "round-limit"), ({"crew": 0}, "round-limit")],
)
def test_a_ship_that_kept_away_escapes_at_the_round_limit_only_if_it_can_still_move(values, ending):
    ships = [{"condition": {"rounds_kept_away": 20}}, {"oars": True}]
    battle = Battle({"ruleset": "lite", "round": 30, "ships": ships}, seed=0)
    battle.mark(0, **values)
    while battle.result is None:
        battle.play("position")
    assert battle.result.ending == ending
