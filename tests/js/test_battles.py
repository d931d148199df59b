"""The same seed and actions give Python's battle, event for event."""

import json
import random
from contextlib import nullcontext
from dataclasses import asdict

import pytest
from support.javascript import ROOT, in_node, needs_node, node, wreck

from naval_env import Battle, NavalError, load_captain
from naval_env.arena.duels import duel
from naval_env.arena.intervals import chance_interval
from naval_env.battles.scenarios import load_scenario, stock_scenarios
from naval_env.captains import shipped_captains
from naval_env.rules.hybrid import RULESET
from naval_env.sheets.objectives import TEMPERAMENTS

pytestmark = needs_node


def take(battle, step):
    assert step["pending"] == battle.pending_event
    assert not step["shown"] or step["shown"] == [battle.sheet(), battle.sheet(1), battle.choices()]
    if "faces" in step:
        battle.roll(*step["faces"])
    elif "actions" in step:
        battle.play(*step["actions"])
    else:
        assert step["marks"] == battle.marks(step["ship"])
        with pytest.raises(NavalError) if step["refusal"] else nullcontext() as refusal:
            battle.mark(step["ship"], **step["values"])
        assert not refusal or str(refusal.value).replace("'", '"') == step["refusal"].replace("'", '"')


def compare(asked, marking):
    """Plays each battle in Node, with one step in `marking` a mark, and then in Python. Gives the kinds of event."""
    kinds, lines = set(), node(ROOT / "tests" / "js" / "battles.mjs", marking, input=json.dumps(asked)).splitlines()
    for options, theirs in zip(asked, map(json.loads, lines), strict=True):
        battle = Battle(**options)
        for step in theirs["steps"]:
            take(battle, step)
        assert theirs["events"] == battle.events, options
        assert (theirs["actions"], theirs["sheet"]) == (battle.actions, battle.sheet()), options
        assert theirs["result"] == json.loads(json.dumps(asdict(battle.result))), options
        kinds |= {event["kind"] for event in theirs["events"]}
    return kinds


@pytest.mark.parametrize("first", [0, 2**53 - 500])
def test_a_thousand_battles_on_generated_ships_in_two_halves(first):
    kinds = compare([{"scenario": "generated", "seed": first + number} for number in range(500)], marking=500)
    assert len(kinds) > 0.8 * len(RULESET.reports.kinds)


def test_a_temperament_is_paid_and_written_as_in_python():
    objectives = ["plunder", {"sunk": -10, "enemy_sunk": 9.999, "escaped": -3}]
    sheets = [{"ships": [{"objective": each, "temperament": word} for each in objectives]} for word in TEMPERAMENTS]
    compare([{"scenario": sheet, "seed": seed} for seed, sheet in enumerate(sheets)], marking=500)


def test_stock_scenarios_and_wrecks_with_marks_and_with_seeded_or_real_dice():
    luck, stock = random.Random(0), [name for name in stock_scenarios() if load_scenario(name).ruleset is RULESET]
    scenarios = [*stock, *(wreck(luck) for _ in range(40))]
    dice = ["auto", "manual"]
    kinds = compare([{"scenario": each, "seed": at, "dice": dice[at % 2]} for at, each in enumerate(scenarios)], 8)
    assert kinds >= {"duty", "responds", "officer-falls", "attack-lands", "marked"}


def test_the_captains_with_no_network_move_and_advise_as_in_python():
    names = [*RULESET.captains, "random", "navigator@200", "Navigator"]
    script = """
        const battle = await createBattle("heroes", { seed: 4 }), said = [];
        for (const [seed, name] of given.entries()) {
          const captain = await loadCaptain(name);
          const move = await captain.move(battle, { seed });
          said.push([captain.name, await captain.advise(battle.sheet(), { seed }), move]);
          battle.play(...move);
        }
        return said;"""
    battle = Battle("heroes", seed=4)
    for seed, (name, said) in enumerate(zip(names, in_node(script, names), strict=True)):
        captain = load_captain(name)
        assert said == [captain.name, captain.advise(battle.sheet(), seed=seed).as_dict(), captain.move(battle, seed)]
        battle.play(*said[2])


def test_a_trained_captains_value_gives_the_worths_that_it_does_in_python():
    """At the helm every maneuver is weighed, so that rounding cannot change which are."""
    folder, position = shipped_captains()["admiral"], Battle("duel", seed=1).sheet()
    script = "return (await loadCaptain(given[0])).advise(given[1], { seed: 2, likeliest: true });"
    given = in_node(script, [str(folder), position])
    expected = load_captain(folder).advise(position, seed=2, likeliest=True).as_dict()
    assert given["played_on_by"] == expected["played_on_by"] == "admiral"
    for key in ("expected_payoff", "win", "loss"):
        ours, theirs = ({each["action"]: each[key] for each in advice["alternatives"]} for advice in (given, expected))
        assert ours == pytest.approx(theirs, abs=0.003)


def test_the_odds_are_those_of_a_duel_from_the_position():
    asked = [{}, {"captains": ["navigator@100", "random"], "battles": 5, "seed": 2**53 - 1}]
    script = """
        const battle = await createBattle("piracy", { seed: 1 });
        battle.play("close");
        return given.map((options) => battle.odds(options));"""
    battle = Battle("piracy", seed=1)
    battle.play("close")
    for options, odds in zip(asked, in_node(script, asked), strict=True):
        captains, battles = options.get("captains", ["veteran"] * 2), options.get("battles", 1000)
        ours = duel(*captains, battle.sheet(), battles, options.get("seed", 0))
        assert odds == {
            **{key: getattr(ours, key) for key in ("battles", "seed", "wins", "losses", "draws", "endings")},
            "payoff": pytest.approx(ours.payoff),
            "win_ci": pytest.approx(chance_interval(ours.wins / battles, battles), abs=1e-9),
            "loss_ci": pytest.approx(chance_interval(ours.losses / battles, battles), abs=1e-9),
        }


def test_a_mistake_is_named_and_changes_nothing():
    cases = {
        'battle.play("ram")': 'IllegalActionError: "ram" is not legal for Sea Wolf now. Allowed: close, flee',
        "battle.play(3)": "IllegalActionError: 3 is not legal",
        "battle.mark(1, { breaches: 1, integrity: 99 })": "NavalError: integrity = 99: should be a whole number from 0",
        "battle.mark(1, { hull: 2 })": 'NavalError: "hull" is not a mark of the hybrid rules. Allowed: integrity',
        "battle.mark(1, 2)": "NavalError: marks are an object, such as { integrity: 2 }, not 2.",
        "battle.roll(3)": "NavalError: no roll is pending.",
        "battle.sheet(2)": "NavalError: viewer = 2: should be a ship's index, from 0 to 1.",
        'battle.sheet("0")': 'NavalError: viewer = "0": should be',
        "real.roll(21)": "NavalError: 21 is not a roll of d20: give a number from 1 to 20.",
        "real.roll(1.5)": "is not a roll of d20",
        'real.play("close")': 'IllegalActionError: cannot play "close": a roll is pending.',
        "veteran.move(real)": "NavalError: no ship is to move",
        "veteran.move({})": "NavalError: `move` takes a battle from `createBattle`.",
        "veteran.evaluate(battle)": "NavalError: the captain veteran has no network",
        'battle.odds({ captains: ["admiral", "veteran"] })': "should be a name for each of the two sides",
        'battle.odds({ captains: ["navigator", "veteran"], battles: 1001 })': "from 1 to 1000 with these captains",
        'createBattle("lite-duel")': 'SheetError: unknown scenario "lite-duel". Allowed: boarding-action',
        'createBattle({}, { dice: "real" })': 'NavalError: dice = "real": should be "auto", "manual" or a list',
        "createBattle({}, { seed: 2 ** 53 })": "NavalError: seed = 9007199254740992: should be",
        "createBattle({}, { sead: 1 })": 'NavalError: unknown option "sead"',
        "createBattle({ meta: 1n })": "SheetError: sheet: meta = 1: is not data that JSON can hold.",
        'loadCaptain("navigator@0")': "NavalError: navigator takes from 1 to 1,000,000 rollouts",
    }
    script = f"""
        const battle = await createBattle("duel", {{ seed: 1 }});
        const real = await createBattle("duel", {{ dice: "manual" }});
        const veteran = await loadCaptain("veteran");
        const look = () => JSON.stringify([battle, real].map((each) => [each.sheet(), each.events, each.request]));
        const [before, said] = [look(), []];
        for (const mistake of [{", ".join(f"async () => {case}" for case in cases)}]) {{
          said.push(await mistake().catch(String));
        }}
        return [said, before === look()];"""
    said, is_unchanged = in_node(script)
    for words, message in zip(cases.values(), said, strict=True):
        assert words in message
    assert is_unchanged


def test_a_battle_can_be_copied_and_resumed_and_shares_nothing_with_its_caller():
    script = """
        const sheet = { meta: { scene: [7] }, ships: [{ base: "brig" }, { base: "sloop" }] };
        const battle = await createBattle(sheet, { seed: 1 }), twin = battle.clone(), first = battle.sheet();
        sheet.meta.scene.push(8), battle.sheet().meta.scene.push(9), battle.actions.push("flee");
        twin.mark(1, { Breaches: 1 });
        twin.play("Hold Steady", "close");
        const untouched = JSON.stringify(battle.sheet()) === JSON.stringify(first);
        const resumed = await createBattle(twin.opening, { seed: twin.seed });
        for (const step of JSON.parse(JSON.stringify(twin.steps))) resumed.take(step);
        battle.mark(1, { breaches: 1 });
        battle.follow(twin.actions);
        return [untouched, battle.sheet().meta, [battle.log, twin.log, resumed.log]];"""
    untouched, meta, logs = in_node(script)
    battle = Battle({"ships": [{"base": "brig"}, {"base": "sloop"}]}, seed=1)
    battle.mark(1, breaches=1)
    battle.play("hold-steady", "close")
    assert (untouched, meta, logs) == (True, {"scene": [7]}, [battle.log] * 3)


def test_real_dice_can_run_out_any_number_of_times():
    """Each time, a rule is left by an exception. The WebAssembly's stack must not shrink for it."""
    script = """
        const battle = await createBattle("duel", { dice: [20, [1]] });
        for (let time = 0; time < 3000; time++) battle.clone().play("close", "close");
        battle.play("close", "close");
        return battle.request;"""
    battle = Battle("duel", dice=[20, [1]])
    battle.play("close", "close")
    assert in_node(script) == battle.request is not None


def test_a_ship_of_a_finished_battle_begins_another_with_its_lasting_damage():
    battle = Battle("heroes", seed=1)
    battle.mark(0, integrity=3, morale_shaken=True)
    battle.mark(1, integrity=0)
    assert battle.result.winner == 0
    sheet = {"ships": [battle.sheet()["ships"][0], {"base": "brig"}]}
    fresh = in_node("return (await createBattle(given, { seed: 1 })).sheet();", sheet)
    assert fresh == Battle(sheet, seed=1).sheet()
    assert [fresh["ships"][0]["condition"][key] for key in ("integrity", "morale_shaken")] == [3, False]
