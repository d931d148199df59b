"""The tuned learner must compute what the stock one does."""

import numpy as np
import pytest
import torch
from gymnasium import spaces
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.distributions import MaskableMultiCategoricalDistribution

from naval_env.envs.sb3 import make_vec_env
from naval_env.learning.network import CaptainPolicy, MaskedHeads, Trunk
from naval_env.learning.ppo import BatchPPO, LeanBuffer

SIZES = [3, 5, 2]


def test_the_heads_match_the_stock_distribution_and_its_gradient():
    torch.manual_seed(0)
    logits, masks = (3 * torch.randn(64, 10)).requires_grad_(), torch.rand(64, 10) < 0.5
    masks[:, [1, 4, 9]] = True
    actions, figures = torch.tensor([[1, 1, 1]] * 64), []
    for heads in (MaskedHeads(SIZES), MaskableMultiCategoricalDistribution(SIZES)):
        heads.proba_distribution(logits).apply_masking(masks)
        chance, entropy = heads.log_prob(actions), heads.entropy()
        figures.append((chance, entropy, heads.mode(), *torch.autograd.grad((chance + entropy).sum(), logits)))
    torch.testing.assert_close(*figures)


def test_breadth_is_the_mean_log_chance_of_what_is_legal():
    heads = MaskedHeads([3, 2]).proba_distribution(torch.tensor([[1.0, 9, 3, 1, 1]]).log())
    heads.apply_masking(np.int8([1, 0, 1, 1, 1]))
    assert heads.breadth().item() == pytest.approx(np.log([0.25, 0.75]).mean() + np.log(0.5))


def test_draws_follow_the_chances_and_never_break_the_mask():
    torch.manual_seed(0)
    heads = MaskedHeads([5]).proba_distribution(torch.tensor([[50.0, 1, 50, 3, 50]]).log().expand(20_000, 5))
    heads.apply_masking(np.tile(np.int8([0, 1, 0, 1, 0]), (20_000, 1)))
    shares = np.bincount(heads.sample()[:, 0], minlength=5) / 20_000
    assert shares[[0, 2, 4]].sum() == 0
    assert shares[1] == pytest.approx(0.25, abs=0.01)


def test_the_trunk_reads_only_its_fields():
    trunk = Trunk(spaces.Box(-9, 9, (3,)), [2], fields=[0, 2], mean=[1.0, 0.0], spread=[2.0, 0.5])
    trunk.layers = torch.nn.Identity()
    assert trunk(torch.tensor([[5.0, 7.0, 1.0]])).tolist() == [[2.0, 2.0]]


@pytest.mark.parametrize("env_id", ["NavalCombat-v0", "NavalDecisions-v0"])
def test_an_update_is_the_stock_one(env_id):
    """One minibatch is the whole rollout, so that the order of its rows cannot matter."""
    models, shape = [], {"policy_kwargs": {"net_arch": []}}
    for algorithm, buffer in ((BatchPPO, LeanBuffer), (MaskablePPO, None)):
        settings = {"n_steps": 16, "batch_size": 128, "n_epochs": 2, "rollout_buffer_class": buffer, "seed": 1}
        models.append(algorithm(CaptainPolicy, make_vec_env(env_id, 8), **settings, **shape).learn(128))
    ours, stock = (model.rollout_buffer for model in models)
    assert ours.rewards.any()
    for name in ("observations", "actions", "action_masks", "returns", "advantages", "log_probs"):
        np.testing.assert_array_equal(ours.swap_and_flatten(np.asarray(getattr(ours, name))), getattr(stock, name))
    torch.testing.assert_close(*(model.policy.state_dict() for model in models))
