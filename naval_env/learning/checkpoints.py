"""A run's checkpoint: a Stable-Baselines3 zip, with the learner's earlier selves added as ONNX files.

`BatchPPO.load` would run the pickles in it, and a run's folder may be a stranger's. So a model is made afresh from the
recipe, and only JSON, tensors and ONNX files are taken from the zip.
"""

import base64
import io
import json
import pickletools
import zipfile
from dataclasses import dataclass
from typing import Any, Self

import torch

from naval_env.learning.ppo import BatchPPO
from naval_env.learning.survey import Ranges

History = list[dict[str, float]]  # a row for each segment

_SELVES = "selves/"


def write_checkpoint(model: BatchPPO) -> bytes:
    model.save(file := io.BytesIO())
    with zipfile.ZipFile(file, "a") as archive:
        for name, network in model.selves:
            archive.writestr(_SELVES + name, network)
    return file.getvalue()


def read_history(checkpoint: bytes | None) -> History:
    return json.loads(zipfile.ZipFile(io.BytesIO(checkpoint)).read("data"))["history"] if checkpoint else []


@dataclass(frozen=True)
class Checkpoint:
    trunk: dict[str, Any]  # the arguments for a `Trunk`
    history: History
    selves: list[tuple[str, bytes]]
    known: Ranges | None  # 0.1 kept none
    parameters: dict[str, Any]  # of the policy and its optimizer

    @classmethod
    def read(cls, checkpoint: bytes) -> Self:
        archive = zipfile.ZipFile(io.BytesIO(checkpoint))
        data, names = json.loads(archive.read("data")), archive.namelist()
        selves = [(name.removeprefix(_SELVES), archive.read(name)) for name in names if name.startswith(_SELVES)]
        return cls(
            trunk=data["policy_kwargs"]["features_extractor_kwargs"],
            history=data["history"],
            selves=_pickled_selves(data["selves"][":serialized:"]) if data.get("selves") else selves,
            known=data.get("known"),
            parameters={
                name: torch.load(io.BytesIO(archive.read(f"{name}.pth")), "cpu", weights_only=True)
                for name in ("policy", "policy.optimizer")
            },
        )

    def restore(self, model: BatchPPO) -> None:
        """Into a new model that has this trunk."""
        model.set_parameters(self.parameters)
        model.history, model.selves, model.num_timesteps = self.history, self.selves, int(self.history[-1]["steps"])


def _pickled_selves(text: str) -> list[tuple[str, bytes]]:
    """As 0.1 stored them. The names and networks are the pickle's literals, which can be listed without running it."""
    literals = [literal for _, literal, _ in pickletools.genops(base64.b64decode(text))]
    names = [each for each in literals if isinstance(each, str)]
    return list(zip(names, [each for each in literals if isinstance(each, bytes)], strict=True))
