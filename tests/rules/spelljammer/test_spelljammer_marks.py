from support.spelljammer_positions import HOLED, armed, play, position, ship, weapons


def test_hull_that_is_marked_below_half_brings_a_critical_hit_and_0_destroys():
    battle = position(dice=[HOLED])
    battle.mark(1, hull=49)
    assert ship(play(battle), 1, "holed")
    battle.mark(1, hull=0)
    assert battle.result.ending == "destroyed"


def test_a_ship_is_placed_by_its_hex_facing_and_speed():
    battle = position()
    battle.mark(1, q=3, r=-1, facing="south-west", speed=-2)
    assert (ship(battle, 1, "hex", "facing", "speed"), battle.state.distance) == (([3, -1], "south-west", -2), 3)


def test_a_lower_sr_comes_off_the_speed_and_what_is_left_of_the_turn():
    battle = position({"speed": 5}, phase="move", sr_left=4)
    battle.mark(0, ship_rating=3)
    assert (ship(battle, 0, "speed"), battle.sheet()["sr_left"]) == (3, 2)


def test_casualties_leave_the_weapons_and_the_healed_return_to_them():
    battle = position(None, armed(2))
    battle.mark(1, crew=2)
    assert weapons(battle, 1, "hands") == [1, 1]
    battle.mark(1, casualties=0)
    assert weapons(battle, 1, "hands") == [2, 2]


def test_grappled_ships_that_are_moved_apart_are_free():
    battle = position(armed(), {"hex": [0, 0]}, grappled=True, phase="fire")
    battle.mark(1, q=1)
    assert (battle.sheet()["grappled"], "fire" in battle.legal()) == (False, True)
