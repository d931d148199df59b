"""Ground truth: small zero-sum scenarios, solved exactly."""

from naval_env.rules.tabular import Unsolvable
from naval_env.solver.games import Exploitability, Game

__all__ = ["Exploitability", "Game", "Unsolvable"]
