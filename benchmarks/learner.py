"""How soon `naval train`'s learner beats `veteran`, beside stock MaskablePPO on a DummyVecEnv of single environments.

Both train against `veteran` in `duel`, from both seats. Time is CPU time over all threads, with set-up counted and
imports and evaluations left out. A captain has won once the 95% interval of an evaluation's payoff is above the mark.
"""

import statistics
import time
from collections.abc import Callable, Iterator
from typing import Annotated, Any

import gymnasium
import torch
import typer
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

from naval_env.arena import duel
from naval_env.learning.checkpoints import read_history
from naval_env.learning.export import captain_from_model
from naval_env.learning.recipes import ResolvedRecipe, load_recipe, load_resolved
from naval_env.learning.segments import Segment, load_model, progress, run_segment

STOCK_ENVS = 8
BATTLES = 10_000

# A learner trains for a few seconds at a time, and then yields a function that gives its model.
Learner = Iterator[Callable[[], Any]]


def checkpoints(resolved: ResolvedRecipe) -> Iterator[bytes]:
    checkpoint: Any = None
    while progress(resolved, read_history(checkpoint)) < 1:
        yield (checkpoint := run_segment(Segment(resolved, checkpoint)))


def ours(seed: int) -> Learner:
    resolved = load_resolved(load_recipe().changed(seed=seed, opponents={"veteran": 1}))
    for checkpoint in checkpoints(resolved):
        yield lambda saved=checkpoint: load_model(resolved, saved)


def stock(seed: int) -> Learner:
    env = DummyVecEnv([lambda: gymnasium.make("NavalCombat-v0", opponent="veteran", ship="random")] * STOCK_ENVS)
    model = MaskablePPO("MlpPolicy", env, seed=seed, device="cpu")
    while True:
        model.learn(model.n_steps * STOCK_ENVS, reset_num_timesteps=False)
        yield lambda: model


def race(learner: Learner, mark: float, limit: float) -> tuple[float, int, bool, str]:
    """Its seconds and steps, whether it won within the limit, and its last evaluation."""
    seconds, began = 0.0, time.process_time()
    for number, get_model in enumerate(learner):
        seconds += time.process_time() - began
        result = duel(captain_from_model(model := get_model()), "veteran", "duel", BATTLES, number, swap=True)
        if (won := result.payoff_ci[0] > mark) or seconds >= limit:
            break
        began = time.process_time()
    return seconds, model.num_timesteps, won, "{:+.3f} ({:+.3f} to {:+.3f})".format(result.payoff, *result.payoff_ci)


def main(
    seeds: Annotated[int, typer.Option(help="With 0, only the environment's share is measured.")] = 3,
    mark: Annotated[float, typer.Option(help="The payoff against veteran to get clear of.")] = 0.0,
    limit: Annotated[float, typer.Option(help="CPU seconds after which a run is given up.")] = 600,
    share_steps: Annotated[int, typer.Option(help="Of the default recipe, to time the environment in.")] = 2_000_000,
) -> None:
    torch.set_num_threads(1)
    next(checkpoints(load_resolved(load_recipe().changed(steps=1))))  # compiles the rules, and finishes torch's imports
    print(
        f"| Learner | Seed | Steps a second | Steps | Seconds to pass {mark:+.2f} | Payoff over {BATTLES:,} battles |"
    )
    print("|---|--:|--:|--:|--:|---|")
    times: dict[str, list[tuple[float, bool]]] = {}
    for seed in range(seeds):
        for name, learner in (("naval train", ours), ("stock", stock)):
            seconds, steps, won, payoff = race(learner(seed), mark, limit)
            times.setdefault(name, []).append((seconds, won))
            took = f"{'' if won else 'more than '}{seconds:.0f}"
            print(f"| {name} | {seed} | {steps / seconds:,.0f} | {steps:,} | {took} | {payoff} |", flush=True)
    if times and all(won for _, won in times["naval train"]):
        means = [statistics.mean(seconds for seconds, _ in each) for each in times.values()]
        stock_won = all(won for _, won in times["stock"])
        print(f"\nOur mean time is {'' if stock_won else 'less than '}{means[0] / means[1]:.2f} of the stock one.")
    default = load_recipe().changed(steps=share_steps)
    for rerolls in (default.ppo.rerolls, 0):
        *_, checkpoint = checkpoints(
            load_resolved(default.changed(ppo=default.ppo.model_dump() | {"rerolls": rerolls}))
        )
        last = read_history(checkpoint)[-1]
        print(
            f"With {rerolls} rerolls, the default recipe trains {last['steps'] / last['cpu_seconds']:,.0f} steps a"
            f" second. The environment and its adapter take {last['env_seconds'] / last['cpu_seconds']:.1%} of that."
        )


if __name__ == "__main__":
    typer.run(main)
