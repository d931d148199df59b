"""The tuned learner must compute what the stock one does."""

import math

import numpy as np
import pytest
import torch
from gymnasium import spaces
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.distributions import MaskableMultiCategoricalDistribution
from support.stepping import view_of

from naval_env.envs.sb3 import make_vec_env
from naval_env.learning.network import CaptainPolicy, MaskedHeads, Trunk
from naval_env.learning.optimizer import Optimizer
from naval_env.learning.ppo import BatchPPO
from naval_env.learning.rollouts import Rollout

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
    width, models = len(view_of(env_id).fields), []
    trunk = {"layers": [16], "fields": list(range(width)), "mean": [0.5] * width, "spread": [2.0] * width}
    shape = {"net_arch": [], "features_extractor_class": Trunk, "features_extractor_kwargs": trunk}
    settings = {"n_steps": 16, "batch_size": 128, "n_epochs": 3, "learning_rate": 0.02, "gae_lambda": 0.7, "seed": 1}
    for algorithm, own in ((BatchPPO, {"optimizer_class": Optimizer}), (MaskablePPO, {})):
        models.append(
            algorithm(CaptainPolicy, make_vec_env(env_id, 8), policy_kwargs=shape | own, **settings).learn(128)
        )
        if algorithm is BatchPPO:
            models[0].close()
    ours, stock = models[0]._rollout, models[1].rollout_buffer
    assert stock.rewards.any()
    for name in ("actions", "returns", "advantages", "log_probs"):
        by_battle = stock.swap_and_flatten(getattr(ours, name).numpy().reshape(16, 8, -1))
        np.testing.assert_allclose(by_battle, getattr(stock, name), atol=1e-5)
    torch.testing.assert_close(*(model.policy.state_dict() for model in models), atol=1e-4, rtol=0)


def test_the_loss_is_the_sum_of_its_terms():
    trunk = {"layers": [4], "fields": [0], "mean": [0.0], "spread": [1.0]}
    shape = {"net_arch": [], "features_extractor_class": Trunk, "features_extractor_kwargs": trunk}
    model = BatchPPO(CaptainPolicy, make_vec_env("NavalDecisions-v0"), policy_kwargs=shape, vf_coef=0.5, clip_range=0.2)
    model.barrier, model.imitation = 0.1, 3
    masks = torch.zeros(2, model.action_space.n)
    masks[:, :4] = 1  # inputs of 0 give a value of 0, and a chance of 1/4 to each of these
    first, taught = torch.zeros(2, 1), torch.tensor([[1], [9]])  # the teacher's second choice is forbidden
    batch = Rollout(first, masks, first, taught, *torch.tensor([[math.log(1 / 8)] * 2, [1, -1], [1, 3]]))
    policy_loss, value_loss, breadth = (2 - 1.2) / 2 / math.sqrt(2), (1 + 9) / 2, math.log(1 / 4)
    expected = policy_loss + 0.5 * value_loss - 0.1 * breadth + 3 * math.log(4) / 2
    assert model.loss_terms(batch)["loss"].item() == pytest.approx(expected)


def test_muon_steps_as_far_in_a_weak_direction_as_in_a_strong_one():
    matrix, bias = torch.zeros(4, 2, requires_grad=True), torch.zeros(1, requires_grad=True)
    Optimizer([matrix, bias], lr=0.1, muon=5).descend(100 * matrix[0, 0] - matrix[1, 1] + bias.sum(), 1000)
    size = 0.1 * 5 * 0.2 * math.sqrt(4)
    assert matrix.diag().tolist() == pytest.approx([-size, size], rel=0.35)  # five steps come only so near
    assert (matrix.count_nonzero(), bias.item()) == (2, pytest.approx(-0.1, rel=1e-3))
