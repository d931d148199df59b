"""A torch network as one ONNX file that runs anywhere, with the masks applied inside it."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from naval_env.battles.scenarios import default_scenario, generator_name
from naval_env.captains.base import Masks, Observations
from naval_env.captains.exported import INPUTS, OUTPUTS, ExportedCaptain
from naval_env.captains.policies import describe_error
from naval_env.core.errors import NavalError
from naval_env.core.views import View
from naval_env.learning.survey import Survey

OPSET = 15
IR_VERSION = 8
_FORBIDDEN = -1e30  # not infinite: some runtimes make NaN of that
_TOLERANCE = 1e-3  # far above rounding, and far below what a wrongly traced network gives

Positions = tuple[Observations, Masks]


class MaskedPolicy(nn.Module):
    """Observations and masks to probabilities, and to a value where there is one.

    With `action_values` the network's outputs are a DQN's: the best legal action is certain, and gives the value.
    """

    def __init__(self, view: View, network: nn.Module, value: nn.Module | None, action_values: bool = False) -> None:
        super().__init__()
        self.view, self.network, self.value, self.action_values = view, network, value, action_values

    def forward(self, observation: Tensor, action_mask: Tensor) -> tuple[Tensor, ...]:
        legal = action_mask > 0
        logits = self.network(observation).masked_fill(~legal, _FORBIDDEN)
        if self.action_values:
            best, action = logits.max(dim=1)
            return (torch.arange(self.view.sizes[0], device=action.device) == action[:, None]).float(), best
        heads = [logits[:, part].softmax(dim=1) for part in self.view.slices]
        probabilities = torch.cat(heads, dim=1) * legal.float()  # some runtimes' exp never quite reaches 0
        return (probabilities,) if self.value is None else (probabilities, self.value(observation).reshape(-1))


def _rms_norm(graph: Any, features: Any, shape: Any, weight: Any, epsilon: Any) -> Any:
    """ONNX has no operator for it before opset 23."""
    if epsilon.node().mustBeNone():
        epsilon = graph.op("Constant", value_t=torch.tensor(torch.finfo(torch.float32).eps))
    axes = list(range(-shape.type().sizes()[0], 0))
    squares = graph.op("ReduceMean", graph.op("Mul", features, features), axes_i=axes)
    root = graph.op("Sqrt", graph.op("Add", squares, graph.op("Cast", epsilon, to_i=onnx.TensorProto.FLOAT)))
    normalised = graph.op("Div", features, root)
    return normalised if weight.node().mustBeNone() else graph.op("Mul", normalised, weight)


def to_onnx(policy: MaskedPolicy) -> bytes:
    torch.onnx.register_custom_op_symbolic("aten::rms_norm", _rms_norm, OPSET)  # type: ignore[attr-defined]
    inputs, file = _tensors(policy, _made_up(policy.view, 2)), io.BytesIO()
    with _evaluating(policy), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the tracer's doubts are settled by `check_against_torch`
        _check_shapes(policy, inputs[0])
        outputs = OUTPUTS[: len(policy(*inputs))]
        axes = {name: {0: "batch"} for name in (*INPUTS, *outputs)}
        try:  # the newer exporter cannot write this opset
            torch.onnx.export(
                policy,
                inputs,
                file,  # type: ignore[arg-type]
                input_names=INPUTS,
                output_names=outputs,
                opset_version=OPSET,
                dynamic_axes=axes,
                dynamo=False,
            )
        except RuntimeError as error:
            raise NavalError(f"the network cannot be written as ONNX opset {OPSET}: {describe_error(error)}") from error
    model = onnx.load_from_string(file.getvalue())
    model.ir_version = IR_VERSION
    onnx.helper.strip_doc_string(model)  # these can hold paths of the source files
    model.graph.output[0].type.tensor_type.shape.dim[1].dim_value = sum(policy.view.sizes)
    onnx.checker.check_model(model)
    return model.SerializeToString()


def check_against_torch(captain: ExportedCaptain, policy: MaskedPolicy) -> None:
    """Tracing silently freezes a branch on the input, or a batch size. Other inputs show that up."""
    real = _real_positions(policy.view)
    alone = [(real[0][at][None], real[1][at][None]) for at in range(0, len(real[0]), len(real[0]) // 16)]
    for arrays in (_made_up(policy.view, 1), _made_up(policy.view, 7), *alone, real):
        with _evaluating(policy):
            expected = policy(*_tensors(policy, arrays))
        pairs = list(zip((captain.probabilities, captain.value), expected, strict=False))
        for run, wanted in pairs[policy.action_values :]:  # rounding may choose either of a DQN's equal actions
            got = run(*arrays)
            if got.shape != wanted.shape or not np.allclose(got, wanted.cpu().numpy(), _TOLERANCE, _TOLERANCE):
                raise NavalError(
                    "the exported network does not give what torch gives. It must not draw random numbers, keep"
                    " state, or branch in Python on its input or on the size of the batch."
                )


@cache
def _real_positions(view: View) -> Positions:
    """From random play, in its rules' duel and between generated ships."""
    scenarios = [default_scenario(view.ruleset.name), generator_name(view.ruleset.name)]
    return Survey.of(view.env_id, 0, battles=64, turns=15, scenario=scenarios, ship="random").positions


def _made_up(view: View, rows: int) -> Positions:
    rng = np.random.default_rng(rows)
    return rng.random((rows, len(view.fields)), np.float32), (rng.random((rows, sum(view.sizes))) < 0.7).astype(np.int8)


def _tensors(policy: MaskedPolicy, positions: Positions) -> tuple[Tensor, ...]:
    device = next(policy.parameters(), torch.empty(0)).device
    return tuple(torch.tensor(each, dtype=torch.float32, device=device) for each in positions)


def _check_shapes(policy: MaskedPolicy, observations: Tensor) -> None:
    view, rows = policy.view, len(observations)
    _check_output("network", policy.network, observations, view, [(rows, sum(view.sizes))])
    if policy.value is not None:
        _check_output("value network", policy.value, observations, view, [(rows,), (rows, 1)])


def _check_output(what: str, module: nn.Module, observations: Tensor, view: View, shapes: list[Any]) -> None:
    wanted = f"for {view.env_id} the {what} should turn float32 of shape {tuple(observations.shape)} into {shapes[0]}"
    try:
        output = module(observations)
    except Exception as error:
        raise NavalError(f"{wanted}, but it raised {describe_error(error)}") from error
    got = tuple(output.shape) if isinstance(output, Tensor) else f"a {type(output).__name__}"
    if got not in shapes:
        raise NavalError(f"{wanted}, but it gave {got}.")


@contextmanager
def _evaluating(policy: nn.Module) -> Iterator[None]:
    """The user's modules may be in mid-training, and are left as they were found."""
    modes = {module: module.training for module in policy.modules()}
    fuses = torch.backends.mha.get_fastpath_enabled()
    torch.backends.mha.set_fastpath_enabled(False)  # fused attention has no ONNX form
    try:
        with torch.no_grad():
            policy.eval()
            yield
    finally:
        torch.backends.mha.set_fastpath_enabled(fuses)
        for module, training in modes.items():
            module.training = training
