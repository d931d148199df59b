"""The actor, which plays a frozen copy of the policy on a large batch of battles while the learner updates it."""

import copy
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv
from torch import Tensor

from naval_env.captains.base import Captain
from naval_env.engine.stopping import abandoned
from naval_env.learning.chores import Chores
from naval_env.learning.devices import sent
from naval_env.learning.network import CaptainPolicy
from naval_env.learning.rerolls import Rerolls

ROWS_AT_ONCE = {"cpu": 1024, "cuda": 2**17}  # few keep the layers in a processor's cache, and many keep a GPU busy

Steps = NDArray[Any]  # by step and battle


class Rollout(NamedTuple):
    """A row for each step of each battle."""

    inputs: Tensor  # the observation, as the trunk takes it
    masks: Tensor
    actions: Tensor  # a column for each head
    taught: Tensor  # the teacher's actions, or without one the actor's own
    log_probs: Tensor
    advantages: Tensor
    returns: Tensor

    def minibatches(self, size: int, rng: np.random.Generator) -> list["Rollout"]:
        order = sent(rng.permutation(len(self.inputs)), self.inputs.device)
        columns = (column.index_select(0, order).split(size) for column in self)
        return [Rollout(*parts) for parts in zip(*columns, strict=True)]


def worths_of(rewards: Steps, following: Steps, dones: Steps, rerolled: Any, rerolls: Any) -> Steps:
    """Each step's reward and the discounted value that follows, as the mean over it and its rerolls."""
    return (rewards + following * ~dones + rerolled) / (1 + rerolls)


def advantages_of(worths: Steps, values: Steps, dones: Steps, decay: float) -> Steps:
    """Generalised advantage estimates."""
    advantages = worths - values
    for step in reversed(range(len(advantages) - 1)):
        advantages[step] += decay * ~dones[step] * advantages[step + 1]
    return advantages


def _prepare_thread(closed: Event) -> None:
    abandoned.set(closed)
    torch.set_grad_enabled(False)
    torch.set_flush_denormal(True)  # the chances of unlikely actions get this small, and slow


class Actor:
    """It alone draws on torch's random numbers, so what it plays does not depend on how the threads interleave.

    A battle is never truncated, so it reads no infos.
    """

    def __init__(
        self,
        env: VecEnv,
        observations: Any,
        policy: CaptainPolicy,
        gamma: float,
        gae_lambda: float,
        rerolls: Rerolls | None,
    ) -> None:
        self.env, self.gamma, self.gae_lambda, self.rerolls = env, gamma, gae_lambda, rerolls
        self._observations, self._policy, self._closed = observations, copy.deepcopy(policy), Event()
        if policy.autocasts:
            for weights in self._policy.parameters():
                weights.data = weights.data.bfloat16()  # once for a rollout, and not at every step
        self._thread = ThreadPoolExecutor(1, initializer=_prepare_thread, initargs=(self._closed,))

    def start(self, policy: CaptainPolicy, steps: int, teacher: Captain | None) -> None:
        """With the policy as it now stands. The last rollout must have been collected."""
        for own, latest in zip(self._policy.parameters(), policy.parameters(), strict=True):
            own.data.copy_(latest.data)
        self._chores = Chores()
        self._coming = self._thread.submit(self._play, steps, teacher)

    def wait(self) -> None:
        self._coming.result()

    def collect(self) -> Rollout:
        """While it waits, the caller's thread values rerolls. That keeps both cores busy, whatever the recipe."""
        with torch.no_grad():
            self._chores.help()
        return self._coming.result()

    def close(self) -> None:
        self._closed.set()
        self._thread.shutdown()

    def _play(self, steps: int, teacher: Captain | None) -> Rollout:
        try:
            chosen, outcomes, sums = zip(*(self._step(teacher) for _ in range(steps)), strict=True)
            last_values = self._discounted_values(self._observations)
        finally:
            self._chores.finish()
        values, middles, reaches, rewards, dones = map(np.stack, zip(*outcomes, strict=True))
        values = middles + reaches * values
        rerolled, rerolls = np.stack([each.result() for each in sums], 1) if self.rerolls else (0, 0)
        worths = worths_of(rewards, np.vstack([self.gamma * values[1:], last_values]), dones, rerolled, rerolls)
        advantages = advantages_of(worths, values, dones, self.gamma * self.gae_lambda)
        # As shares of the stakes, so that the scale of the payoffs changes nothing that is learned.
        shares = advantages / reaches, (advantages + values - middles) / reaches
        targets = (sent(each.ravel(), self._policy.device) for each in shares)
        return Rollout(*map(torch.cat, zip(*chosen, strict=True)), *targets)

    def _step(self, teacher: Captain | None) -> tuple[Any, ...]:
        """What was chosen, what came of it, and the sums of its rerolls, to come."""
        policy, rerolls, device = self._policy, self.rerolls, self._policy.device
        inputs = policy.inputs(seen := sent(self._observations, device))
        stakes = policy.features_extractor.derived.stakes(seen)
        values, heads = policy.weigh(inputs, masks := sent(self.env.env_method("action_masks"), device))  # type: ignore[arg-type]
        actions = heads.sample()
        chosen = inputs, masks, actions, self._ask(teacher) if teacher else actions, heads.log_prob(actions)
        if rerolls:
            rerolls.remember()
        self._observations, rewards, dones, _ = self.env.step(played := actions.cpu().numpy())
        sums = rerolls and self._chores.add(partial(rerolls.outcomes(played, dones).sums, self._discounted_values))
        return chosen, (*(each.cpu().numpy().ravel() for each in (values, *stakes)), rewards, dones), sums

    def _discounted_values(self, observations: Any) -> Any:
        parts = sent(observations, self._policy.device).split(ROWS_AT_ONCE[self._policy.device.type])
        return self.gamma * torch.cat([self._policy.predict_values(part) for part in parts]).cpu().numpy().ravel()

    def _ask(self, teacher: Captain) -> Tensor:
        """What it would do in the learner's own positions."""
        answers = self.env.env_method("ask", teacher, int(torch.randint(2**53, ())))
        return sent(np.array(answers, np.int64).reshape(self.env.num_envs, -1), self._policy.device)
