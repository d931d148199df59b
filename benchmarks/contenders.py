"""Each environment behind its own public API, stepped with random legal actions.

Only the calls into the environment are timed: the step, the observation, the mask and any reset. Choosing is not.
A contender yields its Work after each lap, so that the laps of all can take turns and share any noise.
"""

import multiprocessing
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from time import perf_counter
from typing import Any

import gymnasium as gym
import numpy as np

import naval_env

BATCH = 4096


@dataclass
class Work:
    checksum: int = 0
    seconds: float = 0.0
    steps: int = 0
    games: int = 0
    rounds: int = 0  # for our batches alone, like the next
    decisions: int = 0  # of both sides

    def note(self, *results: Any) -> None:
        for result in results:
            self.checksum = zlib.crc32(np.ascontiguousarray(result).tobytes(), self.checksum)


def naval_batched(
    env_id: str, size: int = BATCH, threads: int = 1, steps: int = 50, scenario: str = "duel"
) -> Iterator[Work]:
    envs = gym.make_vec(env_id, num_envs=size, scenario=scenario, opponent="veteran", threads=threads)
    rng = np.random.default_rng(0)
    batch, work = envs.unwrapped.batch, Work()
    _, info = envs.reset(seed=0)
    while True:
        work, decided = Work(work.checksum), batch.habits.sum()
        for _ in range(steps):
            actions = naval_env.sample_legal(envs.action_space, info["action_mask"], rng)
            resetting = int(batch.over.sum())
            began = perf_counter()
            observations, rewards, terminated, _, info = envs.step(actions)
            work.seconds += perf_counter() - began
            work.steps += size - resetting  # a step that only begins a battle is timed, and not counted
            work.games += int(terminated.sum())
            work.rounds += int(batch.rounds[terminated].sum())
            work.note(observations[::64], info["action_mask"][::64], rewards)
        work.decisions = int(batch.habits.sum() - decided)
        yield work


def naval_states(env_id: str, steps: int = 20) -> Iterator[list[Work]]:
    """Of a step; of `get_state`; and of `set_state` in a second batch, exact, as forks, and as 64 forks of 64 each."""
    envs, planner = (gym.make_vec(env_id, num_envs=BATCH).unwrapped for _ in range(2))
    rng, (_, info) = np.random.default_rng(0), envs.reset(seed=0)
    while True:
        seconds = np.zeros(5)
        for _ in range(steps):
            actions = naval_env.sample_legal(envs.action_space, info["action_mask"], rng)
            chosen = rng.choice(BATCH, BATCH // 64).repeat(64)
            marks = [perf_counter()]
            info = envs.step(actions)[4]
            marks.append(perf_counter())
            saved = envs.get_state()
            marks.append(perf_counter())
            planner.set_state(saved)
            marks.append(perf_counter())
            planner.set_state(saved, seed=0)
            marks.append(perf_counter())
            planner.set_state(saved[chosen], seed=0)
            seconds += np.diff([*marks, perf_counter()])
        yield [Work(seconds=each, steps=steps * BATCH) for each in seconds]


def _laps_on_request(env_id: str, pipe: Any) -> None:
    with suppress(EOFError):  # the race is over
        for work in naval_batched(env_id):
            pipe.send(work)
            pipe.recv()


def in_two_processes(env_id: str) -> Iterator[Work]:
    """A batch in each, at the same time."""
    context, pipes = multiprocessing.get_context("spawn"), []
    for _ in range(2):
        ours, theirs = context.Pipe()
        context.Process(target=_laps_on_request, args=(env_id, theirs), daemon=True).start()
        pipes.append(ours)
    while True:
        both = [pipe.recv() for pipe in pipes]
        yield Work(seconds=sum(each.seconds for each in both) / 2, steps=sum(each.steps for each in both))
        for pipe in pipes:
            pipe.send(True)


def gymnasium_single(env_id: str, steps: int = 5000) -> Iterator[Work]:
    """One environment's step is shorter than the choosing, which would flush the caches. So the choices are made in an
    untimed run, and the same seeded games are then played again on the clock."""
    env, rng, work = gym.make(env_id), np.random.default_rng(0), Work()
    while True:
        work, seed, actions = Work(work.checksum, steps=steps), int(rng.integers(2**31)), []
        _, info = env.reset(seed=seed)
        for _ in range(steps):
            mask = info.get("action_mask", (1, 1))
            actions.append(naval_env.sample_legal(env.action_space, mask, rng))
            expected, _, terminated, truncated, info = env.step(actions[-1])
            if terminated or truncated:
                _, info = env.reset()
        env.reset(seed=seed)
        began = perf_counter()
        for action in actions:
            observation, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
                work.games += 1
        work.seconds = perf_counter() - began
        assert np.array_equal(observation, expected)
        work.note(observation)
        yield work


def pettingzoo_aec(env: Any, steps: int = 2000) -> Iterator[Work]:
    rng, work = np.random.default_rng(0), Work()
    env.reset(seed=0)
    while True:
        work = Work(work.checksum, steps=steps)
        for _ in range(steps):
            began = perf_counter()
            seen, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.reset()
                seen = env.last()[0]
            work.seconds += perf_counter() - began
            legal = np.flatnonzero(seen["action_mask"])
            action = int(legal[rng.integers(len(legal))])
            began = perf_counter()
            env.step(action)
            work.seconds += perf_counter() - began
            work.games += terminated or truncated
            work.note(seen["observation"])
        yield work


def naval_aec() -> Iterator[Work]:
    from naval_env.envs.pettingzoo import env

    return pettingzoo_aec(env())


def pettingzoo_connect_four() -> Iterator[Work]:
    from pettingzoo.classic import connect_four_v3

    return pettingzoo_aec(connect_four_v3.env())


def pgx_connect_four(steps: int = 50) -> Iterator[Work]:
    import jax
    import pgx
    from pgx.experimental import auto_reset

    env, rng, work = pgx.make("connect_four"), np.random.default_rng(0), Work()
    step = jax.jit(jax.vmap(auto_reset(env.step, env.init)))
    keys = jax.random.split(jax.random.PRNGKey(0), BATCH)
    state = jax.jit(jax.vmap(env.init))(keys)
    while True:
        work = Work(work.checksum, steps=steps * BATCH)
        for _ in range(steps):
            mask = np.asarray(state.legal_action_mask)
            actions = jax.numpy.asarray((rng.random(mask.shape) * mask).argmax(axis=1).astype(np.int32))
            keys = jax.block_until_ready(jax.random.split(keys[0], BATCH))
            began = perf_counter()
            state = jax.block_until_ready(step(state, actions, keys))
            work.seconds += perf_counter() - began
            work.games += int(np.asarray(state.terminated).sum())
            work.note(np.asarray(state.observation)[::64], state.rewards)
        yield work


def open_spiel_backgammon(steps: int = 2000) -> Iterator[Work]:
    """Its dice are part of a step, as ours are, but drawing them in Python is not timed."""
    import pyspiel

    game, rng, work = pyspiel.load_game("backgammon"), np.random.default_rng(0), Work()
    state = game.new_initial_state()
    while True:
        work = Work(work.checksum)
        while work.steps < steps:
            began = perf_counter()
            if state.is_terminal():
                state, work.games = game.new_initial_state(), work.games + 1
            by_chance = state.is_chance_node()
            seen = state.chance_outcomes() if by_chance else (state.observation_tensor(), state.legal_actions_mask())
            work.seconds += perf_counter() - began
            if by_chance:
                action = rng.choice([outcome for outcome, _ in seen], p=[chance for _, chance in seen])
            else:
                action = rng.choice(np.flatnonzero(seen[1]))
                work.steps += 1
                work.note(seen[0])
            began = perf_counter()
            state.apply_action(int(action))
            work.seconds += perf_counter() - began
        yield work
