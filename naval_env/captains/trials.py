"""Trials of the moves in one position, as plain lists. agents/js/src/trials.js has the twin of `Trier`."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from naval_env.core.state import NOBODY, BaseState, side_of
from naval_env.core.views import DECISIONS, View
from naval_env.engine.batch import Batch, Rows, Trials
from naval_env.engine.stopping import raise_if_abandoned
from naval_env.engine.trials import Asked, Found
from naval_env.rules.ruleset import Ruleset

MOST_WATCHED = 160


class Judge(Protocol):
    """A trained captain with a value."""

    manifest: Any

    def view(self, ruleset: Ruleset) -> View: ...

    def value(self, observations: Any, masks: Any) -> NDArray[np.float32]: ...


class Playouts(NamedTuple):
    """One move's trials, with an entry for each in every list. `Found` says what they hold."""

    payoffs: list[list[float]]  # by side
    winners: list[float]
    escaped: list[float]
    goes_on: list[float]
    signatures: list[float]
    decisions: list[float]
    changes: list[list[float]]  # in this round, by each watched field of the observation: in the first trials only


def playouts_of(found: list[list[float]], changes: list[list[float]]) -> Playouts:
    return Playouts(
        payoffs=[found[Found.PAYOFF], found[Found.OTHER_PAYOFF]],
        winners=found[Found.WINNER],
        escaped=found[Found.ESCAPED],
        goes_on=found[Found.GOES_ON],
        signatures=found[Found.SIGNATURE],
        decisions=found[Found.DECISIONS],
        changes=changes,
    )


class Trier:
    """A move is a list of actions of the ship to move. `veteran` takes every other decision, for both sides."""

    def __init__(self, ruleset: Ruleset, state: BaseState) -> None:
        self.ruleset, self.ship, self.batch = ruleset, state.to_move, Batch(ruleset, [state], 1)
        self.batch.place(0, state)

    def _try(self, moves: list[list[int]], seeds: range, view: View | None, *flags: Asked) -> Trials:
        raise_if_abandoned()
        width = max(1, *map(len, moves))
        requests = np.zeros((len(moves), len(seeds), Asked.MOVE + width), np.int64)
        requests[:, :, Asked.SEED] = np.arange(seeds.start, seeds.stop)
        requests[:, :, Asked.ENEMY] = list(self.ruleset.captains).index("veteran")
        requests[:, :, list(flags)] = True
        requests[:, :, Asked.MOVE :] = [[move + [NOBODY] * (width - len(move))] for move in moves]
        rows = np.zeros(len(moves) * len(seeds), np.int64)
        return self.batch.try_out(rows, requests.reshape(len(rows), -1), view)

    def play_out(
        self, moves: list[list[int]], seeds: range, watched: Sequence[str] = (), openly: bool = False
    ) -> list[Playouts]:
        """Unless it is done `openly`, the enemy's secret choices are made afresh."""
        view = self.ruleset.views[DECISIONS]
        trials = self._try(moves, seeds, view if watched else None, Asked.TO_THE_END, *[Asked.OPENLY] * openly)
        columns, changes = [view.fields.index(field) for field in watched], np.zeros((len(moves), 0, 0))
        if watched:
            before = self.batch.observe(view, self.batch.every_row, self.ship)[0][:, columns]
            after = trials.observations.reshape(len(moves), len(seeds), -1)[:, :MOST_WATCHED, columns]
            changes = np.rint((after - before) * [view.units[at] for at in columns])
        found = trials.found.reshape(len(moves), len(seeds), -1)
        return list(map(playouts_of, found.transpose(0, 2, 1).tolist(), changes.transpose(0, 2, 1).tolist()))

    def values(self, captain: Judge, moves: list[list[int]], seeds: range) -> list[list[float]]:
        """By move and seed: what the captain expects when this round is done."""
        view = captain.view(self.ruleset)
        trials = self._try(moves, seeds, view)
        return worths_of(trials, side_of(self.ship), captain, view).reshape(len(moves), -1).tolist()


def worths_of(trials: Trials, sides: Rows | int, captain: Judge, view: View) -> NDArray[np.float32]:
    """The payoff of each trial that ended, and the captain's value of the others.

    Most rounds end in one of a few ways, so the network is asked about each of those once.
    """
    worths = trials.found[np.arange(len(trials.found)), Found.PAYOFF + np.asarray(sides)]
    if len(going_on := np.flatnonzero(trials.found[:, Found.GOES_ON])):
        words = trials.observations.view(np.uint32)
        digests = np.einsum("ij,j->i", words, _digest_weights(words.shape[1]))
        _, firsts, same_as = np.unique(digests[going_on], return_index=True, return_inverse=True)
        asked = going_on[firsts]
        values = captain.value(trials.observations[asked], view.from_driver_masks(trials.masks[asked]))
        shaping = (captain.manifest.training or {}).get("shaping") or 0.0  # which its value leaves out
        worths[going_on] = values[same_as] + shaping * trials.found[going_on, Found.POTENTIAL]
    return worths


@cache
def _digest_weights(count: int) -> NDArray[np.uint64]:
    return np.random.default_rng(0).integers(2**64, size=count, dtype=np.uint64)
