"""The captain's network, as a Stable-Baselines3 policy: one trunk under the action heads and the value."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Any, Self

import torch
from gymnasium import spaces
from sb3_contrib.common.maskable.distributions import MaskableDistribution
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from torch import Tensor, nn

from naval_env.learning.derived import Derived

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
    """Reads some fields, observed or `Derived`, each about its own mean and spread, through ReLU layers.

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
        **derivation: list[Any],
    ) -> None:
        super().__init__(space, layers[-1])
        self.derived, self._reads_derived = Derived(**derivation), max(fields) >= space.shape[0]
        for name, values in (("fields", fields), ("mean", mean), ("spread", spread)):
            self.register_buffer(name, torch.tensor(values))
        sizes = pairwise((len(fields), *layers))
        self.layers = nn.Sequential(*(part for size in sizes for part in (nn.Linear(*size), nn.ReLU(inplace=True))))
        self.blocks = nn.Sequential(*(Block(layers[-1]) for _ in range(blocks)))
        if blocks:
            del self.layers[-1]

    def forward(self, observations: Tensor) -> Tensor:
        return self.features(self.inputs(observations))

    def inputs(self, observations: Tensor) -> Tensor:
        every = self.derived(observations) if self._reads_derived else observations
        return every.index_select(1, self.fields).sub_(self.mean).div_(self.spread)

    def features(self, inputs: Tensor) -> Tensor:
        features = self.layers(inputs)
        return _normalised(self.blocks(features)) if self.blocks else features


class MaskedHeads(MaskableDistribution):
    """Independent masked choices. The stock one normalises each head three times, and draws a number for each entry."""

    def __init__(self, sizes: list[int]) -> None:
        super().__init__()
        self.sizes, self._firsts = sizes, torch.tensor([0, *accumulate(sizes[:-1])])

    def proba_distribution_net(self, latent_dim: int) -> nn.Module:
        return nn.Linear(latent_dim, sum(self.sizes))

    def proba_distribution(self, action_logits: Tensor, masks: Any = None) -> Self:
        self._logits = action_logits.float()
        self.apply_masking(masks)
        return self

    def apply_masking(self, masks: Any) -> None:
        logits = self._logits
        allowed = torch.ones_like(logits) if masks is None else torch.as_tensor(masks, device=logits.device)
        self._allowed = allowed.reshape(logits.shape).float()
        self._heads = logits.add(1 - self._allowed, alpha=FORBIDDEN).split_with_sizes(self.sizes, 1)
        self._log_probs = torch.cat([head.log_softmax(1) for head in self._heads], 1)

    def _columns(self, actions: Tensor) -> Tensor:
        return actions.long().reshape(-1, len(self.sizes)) + self._firsts.to(actions.device)

    def log_prob(self, actions: Tensor) -> Tensor:
        return self._log_probs.gather(1, self._columns(actions)).sum(1)

    def legal_log_prob(self, actions: Tensor) -> Tensor:
        """Leaves out any head whose choice the mask forbids."""
        columns = self._columns(actions)
        return (self._log_probs.gather(1, columns) * self._allowed.gather(1, columns)).sum(1)

    def entropy(self) -> Tensor:
        return -(self._log_probs.exp() * self._log_probs).sum(1)

    def breadth(self) -> Tensor:
        """The mean log-probability of each head's legal entries, summed: a log barrier.

        Entropy lets the chance of an action that looks bad at first shrink past recovery, and the learner then never
        finds what pays only in pairs, such as a Brace and then a Ram. A barrier pushes back just as hard at any chance.
        """
        shares = [head / head.sum(1, keepdim=True) for head in self._allowed.split_with_sizes(self.sizes, 1)]
        return (self._log_probs * torch.cat(shares, 1)).sum(1)

    def sample(self) -> Tensor:
        totals = [head.softmax(1).cumsum(1) for head in self._heads]
        # A draw is above 0, so that the first total to reach it is never a masked entry's.
        draws = (1 - torch.rand(len(totals), len(self._logits), 1, device=self._logits.device)).unbind()
        return torch.cat(
            [torch.searchsorted(total, draw * total[:, -1:]) for total, draw in zip(totals, draws, strict=True)], 1
        )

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
    features_extractor: Trunk
    autocasts = False  # to bfloat16, in training

    def _build(self, lr_schedule: Any) -> None:
        space: Any = self.action_space
        self.action_dist = MaskedHeads(space.nvec.tolist() if space.shape else [int(space.n)])
        super()._build(lr_schedule)
        for block in (each for each in self.modules() if isinstance(each, Block)):
            block.factors.reset_parameters()  # the stock orthogonal start would drown a block's input
            block.sums.reset_parameters()

    def inputs(self, observations: Tensor) -> Tensor:
        inputs = self.features_extractor.inputs(observations)
        return inputs.bfloat16() if self.autocasts else inputs

    def weigh(self, inputs: Tensor, masks: Any) -> tuple[Tensor, MaskedHeads]:
        """The value of each position, from -1 to 1 of its objective's stakes, and the chances of its actions."""
        with torch.autocast(inputs.device.type, torch.bfloat16, enabled=self.autocasts):
            features = self.features_extractor.features(inputs)
            logits, values = self.action_net(features), self.value_net(features)
        return values.float().flatten(), MaskedHeads(self.action_dist.sizes).proba_distribution(logits, masks)

    def predict_values(self, obs: Any) -> Tensor:
        """In payoffs."""
        middle, reach = self.features_extractor.derived.stakes(obs)
        with torch.autocast(obs.device.type, torch.bfloat16, enabled=self.autocasts):
            return middle + reach * self.value_net(self.features_extractor(obs)).float()
