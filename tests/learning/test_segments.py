import numpy as np
import pytest
import torch
from support.tiny_runs import last_checkpoint, tiny_recipe

from naval_env import NavalError
from naval_env.envs.sb3 import make_vec_env
from naval_env.envs.spaces import sample_legal
from naval_env.learning.ppo import BatchPPO
from naval_env.learning.recipes import load_recipe, load_resolved
from naval_env.learning.segments import Scorekeeper, Segment, run_segment, survey


def test_the_curve_shows_payoffs_by_opponent_without_the_shaping():
    figures = []
    for shaping in (0.0, 3.0):
        env = Scorekeeper(make_vec_env(n_envs=64, seed=0, opponent=["random", "veteran"], shaping=shaping, gamma=0.9))
        env.reset()
        ended = []
        for turn in range(40):
            _, rewards, dones, _ = env.step(sample_legal(env.action_space, env.action_masks(), turn))
            ended += rewards[dones].tolist()
        figures.append((env.figures(), np.mean(ended)))
    (plain, payoff), (shaped, last_reward) = figures
    assert plain["rollout/payoff"] == pytest.approx(payoff)
    assert plain["payoff/veteran"] < plain["rollout/payoff"] < plain["payoff/random"]
    assert shaped == pytest.approx(plain, abs=1e-5)
    assert abs(last_reward - payoff) > 0.1


def test_only_fields_that_vary_are_read():
    resolved = load_resolved(load_recipe())
    read = {resolved.ruleset.view(resolved.env_id).fields[at] for at in survey(resolved).inputs({})["fields"]}
    assert {"own.integrity", "enemy.flooding"} <= read
    assert not {"own.armor_class", "third.range"} & read


def test_a_run_that_diverges_is_stopped_with_a_message(tmp_path, monkeypatch):
    monkeypatch.setattr(BatchPPO, "train", lambda model: model.policy.value_net.bias.data.fill_(torch.nan))
    with pytest.raises(NavalError, match="diverged by step 256"):
        run_segment(Segment(load_resolved(load_recipe(tiny_recipe(tmp_path))), None))


def test_a_learner_with_a_teacher_takes_up_its_choices(tmp_path):
    agreement = []
    for weight in (0, 5):
        extra = f'env = "NavalDecisions-v0"\nimitation = {{ teacher = "gunner", weight = {weight}, until = 1 }}'
        recipe = load_recipe(tiny_recipe(tmp_path, extra)).changed(steps=8192)
        _, model = last_checkpoint(load_resolved(recipe))
        env = make_vec_env("NavalDecisions-v0", 256, 0)
        chosen, _ = model.predict(env.reset(), action_masks=env.action_masks())
        agreement.append(np.mean(chosen == env.ask("gunner", 0)))
    assert agreement[1] > agreement[0] + 0.2


def test_rerolls_change_what_is_learned(tmp_path):
    path = tiny_recipe(tmp_path)
    usual = load_recipe(path)
    path.write_text(path.read_text() + "rerolls = 0\n")
    models = [last_checkpoint(load_resolved(each))[1] for each in (usual, load_recipe(path))]
    assert not np.array_equal(*(model.policy.parameters_to_vector() for model in models))


def test_a_captain_knows_the_ships_of_its_scenarios():
    known = survey(load_resolved(load_recipe().changed(scenario=["duel", "heroes"]))).known()
    assert known["own.max_integrity"] == known["enemy.max_integrity"] == (6, 10)
    assert "own.flooding" not in known


def test_one_thread_and_two_train_the_same_weights(tmp_path):
    extra = 'env = "NavalDecisions-v0"\nimitation.weight = 1\nleague.share = 0.5\nmachine.threads = '
    recipes = [load_recipe(tiny_recipe(tmp_path, extra + threads)) for threads in "12"]
    np.testing.assert_array_equal(
        *(last_checkpoint(load_resolved(each))[1].policy.parameters_to_vector() for each in recipes)
    )
