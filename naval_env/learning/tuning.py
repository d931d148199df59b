"""An exported captain's weights, read back from its ONNX file to train on. Nothing is unpickled."""

import re
from typing import Any

import onnx
import torch
from torch import Tensor, nn

from naval_env.captains.exported import ExportedCaptain
from naval_env.core.errors import NavalError
from naval_env.learning.derived import DERIVATION
from naval_env.learning.survey import Survey

_POLICY, _TRUNK = "network.policy.", "features_extractor."
_FIRST_LAYER = f"{_TRUNK}layers.0.weight"
_INPUTS = "fields", "mean", "spread"


def read_weights(captain: ExportedCaptain) -> dict[str, Tensor]:
    """By the names that a `CaptainPolicy` has for them."""
    graph = onnx.load_from_string(captain.network).graph
    stored = {each.name: torch.tensor(onnx.numpy_helper.to_array(each)) for each in graph.initializer}
    twins = [node for node in graph.node if node.op_type == "Identity" and node.input[0] in stored]
    stored |= {node.output[0]: stored[node.input[0]] for node in twins}  # equal weights are stored once
    weights = {name.removeprefix(_POLICY): each for name, each in stored.items()}
    if not {_FIRST_LAYER, *(_TRUNK + name for name in _INPUTS)} <= weights.keys():
        raise _not_ours(captain)
    return weights


def fields_read(captain: ExportedCaptain) -> list[int]:
    """Of the observation, with the objective's if it reads them in their derived form."""
    weights, width = read_weights(captain), len(captain.manifest.observation_fields)
    sources = [*range(width), *_derivation(weights).get("objective", [])]
    return [sources[at] for at in weights[f"{_TRUNK}fields"].tolist() if at < len(sources)]


def _derivation(weights: dict[str, Tensor]) -> dict[str, Any]:
    return {name: weights[key].tolist() for name in DERIVATION if (key := f"{_TRUNK}derived.{name}") in weights}


def trunk_of(captain: ExportedCaptain, seen: Survey) -> dict[str, Any]:
    """The arguments for its `Trunk`, with those of the surveyed fields that it does not read yet put last."""
    weights = read_weights(captain)
    own, surveyed = {name: weights[_TRUNK + name].tolist() for name in _INPUTS}, seen.inputs(_derivation(weights))
    new = [at for at, field in enumerate(surveyed["fields"]) if field not in own["fields"]]
    layers = {int(found[1]): len(weights[name]) for name in weights if (found := re.search(r"layers\.(\d+)\.w", name))}
    inputs = {name: own[name] + [surveyed[name][at] for at in new] for name in _INPUTS}
    blocks = sum(name.endswith(".factors.weight") for name in weights)
    return {"layers": [layers[at] for at in sorted(layers)], "blocks": blocks, **surveyed, **inputs}


def take_weights(policy: nn.Module, captain: ExportedCaptain) -> None:
    """The new fields start with weights of 0, so the policy plays just as the captain does."""
    weights = read_weights(captain)
    added = policy.get_parameter(_FIRST_LAYER).shape[1] - weights[_FIRST_LAYER].shape[1]
    weights[_FIRST_LAYER] = nn.functional.pad(weights[_FIRST_LAYER], (0, added))
    for name, parameter in policy.named_parameters():
        if name not in weights or weights[name].shape != parameter.shape:
            raise _not_ours(captain)
        parameter.data.copy_(weights[name])


def _not_ours(captain: ExportedCaptain) -> NavalError:
    return NavalError(f"the captain {captain.name} was not made by `naval train`, so training cannot start from it.")
