"""Stable-Baselines3's PPO, MaskablePPO and DQN beside `naval train`: from scratch, at equal steps, over seeds.

    python benchmarks/algorithms.py --out runs/algorithms

It prints the table of docs/benchmark.md, and draws DIR/learning-curves.png. Run it again to go on after a stop.
"""

import time
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from itertools import product
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any

import numpy as np
import torch
import typer
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter
from sb3_contrib import MaskablePPO
from stable_baselines3 import DQN, PPO
from stable_baselines3.common.base_class import BaseAlgorithm
from stable_baselines3.common.callbacks import ConvertCallback
from stable_baselines3.common.utils import LinearSchedule
from stable_baselines3.common.vec_env import VecNormalize

from naval_env.arena import duel
from naval_env.arena.intervals import interquartile_mean
from naval_env.arena.terminal import span
from naval_env.battles.suites import load_suite
from naval_env.captains import Captain
from naval_env.envs.sb3 import make_vec_env
from naval_env.learning.checkpoints import read_history
from naval_env.learning.export import captain_from_model
from naval_env.learning.recipes import load_recipe, load_resolved
from naval_env.learning.runs import folder_name
from naval_env.learning.segments import Segment, load_model, progress, run_segment
from naval_env.sheets.files import read_data, replacing, write_json
from naval_env.solver import Game

SNAPSHOTS = 8
GAE_LAMBDA = 0.8
STEP_UNIT = 2**19  # a whole number of every learner's rollouts for each snapshot
CURVE_BATTLES, FINAL_BATTLES = 1000, 9000  # over all of a task's scenarios
EVALUATION_SEED = 1_000_000  # plus the run's


@dataclass(frozen=True)
class Task:
    suite: str | list[str]
    env_id: str
    discrete_env_id: str  # for DQN
    layers: list[int]
    steps: int
    is_solved: bool = False

    @property
    def scenarios(self) -> list[str]:
        return [each.name for each in load_suite(self.suite).scenarios]


TASKS = {
    "tactics-v1": Task("tactics-v1", "NavalCombat-v0", "NavalCombatFlat-v0", [128, 128], 2**19),
    "lite-duel": Task(["lite-duel"], "NavalDecisions-v0", "NavalDecisions-v0", [64, 64], 2**19, is_solved=True),
}

# A learner calls this with its model at each snapshot, the last one included.
Snapshot = Callable[[BaseAlgorithm], None]


def stable_baselines(model: BaseAlgorithm, steps: int, snapshot: Snapshot) -> None:
    def on_step(*_: Any) -> bool:
        if model.num_timesteps % (steps // SNAPSHOTS) == 0 and model.num_timesteps < steps:
            snapshot(model)
        return True

    model.learn(steps, ConvertCallback(on_step), log_interval=None)
    snapshot(model)


def batch(task: Task, env_id: str, size: int, seed: int) -> VecNormalize:
    envs = make_vec_env(env_id, size, seed, scenario=task.scenarios, opponent="veteran", ship="random")
    return VecNormalize(envs, norm_reward=False)


def ppo(algorithm: type[PPO | MaskablePPO], task: Task, steps: int, seed: int, snapshot: Snapshot) -> None:
    settings = {
        "n_steps": 8,
        "batch_size": 512,
        "n_epochs": 2,
        "learning_rate": LinearSchedule(2e-3, 0, 1),
        "gamma": 1.0,
        "gae_lambda": GAE_LAMBDA,
        "ent_coef": 0.01,
        "policy_kwargs": {"net_arch": task.layers},
    }
    model = algorithm("MlpPolicy", batch(task, task.env_id, 512, seed), seed=seed, device="cpu", **settings)
    stable_baselines(model, steps, snapshot)


def dqn(task: Task, steps: int, seed: int, snapshot: Snapshot) -> None:
    settings = {
        "buffer_size": 131_072,
        "learning_starts": 4096,
        "train_freq": 1,
        "batch_size": 256,
        "learning_rate": LinearSchedule(1e-3, 0, 1),
        "gamma": 0.99,
        "n_steps": 3,
        "target_update_interval": 8192,
        "exploration_fraction": 0.3,
        "exploration_final_eps": 0.05,
        "policy_kwargs": {"net_arch": task.layers},
    }
    model = DQN("MlpPolicy", batch(task, task.discrete_env_id, 256, seed), seed=seed, device="cpu", **settings)
    stable_baselines(model, steps, snapshot)


def naval_train(changes: dict[str, Any], task: Task, steps: int, seed: int, snapshot: Snapshot) -> None:
    """The command's own loop, which shows its checkpoints on the way."""
    settings = {
        "scenario": task.scenarios,
        "opponents": "veteran",
        "steps": steps,
        "seed": seed,
        "network.layers": task.layers,
        "machine.threads": 1,
    }
    if task.is_solved:  # the default recipe's own needs its full length there, to learn not to run
        settings["ppo.gae_lambda"] = GAE_LAMBDA
    resolved, checkpoint, taken = load_resolved(load_recipe().with_settings(settings | changes)), None, 0
    while taken < SNAPSHOTS:
        checkpoint = run_segment(Segment(resolved, checkpoint))
        if (due := int(progress(resolved, read_history(checkpoint)) * SNAPSHOTS)) > taken:
            taken = due
            snapshot(load_model(resolved, checkpoint))


LEARNERS = {
    "PPO": partial(ppo, PPO),
    "MaskablePPO": partial(ppo, MaskablePPO),
    "DQN": dqn,
    "naval train": partial(naval_train, {}),
    "naval train, no rerolls": partial(naval_train, {"ppo.rerolls": 0}),
}


def payoffs(captain: Captain, task: Task, battles: int, seed: int) -> dict[str, float]:
    """Against veteran, from both seats."""
    each = 2 * max(battles // len(task.scenarios) // 2, 1)
    return {name: duel(captain, "veteran", name, each, seed, swap=True).payoff for name in task.scenarios}


def train(learner: str, task: Task, steps: int, seed: int, folder: Path) -> None:
    """Leaves the captain, and then result.json. The seconds leave out the snapshots."""
    curve, seconds, began = [], 0.0, time.process_time()

    def snapshot(model: BaseAlgorithm) -> None:
        nonlocal seconds, began
        seconds += time.process_time() - began
        with torch.random.fork_rng():
            captain, is_last = captain_from_model(model), model.num_timesteps >= steps
        found = payoffs(captain, task, FINAL_BATTLES if is_last else CURVE_BATTLES, EVALUATION_SEED + seed)
        curve.append({"steps": model.num_timesteps, "payoff": fmean(found.values()), "scenarios": found})
        if is_last:
            captain.save(folder / "captain", overwrite=True)
        began = time.process_time()

    LEARNERS[learner](task, steps, seed, snapshot)
    write_json(folder / "result.json", {"seconds": seconds, "curve": curve})


@cache
def game(scenario: str) -> Game:
    return Game(scenario)


def result(learner: str, name: str, steps: int, seed: int, out: Path) -> dict[str, Any]:
    """Of one run. Whatever its folder lacks is made now."""
    task, folder = TASKS[name], out / f"{name}-{folder_name(learner)}-{steps}-seed{seed}"
    if not (path := folder / "result.json").exists():
        typer.echo(f"Training {folder.name}", err=True)
        train(learner, task, steps, seed, folder)
    found = read_data(path)
    if task.is_solved and "exploitability" not in found:
        found["exploitability"] = game(*task.scenarios).exploitability(folder / "captain").gain
        write_json(path, found)
    return found


Results = dict[str, dict[str, list[dict[str, Any]]]]  # by task and learner, a result for each seed


def cell(scores: list[float], limits: tuple[float, float] = (-1, 1), form: str = "+.3f") -> str:
    iqm, interval = interquartile_mean(scores, limits)
    return f"{iqm:{form}} ({span(interval, form)})"


def table(results: Results) -> str:
    columns: dict[str, list[str]] = {"Learner": list(next(iter(results.values())))}
    for name, by_learner in results.items():
        runs = by_learner.values()
        steps = next(iter(runs))[0]["curve"][-1]["steps"]
        columns[f"`{name}`: payoff after {steps:,} steps"] = [
            cell([each["curve"][-1]["payoff"] for each in seeds]) for seeds in runs
        ]
        if TASKS[name].is_solved:
            columns["Exploitability"] = [
                cell([each["exploitability"] for each in seeds], (0, 1), ".3f") for seeds in runs
            ]
    seconds = (
        [fmean(each["seconds"] for each in results[name][row]) for name in results] for row in columns["Learner"]
    )
    columns["CPU seconds a run"] = [", ".join(f"{each:.0f}" for each in row) for row in seconds]
    rows = [list(columns), ["---"] + ["--:"] * (len(columns) - 1), *zip(*columns.values(), strict=True)]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def draw(results: Results, path: Path) -> None:
    figure = Figure((4.6 * len(results), 4), dpi=110, layout="constrained")
    for axes, (name, by_learner) in zip(
        figure.subplots(1, len(results), squeeze=False)[0], results.items(), strict=True
    ):
        for (learner, seeds), marker in zip(by_learner.items(), "osD^v", strict=False):
            steps = [point["steps"] for point in seeds[0]["curve"]]
            scores = np.array([[point["payoff"] for point in each["curve"]] for each in seeds])
            iqms, intervals = zip(*(interquartile_mean(column, (-1, 1)) for column in scores.T), strict=True)
            (line,) = axes.plot(steps, iqms, marker=marker, markersize=4, label=learner)
            axes.fill_between(steps, *np.transpose(intervals), color=line.get_color(), alpha=0.15, linewidth=0)
        axes.set(title=name, xlabel="Steps", ylabel="Payoff against veteran", xlim=(0, None))
        axes.xaxis.set_major_formatter(EngFormatter())
        axes.axhline(0, color="grey", linewidth=0.8)
        axes.grid(alpha=0.25)
        axes.spines[["top", "right"]].set_visible(False)
    figure.legend(*axes.get_legend_handles_labels(), loc="outside lower center", ncols=3, frameon=False)
    with replacing(path) as scratch:
        figure.savefig(scratch, format="png")


def main(
    out: Annotated[Path, typer.Option(help="Keeps each finished run.")] = Path("runs/algorithms"),
    steps: Annotated[int | None, typer.Option(min=1, help=f"For each task, rounded up to {STEP_UNIT:,}s.")] = None,
    seeds: Annotated[int, typer.Option(min=1, help="How many.")] = 5,
    task: Annotated[list[str] | None, typer.Option(help=f"Only this one of {', '.join(TASKS)}.")] = None,
    learner: Annotated[list[str] | None, typer.Option(help=f"Only this one of {', '.join(LEARNERS)}.")] = None,
) -> None:
    if unknown := ({*(task or ())} - TASKS.keys()) | ({*(learner or ())} - LEARNERS.keys()):
        raise typer.BadParameter(f"{min(unknown)!r} is none of those in --help.")
    torch.set_num_threads(1)
    torch.distributions.Distribution.set_default_validate_args(False)  # the checks slow the baselines
    warnings.filterwarnings("ignore", ".*harmless ones")  # PPO and DQN have no masks
    steps = steps and -(-steps // STEP_UNIT) * STEP_UNIT
    results: Results = {name: {each: [] for each in learner or LEARNERS} for name in task or TASKS}
    for seed, (name, by_learner) in product(range(seeds), results.items()):
        for each, found in by_learner.items():
            found.append(result(each, name, steps or TASKS[name].steps, seed, out))
    draw(results, out / "learning-curves.png")
    print(f"The interquartile mean over {seeds} seeds, with its 95% interval:\n\n{table(results)}")


if __name__ == "__main__":
    typer.run(main)
