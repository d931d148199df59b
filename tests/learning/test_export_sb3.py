import json
import zipfile
from functools import cache

import gymnasium as gym
import numpy as np
import pytest
import torch
from sb3_contrib import QRDQN, MaskablePPO, RecurrentPPO
from stable_baselines3 import A2C, DQN, PPO
from stable_baselines3.common.vec_env import DummyVecEnv, VecNormalize
from support.stepping import EVERY_VIEW, is_legal, real_positions, view_of

from naval_env import NavalError, load_captain
from naval_env.battles.scenarios import default_scenario
from naval_env.cli import main
from naval_env.core.views import COMBAT, DECISIONS, FLAT
from naval_env.envs.sb3 import make_vec_env
from naval_env.learning.export import captain_from_model, export_checkpoint, export_model

SETTINGS = {
    PPO: {"n_steps": 16, "n_epochs": 2},
    MaskablePPO: {"n_steps": 16, "n_epochs": 2},
    A2C: {"n_steps": 16},
    DQN: {"buffer_size": 64, "learning_starts": 32},
}
CASES = [(each, *view) for each in SETTINGS for view in EVERY_VIEW if (each, view[1]) != (DQN, COMBAT)]


@cache
def trained(algorithm, env_id, ruleset="hybrid", normalized=False):
    envs = make_vec_env(env_id, 4, scenario=default_scenario(ruleset))
    options = {"learning_rate": 0.01, "policy_kwargs": {"net_arch": [16]}, "seed": 0, **SETTINGS[algorithm]}
    return algorithm("MlpPolicy", VecNormalize(envs) if normalized else envs, **options).learn(64)


@torch.no_grad()
def by_stable_baselines(model, view, observations, masks):
    """Probabilities and values from the model's own methods."""
    tensor = torch.as_tensor(observations)
    if isinstance(model, DQN):
        values = np.where(masks, model.q_net(tensor).numpy(), -np.inf)
        return np.eye(masks.shape[1], dtype=np.float32)[values.argmax(axis=1)], values.max(axis=1)
    maskable = isinstance(model, MaskablePPO)
    chances = model.policy.get_distribution(tensor, *[masks == 1] * maskable)
    heads = getattr(chances, "distributions", None) or chances.distribution
    heads = [head.probs.numpy() for head in (heads if isinstance(heads, list) else [heads])]
    if not maskable:
        heads = [head * masks[:, part] for head, part in zip(heads, view.slices, strict=True)]
        heads = [head / head.sum(axis=1, keepdims=True) for head in heads]
    return np.concatenate(heads, axis=1), model.policy.predict_values(tensor)[:, 0].numpy()


@pytest.mark.parametrize(("algorithm", "ruleset", "env_id"), CASES)
def test_a_checkpoint_becomes_a_captain_that_matches_the_model(algorithm, ruleset, env_id, tmp_path):
    model, view = trained(algorithm, env_id, ruleset), view_of(env_id, ruleset)
    model.save(tmp_path / "model")
    captain = load_captain(export_checkpoint(tmp_path / "model", tmp_path / "cadet"))
    assert captain.view(view.ruleset) is view
    assert captain.manifest.training == {"algorithm": algorithm.__name__, "steps": 64, "gamma": 0.99, "seed": 0}
    observations, masks = real_positions(env_id, ruleset)
    probabilities, values = by_stable_baselines(model, view, observations, masks)
    difference = np.abs(captain.probabilities(observations, masks) - probabilities).max()
    assert difference < 1e-5
    assert np.abs(captain.value(observations, masks) - values).max() < 1e-5
    assert is_legal(view, captain(observations, masks, 0), masks).all()


@pytest.mark.parametrize(("algorithm", "env_id"), [(MaskablePPO, COMBAT), (DQN, DECISIONS)])
def test_vec_normalize_goes_inside_the_file(algorithm, env_id, tmp_path):
    model, (observations, masks) = trained(algorithm, env_id, normalized=True), real_positions(env_id)
    statistics = model.get_vec_normalize_env()
    model.save(tmp_path / "model.zip")
    statistics.save(tmp_path / "statistics.pkl")
    probabilities, values = by_stable_baselines(model, view_of(env_id), statistics.normalize_obs(observations), masks)
    live = export_model(model, tmp_path / "live")
    saved = export_checkpoint(tmp_path / "model.zip", tmp_path / "saved", vec_normalize=tmp_path / "statistics.pkl")
    for captain in map(load_captain, (live, saved)):
        difference = np.abs(captain.probabilities(observations, masks) - probabilities).max()
        assert difference < 1e-5
        assert captain.value(observations, masks) == pytest.approx(statistics.unnormalize_reward(values), abs=1e-5)
    with pytest.raises(NavalError, match="--vec-normalize"):
        export_checkpoint(tmp_path / "model.zip", tmp_path / "blind")


@pytest.mark.parametrize("algorithm", [PPO, DQN])
def test_a_model_trained_under_gymnasiums_normalisation_is_refused(algorithm, tmp_path):
    env = DummyVecEnv([lambda: gym.wrappers.NormalizeObservation(gym.make(DECISIONS))] * 4)
    (model := algorithm("MlpPolicy", env, seed=0, **SETTINGS[algorithm]).learn(16)).save(path := tmp_path / "model.zip")
    for export, source in ((export_model, model), (export_checkpoint, path), (export_model, algorithm.load(path, env))):
        with pytest.raises(NavalError, match="NormalizeObservation"):
            export(source, tmp_path / "blind")
    plain = algorithm.load(path)
    plain.observation_space = gym.make(DECISIONS).observation_space  # or it would not take a plain environment
    plain.set_env(DummyVecEnv([lambda: gym.make(DECISIONS)] * 4))
    with pytest.raises(NavalError, match="NormalizeObservation"):
        export_model(plain, tmp_path / "blind")


@pytest.mark.parametrize("algorithm", [PPO, DQN])
def test_a_vec_normalize_model_that_is_given_a_plain_environment_still_needs_its_statistics(algorithm, tmp_path):
    (model := trained(algorithm, DECISIONS, normalized=True)).save(tmp_path / "model.zip")
    reloaded = algorithm.load(tmp_path / "model.zip", make_vec_env(DECISIONS, 4))
    with pytest.raises(NavalError, match="--vec-normalize"):
        captain_from_model(reloaded)
    captain = captain_from_model(reloaded, vec_normalize=model.get_vec_normalize_env())
    assert captain.network == captain_from_model(model).network


def test_a_plain_model_that_is_given_another_environment_is_exported(tmp_path):
    (model := trained(PPO, DECISIONS)).save(tmp_path / "model.zip")
    reloaded = PPO.load(tmp_path / "model.zip", make_vec_env(DECISIONS, 4))
    assert captain_from_model(reloaded).network == captain_from_model(model).network


def test_the_greedy_captain_takes_the_models_deterministic_action():
    model, (observations, masks) = trained(MaskablePPO, COMBAT), real_positions(COMBAT)
    expected, _ = model.predict(observations, action_masks=masks, deterministic=True)
    assert np.array_equal(captain_from_model(model).greedy()(observations, masks), expected)


def test_models_that_cannot_play_here_are_refused():
    small = {"policy_kwargs": {"net_arch": [4]}}
    for model, message in [
        (A2C("MlpPolicy", gym.make("CartPole-v1"), **small), "fit no environment"),
        (RecurrentPPO("MlpLstmPolicy", make_vec_env(DECISIONS), policy_kwargs={"lstm_hidden_size": 4}), "memory"),
        (QRDQN("MlpPolicy", make_vec_env(DECISIONS), buffer_size=8, **small), "QRDQNPolicy cannot"),
        (trained(PPO, COMBAT).policy, "expected a Stable-Baselines3 model"),
    ]:
        with pytest.raises(NavalError, match=message):
            captain_from_model(model)
    with pytest.raises(NavalError, match="fit no environment"):
        captain_from_model(trained(PPO, COMBAT), FLAT)
    with pytest.raises(NavalError, match="statistics are not for"):
        captain_from_model(trained(PPO, COMBAT), vec_normalize=VecNormalize(make_vec_env(DECISIONS)))


def test_a_checkpoint_is_a_captain_only_when_it_is_trusted(tmp_path):
    trained(A2C, COMBAT).save(tmp_path / "mine.zip")
    with pytest.raises(NavalError, match="runs its author's code"):
        load_captain(str(tmp_path / "mine.zip"))
    captain = load_captain(str(tmp_path / "mine.zip"), trust_checkpoints=True)
    assert (captain.name, captain.env_id) == ("mine", COMBAT)


def test_the_command_exports_and_reports(tmp_path, capsys):
    trained(PPO, COMBAT).save(tmp_path / "model.zip")
    arguments = ["export", str(tmp_path / "model.zip"), "--out", str(tmp_path / "cadet")]
    outputs = []
    for more, status in [([], 0), ([], 2), (["--overwrite", "--name", "Mate", "--json"], 0)]:
        with pytest.raises(SystemExit) as leaving:
            main(arguments + more)
        assert leaving.value.code == status
        outputs.append(capsys.readouterr())
    assert f"PPO after 64 steps of {COMBAT}" in outputs[0].out
    assert "not empty" in outputs[1].err
    assert json.loads(outputs[2].out)["name"] == load_captain(tmp_path / "cadet").name == "Mate"


@pytest.mark.parametrize(
    ("file", "more", "message"),
    [
        ("missing.zip", [], "there is no checkpoint"),
        ("cut.zip", [], "not a whole zip"),
        ("other.zip", [], "holds no model"),
        ("model.zip", ["--vec-normalize", "cut.zip"], "cannot be read as VecNormalize"),
        ("model.zip", ["--ruleset", "hybird"], "Did you mean 'hybrid'"),
    ],
)
def test_the_command_names_a_mistake_and_writes_nothing(file, more, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    trained(PPO, COMBAT).save("model.zip")
    (tmp_path / "cut.zip").write_bytes((tmp_path / "model.zip").read_bytes()[:2000])
    with zipfile.ZipFile("other.zip", "w") as other:
        other.writestr("readme.txt", "")
    with pytest.raises(SystemExit) as leaving:
        main(["export", file, "--out", "cadet", *more])
    assert leaving.value.code == 2
    assert message in capsys.readouterr().err
    assert not (tmp_path / "cadet").exists()


@pytest.mark.parametrize(
    ("envs", "gamma", "looks_ahead"),
    [
        (lambda: make_vec_env(COMBAT, 2, shaping=0.5), 1.0, True),
        (lambda: make_vec_env(COMBAT, 2), 0.99, False),
        (lambda: VecNormalize(make_vec_env(COMBAT, 2, reward={"ram": 1})), 1.0, False),
        (lambda: gym.make(COMBAT, reward={"ram": 1}), 1.0, False),
    ],
)
def test_only_a_value_that_is_the_payoff_can_look_ahead(envs, gamma, looks_ahead, tmp_path):
    folder = export_model(PPO("MlpPolicy", envs(), gamma=gamma, policy_kwargs={"net_arch": [8]}), tmp_path / "captain")
    if looks_ahead:
        assert load_captain(folder).manifest.training["shaping"] == 0.5
        load_captain(f"{folder}@lookahead")
    else:
        with pytest.raises(NavalError, match="cannot look ahead"):
            load_captain(f"{folder}@lookahead")


def test_rescaled_rewards_leave_no_value_and_blank_statistics_are_refused(tmp_path):
    envs = VecNormalize(make_vec_env(COMBAT, 2), norm_obs=False)
    PPO("MlpPolicy", envs, n_steps=4, batch_size=8, n_epochs=1).learn(8).save(tmp_path / "model")
    assert not load_captain(export_checkpoint(tmp_path / "model.zip", tmp_path / "captain")).has_value
    with pytest.raises(NavalError, match="is blank"):
        captain_from_model(PPO.load(tmp_path / "model", VecNormalize(make_vec_env(COMBAT, 2))))
