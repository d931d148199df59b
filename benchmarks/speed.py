"""naval-env beside its peers, in one run on the same cores. Prints the figures of docs/speed.md. Linux only."""

import argparse
import os
import platform
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from importlib import metadata
from itertools import islice
from pathlib import Path

import contenders
import gymnasium as gym
import numpy as np
from contenders import BATCH, Work

from naval_env.battles.scenarios import default_scenario
from naval_env.rules import ruleset_names

DECISIONS, COMBAT = "NavalDecisions-v0", "NavalCombat-v0"
ROOT = Path(__file__).parents[1]
CORES = sorted(os.sched_getaffinity(0))
Row = tuple[str, str]  # what, measured


def use_cores(count: int) -> None:
    for thread in os.listdir("/proc/self/task"):
        os.sched_setaffinity(int(thread), CORES[-count:])


def race(runners: list[Iterator[Work]], laps: int) -> list[list[Work]]:
    """Each runner's laps. The first, which warms up, is dropped."""
    turns = [[next(runner) for runner in runners] for _ in range(laps + 1)][1:]
    return [list(own) for own in zip(*turns, strict=True)]


def rate(laps: list[Work], what: str = "steps") -> float:
    return statistics.median(getattr(lap, what) / lap.seconds for lap in laps)


def ratio(ours: list[Work], theirs: list[Work]) -> str:
    """The median over laps run back to back, and the middle half of them."""
    ratios = [rate([one]) / rate([other]) for one, other in zip(ours, theirs, strict=True)]
    low, middle, high = np.percentile(ratios, [25, 50, 75])
    return f"{middle:.2f} × ({low:.2f} to {high:.2f})"


def peers(laps: int) -> list[Row]:
    use_cores(1)
    runners = {
        f"`{DECISIONS}`, batch {BATCH:,}": contenders.naval_batched(DECISIONS),
        f"Pgx Connect Four, batch {BATCH:,}": contenders.pgx_connect_four(),
        f"`{COMBAT}`, batch {BATCH:,}": contenders.naval_batched(COMBAT),
        f"`{DECISIONS}`, `gym.make`": contenders.gymnasium_single(DECISIONS),
        "Gymnasium CartPole": contenders.gymnasium_single("CartPole-v1"),
        f"`{COMBAT}`, `gym.make`": contenders.gymnasium_single(COMBAT),
        "naval-env, PettingZoo AEC": contenders.naval_aec(),
        "PettingZoo Connect Four": contenders.pettingzoo_connect_four(),
        "OpenSpiel backgammon": contenders.open_spiel_backgammon(),
    }
    results = race(list(runners.values()), laps)
    print("| One core, a second | Steps | Rounds | Decisions, both sides | Battles or games | Checksum |")
    print("|---|--:|--:|--:|--:|---|")
    for name, done in zip(runners, results, strict=True):
        rates = (rate(done, what) for what in ("steps", "rounds", "decisions", "games"))
        print(f"| {name} | {' | '.join(f'{each:,.0f}' if each else '' for each in rates)} | {done[-1].checksum:08x} |")
    decisions, pgx, rounds, one_decisions, cart_pole, one_rounds, aec, their_aec, _ = results
    return [
        (f"Batched `{DECISIONS}` against Pgx Connect Four", ratio(decisions, pgx)),
        (f"Batched `{COMBAT}` against Pgx Connect Four", ratio(rounds, pgx)),
        (f"One `{DECISIONS}` against CartPole", ratio(one_decisions, cart_pole)),
        (f"One `{COMBAT}` against CartPole", ratio(one_rounds, cart_pole)),
        ("PettingZoo AEC against its Connect Four", ratio(aec, their_aec)),
    ]


def threads(laps: int) -> list[Row]:
    """Two separate processes show how much a second core can give on this machine."""
    use_cores(2)
    rows = []
    for env_id in (DECISIONS, COMBAT):
        runners = [contenders.naval_batched(env_id, threads=count) for count in (1, 2)]
        one, two, apart = race([*runners, contenders.in_two_processes(env_id)], laps)
        same = "same" if one[-1].checksum == two[-1].checksum else "DIFFERENT"
        rows.append((f"Two threads against one, `{env_id}`", f"{ratio(two, one)}, {same} checksum"))
        rows.append((f"Two threads against two processes, `{env_id}`", ratio(two, apart)))
    return rows


def generated(laps: int) -> list[Row]:
    use_cores(1)
    rows = []
    for env_id in (DECISIONS, COMBAT):
        runners = [contenders.naval_batched(env_id, scenario=each) for each in ("generated", "duel")]
        rows.append((f"`generated` against `duel`, `{env_id}`", ratio(*race(runners, laps))))
    return rows


def scale(laps: int) -> list[Row]:
    use_cores(1)
    rows = []
    for env_id in (DECISIONS, COMBAT):
        runners = [contenders.naval_batched(env_id, size, steps=20) for size in (BATCH, 16 * BATCH)]
        what = f"Time a step at {16 * BATCH:,} environments against {BATCH:,}, `{env_id}`"
        rows.append((what, ratio(*race(runners, max(3, laps // 3)))))
    return rows


def states(laps: int) -> list[Row]:
    use_cores(1)
    rows, calls = [], ("`get_state`", "`set_state`", "`set_state` as forks", "`set_state` as 64 forks of a battle each")
    for env_id in (DECISIONS, COMBAT):
        step, *others = zip(*islice(contenders.naval_states(env_id), 1, 1 + laps), strict=True)
        for what, done in zip(calls, others, strict=True):
            rows.append((f"Time of {what} against a step, `{env_id}`", ratio(list(step), list(done))))
    return rows


def rulesets(laps: int) -> list[Row]:
    use_cores(1)
    scenarios = [default_scenario(name) for name in ruleset_names()]
    results = race([contenders.naval_batched(DECISIONS, scenario=each) for each in scenarios], laps)
    print("| One core, a second | Steps | Decisions, both sides | Steps against `duel` |\n|---|--:|--:|---|")
    for scenario, done in zip(scenarios, results, strict=True):
        against = ratio(done, results[scenarios.index("duel")])
        print(f"| `{scenario}` | {rate(done):,.0f} | {rate(done, 'decisions'):,.0f} | {against} |")
    return []


def resident(key: str = "VmRSS") -> int:
    return 1024 * int(re.findall(rf"{key}:\s+(\d+)", Path("/proc/self/status").read_text())[0])


def print_memory(size: int = 16 * BATCH, steps: int = 100_000_000) -> None:
    """Run in a process of its own. The actions ignore the mask, so that choosing takes no memory."""
    gym.make_vec(DECISIONS).reset()
    before, envs, sizes = resident(), gym.make_vec(DECISIONS, num_envs=size), []
    results, actions = envs.reset(seed=0), np.random.default_rng(0).integers(8, size=(8, size))
    for step in range(-(-steps // size)):
        results = envs.step(actions[step % 8])  # held, as a caller would hold them
        sizes.append(resident() - before)
    print((resident("VmHWM") - before) / len(results[0]), sizes[len(sizes) // 100] / size, sizes[-1] / size)


def memory(_laps: int) -> list[Row]:
    command = [sys.executable, "-c", "import speed; speed.print_memory()"]
    printed = subprocess.check_output(command, cwd=Path(__file__).parent)
    peak, early, late = (f"{float(size) / 1000:.2f} KB" for size in printed.split())
    return [
        ("Memory an environment at its peak, buffers included", peak),
        ("The same between steps, after 1 million and after 100 million", f"{early} and {late}"),
    ]


def seconds(arguments: list[str], bytecode: str, times: int = 5) -> float:
    """Python keeps its bytecode, which pip writes when it installs: so the first run is dropped."""
    taken, environment = [], os.environ | {"PYTHONPYCACHEPREFIX": bytecode}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    for _ in range(1 + times):
        began = time.perf_counter()
        subprocess.run([sys.executable, *arguments], env=environment, check=True, capture_output=True)
        taken.append(time.perf_counter() - began)
    return statistics.median(taken[1:])


def first_step(scenario: str) -> list[str]:
    make = f"env = gymnasium.make({DECISIONS!r}, scenario={scenario!r})"
    return ["-c", f"import gymnasium, naval_env; {make}; env.reset(); env.step(0)"]


def startup(_laps: int) -> list[Row]:
    use_cores(len(CORES))
    naval = ["-m", "naval_env"]
    with tempfile.TemporaryDirectory() as bytecode:
        slowest = max(seconds(first_step(default_scenario(name)), bytecode) for name in ruleset_names())
        return [
            ("`naval --help`", f"{seconds([*naval, '--help'], bytecode):.2f} s"),
            ("`naval check`", f"{seconds([*naval, 'check', 'duel'], bytecode):.2f} s"),
            ("From a new process to its first step, in the slowest ruleset", f"{slowest:.2f} s"),
        ]


def rebuild(_laps: int) -> list[Row]:
    """In a copy of the checkout. The edit moves a file's lines, which changes the C."""
    use_cores(len(CORES))
    rows = []
    with tempfile.TemporaryDirectory() as copy:
        subprocess.run(["git", "checkout-index", "--all", f"--prefix={copy}/"], cwd=ROOT, check=True)
        rules, environment = Path(copy, "naval_env/rules/hybrid/damage.py"), os.environ | {"PYTHONPATH": copy}
        for scenario in ("duel", "generated"):
            rules.write_text(f"# {time.time()}\n\n{rules.read_text()}")
            began = time.perf_counter()
            subprocess.run([sys.executable, *first_step(scenario)], cwd=copy, env=environment, check=True)
            what = f"From an edit of a hybrid rule to the first step of `{scenario}`"
            rows.append((what, f"{time.perf_counter() - began:.1f} s"))
    return rows


def main() -> None:
    every = (peers, rulesets, generated, threads, scale, states, memory, startup, rebuild)
    parts = {part.__name__: part for part in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts), help=f"any of: {', '.join(parts)}")
    parser.add_argument("--laps", type=int, default=15)
    options = parser.parse_args()
    processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text()) or [platform.machine()]
    print(f"naval-env {metadata.version('naval-env')}, Python {platform.python_version()}")
    print(f"{len(CORES)} × {processor[0]}\n")
    rows = [row for name in options.parts for row in parts[name](options.laps)]
    print("\n| What | Measured |\n|---|---|")
    print("\n".join(f"| {' | '.join(row)} |" for row in rows))


if __name__ == "__main__":
    main()
