"""How a battle ends, and what that is worth."""

from naval_env.core.events import emit
from naval_env.core.objectives import Outcome, duel_outcome, duel_payoff, outcomes_of
from naval_env.core.rule import rule
from naval_env.rules.spelljammer.events import Event
from naval_env.rules.spelljammer.movement import is_making_off, top_speed
from naval_env.rules.spelljammer.state import Boarding, Ending, Fate, Ship, State

ESCAPE_DISTANCE = 25
TALLIES = ("hull_lost", "casualties")
OUTCOME_OF = outcomes_of(Ending, DESTROYED=Outcome.SUNK)


@rule
def try_to_escape(state: State, ship: Ship) -> None:
    """At the end of its own turn. Ruling: a ship that means to stay slows, lies still, or heads for its enemy."""
    if state.distance >= ESCAPE_DISTANCE and is_making_off(state, ship):
        ship.fate = Fate.ESCAPED
        emit(state, Event.ESCAPES, ship, state.distance)


@rule
def reach_round_limit(state: State) -> None:
    """House rule: a ship that has kept away has escaped, or the faster ship could turn any defeat into a draw."""
    lead = state.ships[0].hexes_fled - state.ships[1].hexes_fled
    ship = state.ships[int(lead < 0)]
    if abs(lead) >= ESCAPE_DISTANCE and state.distance > 0 and top_speed(ship) > 0:
        ship.fate, state.ending = Fate.ESCAPED, Ending.ESCAPED
        emit(state, Event.HAS_KEPT_AWAY, ship, abs(lead))
    else:
        state.ending = Ending.ROUND_LIMIT
        emit(state, Event.ROUND_LIMIT, state.ships[0])


@rule
def ending_of(state: State) -> int:
    """The Ending that the position makes, short of the round limit."""
    first, second = state.ships[0].fate, state.ships[1].fate
    if first != Fate.FIGHTING and second != Fate.FIGHTING:
        return Ending.BOTH_BEATEN
    if first == second and state.grappled and state.boarding == Boarding.ENDS:
        return Ending.GRAPPLED
    return max(first, second)  # each Fate has the number of its Ending


@rule
def outcome(state: State, enemy: int) -> int:
    return duel_outcome(OUTCOME_OF[state.ending], state.ships[0].fate == Fate.FIGHTING)


@rule
def payoff(state: State, index: int) -> float:
    ship = state.ships[index]
    return duel_payoff(ship, OUTCOME_OF[state.ending], ship.fate == Fate.FIGHTING)


@rule
def tally(state: State, index: int, which: int) -> int:
    ship = state.ships[index]
    return ship.max_hull - ship.hull if which == 0 else ship.max_crew - ship.crew


@rule
def soundness(ship: Ship) -> float:
    return ship.hull / ship.max_hull * ship.crew / ship.max_crew


@rule
def potential(state: State) -> float:
    return soundness(state.ships[0]) - soundness(state.ships[1])
