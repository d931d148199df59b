from collections import Counter
from functools import cache

import numpy as np
import pytest
from support.hybrid_positions import guns, ship

from naval_env.arena import duel
from naval_env.battles.battle import Battle
from naval_env.battles.suites import load_suite
from naval_env.captains import load_captain
from naval_env.captains.batch import CaptainedBatch
from naval_env.core.odds import with_edge
from naval_env.core.records import clear
from naval_env.rules.hybrid import RULESET
from naval_env.rules.hybrid.captains.estimates import contest_chance, hit_chance
from naval_env.rules.hybrid.orders import give_order
from naval_env.rules.hybrid.routines import next_repair, repair_jobs
from naval_env.rules.hybrid.terms import NONE

SCRIPTS = list(RULESET.captains)
ONE_NOTE = [name for name in SCRIPTS if name != "veteran"]
SUITE = [each.name for each in load_suite("standard-v1").scenarios]


def brigs(objective, enemy_objective):
    return {"ships": [{"base": "brig", "objective": each} for each in (objective, enemy_objective)]}


@cache
def maneuvers(captain):
    """The share of its declarations that each maneuver has, in duels against a gunner."""
    batch = CaptainedBatch("duel", 2000, learner=None)
    batch.set_captains(captain, sides=[0])
    batch.set_captains("gunner", sides=[1])
    batch.seed(0)
    batch.play_out()
    counts = Counter()
    for name, count in zip(RULESET.actions[: RULESET.actions.index("done")], batch.habits[0], strict=False):
        counts[name.split(":")[0]] += count
    return {name: count / counts.total() for name, count in counts.items()}


def advice(captain, ours, theirs, **keys):
    """What the captain declares second, and then orders."""
    battle = Battle({"declares_first": 1, "ships": [ours, {"declared": "hold-range"} | theirs]} | keys, seed=0)
    declared = load_captain(captain).move(battle)
    battle.play("hold-range")
    return declared + load_captain(captain).move(battle)


@cache
def against_veteran(captain, scenario):
    return duel(captain, "veteran", scenario, 4000, swap=True)


@pytest.mark.parametrize(
    ("captain", "favourites", "never"),
    [
        ("gunner", ("close", "evade", "hold-steady"), ("ram", "grapple")),
        ("boarder", ("close", "grapple", "fight"), ("ram", "cut-lines", "break-away")),
        ("rammer", ("close", "ram"), ("grapple",)),
        ("kiter", ("hold-range", "flee", "parting-shot", "hold-steady"), ("ram", "grapple")),
        ("runner", ("flee", "parting-shot"), ("close", "ram", "grapple", "hold-steady")),
    ],
)
def test_a_one_note_captain_plays_its_note(captain, favourites, never):
    assert sum(maneuvers(captain)[name] for name in favourites) > 0.75
    assert sum(maneuvers(captain)[name] for name in never) == 0


@pytest.mark.parametrize("captain", SCRIPTS)
def test_every_script_beats_random(captain):
    # Most generated ships are told to fight, and then getting away, which is all that `runner` does, costs 0.5.
    assert duel(captain, "random", "generated", 2000, swap=True).payoff_ci[0] > (0 if captain == "runner" else 0.2)
    assert duel(captain, "random", brigs("run", "hunt"), 2000).payoff_ci[0] > 0.2


@pytest.mark.parametrize("captain", SCRIPTS)
def test_a_script_runs_when_told_to_run_and_never_when_told_to_hunt(captain):
    def escapes(objective, enemy_objective):
        return duel(captain, "gunner", brigs(objective, enemy_objective), 2000).chances["escaped"]

    assert escapes("run", "fight")["ci"][0] > 0.2
    assert escapes("run", "fight")["lost"] == 0
    # Its enemy does not run unless Broken, and nor may a hunter.
    assert escapes("hunt", "hunt")["ci"][1] < 0.1


def test_the_veteran_takes_a_prize_whole_when_it_is_after_plunder():
    def captures(objective):
        ships = [{"base": "brig", "objective": objective}, {"base": "brig", "objective": "run"}]
        return duel("veteran", "runner", {"ships": ships}, 4000).chances["captured"]["ci"]

    assert captures("plunder")[0] > captures("hunt")[1] + 0.1


@pytest.mark.parametrize(
    ("ours", "theirs", "band", "expected"),
    [
        (ship(**guns(60), marines=60), ship(**guns(60)), "short", "grapple"),
        (ship(upgrades=["naval-ram"], ram_salvo=25), ship(**guns(20)), "short", "ram"),
        (ship(**guns(60, max_range="short")), ship(**guns(60)), "long", "close"),
        (ship(**guns(60)), ship(**guns(90, max_range="short")), "long", "hold-steady"),
        (ship(**guns(20), integrity=1), ship(**guns(60)), "extreme", "flee"),
        (ship(**guns(60), objective="hunt"), ship(objective="run", declared="flee"), "extreme", "close"),
    ],
    ids=["more-crew", "naval-ram", "short-guns", "long-guns", "hopeless", "hunting"],
)
def test_the_veteran_plays_to_its_strength(ours, theirs, band, expected):
    assert advice("veteran", ours, theirs, range=band)[0].replace("parting-shot", "flee").startswith(expected)


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [
        (ship(**guns(60)), ship(), "fire:0"),
        (ship(**guns(60), fires=["escalated"]), ship(), "contain-fire"),
        (ship(**guns(60), breaches=1, flooding=1), ship(), "repair:breach"),
        (ship(**guns(60)), ship(upgrades=["naval-ram"], ram_salvo=40), "brace"),
        (ship(**guns(10), objective="run"), ship(), "fire:0:rigging:chain"),
    ],
)
def test_orders_go_where_they_are_needed(ours, theirs, expected):
    assert expected in advice("veteran", ours, theirs, range="short")


@pytest.mark.parametrize("captain", ONE_NOTE)
def test_the_veteran_leads_over_the_suite_and_is_clearly_behind_nowhere(captain):
    results = [against_veteran(captain, scenario) for scenario in SUITE]
    # In piracy the payoffs do not sum to zero, so the two captains are compared with each other.
    assert all(each.payoff_ci[0] < each.opponent_payoff_ci[1] for each in results)
    assert np.mean([each.payoff_ci[1] - each.opponent_payoff_ci[0] for each in results]) < 0
    generated = against_veteran(captain, "generated")
    assert generated.payoff_ci[1] < generated.opponent_payoff_ci[0]


def random_positions(size, steps):
    """A batch of generated battles at each step of a half-random game, which wanders into odd positions."""
    batch, rng = CaptainedBatch("generated", size, learner="both"), np.random.default_rng(0)
    batch.seed(0)
    observations, masks = batch.buffers()
    batch.begin(observations, masks)
    for _ in range(steps):
        yield batch, masks
        anything = (rng.random(masks.shape) * masks).argmax(axis=1)
        actions = np.where(rng.random(size) < 0.5, batch.consult("veteran", 0), anything)
        batch.answer(actions[:, None], observations, masks)


def test_scripts_choose_only_legal_actions():
    for batch, masks in random_positions(2000, 100):
        for captain in SCRIPTS:
            assert masks[np.arange(batch.size), batch.consult(captain, 0)].all(), captain


def test_repair_jobs_counts_the_orders_that_next_repair_gives():
    *_, (batch, _) = random_positions(1000, 50)
    counts = []
    for row in range(batch.size):
        state = batch.state(row)
        for each in state.ships[: state.ship_count]:
            clear(each.plan)
            counts.append(repair_jobs(state, each))
            while (action := next_repair(state, each)) != NONE:
                give_order(state, each, action)
            assert each.plan.support_orders == counts[-1]
    assert max(counts) >= 6


def test_the_estimates_match_the_dice():
    faces = np.arange(1, 21)
    for lead in range(-19, 21):
        assert contest_chance(lead) == pytest.approx((faces[:, None] + lead > faces).mean(), abs=0.001)
    flat = hit_chance(Battle({"ships": [ship(), ship()]}).state.ships[0], 15)
    assert [with_edge(flat, edge) for edge in (-1, 0, 1)] == pytest.approx([0.45**2, 0.45, 1 - 0.55**2])
