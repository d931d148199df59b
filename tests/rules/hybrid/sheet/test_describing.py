"""A sheet can state any position that the rules reach."""

import json
import random

from support.positions import positions, random_action, rich_sheet, typed

from naval_env import Battle
from naval_env.rules.hybrid.terms import Coordination, Fate, Phase


def restated(battle):
    """Through JSON, and about to roll the same dice."""
    twin = Battle(json.loads(json.dumps(battle.sheet())))
    twin.state.dice = battle.state.dice.copy()
    return twin


def features(state):
    ships, going = state.ships[: state.ship_count], state.phase != Phase.OVER
    return {
        "helm, half declared": state.phase == Phase.HELM and any(ship.declared >= 0 for ship in ships),
        "a hazard": any(ship.hazard for ship in ships),
        "a half-given plan": any(0 < ship.plan.orders_left < ship.budget for ship in ships),
        "an officer's action": any(task.duty for ship in ships for task in ship.plan.tasks),
        "the second enemy": ships[0].plan.at_second,
        "coordinate offered": any(ship.effects.coordination == Coordination.OFFERED for ship in ships),
        "coordinate taken": any(ship.effects.coordination == Coordination.REASSIGNING for ship in ships),
        "boarding": going and any(contact.boarding for contact in state.contacts),
        "a pending move": going and any(any(contact.moves) for contact in state.contacts),
        "one enemy gone": going and any(ship.fate != Fate.FIGHTING for ship in ships),
        "over": not going,
    }


def test_every_kind_of_position_is_stated_exactly():
    rng, seen = random.Random(0), dict.fromkeys(features(Battle().state), 0)
    for seed in range(200):
        for battle in positions(rich_sheet(seed), seed):
            found = [name for name, holds in features(battle.state).items() if holds]
            if any(seen[name] < 10 for name in found) or rng.random() < 0.1:
                twin = restated(battle)
                assert twin.state == battle.state, (seed, battle.actions)
                assert (twin.sheet(), twin.result) == (battle.sheet(), battle.result)
                for viewer in (0, 1):
                    assert Battle(battle.sheet(viewer)).round >= battle.round
                seen |= {name: seen[name] + 1 for name in found}
        if min(seen.values()) >= 10:
            break
    assert min(seen.values()) >= 10, seen


def test_a_restated_battle_plays_on_the_same():
    for seed in range(4):
        battle, rng = Battle(rich_sheet(seed), seed), random.Random(seed)
        for _ in range(7):
            battle.play(random_action(battle, rng))
        twin, told = restated(battle), len(battle.log)
        retold = len(twin.log)
        while not battle.result:
            action = random_action(battle, rng)
            battle.play(action)
            twin.play(action)
        assert (twin.result, twin.log[retold:]) == (battle.result, battle.log[told:])


def test_a_viewer_learns_nothing_of_the_enemys_plan():
    def after(*actions):
        battle = Battle(typed({"officers": [{"stations": ["lookout"]}]}, {}, {}, phase="orders"))
        battle.play(*actions)
        return battle

    busy, idle = after("target:second", "fire:0", "assess", "done"), after("done")
    assert busy.sheet(viewer=1) == busy.sheet(viewer=2) == idle.sheet(viewer=1)
    assert busy.sheet(viewer=0)["ships"][0]["plan"] == ["fire:0:second"]
    assert Battle(busy.sheet(viewer=1)).legal() == busy.legal()


def test_allies_see_each_others_plans():
    battle = Battle(typed({}, {}, {}, phase="orders"))
    battle.play("done", "brace", "done")
    assert battle.sheet(viewer=2)["ships"][1]["plan"] == ["brace"]
    assert "plan" not in battle.sheet(viewer=0)["ships"][1]
