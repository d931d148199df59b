"""What a game that has only the events can know. The first tests hold for every ruleset."""

import ast
import json
import random
import re
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest
from support import event_tables
from support.sample_battles import generated_battles, play_randomly, sheet

from naval_env import Battle
from naval_env.battles.scenarios import generator_name
from naval_env.rules import load_ruleset, ruleset_names
from naval_env.rules.chase.terms import Part
from naval_env.rules.hybrid.text.menu import MENU

each_ruleset = pytest.mark.parametrize("name", ruleset_names())


@cache
def whole_battles(name):
    return [play_randomly(Battle(generator_name(name), seed), seed) for seed in range(10)]


def emits(name):
    """Each call of `emit` in a ruleset's source, once for each kind that it may report."""
    for path in Path(import_module(f"naval_env.rules.{name}").__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text())):
            if isinstance(call, ast.Call) and ast.unparse(call.func) == "emit":
                for kind in re.findall(r"\bEvent\.(\w+)", ast.unparse(call.args[1])):
                    yield kind, len(call.args) - 3


@each_ruleset
def test_every_emit_gives_what_its_kind_declares_and_every_kind_is_emitted(name):
    assert set(emits(name)) == {(kind.name, len(kind.emitted)) for kind in load_ruleset(name).reports.kinds}


@each_ruleset
def test_no_field_hides_one_that_every_event_has(name):
    for kind in load_ruleset(name).reports.kinds:
        assert kind.label != "roll"
        assert not set(kind.details) & {"kind", "ship", "text", "roll"}


@each_ruleset
def test_events_are_plain_json_and_hold_the_log(name):
    for battle in whole_battles(name):
        events = battle.events
        assert repr(json.loads(json.dumps(events))) == repr(events)
        assert [event["text"] for event in events if event["text"]] == battle.log


@each_ruleset
def test_a_rolls_data_agrees_with_its_sentence(name):
    rolls = [(event["roll"], event["text"]) for b in whole_battles(name) for event in b.events if event["roll"]]
    for roll, text in rolls:
        verdict = re.search(r", a (hit|miss|success|failure)( on a natural \d+)?\.$", text)
        assert roll["outcome"] == (verdict and verdict[1]), text
        assert roll["edge"] == bool(roll["advantages"]) - bool(roll["disadvantages"]), text
        if roll["outcome"] in ("hit", "miss"):
            assert roll["attack"]["target"] != roll["ship"]
    assert {roll["outcome"] for roll, _ in rolls} >= {"hit", "miss", None}


@each_ruleset
def test_an_attack_is_announced_by_its_own_ship_in_its_own_turn(name):
    announcers = {purpose.label: kind.label for purpose, kind in load_ruleset(name).reports.attacks.items()}
    for battle in whole_battles(name):
        announced = {}
        for event in battle.events:
            if event["roll"] and (kind := announcers.get(event["roll"]["purpose"])):
                assert announced[kind] == event["ship"], event
            announced = {} if event["kind"] in ("round", "order") else announced | {event["kind"]: event["ship"]}


def test_the_docs_have_every_kind_as_it_is_declared():
    assert event_tables.PAGE.read_text() == event_tables.page(), "run tests/support/event_tables.py"


@each_ruleset
def test_each_legal_action_has_a_documented_group_and_a_label_of_its_own(name):
    groups = re.findall(r"`(.+?)`", re.search(rf"^\| {name} \|.*", event_tables.PAGE.read_text(), re.MULTILINE)[0])

    def check(battle):
        choices = battle.choices()
        assert [(each["action"], each["text"]) for each in choices] == list(battle.explanations().items())
        assert len({each["label"] for each in choices}) == len(choices), choices
        for each in choices:
            assert each["group"] in groups
            assert re.fullmatch(r"[A-Z][^{}_]{1,50}", each["label"]), each

    for seed in range(4):
        play_randomly(Battle(generator_name(name), seed), seed, moves=40, each=check)


def test_an_action_with_no_weapon_names_none():
    labels = {each["action"]: each["label"] for each in Battle("chase-duel", seed=1).choices()}
    assert labels["pass"] == "Pass"


# Health bars. For each ruleset: by a kind of event the bar that it sets, and a ship's bars as the state has them.
BARS = {
    "hybrid": (
        {
            **dict.fromkeys(("loses-integrity", "regains-integrity"), "integrity"),
            **dict.fromkeys(("officer-hurt", "officer-falls"), "officer {officer}"),
            "armor-absorbs": "armor",
            "casualties": "crew",
        },
        lambda ship: (
            {"integrity": ship.integrity, "armor": ship.armor_integrity, "crew": ship.active_crew}
            | {f"officer {at}": officer.hit_points for at, officer in enumerate(ship.officers)}
        ),
    ),
    "lite": ({"damaged": "hull"}, lambda ship: {"hull": ship.hit_points}),
    "d20": (
        {"damaged": "hull", "patched": "hull", "hero-wounded": "hero"},
        lambda ship: {"hull": ship.hit_points, "hero": ship.hero_hit_points},
    ),
    "spelljammer": ({"damaged": "hull", "casualties": "crew"}, lambda ship: {"hull": ship.hull, "crew": ship.crew}),
    "chase": (
        dict.fromkeys(("damaged", "repaired"), "{part}")
        | dict.fromkeys(("casualties", "restored", "protected", "sacrificed", "adrift"), "crew"),
        lambda ship: (
            {"crew": ship.crew - ship.casualties - ship.detached}
            | {part.label: ship.components[part].hit_points for part in Part}
        ),
    ),
}


@pytest.mark.parametrize("name", BARS)
def test_health_bars_can_be_kept_from_events_alone(name):
    (bar_of, bars_of), kinds = BARS[name], set()
    for seed in range(40):
        battle, luck = Battle(generator_name(name), seed), random.Random(seed)
        bars, told = [bars_of(ship) for ship in battle.state.ships], len(battle.history)
        truths = []
        while battle.result is None:
            legal = battle.legal()
            battle.play(luck.choice([action for action in legal if action not in ("surrender", "flee")] or legal))
            truths.append((len(battle.history), [bars_of(ship) for ship in battle.state.ships]))
        events = battle.events
        for until, truth in truths:
            for event in (event for event in events[told:until] if event["kind"] in bar_of):
                bars[event["ship"]][bar_of[event["kind"]].format(**event)] = event["left"]
                kinds.add(event["kind"])
            assert bars == truth, (seed, events[told:until])
            told = until
    assert kinds == set(bar_of)


# The hybrid rules


def without_text(events):
    return [{key: value for key, value in event.items() if key != "text"} for event in events]


def test_a_shot_says_who_fired_what_at_whom_and_what_is_left():
    guns = [{"name": "Cannon", "count": 2, "salvo": 30, "reload": 1}] * 2
    battle = Battle(sheet({"batteries": guns}), dice=[14, 4])
    battle.play("close", "hold-range", "fire:1", "aim:1", "done", "done")
    volley = {"battery": 1, "target": 1, "shot": "hull", "target_battery": None, "salvo": 2 * 30}
    asked = {
        **{"purpose": "attack", "ship": 0, "dice": "d20", "count": 1, "sides": 20, "dc": 15, "attack": volley},
        **{"edge": 0, "advantages": ["aim"], "disadvantages": ["range"]},
        **{"modifier": 3, "terms": [{"reason": "crew-quality", "amount": 3}]},
    }
    assert battle.pending_event["roll"] == asked | {"faces": [], "result": None, "total": None, "outcome": None}
    battle.roll(12)
    assert battle.pending_event is None
    assert without_text(battle.events[-6:-2]) == [
        {"kind": "fires", "ship": 0, "roll": None, **volley},
        {"kind": "roll", "ship": 0, "roll": asked | {"faces": [12], "result": 12, "total": 15, "outcome": "hit"}},
        {"kind": "shot-lands", "ship": 0, "roll": None, **volley, "critical": False},
        {"kind": "loses-integrity", "ship": 1, "roll": None, "amount": 2, "left": 6 - 2, "cause": "battery"},
    ]


def test_a_ship_that_founders_is_seen_to_lose_the_rest_of_its_integrity():
    battle = Battle(sheet(second={"condition": {"breaches": 1, "flooding": 1}}), dice=[10, 10, 1])
    battle.play("close", "hold-range", "done", "done")
    (lost,) = (event for event in battle.events if event["kind"] == "loses-integrity")
    assert (lost["ship"], lost["amount"], lost["left"], lost["cause"], lost["text"]) == (1, 6, 0, "flooding", "")


def test_every_hit_lands_and_no_miss_does():
    for battle in generated_battles()[:20]:
        events = battle.events
        hits = [e for e in events if e["roll"] and (e["roll"]["purpose"], e["roll"]["outcome"]) == ("attack", "hit")]
        rolled = [(e["ship"], e["roll"]["attack"]["battery"], e["roll"]["attack"]["target"]) for e in hits]
        landed = [(e["ship"], e["battery"], e["target"]) for e in events if e["kind"] == "shot-lands"]
        assert sorted(rolled) == sorted(landed)


def test_an_order_that_is_taken_back_stays_secret():
    withdrawals = [event for battle in generated_battles() for event in battle.events if event["kind"] == "withdraws"]
    assert {tuple(event) for event in withdrawals} == {("kind", "ship", "text", "roll")}


def test_labels_take_the_sheets_names_as_they_are():
    guns = {"batteries": [{"name": "Old {0}", "count": 2, "salvo": 30}]}
    battle = Battle(sheet(second=guns, range="short"), dice=[10, 10])
    battle.play("hold-steady", "hold-steady")
    entries = {each["action"]: (each["group"], each["label"]) for each in battle.choices()}
    assert entries["fire:0"] == ("fire", "Fire Cannon")
    assert entries["fire:0:battery:0"] == ("called-shot", "Fire Cannon at Old {0}")
    assert len(set(MENU.values())) == len(battle.ruleset.actions)
