"""`navigator` plays fair. Its totals are compared as well as its choices, since the least leak would show in them."""

import dataclasses
from functools import cache

import numpy as np
import pytest

from naval_env import Battle
from naval_env.arena import duel
from naval_env.core.streams import Stream, Use, seed_stream
from naval_env.engine import search
from naval_env.engine.batch import Batch
from naval_env.engine.batch_records import CaptainKind, ThreadContext

SCENARIOS = ["duel", "heroes", "one-against-two", "lite-duel"]
SEED = 11


def move_at_random(battle, rng):
    side, start = min(battle.to_move, 1), battle.round
    while battle.to_move is not None and min(battle.to_move, 1) == side and battle.round == start:
        battle.play(str(rng.choice(battle.legal())))
    return battle


@cache
def twins(scenario, count=12):
    """Pairs of positions that differ only in what the enemy of the ship to move has secretly decided."""
    rng, found = np.random.default_rng(0), []
    for seed in range(500):
        battle = Battle(scenario, seed)
        while not battle.result:
            other = move_at_random(battle.clone(), rng)
            viewer = move_at_random(battle, rng).to_move
            secret = viewer is not None and other.to_move == viewer and other.sheet() != battle.sheet()
            if secret and other.sheet(viewer) == battle.sheet(viewer):
                found.append((battle.clone(), other))
        if len(found) >= count:
            return found[:count]
    raise AssertionError("too few positions with a secret")


def with_other_dice(battle):
    other = battle.clone()
    seed_stream(other.state.dice, 987654321, Use.DICE)
    return other


def searched(battle, rollouts):
    batch = Batch(battle.ruleset, [battle.state], 1)
    batch.place(0, battle.state)
    before = batch.states().tobytes()
    choice = batch.decide(CaptainKind.SEARCH, rollouts, [SEED])[0]
    assert batch.states().tobytes() == before
    return choice, batch.search_totals


def searched_uncompiled(battle, rollouts):
    context, luck, rules = ThreadContext(), Stream(), battle.ruleset
    context.trial, context.rollout_script = rules.state(), list(rules.captains).index("veteran")
    seed_stream(luck, SEED, Use.CAPTAIN)
    return search.search(battle.state, rollouts, luck, rules.mask(battle.state), context), context.totals


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_neither_the_real_dice_nor_the_enemys_secrets_reach_the_search(scenario):
    for battle, twin in twins(scenario):
        choice, totals = searched(battle, 300)
        assert battle.ruleset.actions[choice] in battle.legal()
        assert searched(twin, 300) == searched(with_other_dice(battle), 300) == (choice, totals)


@pytest.mark.parametrize("scenario", ["duel", "lite-duel"])
def test_a_search_that_peeked_would_be_caught(scenario, monkeypatch):
    pairs, rules = twins(scenario), Battle(scenario).ruleset
    monkeypatch.setattr(search, "rules", rules)
    assert searched_uncompiled(pairs[0][0], 60) == searched(pairs[0][0], 60)

    def differ(pairs):
        return any(searched_uncompiled(one, 60) != searched_uncompiled(other, 60) for one, other in pairs)

    with monkeypatch.context() as peeking:
        peeking.setattr(search, "rules", dataclasses.replace(rules, redraw=lambda state, viewer: None))
        assert differ(pairs)
    monkeypatch.setattr(
        search, "seed_stream", lambda stream, seed, use: use == Use.DICE or seed_stream(stream, seed, use)
    )
    assert differ((battle, with_other_dice(battle)) for battle, _ in pairs)


def test_with_too_few_rollouts_to_learn_anything_it_plays_as_the_script_does():
    assert duel("navigator@4", "gunner", battles=200).endings == duel("veteran", "gunner", battles=200).endings


def test_it_finds_what_the_script_misses():
    """No script reads an objective that pays for being taken, and a search needs only the payoffs."""
    ships = [{"base": "brig", "objective": {"captured": 5, "defeated": 5}}, {"base": "brig"}]
    searching, scripted = (duel(name, "gunner", {"ships": ships}, 100) for name in ("navigator@100", "veteran"))
    assert searching.payoff_ci[0] > scripted.payoff_ci[1]
