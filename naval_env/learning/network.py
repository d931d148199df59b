"""The captain's network, as a Stable-Baselines3 policy: one trunk under the action heads and the value."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, Self

import torch
from gymnasium import spaces
from sb3_contrib.common.maskable.distributions import MaskableDistribution
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from torch import Tensor, nn

TAUGHT = 2  # in a stored mask, in place of 1: the teacher's choice
FORBIDDEN = -1e8  # added to a masked logit. It is finite, so that a chance of 0 times its logarithm is 0


class Block(nn.Module):
    """Adds products of its inputs to them. Odds and firepower are such products, which ReLU layers learn slowly."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.factors, self.sums = nn.Linear(width, 2 * width), nn.Linear(width, width)

    def forward(self, features: Tensor) -> Tensor:
        gates, amounts = self.factors(_normalised(features)).split(self.sums.in_features, 1)
        return features + self.sums(nn.functional.silu(gates) * amounts)


def _normalised(features: Tensor) -> Tensor:
    return nn.functional.layer_norm(features, (int(features.shape[1]),))


class Trunk(BaseFeaturesExtractor):
    """Reads some of the observation's fields, each about its own mean and spread, through ReLU layers.

    Any `blocks` take the place of the last layer's ReLU.
    """

    fields: Tensor
    mean: Tensor
    spread: Tensor

    def __init__(
        self,
        space: spaces.Box,
        layers: Sequence[int],
        fields: list[int],
        mean: list[float],
        spread: list[float],
        blocks: int = 0,
    ) -> None:
        super().__init__(space, layers[-1])
        for name, values in (("fields", fields), ("mean", mean), ("spread", spread)):
            self.register_buffer(name, torch.tensor(values))
        sizes = pairwise((len(fields), *layers))
        self.layers = nn.Sequential(*(part for size in sizes for part in (nn.Linear(*size), nn.ReLU(inplace=True))))
        self.blocks = nn.Sequential(*(Block(layers[-1]) for _ in range(blocks)))
        if blocks:
            del self.layers[-1]

    def forward(self, observations: Tensor) -> Tensor:
        features = self.layers(observations.index_select(1, self.fields).sub_(self.mean).div_(self.spread))
        return _normalised(self.blocks(features)) if self.blocks else features


class MaskedHeads(MaskableDistribution):
    """Independent masked choices. The stock one normalises each head three times, and draws a number for each entry."""

    def __init__(self, sizes: list[int]) -> None:
        super().__init__()
        self.sizes = sizes

    def proba_distribution_net(self, latent_dim: int) -> nn.Module:
        return nn.Linear(latent_dim, sum(self.sizes))

    def proba_distribution(self, action_logits: Tensor) -> Self:
        self._logits = action_logits.float()
        self.apply_masking(None)
        return self

    def apply_masking(self, masks: Any) -> None:
        self._normalised: list[Tensor] = []
        self._allowed = self._logits.new_ones(1).expand_as(self._logits)
        if masks is not None:
            self._allowed = torch.as_tensor(masks, device=self._logits.device).reshape(self._logits.shape).float()

    @property
    def _heads(self) -> list[Tensor]:
        """Each head's log-probabilities."""
        if not self._normalised:
            masked = self._logits.add(1 - self._allowed, alpha=FORBIDDEN)
            self._normalised = [head.log_softmax(1) for head in masked.split(self.sizes, 1)]
        return self._normalised

    def log_prob(self, actions: Tensor) -> Tensor:
        chosen = actions.long().reshape(-1, len(self.sizes)).split(1, 1)
        return torch.cat([head.gather(1, at) for head, at in zip(self._heads, chosen, strict=True)], 1).sum(1)

    def log_prob_of(self, marked: Tensor) -> Tensor:
        return (torch.cat(self._heads, 1) * marked).sum(1)

    def entropy(self) -> Tensor:
        return -torch.stack([(head.softmax(1) * head).sum(1) for head in self._heads]).sum(0)

    def breadth(self) -> Tensor:
        """The mean log-probability of each head's legal entries, summed: a log barrier.

        Entropy lets the chance of an action that looks bad at first shrink past recovery, and the learner then never
        finds what pays only in pairs, such as a Brace and then a Ram. A barrier pushes back just as hard at any chance.
        """
        heads = zip(self._heads, self._allowed.split(self.sizes, 1), strict=True)
        return torch.stack([(head * allowed).sum(1) / allowed.sum(1) for head, allowed in heads]).sum(0)

    def sample(self) -> Tensor:
        totals = [head.softmax(1).cumsum(1) for head in self._heads]
        # The draw is above 0, so that the first total to reach it is never a masked entry's.
        drawn = [torch.searchsorted(total, (1 - torch.rand_like(total[:, -1:])) * total[:, -1:]) for total in totals]
        return torch.cat(drawn, 1)

    def mode(self) -> Tensor:
        return torch.stack([head.argmax(1) for head in self._heads], 1)

    def actions_from_params(self, action_logits: Tensor, deterministic: bool = False) -> Tensor:
        return self.proba_distribution(action_logits).get_actions(deterministic)

    def log_prob_from_params(self, action_logits: Tensor) -> tuple[Tensor, Tensor]:
        actions = self.actions_from_params(action_logits)
        return actions, self.log_prob(actions)


class CaptainPolicy(MaskableActorCriticPolicy):
    """Give it `Trunk` as its features extractor, and an empty `net_arch`."""

    action_dist: MaskedHeads
    autocasts = False  # to bfloat16, in training
    barrier = imitation = 0.0  # the weights of the heads' breadth, and of the teacher's choice

    def _build(self, lr_schedule: Any) -> None:
        space: Any = self.action_space
        self.action_dist = MaskedHeads(space.nvec.tolist() if space.shape else [int(space.n)])
        super()._build(lr_schedule)
        for block in (each for each in self.modules() if isinstance(each, Block)):
            block.factors.reset_parameters()  # the stock orthogonal start would drown a block's input
            block.sums.reset_parameters()

    def _weigh(self, obs: Tensor, masks: Any) -> tuple[Tensor, MaskedHeads]:
        with torch.autocast(self.device.type, torch.bfloat16, enabled=self.autocasts):
            features = self.features_extractor(obs)
            logits, values = self.action_net(features), self.value_net(features)
        heads = self.action_dist.proba_distribution(logits)
        heads.apply_masking(masks)
        return values.float(), heads

    def forward(
        self, obs: Tensor, deterministic: bool = False, action_masks: Any = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        values, heads = self._weigh(obs, action_masks)
        actions = heads.get_actions(deterministic)
        return actions.reshape(-1, *self.action_space.shape or ()), values, heads.log_prob(actions)

    def predict_values(self, obs: Any) -> Tensor:
        with torch.autocast(self.device.type, torch.bfloat16, enabled=self.autocasts):
            return self.value_net(self.features_extractor(obs)).float()

    def evaluate_actions(self, obs: Tensor, actions: Tensor, action_masks: Any = None) -> tuple[Tensor, Tensor, Tensor]:
        """In place of entropy, PPO is handed the barrier and the imitation, already weighted."""
        values, heads = self._weigh(obs, action_masks.clamp(max=1) if self.imitation else action_masks)
        bonus = self.barrier * heads.breadth()
        if self.imitation:
            bonus = bonus + self.imitation * heads.log_prob_of(action_masks == TAUGHT)
        return values, heads.log_prob(actions), bonus
