"""Takes the luck of the dice out of a result.

A move's luck is the value of what followed it, less the mean value over other throws of its dice. That averages 0,
however poor the value is. Here a position's value is its mean payoff when `veteran` plays on for both sides, which
suits any ships and objectives. Over a battle the terms regroup: the payoff less its luck is the opening's value, plus
what each move gained on `veteran`'s. Those two are tried on the same dice, so where they agree they add no noise.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from naval_env.battles.battle import Battle
from naval_env.core.state import NOBODY
from naval_env.engine.batch import Batch, Rows
from naval_env.engine.stopping import raise_if_abandoned
from naval_env.engine.trials import Asked, Found

Floats = NDArray[np.float64]

TRIALS = 512  # of a move, and as many of `veteran`'s
FEW_TRIALS = 2  # of a move that seems to be `veteran`'s own. They keep the mean right, should it only seem so.
_PAYOFFS = [Found.PAYOFF, Found.OTHER_PAYOFF]


class PlayedMove(NamedTuple):
    state: Any  # before it
    actions: list[int]


def moves_of(opening: Battle, actions: Sequence[str]) -> Iterator[PlayedMove]:
    """Each ends with the action that rolls or ends the turn, so none of it was chosen after its dice were seen."""
    rules, state, turn = opening.ruleset, opening.state.copy(), None
    for action in map(rules.actions.index, actions[len(opening.actions) :]):
        if turn != (turn := (state.to_move, state.round, state.dice.counter)):
            yield (move := PlayedMove(state.copy(), []))
        move.actions.append(action)
        rules.apply(state, action)


def luck_of(opening: Battle, actions: Sequence[str], payoffs: Floats) -> Floats:
    """By side, in the battle that went on from `opening` by these actions, and paid this."""
    if not (moves := list(moves_of(opening, actions))):
        return np.zeros(2)
    batch, rng = Batch(opening.ruleset, [opening.state], len(moves)), np.random.default_rng(opening.seed)
    usual = np.zeros((len(moves), Asked.MOVE + max(len(move.actions) for move in moves)), np.int64)
    usual[:, Asked.ENEMY] = list(opening.ruleset.captains).index("veteran")
    usual[:, [Asked.OPENLY, Asked.TO_THE_END]], usual[:, Asked.MOVE :] = True, NOBODY
    taken = usual.copy()
    for row, move in enumerate(moves):
        batch.place(row, move.state)
        taken[row, Asked.MOVE :][: len(move.actions)] = move.actions

    def tried(rows: Rows, *kinds: Rows) -> list[NDArray[np.float32]]:
        """One trial of each kind in each row, on the same dice."""
        raise_if_abandoned()
        requests = np.array([kind[rows] for kind in kinds])
        requests[:, :, Asked.SEED] = rng.integers(2**53, size=len(rows))
        return [batch.try_out(rows, each).found for each in requests]

    value = tried(np.zeros(2 * TRIALS, np.int64), usual)[0][:, _PAYOFFS].mean(axis=0, dtype=np.float64)
    counts = np.where(np.equal(*tried(batch.every_row, taken, usual)).all(axis=1), FEW_TRIALS, TRIALS)
    gains = np.subtract(*tried(batch.every_row.repeat(counts), taken, usual))[:, _PAYOFFS]
    return payoffs - value - (1 / counts.repeat(counts)) @ gains


def less_luck(payoffs: Floats, luck: Floats, sizes: NDArray[np.int64]) -> Floats:
    """Each group's total payoff, less as much of its luck as counted in the other groups.

    Dice that would matter to `veteran` matter little in a rout. A share that is fitted to the others adds no bias.
    """
    played = sizes > 0
    paid, lucky = payoffs[played] / sizes[played], luck[played] / sizes[played]

    def others(terms: Floats) -> Floats:
        return (terms.sum() - terms) / max(len(terms) - 1, 1)

    covariance, variance = (others(each * lucky) - others(each) * others(lucky) for each in (paid, lucky))
    shares = np.ones(len(sizes))
    shares[played] = np.divide(covariance, variance, out=np.ones_like(paid), where=variance > 1e-12).clip(0, 1)
    return payoffs - shares * luck
