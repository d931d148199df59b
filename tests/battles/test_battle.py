import copy
import pickle

import pytest
from support.sample_battles import play_randomly, sheet

from naval_env import Battle, IllegalActionError, NavalError


def orders_phase(dice=()):
    """Both ships hold their range, which needs no roll."""
    battle = Battle(sheet(), dice=dice)
    battle.play("hold-range", "hold-range")
    return battle


@pytest.mark.parametrize("name", ["hold-steady", "Hold Steady", "HOLD_STEADY", "  hold   steady "])
def test_an_action_is_known_in_any_case_or_spacing(name):
    battle = Battle(sheet(), seed=1)
    battle.play(name)
    assert (battle.actions, battle.to_move) == (["hold-steady"], 1)


@pytest.mark.parametrize("action", ["ram", "fire:0", "", "close close", 0, None, ["close"]])
def test_an_illegal_action_names_the_legal_ones_and_changes_nothing(action):
    battle = Battle(sheet(), seed=1)
    before = battle.sheet(), battle.log
    with pytest.raises(IllegalActionError, match=r"not legal for Alpha.*Allowed: close, flee"):
        battle.play(action)
    assert (battle.sheet(), battle.log) == before


def test_a_typo_gets_the_nearest_action():
    with pytest.raises(IllegalActionError, match="Did you mean 'evade'"):
        Battle(sheet()).play("evdae")


@pytest.mark.parametrize(
    "arguments", [{"seed": -1}, {"seed": 1.5}, {"seed": "1"}, {"seed": 2**63}, {"dice": "real"}, {"dice": 14}]
)
def test_a_bad_seed_or_kind_of_dice_is_refused(arguments):
    with pytest.raises(NavalError, match=next(iter(arguments))):
        Battle(sheet(), **arguments)


def test_a_seed_decides_the_dice():
    logs = [play_randomly(Battle(sheet(), seed)).log for seed in (1, 1, 2)]
    assert logs[0] == logs[1] != logs[2]


def test_manual_dice_stop_at_each_roll():
    battle = Battle(sheet(), dice="manual")
    battle.play("close", "evade")
    assert (battle.to_move, battle.legal(), battle.pending_action) == (None, [], "evade")
    assert battle.request == "Alpha must roll a Helm Check: d20 + 3 Crew Quality + 2 Handling against DC 12."
    with pytest.raises(IllegalActionError, match="a roll is pending"):
        battle.play("done")
    battle.roll(7)
    assert battle.pending_roll.ship == 1
    battle.roll(6)
    assert (battle.to_move, battle.request, battle.pending_action) == (0, None, None)
    battle.play("done", "done")
    assert (battle.round, battle.sheet()["range"]) == (2, "short")


@pytest.mark.parametrize(("faces", "hit"), [((12,), True), ((11,), False), ((12, 19), True), ((19, 11), False)])
def test_a_roll_with_disadvantage_takes_the_number_that_counts_or_both_dice(faces, hit):
    battle = orders_phase("manual")
    battle.play("fire:0", "done", "done")
    battle.roll(*faces)
    assert battle.sheet()["ships"][1]["condition"]["integrity"] == (4 if hit else 6)


@pytest.mark.parametrize("faces", [(), (0,), (21,), (1.5,), ("7",), (True,), (3, 4, 5), (3, 21)])
def test_an_impossible_roll_is_refused_and_asked_for_again(faces):
    battle = orders_phase("manual")
    battle.play("fire:0", "done", "done")
    asked = battle.request
    with pytest.raises(NavalError, match="from 1 to 20"):
        battle.roll(*faces)
    assert battle.request == asked


def test_there_is_nothing_to_roll_unless_a_roll_is_pending():
    with pytest.raises(NavalError, match="no roll is pending"):
        Battle(sheet()).roll(10)


def test_a_list_of_dice_is_used_in_order():
    battle = orders_phase([12, 5])
    battle.play("fire:0", "done", "done")
    assert (battle.sheet()["ships"][1]["condition"]["integrity"], battle.unused_dice) == (4, [5])


@pytest.mark.parametrize("duplicate", [Battle.clone, copy.deepcopy, lambda battle: pickle.loads(pickle.dumps(battle))])
@pytest.mark.parametrize("dice", ["auto", "manual"])
def test_a_copy_is_independent_and_plays_on_alike(duplicate, dice):
    battle = play_randomly(Battle(sheet(), 3, dice), moves=9)
    before = battle.sheet(), battle.log, list(battle.actions)
    twin = play_randomly(duplicate(battle))
    assert (battle.sheet(), battle.log, battle.actions) == before
    assert play_randomly(battle).log == twin.log


def test_the_enemys_plan_shows_nowhere_until_both_are_committed():
    seen = []
    for plan in (["fire:0", "aim:0", "brace"], ["done"]):
        battle = orders_phase()
        battle.play(*plan)
        choices = [battle.explain(action) for action in battle.legal()]
        seen.append((battle.sheet(viewer=1), battle.log, battle.status(), battle.stat_block(0), choices))
        seen[-1] += (battle.picture().tobytes(),)
        assert len(battle.sheet(viewer=0)["ships"][0]["plan"]) == (3 if plan != ["done"] else 0)
    assert seen[0] == seen[1]


@pytest.mark.parametrize("ship", [-1, 2, "0", 0.5])
def test_a_ship_that_is_not_there_is_refused(ship):
    battle = Battle(sheet())
    for ask in (battle.sheet, battle.stat_block):
        with pytest.raises(NavalError, match="from 0 to 1"):
            ask(ship)


def test_the_result_has_the_ending_the_payoffs_and_the_cost():
    battle = Battle(sheet(second={"max_integrity": 2, "hull_segment": 40}), dice=[12])
    battle.play("hold-range", "hold-range", "fire:0", "done")
    assert battle.result is None
    battle.play("done")
    result = battle.result
    assert (result.ending, result.payoffs, result.rounds) == ("struck", (1, -1), 1)
    assert result.tallies[1] == {"integrity_lost": 2, "casualties": 0, "repair_liability": 80}
    assert (battle.to_move, battle.legal()) == (None, [])
    with pytest.raises(IllegalActionError, match="the battle is over"):
        battle.play("close")


def test_a_decision_with_one_answer_is_taken_but_following_a_record_stops_where_it_does():
    adrift = sheet(second={"condition": {"helm_lost": True}})
    played, followed = Battle(adrift, 1), Battle(adrift, 1)
    played.play("hold-range")
    followed.follow(["hold-range"])
    assert played.actions == ["hold-range", "no-maneuver"]
    assert followed.legal() == ["no-maneuver"]
    with pytest.raises(IllegalActionError, match="not those of this battle"):
        followed.follow(["evade", "no-maneuver"])
    assert followed.actions == ["hold-range"]
