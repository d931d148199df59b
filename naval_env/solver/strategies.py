"""What a captain would do in every position of a game, if it can say."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from naval_env.battles.scenarios import Scenario
from naval_env.captains.base import Captain, Masks, Observations
from naval_env.captains.compiled import RandomCaptain, ScriptedCaptain
from naval_env.captains.exported import ExportedCaptain
from naval_env.captains.perfect import CERTAIN, PerfectCaptain
from naval_env.captains.policies import PythonCaptain, describe_error
from naval_env.core.errors import NavalError
from naval_env.core.records import as_tuple
from naval_env.core.views import DECISIONS
from naval_env.engine.batch import Batch
from naval_env.rules.tabular import Coordinates, Tables, Unsolvable
from naval_env.solver.induction import Node

Probabilities = NDArray[np.float32]
Strategy = Callable[[Node], Probabilities]  # by action, then as a grid

_SLACK = 1e-3  # in a sum of probabilities


def _states_probabilities(captain: Captain) -> bool:
    if isinstance(captain, PythonCaptain):
        return callable(getattr(captain.policy, "probabilities", None))
    return isinstance(captain, ExportedCaptain | PerfectCaptain | RandomCaptain | ScriptedCaptain)


def strategy_of(captain: Captain, ship: int, scenario: Scenario, tables: Tables) -> Strategy:
    if not _states_probabilities(captain):
        raise Unsolvable(
            f"the captain {captain.name} does not state its probabilities. A policy of your own needs a method"
            " `probabilities(observations, masks)`."
        )
    if isinstance(captain, PerfectCaptain):
        return _perfect(captain, ship, scenario)
    rules, (first, second) = scenario.ruleset, np.meshgrid(*tables.hit_points, indexing="ij")
    batch = Batch(rules, [scenario.state], first.size)
    batch.place(0, scenario.state)
    states, ask = batch.states()[:1].repeat(first.size), _asker(captain, batch)
    states["to_move"] = ship

    @lru_cache(len(tables.moves))
    def blind_to_the_lead(round_: int, stance: int) -> Probabilities:
        assert rules.tabulation
        rules.tabulation.place(states, Coordinates(round_, stance, 0, (first.ravel(), second.ravel())))
        batch.place_states(states)
        return np.ascontiguousarray(ask().T, np.float32).reshape(-1, *first.shape)

    return lambda node: blind_to_the_lead(node.round, node.stance)


def _perfect(captain: PerfectCaptain, ship: int, scenario: Scenario) -> Strategy:
    if as_tuple(captain.scenario.state) != as_tuple(scenario.state):
        raise NavalError(f"the captain {captain.name} solves {captain.scenario.name}, and this is another scenario.")

    def strategy(node: Node) -> Probabilities:
        first, both = captain.grid(node.round, node.stance, node.leads[0])[ship] / np.float32(CERTAIN)
        return np.array([first, both - first, 1 - both])

    return strategy


def _asker(captain: Any, batch: Batch) -> Callable[[], Any]:
    """For the probabilities in each row of the batch."""
    certain, view = np.eye(len(batch.ruleset.actions), dtype=np.float32), batch.ruleset.views[DECISIONS]
    if isinstance(captain, ScriptedCaptain):  # those of a ruleset that can be solved draw on no luck
        kind = captain.kind(batch.ruleset)
        return lambda: certain[batch.decide(kind, 0, batch.every_row)]
    if not isinstance(captain, RandomCaptain):
        captain.view(batch.ruleset)  # which refuses one that does not play these rules

    def ask() -> Any:
        observations, masks, _ = batch.observe(view, batch.every_row)
        shares = masks if isinstance(captain, RandomCaptain) else _stated(captain, observations, masks)
        if getattr(captain, "is_greedy", False):
            return certain[shares.argmax(axis=1)]
        return shares / (shares @ np.ones(len(certain), np.float32))[:, None]

    return ask


def _stated(captain: Any, observations: Observations, masks: Masks) -> Probabilities:
    try:
        shares = np.asarray(getattr(captain, "policy", captain).probabilities(observations, masks), np.float32)
    except NavalError:
        raise
    except (Exception, SystemExit) as error:
        raise NavalError(
            f"the captain {captain.name}, asked for probabilities, raised {describe_error(error)}"
        ) from error
    ones = np.ones(masks.shape[1], np.float32)
    if shares.shape != masks.shape or not (shares.min() >= 0 and abs(shares @ ones - 1).max() < _SLACK):
        raise NavalError(
            f"the captain {captain.name} should give probabilities in the masks' shape, {masks.shape}: none below 0,"
            " and each row adding up to 1."
        )
    return shares
