"""torch's fused Adam, without its `Optimizer` class, whose first use imports a compiler: a tenth of a default run."""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor, nn
from torch.optim.adam import adam

_MOMENTS = "exp_avg", "exp_avg_sq"


class Adam:
    """Its state is laid out as `torch.optim.Adam`'s, so it reads the checkpoints that were trained with that."""

    def __init__(self, parameters: Iterable[nn.Parameter], lr: float, **_: Any) -> None:
        self.parameters: list[Tensor] = list(parameters)
        self.param_groups = [{"lr": lr}]  # where Stable-Baselines3 sets the learning rate
        self._state: list[dict[str, Tensor]] = []  # made when first needed, once the parameters are on their device

    @property
    def state(self) -> list[dict[str, Tensor]]:
        self._state = self._state or [
            {"step": each.new_zeros(()), **{name: torch.zeros_like(each) for name in _MOMENTS}}
            for each in self.parameters
        ]
        return self._state

    def descend(self, loss: Tensor, max_grad_norm: float) -> None:
        gradients = list(torch.autograd.grad(loss, self.parameters))
        means, squares, steps = ([each[name] for each in self.state] for name in (*_MOMENTS, "step"))
        with torch.no_grad():
            excess = (nn.utils.get_total_norm(gradients, foreach=True) / max_grad_norm).clamp_(min=1)
            adam(
                *(self.parameters, gradients, means, squares, [], steps),
                fused=True,
                grad_scale=excess,
                lr=self.param_groups[0]["lr"],
                beta1=0.9,
                beta2=0.999,
                eps=1e-5,
                weight_decay=0,
                amsgrad=False,
                maximize=False,
            )

    def state_dict(self) -> dict[str, Any]:
        return {"state": dict(enumerate(self.state)), "param_groups": self.param_groups}

    def load_state_dict(self, saved: dict[str, Any], strict: bool = True) -> None:
        for at, own in enumerate(self.state):
            for name, tensor in own.items():
                tensor.copy_(saved["state"][at][name])
