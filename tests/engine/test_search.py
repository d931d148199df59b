"""`navigator` plays fair. Its totals are compared as well as its choices, since the least leak would show in them."""

import dataclasses

import pytest
from support.secrets_kept import WITH_SECRETS, twins, with_other_dice

from naval_env import Battle
from naval_env.arena import duel
from naval_env.core.objectives import OUTCOMES, stock_objectives
from naval_env.core.streams import Stream, Use, seed_stream
from naval_env.engine import search
from naval_env.engine.batch import Batch
from naval_env.engine.batch_records import CaptainKind, ThreadContext

SEED = 11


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


@pytest.mark.parametrize("scenario", WITH_SECRETS)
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


@pytest.mark.parametrize(("scale", "shift"), [(10, 0), (0.1, 0), (1, 5)])
@pytest.mark.parametrize("scenario", ["duel", "lite-duel"])
def test_the_scale_of_the_payoffs_changes_no_choice(scenario, scale, shift):
    usual, scaled = Battle(scenario).opening, Battle(scenario).opening
    payoffs = (scale * payoff / 1000 + shift for payoff in stock_objectives()["fight"])
    scaled["ships"][0]["objective"] = dict(zip(OUTCOMES, payoffs, strict=True))
    one, other = (duel("navigator@300", "gunner", sheet, 6) for sheet in (usual, scaled))
    assert (other.endings, other.ships) == (one.endings, one.ships)
    assert other.payoff == pytest.approx(scale * one.payoff + shift)
