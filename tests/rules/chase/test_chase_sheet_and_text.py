"""The sheet, the log, the explanations and the picture."""

import json
import random

import pytest
from support.chase_positions import (
    BOARDING,
    COMMON,
    HIT,
    MISS,
    OWN_ORDERS,
    armed,
    before,
    end_round,
    give,
    now,
    position,
    sheet,
)

from naval_env import Battle, SheetError
from naval_env.battles.authoring import check
from naval_env.battles.scenarios import load_scenario
from naval_env.rules.chase import RULESET
from naval_env.rules.chase.orders import Order
from naval_env.rules.chase.sheet.models import Sheet
from naval_env.sheets.base import stock_ships

WELL_FOUND = {
    "propelled_by": "paddles",
    "ram": {},
    "submersible": True,
    "bilge_pump": True,
    "challenge_rating": 5,
    "mounts": 6,
    "guards": 10,
    "cargo": 10,
    "gold": 1000,
    "attack_spells": 2,
    "lay_on_hands": 20,
    "weapons": [{"kind": "harpoon", "count": 2}, {"kind": "catapult", "ammunition": 1}, {"count": 2}],
} | now(overexerted=True, lasting_spell=18, casualties=3, captain={"hit_points": 9, "exhaustion": 1})


def test_the_orders_are_the_sources_57_for_combat_and_7_for_boarding():
    chase, boarding = set(" ".join([COMMON, *OWN_ORDERS.values()]).split()), set(BOARDING.split())
    assert (len(chase - {"lay-on-hands"}), len(boarding)) == (57, 7)  # which is a way to do Butcher's work
    assert {"pass", *chase, *boarding} == set(Order.labels())


def test_every_order_has_an_explanation():
    scenario = load_scenario(sheet(WELL_FOUND, WELL_FOUND, turn="captain"))
    lines = [RULESET.explain(scenario.state, scenario.sheet, action) for action in RULESET.actions]
    assert len(set(lines)) == len(lines)
    assert all(line.endswith(".") and not set(line) & set("{}_") for line in lines)


def test_the_rarest_orders_leave_positions_that_can_be_saved_told_and_shown():
    rng, given = random.Random(0), dict.fromkeys(Order.labels(), 0)
    for seed in range(8):
        ship = WELL_FOUND | {"propelled_by": ("paddles", "sails")[seed % 2]}
        battle = Battle(
            sheet(ship, ship, distance=(0, 100)[seed // 4], hiding_spot=True, storm=True, round_limit=4), seed
        )
        while battle.result is None:
            repertoire = f"pass {COMMON} {OWN_ORDERS[battle.sheet()['turn']]} {BOARDING}".split()
            assert {action.split(":")[0] for action in battle.legal()} <= set(repertoire)
            for style in range(len(RULESET.captains)):
                assert RULESET.actions[RULESET.script(battle.state, style, None)] in battle.legal()
            action = min(battle.legal(), key=lambda name: given[name.split(":")[0]] + rng.random())
            given[action.split(":")[0]] += 1
            battle.play(action)
            state = RULESET.build(Sheet.model_validate(json.loads(json.dumps(battle.sheet()))))
            state.dice = battle.state.dice
            assert battle.result or state == battle.state
        assert all(line.endswith((".", "!")) and "{" not in line for line in battle.log)
        assert battle.scene().cards[1].name in battle.status()
    assert sum(map(bool, given.values())) >= 55


def test_the_log_shows_each_roll_and_modifier():
    battle = give("fire:0", [(HIT, 12), 17, (MISS, 9)], {"crew_quality": 3}, distance=300)
    assert battle.log[1:5] == [
        "The captain of Anne orders Fire! with the ballistas.",
        "Anne rolls to hit with disadvantage (long range): 12 (the lower of 19 and 12) + 3 Crew Quality = 15 against "
        "AC 15, a hit.",
        "Anne rolls damage: 17 on 3d10.",
        "Bess takes 17 damage to its hull, which leaves 283.",
    ]
    assert "Anne makes 45 ft and Bess 40 ft: the distance closes from 100 to 50 ft." in end_round({"speed": 45}).log


@pytest.mark.parametrize(
    ("anne", "bess", "told"),
    [
        ({}, {"heading": "toward"}, "40 ft, heading at each other: the distance closes from 200 to 50 ft."),
        ({"heading": "away"}, {}, "40 ft, heading apart: the distance opens from 200 to 400 ft."),
        ({}, {"speed": 45} | now(hidden=2), "45 ft, with one in hiding: the distance stays at 200 ft."),
        (
            {},
            now(way="stopped", captain={"standing": "dead-stop"}),
            "0 ft, after a Dead stop: the distance closes from 200 to 0 ft.",
        ),
    ],
)
def test_the_log_says_why_the_tracker_does_not_follow_the_speeds(anne, bess, told):
    assert f"Anne makes 40 ft and Bess {told}" in end_round(anne, bess, distance=200).log


def test_a_roll_by_hand_names_the_officer():
    battle = before("evasive", {"officers": {"captain": {"modifier": 4}}})
    battle.play("evasive")
    assert battle.request == "The captain of Anne must roll Insight: d20 + 4 against DC 14."


def test_an_explanation_gives_the_odds():
    assert "(DC 10 Dexterity, 55%)" in before("rig-for-speed").explain("rig-for-speed")
    assert "2 attacks on the hull, 30% to hit, for 3d10 a hit" in position().explain("fire:0")


def test_the_scene_shows_the_tracker_in_use():
    scene = position(bess={"submersible": True} | now(submerged=True), distance=10).scene()
    assert (scene.bands, scene.cards[1].band) == (["0 ft", "10 ft", "50 ft", "100 ft", "200 ft"], 1)
    assert position().scene().bands[-3:] == ["300 ft", "400 ft", "800 ft"]


@pytest.mark.parametrize(
    ("anne", "keys", "message"),
    [
        ({}, {"distance": 150}, "distance = 150: the marks are 0, 50, 100, 200, 300, 400, 800"),
        ({}, {"distance": 10}, "distance = 10"),
        ({}, {"hold": "grappled"}, "only at distance = 0"),
        ({}, {"to_move": 1}, "say whose it is"),
        ({}, {"ending": "sunk"}, "the position makes it 'none'"),
        ({"officers": {"bosun": {}}}, {"turn": "captain"}, "It has its 'bosun'"),
        (now(orders_left=0), {"turn": "captain"}, "no Orders left"),
        (now(captain={"standing": "brace"}), {"turn": "captain"}, "lapsed"),
        (now(captain={"standing": "brace"}, bosun={"standing": "brace"}), {}, "another officer has given 'brace'"),
        ({"officers": {}}, {}, "at least one"),
        ({"officers": {"captain": {}}} | now(mage={}), {}, "condition.mage: the ship has no such officer"),
        (now(hit_points=301), {}, "hit_points = 301: should be at most 300"),
        (now(ram=5), {}, "since the ship has none"),
        (now(weapons=[{}, {}]), {}, "more entries than the ship's weapons"),
        (now(casualties=30, detached=11), {}, "detached = 11: should be at most 10"),
        (now(submerged=True), {}, "not `submersible`"),
        (now(cannibalizing="weapon-2"), {}, "cannibalizing: no such part"),
        (now(harpoons=1), {}, "needs a working harpoon"),
        (now(in_force=["board"]), {}, "only at distance = 0"),
        (now(in_force=["wind", "invisible-workforce"]), {}, "only one"),
        (armed("cannon", normal_range=500, long_range=300), {}, "normal_range = 500"),
        ({"orders": 7}, {}, "from 1 to 6"),
    ],
)
def test_a_position_that_cannot_be_is_refused_with_its_cause(anne, keys, message):
    with pytest.raises(SheetError, match=message):
        load_scenario(sheet(anne, **keys))


def test_a_sheet_may_be_typed_loosely_and_a_runner_heads_away():
    ship = {"Base": "War Galley", "objective": "Run", "condition": {"First Mate": {"standing": "Gnome It"}}}
    battle = Battle({"ruleset": "chase", "Turn": "First_Mate", "toMove": 1, "ships": [ship, {}]})
    spelled = battle.sheet()["ships"][0]
    assert (battle.to_move, spelled["heading"], spelled["condition"]["first_mate"]["standing"]) == (
        1,
        "away",
        "gnome-it",
    )


def test_warnings_name_what_is_probably_a_slip():
    anne = armed("harpoon", ammunition=0) | {"officers": {"captain": {}}}
    scenario = load_scenario(sheet(anne, {"damage_threshold": 25}))
    keys = [warning.split(":")[0] for warning in RULESET.warnings(scenario.state, scenario.sheet)]
    assert keys == ["ships[0].weapons[0]", "ships[0].weapons[0]", "ships[0].orders = 4"]


@pytest.mark.parametrize("name", stock_ships("chase"))
def test_a_stock_ship_draws_no_warning(name):
    assert check(name, "chase").warnings == []
