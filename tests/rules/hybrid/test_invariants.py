"""Random play over generated ships and over strange sheets. benchmarks/soak.py does the first at length."""

import random
from collections import Counter
from itertools import islice

import numpy as np
import pytest
from support import invariants
from support.hybrid_positions import officers
from support.positions import positions, rich_sheet, strange_sheet, typed

from naval_env import Battle
from naval_env.captains.batch import CaptainedBatch
from naval_env.core.records import flatten
from naval_env.core.views import COMBAT, DECISIONS
from naval_env.rules.hybrid.terms import Ending, Fate, Station

MOST = {"max_integrity": 100, "max_armor_integrity": 100, "speed": 1000, "orders": 20, "crew_quality": 30}
MOST |= dict.fromkeys(("sailing_crew", "sailors", "marines"), 2000) | {"ram_salvo": 500, "hull_segment": 10_000}
MOST |= {"objective": {"sunk": -10, "enemy_sunk": 10}, "upgrades": ["naval-ram"], "supply": 100, "constitution": 30}
MOST["batteries"] = [{"count": 60, "salvo": 500, "crew": 16, "gunners": 2000, "reload": 0}] * 4
MOST["officers"] = [{"stations": ["captain", "gunnery"], "hit_points": 1000, "attack": {"damage": "99d99+99"}}] * 7
MOST["condition"] = {"breaches": 50, "critical_breaches": 50, "overboard": 20, "fires": ["escalated"] * 3}
LEAST = {"max_integrity": 1, "damage_threshold": 0, "speed": 0, "orders": 1, "crew_quality": -10, "sailing_crew": 0}
LEAST |= {"batteries": [{"salvo": 0, "crew": 0}], "ram_salvo": 0, "condition": {"overboard": 20, "orders_lost": 20}}
EXTREMES = [typed(*ships, range="short", round_limit=2) for ships in ([MOST] * 3, [LEAST] * 3, [MOST, LEAST])]


@pytest.mark.parametrize(("env_id", "steps"), [(DECISIONS, 500), (COMBAT, 150)])
def test_random_play_over_generated_ships_breaks_no_invariant(env_id, steps):
    endings = sum(islice(invariants.play_randomly("generated", env_id, 512, seed=0), steps), Counter())
    assert set(endings) >= set(Ending.labels()) - {"none", "round-limit"}  # random play seldom lasts that long


def failing(checks):
    return [invariant for invariant, holds in checks if not holds.all()]


@pytest.mark.parametrize(
    ("key", "value", "invariant"),
    [
        ("helm_damage", 4, "ships.helm_damage is within its limits"),
        ("marines", -1, "ships.marines is within its limits"),
        ("integrity", 6, "integrity is at most max_integrity"),
        ("speed", 35, "stat blocks and settings never change"),
        ("budget", 1, "nothing is planned in the Helm Phase"),
        ("supply", 2, "supply never rises"),
    ],
)
def test_the_invariants_notice_a_wrong_field(key, value, invariant):
    batch = CaptainedBatch(typed(), 2, learner="both")
    batch.begin(*batch.buffers())
    before, after = batch.states(), batch.states()
    after["ships"][key][1, 0] = value
    assert invariant in failing((*invariants.of_positions(after), *invariants.of_steps(before, after)))


@pytest.mark.parametrize(
    ("changes", "invariant"),
    [
        (
            {("fate", 0): Fate.CAPTURED, ("fate", 1): Fate.CAPTURED},
            "whoever takes ship 0 has a crew, and is not beaten",
        ),
        ({("fate", 1): Fate.CAPTURED, ("active_crew", 0): 0}, "whoever takes ship 1 has a crew, and is not beaten"),
        ({("active_crew", 1): 0}, "no ship begins a round with nobody aboard"),
        ({("fate", 0): Fate.CAPTURED}, "a crew gives up only for the rulebook's reasons"),
    ],
)
def test_the_invariants_notice_a_wrong_prize(changes, invariant):
    batch = CaptainedBatch(typed({"breaks": False}, declares_first=0), 1, learner="both")
    batch.begin(*batch.buffers())
    states = batch.states()
    for (key, ship), value in changes.items():
        states["ships"][key][0, ship] = value
    assert invariant in failing(invariants.of_positions(states))


def test_the_invariants_notice_an_officer_who_falls_unshot_and_is_not_replaced():
    batch = CaptainedBatch(typed(officers("helm", "captain")), 1, learner="both")
    batch.begin(*batch.buffers())
    before, after = batch.states(), batch.states()
    for key in ("hit_points", "holding"):
        after["ships"]["officers"][key][0, 0, 0] = 0
    after["ships"]["fallen"][0, 0], after["ships"]["holders"][0, 0, Station.HELM] = 1, 0
    noticed = failing((*invariants.of_positions(after), *invariants.of_steps(before, after)))
    assert noticed == ["no station is vacant while an officer stands", "an officer is hurt only by a battery"]


def test_the_invariants_notice_a_wrong_payoff():
    batch = CaptainedBatch(typed(), 1, learner=None)
    batch.play_out()
    assert len(failing(invariants.of_results(batch.states(), np.array([[0.25, 1, 0]])))) == 2


def play_plain_and_compiled(sheet, decisions):
    """Plain Python cannot overflow or stray out of a list, so whatever agrees with it did neither."""
    battle, rng = Battle(sheet, 0), np.random.default_rng(0)
    if battle.result:
        return
    batch = CaptainedBatch(sheet, 1, learner="both")
    observations, masks = batch.buffers()
    batch.seed(0)
    batch.begin(observations, masks)
    for _ in range(decisions):
        assert batch.state(0) == battle.state
        if battle.result:
            assert battle.result.payoffs == pytest.approx(batch.score(np.array([0]))[0, : len(sheet["ships"]), 0])
            break
        seen = battle.ruleset.observation()
        battle.ruleset.observe(battle.state, battle.to_move, seen, False)
        assert max(map(abs, flatten(seen))) < 2**15
        assert np.array_equal(observations[0], batch.view.observe(battle.state, battle.to_move))
        assert np.array_equal(masks[0], batch.view.mask(battle.state))
        choices = invariants.random_choices(batch.view, masks, rng)
        battle.play(battle.ruleset.actions[choices[0, 0]])
        batch.answer(choices, observations, masks)


@pytest.mark.parametrize("sheet", EXTREMES)
def test_ships_at_the_limits_overflow_nothing(sheet):
    play_plain_and_compiled(sheet, 120)
    for env_id in (DECISIONS, COMBAT):
        assert any(list(islice(invariants.play_randomly(sheet, env_id, 32, seed=0), 150)))


@pytest.mark.parametrize("seed", range(8))
def test_a_strange_sheet_that_is_accepted_plays_the_same_plain_and_compiled(seed):
    rng = random.Random(seed)
    *_, battle = islice(positions(rich_sheet(seed), seed), 1 + seed)
    play_plain_and_compiled(strange_sheet(battle.sheet(), rng, 60), 30)
