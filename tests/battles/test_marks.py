"""`Battle.mark`, under every ruleset."""

import random

import numpy as np
import pytest
from support.duel_invariants import INVARIANTS
from support.hybrid_positions import US, damage_control, guns, officers, play_until, position
from support.invariants import of_positions
from support.marking import random_mark
from support.positions import rich_sheet
from support.sample_battles import play_randomly, sheet

from naval_env import Battle, NavalError, load_captain, load_replay
from naval_env.battles.scenarios import default_scenario, generator_name
from naval_env.compiler.translator import Program
from naval_env.core.records import as_tuple, dtype_of
from naval_env.core.state import BaseState
from naval_env.rules import load_ruleset, ruleset_names

RULESETS = ruleset_names()
NPC = {"breaks": True}


def test_a_mark_is_in_the_log_and_the_events_before_its_consequences():
    battle = Battle(sheet(), seed=1)
    battle.mark(1, breaches=1, integrity=2, range="short", morale_shaken=True, reload_boxes_0=1)
    assert battle.log[1:] == [
        "Marked on Bravo. Integrity: 2 (was 6).",
        "Bravo is Battered.",
        "Marked on Bravo. Hull Breaches: 1 (was 0).",
        "Bravo is holed, and has 1 open Hull Breach.",
        "Marked on Bravo. Morale Shaken: yes.",
        "Marked on Bravo. Cannon: Reload boxes: 1 (was 0).",
        "Marked between Alpha and Bravo. Range: short (was long).",
    ]
    told = {"kind": "marked", "ship": 1, "text": battle.log[-1], "roll": None}
    assert battle.events[-1] == told | {"mark": "range", "value": "short", "before": "long"}
    assert {"kind": "loses-integrity", "amount": 4, "left": 2, "cause": "mark"}.items() <= battle.events[2].items()


def test_names_and_values_may_be_spelled_as_people_do():
    battle = Battle(sheet(), seed=1)
    battle.mark(np.int64(1), **{"Reload-Boxes:0": np.int8(2), "RANGE": "Short", "moraleShaken": 1})
    assert battle.marked[0].values == {"morale_shaken": True, "reload_boxes_0": 2, "range": "short"}


@pytest.mark.parametrize(
    ("ship", "values", "message"),
    [
        (2, {"integrity": 1}, "ship = 2: should be a ship's index, from 0 to 1"),
        (1, {}, "nothing is marked"),
        (1, {"integrety": 1}, "Did you mean 'integrity'"),
        (1, {"integrity": 1, "Integrity": 2}, "integrity is marked twice"),
        (1, {"integrity": 7}, "integrity = 7: should be a whole number from 0 to 6"),
        (1, {"integrity": -1}, "from 0 to 6"),
        (1, {"integrity": 10**5000}, "from 0 to 6"),
        (1, {"integrity": "2"}, "whole number"),
        (1, {"integrity": 2.5}, "whole number"),
        (1, {"integrity": True}, "whole number"),
        (1, {"broken": "no"}, "true or false"),
        (1, {"range": "far"}, "Allowed: short, long, extreme"),
        (1, {"range": 0}, "Allowed: short, long, extreme"),
        (1, {"range": ["short"]}, "Allowed: short, long, extreme"),
        (1, {"armor_integrity": 1}, "cannot be marked on Bravo: it has none"),
        (1, {"reload_boxes_1": 1}, "it has no such battery"),
        (1, {"stance": "evading"}, "that needs the Orders Phase"),
        (1, {"crew": 3, "breaches": 1, "critical_breaches": 2}, "from 0 to 1"),
    ],
    ids=lambda given: given if isinstance(given, str) else "",
)
def test_a_bad_mark_says_why_and_changes_nothing(ship, values, message):
    battle = Battle(sheet(), seed=1)
    before = battle.clone()
    with pytest.raises(NavalError, match=message):
        battle.mark(ship, **values)
    assert (battle.state, battle.log, battle.marked) == (before.state, before.log, [])


def test_nothing_is_marked_on_a_ship_that_has_left_or_once_the_battle_is_over():
    battle = Battle("one-against-two", seed=1)
    with pytest.raises(NavalError, match="mark it on ship 1 or 2"):
        battle.mark(0, range="short")
    battle.mark(1, integrity=0)
    with pytest.raises(NavalError, match="it has left the battle"):
        battle.mark(1, integrity=1)
    battle.mark(2, integrity=0)
    with pytest.raises(NavalError, match="the battle is over"):
        battle.mark(0, integrity=1)
    assert battle.marks(0) == []


def test_with_real_dice_a_mark_waits_for_its_rolls():
    battle = Battle(sheet(None, NPC), dice="manual")
    battle.mark(1, integrity=2)
    assert (battle.pending_mark.values, battle.pending_action, battle.marked) == ({"integrity": 2}, None, [])
    assert (battle.pending_roll.dc, battle.sheet()["ships"][1]["condition"]["integrity"]) == (12, 6)
    with pytest.raises(NavalError, match="a roll is pending"):
        battle.mark(0, integrity=5)
    battle.roll(8)
    assert (battle.pending_mark, len(battle.marked), battle.log.count("Bravo is Battered.")) == (None, 1, 1)
    assert battle.sheet()["ships"][1]["condition"]["broken"]


def test_a_clone_keeps_its_own_marks():
    battle = Battle(sheet(), seed=1)
    battle.clone().mark(1, integrity=3)
    assert (battle.marked, battle.marks(1)[0]["value"]) == ([], 6)


@pytest.mark.parametrize("name", RULESETS)
def test_the_rule_for_marks_is_in_the_compiled_subset(name):
    rules = load_ruleset(name)
    program = Program({BaseState: rules.state})
    program.entry_point(rules.mark)
    assert "EXPORTED void mark(" in program.source()


@pytest.mark.parametrize("name", RULESETS)
def test_a_replay_has_the_marks_and_real_dice_give_the_same_battle(name, tmp_path):
    battle = marked_battle(name, 1, steps=8)
    battle.save(tmp_path / "marked.json")
    loaded = load_replay(tmp_path / "marked.json")
    assert battle.marked
    assert (loaded.parting, loaded.marked, loaded.events) == (None, battle.marked, battle.events)
    by_hand = Battle(battle.opening, dice=[roll["faces"] for roll in battle.rolls])
    for step in battle.steps[len(by_hand.steps) :]:
        by_hand.take(step)
    assert (by_hand.sheet(), by_hand.log) == (battle.sheet(), battle.log)


def test_random_marks_while_a_captain_coordinates():
    """Random play is seldom there."""
    us = guns(25, 25) | officers("captain", "bosun") | {"breaches": 2, "orders": 4}
    plan = "coordinate repair:breach repair:breach fire:0 aim:0"
    offered = play_until(position(us), US, "resolution", plan, dice=[damage_control(US, 2)])
    reassigning = offered.clone()
    reassigning.play("withdraw:aim:0")
    for seed in range(40):
        battle, luck = Battle((offered, reassigning)[seed % 2].sheet(), seed), random.Random(seed)
        while not battle.result and battle.sheet()["phase"] == "resolution" and len(battle.marked) < 3:
            random_mark(battle, luck)
            check(battle)


def check(battle):
    """Its sheet loads as the same position, and listing its marks changes nothing."""
    state, table = battle.state.copy(), battle.sheet()
    for ship in range(len(battle.names)):
        for each in battle.marks(ship):
            assert each["type"] != "number" or each["least"] <= each["value"] <= each["most"], each
    assert battle.state == state
    loaded = Battle(table, dice="manual")
    assert (loaded.sheet(), loaded.legal(), loaded.result) == (table, battle.legal(), battle.result)
    assert battle.result or len(battle.legal()) > 1
    packed = np.array([as_tuple(state)], dtype_of(type(state)))  # which fails if a number does not fit its field
    name = battle.ruleset.name
    invariants = of_positions(packed, marked=True) if name == "hybrid" else INVARIANTS[name].of_positions(packed)
    broken = {invariant for invariant, holds in invariants if not holds.all()}
    assert broken <= {"a crew gives up only for the rulebook's reasons"}  # the table may have its own


def marked_battle(name, seed, steps=30):
    luck = random.Random(seed)
    scenarios = [generator_name(name), rich_sheet(seed) if name == "hybrid" else default_scenario(name)]
    battle = Battle(scenarios[seed // 2 % 2], seed)
    for _ in range(steps):
        play_randomly(battle, luck.random(), luck.choice((0, 1, 1, 3)))
        if battle.result:
            break
        random_mark(battle, luck)
        check(battle)
    return battle


@pytest.mark.parametrize("name", RULESETS)
def test_random_marks_leave_a_position_that_loads_plays_to_its_end_and_replays(name, tmp_path):
    names, veteran = set(), load_captain("veteran")
    for seed in range(12):
        battle = marked_battle(name, seed)
        names |= {battle.ruleset.mark_table[each].number for step in battle.marked for each in step.values}
        while not battle.result:
            battle.play(*veteran.move(battle))
        check(battle)
        assert all(event["text"] for event in battle.events if event["kind"] == "marked")
        if seed % 3 == 0:
            battle.save(tmp_path / "marked.json")
            loaded = load_replay(tmp_path / "marked.json")
            assert (loaded.parting, loaded.events, loaded.result) == (None, battle.events, battle.result)
    assert len(names) > 0.8 * len(battle.ruleset.marks)
