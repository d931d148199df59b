"""naval watch, play, replay and list."""

import io
import json
import sys

import pytest
from PIL import Image
from support.linear_captains import linear_captain
from support.sample_battles import sheet

from naval_env import Battle, NavalError, load_captain
from naval_env.battles.replays import load_replay
from naval_env.battles.scenarios import default_scenario
from naval_env.cli import main
from naval_env.cli.terminal import understand
from naval_env.rules import ruleset_names

FIGHT = ("--scenario", "fight.json")
DUELS = [default_scenario(name) for name in ruleset_names()]


@pytest.fixture
def naval(tmp_path, monkeypatch, capsys):
    """Runs a command in a folder with fight.json, and gives its output, or its message if it is to fail."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "fight.json").write_text(json.dumps(sheet({"name": "[red]Alpha"}, round_limit=3)))

    def run(*arguments, typed="", status=0):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as stop:
            main(list(arguments))
        output = capsys.readouterr()
        assert stop.value.code == status, output.err
        run.errors = output.err
        return output.err if status else output.out

    return run


@pytest.mark.parametrize("scenario", [*DUELS, "one-against-two"])
def test_a_watched_battle_follows_its_seed_and_replays_word_for_word(naval, scenario):
    watch = ("watch", "veteran", "random", "--scenario", scenario, "--seed")
    shown = naval(*watch, "4", "--save", "a.json")
    assert shown == naval(*watch, "4") == naval("replay", "a.json") != naval(*watch, "5")
    data, battle = json.loads(naval(*watch, "4", "--json")), load_replay("a.json")
    assert data == json.loads(naval("replay", "a.json", "--json"))
    assert (data["log"], data["result"]["ending"]) == (battle.log, battle.result.ending)
    assert all(line in shown for line in battle.log)


def test_a_replay_becomes_an_animation_of_its_opening_and_each_round(naval):
    assert "[red]Alpha (gunner) against" in naval("watch", "gunner", "gunner", *FIGHT, "--save", "a.json")
    naval("replay", "a.json", "--gif", "a.gif")
    with Image.open("a.gif") as animation:
        assert animation.n_frames == 1 + load_replay("a.json").round


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("watch", "veteren", "random"), "Did you mean 'veteran'"),
        (("watch", "random", "random", "--save", "fight.json"), "left alone"),
        (("replay", "missing.json"), "missing.json"),
        (("replay", "fight.json"), "not a replay"),
        (("play", "random", "--save", "fight.json"), "already exists"),
        (("play", "random", "--resume", "a.json", "--seed", "1"), "from the file"),
        (("list", "boats"), "Allowed: rulesets"),
    ],
)
def test_a_mistake_gets_a_message(naval, arguments, message):
    assert message in naval(*arguments, status=2)


@pytest.mark.parametrize("ship", ["0", "1"])
@pytest.mark.parametrize("scenario", [*DUELS, "one-against-two"])
def test_a_person_plays_to_the_end_from_either_seat(naval, scenario, ship):
    options = ("--scenario", scenario, "--ship", ship, "--seed", "1")
    shown = naval("play", "veteran", *options, typed="1\n" * 2000)
    assert f"{Battle(scenario).names[int(ship)]} (you): payoff" in shown


@pytest.mark.parametrize("leaving", ["quit\n", ""])
def test_leaving_and_resuming_gives_the_battle_that_staying_would(naval, leaving):
    start = ("play", "random", *FIGHT, "--seed", "2", "--ship", "1")
    assert "naval play random --resume battle-1.json" in naval(*start, typed="evade\nfire 0\n" + leaving)
    assert "--resume battle-2.json" in naval(*start, typed=leaving)
    naval("play", "random", "--resume", "battle-1.json", typed="1\n" * 50)
    naval(*start, "--save", "whole.json", typed="evade\nfire 0\n" + "1\n" * 50)
    resumed, whole = load_replay("battle-1.json"), load_replay("whole.json")
    assert whole.result
    assert (resumed.log, resumed.actions) == (whole.log, whole.actions)


def test_ctrl_c_saves_the_battle_too(naval, monkeypatch):
    answers = ["evade"]

    def typed(prompt):
        if not answers:
            raise KeyboardInterrupt
        return answers.pop()

    monkeypatch.setattr("builtins.input", typed)
    naval("play", "random", *FIGHT)
    assert load_replay("battle-1.json").actions[0] == "evade"


def test_mistakes_and_commands_cost_no_move(naval):
    typed = "\nram\n99\nh\n\x1b[2J\nhint\nstatus\nships\nlog\nmore\n\ufeff3\r\n"
    shown = naval("play", "gunner", *FIGHT, "--seed", "1", typed=typed)
    for answer in ("'ram' is not a choice now", "from 1 to 6", "could be: hold-steady", "gunner would: "):
        assert answer in shown
    assert "  3  evade         Evade: attacks against you have disadvantage." in shown
    assert "\x1b" not in shown
    assert load_replay("battle-1.json").actions[0] == "evade"


def test_called_shots_are_listed_on_request_and_orders_go_on_one_line(naval, tmp_path):
    position = Battle(sheet(range="short"))
    position.play("hold-range", "hold-range")
    (tmp_path / "orders.json").write_text(json.dumps(position.sheet()))
    shown = naval("play", "gunner", "--scenario", "orders.json", typed="more\nFire 0 helm, aim, done, close\n")
    before, after = shown.split("Alpha> ")[:2]
    assert "fire:0:helm" not in before
    assert "Fire the Cannon at Bravo's helm (Salvo 60, AC 18, disadvantage)." in after
    assert "'close' is left out" in shown
    assert load_replay("battle-1.json").actions[:3] == ["fire:0:helm", "aim:0", "done"]


def test_real_dice_are_asked_for_checked_and_kept(naval):
    shown = naval("play", "gunner", *FIGHT, "--real-dice", typed="evade\n21\n1d4\n17\n")
    assert "must roll a Helm Check: d20 + 3 Crew Quality + 2 Handling" in shown
    assert "give a number from 1 to 20" in shown
    assert "rolls a Helm Check: 17 + 3" in "\n".join(load_replay("battle-1.json").log)
    assert "payoff" in naval("play", "gunner", "--resume", "battle-1.json", typed="\n1\n" * 100)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2", "fire:0"),
        (" 1. ", "done"),
        ("FIRE 0", "fire:0"),
        ("fi", "fire:0"),
        ("fire_0 h", "fire:0:helm"),
        ("q", "quit"),
    ],
)
def test_a_choice_is_understood_by_number_by_name_or_by_its_start(typed, meant):
    assert understand(typed, ["done", "fire:0", "fire:0:helm"]) == meant


def test_a_start_that_fits_two_choices_is_asked_again():
    with pytest.raises(NavalError, match="could be: surrender, status, ships"):
        understand("s", ["surrender"])


def test_all_that_is_listed_can_be_used_by_its_name(naval):
    listed, text = json.loads(naval("list", "--json")), naval("list")
    assert [entry["name"] for entry in listed["rulesets"]] == list(ruleset_names())
    for kind, entries in listed.items():
        assert entries, kind
        assert all(entry["name"] in text and entry["description"] for entry in entries), kind
    for entry in listed["scenarios"]:
        assert [Battle(entry["name"]).ruleset.name] == entry["rulesets"]
    for entry in listed["captains"]:
        assert load_captain(entry["name"]).name == entry["name"]
    assert "brig" in [entry["name"] for entry in listed["ships"]]
    assert list(json.loads(naval("list", "Ship", "--ruleset", "hybrid", "--json"))) == ["ships"]


def test_advice_is_shown_to_read_aloud_or_as_data(naval, tmp_path):
    linear_captain(likes={"close": 3, "evade": 1}).save(tmp_path / "cadet")
    shown = naval("advise", "cadet", "fight.json", "--ship", "0", "--likeliest").splitlines()
    assert shown[0] == "[red]Alpha: Close: move a band closer to Bravo."
    advice = load_captain(tmp_path / "cadet").advise("fight.json", 0, likeliest=True)
    assert shown[1:4] == ["Actions: close", f"Why: {advice.reason}", "Expected payoff: +0.25"]
    rows, close = {line.split()[-1]: line.split() for line in shown[7:]}, advice.alternatives[0]
    assert [rows[action][-2] for action in ("close", "evade")] == ["75%", "25%"]
    assert [rows["close"][at] for at in (0, 1, 5)] == [">", f"{close.expected_payoff:+z.2f}", f"{close.win:.0%}"]
    data = json.loads(naval("advise", "random", "fight.json", "--seed", "3", "--json"))
    assert data == load_captain("random").advise("fight.json", seed=3).as_dict()
    assert "Bravo has nothing to decide now" in naval("advise", "cadet", "fight.json", "--ship", "1", status=2)


def test_a_captain_is_met_in_the_duel_of_its_own_rules(naval, tmp_path):
    linear_captain(ruleset="lite").save(tmp_path / "cadet")
    assert json.loads(naval("watch", "veteran", "cadet", "--json"))["ruleset"] == "lite"
    assert json.loads(naval("watch", "veteran", "random", "--json"))["ruleset"] == "hybrid"
    assert json.loads(naval("duel", "cadet", "random", "--battles", "2", "--json"))["scenario"] == "lite-duel"
    naval("play", "cadet")
    assert load_replay("battle-1.json").ruleset.name == "lite"


@pytest.mark.parametrize(
    ("command", "warns"),
    [
        ("watch cadet random", True),
        ("watch random cadet", False),
        ("play cadet --ship 1", True),
        ("play cadet", False),
        ("duel random cadet --battles 2 --swap", True),
        ("duel random cadet --battles 2", False),
    ],
)
def test_a_captain_warns_of_a_ship_that_it_was_not_trained_on(naval, tmp_path, command, warns):
    linear_captain(known={"own.max_integrity": (4, 6)}).save(tmp_path / "cadet")
    (tmp_path / "fight.json").write_text(json.dumps(sheet({"max_integrity": 9}, round_limit=1)))
    naval(*command.split(), *FIGHT)
    assert naval.errors.count("Warning: The captain cadet was not trained on such ships") == warns


def test_a_person_marks_what_the_table_settled_and_takes_it_back(naval):
    typed = [
        "undo",
        "mark",
        "mark 0",
        "Mark bravo: Integrity = 2, hull=1",
        "mark 1 integrity=2, reload boxes 0=1 broken=yes",
    ]
    typed += ["mark 0 integrity=1", "evade", "undo", "undo", "mark 1 integrity 2", "mark 5 integrity=2", "status"]
    typed += ["mark 1 integrity-=1", "mark 1 integrity += 1"]
    shown = naval("play", "veteran", *FIGHT, "--seed", "1", "--save", "a.json", typed="\n".join(typed))
    for words in ("nothing to take back", "integrity=6", "Hull Breaches: 0 to 50", "supply=1", "'hull' is not a mark"):
        assert words in shown
    for words in ("Marked on Bravo. Integrity: 2 (was 6).", "is not NAME=VALUE", "'5' is not a ship: 0 is [red]Alpha"):
        assert words in shown
    assert shown.count("not a change") == 2
    battle = load_replay("a.json")
    assert [(step.ship, step.values) for step in battle.marked] == [
        (1, {"integrity": 2, "broken": True, "reload_boxes_0": 1})
    ]
    assert battle.actions == []


def test_a_mark_that_ends_the_battle_can_be_taken_back(naval):
    shown = naval("play", "veteran", *FIGHT, "--save", "a.json", typed="mark 0 integrity=0\nundo\nmark 1 integrity=0\n")
    assert (shown.count("ends the battle"), load_replay("a.json").result.winner) == (2, 0)
