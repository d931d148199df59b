import gymnasium as gym
import numpy as np
import pytest
from support.linear_captains import linear_captain
from support.stepping import play_on_vector

from naval_env import NavalError, sample_legal
from naval_env.core.views import COMBAT, DECISIONS
from naval_env.envs import pettingzoo
from naval_env.envs.sb3 import make_vec_env
from naval_env.learning.recipes import load_recipe, load_resolved
from naval_env.learning.rerolls import Rerolls
from naval_env.learning.segments import Scorekeeper, _make_env

PRICES = {"Casualties": -0.5, "enemy integrity lost": 4, "fire": 0.25, "fire:0": 1, "*:second": 8, "close": 2}


def price_of(action):
    kind, *parts = action.split(":")
    return (
        0.25 * (kind == "fire") + (kind == "fire" and parts[0] == "0") + 8 * ("second" in parts) + 2 * (kind == "close")
    )


def earned(battle):
    """By ship, from the battle's own record: its tallies now, and each action so far."""
    twin, rules, ships = type(battle)(battle.opening, battle.seed), battle.ruleset, range(len(battle.names))
    totals = np.zeros(len(ships))
    for action in battle.actions[len(twin.actions) :]:
        totals[twin.to_move] += price_of(action)
        twin.take(action)
    for ship in ships:
        enemies = [other for other in ships if (other == 0) != (ship == 0)]
        totals[ship] += 4 * sum(rules.tally(battle.state, other, 0) for other in enemies)
        totals[ship] -= 0.5 * rules.tally(battle.state, ship, 1)
    return totals


@pytest.mark.parametrize(
    ("env_id", "scenario", "ship"), [(COMBAT, "one-against-two", 1), (DECISIONS, "limping-home", 0)]
)
def test_a_battles_rewards_add_up_to_its_payoff_and_the_prices_of_what_happened(env_id, scenario, ship):
    env = gym.make(
        env_id,
        scenario=scenario,
        ship=ship,
        reward=PRICES,
        opponent=lambda _, masks: sample_legal(env.action_space, masks, 0),
    )
    own = slice(1, None) if ship else slice(1)
    for seed in range(3):
        env.reset(seed=seed)
        before, total, over = earned(env.unwrapped.battle()), 0, False
        while not over:
            _, reward, over, _, info = env.step(env.unwrapped.ask("gunner", seed))
            total += reward
        battle = env.unwrapped.battle()
        assert info["payoff"] == pytest.approx(np.mean(battle.result.payoffs[own]))
        assert total - info["payoff"] == pytest.approx((earned(battle) - before)[own].mean()) != 0


def test_each_pettingzoo_ship_earns_its_own_prices():
    game, turns = pettingzoo.parallel_env("one-against-two", reward=PRICES), pettingzoo.env(reward=PRICES)
    seen, totals = game.reset(seed=0)[0], np.zeros(3)
    while game.agents:
        actions = {agent: game.view.action("close", "fire=1") for agent in seen}
        seen, rewards, *_ = game.step(actions)
        totals += list(rewards.values())
    assert totals == pytest.approx(earned(game.battle()) + game.battle().result.payoffs)
    turns.reset(seed=0)
    totals = np.zeros(2)
    for agent in turns.agent_iter():
        _, reward, over, _, _ = turns.last()
        totals[int(agent[-1])] += reward
        turns.step(None if over else turns.ask("gunner", 0))
    assert totals == pytest.approx(earned(turns.battle()) + turns.battle().result.payoffs)


def test_prices_and_shaping_that_are_set_in_mid_battle_count_from_there():
    pay = {"reward": PRICES, "shaping": 0.5}
    late, early = gym.make_vec(COMBAT, 32), gym.make_vec(COMBAT, 32, **pay)
    for envs in (late, early):
        envs.reset(seed=0)
        play_on_vector(envs, 5)
    for name, value in pay.items():
        late.set_attr(name, value)
    assert np.array_equal(*([step[1] for step in play_on_vector(envs, 5)] for envs in (late, early)))


def test_rerolls_are_paid_the_prices_and_a_runs_payoffs_leave_them_out():
    env = make_vec_env(COMBAT, 16, 0, scenario={"round_limit": 2}, reward={"evade": 10}, shaping=1.0, opponent="runner")
    keeper, rerolls, payoffs = Scorekeeper(env), Rerolls(env.batch, 2, 0), []
    keeper.reset()
    actions = np.tile(env.view.action("evade"), (16, 1))
    for _ in range(4):
        rerolls.remember()
        _, rewards, dones, infos = keeper.step(actions)
        outcomes = rerolls.outcomes(actions, dones)
        assert outcomes.counts.any()
        assert rewards == pytest.approx(10, abs=2)
        assert outcomes.rewards == pytest.approx(10 * outcomes.counts, abs=4)
        payoffs += [info["payoff"] for info in infos if "payoff" in info]
    assert keeper.figures()["rollout/payoff"] == pytest.approx(np.mean(payoffs))
    assert np.abs(payoffs).max() <= 1


@pytest.mark.parametrize(
    ("reward", "message"),
    [
        ({"casualities": 1}, "Did you mean 'casualties'"),
        ({"ram": "1"}, "a number"),
        ({"ram": np.inf}, "a number"),
        (1, "table"),
    ],
)
def test_a_bad_price_is_named(reward, message):
    with pytest.raises(NavalError, match=message):
        gym.make(COMBAT, reward=reward)


def test_a_recipes_prices_reach_its_environment(tmp_path):
    (path := tmp_path / "rammer.toml").write_text('[reward]\nEvade = 2\n"fire:*:crew" = -1')
    env = _make_env(load_resolved(load_recipe(path)), 4, 0)
    env.reset()
    assert env.step(np.tile(env.view.action("evade"), (4, 1)))[1].tolist() == [2] * 4


def test_a_value_that_learned_prices_is_not_given_as_the_expected_payoff():
    plain, priced = linear_captain(), linear_captain()
    priced.manifest.training = {"reward": {"ram": 0.1}}
    assert [each.advise("duel", 0).expected_payoff for each in (plain, priced)] == [0.25, None]
