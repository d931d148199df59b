import copy
import pickle

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, render_test, seed_test
from support.stepping import sure_payoffs

from naval_env import IllegalActionError, NavalError
from naval_env.battles.scenarios import default_scenario
from naval_env.core.views import COMBAT, DECISIONS, FLAT
from naval_env.envs.pettingzoo import env, parallel_env
from naval_env.rules import ruleset_names

SCENARIOS = [*map(default_scenario, ruleset_names()), "one-against-two", "generated"]


def started(make, *arguments, seed=0, **options):
    game = make(*arguments, **options)
    opening = game.reset(seed=seed)
    for offset, agent in enumerate(game.possible_agents):
        game.action_space(agent).seed(seed + offset)
    return game, opening and opening[0]


def turns(game):
    """Plays at random, and gives each agent with its `last()` before it acts."""
    for agent in game.agent_iter():
        seen, _, over, _, _ = last = game.last()
        yield agent, *last
        game.step(None if over else game.action_space(agent).sample(seen["action_mask"]))


def rounds(game, seen):
    while game.agents:
        result = game.step({agent: game.action_space(agent).sample(seen[agent]["action_mask"]) for agent in seen})
        seen = result[0]
        yield result


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_pettingzoos_own_tests_pass_without_a_warning(scenario):
    api_test(env(scenario))
    seed_test(lambda: env(scenario))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("env_id", [COMBAT, FLAT])
@pytest.mark.parametrize("scenario", ["duel", "one-against-two"])
def test_pettingzoos_parallel_tests_pass_without_a_warning(scenario, env_id):
    parallel_api_test(parallel_env(scenario, env_id=env_id))
    parallel_seed_test(lambda: parallel_env(scenario, env_id=env_id))


def test_every_render_mode_works():
    render_test(env)
    game, _ = started(parallel_env, {"ships": [{"base": "brig", "name": "Sea Wolf"}] * 2}, render_mode="ansi")
    assert "Sea Wolf" in game.render()


@pytest.mark.parametrize("scenario", ["pursuit", "one-against-two"])
def test_each_seat_has_its_own_observation_mask_and_payoff(scenario):
    movers, paid = set(), set()
    for seed in range(4):
        game, _ = started(env, scenario, seed=seed)
        for agent, seen, reward, over, _, info in turns(game):
            battle, ship = game.battle(), int(agent[-1])
            assert np.array_equal(seen["observation"], game.view.observe(battle.state, ship))
            if over:
                assert (reward, info["ending"]) == (battle.result.payoffs[ship], battle.result.ending)
                paid.add(np.sign(reward))
            else:
                assert (battle.to_move, reward) == (ship, 0)
                assert game.view.legal_names(seen["action_mask"])["action"] == battle.legal()
                assert not any(game.observe(other)["action_mask"].any() for other in game.agents if other != agent)
                movers.add(agent)
    assert movers == set(game.possible_agents)
    assert {-1, 1} <= paid


@pytest.mark.parametrize("stronger", ["ship_0", "ship_1"])
def test_the_better_captain_is_the_one_rewarded(stronger):
    game, total = env(), 0
    for seed in range(40):
        game.reset(seed=seed)
        for turn, agent in enumerate(game.agent_iter()):
            _, reward, over, _, _ = game.last()
            total += reward if agent == stronger else -reward
            game.step(None if over else game.ask("veteran" if agent == stronger else "random", 1000 * seed + turn))
    assert total / 80 > 0.3


@pytest.mark.parametrize("env_id", [DECISIONS, COMBAT, FLAT])
def test_three_ships_are_each_paid_once(env_id):
    game, _ = started(env, sure_payoffs(0.25, -1, 0.4), env_id=env_id, strict=True)
    rewards = [(agent, reward) for agent, _, reward, *_ in turns(game) if reward]
    assert rewards == [("ship_0", 0.25), ("ship_1", -1), ("ship_2", 0.4)]
    assert not game.agents


def test_the_agents_are_those_of_each_battle():
    game = env(["duel", "one-against-two"])
    assert {game.reset(seed=seed) or game.num_agents for seed in range(12)} == {2, 3}
    assert game.state() in game.state_space


def test_an_illegal_action_is_flagged_for_its_agent_or_raises_when_strict():
    game, _ = started(env)
    agent, illegal = game.agent_selection, game.view.action("cut-lines")
    game.step(illegal)
    assert [name for name, info in game.infos.items() if info["illegal_action"]] == [agent]
    with pytest.raises(IllegalActionError):
        started(env, strict=True)[0].step(illegal)
    with pytest.raises(NavalError, match="outside the action space"):
        game.step(10_000)


@pytest.mark.parametrize("make", [env, parallel_env])
def test_a_reset_must_come_first(make):
    with pytest.raises(ResetNeeded):
        make().step({})


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_in_mid_battle_plays_on_identically(clone):
    game, _ = started(env)
    game.step(game.ask("gunner"))
    assert data_equivalence(list(turns(clone(game))), list(turns(game)), exact=True)
    game, seen = started(parallel_env)
    assert data_equivalence(list(rounds(clone(game), seen)), list(rounds(game, seen)), exact=True)


@pytest.mark.parametrize("scenario", ["duel", "one-against-two", "generated"])
def test_a_parallel_step_is_one_round_declared_blind_within_exact_masks(scenario):
    game, _ = started(parallel_env, scenario, strict=True)
    declared = [at for at, name in enumerate(game.view.fields) if name.startswith("enemy_declared")]
    for seed in range(30):
        seen, _ = game.reset(seed=seed)
        first = game.batch.rounds.item()
        for count, (observations, rewards, over, _, _) in enumerate(rounds(game, seen), first + 1):
            if not all(over.values()):
                assert game.batch.rounds.item() == count
                assert not any(over.values())
                assert not any(rewards.values())
                assert not any(each["observation"][declared].any() for each in observations.values())
                assert all(mask.any() for each in observations.values() for mask in each["action_mask"])
    assert declared
    assert not game.batch.illegal_choices.any()
    assert tuple(rewards.values()) == game.battle().result.payoffs


def test_each_parallel_agent_gives_its_own_ships_plan():
    game, _ = started(parallel_env, {"declares_first": 1})
    game.step({"ship_0": game.view.action("evade"), "ship_1": game.view.action("hold-steady")})
    assert game.battle().actions[:2] == ["hold-steady", "evade"]


def test_a_parallel_step_is_checked_whole_before_any_of_it_is_played():
    game, _ = started(parallel_env, {"declares_first": 0}, strict=True)
    close, illegal = game.view.action("close"), game.view.action("cut-lines")
    for rest, message in [({}, "each of ship_0, ship_1"), ({"ship_1": illegal}, "ship_1"), ({"ship_1": -1}, "whole")]:
        with pytest.raises(NavalError, match=message):
            game.step({"ship_0": close} | rest)
    assert game.battle().actions == []
    infos = started(parallel_env)[0].step({"ship_0": close, "ship_1": illegal})[4]
    assert [info["illegal_action"] for info in infos.values()] == [False, True]


def test_decisions_cannot_be_taken_in_parallel():
    with pytest.raises(NavalError, match="in turn"):
        parallel_env(env_id=DECISIONS)
