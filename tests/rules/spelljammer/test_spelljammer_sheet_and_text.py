"""The sheet, its errors and warnings, and the words that a GM reads."""

import random

import pytest
from support.positions import refusal
from support.spelljammer_positions import BALLISTA, HIT, armed, play, position, sheet, ship, weapons

from naval_env import Battle, NavalError
from naval_env.battles.authoring import check
from naval_env.battles.scenarios import load_scenario
from naval_env.sheets.base import stock_ships


def stated(*conditions, **keys):
    return {"weapons": [BALLISTA], "condition": {"weapons": list(conditions)}} | keys


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (sheet({"tons": 51}), "ships[0].tons = 51: should be at most 50"),
        (sheet({"sailors": 21}), "ships[0].sailors = 21"),
        (sheet({}, {"hull": 101}), "ships[1].condition.hull = 101"),
        (sheet({"casualties": 21}), "casualties = 21"),
        (sheet({"speed": 6}), "speed = 6: is beyond its SR, which is now 5"),
        (sheet({"speed": 1, "shock": 1}), "which is now 0"),
        (sheet({"condition": {"ship_rating": 6}}), "ship_rating = 6"),
        (sheet({"condition": {"maneuverability": "A"}}), "better than the ship's own class"),
        (sheet({"fate": "destroyed"}), "give hull = 0"),
        (sheet({"fate": "escaped"}, {"hull": 0}), "no battle ends with one ship escaped"),
        (sheet({"hex": [1, 2, 3]}), "ships[0].hex"),
        (sheet({"facing": "north"}), "Allowed: east, south-east"),
        (sheet({"weapons": [BALLISTA] * 7}), "limit of 6"),
        (sheet({"weapons": [{"weapon": "medium balista"}]}), "Did you mean 'medium-ballista'?"),
        (sheet({"weapons": [{"rate_of_fire": 3}]}), "Allowed: 1/1, 1/2"),
        (sheet({"weapons": [{"damage": "lots"}]}), "is not dice"),
        (sheet(stated({}, {})), "has 2 entries"),
        (sheet(stated({"hands": 3})), "hands = 3: should be at most 2"),
        (sheet(stated({"hands": 2}, sailors=19)), "1 more `hands` than the crew can spare"),
        (sheet(stated({"damaged": True, "loaded": True})), "a damaged weapon"),
        (sheet(stated({"damaged": True, "hands": 1})), "unless they fired it"),
        (sheet(stated({"fired": True, "loaded": True})), "give only one of"),
        (sheet(grappled=True), "the same `hex`"),
        (sheet(first_clash=True), "only once grappled"),
        (sheet(initiative=None, phase="move"), "phase: no turn has begun"),
        (sheet(turn=0, to_move=1), "it is the other ship"),
        (sheet({"speed": 2}, phase="move", sr_left=3), "sr_left = 3: should be at most 2"),
        (sheet({"speed": 2}, sr_left=1), "until its speed is set"),
        (sheet(ending="escaped"), "make it 'none'"),
        (sheet(round=31), "the round limit"),
        (sheet(ships=[{}] * 3), "give 2 ships, not 3"),
    ],
)
def test_what_cannot_be_is_refused_with_its_key(given, message):
    assert message in refusal(given)


def test_a_sheet_as_people_type_it_is_the_same_sheet():
    clean = {"facing": "south-east", "maneuverability": "B", "weapons": [{"weapon": "light-ballista", "damage": "1d8"}]}
    typed = {"Facing": "Southeast", "maneuverability": "b", "weapons": [{"Weapon": "Light Ballista", "damage": "D8"}]}
    assert position(typed).sheet() == position(clean).sheet()


def test_to_move_alone_says_whose_turn_it_is():
    assert position(to_move=1).sheet()["turn"] == 1


def test_a_weapon_keeps_the_short_crew_that_it_is_given():
    assert weapons(position(stated({"hands": 1})), 0, "hands") == [1]


@pytest.mark.parametrize("seed", range(6))
def test_close_fighting_reaches_only_positions_that_a_sheet_states(seed):
    rng, weapon = random.Random(seed), BALLISTA | {"critical": 8, "rate_of_fire": "1/2", "damage": "1d2"}
    keys = {"weapons": [weapon] * 3, "sailors": 15, "armor_class": 8, "ship_rating": 2, "maneuverability": "A"}
    battle = Battle(sheet(keys | {"ram": "blunt"}, keys | {"hex": [1, 0]}, crashes=True, round_limit=5), seed)
    while not battle.result:
        assert all(battle.explain(action).endswith(".") for action in battle.legal())
        battle.play(rng.choice(battle.legal()))
        resumed = Battle(battle.sheet(), dice="manual")
        assert (resumed.sheet(), resumed.state.ships) == (battle.sheet(), battle.state.ships)
    assert len(battle.log) == len(battle.history)


@pytest.mark.parametrize(
    ("given", "warning"),
    [
        (sheet({"ship_rating": 0}), "ships[0]: has SR 0"),
        (sheet({"weapons": [BALLISTA], "sailors": 19}), "ships[0].crew = 20: leaves 1 hand for weapons that need 2."),
        (sheet({"ram": "blunt", "tons": 5}), "ships[0].ram: is of no use"),
        (sheet({}, {"hooks": 2}), "ships[1]: cannot grapple, which takes 3 hooks"),
        (sheet(crashes=True), "one crash can destroy its enemy"),
        (sheet({}, {"hex": [25, 0]}), "25 hexes apart"),
    ],
)
def test_what_is_probably_not_meant_is_warned_of(given, warning):
    def warned(table):
        loaded = load_scenario(table)
        return any(warning in each for each in loaded.ruleset.warnings(loaded.state, loaded.sheet))

    assert warned(given)
    assert not warned(sheet())


@pytest.mark.parametrize("name", stock_ships("spelljammer"))
def test_each_stock_ship_has_a_stat_block(name):
    assert "ROF 1/" in check(name, "spelljammer").stat_blocks[0]


def test_the_log_shows_each_roll_and_modifier():
    first = armed(name="Old {Faithful}", specialist=3) | {"crew_quality": "green"}
    assert play(position(first, {"hex": [2, 1]}, [HIT, (3, 4)]), "hold-speed fire").log[1:] == [
        "Anne lies still.",
        "Anne fires Old {Faithful} at 3 hexes.",
        "Anne rolls to hit: 18 - 2 crew quality + 3 specialist = 19 against AC 15, a hit.",
        "Anne rolls damage: 7 on 2d6 (3, 4).",
        "Bess takes 7 damage, which leaves it 93 of 100 hull points.",
    ]


def test_explanations_give_the_odds_and_the_stakes():
    battle = play(position(armed(range=0) | {"ram": "blunt", "speed": 4}, {"hex": [1, 0], "speed": 3}), "hold-speed")
    assert battle.explain("move") == "Move ahead one hex, into the enemy's hex."
    assert play(battle, "move").explain("fire") == "Fire Weapon 0, for 2.1 damage on average."  # 30% of 7
    assert play(battle, "hold-fire").explain("ram") == "Ram head-on: 30% to deal 21 damage and take 5."
    assert play(battle, "pass").explain("grapple") == "Throw 4 hooks against AC 15; 3 must hold to board."


def test_the_scene_is_a_map_with_room_for_every_weapon():
    card = position({}, armed(6) | {"hex": [4, -2], "speed": -1}).scene().cards[1]
    assert (card.hex, card.facing, card.speed, card.reach) == ((4, -2), 3, -1, 6)
    assert (len(card.rows), card.rows[-1][:2]) == (4, ("3 more weapons", "3 loaded"))


@pytest.mark.parametrize("last_round", [1, 200])
def test_a_ship_that_sails_on_from_the_furthest_start_can_always_be_stated(last_round):
    """At SR 10 it makes 10 hexes a round, with its enemy close behind."""
    flat_out = {"ship_rating": 10, "speed": 10, "facing": "east", "maneuverability": "F"}
    ahead = 10_000 + 10 * (last_round - 1)
    fleet = [flat_out | {"hex": [q, 0], "hexes_fled": ahead} for q in (ahead, ahead - 5)]
    battle = position(*fleet, round=last_round, round_limit=last_round)
    while not battle.result:
        battle.play("move" if "move" in battle.legal() else "hold-speed")
        assert Battle(battle.sheet()).sheet() == battle.sheet()
    assert ship(battle, 0, "hex") == [ahead + 10, 0]


def test_a_ship_is_refused_a_start_that_leaves_it_no_room_to_move():
    with pytest.raises(NavalError, match=r"ships\[0\].hex = \[10001, 0\]: each should be from -10000 to 10000"):
        position({"hex": [10_001, 0]})
