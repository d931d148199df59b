"""How long advice takes, and how near its worths are to the payoffs of playing each choice out."""

import argparse
import time
from typing import Any

import numpy as np

from naval_env import Battle, load_captain
from naval_env.battles.suites import load_suite
from naval_env.captains.base import Captain, PolicyCaptain
from naval_env.captains.batch import CaptainedBatch
from naval_env.core.state import side_of
from naval_env.engine.batch_records import NO_SIDE


class Forced(CaptainedBatch):
    """Ordinary battles, but for one side's first actions."""

    def payoff_after(self, actions: list[str], side: int, captain: Captain) -> float:
        self.set_captains(captain, [side])
        buffers = self.buffers()
        self.begin(*buffers)
        for action in actions:
            self.answer(np.full((self.size, 1), self.ruleset.actions.index(action)), *buffers)
            assert not self.illegal.any()
        rows, seat = np.flatnonzero(~self.over), self._contexts["pools"][0, side]["entries"][0]["captain"]
        self._slots["learner"], self._slots["seats"]["captain"][:, side] = NO_SIDE, seat
        if isinstance(captain, PolicyCaptain):
            masks = self.observe(captain.view(self.ruleset), rows)[1]
            self.legal_masks[rows, : masks.shape[1]], self.waiting_for[rows] = masks, seat["number"]
            self.serve(rows, *buffers)
        else:
            self.step(rows, np.zeros((len(rows), 3), np.int64), *buffers)
        return float(self.outcomes(self.every_row).payoffs[:, side].mean())


def positions(suite: str, count: int) -> list[tuple[dict[str, Any], dict[str, Any], int]]:
    """One from each of so many battles between veterans, whole and as the ship to move sees it."""
    scenarios, veteran, found = load_suite(suite).scenarios, load_captain("veteran"), []
    for seed in range(count):
        battle, met = Battle(scenarios[seed % len(scenarios)], seed), []
        while (ship := battle.to_move) is not None:
            met.append((battle.clone(), ship))
            battle.play(*veteran.move(battle, seed))
        battle, ship = met[np.random.default_rng(seed).integers(len(met))]
        found.append((battle.sheet(), battle.sheet(ship), ship))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("captains", nargs="*", default=["admiral", "fleet-admiral", "navigator", "veteran"])
    parser.add_argument("--suite", default="standard-v1")
    parser.add_argument("--positions", type=int, default=200)
    parser.add_argument("--battles", type=int, default=2000, help="for each choice; 0 for the times alone")
    options = parser.parse_args()
    asked = positions(options.suite, options.positions)
    for name in options.captains:
        captain, seconds, errors = load_captain(name), [], []
        for seed, (whole, sheet, ship) in enumerate(asked):
            if seed < 20:
                captain.advise(sheet, ship)  # which loads the libraries
            start = time.process_time()
            advice = captain.advise(sheet, ship, seed=seed)
            seconds.append(time.process_time() - start)
            after = load_captain("veteran") if advice.played_on_by == "veteran" else captain
            if options.battles and not after.rollouts:  # a search would take days to play so many
                batch = Forced(whole, options.battles, learner=side_of(ship))
                batch.seed(seed << 20)
                paid = [batch.payoff_after(each.actions, side_of(ship), after) for each in advice.alternatives]
                errors.append(np.abs(np.subtract(paid, [each.expected_payoff for each in advice.alternatives])).mean())
        median, most = 1000 * np.percentile(seconds, [50, 95])
        print(f"{name}: processor time: median {median:.0f} ms, 95th percentile {most:.0f} ms")
        if errors:
            margin = 1.96 * np.std(errors) / len(errors) ** 0.5
            print(f"  mean error over {len(errors)} positions: {np.mean(errors):.3f} ± {margin:.3f}")


if __name__ == "__main__":
    main()
