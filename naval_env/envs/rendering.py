"""Rendering. Compiled battles keep no events, so the same battle is played again uncompiled, as far as it has got."""

from typing import Any

import gymnasium
import numpy as np

from naval_env.battles.battle import Battle
from naval_env.captains.batch import CaptainedBatch
from naval_env.core.errors import match_name
from naval_env.core.wording import from_round_start

RENDER_MODES = ["ansi", "human", "rgb_array"]
RENDER_METADATA: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": 1}
_NEVER = -1


def check_render_mode(mode: str | None) -> str | None:
    return None if mode is None else match_name(mode, RENDER_MODES, "render_mode")


def draw(battle: Battle, news: list[str], mode: str | None) -> Any:
    """`news` is the end of the log. A picture shows it from the start of its round, as one step may have none."""
    if (mode := check_render_mode(mode)) is None:
        gymnasium.logger.warn("render() needs a render_mode, given when the environment is made.")
        return None
    if mode == "rgb_array":
        log = battle.log
        return np.array(battle.picture(from_round_start(log, len(log) - len(news))))
    text = "\n".join([*news, battle.status()]) + "\n"
    if mode == "human":
        print(text)
    return text if mode == "ansi" else None


def render_rows(batch: CaptainedBatch, mode: str | None) -> Any:
    """Each battle's position, without its events."""
    frames = tuple(draw(Battle(batch.sheet(row), dice="manual"), [], mode) for row in range(batch.size))
    frames = tuple(frame for frame in frames for _ in range(1 + batch.is_paired))
    return frames if check_render_mode(mode) in ("ansi", "rgb_array") else None


class Renderer:
    """Follows the one battle of a tracing batch."""

    def __init__(self, batch: CaptainedBatch) -> None:
        self.batch = batch
        self.forget()

    def forget(self) -> None:
        """A new battle has begun."""
        self._battle: Battle | None = None
        self._step_began = _NEVER  # as a number of actions, like the next
        self._followed = _NEVER
        self._old_events = 0

    def mark(self) -> None:
        """A step is about to be taken. Without this, a frame has all that happened since the last one."""
        self._step_began = self.batch.trace_length

    def battle(self) -> Battle:
        if self._battle is None:
            self._battle = self.batch.opening(0)
        trace = self.batch.trace
        if len(trace) > self._followed:
            if (before := max(self._step_began, self._followed)) != _NEVER:
                self._battle.follow(trace[:before])
                self._old_events = len(self._battle.history)
            self._battle.follow(trace)
            self._followed = len(trace)
        return self._battle

    def render(self, mode: str | None) -> Any:
        battle = self.battle()
        return draw(battle, battle.narrate(battle.history[self._old_events :]), mode)

    def close(self) -> None:
        self.forget()
