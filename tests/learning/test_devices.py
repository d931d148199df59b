import numpy as np
import pytest
import torch
from support.tiny_runs import last_checkpoint, tiny_recipe

from naval_env.envs.sb3 import make_vec_env
from naval_env.learning.devices import Sparring
from naval_env.learning.league import pool_for
from naval_env.learning.recipes import load_recipe, load_resolved
from naval_env.learning.segments import Segment, new_model, run_segment
from naval_env.learning.survey import Survey
from naval_env.learning.tuning import trunk_of

LEAGUE = 'opponents = "gunner"\nleague = { share = 0.75, selves = 1 }\n'


def test_a_self_run_by_torch_chooses_as_often_as_its_export_says(tmp_path):
    resolved = load_resolved(load_recipe(tiny_recipe(tmp_path, LEAGUE + 'env = "NavalDecisions-v0"')))
    _, model = last_checkpoint(resolved)
    _, earlier, _ = pool_for(resolved, model)
    model.policy.action_net.bias.data += torch.arange(len(model.policy.action_net.bias))  # the learner moves on
    env = make_vec_env(resolved.env_id, 1, 0)
    observations, masks = env.reset().repeat(4000, 0), env.action_masks().repeat(4000, 0)
    torch.manual_seed(0)
    chosen = Sparring(earlier, model.policy).act(observations, masks, None)
    shares = np.bincount(chosen, minlength=masks.shape[1]) / len(chosen)
    np.testing.assert_allclose(shares, earlier.probabilities(observations[0], masks[0]), atol=0.03)


@pytest.mark.parametrize("device", ["cpu", *["cuda"] * torch.cuda.is_available()])
def test_a_league_with_a_teacher_trains_in_bfloat16_and_exports(tmp_path, device):
    extra = (
        f'env = "NavalDecisions-v0"\nimitation.weight = 1\nmachine = {{ device = "{device}", precision = "bfloat16" }}'
    )
    resolved = load_resolved(load_recipe(tiny_recipe(tmp_path, LEAGUE + extra)))
    checkpoint, model = last_checkpoint(resolved)
    assert {"payoff/self", "payoff/self-1024"} <= model.history[-1].keys()
    assert run_segment(Segment(resolved, checkpoint)).has_value


@pytest.mark.parametrize("network", [{"layers": [16, 16]}, {"layers": [16], "blocks": 2}])
def test_an_untrained_self_can_spar(tmp_path, network):
    """Its equal biases are stored once in its export."""
    resolved = load_resolved(load_recipe(tiny_recipe(tmp_path, LEAGUE)).changed(network=network))
    model = new_model(resolved, make_vec_env(resolved.env_id, 8))
    *_, present = pool_for(resolved, model)
    assert trunk_of(present, Survey.of(resolved.env_id, 0, 8, 2)).items() >= network.items()
    copied = Sparring(present, model.policy)._policy.state_dict()
    assert all(torch.equal(copied[name], weights) for name, weights in model.policy.state_dict().items())
