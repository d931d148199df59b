"""What training on a GPU needs: arrays sent there quickly, and opponents that think there."""

import copy
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from naval_env.captains.base import Masks, Observations, PolicyCaptain
from naval_env.captains.exported import ExportedCaptain
from naval_env.core.views import View
from naval_env.learning.network import CaptainPolicy
from naval_env.learning.tuning import take_weights
from naval_env.rules.ruleset import Ruleset


def sent(array: NDArray[Any], device: torch.device) -> Tensor:
    """A GPU takes pinned memory several times as fast, and torch copies into that on all its threads."""
    tensor = torch.from_numpy(array)
    return tensor.pin_memory().to(device, non_blocking=True) if device.type == "cuda" else tensor


class Sparring(PolicyCaptain):
    """One of the learner's selves, run by torch on the learner's device. Its luck is torch's."""

    def __init__(self, captain: ExportedCaptain, learner: CaptainPolicy) -> None:
        self.name, self._captain, self._policy = captain.name, captain, copy.deepcopy(learner)
        take_weights(self._policy, captain)

    def view(self, ruleset: Ruleset, usual: View | None = None) -> View:
        return self._captain.view(ruleset)

    @torch.no_grad()
    def act(self, observations: Observations, masks: Masks, luck: NDArray[np.uint32]) -> Any:
        seen, allowed = (sent(array, self._policy.device) for array in (observations, masks))
        return self._policy.weigh(self._policy.inputs(seen), allowed)[1].sample().squeeze(1).cpu().numpy()
