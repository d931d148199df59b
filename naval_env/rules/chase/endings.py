"""How a battle ends, and what that is worth."""

from naval_env.core.objectives import duel_outcome, duel_payoff, outcomes_of
from naval_env.core.rule import rule
from naval_env.rules.chase.boarding import surrender
from naval_env.rules.chase.ships import hands, total_damage
from naval_env.rules.chase.state import Ship, State
from naval_env.rules.chase.terms import Ending, Fate, Part

TALLIES = ("casualties", "hit_points_lost")  # of all its components
OUTCOME_OF = outcomes_of(Ending)


@rule
def ending_of(state: State) -> int:
    """The Ending that the ships' fates make."""
    first, second = state.ships[0].fate, state.ships[1].fate
    fate = max(first, second)
    if fate == Fate.FIGHTING:
        return Ending.NONE
    if min(first, second) != Fate.FIGHTING:
        return Ending.BOTH_ESCAPED if fate == Fate.ESCAPED else Ending.BOTH_BEATEN
    return Ending.ESCAPED if fate == Fate.ESCAPED else Ending.SUNK if fate == Fate.SUNK else Ending.CAPTURED


@rule
def settle(state: State) -> None:
    for index in range(2):
        surrender(state, state.ships[index])
    state.ending = ending_of(state)


@rule
def outcome(state: State, enemy: int) -> int:
    return duel_outcome(OUTCOME_OF[state.ending], state.ships[0].fate == Fate.FIGHTING)


@rule
def payoff(state: State, index: int) -> float:
    ship = state.ships[index]
    return duel_payoff(ship, OUTCOME_OF[state.ending], ship.fate == Fate.FIGHTING)


@rule
def tally(state: State, index: int, which: int) -> int:
    return total_damage(state.ships[index]) if which else state.ships[index].casualties


@rule
def soundness(ship: Ship) -> float:
    hull = ship.components[Part.HULL]
    return (hull.hit_points / hull.max_hit_points + hands(ship) / ship.crew) / 2


@rule
def potential(state: State) -> float:
    return soundness(state.ships[0]) - soundness(state.ships[1])
