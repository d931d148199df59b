"""Exported captains whose outputs are known in advance, made without torch."""

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from naval_env.captains.exported import ExportedCaptain
from naval_env.captains.manifest import Manifest
from naval_env.core.views import DECISIONS
from naval_env.rules import load_ruleset


def linear_captain(env_id=DECISIONS, ruleset="hybrid", likes=None, value=0.25, known=None):
    """`likes` weighs choices by name, and all others get next to nothing. Without it, the weights are random."""
    view, rng = load_ruleset(ruleset).view(env_id), np.random.default_rng(0)
    names = [name for head in view.heads.values() for name in head]
    constants = {
        "weights": rng.normal(size=(len(view.fields), len(names))) * (0 if likes else 0.2),
        "bias": np.log([(likes or {}).get(name, 1e-12) for name in names]),
        "nothing": np.zeros(len(view.fields)),
        "worth": np.array(value),
    }
    heads = [f"head{at}" for at in range(len(view.sizes))]
    nodes = [
        helper.make_node("Gemm", ["observation", "weights", "bias"], ["logits"]),
        helper.make_node("Log", ["action_mask"], ["barrier"]),
        helper.make_node("Add", ["logits", "barrier"], ["masked"]),
        helper.make_node("Split", ["masked", "sizes"], heads, axis=1),
        *(helper.make_node("Softmax", [head], [f"{head}-shares"]) for head in heads),
        helper.make_node("Concat", [f"{head}-shares" for head in heads], ["shares"], axis=1),
        helper.make_node("Mul", ["shares", "action_mask"], ["probabilities"]),
        helper.make_node("MatMul", ["observation", "nothing"], ["zero"]),
        helper.make_node("Add", ["zero", "worth"], ["value"]),
    ]
    shapes = {
        "observation": [len(view.fields)],
        "action_mask": [len(names)],
        "probabilities": [len(names)],
        "value": [],
    }
    ends = [helper.make_tensor_value_info(name, TensorProto.FLOAT, ["batch", *shape]) for name, shape in shapes.items()]
    tensors = [numpy_helper.from_array(array.astype(np.float32), name) for name, array in constants.items()]
    tensors.append(numpy_helper.from_array(np.array(view.sizes), "sizes"))
    graph = helper.make_graph(nodes, "linear", ends[:2], ends[2:], tensors)
    model = helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 15)])
    return ExportedCaptain(Manifest.for_view(view, name="cadet", known=known), model.SerializeToString())
