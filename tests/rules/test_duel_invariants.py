"""Random play under the rulesets for two ships. benchmarks/soak.py does it at length."""

import json
import random
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest
from support import invariants
from support.duel_invariants import INVARIANTS
from support.positions import strange_sheet
from support.sample_battles import play_randomly

from naval_env import Battle
from naval_env.battles.authoring import random_sheet
from naval_env.battles.scenarios import default_scenario, generator_name
from naval_env.captains.batch import CaptainedBatch
from naval_env.core.streams import Stream
from naval_env.core.views import DECISIONS
from naval_env.rules import load_ruleset, ruleset_names

RELEASED = Path(__file__).parents[1] / "released" / "0.1-positions"

each_ruleset = pytest.mark.parametrize("name", INVARIANTS)


def failing(checks):
    return [invariant for invariant, holds in checks if not holds.all()]


def reloads(battle):
    again = Battle(json.loads(json.dumps(battle.sheet())), dice="manual")
    assert (again.sheet(), again.legal(), again.result) == (battle.sheet(), battle.legal(), battle.result)
    if not battle.result:
        again.state.dice, ours = Stream(), battle.state.copy()
        ours.dice = Stream()
        assert again.state == ours


def test_every_ruleset_has_invariants():
    assert {"hybrid", *INVARIANTS} == set(ruleset_names())


@each_ruleset
def test_random_play_over_generated_ships_breaks_no_invariant(name):
    steps = invariants.play_randomly(generator_name(name), DECISIONS, 256, 0, INVARIANTS[name])
    assert {"captured", "escaped"} < set(sum(islice(steps, 600), Counter()))


@each_ruleset
def test_the_scripts_battles_end_as_they_should(name):
    """Unlike random play, they ram and board in earnest."""
    batch, checks = CaptainedBatch(generator_name(name), 4000, learner=None), INVARIANTS[name]
    batch.set_captains(list(batch.ruleset.captains))
    batch.seed(0)
    outcomes, states = batch.play_out(), batch.states()
    assert failing((*checks.of_positions(states), *checks.of_results(states, outcomes.payoffs))) == []
    assert (outcomes.endings == batch.ruleset.endings.index("captured")).sum() > 50


@pytest.mark.parametrize(
    ("name", "key", "value"),
    [("chase", "crew", 0), ("spelljammer", "crew", 0), ("d20", "crew", -1), ("lite", "crew", 0)],
)
def test_the_invariants_notice_a_prize_that_nobody_took(name, key, value):
    batch = CaptainedBatch(default_scenario(name), 200, learner=None)
    batch.set_captains("boarder")
    batch.seed(0)
    batch.play_out()
    states = batch.states()
    states["ships"][key] = value
    assert "whoever takes a prize has a crew" in failing(INVARIANTS[name].of_positions(states))


@each_ruleset
@pytest.mark.parametrize("seed", range(3))
def test_every_position_that_ships_at_the_limits_reach_loads_and_is_the_same_compiled(name, seed):
    rng = random.Random(seed)
    sheet = random_sheet(seed, name)
    for _ in range(40):
        edited = strange_sheet(sheet, rng, 1)
        sheet = sheet if Battle(edited, seed).result else edited
    battle, batch = Battle(sheet, seed), CaptainedBatch(sheet, 1, learner="both", checked=True)
    buffers = batch.buffers()
    batch.seed(seed)
    batch.begin(*buffers)
    for _ in range(30):
        reloads(battle)
        assert batch.state(0) == battle.state
        if battle.result:
            break
        action = rng.choice(battle.legal())
        battle.play(action)
        batch.choices[0, 0] = load_ruleset(name).actions.index(action)
        batch.answer(batch.choices, *buffers)


@pytest.mark.parametrize(
    "path",
    [path for name in INVARIANTS for path in sorted(RELEASED.glob(f"{name}-*.json"))],
    ids=lambda path: path.stem,
)
def test_a_position_that_the_first_release_reached_loads_and_plays_on(path):
    stored = json.loads(path.read_text())
    battle = play_randomly(Battle(path, seed=0), moves=15, each=reloads)
    reloads(battle)
    opening = battle.opening
    assert (opening["round"], opening["ending"]) == (stored["round"], stored["ending"])
