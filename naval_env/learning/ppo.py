"""MaskablePPO for a large batch of battles: its own update, without Python for each environment or spare copies."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.buffers import MaskableRolloutBuffer, MaskableRolloutBufferSamples
from stable_baselines3.common.buffers import BaseBuffer
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.vec_env import VecEnv
from torch import Tensor

from naval_env.captains.base import Captain
from naval_env.learning.devices import sent
from naval_env.learning.network import TAUGHT, CaptainPolicy
from naval_env.learning.rerolls import Rerolls
from naval_env.learning.survey import Ranges

ROWS_AT_ONCE = {"cpu": 512, "cuda": 2**17}  # few keep the layers in a processor's cache, and many keep a GPU busy


class LeanBuffer(MaskableRolloutBuffer):
    """Keeps its arrays from one rollout to the next, and its observations and masks on the learner's device."""

    observations: Any
    action_masks: Any

    def reset(self) -> None:
        if not hasattr(self, "action_masks"):
            super().reset()
            self.observations = torch.empty(self.observations.shape, device=self.device)
            self.action_masks = torch.empty(self.action_masks.shape, dtype=torch.int8, device=self.device)
        BaseBuffer.reset(self)

    def show(self, observations: Any, masks: Any) -> tuple[Tensor, Tensor]:
        """Store the next step's position, and return it as stored."""
        pairs = (self.observations, observations), (self.action_masks, masks)
        seen, allowed = (stored[self.pos].copy_(sent(array, self.device)) for stored, array in pairs)
        return seen, allowed

    def record(self, actions: Any, rewards: Any, starts: Any, values: Tensor, log_probs: Tensor) -> None:
        """Store the rest of that step."""
        at, self.pos = self.pos, self.pos + 1
        self.actions[at], self.rewards[at], self.episode_starts[at] = actions.reshape(self.n_envs, -1), rewards, starts
        self.values[at], self.log_probs[at] = values.cpu().numpy().ravel(), log_probs.cpu().numpy()

    def even_out(self, totals: Any, counts: Any, last_values: Any) -> None:
        """Amend each reward so that, with the value that follows it, it is the mean over the step and its rerolls."""
        following = self.gamma * np.vstack([self.values[1:] * (1 - self.episode_starts[1:]), last_values])
        self.rewards[:] = (totals + self.rewards + following) / (counts + 1) - following

    def get(self, batch_size: int | None = None) -> Iterator[MaskableRolloutBufferSamples]:  # type: ignore[override]
        arrays = self.actions, self.values, self.log_probs, self.advantages, self.returns
        stored = self.observations, *(sent(each, self.device) for each in arrays), self.action_masks
        columns = [each.flatten(0, 1) for each in stored]
        for rows in torch.randperm(len(columns[0]), device=self.device).split(batch_size or len(columns[0])):
            yield MaskableRolloutBufferSamples(*(column.index_select(0, rows) for column in columns))


class BatchPPO(MaskablePPO):
    """A battle is never truncated, so this reads no infos. `segments.Scorekeeper` keeps the payoffs."""

    policy: CaptainPolicy
    history: list[dict[str, float]]  # saved with the model: see `segments`
    selves: list[tuple[str, bytes]]  # and so are its earlier selves, as names and ONNX files: see `league`
    known: Ranges  # for its captain's manifest
    teacher: Captain | None = None
    rerolls: Rerolls | None = None

    def collect_rollouts(  # type: ignore[override]
        self, env: VecEnv, callback: BaseCallback, buffer: LeanBuffer, n_rollout_steps: int, use_masking: bool = True
    ) -> bool:
        self.policy.set_training_mode(False)
        buffer.reset()
        callback.on_rollout_start()
        observations: Any = self._last_obs
        following: Any
        rerolled = []
        with torch.no_grad():
            for _ in range(n_rollout_steps):
                seen, masks = buffer.show(observations, env.env_method("action_masks"))
                chosen, values, log_probs = self.policy(seen, action_masks=masks)
                actions, starts = chosen.cpu().numpy(), self._last_episode_starts
                if self.teacher:
                    self._mark_teaching(env, masks)
                if self.rerolls:
                    self.rerolls.remember()
                following, rewards, dones, _ = env.step(actions)
                if self.rerolls:
                    rerolled.append(self.rerolls.outcomes(actions, dones, self._discounted_values))
                buffer.record(actions, rewards, starts, values, log_probs)
                observations, self._last_episode_starts = following, dones
                self.num_timesteps += env.num_envs
                self._last_obs = observations
                if not callback.on_step():
                    return False
            values = self.policy.predict_values(sent(observations, self.device))
        if rerolled:
            totals, counts = np.stack(rerolled, 1)
            buffer.even_out(totals, counts, values.cpu().numpy().ravel() * ~dones)
        buffer.compute_returns_and_advantage(values, dones)
        callback.on_rollout_end()
        return True

    def _discounted_values(self, observations: Any) -> Any:
        parts = sent(observations, self.device).split(ROWS_AT_ONCE[self.device.type])
        return self.gamma * torch.cat([self.policy.predict_values(part) for part in parts]).cpu().numpy().ravel()

    def _mark_teaching(self, env: VecEnv, masks: Tensor) -> None:
        """Mark in the masks what the teacher would do in the learner's own positions."""
        chosen = np.reshape(env.env_method("ask", self.teacher, int(torch.randint(2**53, ()))), (len(masks), -1))
        columns = np.cumsum([0, *self.policy.action_dist.sizes[:-1]]) + chosen
        taught = sent(columns, self.device)
        masks.scatter_(1, taught, TAUGHT * masks.gather(1, taught))
