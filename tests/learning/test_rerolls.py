import numpy as np
import pytest

from naval_env.envs.sb3 import make_vec_env
from naval_env.envs.spaces import sample_legal
from naval_env.learning.rerolls import Rerolls
from naval_env.learning.rollouts import advantages_of, worths_of


def first_legal(observations, masks):
    return masks.argmax(axis=1)


def play(env_id, opponent, times, turns=24):
    """Each step's real worth, and its rerolls' sum and count, when a position is worth the lead in Integrity."""
    env = make_vec_env(env_id, 256, 0, opponent=opponent, ship="random")
    own, enemy = (env.view.fields.index(f"{side}.integrity") for side in ("own", "enemy"))
    env.reset()
    rerolls, rows = times and Rerolls(env.batch, times, 1), []

    def values(observations):
        return observations[:, own] - observations[:, enemy]

    for turn in range(turns):
        actions = sample_legal(env.action_space, env.action_masks(), turn)
        if rerolls:
            rerolls.remember()
        observations, rewards, dones, _ = env.step(actions)
        real = rewards + values(observations) * ~dones
        rows.append((real, *rerolls.outcomes(actions, dones).sums(values)) if rerolls else (real,))
    return np.concatenate(rows, axis=1)


@pytest.mark.parametrize(("env_id", "opponent"), [("NavalCombat-v0", "veteran"), ("NavalDecisions-v0", first_legal)])
def test_rerolls_leave_the_battles_alone_and_agree_with_them_on_average(env_id, opponent):
    real, totals, counts = play(env_id, opponent, 4)
    np.testing.assert_array_equal(real, play(env_id, opponent, 0)[0])
    rolled = counts > 0
    luck = real[rolled] - totals[rolled] / counts[rolled]
    assert counts.max() == 4
    assert luck.std() > 0.05
    assert abs(luck.mean()) < 4 * luck.std() / np.sqrt(len(luck))
    assert np.corrcoef(real[rolled], totals[rolled])[0, 1] > 0.5


def test_a_step_without_dice_is_not_rerolled():
    assert 0.1 < np.mean(play("NavalDecisions-v0", "veteran", 2)[2] == 0) < 0.9


def test_threads_play_the_same_rerolls():
    def rerolled(threads):
        env = make_vec_env("NavalDecisions-v0", 300, 0, scenario="generated", threads=threads)
        env.reset()
        (rerolls := Rerolls(env.batch, 3, 0)).remember()
        dones = env.step(actions := env.action_masks().argmax(axis=1))[2]
        return rerolls.outcomes(actions, dones).sums(lambda observations: observations.sum(axis=1))

    np.testing.assert_array_equal(rerolled(1), rerolled(3))


def test_a_step_is_credited_with_the_mean_of_its_outcomes():
    values, rewards, dones = np.float32([[9], [4], [9]]), np.float32([[0], [1], [0]]), np.bool_([[0], [1], [0]])
    following = 0.5 * np.float32([[4], [9], [6]])
    # A value of 4 and rerolls that sum to 10; a win and a rerolled loss; no rerolls.
    worths = worths_of(rewards, following, dones, np.float32([[10], [-1], [0]]), np.float32([[3], [1], [0]]))
    assert worths[:, 0].tolist() == [(2 + 10) / 4, 0, 3]
    assert advantages_of(worths, values, dones, 0.25)[:, 0].tolist() == [3 - 9 + 0.25 * (0 - 4), 0 - 4, 3 - 9]
