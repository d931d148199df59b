import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from support.stepping import ENV_IDS, is_legal, play_on_vector, sure_payoffs

from naval_env import NavalError, sample_legal
from naval_env.core.views import COMBAT, DECISIONS
from naval_env.envs import pettingzoo
from naval_env.envs.sb3 import make_vec_env

PRICES = {"casualties": -0.01, "enemy_integrity_lost": 0.1, "close": 0.02}


@pytest.mark.parametrize("env_id", ENV_IDS)
@pytest.mark.parametrize("scenario", ["pursuit", "one-against-two"])
def test_each_seats_row_has_what_pettingzoo_gives_its_ships(scenario, env_id):
    envs = gym.make_vec(env_id, 4, scenario=scenario, ship="both", reward=PRICES, autoreset_mode="Disabled")
    game, signs = pettingzoo.env(scenario, env_id=env_id, numeric=True, reward=PRICES), set()
    for seed in range(4):
        observations, info = envs.reset(seed=seed)
        game.reset(seed=seed + 2)  # the second battle has its first row's seed
        over = np.zeros(4, bool)
        while not over[2]:
            mover = 2 + (game.agent_selection != "ship_0")
            assert np.flatnonzero(~info["waiting"][2:]).tolist() == [mover - 2]
            assert np.array_equal(info["action_mask"][mover], game.observe(game.agent_selection)["action_mask"])
            assert info["action_mask"][5 - mover].sum() == len(envs.view.sizes)
            for row in (2, 3):
                assert np.array_equal(observations[row], game.observe(f"ship_{info['ship'][row]}")["observation"])
            actions = sample_legal(envs.action_space, info["action_mask"], seed + int(observations.sum() * 100) % 999)
            game.step(actions[mover])
            observations, rewards, over, _, info = envs.step(actions)
            first, *others = game.rewards.values()
            assert rewards[2:] == pytest.approx([first, np.mean(others)], abs=1e-6)
            assert (over[2], over[3]) == (game.terminations["ship_0"],) * 2
            if over[0] and not over[2]:
                observations, info = envs.reset(options={"reset_mask": over})
        first, *others = game.battle().result.payoffs
        assert info["payoff"][2:] == pytest.approx([first, np.mean(others)])
        signs |= set(np.sign(info["payoff"][2:]))
    assert {-1, 1} <= signs


@pytest.mark.parametrize("stronger", [0, 1])
def test_the_better_seat_is_paid_whichever_moved_last(stronger):
    envs = gym.make_vec(DECISIONS, 128, ship="both", autoreset_mode="SameStep")
    is_stronger, (_, info), paid, waited = np.arange(128) % 2 == stronger, envs.reset(seed=0), [], []
    for seed in range(200):
        actions = np.where(is_stronger, envs.ask("veteran", seed), envs.ask("random", seed))
        assert is_legal(envs.view, actions, info["action_mask"]).all()
        waiting, (_, rewards, over, _, info) = info["waiting"], envs.step(actions)
        paid.append(rewards[over].reshape(-1, 2))
        waited += rewards[over & waiting].tolist()
    means = np.concatenate(paid).mean(axis=0)
    assert means[stronger] > 0.3 > -0.3 > means[1 - stronger]
    assert np.count_nonzero(waited) > 100


def test_each_seats_shaping_adds_up_to_minus_its_opening_lead():
    envs = gym.make_vec(COMBAT, 2, scenario="limping-home", ship="both", shaping=0.5, reward={})
    envs.reset(seed=0)
    lead, total, over = envs.batch.ruleset.potential(envs.batch.state(0)), 0, [False]
    while not over[0]:
        _, rewards, over, _, info = envs.step(envs.ask("gunner", 0))
        total += rewards
    assert lead != 0
    assert total - info["payoff"] == pytest.approx([-0.5 * lead, 0.5 * lead])


def test_only_the_mover_can_be_illegal():
    envs = gym.make_vec(DECISIONS, 4, scenario={"declares_first": 1}, ship="both")
    envs.reset(seed=0)
    close, illegal = envs.view.action("close"), envs.view.action("cut-lines")
    assert envs.step([illegal, close, close, illegal])[4]["illegal_action"].tolist() == [False, False, False, True]


def test_sb3s_self_play_is_gymnasiums_with_an_episode_for_each_seat():
    options = {"ship": "both", "scenario": sure_payoffs(0.25, -0.75) | {"round_limit": 3}}
    ours, theirs = (
        make_vec_env(COMBAT, 6, seed=3, **options),
        gym.make_vec(COMBAT, 6, autoreset_mode="SameStep", **options),
    )
    assert np.array_equal(ours.reset(), theirs.reset(seed=3)[0])
    returns = set()
    for seed in range(12):
        assert np.array_equal(ours.action_masks(), theirs.action_masks())
        actions = sample_legal(ours.action_space, ours.action_masks(), seed)
        (*results, infos), (*expected, _, info) = ours.step(actions), theirs.step(actions)
        assert all(map(np.array_equal, results, expected))
        for row in np.flatnonzero(results[2]):
            assert np.array_equal(infos[row]["terminal_observation"], info["final_obs"][row])
            returns.add((row % 2, infos[row]["episode"]["r"]))
    assert returns == {(0, 0.25), (1, -0.75)}


def test_self_play_is_saved_by_the_battle_and_does_not_depend_on_threads():
    envs, threaded = (gym.make_vec(COMBAT, 256, ship="both", reward=PRICES, threads=count) for count in (1, 2))
    envs.reset(seed=0)
    play_on_vector(envs, 3)
    saved = envs.get_state()
    assert len(saved) == 128
    threaded.set_state(saved)
    assert data_equivalence(play_on_vector(envs, 10), play_on_vector(threaded, 10), exact=True)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: gym.make(COMBAT, ship="both"), "make_vec"),
        (lambda: gym.make_vec(COMBAT, 3, ship="both"), "even number"),
        (lambda: gym.make_vec(COMBAT, 2, ship="both", opponent="gunner"), "no opponent"),
        (lambda: gym.make_vec(COMBAT, 2, ship="both").set_attr("ship", 0), "both seats"),
    ],
)
def test_what_self_play_cannot_do_is_refused(mistake, message):
    with pytest.raises(NavalError, match=message):
        mistake()
