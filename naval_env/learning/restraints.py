"""A recipe's `never`: actions that the captain does not take while it has any other."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from stable_baselines3.common.vec_env import VecEnv, VecEnvWrapper
from stable_baselines3.common.vec_env.base_vec_env import VecEnvStepReturn
from torch import nn

from naval_env.core.errors import NavalError, brief, choices
from naval_env.core.views import DECISIONS
from naval_env.engine.prices import actions_named
from naval_env.rules.ruleset import Ruleset

SHUNNED = -60.0  # the logit of such an action, in every position


def shunned_actions(names: Sequence[str], ruleset: Ruleset, env_id: str) -> list[int]:
    if names and env_id != DECISIONS:
        raise NavalError(f'`never` names decisions, so it needs env = "{DECISIONS}". In {env_id}, use `reward`.')
    for name in names:
        if not actions_named(name, ruleset):
            kinds = dict.fromkeys(action.partition(":")[0] for action in ruleset.actions)
            raise NavalError(f"never: {brief(name)} is no action of the {ruleset.name} rules. {choices(name, kinds)}")
    return sorted({at for name in names for at in actions_named(name, ruleset)})


@torch.no_grad()
def shun(head: nn.Linear, actions: list[int]) -> None:
    """So the exported network holds the restraint itself. Masked in training, these weights stay as they are."""
    head.weight[actions], head.bias[actions] = 0.0, SHUNNED


class Restrained(VecEnvWrapper):
    def __init__(self, env: VecEnv, actions: list[int]) -> None:
        super().__init__(env)
        self._actions = actions

    def reset(self) -> Any:
        return self.venv.reset()

    def step_wait(self) -> VecEnvStepReturn:
        return self.venv.step_wait()

    def env_method(self, method_name: str, *args: Any, **kwargs: Any) -> Any:
        answer: Any = self.venv.env_method(method_name, *args, **kwargs)
        if method_name != "action_masks":
            return answer
        fewer = np.array(answer)
        fewer[:, self._actions] = 0
        return np.where(fewer.any(axis=1, keepdims=True), fewer, answer)
