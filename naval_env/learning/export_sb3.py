"""What is to be exported of a Stable-Baselines3 model or checkpoint."""

import pickle
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import torch
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.policies import ActorCriticPolicy
from stable_baselines3.common.save_util import load_from_zip_file
from stable_baselines3.common.vec_env import DummyVecEnv, VecEnv, VecNormalize
from stable_baselines3.dqn.policies import DQNPolicy
from torch import Tensor, nn

from naval_env.captains.policies import describe_error
from naval_env.core.errors import NavalError, match_name
from naval_env.core.views import COMBAT, DECISIONS, FLAT, View
from naval_env.envs import spaces
from naval_env.envs.settings import Settings
from naval_env.learning.export_graph import MaskedPolicy
from naval_env.rules import load_ruleset, ruleset_names

# Pickled functions often fail to load in another version of Python, and play needs none of these.
_UNNEEDED = dict.fromkeys(("learning_rate", "lr_schedule", "clip_range", "clip_range_vf", "exploration_schedule"))


class Normalized(nn.Module):
    """A network as it is seen from outside VecNormalize: raw observations in, and any values in unscaled rewards."""

    mean: Tensor
    remainder: Tensor
    deviation: Tensor

    def __init__(self, network: nn.Module, statistics: VecNormalize, gives_values: bool) -> None:
        super().__init__()
        self.network, self.clip, self.scale = network, statistics.clip_obs if statistics.norm_obs else None, 1.0
        if gives_values and statistics.norm_reward:
            self.scale = float(np.sqrt(statistics.ret_rms.var + statistics.epsilon))
        if statistics.norm_obs:
            moments: Any = statistics.obs_rms
            # A field that never varies has a tiny deviation, which would magnify the rounding of its mean to float32.
            remainder = moments.mean - moments.mean.astype(np.float32)
            deviation = np.sqrt(moments.var + statistics.epsilon)
            for name, numbers in (("mean", moments.mean), ("remainder", remainder), ("deviation", deviation)):
                self.register_buffer(name, torch.tensor(numbers).to(next(network.parameters())))

    def forward(self, observation: Tensor) -> Tensor:
        if self.clip is not None:
            observation = ((observation - self.mean - self.remainder) / self.deviation).clamp(-self.clip, self.clip)
        return self.network(observation) * self.scale


class Branch(nn.Module):
    """The actor or the critic of an actor-critic policy."""

    def __init__(self, policy: Any, critic: bool) -> None:
        super().__init__()
        self.policy, self.critic = policy, critic

    def forward(self, observation: Tensor) -> Tensor:
        policy = self.policy
        if self.critic:
            return policy.predict_values(observation)
        return policy.action_net(policy.mlp_extractor.forward_actor(policy.pi_features_extractor(observation)))


def masked_policy(
    policy: Any, attributes: Mapping[str, Any], view: View, statistics: VecNormalize | None
) -> MaskedPolicy:
    if statistics is not None and statistics.observation_space.shape != (len(view.fields),):
        raise NavalError(f"the VecNormalize statistics are not for the {len(view.fields)} fields of {view.env_id}.")
    moments: Any = statistics.obs_rms if statistics is not None and statistics.norm_obs else None
    if moments and moments.count < 1 and not moments.mean.any() and attributes["num_timesteps"]:
        raise NavalError("this VecNormalize is blank, and not the one that the model was trained under. Load that one.")

    def outside(network: nn.Module, gives_values: bool) -> nn.Module:
        return network if statistics is None else Normalized(network, statistics, gives_values)

    if isinstance(policy, DQNPolicy):
        return MaskedPolicy(view, outside(policy.q_net, True), None, action_values=True)
    if not isinstance(policy, ActorCriticPolicy | MaskableActorCriticPolicy) or hasattr(policy, "lstm_actor"):
        raise NavalError(
            f"a {type(policy).__name__} cannot be exported from its model, as those of PPO, MaskablePPO, A2C and DQN"
            " can. `export_captain` takes any network without memory."
        )
    # Under a VecNormalize that is not given, it may have learned rewards in a unit that is lost.
    has_value = statistics is not None or attributes.get("_last_original_obs") is None
    critic = outside(Branch(policy, True), True) if has_value else None
    return MaskedPolicy(view, outside(Branch(policy, False), False), critic)


def view_of(policy: Any, env_id: str | None, ruleset: str | None) -> View:
    """The one view with this policy's spaces, among those of the ruleset and id where these are given."""
    env_id = env_id and match_name(env_id, (COMBAT, FLAT, DECISIONS), "environment")
    rulesets = map(load_ruleset, [ruleset] if ruleset else ruleset_names())
    views = [view for each in rulesets for view in each.views.values() if env_id in (None, view.env_id)]
    theirs = policy.observation_space.shape, policy.action_space
    fitting = [view for view in views if ((len(view.fields),), spaces.action_space(view)) == theirs]
    if len(fitting) == 1:
        return fitting[0]
    problem = "fit several environments, so name the ruleset" if fitting else "fit no environment here"
    known = "".join(
        f"\n  {view.env_id} ({view.ruleset.name}): ({len(view.fields)},) and {spaces.action_space(view)}"
        for view in fitting or views
    )
    raise NavalError(f"the model's observations of shape {theirs[0]} and actions {theirs[1]} {problem}:{known}")


def describe_training(policy: Any, attributes: Mapping[str, Any]) -> dict[str, Any]:
    """`attributes` are the model's. A checkpoint does not record its algorithm, but each has its marks."""
    if isinstance(policy, DQNPolicy | MaskableActorCriticPolicy):
        algorithm = "DQN" if isinstance(policy, DQNPolicy) else "MaskablePPO"
    else:
        algorithm = "PPO" if "clip_range" in attributes else "TRPO" if "cg_damping" in attributes else "A2C"
    seed = attributes["seed"]
    return {
        "algorithm": algorithm,
        "steps": int(attributes["num_timesteps"]),
        "gamma": float(attributes["gamma"]),
        "seed": None if seed is None else int(seed),
    } | _beside_the_payoff(attributes.get("env"))


def _beside_the_payoff(envs: VecEnv | None) -> dict[str, Any]:
    """What else its value counts, if its environment is in this process to say."""
    first = envs and envs.unwrapped
    env = first.envs[0].unwrapped if isinstance(first, DummyVecEnv) else first
    if not isinstance(env, Settings):
        return {}
    return {key: value for key, value in (("reward", env.reward), ("shaping", env.batch.shaping)) if value}


def read_checkpoint(path: Path) -> tuple[Any, dict[str, Any]]:
    """Its policy, and the model's attributes. This unpickles the file, which runs its author's code."""
    if not path.is_file():
        raise NavalError(f"there is no checkpoint at {path}.")
    if not zipfile.is_zipfile(path):
        raise NavalError(f"{path} is not a Stable-Baselines3 checkpoint: it is not a whole zip file.")
    try:
        with path.open("rb") as file, torch.random.fork_rng([]):
            data: Any
            data, weights, _ = load_from_zip_file(file, custom_objects=_UNNEEDED, device="cpu")
            if not data or "policy_class" not in data:
                raise ValueError("it holds no model")
            layout = data["observation_space"], data["action_space"]
            policy = data["policy_class"](*layout, lambda _: 0.0, **data["policy_kwargs"])
            policy.load_state_dict(weights["policy"])
    except Exception as error:  # unpickling can raise anything
        raise NavalError(f"{path} cannot be read as a Stable-Baselines3 checkpoint: {describe_error(error)}") from error
    return policy, data


def read_statistics(path: Path) -> VecNormalize:
    """From `VecNormalize.save`. This too is a pickle."""
    try:
        statistics = pickle.loads(path.read_bytes())
    except Exception as error:
        raise NavalError(f"{path} cannot be read as VecNormalize statistics: {describe_error(error)}") from error
    if not isinstance(statistics, VecNormalize):
        raise NavalError(f"{path} holds a {type(statistics).__name__}, not VecNormalize statistics.")
    return statistics


def check_observations(policy: Any, attributes: Mapping[str, Any], view: View, statistics: VecNormalize | None) -> None:
    """Refuses a model that saw other observations than its captain would.

    A model keeps its last observations until it is given another environment, and under VecNormalize their originals
    for good. DQN keeps originals in any case.
    """
    last, original = attributes.get("_last_obs"), attributes.get("_last_original_obs")
    is_dqn = isinstance(policy, DQNPolicy)
    is_rewrapped = last is None and not policy.observation_space.is_bounded()  # the wrapper takes the bounds away
    if is_rewrapped or _are_rescaled(last if original is None else original, view):
        raise NavalError(
            "this model was trained on rescaled observations, as under Gymnasium's NormalizeObservation, and would"
            " play blind without them. Train under VecNormalize, whose statistics can be exported, or put the"
            " rescaling in a module for `export_captain`."
        )
    if statistics is not None or original is None:
        return
    remedy = "the file that `VecNormalize.save` wrote: --vec-normalize FILE (vec_normalize= in Python)."
    if last is None and is_dqn:
        raise NavalError(
            "this DQN has been given another environment, and no longer shows whether it was trained under"
            f" VecNormalize. Export its checkpoint, or load it without an environment. If it was, give {remedy}"
        )
    if last is None or _are_rescaled(last, view):
        raise NavalError(
            f"this model was trained under VecNormalize, and would play blind without its statistics. Give {remedy}"
        )


def _are_rescaled(observations: Any, view: View) -> bool:
    """The environment's own are whole numbers of each field's unit."""
    if observations is None:
        return False
    numbers = observations * np.array(view.units)
    return not np.allclose(numbers, numbers.round(), atol=1e-2)
