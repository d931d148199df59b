import numpy as np
import pytest
import torch
from support.tiny_runs import last_checkpoint, tiny_recipe

from naval_env import NavalError
from naval_env.envs.sb3 import make_vec_env
from naval_env.learning.export import export_captain
from naval_env.learning.ppo import BatchPPO
from naval_env.learning.recipes import load_recipe, load_resolved
from naval_env.learning.segments import Segment, run_segment
from naval_env.learning.tuning import read_weights

NETWORK = {"layers": [12, 10], "blocks": 1, "ratios": True}


def trained(recipe):
    resolved = load_resolved(recipe)
    return run_segment(Segment(resolved, last_checkpoint(resolved)[0]))


@pytest.fixture(scope="module")
def recipe(tmp_path_factory):
    return load_recipe(tiny_recipe(tmp_path_factory.mktemp("recipe"))).changed(steps=512, env="NavalDecisions-v0")


@pytest.fixture(scope="module")
def old(recipe, tmp_path_factory):
    return str(trained(recipe.changed(network=NETWORK)).save(tmp_path_factory.mktemp("old")))


def test_tuning_starts_from_the_captain_s_own_play_and_reads_new_fields(recipe, old, monkeypatch):
    monkeypatch.setattr(BatchPPO, "train", lambda model: None)
    recipe = recipe.changed(start_from=old, scenario="generated", seed=5).model_copy(update={"env": None})
    before, after = load_resolved(recipe).start, trained(recipe)
    env = make_vec_env("NavalDecisions-v0", 64, 0, scenario="generated")
    position = env.reset(), env.action_masks()
    np.testing.assert_allclose(after.probabilities(*position), before.probabilities(*position), atol=1e-6)
    np.testing.assert_allclose(after.value(*position), before.value(*position), atol=1e-5)
    read_before, read_after = (
        set(read_weights(each)["features_extractor.fields"].tolist()) for each in (before, after)
    )
    assert read_before < read_after
    assert (after.manifest.training["start_from"], after.manifest.training["network"]) == ("tiny", NETWORK)


def test_a_captain_that_cannot_be_tuned_is_refused(recipe, old, tmp_path):
    view = load_resolved(recipe).ruleset.view("NavalDecisions-v0")
    foreign = export_captain(torch.nn.Linear(len(view.fields), sum(view.sizes)), tmp_path, view.env_id)
    for changes, message in (
        ({"start_from": "veteran"}, "veteran is not one"),
        ({"start_from": str(foreign)}, "not made by `naval train`"),
        ({"start_from": old, "env": "NavalCombat-v0"}, "plays NavalDecisions-v0"),
        ({"start_from": old, "scenario": "lite-duel"}, "plays the hybrid rules"),
    ):
        with pytest.raises(NavalError, match=message):
            trained(recipe.changed(**changes))
