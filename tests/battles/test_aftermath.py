"""A ship from one battle to the next."""

import json
import tomllib
from pathlib import Path

import pytest
from support.sample_battles import play_randomly

from naval_env import Battle, NavalError, aftermath
from naval_env.battles.scenarios import default_ships, generator_name
from naval_env.rules import load_ruleset, ruleset_names

RELEASED = Path(__file__).parents[1] / "released"
GUNS = [
    {"name": name, "salvo": 30, "gunners": 4, "condition": {"damage": name, "gunners": 3, "reload_boxes": 1}}
    for name in ("damaged", "disabled")
]
OFFICERS = [{"name": "Ada", "condition": {"hit_points": 4}}, {"name": "Bo", "condition": {"hit_points": 0}}]
LASTING = {
    "flooding": 1,
    "breaches": 2,
    "critical_breaches": 1,
    "sailors": 12,
    "rigging_tangled": True,
    "helm_damage": 2,
}
PASSING = {"patched": True, "emergency_repair_used": True, "rally_used": True, "morale_shaken": True, "overboard": 1}
PASSING |= {"fires": ["new"], "broken": True, "armor_integrity": 0, "orders_lost": 1, "pressed": True}


def won(**condition):
    """Ship 0 has 7 Integrity of 50 Hull hit points each."""
    ship = {"base": "brig", "max_armor_integrity": 2, "batteries": GUNS, "officers": OFFICERS, "condition": condition}
    return {
        "phase": "over",
        "ending": "struck",
        "ships": [ship, {"base": "sloop", "condition": {"integrity": 0, "fate": "struck"}}],
    }


def conditions(ship):
    return [each.get("condition") for each in (ship, *ship["batteries"], *ship["officers"])]


def test_lasting_damage_is_kept_and_the_patch_is_lost_and_billed():
    after = aftermath(won(integrity=4, **LASTING, **PASSING))
    guns = [{"damage": "damaged", "gunners": 3}, {"damage": "disabled", "gunners": 3}]
    assert conditions(after.ship) == [LASTING | {"integrity": 3}, *guns, {"hit_points": 4}, {"hit_points": 0}]
    assert after.bill == {"hit_points": 4 * 50, "gold": 4 * 50 * 20, "days": 4 * 50}
    assert {"Integrity 3 of 7", "Sailors 12 of 26", "Breaches 2", "Ada: hit points 4 of 30"} < set(after.remaining)
    assert after.repaired == []
    assert "still burning" in after.text


def test_at_sea_the_crew_repairs_what_is_damaged_but_not_integrity_or_what_is_disabled():
    after = aftermath(won(integrity=4, **LASTING), repairs="sea")
    guns = [{"gunners": 3}, {"damage": "disabled", "gunners": 3}]
    assert conditions(after.ship) == [{"integrity": 4, "sailors": 12}, *guns, None, {"hit_points": 0}]
    assert "Flooding 1" in after.repaired
    disabled = {"rigging_damaged": True, "rigging_disabled": True, "helm_damage": 3}
    assert aftermath(won(**disabled), repairs="sea").ship["condition"] == disabled


def test_in_port_everything_is_repaired_and_the_bill_is_the_same():
    after = aftermath(won(integrity=4, **LASTING, **PASSING), repairs="Port")
    assert (conditions(after.ship), after.remaining, after.bill["hit_points"]) == ([None] * 5, [], 200)


def test_spells_come_back_with_rest_and_supply_in_port():
    wizard = {"attack": {"damage": "99d99", "uses": 2}}
    ships = [{"base": "brig", "officers": [wizard], "condition": {"integrity": 5}}, {"max_integrity": 1}]
    battle = Battle({"range": "short", "declares_first": 0, "ships": ships}, 0)
    while not battle.result:
        wanted = [
            name for name in battle.legal() if battle.to_move == 0 and ("attack" in name or name == "emergency-repair")
        ]
        battle.play([*wanted, *(name for name in battle.legal() if name in ("hold-range", "done")), *battle.legal()][0])
    ships = [battle.sheet()["ships"][0], *(aftermath(battle, repairs=where).ship for where in ("sea", "port"))]
    assert [(each["supply"], each["officers"][0]["attack"]["uses"]) for each in ships] == [(0, 1), (0, 2), (1, 2)]


def test_a_beaten_ship_needs_a_port_and_a_wreck_is_lost():
    assert "cannot fight" in aftermath(won(), "sloop").warnings[0]
    assert aftermath(won(), 1, "port").warnings == []
    sunk = won() | {"ending": "foundered"}
    sunk["ships"][1]["condition"]["fate"] = "foundered"
    with pytest.raises(NavalError, match="Sloop was lost"):
        aftermath(sunk, 1, "port")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([Battle("duel")], "not over"),
        ([won(), 2], "from 0 to 1"),
        ([won(), "Gull"], "Allowed: Brig, Sloop"),
        ([won(), 0, "dock"], "none, sea, port"),
    ],
)
def test_a_mistake_is_refused(arguments, message):
    with pytest.raises(NavalError, match=message):
        aftermath(*arguments)


def test_meta_comes_through_whole(tmp_path):
    sheet = won()
    sheet["ships"][0]["meta"] = meta = {"condition": {"fate": None}, "token id": [0, {}]}
    after = aftermath(sheet)
    after.save(tmp_path / "ship.json")
    assert json.loads((tmp_path / "ship.json").read_text())["meta"] == meta
    with pytest.raises(NavalError, match=r"Save it as \.json"):
        after.save(tmp_path / "ship.toml")


def at_the_limit(ruleset, base, condition, **keys):
    ships = [{"base": base, "condition": condition} | keys, {"base": base}]
    return {"ruleset": ruleset, "round_limit": 1, "ending": "round-limit", "ships": ships}


def test_lite_repairs_reach_half_at_sea_and_cost_a_gold_piece_a_point():
    after = aftermath(at_the_limit("lite", "cutter", {"hit_points": 20}, max_hit_points=150), repairs="sea")
    assert (after.ship["condition"], after.bill) == ({"hit_points": 75}, {"hit_points": 130, "gold": 130, "days": 7})


def test_d20_repairs_at_sea_leave_cargo_crew_and_the_worst():
    damage = {"hit_points": 9, "cargo": 2, "crew": 1, "drive": 5, "weapons": 3, "fire": 1, "repairs": 2}
    assert aftermath(at_the_limit("d20", "frigate", damage), repairs="sea").ship["condition"] == {
        "cargo": 2,
        "crew": 1,
        "drive": 5,
    }


def test_chase_repairs_at_sea_use_up_the_supplies():
    sheet = at_the_limit(
        "chase", "sloop", {"hit_points": 50, "helm": 1, "casualties": 3}, max_hit_points=200, supplies=2
    )
    ship = aftermath(sheet, repairs="sea").ship
    assert (ship["condition"], ship["supplies"]) == ({"hit_points": 50 + 2 * 55, "helm": 1, "casualties": 3}, 0)


@pytest.mark.parametrize("ruleset", ruleset_names())
def test_every_survivor_starts_another_battle_with_its_damage_or_as_good_as_new(ruleset):
    upkeep, survivors = load_ruleset(ruleset).upkeep, 0
    for seed in range(6):
        battle = play_randomly(Battle(generator_name(ruleset), seed), seed)
        for index, last in enumerate(battle.sheet()["ships"]):
            if last["condition"]["fate"] in upkeep.lost:
                continue
            damaged, repaired = (aftermath(battle, index, repairs) for repairs in ("none", "port"))
            assert tomllib.loads(damaged.text) == damaged.ship
            old, new = (
                Battle({"ruleset": ruleset, "ships": [each.ship, default_ships(ruleset)[1]]}, 0)
                for each in (damaged, repaired)
            )
            assert upkeep.carried(old.opening["ships"][0])["condition"] == upkeep.carried(last)["condition"]
            assert (repaired.remaining, repaired.repaired, new.result) == ([], damaged.remaining, None)
            survivors += 1
    assert survivors > 3


@pytest.mark.parametrize("ruleset", ruleset_names())
def test_a_ship_from_a_finished_sheet_is_a_damaged_ship_in_a_fresh_battle(ruleset):
    upkeep, enemy, survivors = load_ruleset(ruleset).upkeep, default_ships(ruleset)[1], 0
    for seed in range(6):
        battle = play_randomly(Battle(generator_name(ruleset), seed), seed)
        assert Battle(battle.sheet()).sheet() == battle.sheet()
        for index, last in enumerate(battle.sheet()["ships"]):
            if last["condition"]["fate"] not in upkeep.lost:
                fresh = Battle({"ruleset": ruleset, "ships": [last, enemy]}, 0).opening["ships"][0]
                carried = Battle({"ruleset": ruleset, "ships": [aftermath(battle, index).ship, enemy]}, 0)
                assert fresh["condition"] == carried.opening["ships"][0]["condition"]
                assert fresh.get("declared") is None
                survivors += 1
    assert survivors > 3


def test_the_winner_rolls_initiative_and_has_its_rally_again():
    sheet = won(integrity=4, breaches=1, rally_used=True, patched=True, assessed=1)
    sheet["ships"][0]["declared"] = "evade"
    winner, loser = Battle(sheet).sheet()["ships"]
    battle = Battle({"ships": [winner, {"base": "sloop"}]}, dice="manual")
    ship = battle.opening["ships"][0]
    assert battle.pending_roll.purpose.label == "initiative"
    assert [ship["condition"][key] for key in ("integrity", "breaches", "rally_used")] == [3, 1, False]
    loser["condition"]["fate"] = "foundered"
    with pytest.raises(NavalError, match="Sloop was lost"):
        Battle({"ships": [winner, loser]})


def test_a_finished_sheet_that_is_edited_to_play_on_keeps_its_marks():
    sheet = Battle(won(rally_used=True) | {"round": 5}).sheet() | {"phase": "helm", "ending": "none"}
    sheet["ships"][1]["condition"] |= {"integrity": 1, "fate": "fighting"}
    assert Battle(sheet).sheet()["ships"][0]["condition"]["rally_used"]


@pytest.mark.parametrize("path", sorted(RELEASED.glob("*-mended-rules/*.json")), ids=lambda path: path.stem)
def test_a_replay_that_todays_rules_play_differently_is_taken_from_its_last_position(path):
    closing = json.loads(path.read_text())["closing"]
    upkeep = load_ruleset(closing["ruleset"]).upkeep
    for index, last in enumerate(closing["ships"]):
        if not Battle(closing).result or last["condition"]["fate"] in upkeep.lost:
            with pytest.raises(NavalError, match=r"not over|was lost"):
                aftermath(path, index)
            continue
        left = last["condition"]
        [track] = left.keys() & {"integrity", "hit_points", "hull"}
        sheet = {
            "ruleset": closing["ruleset"],
            "ships": [aftermath(path, index).ship, default_ships(closing["ruleset"])[1]],
        }
        assert Battle(sheet).opening["ships"][0]["condition"][track] == max(0, left[track] - left.get("patched", 0))


def test_a_stand_in_gives_the_station_back_once_its_officer_is_replaced_in_port():
    sheet = won()
    sheet["ships"][0]["officers"] = [OFFICERS[1] | {"stations": ["helm"], "modifier": 9}, {"modifier": 6}]
    modifiers = []
    for repairs in ("sea", "port"):
        ship = aftermath(sheet, repairs=repairs).ship
        assert [each.get("stations", []) for each in ship["officers"]] == [["helm"], []]
        battle = Battle({"declares_first": 0, "ships": [ship, {"base": "sloop"}]}, dice="manual")
        battle.play("evade", "hold-range")
        modifiers.append(battle.pending_roll.modifier)
    assert modifiers == [6 + 2, 9 + 2]  # with the Handling of class C
