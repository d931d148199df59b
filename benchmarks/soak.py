"""Plays random battles over generated ships with bounds checks on, and checks every invariant after every step.

    python benchmarks/soak.py [--battles 1000000] [--seed 0]

Half of the battles are played in each view of the hybrid rules, and a tenth as many more under each other ruleset.
A broken invariant or a bad index ends it with an error.
"""

import argparse
import sys
import time
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

import numpy as np
from rich.console import Console
from rich.progress import Progress
from support.duel_invariants import INVARIANTS
from support.invariants import HYBRID, play_randomly, random_choices

from naval_env.battles.scenarios import generator_name
from naval_env.captains.batch import CaptainedBatch
from naval_env.core.views import COMBAT, DECISIONS

BATCH = 1024


def bounds_are_checked() -> bool:
    """Give a ship more batteries than its record holds, and see whether the compiled rules notice."""
    batch = CaptainedBatch("heroes", 1, learner="both", checked=True)
    observations, masks = batch.buffers()
    batch.begin(observations, masks)
    state = batch.state(0)
    state.ships[0].battery_count = 5
    batch.place(0, state)
    try:
        batch.answer(random_choices(batch.view, masks, np.random.default_rng(0)), observations, masks)
    except IndexError:
        return True
    return False


def soak(ruleset: str, env_id: str, battles: int, seed: int) -> None:
    name = f"{ruleset}, {env_id}"
    endings: Counter[str] = Counter()
    size, steps, started = min(BATCH, battles), 0, time.process_time()
    with Progress(console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task(name, total=battles)
        for ended in play_randomly(generator_name(ruleset), env_id, size, seed, INVARIANTS.get(ruleset, HYBRID)):
            endings += ended
            steps += size
            progress.update(task, completed=endings.total())
            if endings.total() >= battles:
                break
    seconds = time.process_time() - started
    print(f"{name}: {endings.total():,} battles and {steps:,} steps in {seconds:.0f} s of CPU; no invariant broken.")
    print("  " + ", ".join(f"{ending} {count:,}" for ending, count in endings.most_common()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--battles", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.battles < 1 or options.seed < 0:
        parser.error("--battles should be 1 or more, and --seed 0 or more")
    if not bounds_are_checked():
        sys.exit("A bad index did not raise, so bounds checks are off, and this run would prove nothing.")
    print("Bounds checks are on: a bad index raised inside the compiled rules.")
    for at, env_id in enumerate((DECISIONS, COMBAT)):
        soak("hybrid", env_id, (options.battles + 1) // 2, (2 * options.seed + at) * BATCH)
    for ruleset in INVARIANTS:
        soak(ruleset, DECISIONS, (options.battles + 9) // 10, options.seed * BATCH)


if __name__ == "__main__":
    main()
