"""From a torch network, a Stable-Baselines3 model or its checkpoint to a captain that plays without torch.

Each `export_` function writes a folder and returns its path. Each `captain_from_` function writes nothing, and returns
a captain that is frozen as the network now stands: an opponent for self-play.
"""

import hashlib
import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from stable_baselines3.common.base_class import BaseAlgorithm
from stable_baselines3.common.vec_env import VecNormalize
from torch import nn

from naval_env.battles.scenarios import ScenarioLike
from naval_env.captains.exported import ExportedCaptain, check_destination
from naval_env.captains.manifest import Manifest
from naval_env.core.errors import NavalError, brief
from naval_env.core.views import View
from naval_env.learning import export_sb3
from naval_env.learning.export_graph import MaskedPolicy, check_against_torch, to_onnx
from naval_env.learning.network import CaptainPolicy
from naval_env.learning.survey import Ranges, Survey
from naval_env.rules import DEFAULT_RULESET, load_ruleset

__all__ = ["captain_from_model", "captain_from_network", "export_captain", "export_checkpoint", "export_model"]

PathLike = str | os.PathLike[str]
Notes = Mapping[str, Any] | None
Scenarios = ScenarioLike | Sequence[ScenarioLike] | None


def export_captain(
    network: nn.Module,
    folder: PathLike,
    env_id: str,
    ruleset: str = DEFAULT_RULESET,
    *,
    value: nn.Module | None = None,
    name: str | None = None,
    scenario: Scenarios = None,
    training: Notes = None,
    scores: Any = None,
    overwrite: bool = False,
) -> Path:
    """`network` turns observations into logits, heads end to end, and `value` turns them into one number each.

    `training` and `scores` are any JSON, and are kept in captain.json. `scenario` is what it was trained on, so
    that the captain can warn of anything else.
    """
    name = _name_for(folder, name, overwrite)
    captain = captain_from_network(
        network, env_id, ruleset, value=value, name=name, scenario=scenario, training=training, scores=scores
    )
    return captain.save(folder, overwrite)


def export_model(
    model: BaseAlgorithm, folder: PathLike, *, name: str | None = None, overwrite: bool = False, **rest: Any
) -> Path:
    """A PPO, MaskablePPO, A2C or DQN model. The rest is as for `captain_from_model`."""
    return captain_from_model(model, name=_name_for(folder, name, overwrite), **rest).save(folder, overwrite)


def export_checkpoint(
    path: PathLike, folder: PathLike, *, name: str | None = None, overwrite: bool = False, **rest: Any
) -> Path:
    """A file from `model.save`. Loading one runs its author's code. The rest is as for `captain_from_model`."""
    name = _name_for(folder, name, overwrite)
    return captain_from_checkpoint(path, name=name, **rest).save(folder, overwrite)


def captain_from_network(
    network: nn.Module,
    env_id: str,
    ruleset: str = DEFAULT_RULESET,
    *,
    value: nn.Module | None = None,
    name: str = "captain",
    scenario: Scenarios = None,
    training: Notes = None,
    scores: Any = None,
) -> ExportedCaptain:
    if not isinstance(network, nn.Module) or not isinstance(value, nn.Module | None):
        raise NavalError("`network` and `value` should be torch modules. `export_model` takes an SB3 model.")
    view = load_ruleset(ruleset).view(env_id)
    return _convert(MaskedPolicy(view, network, value), name, _known(view, scenario), training, scores)


def captain_from_model(
    model: BaseAlgorithm,
    env_id: str | None = None,
    ruleset: str | None = None,
    *,
    vec_normalize: VecNormalize | PathLike | None = None,
    name: str = "captain",
    scenario: Scenarios = None,
    training: Notes = None,
    scores: Any = None,
) -> ExportedCaptain:
    """The environment and ruleset are told from the model's spaces, and a VecNormalize around its env is found."""
    if not isinstance(model, BaseAlgorithm):
        raise NavalError(f"expected a Stable-Baselines3 model, not {brief(model)}.")
    statistics = vec_normalize or model.get_vec_normalize_env()
    return _from_policy(model.policy, vars(model), env_id, ruleset, statistics, name, scenario, training, scores)


def captain_from_checkpoint(
    path: PathLike,
    env_id: str | None = None,
    ruleset: str | None = None,
    *,
    vec_normalize: VecNormalize | PathLike | None = None,
    name: str | None = None,
    scenario: Scenarios = None,
    training: Notes = None,
    scores: Any = None,
) -> ExportedCaptain:
    path = Path(path)
    path = path if path.suffix or path.is_file() else path.with_name(f"{path.name}.zip")  # as `model.save` adds it
    policy, attributes = export_sb3.read_checkpoint(path)
    return _from_policy(
        policy, attributes, env_id, ruleset, vec_normalize, name or path.stem, scenario, training, scores
    )


def _from_policy(
    policy: Any,
    attributes: Mapping[str, Any],
    env_id: str | None,
    ruleset: str | None,
    statistics: VecNormalize | PathLike | None,
    name: str,
    scenario: Scenarios,
    training: Notes,
    scores: Any,
) -> ExportedCaptain:
    if isinstance(statistics, str | os.PathLike):
        statistics = export_sb3.read_statistics(Path(statistics))
    view = export_sb3.view_of(policy, env_id, ruleset)
    export_sb3.check_observations(policy, attributes, view, statistics)
    masked = export_sb3.masked_policy(policy, attributes, view, statistics)
    known = _known(view, scenario) or (attributes.get("known") if isinstance(policy, CaptainPolicy) else None)
    return _convert(
        masked, name, known, {**export_sb3.describe_training(policy, attributes), **(training or {})}, scores
    )


def _known(view: View, scenario: Scenarios) -> Ranges | None:
    if scenario is None:
        return None
    if (seen := Survey.of(view.env_id, 0, scenario=scenario, ship="random")).view is not view:
        raise NavalError(f"the scenario has the {seen.view.ruleset.name} rules, and the network {view.ruleset.name}.")
    return seen.known()


def _convert(policy: MaskedPolicy, name: str, known: Ranges | None, training: Notes, scores: Any) -> ExportedCaptain:
    try:
        notes = json.loads(json.dumps({"training": training, "scores": scores}, allow_nan=False, default=_as_json))
    except (TypeError, ValueError) as error:
        raise NavalError(f"`training` and `scores` should hold only what JSON can: {error}.") from None
    network = to_onnx(policy)
    manifest = Manifest.for_view(
        policy.view, name=name, known=known, sha256=hashlib.sha256(network).hexdigest(), **notes
    )
    captain = ExportedCaptain(manifest, network)
    check_against_torch(captain, policy)
    return captain


def _as_json(value: Any) -> Any:
    if not hasattr(value, "tolist"):  # NumPy's and torch's numbers
        raise TypeError(f"not {brief(value)}")
    return value.tolist()


def _name_for(folder: PathLike, name: str | None, overwrite: bool) -> str:
    """Refuses a folder that is taken before any work is done. A run's DIR/captain is named after DIR."""
    check_destination(Path(folder), overwrite)
    folder = Path(folder).resolve()
    return name or (folder.parent.name if folder.name == "captain" else folder.name)[:100] or "captain"
