"""Adam, and Muon for the matrices, which learns as much in fewer and larger updates.

This is no `torch.optim.Optimizer`, since the first use of one imports a compiler, which takes over a second.
"""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor, nn
from torch.optim.adam import adam

MOMENTUM = 0.9
ADAM_STEP = 0.2  # the usual size of each weight's step, over the learning rate
_MOMENTS = "exp_avg", "exp_avg_sq"


def orthogonalised(matrix: Tensor) -> Tensor:
    """With its singular values brought near 1, by Muon's five Newton-Schulz steps."""
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalised(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), matrix, beta=3.4445)
    return matrix


class Optimizer:
    """Its state is laid out as `torch.optim.Adam`'s, so it reads the checkpoints that were trained with that."""

    def __init__(self, parameters: Iterable[nn.Parameter], lr: float, muon: float = 0.0, **_: Any) -> None:
        """`muon` is the matrices' step as a multiple of a usual one of Adam's. With 0 they too are left to Adam."""
        self.muon = muon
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
        gradients, rate, rest = list(torch.autograd.grad(loss, self.parameters)), self.param_groups[0]["lr"], []
        with torch.no_grad():
            excess = (nn.utils.get_total_norm(gradients, foreach=True) / max_grad_norm).clamp_(min=1)
            for weights, gradient, state in zip(self.parameters, gradients, self.state, strict=True):
                if self.muon and weights.dim() == 2 and min(weights.shape) > 1:
                    momentum = state["exp_avg"].lerp_(clipped := gradient / excess, 1 - MOMENTUM)
                    size = rate * self.muon * ADAM_STEP * max(weights.shape) ** 0.5
                    weights.sub_(orthogonalised(clipped.lerp_(momentum, MOMENTUM)), alpha=size)
                else:
                    rest.append((weights, gradient, state["exp_avg"], state["exp_avg_sq"], state["step"]))
            parameters, gradients, means, squares, steps = map(list, zip(*rest, strict=True))
            adam(
                *(parameters, gradients, means, squares, [], steps),
                fused=True,
                grad_scale=excess,
                lr=rate,
                beta1=MOMENTUM,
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
