"""A scenario as a zero-sum game: its value, its perfect captain, and exactly what any policy gives away in it."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from math import prod
from typing import Any

import numpy as np

from naval_env.battles.scenarios import ScenarioLike, load_scenario
from naval_env.captains import CaptainLike, load_captain
from naval_env.captains.perfect import PerfectCaptain, Solution, packed, strategies_file
from naval_env.rules.tabular import Grid, Unsolvable
from naval_env.solver.induction import Node, Payoffs, graph_of, induce
from naval_env.solver.matrix_games import equilibria
from naval_env.solver.strategies import Probabilities, strategy_of

MAX_POSITIONS = 500_000_000
DIGITS = 6  # about all that sums of 32-bit floats keep


@dataclass(frozen=True)
class Exploitability:
    """What the best response gets against a captain. Against a perfect one, the two seats' payoffs add up to 0."""

    gain: float  # the mean of the two
    payoffs: tuple[float, float]  # as ship 0 and as ship 1


class Game:
    """Build it once, and ask it about any number of captains. Raises `Unsolvable` with the reason."""

    def __init__(self, scenario: ScenarioLike) -> None:
        self.scenario = loaded = load_scenario(scenario)
        try:
            if not loaded.ruleset.tabulation:
                raise Unsolvable(f"the {loaded.ruleset.name} rules have too many positions. Those of lite do not.")
            if not loaded.sheet:
                raise Unsolvable("it has other ships for every seed.")
            self._tables = loaded.ruleset.tabulation.tabulate(loaded.state)
            self._graph = graph_of(self._tables)
            self._cells = prod(map(len, self._tables.hit_points))
            self.positions = self._cells * sum(map(len, self._graph.rounds))
            if self.positions > MAX_POSITIONS:
                raise Unsolvable(
                    f"it has {self.positions:,} positions, and the limit is {MAX_POSITIONS:,}."
                    " Fewer hit points or a lower round_limit would bring it within that."
                )
        except Unsolvable as reason:
            raise Unsolvable(f"{loaded.name} cannot be solved exactly: {reason}") from None

    def _induce(self, choose: Callable[[Node, Payoffs], Grid]) -> float:
        return round(induce(self._tables, self._graph, choose), DIGITS) + 0.0  # which is never -0.0

    def solve(self, name: str = "perfect", *, progress: Callable[[int], object] = lambda done: None) -> PerfectCaptain:
        """Its `value` is ship 0's mean payoff under perfect play. `progress` is told of each further position."""
        loaded, grids = self.scenario, {}
        scale = max(abs(move.payoff).max() for each in self._tables.moves.values() for row in each for move in row)

        def choose(node: Node, payoffs: Payoffs) -> Grid:
            values, strategies = equilibria(np.array(payoffs).reshape(3, 3, -1), scale)
            grids.update(dict.fromkeys([(node.round, node.stance, lead) for lead in node.leads], packed(strategies)))
            progress(self._cells)
            return values.reshape(payoffs[0][0].shape)

        value, strategies = self._induce(choose), strategies_file(self._tables.hit_points, grids)
        sheet = json.loads(json.dumps(loaded.ruleset.describe(loaded.state, loaded.sheet, None), default=str))
        digest = hashlib.sha256(strategies).hexdigest()
        solution = Solution(name=name, scenario=loaded.name[:100], value=value, sha256=digest, sheet=sheet)
        return PerfectCaptain(solution, strategies)

    def exploitability(self, captain: CaptainLike) -> Exploitability:
        """Of a captain that states its probabilities. The response knows them, but not the choice that they give."""
        loaded = load_captain(captain)
        first, second = (strategy_of(loaded, ship, self.scenario, self._tables) for ship in range(2))
        as_first = self._induce(lambda node, payoffs: _best(np.maximum, payoffs, second(node)))
        as_second = 0 - self._induce(lambda node, payoffs: _best(np.minimum, zip(*payoffs, strict=True), first(node)))
        return Exploitability(round((as_first + as_second) / 2, DIGITS), (as_first, as_second))

    def payoff(self, a: CaptainLike, b: CaptainLike) -> float:
        """A's mean payoff as ship 0 against B, where both state their probabilities."""
        first, second = (
            strategy_of(load_captain(each), ship, self.scenario, self._tables) for ship, each in [(0, a), (1, b)]
        )

        def choose(node: Node, payoffs: Payoffs) -> Grid:
            enemy = second(node)
            return _mean([_mean(row, enemy) for row in payoffs], first(node))

        return self._induce(choose)


def _mean(grids: Any, chances: Probabilities) -> Grid:
    total = grids[0] * chances[0]
    for grid, chance in zip(grids[1:], chances[1:], strict=True):
        total += grid * chance
    return total


def _best(better: Any, rows: Any, enemy: Probabilities) -> Grid:
    return reduce(better, (_mean(row, enemy) for row in rows))
