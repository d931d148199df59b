"""MaskablePPO with a log barrier and a teacher, whose next rollout is played while it learns from the last."""

from typing import Any

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.buffers import MaskableRolloutBuffer
from stable_baselines3.common.buffers import BaseBuffer
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.vec_env import VecEnv
from torch import Tensor

from naval_env.captains.base import Captain
from naval_env.learning.network import CaptainPolicy
from naval_env.learning.optimizer import Optimizer
from naval_env.learning.rerolls import Rerolls
from naval_env.learning.rollouts import Actor, Rollout
from naval_env.learning.survey import Ranges


class LeanBuffer(MaskableRolloutBuffer):
    """Takes no memory, since a `Rollout` holds the steps. Checkpoints name this class."""

    reset = BaseBuffer.reset


class BatchPPO(MaskablePPO):
    """Each rollout is played by the policy of one update before, on any number of threads, so they give one result."""

    policy: CaptainPolicy
    batch_size: int
    history: list[dict[str, float]]  # saved with the model: see `segments`
    selves: list[tuple[str, bytes]]  # its earlier selves, as names and ONNX files: see `league`
    known: Ranges  # for its captain's manifest
    barrier = imitation = 0.0  # weights in the loss
    teacher: Captain | None = None
    rerolls: Rerolls | None = None
    overlaps = True  # whether the actor has a core of its own
    _actor: Actor | None = None

    def loss_terms(self, batch: Rollout) -> dict[str, Tensor]:
        values, heads = self.policy.weigh(batch.inputs, batch.masks)
        clip_range = self.clip_range(self._current_progress_remaining)  # type: ignore[operator]

        advantages = (batch.advantages - batch.advantages.mean()) / (batch.advantages.std() + 1e-8)
        ratio = (heads.log_prob(batch.actions) - batch.log_probs).exp()
        policy_loss = -torch.min(advantages * ratio, advantages * ratio.clamp(1 - clip_range, 1 + clip_range)).mean()
        value_loss = torch.nn.functional.mse_loss(values, batch.returns)
        breadth = heads.breadth().mean()
        teacher_loss = -heads.legal_log_prob(batch.taught).mean() if self.imitation else values.new_zeros(())

        loss = policy_loss + self.vf_coef * value_loss - self.barrier * breadth + self.imitation * teacher_loss
        return {
            "loss": loss,
            "policy_gradient_loss": policy_loss,
            "value_loss": value_loss,
            "breadth": breadth,
            "teacher_loss": teacher_loss,
            "ratio": ratio,
        }

    def train(self) -> None:
        optimizer: Optimizer = self.policy.optimizer  # type: ignore[assignment]
        self._update_learning_rate(self.policy.optimizer)
        rng = np.random.default_rng([self.seed or 0, self.num_timesteps])
        for _ in range(self.n_epochs):
            for batch in self._rollout.minibatches(self.batch_size, rng):
                terms = self.loss_terms(batch)
                optimizer.descend(terms["loss"], self.max_grad_norm)
            self._n_updates += 1
        self._record(batch, terms)

    @torch.no_grad()
    def _record(self, batch: Rollout, terms: dict[str, Tensor]) -> None:
        """Of the last minibatch, under Stable-Baselines3's names."""
        excess = terms.pop("ratio") - 1
        terms["approx_kl"] = (excess - excess.log1p()).nan_to_num(posinf=0).mean()
        terms["clip_fraction"] = (excess.abs() > self.clip_range(self._current_progress_remaining)).float().mean()  # type: ignore[operator]
        terms["explained_variance"] = 1 - batch.advantages.var() / batch.returns.var().clamp(min=1e-8)
        for name, figure in terms.items():
            self.logger.record(f"train/{name}", figure.item())

    def collect_rollouts(
        self, env: VecEnv, callback: BaseCallback, rollout_buffer: Any, n_rollout_steps: int, use_masking: bool = True
    ) -> bool:
        callback.on_rollout_start()
        if self._actor is None:
            self._actor = Actor(env, self._last_obs, self.policy, self.gamma, self.gae_lambda, self.rerolls)
            self._actor.start(self.policy, n_rollout_steps, self.teacher)
        self._rollout = self._actor.collect()
        self._actor.start(self.policy, n_rollout_steps, self.teacher)
        if not self.overlaps:
            self._actor.wait()
        self.num_timesteps += n_rollout_steps * env.num_envs
        callback.on_rollout_end()
        return callback.on_step()

    def finish_rollout(self) -> None:
        """Wait for the one under way, so that the environment is at rest."""
        if self._actor:
            self._actor.collect()

    def close(self) -> None:
        if self._actor:
            self._actor.close()
            self._actor = None

    def _excluded_save_params(self) -> list[str]:
        own = ["_last_obs", "_last_episode_starts", "_actor", "_rollout", "teacher", "rerolls", "selves"]
        return [*super()._excluded_save_params(), *own]
