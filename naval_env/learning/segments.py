"""A run is trained in segments, each from one checkpoint to the next.

A segment depends on nothing but its recipe and its checkpoint, so any worker can take it, and a run that is stopped
and resumed ends with the same captain as one that is not.
"""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from stable_baselines3.common.logger import Logger
from stable_baselines3.common.utils import ConstantSchedule
from stable_baselines3.common.vec_env import VecEnv, VecEnvWrapper
from stable_baselines3.common.vec_env.base_vec_env import VecEnvStepReturn

from naval_env.captains.exported import ExportedCaptain
from naval_env.core.errors import NavalError
from naval_env.core.objectives import PAYOFF_UNIT
from naval_env.envs.sb3 import NavalVecEnv, make_vec_env
from naval_env.learning.checkpoints import Checkpoint, History, read_history, write_checkpoint
from naval_env.learning.derived import derivation_for, objective_fields
from naval_env.learning.export import captain_from_model
from naval_env.learning.league import keep_self, pool_for
from naval_env.learning.network import CaptainPolicy, Trunk
from naval_env.learning.optimizer import Optimizer
from naval_env.learning.ppo import BatchPPO, LeanBuffer
from naval_env.learning.recipes import ResolvedRecipe, never_of
from naval_env.learning.rerolls import Rerolls
from naval_env.learning.restraints import Restrained, shun
from naval_env.learning.survey import Ranges, Survey
from naval_env.learning.tuning import fields_read, take_weights, trunk_of

SEGMENT_STEPS, LONG_SEGMENT_TURNS = 2**18, 512  # a segment ends once it has both, where MOST_SEGMENTS allows
MOST_SEGMENTS = 200  # each checkpoint holds the history, and takes a moment to write
SEGMENT_SHARE = 1 / 10  # of a run, at most, so that a short one has a curve too
SEGMENT_TURNS = (
    64  # steps of each environment, at least, since a segment drops the battles that are under way at its end
)
GPU_WEIGHTS = 200_000  # a smaller network is left on the processor
SETUP, TRAINING, EXAMINATION = range(3)


@dataclass(frozen=True)
class Segment:
    resolved: ResolvedRecipe
    checkpoint: bytes | None


def progress(resolved: ResolvedRecipe, history: History) -> float:
    return resolved.progress(int(history[-1]["steps"]), history[-1]["seconds"]) if history else 0.0


def seed_for(resolved: ResolvedRecipe, *use: int) -> int:
    return int(np.random.SeedSequence(resolved.recipe.seed, spawn_key=use).generate_state(1)[0])


def run_segment(segment: Segment) -> bytes | ExportedCaptain:
    """The next checkpoint, or after the last one the captain, with its scores."""
    with _machine(segment.resolved):
        return (
            _examine(segment) if progress(segment.resolved, read_history(segment.checkpoint)) == 1 else _train(segment)
        )


def _half_the_threads(resolved: ResolvedRecipe) -> int:
    return max(resolved.threads // 2, 1)


@contextmanager
def _machine(resolved: ResolvedRecipe) -> Iterator[None]:
    """The actor and the learner each have half of the threads."""
    before = torch.get_num_threads()
    torch.set_num_threads(_half_the_threads(resolved))
    torch.set_flush_denormal(True)  # the chances of unlikely actions get this small, and slow
    try:
        yield
    finally:
        torch.set_flush_denormal(False)
        torch.set_num_threads(before)


class Scorekeeper(VecEnvWrapper):
    """Adds up the payoffs against each of the pool, without shaping or prices, and the environment's time."""

    def __init__(self, env: NavalVecEnv) -> None:
        super().__init__(env)
        self.batch, self.seconds = env.batch, 0.0

    def reset(self) -> Any:
        self.payoffs, self.battles = np.zeros((2, max(self.batch.captains) + 1))
        return self._timed(self.venv.reset)

    def env_method(self, *args: Any, **kwargs: Any) -> Any:
        return self._timed(lambda: self.venv.env_method(*args, **kwargs))

    def step_wait(self) -> VecEnvStepReturn:
        opponents = np.maximum(*self.batch.seated.T)
        _, _, dones, _ = outcome = self._timed(self.venv.step_wait)
        self.payoffs += np.bincount(opponents[dones], self.batch.payoffs[dones, 0], len(self.payoffs))
        self.battles += np.bincount(opponents[dones], minlength=len(self.battles))
        return outcome

    def _timed(self, call: Any) -> Any:
        began = time.thread_time()
        result = call()
        self.seconds += time.thread_time() - began
        return result

    def figures(self) -> dict[str, float]:
        groups = defaultdict[str, list[int]](list)
        for number, captain in self.batch.captains.items():
            for key in (f"payoff/{captain.name}", "rollout/payoff"):
                groups[key].append(number)
        met = {key: numbers for key, numbers in groups.items() if self.battles[numbers].any()}
        return {key: self.payoffs[numbers].sum() / self.battles[numbers].sum() for key, numbers in met.items()}


def _make_env(resolved: ResolvedRecipe, count: int, seed: int) -> NavalVecEnv:
    recipe = resolved.recipe
    options = {
        "ship": recipe.ship,
        "shaping": recipe.shaping,
        "reward": recipe.reward,
        "gamma": recipe.ppo.gamma,
        "threads": _half_the_threads(resolved),
    }
    env = make_vec_env(resolved.env_id, count, seed, scenario=resolved.curriculum, opponent=resolved.pool, **options)
    env.gives_infos = False
    return env


def survey(resolved: ResolvedRecipe) -> Survey:
    options: dict[str, Any] = {"scenario": resolved.curriculum, "opponent": resolved.pool, "ship": resolved.recipe.ship}
    return Survey.of(resolved.env_id, seed_for(resolved, SETUP), threads=resolved.threads, **options)


def known_ranges(resolved: ResolvedRecipe, seen: Survey) -> Ranges:
    """A fine-tuned captain also knows whatever its start did."""
    if not resolved.start:
        known, payoffs = seen.known(), [seen.view.fields[at] for at in objective_fields(seen.view)]
        # One that met the best and the worst for every outcome knows any objective, since scale is nothing to it.
        knows_any = all(known.get(field) == (-PAYOFF_UNIT, PAYOFF_UNIT) for field in payoffs)
        return {field: ends for field, ends in known.items() if not (knows_any and field in payoffs)}
    before, fields = resolved.start.manifest.known or {}, seen.view.fields
    unbounded = {fields[at] for at in fields_read(resolved.start)} - before.keys()
    return {field: ends for field, ends in seen.known(before).items() if field not in unbounded}


def _device(resolved: ResolvedRecipe) -> str:
    device = resolved.recipe.machine.device
    if device == "cuda" and not torch.cuda.is_available():
        raise NavalError('machine.device = "cuda": torch has no GPU here. Install a CUDA build of it, or say "auto".')
    return "cpu" if device == "auto" and resolved.recipe.network.hidden_weights < GPU_WEIGHTS else device


def _model(resolved: ResolvedRecipe, env: VecEnv, trunk: dict[str, Any], device: str) -> BatchPPO:
    return BatchPPO(
        CaptainPolicy,
        Restrained(env, resolved.shunned) if resolved.shunned else env,
        **resolved.recipe.ppo.model_dump(exclude={"n_envs", "ent_coef", "rerolls"}),
        rollout_buffer_class=LeanBuffer,
        policy_kwargs={
            "net_arch": [],
            "features_extractor_class": Trunk,
            "features_extractor_kwargs": trunk,
            "optimizer_class": Optimizer,
            "optimizer_kwargs": {"muon": resolved.recipe.muon},
        },
        seed=seed_for(resolved, SETUP),
        device=device,
    )


def new_model(resolved: ResolvedRecipe, env: VecEnv) -> BatchPPO:
    seen, network = survey(resolved), resolved.recipe.network
    if resolved.start:
        trunk = trunk_of(resolved.start, seen)
    else:
        derivation = derivation_for(seen.view, seen.positions[0], network.ratios)
        trunk = {"layers": network.layers, "blocks": network.blocks, **seen.inputs(derivation)}
    model = _model(resolved, env, trunk, _device(resolved))
    model.history, model.selves, model.known = [], [], known_ranges(resolved, seen)
    if resolved.start:
        take_weights(model.policy, resolved.start)
    shun(model.policy.action_net, resolved.shunned)  # type: ignore[arg-type]
    return model


def load_model(resolved: ResolvedRecipe, checkpoint: bytes, env: VecEnv | None = None) -> BatchPPO:
    """Without an `env` it is for export, and on the processor."""
    saved = Checkpoint.read(checkpoint)
    model = _model(resolved, env or _make_env(resolved, 1, 0), saved.trunk, _device(resolved) if env else "cpu")
    saved.restore(model)
    model.known = saved.known or known_ranges(resolved, survey(resolved))
    return model


def _equip(resolved: ResolvedRecipe, model: BatchPPO, env: Scorekeeper, seed: int) -> None:
    """With what a checkpoint does not hold."""
    recipe, on_gpu = resolved.recipe, model.device.type == "cuda"
    env.batch.set_captains(pool_for(resolved, model))
    model.rerolls = Rerolls(env.batch, recipe.ppo.rerolls, seed) if recipe.ppo.rerolls else None
    model.overlaps = resolved.threads > 1
    model.set_random_seed(seed)
    model.set_logger(Logger(None, []))
    native = torch.cuda.is_bf16_supported(False) if on_gpu else torch.cpu._is_avx512_bf16_supported()
    model.policy.autocasts = recipe.machine.precision in (("auto", "bfloat16") if native else ("bfloat16",))


def _update(resolved: ResolvedRecipe, model: BatchPPO, done: float) -> dict[str, float]:
    """Learn from one rollout, at this share of the run. Returns PPO's figures."""
    recipe = resolved.recipe
    model.lr_schedule = ConstantSchedule(recipe.ppo.learning_rate * (1 - done))
    model.barrier = recipe.ppo.ent_coef * (1 - done) ** 2  # it fades first, so that the last steps sharpen the play
    model.imitation = recipe.imitation.weight * max(1 - done / recipe.imitation.until, 0)
    model.teacher = resolved.teacher if model.imitation else None
    model.learn(recipe.ppo.rollout, log_interval=None, reset_num_timesteps=False)  # type: ignore[arg-type]
    if not torch.nn.utils.get_total_norm(list(model.policy.parameters())).isfinite():
        raise NavalError(f"training diverged by step {model.num_timesteps:,}. Try a lower ppo.learning_rate.")
    return dict(model.logger.name_to_value)


def _is_long_enough(steps: int, share: float, battles: int) -> bool:
    is_long = steps >= max(SEGMENT_STEPS, LONG_SEGMENT_TURNS * battles) and share >= 1 / MOST_SEGMENTS
    return (is_long or share >= SEGMENT_SHARE) and steps >= SEGMENT_TURNS * battles


def _train(segment: Segment) -> bytes:
    resolved, history = segment.resolved, read_history(segment.checkpoint)
    began, cpu_began = time.monotonic(), time.process_time()
    before = history[-1] if history else dict.fromkeys(("seconds", "cpu_seconds", "env_seconds"), 0.0)
    seed, first_share, updates = seed_for(resolved, TRAINING, len(history)), progress(resolved, history), []
    with closing(Scorekeeper(_make_env(resolved, resolved.recipe.ppo.n_envs, seed))) as env:
        model = load_model(resolved, segment.checkpoint, env) if segment.checkpoint else new_model(resolved, env)
        _equip(resolved, model, env, seed)
        first_step, done = model.num_timesteps, first_share
        with closing(model):
            while done < 1 and not _is_long_enough(model.num_timesteps - first_step, done - first_share, env.num_envs):
                updates.append(_update(resolved, model, done))
                done = resolved.progress(model.num_timesteps, before["seconds"] + time.monotonic() - began)
            model.finish_rollout()
    row = {
        "steps": model.num_timesteps,
        "seconds": before["seconds"] + time.monotonic() - began,
        "cpu_seconds": before["cpu_seconds"] + time.process_time() - cpu_began,
        "env_seconds": before["env_seconds"] + env.seconds + (model.rerolls.seconds if model.rerolls else 0),
        **env.figures(),
        **{key: float(np.mean([update[key] for update in updates])) for key in updates[0]},
    }
    model.history.append(row)
    model.policy.autocasts = False  # a captain is float32
    keep_self(resolved, model, first_share, progress(resolved, model.history))
    return write_checkpoint(model)


def _examine(segment: Segment) -> ExportedCaptain:
    """It is the exported captain that is scored."""
    resolved, recipe = segment.resolved, segment.resolved.recipe
    model = load_model(resolved, segment.checkpoint or b"")
    trunk = model.policy_kwargs["features_extractor_kwargs"]
    training = recipe.model_dump(exclude_none=True) | {
        "env": resolved.env_id,
        "steps": model.num_timesteps,
        "start_from": resolved.start and resolved.start.name,
        "network": {"layers": trunk["layers"], "blocks": trunk.get("blocks", 0), "ratios": bool(trunk.get("logged"))},
        # By name, since a captain is shared and a path is private.
        "scenario": [each.name for each in resolved.scenarios],
        "imitation": resolved.teacher and recipe.imitation.model_dump() | {"teacher": resolved.teacher.name},
        "opponents": [{"captain": each.name, "weight": weight} for each, weight in resolved.pool.items()],
    }
    training |= {"never": never} if (never := never_of(recipe, resolved.start)) else {}
    captain = captain_from_model(model, resolved.env_id, resolved.ruleset.name, name=recipe.name, training=training)
    captain.manifest.scores = resolved.examine(resolved, captain, seed_for(resolved, EXAMINATION))
    return captain
