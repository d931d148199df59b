import warnings
from collections import Counter
from copy import deepcopy
from pathlib import Path

import gymnasium as gym
import numpy as np
import pytest
import torch
from gymnasium.utils.env_checker import data_equivalence
from support.stepping import play_on, play_on_vector, sure_payoffs

from naval_env import Battle, NavalError, sample_legal
from naval_env.battles.suites import load_suite
from naval_env.core.views import COMBAT, DECISIONS
from naval_env.envs import pettingzoo
from naval_env.envs.sb3 import make_vec_env


def opening(seed=0, **options):
    return gym.make(DECISIONS, **options).reset(seed=seed)


def test_reset_options_hold_for_that_battle_alone():
    env, options = gym.make(DECISIONS), {"scenario": "pursuit", "opponent": "kiter", "ship": 1}
    assert data_equivalence(env.reset(seed=0, options=options), opening(**options), exact=True)
    assert env.unwrapped.battle().names == Battle("pursuit").names
    assert {(info["scenario"], info["opponent"]) for *_, info in play_on(env, 1)} == {("pursuit", "kiter")}
    assert data_equivalence(env.reset(seed=0), opening(), exact=True)


def test_reset_options_reach_the_masked_rows_and_sb3():
    envs, chosen = gym.make_vec(DECISIONS, 3), np.array([False, True, False])
    envs.reset(seed=0)
    observations, info = envs.reset(seed=0, options={"reset_mask": chosen, "scenario": "heroes"})
    assert info["scenario"].tolist() == ["duel", "heroes", "duel"]
    assert np.array_equal(observations[1], opening(1, scenario="heroes")[0])
    theirs = make_vec_env(DECISIONS, 2, seed=0)
    theirs.set_options({"scenario": "heroes"})
    assert np.array_equal(theirs.reset()[1], observations[1])


def test_a_refused_reset_option_leaves_the_settings_and_a_misspelt_one_is_told():
    env = gym.make(DECISIONS)
    with pytest.raises(NavalError, match="unknown captain"):
        env.reset(options={"scenario": "pursuit", "opponent": "nobody"})
    with pytest.warns(UserWarning, match="Did you mean 'scenario'"):
        assert data_equivalence(env.reset(seed=0, options={"senario": "pursuit"}), opening(), exact=True)


@pytest.mark.parametrize("kind", ["sync", "native", "sb3"])
def test_set_attr_takes_effect_and_get_attr_agrees(kind):
    def make(**options):
        if kind == "sb3":
            return make_vec_env(COMBAT, 2, seed=0, **options)
        return gym.make_vec(COMBAT, 2, "sync" if kind == "sync" else None, **options)

    settings = {"scenario": "pursuit", "opponent": "kiter", "ship": 1, "shaping": 0.5, "gamma": 0.9}
    changed, made = make(), make(**settings)
    for name, value in settings.items():
        changed.set_attr(name, value)
        assert list(changed.get_attr(name)) == [value] * 2
    for envs in (changed, made):
        envs.reset() if kind == "sb3" else envs.reset(seed=0)
    for _ in range(8):
        assert data_equivalence(*(envs.step(np.zeros((2, 3), int))[:3] for envs in (changed, made)), exact=True)
    with pytest.raises(AttributeError):
        changed.set_attr("threads", 2)


def shares(scenario, count=4000):
    names = gym.make_vec(DECISIONS, count, scenario=scenario).reset(seed=0)[1]["scenario"]
    return {name: times / count for name, times in Counter(names).items()}


def test_a_table_is_drawn_from_by_weight_and_a_suite_shares_its_own(tmp_path):
    suite = [each.name for each in load_suite("standard-v1").scenarios]
    expected = dict.fromkeys(suite, 0.25 / len(suite))
    expected["duel"] += 0.75
    assert shares({"duel": 3, "Standard V1": 1, "generated": 0}) == pytest.approx(expected, abs=0.024)  # 3.5 errors
    Path(file := tmp_path / "mine.toml").write_text('scenarios = ["duel", "pursuit"]')
    expected = {"sheet-0": 0.2, "duel": 0.4, "pursuit": 0.4}
    assert shares([({"round_limit": 5}, 0.5), (file, 2)]) == pytest.approx(expected, abs=0.028)
    assert shares({"round_limit": 5}, 1) == {"sheet": 1}


@pytest.mark.parametrize(
    ("scenario", "message"),
    [
        ({"dual": 3}, "Did you mean 'duel'"),
        ({"round_limt": 3}, "Did you mean 'round_limit'"),
        ({"duel": -1}, "weights"),
        ({"duel": "3"}, "weights"),
        ([], "at least one"),
        ("standard-v2", "Did you mean 'standard-v1'"),
        ("lite-duel", "lite rules"),
    ],
)
def test_a_refused_scenario_is_named_and_leaves_the_old_one(scenario, message):
    env = gym.make(DECISIONS)
    with pytest.raises(NavalError, match=message):
        env.unwrapped.set_scenario(scenario)
    assert (env.unwrapped.scenario, env.reset()[1]["scenario"]) == ("duel", "duel")


def test_a_new_scenario_takes_over_as_each_battle_ends_and_info_names_the_one_that_paid():
    envs = gym.make_vec(COMBAT, 16, scenario=sure_payoffs(0.25, 0), opponent="gunner")
    envs.reset(seed=0)
    envs.set_scenario([sure_payoffs(0.5, 0), sure_payoffs(0.75, 0, 0)])
    envs.set_opponent("kiter")
    paid = {
        (info["scenario"][row], info["opponent"][row], rewards[row])
        for _, rewards, over, _, info in play_on_vector(envs, 60)
        for row in np.flatnonzero(over)
    }
    assert paid == {("sheet", "gunner", 0.25), ("sheet-0", "kiter", 0.5), ("sheet-1", "kiter", 0.75)}


def test_scenarios_that_are_no_longer_met_are_let_go():
    env = gym.make(DECISIONS)
    for limit in range(1, 8):
        env.reset(options={"scenario": {"round_limit": limit}})
    assert len(env.unwrapped.batch.scenario_roster) == 2


@pytest.mark.parametrize("make", [pettingzoo.env, pettingzoo.parallel_env])
def test_pettingzoo_takes_new_scenarios_and_makes_room_for_a_third_ship(make):
    game = make()
    game.reset(options={"scenario": "one-against-two"})
    assert game.agents == game.possible_agents == ["ship_0", "ship_1", "ship_2"]
    assert game.state() in game.state_space
    game.set_scenario({"pursuit": 1, "duel": 0})
    shown = game.reset()
    assert (shown[1] if shown else game.infos)["ship_1"]["scenario"] == "pursuit"


def tensors(info):
    return {key: tensors(value) if isinstance(value, dict) else torch.as_tensor(value) for key, value in info.items()}


def test_numeric_infos_are_the_same_with_places_for_names():
    options = {"scenario": ["duel", "pursuit"], "opponent": ["kiter", "gunner"], "autoreset_mode": "SameStep"}
    plain, numeric = (gym.make_vec(COMBAT, 8, numeric=each, **options) for each in (False, True))
    plain.reset(seed=0), numeric.reset(seed=0)
    assert numeric.labels["opponent"] == ["kiter", "gunner"]
    endings = set()
    for (*_, over, _, named), (*_, info) in zip(play_on_vector(plain, 20), play_on_vector(numeric, 20), strict=True):
        assert tensors(info).keys() == named.keys()
        for key, labels in numeric.labels.items():
            assert np.array(labels)[info[key]].tolist() == named[key].tolist()
        for row in np.flatnonzero(over):
            assert np.array_equal(info["final_obs"][row], named["final_obs"][row])
            endings.add(
                (numeric.labels["ending"][info["final_info"]["ending"][row]], named["final_info"]["ending"][row])
            )
    assert endings
    assert all(ours == theirs != "none" for ours, theirs in endings)
    assert tensors(gym.make_vec(COMBAT, 2, numeric=True).reset()[1])["scenario"].tolist() == [0, 0]
    assert tensors(opening(numeric=True)[1])["ending"] == 0


def test_numeric_pettingzoo_has_one_flat_mask_and_the_same_numbers_at_every_step():
    game, turns = pettingzoo.parallel_env(numeric=True), pettingzoo.env(env_id=COMBAT, numeric=True)
    (seen, infos), _ = game.reset(seed=0), turns.reset(seed=0)
    told = [*infos.values()]
    while game.agents:
        assert all(each in game.observation_space(agent) for agent, each in seen.items())
        actions = {agent: sample_legal(game.action_space(agent), seen[agent]["action_mask"], 0) for agent in seen}
        seen, _, _, _, infos = game.step(actions)
        told += infos.values()
    for agent in turns.agent_iter():
        seen, _, over, _, info = turns.last()
        told.append(info)
        turns.step(None if over else sample_legal(turns.action_space(agent), seen["action_mask"], 0))
    assert {tuple(tensors(info)) for info in told} == {("illegal_action", "scenario", "ending")}
    assert game.labels["ending"][infos["ship_0"]["ending"]] == game.battle().result.ending
    assert turns.labels["ending"][info["ending"]] == turns.battle().result.ending


def test_an_unknown_option_is_the_type_error_that_torchrl_retries_on():
    with pytest.raises(TypeError, match="unexpected keyword argument 'frameskip'"):
        gym.make(DECISIONS, frameskip=1)


@pytest.mark.parametrize("count", [None, 64])
def test_a_learner_that_ignores_the_mask_is_told_once(count):
    env = gym.make_vec(DECISIONS, count) if count else gym.make(DECISIONS)
    action = env.unwrapped.view.action("attack:0")
    env.reset(seed=0)
    with warnings.catch_warnings(record=True) as told:
        warnings.simplefilter("always")
        for _ in range(300):
            if env.step(np.full(count, action) if count else action)[2] is True:
                env.reset()
    assert ["action_mask" in str(each.message) for each in told] == [True]


@pytest.mark.parametrize("make", [gym.make, gym.make_vec])
def test_seeds_and_generators_work_as_gymnasiums_do(make):
    def fresh():
        return make(DECISIONS, scenario="generated")

    env, twin = fresh(), fresh()
    first = env.reset()[0]
    assert np.array_equal(first, twin.reset(seed=env.np_random_seed)[0])
    assert np.array_equal(env.reset(seed=np.array(3))[0], twin.reset(seed=3)[0])
    assert np.array_equal(env.reset(seed=2**127)[0], twin.reset(seed=2**127)[0])
    drawn = []
    for each, seed in ((env, 1), (twin, 1), (env, 2)):
        each.np_random = np.random.default_rng(seed)
        drawn.append(np.array([each.reset()[0] for _ in range(2)]).tobytes())
    assert drawn[0] == drawn[1] != drawn[2]


@pytest.mark.parametrize("make", [gym.make, gym.make_vec])
def test_copies_of_an_environment_that_has_no_seed_yet_differ(make):
    env = make(DECISIONS, scenario="generated")
    assert not np.array_equal(deepcopy(env).reset()[0], deepcopy(env).reset()[0])


def test_sample_legal_follows_the_spaces_seed():
    space, mask, samples = gym.make(DECISIONS).action_space, np.ones((20, 194)), []
    for seed in (1, 1, 2):
        space.seed(seed)
        samples.append(sample_legal(space, mask).tolist())
    assert samples[0] == samples[1] != samples[2]


def test_editing_a_batchs_mask_changes_nothing_else():
    envs = gym.make_vec(DECISIONS, 4)
    mask = envs.reset(seed=0)[1]["action_mask"]
    kept, mask[:] = mask.copy(), 0
    assert np.array_equal(envs.action_masks(), kept)


@pytest.mark.parametrize("scenario", [sure_payoffs(-0.125, 1), "duel", "lite-duel"])
def test_a_payoff_is_read_as_the_sheet_gives_it(scenario):
    env = gym.make(DECISIONS, scenario=scenario)
    assert env.unwrapped.view.read(env.reset()[0])["objective.sunk"] == (-1 if isinstance(scenario, str) else -0.125)
