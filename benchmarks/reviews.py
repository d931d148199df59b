"""Whether reviews find that luck averages zero, and put the levels of captain in order."""

import argparse

import numpy as np

from naval_env import Battle, load_captain, review
from naval_env.battles.suites import load_suite

LEVELS = ["random", "midshipman", "lieutenant", "commodore", "admiral", "fleet-admiral"]


def with_interval(numbers: np.ndarray) -> str:
    return f"{numbers.mean():+.3f} ± {1.96 * numbers.std(ddof=1) / len(numbers) ** 0.5:.3f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("captains", nargs="*", default=LEVELS)
    parser.add_argument("--suite", default="standard-v1")
    parser.add_argument("--battles", type=int, default=360, help="for each captain, against veteran, from both seats")
    options = parser.parse_args()
    scenarios, veteran, every_luck = load_suite(options.suite).scenarios, load_captain("veteran"), []
    print("| Captain | Its own choices | Luck |\n|---|--:|--:|")
    for number, name in enumerate(options.captains):
        captain, parts = load_captain(name), []
        for seed in range(number * options.battles, (number + 1) * options.battles):
            battle, side = Battle(scenarios[seed // 2 % len(scenarios)], seed), seed % 2
            rng = np.random.default_rng(seed)
            while (ship := battle.to_move) is not None:
                battle.play(*(captain if min(ship, 1) == side else veteran).move(battle, rng))
            account = review(battle, seed=seed, effort=0.02, costliest=0).sides[side]
            parts.append((account.choices, account.luck))
        choices, luck = np.transpose(parts)
        every_luck += [*luck]
        print(f"| `{name}` | {with_interval(choices)} | {with_interval(luck)} |", flush=True)
    print(f"| All | | {with_interval(np.array(every_luck))} |")


if __name__ == "__main__":
    main()
