"""Sinking, escape and capture, and what each is worth."""

from naval_env.core.dice import FLAT, NO_DC, d20
from naval_env.core.events import cite, emit
from naval_env.core.objectives import Outcome, duel_outcome, duel_payoff, outcomes_of
from naval_env.core.rule import rule
from naval_env.rules.lite.chase import is_out_of_range, speed
from naval_env.rules.lite.events import Event, Purpose, Reason
from naval_env.rules.lite.state import Course, Ending, Fate, Ship, State

TALLIES = ("hit_points_lost",)  # which is also the price of its repairs, in gold pieces
OUTCOME_OF = outcomes_of(Ending, BOTH_SUNK=Outcome.BOTH_BEATEN)


@rule
def sink(state: State, ship: Ship) -> None:
    if ship.hit_points == 0:
        ship.fate = Fate.SUNK
        emit(state, Event.SINKS, ship)


@rule
def escape(state: State) -> None:
    for index in range(2):
        if state.ships[index].declared == Course.OPEN:
            state.ships[index].fate = Fate.ESCAPED
    if ending_of(state) == Ending.BOTH_ESCAPED:
        emit(state, Event.BOTH_ESCAPE, state.ships[0])
    else:
        emit(state, Event.ESCAPES, state.ships[int(state.ships[1].fate == Fate.ESCAPED)])


@rule
def keep_away(state: State, ship: Ship, began_in_range: bool) -> None:
    """Count a round that ends out of range, if the ship opened, or waited there when it could have closed."""
    waited = ship.declared == Course.POSITION and not began_in_range and speed(state, ship) > 0
    if is_out_of_range(state) and (waited or ship.declared == Course.OPEN):
        ship.rounds_kept_away = min(state.round, ship.rounds_kept_away + 1)


@rule
def reach_round_limit(state: State) -> None:
    """House rule: a ship that has kept away has escaped, or the faster ship could turn any defeat into a draw."""
    lead = state.ships[0].rounds_kept_away - state.ships[1].rounds_kept_away
    ship = state.ships[int(lead < 0)]
    if 3 * abs(lead) > state.round_limit and speed(state, ship) > 0:  # any less leaves its enemy time for broadsides
        ship.fate, state.ending = Fate.ESCAPED, Ending.ESCAPED
        emit(state, Event.HAS_KEPT_AWAY, ship, abs(lead))
    else:
        state.ending = Ending.ROUND_LIMIT
        emit(state, Event.ROUND_LIMIT, state.ships[0])


@rule
def boarding_modifier(ship: Ship) -> int:
    return ship.crew // 10


@rule
def boarding_roll(state: State, ship: Ship) -> int:
    return d20(state, Purpose.BOARDING, ship.index, FLAT, cite(state, Reason.CREW, boarding_modifier(ship)), NO_DC)


@rule
def board(state: State) -> None:
    """House rule: one opposed roll decides the capture, whoever came alongside. After a tie the chase goes on."""
    first, second = state.ships[0], state.ships[1]
    if first.crew == 0 or second.crew == 0:  # nobody is there to fight for it
        margin = first.crew - second.crew
    else:
        emit(state, Event.BOARDING, first)
        margin = boarding_roll(state, first) - boarding_roll(state, second)
    if margin == 0:
        emit(state, Event.BOARDING_UNDECIDED, first)
        return
    loser = second if margin > 0 else first
    loser.fate = Fate.CAPTURED
    emit(state, Event.CAPTURED, loser)


@rule
def ending_of(state: State) -> int:
    """The Ending that the ships' fates make."""
    first, second = state.ships[0].fate, state.ships[1].fate
    fate = max(first, second)
    if fate == Fate.SUNK:
        return Ending.BOTH_SUNK if first == second else Ending.SUNK
    if fate == Fate.ESCAPED:
        return Ending.BOTH_ESCAPED if first == second else Ending.ESCAPED
    return Ending.CAPTURED if fate == Fate.CAPTURED else Ending.NONE


@rule
def outcome(state: State, enemy: int) -> int:
    return duel_outcome(OUTCOME_OF[state.ending], state.ships[0].fate == Fate.FIGHTING)


@rule
def payoff(state: State, index: int) -> float:
    ship = state.ships[index]
    return duel_payoff(ship, OUTCOME_OF[state.ending], ship.fate == Fate.FIGHTING)


@rule
def tally(state: State, index: int, which: int) -> int:
    return state.ships[index].max_hit_points - state.ships[index].hit_points


@rule
def potential(state: State) -> float:
    first, second = state.ships[0], state.ships[1]
    return first.hit_points / first.max_hit_points - second.hit_points / second.max_hit_points
